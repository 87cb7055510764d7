//! Implements `hotbrick replay`, which shows a recording or re-runs it without a window.

use std::path::PathBuf;
use std::process::ExitCode;

use super::common::Exit;
use super::video::VideoArgs;
use crate::pack::Pack;
use crate::play::{Recording, Replay, print_failure, watch_replay};
use crate::problem::{Problem, printable};
use crate::terminal;

#[derive(clap::Args)]
pub struct ReplayArgs {
    /// A file that `--record` wrote
    file: PathBuf,
    /// Re-run it without a window, and name the first tick that differs
    #[arg(long)]
    verify: bool,
    /// Play its inputs on this pack as it is now, without a window, and name the first tick that differs
    #[arg(long, value_name = "PATH")]
    with: Option<PathBuf>,
    /// Lay a mod over that pack; may be repeated
    #[arg(long = "mod", value_name = "DIR", requires = "with")]
    mods: Vec<PathBuf>,
    /// Print each change of a Lua expression as TICK FILE:LINE VALUE, without a window
    #[arg(long, value_name = "EXPRESSION", conflicts_with = "verify")]
    watch: Option<String>,
    #[command(flatten)]
    video: VideoArgs,
}

impl ReplayArgs {
    pub fn run(self) -> Exit {
        if let Some(out) = &self.video.video {
            return self.video.render(self.open()?, &self.file, out);
        } else if let Some(expression) = &self.watch {
            return watch(self.open()?, expression);
        } else if self.verify || self.with.is_some() {
            return rerun(self.open().inspect_err(|_| print_failure(None))?, self.verify);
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
        let substitute = self.with.as_deref().map(|path| Pack::open(Some(path), &self.mods)).transpose()?;
        Replay::start_with(recording.into(), substitute.map(|mut pack| pack.scan()))
    }
}

fn watch(mut replay: Replay, expression: &str) -> Exit {
    let watched = watch_replay(&mut replay, expression, |tick, (value, stack)| {
        terminal::print_line(printable(&format!(
            "{tick} {} {}",
            stack.first().map_or("engine", String::as_str),
            value.shown
        )));
        stack.iter().skip(1).for_each(|caller| terminal::print_error(printable(&format!("  called from {caller}"))));
    });
    if let Some(difference) = &replay.difference {
        terminal::print_error(difference);
    }
    let blame = |problem: Problem| {
        if problem.file == "console" { Problem::new("--watch", None, &problem.message) } else { problem }
    };
    watched.map(|()| ExitCode::SUCCESS).map_err(blame)
}

/// Re-runs a recording without a window. A difference from it is an error if `must_agree` is set, and otherwise is
/// reported while the game goes on.
fn rerun(mut replay: Replay, must_agree: bool) -> Exit {
    let ended = loop {
        let advanced = replay.advance();
        terminal::print_output(&replay.session.game.take_output());
        match replay.difference.take_if(|_| must_agree).map_or(advanced, Err) {
            Ok(true) => {}
            ended => break ended,
        }
    };
    if let Some(difference) = &replay.difference {
        terminal::print_error(difference);
    }
    let summary = replay.session.game.summary()?;
    ended.inspect_err(|_| print_failure(Some(summary.clone())))?;
    terminal::print_json(&summary);
    Ok(ExitCode::SUCCESS)
}
