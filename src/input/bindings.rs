//! What hints call the keys of each action.

use serde::{Deserialize, Serialize};

use super::controls::Input;
use super::keys::{ACTIONS, BINDINGS, DEVICES, KEYS, Key};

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

    pub(super) fn set(&mut self, action: u8, device: u8, key: Option<Key>) -> Option<()> {
        *self.0.get_mut(usize::from(action))?.get_mut(usize::from(device))? = key;
        Some(())
    }

    /// The inputs that turn these into others.
    pub fn changes_to(self, other: Self) -> impl Iterator<Item = Input> {
        let places = (0..ACTIONS.len()).flat_map(|action| (0..DEVICES.len()).map(move |device| (action, device)));
        let changed = places.filter(move |&(action, device)| self.0[action][device] != other.0[action][device]);
        changed.map(move |(action, device)| Input::Bind(action as u8, device as u8, other.0[action][device]))
    }

    pub fn is_usual(&self) -> bool {
        *self == Self::default()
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
