//! The fields of objects: their types, their docs, and how they are read and written.

pub mod ball;
pub mod brick;
pub mod look;
pub mod object;
pub mod paddle;
pub mod powerup;
pub mod sprite;
