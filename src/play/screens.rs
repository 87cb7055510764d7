//! Runs a pack's `on_screen`. The handler may keep state and use the random generator between frames, but no tick
//! accounts for that, so it is undone before anything else happens to the game.

use serde_json::{Value as Json, json};

use super::game::{Checkpoint, Game};
use crate::problem::Problem;
use crate::script::screen::{ScreenFrame, ScreenInput};
use crate::sim::{FilterChange, Hook};

/// The value of `game.saved` when a game last read or stored it, and its current value.
pub struct SavedChange {
    pub before: Json,
    pub after: Json,
}

impl Game {
    /// Returns whether `on_screen` is called for a screen.
    pub fn has_screen(&self, name: &str) -> bool {
        self.vm.has_listeners(Hook::Screen) && self.program().has_screen(name)
    }

    /// Runs `on_screen` once. The caller must undo what it changes.
    pub fn screen(&self, name: &str, seconds: f64, input: ScreenInput) -> Result<ScreenFrame, Problem> {
        self.vm.watched(|| self.vm.run_screen(name, seconds, input))
    }

    pub fn set_saved(&self, saved: &Json) -> Result<(), Problem> {
        let saved = if saved.is_null() { &json!({}) } else { saved };
        // Scripts may hold the table, so it is replaced only if it must be.
        if self.saved().is_ok_and(|present| present == *saved) { Ok(()) } else { self.vm.set_saved(saved) }
    }
}

/// The time that a player spends on a pack's screens, from the first of them until the game goes on.
#[derive(Default)]
pub struct ScreenVisit {
    before: Option<Checkpoint>,
    /// The value of `game.saved` when it was last noted, if the screens may change it for good.
    known_saved: Option<Json>,
    changes: Vec<SavedChange>,
    filter_before: Option<FilterChange>,
}

impl ScreenVisit {
    pub fn has_begun(&self) -> bool {
        self.before.is_some()
    }

    /// Begins a visit. If no game is in progress, `stored` is the `game.saved` that the screens may change for good.
    pub fn begin(&mut self, game: &Game, stored: Option<Json>) -> Result<(), Problem> {
        (self.before, self.filter_before) = (Some(game.checkpoint()?), game.sim().filter_change());
        self.known_saved = stored.map(|stored| game.set_saved(&stored).and_then(|()| game.saved())).transpose()?;
        Ok(())
    }

    /// Ends one screen's `fx.filter`. The scripts' own data lasts, since screens pass it to each other.
    pub fn change_screen(&self, game: &Game) {
        if self.has_begun() {
            game.sim_mut().restore_filter(self.filter_before.clone());
        }
    }

    /// Runs one frame. A failure ends the visit and drops its latest changes, so that no purchase is half made.
    pub fn frame(
        &mut self,
        game: &mut Game,
        name: &str,
        seconds: f64,
        input: ScreenInput,
    ) -> Result<ScreenFrame, Problem> {
        let is_acted_on = input.gesture.is_some();
        let frame = game.screen(name, seconds, input);
        frame.and_then(|frame| if is_acted_on { self.note_saved(game).map(|()| frame) } else { Ok(frame) }).or_else(
            |problem| {
                self.known_saved = None;
                self.end(game).and(Err(problem))
            },
        )
    }

    pub fn note_saved(&mut self, game: &Game) -> Result<(), Problem> {
        if let Some(known) = &mut self.known_saved {
            let after = game.saved()?;
            if after != *known {
                self.changes.push(SavedChange { before: std::mem::replace(known, after.clone()), after });
            }
        }
        Ok(())
    }

    /// Returns the changes to `game.saved` that have been noted since the last call.
    pub fn take_changes(&mut self) -> Vec<SavedChange> {
        std::mem::take(&mut self.changes)
    }

    pub fn end(&mut self, game: &mut Game) -> Result<(), Problem> {
        let Some(before) = self.before.take() else { return Ok(()) };
        if let Err(problem) = self.note_saved(game) {
            let mut output = game.take_output();
            output.warnings.push(problem);
            game.vm.put_output_back(output);
        }
        self.known_saved = None;
        game.restore(&before)
    }
}
