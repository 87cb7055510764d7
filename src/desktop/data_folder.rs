//! Where the player's things are stored.

use std::path::PathBuf;

use xxhash_rust::xxh3::xxh3_64;

use crate::pack::{GAME_KEY, Layer};
use crate::tools::catalog::literal;

/// `None` for a user without a home.
pub fn of_user() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "hotbrick").map(|folders| folders.data_dir().to_owned())
}

/// An exported program has one to itself, by its game's `id`, or else its title, or else its own name.
pub fn of_program(game: &Layer) -> Option<PathBuf> {
    let source = game.peek(GAME_KEY).unwrap_or_default();
    let name = literal(&source, "id").or_else(|| literal(&source, "title")).unwrap_or_else(|| game.name());
    let plain: String = name.chars().filter(char::is_ascii_alphanumeric).take(32).collect();
    Some(of_user()?.join("programs").join(format!("{plain}-{:016x}", xxh3_64(name.as_bytes()))))
}
