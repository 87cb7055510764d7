//! Runs a game tick by tick, and pauses, resumes and ends it.

use super::active_game::{ActiveGame, Fault};
use super::context::Context;
use super::own_screen::OwnScreen;
use super::screen::{PlayState, Screen};
use crate::app::menus::{Cards, GameOver, NameEntry, Pause};
use crate::input::{Controls, Device, InputKind};
use crate::play::Game;
use crate::problem::Problem;
use crate::script::screen::ScreenInput;
use crate::world::{Driver, Id, Paddle, Vec2};

pub struct Playback<'a> {
    pub ctx: &'a mut Context,
    pub active: &'a mut ActiveGame,
}

impl Playback<'_> {
    pub fn fail(&mut self, problem: Problem) {
        self.fail_toward(problem, None);
    }

    /// Stops the game with an error that has kept the player from going to a level.
    pub fn fail_toward(&mut self, problem: Problem, wanted_level: Option<usize>) {
        self.ctx.report(&problem, self.active);
        self.interrupt();
        self.forget_paths();
        self.active.fault = Some(Fault { problem, wanted_level });
    }

    fn forget_paths(&mut self) {
        if let Some(pause) = self.active.screen.pause() {
            pause.paths = None;
        }
    }

    fn pause_with(&mut self, shows_game: bool) {
        if self.active.screen.is_playing() || self.active.screen.is_looping() {
            self.active.show_play_state(PlayState::Paused(Pause { shows_game, ..Pause::default() }));
        }
    }

    /// Pauses because the player has asked for that.
    pub fn pause(&mut self) {
        self.pause_with(self.ctx.inspector.is_some());
    }

    /// Pauses for another reason, such as an error or a loss of focus. A designer then wants to see the game.
    pub fn interrupt(&mut self) {
        self.pause_with(!self.ctx.launch.lacks_tools);
    }

    /// Takes the pack's own pause screen away, for a tool that needs the game in view.
    pub fn uncover(&mut self) {
        if let Some(pause) = self.active.screen.pause() {
            (pause.shows_game, self.active.own) = (true, OwnScreen::default());
            self.leave_screen();
        }
    }

    pub fn leave_screen(&mut self) {
        self.active.session.leave_screen().unwrap_or_else(|problem| self.ctx.presenter.warn(&problem));
        self.ctx.persistence.store_screen_changes(&mut self.active.session);
    }

    pub fn resume(&mut self) {
        self.end_rewind();
        self.leave_screen();
        (self.active.fault, self.active.looping, self.active.ghost) = Default::default();
        self.active.show_play_state(if self.active.game().is_over() {
            PlayState::Over(GameOver::default())
        } else {
            PlayState::Playing
        });
        let is_own = |(_, paddle): &(Id, &Paddle)| paddle.driver == Driver::Player(self.active.own_player);
        let paddle = self.active.game().sim().world.paddles().find(is_own).map(|(_, paddle)| paddle.position);
        let is_steering = self.ctx.held_input.steers_by_mouse && self.active.game().sim().choice().is_none();
        if let Some(paddle) = paddle.filter(|_| is_steering && !self.ctx.held_input.is_away()) {
            // The pointer is warped to the paddle, so that the paddle does not jump to the pointer.
            let at =
                Some(self.active.view(self.ctx.window).to_window(paddle).round().clamp(Vec2::ZERO, self.ctx.window));
            (self.ctx.held_input.pointer, self.ctx.requests.pointer_at) = (at, at);
        }
        self.sync_held_input();
        self.follow_choice();
    }

    /// Ends a rewind, if there is one, and leaves the game paused at the tick on screen.
    pub fn end_rewind(&mut self) {
        if matches!(self.active.screen, Screen::Rewinding(_)) {
            self.active.show_play_state(PlayState::Paused(Pause::showing_game()));
            match self.active.session.end_rewind() {
                Ok(()) => self.refresh(),
                Err(problem) => self.ctx.status.reject(vec![problem]),
            }
        }
    }

    /// Shows the cards of the game's choice, and goes back to play once there is none.
    pub fn follow_choice(&mut self) {
        let open = self.active.game().sim().choice().map(Cards::new);
        let [shown, wanted] = [self.active.screen.cards(), open.as_ref()].map(|cards| cards.map(|it| it.serial));
        if self.active.screen.is_playing() && shown != wanted {
            match open {
                Some(cards) => self.active.show_play_state(PlayState::Choosing(cards)),
                None => self.resume(),
            }
        }
    }

    pub fn sync_held_input(&mut self) {
        if !self.ctx.launch.is_automatic() {
            // Online, the keys go to a pad, which is empty after a pause.
            let (sim, pad) = (self.active.session.game.sim(), Controls::of_one_player());
            let controls = if sim.controls.is_online { &pad } else { &sim.controls };
            self.active.inputs = self.ctx.held_input.catch_up(controls, &self.ctx.persistence.profile.settings.data);
        }
    }

    /// Passes the scripts' output to the console and the presenter.
    pub fn collect(&mut self) {
        let (output, is_title) = (self.active.game().take_output(), self.active.screen.is_title());
        if !is_title {
            self.ctx.console.print(&output.printed);
        }
        self.ctx.presenter.collect(&output, self.active.game().program().sources(), is_title);
    }

    /// Shows a change that was made between two ticks.
    pub fn refresh(&mut self) {
        self.collect();
        self.forget_paths();
        if !self.active.is_running(&self.ctx.launch) {
            // An error in `on_draw` recurs in the next tick, and is shown then.
            _ = self.active.session.game.redraw();
        }
    }

    pub fn show_tick(&mut self) {
        self.ctx.presenter.effects.follow(&self.active.game().sim());
        self.collect();
        self.forget_paths();
    }

    pub fn tick(&mut self) {
        if self.active.game().is_over() {
            return;
        }
        let (mut inputs, is_title) = (std::mem::take(&mut self.active.inputs), self.active.screen.is_title());
        let (script, players) = (self.ctx.launch.script.iter().filter(|_| !is_title), self.active.game().players());
        inputs.extend(script.flat_map(|script| script.at(self.active.game().tick_count() + 1, players)));
        if self.active.is_online() {
            // This is a single step of a paused game, in which everybody keeps what they hold.
            inputs.clear();
        } else if !is_title && !self.ctx.launch.is_flag_driven() {
            let (controls, (_, is_upright)) = (&self.active.game().sim().controls, self.ctx.display());
            let turn = (is_upright != controls.is_upright).then_some(InputKind::Upright(is_upright).by(1));
            inputs.splice(..0, self.ctx.held_input.device_changes(controls).chain(turn));
        }
        let played = self.active.session.tick(&inputs);
        self.show_tick();
        self.follow_tick(played, players);
    }

    /// Stores and shows what a tick has led to. `players` is their number before it.
    pub fn follow_tick(&mut self, played: Result<(), Problem>, players: u8) {
        match played {
            Err(problem) => self.fail(problem),
            Ok(()) if self.active.screen.is_title() => {}
            Ok(()) => {
                self.ctx.status.offered_level.take_if(|name| **name == *self.active.game().sim().level().def.name);
                self.ctx.persistence.note_level(self.active);
                self.ctx.store_milestone(self.active);
                if self.active.game().players() != players {
                    self.sync_held_input();
                }
                if self.active.game().is_over() {
                    self.end_game();
                }
                self.follow_choice();
            }
        }
    }

    fn end_game(&mut self) {
        // The score is stored before it is named, so that closing the window loses nothing.
        self.active.score = self.ctx.persistence.add_score(self.active);
        self.active.show_play_state(PlayState::Over(GameOver::default()));
        // A title of the pack's own has no way to the table of scores, unless it has controls.
        let has_table = |game: &mut Game| {
            game.screen("title", 0.0, ScreenInput::default())
                .is_ok_and(|title| title.is_blank() || !title.controls.is_empty())
        };
        let asks =
            self.active.game().program().offers("scores") && self.active.session.game.dry_run(has_table) == Ok(true);
        if let Some(score) = self.active.score.clone().filter(|_| asks) {
            self.active.show(Screen::NameEntry(NameEntry::new(score, self.ctx.held_input.device == Device::Gamepad)));
        }
    }
}
