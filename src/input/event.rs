//! Defines the inputs of a tick. They are all that a game learns from outside, and recordings store them unchanged.

use serde::{Deserialize, Serialize};

use super::keys::{Device, Key};
use crate::world::Skill;

/// A player's input at the start of a tick. It can come from a device, an input file or the bot.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "(u8, InputKind)", into = "(u8, InputKind)")]
pub struct Input {
    /// The player's number, counted from 1.
    pub player: u8,
    pub kind: InputKind,
}

impl Input {
    /// The player number of the inputs for paddles with `player = "bot"`.
    pub const BOT: u8 = 0;
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum InputKind {
    /// A key goes down. The second field is the action that the key is bound to.
    Press(Key, Option<Key>),
    Release(Key),
    /// A stick is tilted along an axis, from -1 to 1. Axis 0 is x, and axis 1 is y.
    Stick(u8, f64),
    /// The pointer moves to a position in field coordinates.
    Point(f64, f64),
    /// An action is bound to another key on a device. The numbers are indices into `ACTIONS` and `DEVICES`.
    Bind(u8, u8, Option<Key>),
    /// The player takes up another device.
    Device(Device),
    /// The window becomes higher than it is wide, or stops being so.
    Upright(bool),
    /// An option of `game.choose` is picked, counted from 1.
    Choose(u8),
    /// The paddle with this serial is pushed, from -1 to 1.
    Steer(u64, f64),
    /// The paddle with this serial launches the balls that it holds.
    Serve(u64),
    /// The bot begins to play for this player with a skill, or ends.
    StandIn(Option<Skill>),
}

impl InputKind {
    pub fn by(self, player: u8) -> Input {
        Input { player, kind: self }
    }
}

impl From<(u8, InputKind)> for Input {
    fn from((player, kind): (u8, InputKind)) -> Self {
        Self { player, kind }
    }
}

impl From<Input> for (u8, InputKind) {
    fn from(input: Input) -> Self {
        (input.player, input.kind)
    }
}
