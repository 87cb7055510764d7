//! Rewinds a game, and loops a stretch of it on the inputs that were played.

use std::time::Duration;

use super::active_game::ActiveGame;
use super::context::Context;
use super::playback::Playback;
use super::screen::{Page, PlayState, Screen};
use crate::app::designer::{Loop, Rewind};
use crate::app::menus::{ConfirmPage, Question};
use crate::app::ui::timeline::Timeline;
use crate::play::BallPath;

const PATHS_BUDGET: Duration = Duration::from_millis(100);
/// A loop shows its last tick for this many ticks before it restarts.
const RESTING_TICKS: u64 = 48;

pub struct TimeTravel<'a> {
    pub ctx: &'a mut Context,
    pub active: &'a mut ActiveGame,
}

impl TimeTravel<'_> {
    /// Starts a rewind. A `direction` of -1 goes back, 1 goes forward, and 0 follows the pointer on the timeline.
    pub fn begin_rewind(&mut self, direction: f64) {
        // A finger can brush the button by accident.
        if self.ctx.viewport().is_touch && self.active.has_score_at_stake() {
            return self.active.show_page(Page::Confirm(ConfirmPage::new(Question::Rewind)));
        }
        self.active.show(Screen::Rewinding(Rewind::new(self.active.game().tick_count(), direction)));
        (self.active.fault, self.active.looping) = (None, None);
        self.ctx.presenter.effects.clear();
    }

    pub fn wind(&mut self, seconds: f64) {
        let pointer = self.ctx.held_input.pointer.unwrap_or_default();
        let pointed = Timeline::tick_at(self.active.session.span(), pointer, self.ctx.viewport());
        let Screen::Rewinding(rewind) = &mut self.active.screen else { return };
        if let Err(problem) = rewind.wind(&mut self.active.session, seconds, pointed) {
            self.playback().end_rewind();
            self.playback().fail(problem);
        }
    }

    pub fn switch_loop(&mut self) {
        self.playback().end_rewind();
        if self.active.screen.is_looping() {
            self.active.looping = None;
            self.playback().interrupt();
        } else if self.active.session.can_redo() {
            self.active.looping =
                Some(Loop { from: self.active.game().tick_count(), paths: Vec::new(), ticks_waited: 0 });
            self.show_loop();
        } else {
            self.ctx.presenter.toasts.say("Hold Backspace to go back first. F6 then loops from there to here");
        }
    }

    /// Plays the loop from its start, under the current code.
    pub fn show_loop(&mut self) {
        self.active.fault = None;
        self.active.show_play_state(PlayState::Looping);
        self.return_to_loop();
        let paths = self.paths_ahead();
        if let Some(looping) = &mut self.active.looping {
            looping.paths = paths;
        }
    }

    fn return_to_loop(&mut self) {
        let (Some(it), session) = (&mut self.active.looping, &mut self.active.session) else { return };
        it.ticks_waited = 0;
        self.ctx.presenter.effects.clear();
        if it.from != session.game.tick_count() {
            session
                .rewind_to(it.from)
                .and_then(|()| session.end_rewind())
                .unwrap_or_else(|problem| self.playback().fail(problem));
        }
    }

    fn paths_ahead(&mut self) -> Vec<BallPath> {
        self.active.session.paths_ahead(PATHS_BUDGET).unwrap_or_default()
    }

    /// Returns the balls' paths on the redo inputs, if there are any. Call it before a reload, to get the old code's
    /// paths.
    pub fn predict_ghost(&mut self) -> Vec<BallPath> {
        self.return_to_loop();
        if self.active.session.can_redo() { self.paths_ahead() } else { Vec::new() }
    }

    pub fn tick_loop(&mut self) {
        match &mut self.active.looping {
            _ if self.active.session.can_redo() => self.tick_again(),
            Some(it) if it.ticks_waited < RESTING_TICKS => it.ticks_waited += 1,
            _ => self.return_to_loop(),
        }
    }

    /// Plays one tick on the redo inputs. Such a tick stores no progress and no saved data.
    pub fn tick_again(&mut self) {
        let played = self.active.session.tick_again();
        self.playback().show_tick();
        played.unwrap_or_else(|problem| self.playback().fail(problem));
    }

    fn playback(&mut self) -> Playback<'_> {
        Playback { ctx: self.ctx, active: self.active }
    }
}
