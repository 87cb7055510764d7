//! Tracks which key is bound to each action, so that on-screen hints can name it.

use serde::{Deserialize, Serialize};

use super::event::{Input, InputKind};
use super::keys::{ACTIONS, BINDINGS, DEVICES, KEYS, Key};
use crate::world::MAX_PLAYERS;

/// The number of bindings per action: one for each of player 1's `DEVICES`, then each further player's keyboard key.
const COLUMNS: usize = DEVICES.len() + MAX_PLAYERS as usize - 1;
const GAMEPAD: usize = 2;

/// For each action, the key that a hint names in each of the `COLUMNS`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bindings([[Option<Key>; COLUMNS]; ACTIONS.len()]);

impl Default for Bindings {
    fn default() -> Self {
        Self::from(1, Key::default_binding)
    }
}

impl Bindings {
    /// Builds the bindings for `players` players. Given a key and a player count, `use_of` returns the key's player and
    /// action.
    pub fn from(players: u8, use_of: impl Fn(Key, u8) -> (u8, Option<Key>)) -> Self {
        Self(std::array::from_fn(|action| {
            let keys = || BINDINGS[action].iter().chain(KEYS).map(|key| Key(key));
            std::array::from_fn(|column| {
                let (device, player, players) = match column.checked_sub(DEVICES.len()) {
                    None => (column, 1, players),
                    Some(further) => (0, further as u8 + 2, MAX_PLAYERS),
                };
                keys()
                    .find(|key| key.device() == device && use_of(*key, players) == (player, Some(Key(ACTIONS[action]))))
            })
        }))
    }

    pub(super) fn set(&mut self, player: u8, action: u8, device: u8, key: Option<Key>) -> Option<()> {
        let column = if player > 1 { GAMEPAD + usize::from(player) - 1 } else { device.into() };
        *self.0.get_mut(usize::from(action))?.get_mut(column)? = key;
        Some(())
    }

    /// Returns the input that gives an action a key in one of the `COLUMNS`.
    pub fn input_for(action: usize, column: usize, key: Option<Key>) -> Input {
        let (player, device) = column.checked_sub(DEVICES.len()).map_or((1, column), |further| (further + 2, 0));
        InputKind::Bind(action as u8, device as u8, key).by(player as u8)
    }

    /// Returns the inputs that turn these bindings into `other`.
    pub fn changes_to(self, other: Self) -> impl Iterator<Item = Input> {
        let places = (0..ACTIONS.len()).flat_map(|action| (0..COLUMNS).map(move |device| (action, device)));
        let changed = places.filter(move |&(action, device)| self.0[action][device] != other.0[action][device]);
        changed.map(move |(action, device)| Self::input_for(action, device, other.0[action][device]))
    }

    pub fn is_usual(&self) -> bool {
        *self == Self::default()
    }

    /// Returns the hint text for an action, such as "Space or click". If `device` has no key for the action, the hint
    /// names another device's key.
    pub fn hint(&self, action: &str, device: Option<&str>, player: u8) -> String {
        let all = ACTIONS.iter().position(|known| *known == action).map_or([None; COLUMNS], |action| self.0[action]);
        let keys = if player > 1 {
            [all[GAMEPAD + usize::from(player) - 1], None, all[GAMEPAD]]
        } else {
            [all[0], all[1], all[GAMEPAD]]
        };
        let is_wanted = |key: &Key| device.map_or(!key.0.starts_with("pad_"), |device| DEVICES[key.device()] == device);
        let labels: Vec<String> = keys.into_iter().flatten().filter(is_wanted).map(Key::label).collect();
        match keys.into_iter().flatten().next() {
            _ if !labels.is_empty() => labels.join(" or "),
            other => other.map_or("no key".into(), Key::label),
        }
    }
}
