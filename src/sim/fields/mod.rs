//! Declares the objects' fields, with their types, documentation, getters and setters.

pub mod ball;
pub mod brick;
pub mod joint;
pub mod look;
pub mod material;
pub mod object;
pub mod paddle;
pub mod powerup;
pub mod sprite;
pub mod wording;
