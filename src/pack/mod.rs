//! Loads a game's files from layers that override each other: the stock pack, the user's pack and the mods.

pub mod archive;
mod asset;
mod bundle;
pub mod catalogue;
mod file;
pub mod font;
pub mod identity;
mod layer;
pub mod lexer;
pub mod licenses;
mod listing;
pub mod migration;
mod notices;
pub mod picture;
pub mod program;
mod role;
mod scan;
pub mod sound;
mod sources;
pub mod text;

pub use asset::{Asset, AssetKind};
pub use bundle::{Bundle, COVER, built_in_names, is_script, stock_cover};
pub use file::{File, MAX_SCRIPT_BYTES};
pub use layer::{Layer, MANIFEST, PACK_FORMAT, refuse_foreign_archive};
pub use role::{GAME_KEY, Role, path_of};
pub use scan::{Pack, STOCK_TITLE};
pub use sources::Sources;
