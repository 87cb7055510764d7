//! Games begin, run, pause, go back and end.

use std::time::{Duration, SystemTime};

use rand::{RngExt, SeedableRng};

use super::{Player, Screen};
use crate::app::gfx::View;
use crate::app::profile::{Progress, Score};
use crate::play::{Depth, Game, Session, Setup};
use crate::problem::Problem;
use crate::script::api::input::Input;
use crate::script::{Rng, Status};
use crate::terminal;
use crate::world::TICKS_PER_SECOND;

const PREVIEW_BUDGET: Duration = Duration::from_millis(60);

impl Player {
    pub(super) fn open_pack(&mut self) -> Result<(), Problem> {
        if !self.launch.skips_title {
            self.open_title()?;
        }
        if self.launch.skips_title || self.game().is_some_and(|game| !game.vm.program().has_title_screen) {
            self.start(self.new_setup(self.launch.setup.level.clone()))?;
        }
        Ok(())
    }

    pub(super) fn new_setup(&self, level: Option<String>) -> Setup {
        // A game that a flag directs must not depend on what is stored.
        let is_own = !self.is_automatic() && self.launch.ticks.is_none();
        let difficulty =
            self.launch.difficulty.or(is_own.then_some(self.profile.settings.data.difficulty)).unwrap_or_default();
        let high_score = self.profile.scores().first().filter(|_| is_own).map_or(0, |best| best.score);
        let bindings = if self.is_automatic() { Default::default() } else { self.profile.settings.data.bindings() };
        Setup { level, difficulty, high_score, bindings, ..self.launch.setup.clone() }
    }

    /// The newest files, or else the newest that have loaded.
    fn load(&self, setup: Setup) -> Result<Game, Problem> {
        let loaded = self.session.as_ref().filter(|_| !self.rejections.is_empty());
        Game::load(loaded.map_or(&self.sources, Session::sources).clone(), setup)
    }

    fn replace_session(&mut self, session: Session, is_backdrop: bool) {
        self.list_broken_off_run();
        self.recorder =
            self.session.replace(session).and_then(|mut former| former.take_recorder()).or(self.recorder.take());
        self.is_backdrop = is_backdrop;
        (self.fault, self.listed_at, self.new_score, self.paths, self.rewind) = Default::default();
        (self.picker, self.editor, self.offered_level) = Default::default();
        self.theater.effects.clear();
        if !self.launch.keeps_seed {
            self.launch.setup.seed = Rng::seed_from_u64(self.launch.setup.seed).random::<u32>().into();
        }
    }

    pub(super) fn open_title(&mut self) -> Result<(), Problem> {
        let mut game = self.load(Setup { bot: true, ..self.new_setup(None) })?;
        game.begin()?;
        // A pack's own title has no tick behind it. An error in `on_draw` is met again, and shown, in play.
        _ = game.redraw();
        let has_own = !game.imagine(|game| game.screen("title", 0.0))??.is_empty();
        self.replace_session(Session::of(game, Depth::Undo)?, true);
        self.show(if has_own { Screen::OwnTitle } else { Screen::Title });
        Ok(())
    }

    pub(super) fn start(&mut self, setup: Setup) -> Result<(), Problem> {
        let game = self.load(setup)?;
        game.begin().inspect_err(|_| terminal::pass_on(&game.vm.take_output()))?;
        self.replace_session(Session::of(game, Depth::Rewind)?, false);
        let is_directed = self.is_automatic() || self.launch.ticks.is_some();
        if let Some(session) = &mut self.session {
            session.is_fair &= !is_directed;
            self.recorder.take().into_iter().for_each(|recorder| session.record_with(recorder));
        }
        self.script = self.launch.script.clone();
        self.collect();
        self.resume();
        Ok(())
    }

    /// Stops at an error, which stays on show until a save or a key.
    pub(super) fn fail(&mut self, problem: Problem) {
        terminal::complain(problem.in_full());
        if !self.is_backdrop && self.screen == Screen::Playing {
            self.show(Screen::Paused);
        }
        (self.fault, self.paths, self.wanted_level) = (Some(problem), None, None);
    }

    pub(super) fn pause(&mut self) {
        if self.screen == Screen::Playing {
            self.show(Screen::Paused);
            self.paths = None;
        }
    }

