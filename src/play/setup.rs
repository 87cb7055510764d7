//! Defines the settings with which a game begins.

use serde::{Deserialize, Serialize};

use crate::input::{Bindings, Device};
use crate::sim::{Chosen, ContinueState, Difficulty};
use crate::world::Skill;

/// The `file` of the problem that is reported when the requested level does not exist.
pub const LEVEL_FLAG: &str = "--level";
/// The same for an option, or a value of one, that does not exist.
pub const OPTION_FLAG: &str = "--option";

/// All that a game depends on, besides its sources and its inputs.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    /// The level to begin with, as a number from 1 or as a name.
    pub level: Option<String>,
    pub difficulty: Difficulty,
    #[serde(default, skip_serializing_if = "Chosen::is_empty")]
    pub options: Chosen,
    /// The number of players, in place of the `players` setting.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub players: Option<u8>,
    pub high_score: i64,
    /// The score and lives of a game that is continued.
    pub carried: Option<(i64, i64)>,
    #[serde(default, rename = "luggage", skip_serializing_if = "ContinueState::is_empty")]
    pub continue_state: ContinueState,
    /// The initial value of `game.saved`. Null stands for an empty table.
    #[serde(default, skip_serializing_if = "serde_json::Value::is_null")]
    pub saved: serde_json::Value,
    /// The date that the scripts see. If it is `None`, they see a fixed date.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    #[serde(default, skip_serializing_if = "Bindings::is_usual")]
    pub bindings: Bindings,
    /// Every player's device at the start.
    #[serde(default)]
    pub device: Device,
    #[serde(default)]
    pub is_upright: bool,
    /// Whether each player is at a machine of their own.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_online: bool,
    /// Whether the bot plays. A recording stores the bot's inputs instead, so that it survives changes to the bot.
    #[serde(skip)]
    pub bot: bool,
    #[serde(skip)]
    pub skill: Skill,
    /// The recording's simulation number, if this game is a replay. The bot makes no inputs in a replay, even for its
    /// own paddles.
    #[serde(skip)]
    pub replays: Option<u32>,
}

/// Validates a date such as 2026-12-25, and returns it in that form.
pub fn parse_date(text: &str) -> Result<String, String> {
    let date = jiff::civil::Date::strptime("%Y-%m-%d", text);
    date.map(|date| date.to_string()).map_err(|_| "a date is a real day, written as 2026-12-25".into())
}

/// Returns today's date in UTC.
pub fn today() -> String {
    jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::now()).date().to_string()
}
