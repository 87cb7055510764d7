//! `hotbrick replay`.

use std::path::PathBuf;
use std::process::ExitCode;

use super::common::Exit;
use crate::play::{Recording, Replay, say_failure};
use crate::problem::Problem;
use crate::terminal;

#[derive(clap::Args)]
pub struct ReplayArgs {
    /// A file that `--record` wrote
    file: PathBuf,
    /// Re-run it without a window, and name the first tick that differs
    #[arg(long)]
    verify: bool,
}

impl ReplayArgs {
    pub fn run(self) -> Exit {
        if self.verify {
            return verify(self.open().inspect_err(|_| say_failure(None))?);
        }
        #[cfg(feature = "window")]
        return crate::desktop::launcher::show(self.open()?);
        #[cfg(target_os = "emscripten")]
        return crate::web::launcher::show(self.open()?);
        #[cfg(not(any(feature = "window", target_os = "emscripten")))]
        super::common::no_window()
    }

    fn open(&self) -> Result<Replay, Problem> {
        let recording = Recording::read(&self.file)?;
        if recording.is_cut_off {
            terminal::warn(&Problem::new(
                &recording.name,
                None,
                "this recording is cut off; it plays as far as it goes",
            ));
        }
        Replay::start(recording)
    }
}

fn verify(mut replay: Replay) -> Exit {
    let ended = loop {
        let advanced = replay.advance();
        terminal::pass_on(&replay.session.game.take_output());
        match replay.difference.take().map_or(advanced, Err) {
            Ok(true) => {}
            ended => break ended,
        }
    };
    let summary = replay.session.game.summary()?;
    ended.inspect_err(|_| say_failure(Some(summary.clone())))?;
    terminal::say_json(&summary);
    Ok(ExitCode::SUCCESS)
}
