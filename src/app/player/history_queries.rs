//! Answers the console's `why` and `when` by going to the tick that they find.

use std::time::Duration;

use super::active_game::ActiveGame;
use super::context::Context;
use super::playback::Playback;
use super::screen::PlayState;
use crate::app::menus::Pause;
use crate::play::{Cause, Culprit};
use crate::problem::{Problem, shortened};
use crate::world::Object;

pub struct HistoryQueries<'a> {
    pub ctx: &'a mut Context,
    pub active: &'a mut ActiveGame,
}

impl HistoryQueries<'_> {
    /// Evaluates a console line. A line such as `why game.score` is a history query, unless it is Lua that assigns or
    /// uses a variable called `why` or `when`.
    pub fn ask(&mut self, line: &str) -> Result<String, Problem> {
        let (word, rest) = line.trim().split_once(' ').unwrap_or_default();
        let is_question = !rest.trim_start().starts_with(['=', ',']) && !self.active.game().has_console_name(word);
        match word {
            "why" if is_question => self.why(rest.trim(), None),
            "when" if is_question => {
                let Some(tick) = self.active.session.when(rest)? else { return Ok(self.never("it has not held")) };
                Ok(self.pause_at_result(format!("first at tick {tick}")))
            }
            _ => self.active.session.evaluate(line),
        }
    }

    pub fn why(&mut self, expression: &str, subject: Option<Object>) -> Result<String, Problem> {
        if self.active.screen.is_looping() {
            // A loop may be at any of its ticks, so the question is asked from its end, where the game had paused.
            let (_, last) = self.active.session.span();
            self.active.session.scrub_to(last, Duration::MAX).and_then(|()| self.active.session.end_rewind())?;
        }
        // Repeating the query finds the change before the one found last.
        let tick = self.active.game().tick_count();
        let is_again = self.active.last_why.take() == Some((expression.to_owned(), tick));
        let found = self.active.session.why(expression, subject, tick.saturating_sub(is_again.into()))?;
        let Some(Cause { tick, from, to, culprit }) = found else { return Ok(self.never("it has not changed")) };
        self.active.last_why = Some((expression.to_owned(), tick));
        let culprit = match &culprit {
            Culprit::Script(places) => &places.join(", called from "),
            Culprit::Engine => "the engine",
            Culprit::Designer => "a save, the console or a change of level",
        };
        Ok(self.pause_at_result(format!(
            "{} → {} at tick {tick}, by {culprit}",
            shortened(&from, 200),
            shortened(&to, 200)
        )))
    }

    fn never(&self, what: &str) -> String {
        format!("{what} since tick {}, where the history begins", self.active.session.span().0)
    }

    /// Pauses the game at the tick that a query has found, and returns the answer.
    fn pause_at_result(&mut self, answer: String) -> String {
        (self.active.fault, self.active.looping) = (None, None);
        self.active.show_play_state(PlayState::Paused(Pause::showing_game()));
        self.ctx.presenter.effects.clear();
        self.playback().refresh();
        answer
    }

    fn playback(&mut self) -> Playback<'_> {
        Playback { ctx: self.ctx, active: self.active }
    }
}
