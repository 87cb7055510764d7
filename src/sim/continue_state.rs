//! What Continue brings back, besides the score and the lives.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredState {
    pub state: Json,
    /// What its file gave it then, which tells a key that play has cleared from one that is new in the file.
    pub defaults: Json,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredPowerup {
    pub name: String,
    /// `None` for one without an end.
    pub ticks_left: Option<f64>,
    /// Whether it is the first paddle's own.
    pub has_paddle: bool,
    pub kept: StoredState,
}

/// As it was between two levels.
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
