//! Holds the player's settings and key bindings.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::input::{ACTIONS, Bindings, Key, player_of_pad};
use crate::sim::{Chosen, Difficulty};

#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// The master volume, from 0 to 10. `music` has the same range.
    pub volume: u8,
    pub music: u8,
    pub fullscreen: bool,
    pub reduced_motion: bool,
    pub patterns: bool,
    pub difficulty: Difficulty,
    /// The language that the player has chosen in place of the system's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// The values that the player has chosen for each game's options, under the game's key.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub options: BTreeMap<String, Chosen>,
    /// The name that was last entered for a high score.
    pub name: String,
    /// The action that the player has bound to each key. An empty action unbinds the key.
    pub keys: BTreeMap<String, String>,
    /// The keyboard and mouse bindings for multiplayer games, as a player and an action for each key.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub shared_keys: BTreeMap<String, (u8, String)>,
}

impl Default for Preferences {
    fn default() -> Self {
        let (difficulty, language, options, keys, shared_keys) = Default::default();
        Self {
            volume: 7,
            music: 6,
            fullscreen: false,
            reduced_motion: false,
            patterns: false,
            difficulty,
            language,
            options,
            name: "Player".into(),
            keys,
            shared_keys,
        }
    }
}

impl Preferences {
    /// Returns the name of the action that a key is bound to. The key's name need not be a valid `Key`.
    pub fn action_named(&self, key: &str) -> Option<&'static str> {
        Key::named(key).ok().and_then(|key| self.action_of(key)).map(|action| action.0)
    }

    pub fn bindings(&self, players: u8) -> Bindings {
        Bindings::from(players, |key, players| self.use_of(key, 0, players))
    }

    /// Returns the player that a key belongs to in a game of `players`, and the key's action.
    pub fn use_of(&self, key: Key, pad: u8, players: u8) -> (u8, Option<Key>) {
        match self.shared_keys.get(key.0) {
            _ if players == 1 || key.is_on_pad() => (player_of_pad(pad, players), self.action_of(key)),
            Some((player, chosen)) => (*player, ACTIONS.into_iter().find(|action| action == chosen).map(Key)),
            None => key.default_binding(players),
        }
    }

    pub fn action_of(&self, key: Key) -> Option<Key> {
        match self.keys.get(key.0) {
            Some(chosen) => ACTIONS.into_iter().find(|action| action == chosen).map(Key),
            None => key.default_action(),
        }
    }
}
