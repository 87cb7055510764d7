//! The designer's time machine: winding, dragging the timeline, the loop, and the questions `why` and `when`.

use std::time::Duration;

use super::screen::{Moment, Screen};
use super::state::Sitting;
use crate::app::designer::{InspectorClick, Loop, Rewind};
use crate::app::menus::Pause;
use crate::app::ui::timeline::Timeline;
use crate::play::{BallPath, Cause, Culprit};
use crate::problem::{Problem, shortened};
use crate::world::Object;

const PATHS_BUDGET: Duration = Duration::from_millis(100);
/// How long a loop shows its last tick.
const RESTING_TICKS: u64 = 48;

impl Sitting<'_> {
    /// `way` is as in `Rewind`.
    pub fn begin_rewind(&mut self, way: f64) {
        self.run.show(Screen::Rewinding(Rewind::new(self.run.game().tick_count(), way)));
        (self.run.fault, self.run.looping) = (None, None);
        self.desk.presenter.effects.clear();
    }

    pub fn wind(&mut self, seconds: f64) {
        let pointer = self.desk.hands.pointer.unwrap_or_default();
        let pointed = Timeline::tick_at(self.run.session.span(), pointer, self.desk.window);
        let Screen::Rewinding(rewind) = &mut self.run.screen else { return };
        if let Err(problem) = rewind.wind(&mut self.run.session, seconds, pointed) {
            self.end_rewind();
            self.fail(problem);
        }
    }

    /// Leaves the game paused at the tick on show.
    pub fn end_rewind(&mut self) {
        if matches!(self.run.screen, Screen::Rewinding(_)) {
            self.run.show_moment(Moment::Paused(Pause::default()));
            match self.run.session.end_rewind() {
                Ok(()) => self.refresh(),
                Err(problem) => self.desk.status.reject(vec![problem]),
            }
        }
    }

    /// Returns whether the timeline or the inspector has taken a click.
    pub fn click_tools(&mut self) -> bool {
        let (pointer, window) = (self.desk.hands.pointer.unwrap_or_default(), self.desk.window);
        let (is_paused, game) = (self.run.screen.pause().is_some(), &self.run.session.game);
        let inspector = self.desk.inspector.as_mut().filter(|_| is_paused);
        match inspector.map_or(InspectorClick::Missed, |inspector| inspector.click(game, pointer, window)) {
            InspectorClick::Field(object, field) => {
                let expression = format!("{}.{field}", object.type_name());
                let answer = self.why(&expression, Some(object)).map_err(|problem| problem.message.clone());
                self.desk.console.echo(&format!("why {expression}"));
                self.desk
                    .presenter
                    .toasts
                    .say(format!("{expression}: {}", answer.as_ref().unwrap_or_else(|refusal| refusal)));
                self.desk.console.answer(answer);
            }
            _ if (is_paused || self.run.screen.is_looping()) && Timeline::is_under(pointer, window) => {
                self.begin_rewind(0.0)
            }
            InspectorClick::Pinned => {}
            InspectorClick::Missed => return false,
        }
        true
    }

    pub fn switch_loop(&mut self) {
        self.end_rewind();
        if self.run.screen.is_looping() {
            self.run.looping = None;
            self.pause();
        } else if self.run.session.has_future() {
            self.run.looping = Some(Loop { from: self.run.game().tick_count(), paths: Vec::new(), rested: 0 });
            self.show_loop();
        } else {
            self.desk.presenter.toasts.say("Hold Backspace to go back first. F6 then loops from there to here");
        }
    }

    /// Plays the loop from its start, under the present code.
    pub fn show_loop(&mut self) {
        self.run.fault = None;
        self.run.show_moment(Moment::Looping);
        self.return_to_loop();
        let paths = self.paths_ahead();
        self.run.looping.iter_mut().zip([paths]).for_each(|(it, paths)| it.paths = paths);
    }

    fn return_to_loop(&mut self) {
        let (Some(it), session) = (&mut self.run.looping, &mut self.run.session) else { return };
        it.rested = 0;
        self.desk.presenter.effects.clear();
        if it.from != session.game.tick_count() {
            session.rewind_to(it.from).and_then(|()| session.end_rewind()).unwrap_or_else(|problem| self.fail(problem));
        }
    }

    fn paths_ahead(&mut self) -> Vec<BallPath> {
        self.run.session.paths_ahead(PATHS_BUDGET).unwrap_or_default()
    }

    /// To be called before a save. It returns where the balls would go without it, if there are kept inputs.
    pub fn foresee_ghost(&mut self) -> Vec<BallPath> {
        self.return_to_loop();
        if self.run.session.has_future() { self.paths_ahead() } else { Vec::new() }
    }

    pub fn tick_loop(&mut self) {
        match &mut self.run.looping {
            _ if self.run.session.has_future() => self.tick_again(),
            Some(it) if it.rested < RESTING_TICKS => it.rested += 1,
            _ => self.return_to_loop(),
        }
    }

    /// On the kept inputs. Nothing is stored of such a tick.
    pub fn tick_again(&mut self) {
        let played = self.run.session.tick_again();
        self.show_tick();
        played.unwrap_or_else(|problem| self.fail(problem));
    }

    /// A line such as `why game.score` is a question, unless it is Lua that sets or calls a name of its own.
    pub fn ask(&mut self, line: &str) -> Result<String, Problem> {
        let (word, rest) = line.trim().split_once(' ').unwrap_or_default();
        let is_question = !rest.trim_start().starts_with(['=', ',']) && !self.run.game().has_console_name(word);
        match word {
            "why" if is_question => self.why(rest.trim(), None),
            "when" if is_question => {
                let Some(tick) = self.run.session.when(rest)? else { return Ok(self.never("it has not held")) };
                Ok(self.arrive(format!("first at tick {tick}")))
            }
            _ => self.run.session.evaluate(line),
        }
    }

    fn why(&mut self, expression: &str, subject: Option<Object>) -> Result<String, Problem> {
        // Asked again, it goes on to the change before.
        let tick = self.run.game().tick_count();
        let is_again = self.run.last_why.take() == Some((expression.to_owned(), tick));
        let found = self.run.session.why(expression, subject, tick.saturating_sub(is_again.into()))?;
        let Some(Cause { tick, from, to, culprit }) = found else { return Ok(self.never("it has not changed")) };
        self.run.last_why = Some((expression.to_owned(), tick));
        let culprit = match &culprit {
            Culprit::Script(place) => place,
            Culprit::Engine => "the engine",
            Culprit::Designer => "a save, the console or a change of level",
        };
        Ok(self.arrive(format!("{} → {} at tick {tick}, by {culprit}", shortened(&from, 200), shortened(&to, 200))))
    }

    fn never(&self, what: &str) -> String {
        format!("{what} since tick {}, where the history begins", self.run.session.span().0)
    }

    /// Shows the tick that a question has led to.
    fn arrive(&mut self, answer: String) -> String {
        (self.run.fault, self.run.looping) = (None, None);
        self.run.show_moment(Moment::Paused(Pause::default()));
        self.desk.presenter.effects.clear();
        self.refresh();
        answer
    }
}
