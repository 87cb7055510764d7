//! Defines key names, input events and bindings, and tracks which keys are held down.

mod bindings;
mod controls;
mod event;
mod keys;

pub use bindings::Bindings;
pub use controls::{Controls, Hold};
pub use event::{Input, InputKind};
pub use keys::{ACTIONS, Device, KEYS, Key, RESERVED_KEYS, player_of_pad};
