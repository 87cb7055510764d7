//! A game's files: the stock pack, the user's pack and the mods, laid over each other.

mod asset;
mod file;
pub mod lexer;
pub mod picture;
mod role;
mod scan;
mod sources;
pub mod text;

pub use asset::{Asset, AssetKind};
pub use file::{File, MAX_SCRIPT_BYTES};
pub use role::{GAME_KEY, Role, path_of};
pub use scan::{Pack, is_script, stock_files};
pub use sources::Sources;
