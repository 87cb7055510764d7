//! Defines the state that Continue restores, besides the score and the lives.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredState {
    pub state: Json,
    /// The defaults that the script's file had when the state was stored. They distinguish a key that play has cleared
    /// from a key that is new in the file.
    pub defaults: Json,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredPowerup {
    pub name: String,
    /// The remaining time in ticks, or `None` for a power-up without a time limit.
    pub ticks_left: Option<f64>,
    /// Whether the power-up belongs to the first paddle alone.
    pub has_paddle: bool,
    pub kept: StoredState,
}

/// The state of the rules and power-ups, captured between two levels or at a checkpoint.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ContinueState {
    pub rules: BTreeMap<String, StoredState>,
    pub powerups: Vec<StoredPowerup>,
}

impl ContinueState {
    pub fn is_empty(&self) -> bool {
        self.rules.is_empty() && self.powerups.is_empty()
    }
}
