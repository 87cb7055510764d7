//! What outlasts the program.

#[cfg(test)]
pub mod memory;
mod profile;
mod store;

pub use profile::{Preferences, Profile, Progress, Score};
#[cfg(test)]
pub use store::Store;
