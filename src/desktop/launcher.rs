//! Sets up the desktop platform for a game or a replay, and runs it in a window.

use std::process::ExitCode;
use std::rc::Rc;

use super::watcher::FileWatcher;
use super::{data_folder, headless, speaker, window};
use crate::app::host::Platform;
use crate::app::player::App;
use crate::app::stored::Disk;
use crate::app::{Launch, Viewer};
use crate::net::sockets::Sockets;
use crate::play::{Replay, print_failure};
use crate::problem::Problem;
use crate::render::audio::Audio;

fn platform(is_muted: bool, storage: Disk) -> Platform {
    let audio = (!is_muted).then(Audio::new).map(|(audio, mix)| {
        speaker::start(mix);
        audio
    });
    let watch = |pack, known| Box::new(FileWatcher::start(pack, known)) as _;

    Platform { storage: Rc::new(storage), audio: audio.unwrap_or_default(), watch, network: Some(Rc::new(Sockets)) }
}

pub fn play(mut launch: Launch) -> Result<ExitCode, Problem> {
    let storage = data_folder::storage_of(&mut launch.pack);
    let (screenshot, has_summary, platform) =
        (launch.screenshot.take(), launch.ticks.is_some(), platform(launch.mute, storage));
    let (is_headless, app) = (launch.is_headless, App::new(launch, platform));
    let app = app.inspect_err(|_| _ = has_summary.then(|| print_failure(None)))?;
    if is_headless {
        return headless::run(app);
    }
    let field = app.field();
    window::run(app, field, screenshot)
}

pub fn show(replay: Replay) -> Result<ExitCode, Problem> {
    let field = replay.session.game.sim().camera.view;
    window::run(
        Viewer::new(replay, platform(false, data_folder::of_user().map_or(Disk::Nowhere, Disk::Folder))),
        field,
        None,
    )
}
