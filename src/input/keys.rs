//! Defines the names of keys and their default actions.

use serde::{Deserialize, Serialize};

use crate::problem::{shortened, suggestion};

pub const ACTIONS: [&str; 5] = ["left", "right", "up", "down", "fire"];
#[rustfmt::skip]
pub const KEYS: &[&str] = &[
    "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r", "s", "t", "u", "v", "w",
    "x", "y", "z", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "left", "right", "up", "down", "space", "return",
    "tab", "shift", "ctrl", "alt", "insert", "delete", "home", "end", ",", "/", ";", "'", "[", "]", "\\", "-", "=",
    "mouse_left", "mouse_right", "mouse_middle", "pad_a", "pad_b", "pad_x", "pad_y", "pad_l", "pad_r", "pad_left",
    "pad_right", "pad_up", "pad_down",
];
/// The keys that the engine reserves. "`" is the key below Escape, whatever is printed on it.
pub const RESERVED_KEYS: &[&str] =
    &["escape", "backspace", "pageup", "pagedown", ".", "`", "f1", "f2", "f3", "f4", "f5", "f6", "f9", "f11", "f12"];

pub const DEVICES: [&str; 3] = ["keyboard", "mouse", "gamepad"];

/// What a player has last used. The first three are those of `DEVICES`, which have keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Device {
    #[default]
    Keyboard,
    Mouse,
    Gamepad,
    Touch,
}

impl Device {
    pub const ALL: [Self; 4] = [Self::Keyboard, Self::Mouse, Self::Gamepad, Self::Touch];
    pub const NAMES: [&str; 4] = ["keyboard", "mouse", "gamepad", "touch"];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|device| device.name() == name)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

/// The default keys of each action, in the order of `ACTIONS`.
pub const BINDINGS: [&[&str]; 5] = [
    &["left", "a", "pad_left"],
    &["right", "d", "pad_right"],
    &["up", "w", "pad_up"],
    &["down", "s", "pad_down"],
    &["space", "mouse_left", "pad_a"],
];

/// The default key of each action for players 1 and 2, when they share the keyboard.
const SHARED_KEYBOARD: [[&str; 5]; 2] = [["a", "d", "w", "s", "space"], ["left", "right", "up", "down", "return"]];

/// Returns the player who owns a gamepad. Gamepads count from 0 and are assigned round-robin.
pub fn player_of_pad(pad: u8, players: u8) -> u8 {
    pad % players.max(1) + 1
}

/// The name of a key or an action.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Key(pub &'static str);

impl Key {
    pub fn named(name: &str) -> Result<Self, String> {
        let known = || KEYS.iter().chain(&ACTIONS).copied();
        let name = if name == "enter" { "return" } else { name };
        known().find(|key| *key == name).map(Self).ok_or_else(|| {
            let is_function_key = name.strip_prefix('f').is_some_and(|number| number.parse::<u8>().is_ok());
            let help = match RESERVED_KEYS.contains(&name) || name == "esc" || is_function_key {
                true => " for scripts; the engine keeps it for itself".into(),
                false => suggestion(name, known()),
            };
            format!("there is no key \"{}\"{help}", shortened(name, 40))
        })
    }

    /// Returns the index of the key's device in `DEVICES`.
    pub fn device(self) -> usize {
        usize::from(self.0.starts_with("mouse_")) + 2 * usize::from(self.0.starts_with("pad_"))
    }

    /// Returns the key's name as shown to the player.
    pub fn label(self) -> String {
        let capitalized = |word: &str| word[..1].to_uppercase() + &word[1..];
        match self.0 {
            "left" => "←".into(),
            "right" => "→".into(),
            "up" => "↑".into(),
            "down" => "↓".into(),
            "return" => "Enter".into(),
            "mouse_left" => "click".into(),
            name => match name.split_once('_') {
                Some(("mouse", button)) => format!("{button} click"),
                Some((_, button)) => format!("pad {}", Self(button).label()),
                None => capitalized(name),
            },
        }
    }

    pub fn default_action(self) -> Option<Self> {
        BINDINGS.iter().position(|keys| keys.contains(&self.0)).map(|action| Self(ACTIONS[action]))
    }

    pub fn is_on_pad(self) -> bool {
        self.0.starts_with("pad_")
    }

    /// Returns the key's default player and action in a game of `players` players. For a gamepad button, the actual
    /// player depends on which gamepad it is on.
    pub fn default_binding(self, players: u8) -> (u8, Option<Self>) {
        let place = |(keys, player): (&[&str; 5], u8)| Some((player, keys.iter().position(|key| *key == self.0)?));
        let shared = SHARED_KEYBOARD.iter().zip(1..).find_map(place).filter(|_| players > 1);
        shared.map_or((1, self.default_action()), |(player, action)| (player, Some(Self(ACTIONS[action]))))
    }

    /// If this names an action, returns `player`'s first default key for it. Any other key is returned unchanged.
    pub fn first_of(self, player: u8, players: u8) -> Self {
        let Some(action) = ACTIONS.iter().position(|action| *action == self.0) else { return self };
        let on_pad = BINDINGS[action][2];
        let shared = SHARED_KEYBOARD.get(usize::from(player - 1)).map_or(on_pad, |keys| keys[action]);
        Self(if players > 1 { shared } else { BINDINGS[action][0] })
    }
}

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::named(&String::deserialize(from)?).map_err(serde::de::Error::custom)
    }
}
