//! Translates the inputs of recording formats 1 and 2, in which most inputs did not name their player.

use serde::Deserialize;

use crate::input::{Bindings, Input, InputKind, Key};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum OldInput {
    Press(Key, Option<Key>),
    Release(Key),
    Axis(f64),
    Point(f64, f64),
    Bind(u8, u8, Option<Key>),
    Push(u8, Key, Option<Key>),
    Lift(u8, Key),
    Stick(u8, u8, f64),
    Steer(u64, f64),
    Serve(u64),
    Choose(u8),
}

impl OldInput {
    fn translated(self) -> Input {
        match self {
            Self::Press(key, action) => InputKind::Press(key, action).by(1),
            Self::Release(key) => InputKind::Release(key).by(1),
            Self::Axis(amount) => InputKind::Stick(0, amount).by(1),
            Self::Point(x, y) => InputKind::Point(x, y).by(1),
            Self::Bind(action, column, key) => Bindings::input_for(action.into(), column.into(), key),
            Self::Push(player, key, action) => InputKind::Press(key, action).by(player),
            Self::Lift(player, key) => InputKind::Release(key).by(player),
            Self::Stick(player, axis, amount) => InputKind::Stick(axis, amount).by(player),
            Self::Steer(serial, push) => InputKind::Steer(serial, push).by(Input::BOT),
            Self::Serve(serial) => InputKind::Serve(serial).by(Input::BOT),
            Self::Choose(option) => InputKind::Choose(option).by(1),
        }
    }
}

/// Returns the ticks and the inputs of a `play` step, and `None` for any other line.
pub fn read_play(line: &[u8]) -> Option<(u32, Vec<Input>)> {
    #[derive(Deserialize)]
    #[serde(rename_all = "lowercase")]
    enum Line {
        Play(u32, Vec<OldInput>),
    }
    let Line::Play(ticks, inputs) = serde_json::from_slice(line).ok()?;
    Some((ticks, inputs.into_iter().map(OldInput::translated).collect()))
}
