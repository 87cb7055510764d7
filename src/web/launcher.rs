//! Starts a game or a replay on the page's platform. It keeps running after `main` has returned, driven by the page's
//! calls.

use std::process::ExitCode;
use std::rc::Rc;

use super::app;
use super::page::{Edits, LocalStorage};
use super::sockets::BrowserSockets;
use crate::app::host::Platform;
use crate::app::player::App;
use crate::app::{Launch, Viewer};
use crate::play::{Replay, print_failure};
use crate::problem::Problem;
use crate::render::audio::Audio;

fn platform(audio: Audio) -> Platform {
    Platform {
        storage: Rc::new(LocalStorage { is_former: false }),
        audio,
        watch: |pack, _| Box::new(Edits(pack.into())),
        network: Some(Rc::new(BrowserSockets)),
    }
}

pub fn play(launch: Launch) -> Result<ExitCode, Problem> {
    let ((audio, mix), has_summary) = (Audio::new(), launch.ticks.is_some());
    let platform = platform(if launch.mute { Audio::default() } else { audio });
    let app = App::new(launch, platform).inspect_err(|_| _ = has_summary.then(|| print_failure(None)))?;
    app::open(Box::new(app), mix);
    Ok(ExitCode::SUCCESS)
}

pub fn show(replay: Replay) -> Result<ExitCode, Problem> {
    let (audio, mix) = Audio::new();
    app::open(Box::new(Viewer::new(replay, platform(audio))), mix);
    Ok(ExitCode::SUCCESS)
}