    pub(super) fn resume(&mut self) {
        self.end_rewind();
        self.fault = None;
        let Some(game) = self.game() else { return };
        let (is_over, paddle) = (game.is_over(), game.vm.sim().world.paddle.position);
        self.show(if is_over { Screen::Over } else { Screen::Playing });
        if self.steers_by_mouse && self.has_focus != Some(false) {
            // The pointer goes to the paddle, so that the paddle need not go to the pointer.
            self.pointer = Some(View::in_window(self.field(), self.window).to_window(paddle).round());
            self.wishes.pointer_at = self.pointer;
        }
        self.match_held_keys();
    }

    /// Has the game hold what the player holds now, whatever it held when it was paused or wound back to.
    pub(super) fn match_held_keys(&mut self) {
        let Some(controls) = self.game().filter(|_| !self.is_automatic()).map(|game| game.vm.sim().controls.clone())
        else {
            return;
        };
        let settings = &self.profile.settings.data;
        let released = controls.held().filter(|key| !self.held.contains(key)).map(Input::Release);
        let pressed = self.held.iter().map(|key| Input::Press(*key, settings.action_of(*key)));
        let steering = pressed.filter(|press| matches!(press, Input::Press(_, Some(action)) if action.0 != "fire"));
        let stick = (controls.axis != self.stick).then_some(Input::Axis(self.stick));
        self.inputs =
            released.chain(steering).chain(stick).chain(controls.bindings.changes_to(settings.bindings())).collect();
    }

    pub(super) fn collect(&mut self) {
        if let Some(session) = &self.session {
            let output = session.game.vm.take_output();
            if !self.is_backdrop {
                self.console.print(&output.printed);
            }
            session.game.vm.put_output_back(output);
            self.theater.collect(&session.game, self.is_backdrop);
        }
    }

    pub(super) fn tick(&mut self) {
        let Some(session) = self.session.as_mut().filter(|session| !session.game.is_over()) else { return };
        let mut inputs = std::mem::take(&mut self.inputs);
        inputs.extend(
            self.script
                .iter()
                .filter(|_| !self.is_backdrop)
                .flat_map(|script| script.at(session.game.tick_count() + 1)),
        );
        let played = session.tick(&inputs);
        self.theater.effects.follow(&session.game.vm.sim());
        self.collect();
        self.paths = None;
        match played {
            Err(problem) => self.fail(problem),
            Ok(()) if !self.is_backdrop => self.keep_books(),
            Ok(()) => {}
        }
    }

    /// Stores the progress when a level begins, and the score when the game ends.
    fn keep_books(&mut self) {
        let Some(session) = &self.session else { return };
        let (sim, is_stored) = (session.game.vm.sim(), !self.is_automatic() && self.launch.ticks.is_none());
        let (score, lives, difficulty, is_fair) = (sim.score, sim.lives, sim.difficulty, session.is_fair);
        let (status, level, has_just_begun) = (sim.status, sim.level().clone(), sim.stage.entry.tick == sim.tick);
        drop(sim);
        self.offered_level.take_if(|name| **name == *level.def.name);
        if is_stored && has_just_begun {
            self.profile.set_progress(Some(Progress {
                level: level.def.name.to_string(),
                score,
                lives,
                difficulty,
                is_fair,
                listed_at: self.listed_at,
            }));
        }
        if status == Status::Playing {
            return;
        }
        let is_reached = self.profile.progress().is_some_and(|progress| *progress.level == *level.def.name);
        if is_stored && is_reached {
            // A lost game can be continued at its level, but with its score and lives begun afresh.
            let lives = session.game.vm.program().lives;
            let again = Progress {
                level: level.def.name.to_string(),
                score: 0,
                lives,
                difficulty,
                is_fair: true,
                listed_at: None,
            };
            self.profile.set_progress((status == Status::Lost).then_some(again));
        }
        // It is stored before it is named, so that closing the window loses nothing.
        self.new_score = self.list_score();
        self.show(Screen::Over);
        self.draw_own_screen();
        if self.new_score.is_some() && self.cover.is_empty() {
            self.typed_name = None;
            self.show(Screen::Naming);
        }
    }

    /// Enters the game's score under the last name, and returns the entry if it made the table.
    fn list_score(&mut self) -> Option<Score> {
        let sim = self.session.as_ref().filter(|session| session.is_fair && !self.is_backdrop)?.game.vm.sim();
        let entry = Score {
            name: self.profile.settings.data.name.clone(),
            score: sim.score,
            level: sim.level().title.to_string(),
            difficulty: sim.difficulty,
            at: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64,
        };
        (entry.score > 0 && self.profile.add_score(&entry, self.listed_at)).then_some(entry)
    }

