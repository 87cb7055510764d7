//! Gives a game or a replay what it needs of a page. It goes on after `main` has returned, whenever the page calls.

use std::process::ExitCode;
use std::rc::Rc;

use super::page::{Edits, LocalStorage};
use super::theatre;
use crate::app::host::Supplies;
use crate::app::player::Player;
use crate::app::{Launch, Viewer};
use crate::play::{Replay, say_failure};
use crate::problem::Problem;
use crate::render::audio::Audio;

fn supplies(audio: Audio) -> Supplies {
    Supplies {
        storage: Rc::new(LocalStorage { is_former: false }),
        audio,
        watch: |pack, _| Box::new(Edits(pack.into())),
    }
}

pub fn play(launch: Launch) -> Result<ExitCode, Problem> {
    let ((audio, mix), has_summary) = (Audio::new(), launch.ticks.is_some());
    let supplies = supplies(if launch.mute { Audio::default() } else { audio });
    let player = Player::new(launch, supplies).inspect_err(|_| _ = has_summary.then(|| say_failure(None)))?;
    theatre::open(Box::new(player), mix);
    Ok(ExitCode::SUCCESS)
}

pub fn show(replay: Replay) -> Result<ExitCode, Problem> {
    let (audio, mix) = Audio::new();
    theatre::open(Box::new(Viewer::new(replay, supplies(audio))), mix);
    Ok(ExitCode::SUCCESS)
}
