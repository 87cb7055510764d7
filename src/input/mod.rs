//! The names of keys, what a player can do with them, and what is held down.

mod bindings;
mod controls;
mod keys;

pub use bindings::Bindings;
pub use controls::{Controls, Hold, Input};
pub use keys::{ACTIONS, DEVICES, KEYS, Key, OWN_KEYS, player_of_pad};
