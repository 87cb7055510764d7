//! Advances the game by one frame, and works out its window requests.

use std::time::Duration;

use super::active_game::ActiveGame;
use super::context::Context;
use super::playback::Playback;
use super::screen::{PlayState, Screen};
use super::time_travel::TimeTravel;
use crate::app::designer::{CARET, Inspector};
use crate::app::host::WindowRequests;
use crate::app::menus::{NameEntry, Pause};
use crate::app::ui::theme;
use crate::problem::printable;
use crate::world::Driver;

const PREVIEW_BUDGET: Duration = Duration::from_millis(60);

pub struct Frame<'a> {
    pub ctx: &'a mut Context,
    pub active: &'a mut ActiveGame,
}

impl Frame<'_> {
    /// Runs the ticks that are due. Predicting the balls' paths is slow, so it is done only if `may_preview` is set.
    pub fn play_frame(&mut self, seconds: f64, may_preview: bool) {
        let is_ending = matches!(
            self.active.screen,
            Screen::Game { play_state: PlayState::Over(_), .. } | Screen::NameEntry(_) | Screen::OwnTitle(_)
        );
        let speed = if is_ending { 1.0 } else { self.active.game().sim().speed };
        self.ctx
            .presenter
            .begin_frame((is_ending || self.active.is_running(&self.ctx.launch)).then_some(seconds * speed));
        while self.ctx.presenter.is_tick_due() {
            match self.active.is_running(&self.ctx.launch) {
                true if self.active.screen.is_looping() => self.time_travel().tick_loop(),
                true => self.playback().tick(),
                false => {}
            }
        }
        self.time_travel().wind(seconds);
        self.playback().draw_own_screen();

        let (is_running, ActiveGame { session, screen, fault, .. }) =
            (self.active.is_running(&self.ctx.launch), &mut *self.active);
        if let Some(inspector) = self.ctx.inspector.as_mut().filter(|_| is_running) {
            inspector.measure(&mut session.game, seconds);
        }
        if screen.is_title() && session.game.is_over() {
            _ = session.go_to(0);
        }
        match screen {
            Screen::Levels(level_picker) => level_picker.work(),
            Screen::Game { play_state: PlayState::Paused(Pause { paths: paths @ None, .. }), .. }
                if may_preview && fault.is_none() =>
            {
                Inspector::stop(&mut session.game);
                let ahead = if session.can_redo() {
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

    pub fn follow_settings(&mut self) {
        let (screen, ctx) = (&self.active.screen, &mut *self.ctx);
        let is_silent =
            screen.is_halted() || screen.has_console() || ctx.held_input.is_away() && !ctx.launch.is_automatic();
        ctx.presenter.follow_settings(self.active.game(), &ctx.persistence.profile.settings.data, is_silent);
    }

    pub fn requests(&self, standing: WindowRequests) -> WindowRequests {
        let (ctx, screen, sim) = (&*self.ctx, &self.active.screen, self.active.game().sim());
        let typing_at = match screen {
            Screen::NameEntry(_) => Some(theme::size(ctx.window) / 2.0 + NameEntry::CARET),
            Screen::Editing(editor) => editor.typing_at(theme::size(ctx.window)),
            _ => screen.has_console().then_some(CARET),
        };
        WindowRequests {
            title: printable(&sim.program.title),
            holds_mouse: self.active.takes_input(&self.ctx.launch)
                && ctx.inspector.is_none()
                && sim.world.paddles().any(|(_, paddle)| paddle.driver == Driver::Player(1))
                && !ctx.held_input.is_away(),
            is_in_play: self.active.takes_input(&self.ctx.launch),
            typing_at: typing_at.map(|at| theme::view(ctx.window).to_window(at)),
            is_idle: standing.is_idle
                && !matches!(screen, Screen::Rewinding(_))
                && (!self.active.is_running(&self.ctx.launch) || screen.is_title()),
            is_done: standing.is_done || self.active.is_at_last_tick(&self.ctx.launch),
            ..standing
        }
    }

    fn time_travel(&mut self) -> TimeTravel<'_> {
        TimeTravel { ctx: self.ctx, active: self.active }
    }

    fn playback(&mut self) -> Playback<'_> {
        Playback { ctx: self.ctx, active: self.active }
    }
}
