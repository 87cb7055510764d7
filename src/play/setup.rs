//! How a game is to begin.

use serde::{Deserialize, Serialize};

use crate::input::Bindings;
use crate::sim::{ContinueState, Difficulty};
use crate::world::Skill;

/// The `file` of the problem that a level which is asked for does not exist.
pub const LEVEL_FLAG: &str = "--level";

/// All that a game depends on, besides its sources and its inputs.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    /// A number from 1, or a name.
    pub level: Option<String>,
    pub difficulty: Difficulty,
    pub high_score: i64,
    /// The score and lives of a game that is continued.
    pub carried: Option<(i64, i64)>,
    #[serde(default, rename = "luggage", skip_serializing_if = "ContinueState::is_empty")]
    pub continue_state: ContinueState,
    /// What `game.saved` begins as. Null is empty.
    #[serde(default, skip_serializing_if = "serde_json::Value::is_null")]
    pub saved: serde_json::Value,
    /// Without one, the date is fixed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    #[serde(default, skip_serializing_if = "Bindings::is_usual")]
    pub bindings: Bindings,
    /// A recording holds the bot's inputs, so that it outlasts this bot.
    #[serde(skip)]
    pub bot: bool,
    #[serde(skip)]
    pub skill: Skill,
    /// In a replay this is the recording's simulation number, and the bot leaves its own paddles alone.
    #[serde(skip)]
    pub replays: Option<u32>,
}

/// Checks a day such as 2026-12-25, and writes it that way.
pub fn parse_date(text: &str) -> Result<String, String> {
    let date = jiff::civil::Date::strptime("%Y-%m-%d", text);
    date.map(|date| date.to_string()).map_err(|_| "a date is a real day, written as 2026-12-25".into())
}

/// In UTC.
pub fn today() -> String {
    jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::now()).date().to_string()
}
