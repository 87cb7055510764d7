//! The names of keys, what a player can do with them, and what is held down.

mod bindings;
mod controls;
mod event;
mod keys;

pub use bindings::Bindings;
pub use controls::{Controls, Hold};
pub use event::{Input, InputKind};
pub use keys::{ACTIONS, DEVICES, KEYS, Key, OWN_KEYS, player_of_pad};
