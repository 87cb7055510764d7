//! Saves the last seconds of play as a GIF. It replays the game on another thread, so the game itself goes on.

use std::path::PathBuf;
use std::thread::JoinHandle;

use super::gif::write_gif;
use crate::app::film::LastSeconds;
use crate::language::Phrase;
use crate::problem::Problem;

/// Scripts may nest calls as deeply as on the main thread.
const STACK_BYTES: usize = 8 << 20;

#[derive(Default)]
pub struct ClipSaver(Option<JoinHandle<Result<PathBuf, Problem>>>);

impl ClipSaver {
    /// Begins to save a clip unless one is under way, and returns what to tell the player.
    pub fn start(&mut self, last_seconds: impl FnOnce() -> Option<LastSeconds>, path: PathBuf) -> Phrase {
        if self.0.is_none() {
            let Some(last_seconds) = last_seconds() else { return "A clip needs a game in progress".into() };
            let save = move || write_gif(&mut last_seconds.film()?, &path, None, &|_| {}).map(|()| path);
            match std::thread::Builder::new().stack_size(STACK_BYTES).spawn(save) {
                Ok(thread) => self.0 = Some(thread),
                Err(error) => return Phrase::verbatim(error),
            }
        }
        "Saving a clip…".into()
    }

    /// Returns the outcome of a clip that has just been finished.
    pub fn poll(&mut self) -> Option<Result<PathBuf, Problem>> {
        self.0.as_ref()?.is_finished().then(|| self.wait())?
    }

    /// Waits for the clip that is under way, and returns its outcome.
    pub fn wait(&mut self) -> Option<Result<PathBuf, Problem>> {
        let lost = |_| Err(Problem::new("clip", None, "the graphics card could not draw it"));
        Some(self.0.take()?.join().unwrap_or_else(lost))
    }
}
