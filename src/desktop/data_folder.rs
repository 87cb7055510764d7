//! Finds the folder in which the player's data is stored.

use std::path::PathBuf;

use xxhash_rust::xxh3::xxh3_64;

use crate::app::stored::Disk;
use crate::pack::{GAME_KEY, Pack};
use crate::play::{Game, Setup};
use crate::tools::catalog::literal;

/// Returns the user's data folder, or `None` if the user has no home folder.
pub fn of_user() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "hotbrick").map(|folders| folders.data_dir().to_owned())
}

/// Returns where a pack's data is stored. An exported program has its own folder, named after its game's id.
pub fn storage_of(pack: &mut Pack) -> Disk {
    let Some(folder) = of_user() else { return Disk::Nowhere };
    let Some(base) = pack.base().filter(|base| base.is_carried()).cloned() else { return Disk::Folder(folder) };
    let named = |name: String| {
        let plain: String = name.chars().filter(char::is_ascii_alphanumeric).take(32).collect();
        folder.join("programs").join(format!("{plain}-{:016x}", xxh3_64(name.as_bytes())))
    };
    let in_scripts = Game::load(pack.scan(), Setup::default()).ok().and_then(|game| game.program().id.clone());
    // Hotbrick 0.1 named the folder after a literal `id` in the source, or else the title, or else the program's name.
    let source = base.peek(GAME_KEY).unwrap_or_default();
    let title = literal(&source, "title").unwrap_or_else(|| base.name());
    let own = named(pack.game_id(in_scripts.as_deref()).unwrap_or(title.clone()));
    let former = literal(&source, "id").into_iter().chain([title]).map(named).filter(|former| *former != own).collect();
    Disk::Program(own, former)
}
