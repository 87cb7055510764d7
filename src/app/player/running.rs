//! A game runs, pauses and ends.

use std::time::Duration;

use super::screen::{Moment, Screen};
use super::state::{Fault, Run, Sitting};
use crate::app::designer::Inspector;
use crate::app::menus::{Cards, Ending, Naming, Pause};
use crate::problem::Problem;
use crate::terminal;
use crate::world::{Driver, Id, Paddle, Vec2};

const PREVIEW_BUDGET: Duration = Duration::from_millis(60);

impl Sitting<'_> {
    pub fn fail(&mut self, problem: Problem) {
        terminal::complain(problem.in_full());
        self.pause();
        self.forget_paths();
        self.run.fault = Some(Fault { problem, wanted_level: None });
    }

    fn forget_paths(&mut self) {
        self.run.screen.pause().into_iter().for_each(|pause| pause.paths = None);
    }

    pub fn pause(&mut self) {
        if self.run.screen.is_playing() || self.run.screen.is_looping() {
            self.run.show_moment(Moment::Paused(Pause::default()));
        }
    }

    pub fn resume(&mut self) {
        self.end_rewind();
        (self.run.fault, self.run.looping, self.run.ghost) = Default::default();
        self.run.show_moment(if self.run.game().is_over() { Moment::Over(Ending::default()) } else { Moment::Playing });
        let is_own = |(_, paddle): &(Id, &Paddle)| paddle.driver == Driver::Player(1);
        let paddle = self.run.game().sim().world.paddles().find(is_own).map(|(_, paddle)| paddle.position);
        let is_steering = self.desk.hands.steers_by_mouse && self.run.game().sim().choice().is_none();
        if let Some(paddle) = paddle.filter(|_| is_steering && !self.desk.hands.is_away()) {
            // The pointer goes to the paddle, so that the paddle need not go to the pointer.
            let at = Some(self.view().to_window(paddle).round().clamp(Vec2::ZERO, self.desk.window));
            (self.desk.hands.pointer, self.desk.wishes.pointer_at) = (at, at);
        }
        self.match_hands();
        self.follow_choice();
    }

    /// Shows the cards of the game's choice, and goes back to play once there is none.
    fn follow_choice(&mut self) {
        let open = self.run.game().sim().choice().map(|choice| choice.serial);
        if self.run.screen.is_playing() && self.run.screen.cards().map(|cards| cards.serial) != open {
            match open {
                Some(serial) => self.run.show_moment(Moment::Choosing(Cards::new(serial))),
                None => self.resume(),
            }
        }
    }

    pub fn match_hands(&mut self) {
        if !self.desk.launch.is_automatic() {
            self.run.inputs =
                self.desk.hands.catch_up(&self.run.session.game.sim().controls, &self.desk.profile.settings.data);
        }
    }

    /// Passes on what the scripts have sent out.
    pub fn collect(&mut self) {
        let (output, is_front) = (self.run.game().take_output(), self.run.screen.is_front());
        if !is_front {
            self.desk.console.print(&output.printed);
        }
        self.desk.presenter.collect(&output, self.run.game().program().sources(), is_front);
    }

    /// Shows a change that was made between two ticks.
    pub fn refresh(&mut self) {
        self.collect();
        self.forget_paths();
        if !self.is_running() && !matches!(self.run.screen, Screen::OwnTitle(_)) {
            // An error in `on_draw` is met again, and shown, in the next tick.
            _ = self.run.session.game.redraw();
        }
    }

    pub fn show_tick(&mut self) {
        self.desk.presenter.effects.follow(&self.run.game().sim());
        self.collect();
        self.forget_paths();
    }

    pub fn tick(&mut self) {
        if self.run.game().is_over() {
            return;
        }
        let (mut inputs, is_front) = (std::mem::take(&mut self.run.inputs), self.run.screen.is_front());
        let (script, players) = (self.desk.launch.script.iter().filter(|_| !is_front), self.run.game().players());
        inputs.extend(script.flat_map(|script| script.at(self.run.game().tick_count() + 1, players)));
        let played = self.run.session.tick(&inputs);
        self.show_tick();
        match played {
            Err(problem) => self.fail(problem),
            Ok(()) if is_front => {}
            Ok(()) => {
                self.desk.status.offered_level.take_if(|name| **name == *self.run.game().sim().level().def.name);
                self.keep_books();
                if self.run.game().players() != players {
                    self.match_hands();
                }
                if self.run.game().is_over() {
                    self.end_game();
                }
                self.follow_choice();
            }
        }
    }

    fn end_game(&mut self) {
        // It is stored before it is named, so that closing the window loses nothing.
        self.run.score = self.list_score();
        self.run.show_moment(Moment::Over(Ending::default()));
        self.draw_own_screen();
        if let Some(score) = self.run.score.clone().filter(|_| self.run.screen.cover().is_empty()) {
            self.run.show(Screen::Naming(Naming::new(score)));
        }
    }

    fn draw_own_screen(&mut self) {
        let Run { session, screen, shown_for, fault: None, .. } = self.run else { return };
        let (name, cover) = match screen {
            Screen::OwnTitle(cover) => ("title", cover),
            Screen::Game { moment: Moment::Over(ending), .. } => (session.game.sim().status.name(), &mut ending.cover),
            _ => return,
        };
        match session.screen(name, *shown_for) {
            Ok(drawings) => *cover = drawings,
            Err(problem) => self.fail(problem),
        }
        self.collect();
    }

    /// Lets time pass. The balls' paths take a while, so they wait for a frame that `may_preview`.
    pub fn play_frame(&mut self, seconds: f64, may_preview: bool) {
        let is_ending = matches!(
            self.run.screen,
            Screen::Game { moment: Moment::Over(_), .. } | Screen::Naming(_) | Screen::OwnTitle(_)
        );
        let speed = if is_ending { 1.0 } else { self.run.game().sim().speed };
        self.desk.presenter.begin_frame((is_ending || self.is_running()).then_some(seconds * speed));
        while self.desk.presenter.is_tick_due() {
            match self.is_running() {
                true if self.run.screen.is_looping() => self.tick_loop(),
                true => self.tick(),
                false => {}
            }
        }
        self.wind(seconds);
        self.draw_own_screen();

        let (is_running, Run { session, screen, fault, .. }) = (self.is_running(), &mut *self.run);
        if let Some(inspector) = self.desk.inspector.as_mut().filter(|_| is_running) {
            inspector.measure(&mut session.game, seconds);
        }
        if screen.is_front() && session.game.is_over() {
            _ = session.go_to(0);
        }
        match screen {
            Screen::Levels(picker) => picker.work(),
            Screen::Game { moment: Moment::Paused(Pause { paths: paths @ None, .. }), .. }
                if may_preview && fault.is_none() =>
            {
                Inspector::stop(&mut session.game);
                let ahead = if session.has_future() {
                    session.paths_ahead(PREVIEW_BUDGET)
                } else {
                    session.game.paths(PREVIEW_BUDGET)
                };
                *paths = Some(ahead.unwrap_or_default());
            }
            _ => {}
        }
        if !is_running {
            session.flush_recording();
        }
    }
}
