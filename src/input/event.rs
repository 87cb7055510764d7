//! The inputs of a tick. They are all that a game learns from outside, and recordings store them as they are.

use serde::{Deserialize, Serialize};

use super::keys::Key;

/// Something that a player does at the start of a tick, whether a device, an input file or the bot stands behind it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "(u8, InputKind)", into = "(u8, InputKind)")]
pub struct Input {
    /// Players count from 1.
    pub player: u8,
    pub kind: InputKind,
}

impl Input {
    /// The paddles with `player = "bot"` get their inputs from this player.
    pub const BOT: u8 = 0;
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum InputKind {
    /// A key goes down. The second is the action that it is bound to.
    Press(Key, Option<Key>),
    Release(Key),
    /// A stick leans along an axis, from -1 to 1. Axis 0 is x, and axis 1 is y.
    Stick(u8, f64),
    /// The pointer moves to a place in the field.
    Point(f64, f64),
    /// An action on a device gets another key. The numbers are places in `ACTIONS` and `DEVICES`.
    Bind(u8, u8, Option<Key>),
    /// An option of `game.choose` is picked, counted from 1.
    Choose(u8),
    /// The paddle with this serial is pushed, from -1 to 1.
    Steer(u64, f64),
    /// The paddle with this serial lets its balls go.
    Serve(u64),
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
