//! The window and all that only it needs: drawing, sound, devices, menus, stored data and the designer's tools.

pub mod audio;
mod console;
mod editor;
mod effects;
mod field;
pub mod gfx;
pub mod host;
mod inspector;
mod looks;
mod menu;
mod overlays;
mod picker;
mod player;
mod profile;
pub mod signal;
mod store;
mod theater;
mod ui;
mod viewer;

pub use player::Player;
pub use profile::data_folder;
use std::path::PathBuf;
pub use viewer::Viewer;

use crate::pack::Pack;
use crate::play::Setup;
use crate::play::inputs::Script;
use crate::script::Difficulty;

/// What the command line has asked for.
#[derive(Default)]
pub struct Launch {
    pub pack: Pack,
    pub setup: Setup,
    pub skips_title: bool,
    /// Whether every game has the seed of the first.
    pub keeps_seed: bool,
    pub difficulty: Option<Difficulty>,
    pub ticks: Option<u64>,
    pub script: Option<Script>,
    pub record: Option<PathBuf>,
    pub screenshot: Option<PathBuf>,
    pub mute: bool,
}
