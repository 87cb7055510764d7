//! Gives a game or a replay what it needs of the desktop, and shows it.

use std::process::ExitCode;
use std::rc::Rc;

use super::watcher::Watcher;
use super::{data_folder, speaker, window};
use crate::app::host::Supplies;
use crate::app::player::Player;
use crate::app::stored::Disk;
use crate::app::{Launch, Viewer};
use crate::play::{Replay, say_failure};
use crate::problem::Problem;
use crate::render::audio::Audio;

fn supplies(is_muted: bool, storage: Disk) -> Supplies {
    let audio = (!is_muted).then(Audio::new).map(|(audio, mix)| {
        speaker::start(mix);
        audio
    });
    let watch = |pack, known| Box::new(Watcher::start(pack, known)) as _;

    Supplies { storage: Rc::new(storage), audio: audio.unwrap_or_default(), watch }
}

pub fn play(mut launch: Launch) -> Result<ExitCode, Problem> {
    let storage = data_folder::storage_of(&mut launch.pack);
    let (screenshot, has_summary, supplies) =
        (launch.screenshot.take(), launch.ticks.is_some(), supplies(launch.mute, storage));
    let player = Player::new(launch, supplies);
    let player = player.inspect_err(|_| _ = has_summary.then(|| say_failure(None)))?;
    let field = player.field();
    window::run(player, field, screenshot)
}

pub fn show(replay: Replay) -> Result<ExitCode, Problem> {
    let field = replay.session.game.sim().camera.view;
    window::run(
        Viewer::new(replay, supplies(false, data_folder::of_user().map_or(Disk::Nowhere, Disk::Folder))),
        field,
        None,
    )
}
