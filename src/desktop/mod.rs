//! The desktop's host: a ggez window, the devices and the sound output.

mod gamepads;
mod gpu;
mod keyboard;
mod mouse;
mod screen;
mod speaker;
mod window;

use std::process::ExitCode;

use crate::app::audio::Audio;
use crate::app::{Launch, Player, Viewer};
use crate::play::Replay;
use crate::problem::Problem;

fn audio(is_muted: bool) -> Audio {
    if is_muted {
        return Audio::default();
    }
    let (audio, mix) = Audio::new();
    speaker::start(mix);
    audio
}

pub fn play(mut launch: Launch) -> Result<ExitCode, Problem> {
    let (screenshot, has_summary, audio) = (launch.screenshot.take(), launch.ticks.is_some(), audio(launch.mute));
    let player = Player::new(launch, crate::app::data_folder(), audio);
    let player = player.inspect_err(|_| _ = has_summary.then(|| crate::terminal::say_failure(None)))?;
    let field = player.field();
    window::run(player, field, screenshot)
}

pub fn show(replay: Replay) -> Result<ExitCode, Problem> {
    let field = replay.session.game.vm.sim().world.size();
    window::run(Viewer::new(replay, audio(false)), field, None)
}
