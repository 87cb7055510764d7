//! What outlasts the program.

mod disk;
#[cfg(test)]
pub mod memory;
mod profile;
mod saved;
mod store;

pub use disk::Disk;
pub use profile::{Preferences, Profile, Progress, Score};
pub use saved::SavedData;
