//! The names of keys, what a player can do with them, and what is held down.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::problem::{shortened, suggestion};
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
/// The keys that belong to the engine. "`" is the one below Escape, whatever is printed on it.
pub const OWN_KEYS: &[&str] =
    &["escape", "backspace", "pageup", "pagedown", ".", "`", "f1", "f2", "f3", "f4", "f5", "f11", "f12"];

pub const DEVICES: [&str; 3] = ["keyboard", "mouse", "gamepad"];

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
        known().find(|key| *key == name).map(Self).ok_or_else(|| {
            let is_function_key = name.strip_prefix('f').is_some_and(|number| number.parse::<u8>().is_ok());
            let help = match OWN_KEYS.contains(&name) || name == "esc" || is_function_key {
                true => " for scripts; the engine keeps it for itself".into(),
                false => suggestion(name, known()),
            };
            format!("there is no key \"{}\"{help}", shortened(name, 40))
        })
    }

    /// Its place in `DEVICES`.
    pub fn device(self) -> usize {
        usize::from(self.0.starts_with("mouse_")) + 2 * usize::from(self.0.starts_with("pad_"))
    }

    /// What a player calls it.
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

    pub fn usual_action(self) -> Option<Self> {
        BINDINGS.iter().position(|keys| keys.contains(&self.0)).map(|action| Self(ACTIONS[action]))
    }
}

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::named(&String::deserialize(from)?).map_err(serde::de::Error::custom)
    }
}

/// For each action, the key that a hint names on each of the `DEVICES`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bindings([[Option<Key>; DEVICES.len()]; ACTIONS.len()]);

impl Default for Bindings {
    fn default() -> Self {
        Self::from(Key::usual_action)
    }
}

impl Bindings {
    pub fn from(action_of: impl Fn(Key) -> Option<Key>) -> Self {
        Self(std::array::from_fn(|action| {
            let keys = || BINDINGS[action].iter().chain(KEYS).map(|key| Key(key));
            std::array::from_fn(|device| {
                keys().find(|key| key.device() == device && action_of(*key) == Some(Key(ACTIONS[action])))
            })
        }))
    }

    pub fn is_usual(&self) -> bool {
        *self == Self::default()
    }

    /// The inputs that turn these into others.
    pub fn changes_to(self, other: Self) -> impl Iterator<Item = Input> {
        let places = (0..ACTIONS.len()).flat_map(|action| (0..DEVICES.len()).map(move |device| (action, device)));
        let changed = places.filter(move |&(action, device)| self.0[action][device] != other.0[action][device]);
        changed.map(move |(action, device)| Input::Bind(action as u8, device as u8, other.0[action][device]))
    }

    /// Such as "Space or click". With nothing bound on the device asked for, it names what the others have.
    pub fn hint(&self, action: &str, device: Option<&str>) -> String {
        let keys = ACTIONS.iter().position(|known| *known == action).map_or([None; 3], |action| self.0[action]);
        let is_wanted = |key: &Key| device.map_or(!key.0.starts_with("pad_"), |device| DEVICES[key.device()] == device);
        let labels: Vec<String> = keys.into_iter().flatten().filter(is_wanted).map(Key::label).collect();
        match keys.into_iter().flatten().next() {
            _ if !labels.is_empty() => labels.join(" or "),
            other => other.map_or("no key".into(), Key::label),
        }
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
    /// The player has changed `Bindings`: the places of an action and a device, and their key now.
    Bind(u8, u8, Option<Key>),
}

#[derive(Clone, Debug, Default)]
pub struct Controls {
    held: SmallVec<[(Key, Option<Key>); 4]>,
    /// Pressed in this tick, so that a tap counts as down however short it is.
    pressed: SmallVec<[(Key, Option<Key>); 2]>,
    pub axis: f64,
    pub bindings: Bindings,
    pub mouse: Vec2,
    /// Whether the mouse has moved since a key or a stick last steered.
    follows_mouse: bool,
}

impl Controls {
    pub fn begin_tick(&mut self) {
        self.pressed.clear();
    }

    /// Returns a key that has gone down, with its action.
    pub fn apply(&mut self, input: Input) -> Option<(Key, Option<Key>)> {
        match input {
            Input::Press(key, action) if !self.held.iter().any(|held| held.0 == key) => {
                self.held.push((key, action));
                self.pressed.push((key, action));
                self.follows_mouse &= !matches!(action, Some(Key("left" | "right")));
                return Some((key, action));
            }
            Input::Press(..) => {}
            Input::Bind(action, device, key) => {
                *self.bindings.0.get_mut(usize::from(action))?.get_mut(usize::from(device))? = key
            }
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

    pub fn is_down(&self, name: &str) -> bool {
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
