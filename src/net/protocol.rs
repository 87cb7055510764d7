//! Defines the messages between a host and a guest. They are encoded with postcard.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::pad::{PLACES, Pads};
use crate::problem::{printable, shortened};
use crate::world::SIMULATION;

/// This rises with any change to these messages, to the log or to the rollback library.
const PROTOCOL: u32 = 1;
const LONGEST_NAME: usize = 16;
const LONGEST_REASON: usize = 300;
/// Each side sends something this often, in seconds, and gives up on the other after `LONGEST_SILENCE`.
pub const HEARTBEAT: f64 = 0.5;
pub const LONGEST_SILENCE: f64 = 10.0;

/// Returns what must be the same on all machines for their games to come out alike.
pub fn version() -> String {
    format!("{} (simulation {SIMULATION}, protocol {PROTOCOL})", env!("CARGO_PKG_VERSION"))
}

#[derive(Debug, Serialize, Deserialize)]
pub enum ToHost {
    /// This and `ToGuest::Refused` keep their layout in every version, so that a guest learns why it cannot join.
    Hello {
        version: String,
        name: String,
        place: Option<u8>,
    },
    /// The number of the log's chunks that have arrived.
    Received(u64),
    /// The guest has caught up with the log, and wants to play.
    Ready,
    Packets(u32, Vec<Vec<u8>>),
    /// The guest's game has come out differently. It connects again for a new log.
    Differs,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum ToGuest {
    Refused(String),
    Log(Vec<u8>),
    Roster(Roster),
    /// An exchange with this serial is to be set up.
    Invited(u32),
    /// The exchange has begun with this frame.
    Begun(u64),
    Packets(u32, Vec<Vec<u8>>),
    /// The exchange has ended, since the guest fell behind.
    Dropped,
    /// The host is leaving. The log is complete unless the guest was far behind.
    Goodbye,
}

/// What the host's game is doing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    #[default]
    Paused,
    Playing,
    /// A script has failed, with this message.
    Failed(String),
}

/// Tells from where a guest may predict. It is the end of the log for the time being.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Position {
    /// The first frame that the log does not cover, and the pads of the one before.
    pub frame: u64,
    pub pads: Pads,
    pub phase: Phase,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    /// The time of a round trip to the host, in milliseconds.
    pub delay: Option<u16>,
    /// Whether the bot plays for them.
    pub is_away: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    pub players: [Option<Player>; PLACES],
    pub spectators: u8,
    /// The place of whoever holds this roster, counted from 0. A spectator has none.
    pub own_place: Option<u8>,
}

/// Returns a stranger's name in a form that is safe to show and to print.
pub fn clean_name(name: &str) -> String {
    let name: String = name.trim().chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect();
    if name.is_empty() { "Player".into() } else { printable(&name) }
}

pub fn clean_reason(reason: &str) -> String {
    printable(&shortened(reason, LONGEST_REASON))
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(message).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
