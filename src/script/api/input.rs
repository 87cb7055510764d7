//! `input`, the names of keys, and what is held down.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{function, param, refuse};
use crate::problem::{shortened, suggestion};
use crate::script::Event;
use crate::script::schema::{Class, Effect, Record, Ty, field};
use crate::world::{Steering, Vec2};

pub const ACTIONS: [&str; 5] = ["left", "right", "up", "down", "fire"];
#[rustfmt::skip]
pub const KEYS: &[&str] = &[
    "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r", "s", "t", "u", "v", "w",
    "x", "y", "z", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "left", "right", "up", "down", "space", "return",
    "tab", "shift", "ctrl", "alt", "insert", "delete", "home", "end", ",", "/", ";", "'", "[", "]", "\\", "-", "=",
    "mouse_left", "mouse_right", "mouse_middle", "pad_a", "pad_b", "pad_x", "pad_y", "pad_l", "pad_r", "pad_left",
    "pad_right", "pad_up", "pad_down",
];
/// Each action's keys, until the player changes them.
pub const BINDINGS: [&[&str]; 5] = [
    &["left", "a", "pad_left"],
    &["right", "d", "pad_right"],
    &["up", "w", "pad_up"],
    &["down", "s", "pad_down"],
    &["space", "mouse_left", "pad_a"],
];

/// The name of a key or an action.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Key(pub &'static str);

impl Key {
    pub fn named(name: &str) -> Result<Self, String> {
        let known = || KEYS.iter().chain(&ACTIONS).copied();
        let name = if name == "enter" { "return" } else { name };
        known()
            .find(|key| *key == name)
            .map(Self)
            .ok_or_else(|| format!("there is no key \"{}\"{}", shortened(name, 40), suggestion(name, known())))
    }

    pub fn usual_action(self) -> Option<Self> {
        BINDINGS.iter().position(|keys| keys.contains(&self.0)).map(|action| Self(ACTIONS[action]))
    }
}

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::named(&String::deserialize(from)?).map_err(serde::de::Error::custom)
    }
}

/// Something that a player, a file or the bot does at the start of a tick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Input {
    /// With the action that it is bound to.
    Press(Key, Option<Key>),
    Release(Key),
    /// A stick, from -1 to 1.
    Axis(f64),
    /// The mouse, in the field.
    Point(f64, f64),
}

#[derive(Clone, Debug, Default)]
pub struct Controls {
    held: SmallVec<[(Key, Option<Key>); 4]>,
    /// Pressed in this tick, so that a tap counts as down however short it is.
    pressed: SmallVec<[(Key, Option<Key>); 2]>,
    pub axis: f64,
    mouse: Vec2,
    /// Whether the mouse has moved since a key or a stick last steered.
    follows_mouse: bool,
}

impl Controls {
    pub fn begin_tick(&mut self) {
        self.pressed.clear();
    }

    /// Returns the event that scripts should hear.
    pub fn apply(&mut self, input: Input) -> Option<Event> {
        match input {
            Input::Press(key, action) if !self.held.iter().any(|held| held.0 == key) => {
                self.held.push((key, action));
                self.pressed.push((key, action));
                self.follows_mouse &= !matches!(action, Some(Key("left" | "right")));
                return Some(Event::Key(key.0, action.map(|action| action.0)));
            }
            Input::Press(..) => {}
            Input::Release(key) => self.held.retain(|held| held.0 != key),
            Input::Axis(axis) => {
                (self.axis, self.follows_mouse) = (axis.clamp(-1.0, 1.0), self.follows_mouse && axis == 0.0)
            }
            Input::Point(x, y) => {
                (self.mouse, self.follows_mouse) = (Vec2::new(x, y).clamp(Vec2::splat(-1e6), Vec2::splat(1e6)), true)
            }
        }
        None
    }

    pub fn held(&self) -> impl Iterator<Item = Key> {
        self.held.iter().map(|held| held.0)
    }

    fn is_acting(&self, action: &str) -> bool {
        self.held.iter().chain(&self.pressed).any(|held| held.1.is_some_and(|held| held.0 == action))
    }

    fn is_down(&self, name: &str) -> bool {
        if !ACTIONS.contains(&name) {
            return self.held.iter().chain(&self.pressed).any(|(key, _)| key.0 == name);
        }
        self.is_acting(name) || (name == "left" && self.axis < -0.5) || (name == "right" && self.axis > 0.5)
    }

    pub fn steering(&self) -> Steering {
        match f64::from(self.is_acting("right")) - f64::from(self.is_acting("left")) + self.axis {
            0.0 if self.follows_mouse => Steering::Follow(self.mouse.x),
            push => Steering::Push(push.clamp(-1.0, 1.0)),
        }
    }

    /// Leaves the paddle where it is until the mouse moves again.
    pub fn let_go_of_mouse(&mut self) {
        self.follows_mouse = false;
    }
}

pub static INPUT: Class = Class {
    name: "input",
    doc: "The keyboard, the mouse and the gamepad. A click is the key `mouse_left`, `mouse_right` or `mouse_middle`.",
    members: Record {
        name: "hb.input",
        groups: &[&[
            field("mouse_x", Ty::Shown("number"), "The pointer, in the field.")
                .reading(|sim| sim.controls.mouse.x.into()),
            field("mouse_y", Ty::Shown("number"), "The pointer, in the field.")
                .reading(|sim| sim.controls.mouse.y.into()),
        ]],
    },
    functions: &[function(
        "down",
        &[param("key", Ty::Text)],
        "boolean",
        Effect::Reads,
        "Whether an action (`left`, `right`, `up`, `down`, `fire`) or a key is held.",
        |call| {
            let key = Key::named(call.args[0].str()).or_else(refuse)?;
            Ok(call.sim().controls.is_down(key.0).into())
        },
    )],
};
