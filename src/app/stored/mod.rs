//! Stores the data that outlasts the program: settings, high scores, progress and `game.saved`.

mod disk;
mod inheritance;
mod interim;
#[cfg(test)]
pub mod memory;
mod merge;
mod preferences;
mod profile;
mod saved;
mod store;

pub use disk::Disk;
pub use preferences::Preferences;
pub use profile::{Profile, Progress, Score};
pub use saved::SavedData;