    /// A run that is left before its end keeps its place in the table, until Continue betters it.
    pub(super) fn list_broken_off_run(&mut self) {
        let Some(stage) = self.game().filter(|game| !game.is_over()).map(|game| game.vm.sim().stage.clone()) else {
            return;
        };
        let (Some(entry), Some(progress)) = (self.list_score(), self.profile.progress().cloned()) else { return };
        if *progress.level == *stage.level.def.name && progress.score == stage.entry.score && progress.score > 0 {
            self.profile.set_progress(Some(Progress { listed_at: Some(entry.at), ..progress }));
        }
    }

    fn draw_own_screen(&mut self) {
        let Some(session) = self.session.as_mut().filter(|_| self.fault.is_none()) else { return };
        let name = match self.screen {
            Screen::OwnTitle => "title",
            Screen::Over => session.game.vm.sim().status.name(),
            _ => return,
        };
        match session.screen(name, self.shown_for) {
            Ok(drawings) => self.cover = drawings,
            Err(problem) => self.fail(problem),
        }
        self.collect();
    }

    pub(super) fn play_frame(&mut self, seconds: f64, may_preview: bool) {
        let is_animated = self.is_running() || matches!(self.screen, Screen::Over | Screen::Naming | Screen::OwnTitle);
        self.theater.begin_frame(is_animated.then_some(seconds));
        while self.theater.is_tick_due() {
            if self.is_running() {
                self.tick();
            }
        }
        self.wind_back(seconds);
        self.draw_own_screen();
        let is_running = self.is_running();
        let Some(session) = &mut self.session else { return };
        if let Some(inspector) = self.inspector.as_mut().filter(|_| is_running) {
            inspector.measure(&mut session.game, seconds);
        }
        if self.is_backdrop && session.game.is_over() {
            _ = session.go_to(0);
        }
        let wants_paths =
            self.screen == Screen::Paused && self.rewind.is_none() && self.editor.is_none() && self.fault.is_none();
        if wants_paths && may_preview && self.paths.is_none() {
            super::Inspector::stop(&mut session.game);
            self.paths = Some(session.game.paths(PREVIEW_BUDGET).unwrap_or_default());
        }
    }

    pub(super) fn begin_rewind(&mut self) {
        if let Some(tick) = self.game().map(Game::tick_count).filter(|_| self.rewind.is_none()) {
            self.show(Screen::Paused);
            (self.rewind, self.fault, self.paths) = (Some((tick as f64, 0.0)), None, None);
            self.theater.effects.clear();
        }
    }

    fn wind_back(&mut self, seconds: f64) {
        let (Some((tick, held_for)), Some(session)) = (&mut self.rewind, &mut self.session) else { return };
        *held_for += seconds;
        // Slow at first, to find a moment, and faster the longer it is held.
        *tick = (*tick - seconds * TICKS_PER_SECOND as f64 * (1.0 + *held_for).min(8.0)).max(session.span().0 as f64);
        if *tick as u64 != session.game.tick_count()
            && let Err(problem) = session.rewind_to(*tick as u64)
        {
            self.fail(problem);
        }
    }

    pub(super) fn end_rewind(&mut self) {
        if let (Some(_), Some(session)) = (self.rewind.take(), &mut self.session) {
            match session.end_rewind() {
                Ok(()) => self.refresh(),
                Err(problem) => self.reject(vec![problem]),
            }
        }
    }

    /// Shows a change that was made between two ticks.
    pub(super) fn refresh(&mut self) {
        self.collect();
        self.paths = None;
        let is_still = !self.is_running() && self.screen != Screen::OwnTitle;
        if let Some(session) = self.session.as_mut().filter(|_| is_still) {
            // An error in `on_draw` is met again, and shown, in the next tick.
            _ = session.game.redraw();
        }
    }

    /// Goes to a level, counted from 0.
    pub(super) fn go_to(&mut self, index: usize) {
        self.end_rewind();
        let Some(session) = &mut self.session else { return };
        if let Err(problem) = session.go_to(index) {
            self.fail(problem);
            self.wanted_level = Some(index);
            return;
        }
        self.offered_level = None;
        self.theater.effects.clear();
        self.refresh();
        self.resume();
    }
}
