//! The window and all that only it needs: drawing, sound, devices, menus, stored data and the designer's tools.

mod audio;
mod console;
mod devices;
mod editor;
mod effects;
mod field;
mod gfx;
mod inspector;
mod looks;
mod menu;
mod overlays;
mod picker;
mod player;
mod profile;
mod store;
mod theater;
mod ui;
mod viewer;
mod window;

use std::path::PathBuf;
use std::process::ExitCode;

use crate::pack::Pack;
use crate::play::inputs::Script;
use crate::play::{Replay, Setup};
use crate::problem::Problem;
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

pub fn play(mut launch: Launch) -> Result<ExitCode, Problem> {
    let (screenshot, has_summary) = (launch.screenshot.take(), launch.ticks.is_some());
    let player = player::Player::new(launch, profile::data_folder());
    let player = player.inspect_err(|_| _ = has_summary.then(|| crate::terminal::say_failure(None)))?;
    let field = player.field();
    window::run(player, field, screenshot)
}

pub fn show(replay: Replay) -> Result<ExitCode, Problem> {
    let field = replay.session.game.vm.sim().world.size();
    window::run(viewer::Viewer::new(replay), field, None)
}
