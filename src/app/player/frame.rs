//! Advances the game by one frame, and works out its window requests.

use std::time::Duration;

use super::active_game::ActiveGame;
use super::context::Context;
use super::host_frame::HostFrame;
use super::own_screen_runner::OwnScreenRunner;
use super::playback::Playback;
use super::screen::{Page, PlayState, Screen};
use super::time_travel::TimeTravel;
use crate::app::designer::{Console, Inspector};
use crate::app::host::{Icon, OuterButton, TextBox, WindowRequests};
use crate::app::menus::{GRACE, NameEntry, Pause};
use crate::app::presenter::Activity;
use crate::app::ui::theme;
use crate::problem::printable;
use crate::sim::TouchButton;
use crate::world::Driver;

const PREVIEW_BUDGET: Duration = Duration::from_millis(60);

pub struct Frame<'a> {
    pub ctx: &'a mut Context,
    pub active: &'a mut ActiveGame,
}

impl Frame<'_> {
    /// Runs the ticks that are due. Predicting the balls' paths is slow, so it is done only if `may_preview` is set.
    pub fn play_frame(&mut self, seconds: f64, may_preview: bool) {
        self.follow_display();
        let ActiveGame { screen, own, has_own_title, .. } = &*self.active;
        // Particles go on behind these screens, although no tick runs.
        let is_ending = matches!(screen, Screen::Game { play_state: PlayState::Over(_), .. } | Screen::NameEntry(_))
            || *has_own_title
            || own.is_shown() && !screen.is_halted() && !self.active.is_running(&self.ctx.launch);
        let speed = if is_ending { 1.0 } else { self.active.game().sim().speed };
        let is_moving = match self.ctx.online.as_ref().filter(|_| self.ctx.launch.is_guest) {
            Some(online) => online.notice().is_none(),
            None => self.active.is_running(&self.ctx.launch),
        };
        self.ctx.presenter.begin_frame((is_ending || is_moving).then_some(seconds * speed));
        while self.ctx.presenter.is_tick_due() {
            match self.active.is_running(&self.ctx.launch) {
                true if self.active.screen.is_looping() => self.time_travel().tick_loop(),
                true if !self.active.is_online() => self.playback().tick(),
                _ => {}
            }
        }
        HostFrame { ctx: self.ctx, active: self.active }.play(seconds);
        if let Some(online) =
            self.ctx.online.as_ref().filter(|_| self.active.is_online() && !self.active.screen.is_looping())
        {
            self.ctx.presenter.set_tick_fraction(online.tick_fraction());
        }
        self.time_travel().wind(seconds);
        self.own_screen_runner().draw();
        if !self.active.session.is_fair && !std::mem::replace(&mut self.active.knows_of_forfeit, true) {
            self.ctx.presenter.toasts.warn("This run can no longer set a high score");
        }

        let (is_running, ActiveGame { session, screen, fault, own, has_own_title, .. }) =
            (self.active.is_running(&self.ctx.launch), &mut *self.active);
        if let Some(inspector) = self.ctx.inspector.as_mut().filter(|_| is_running) {
            inspector.measure(&mut session.game, seconds);
        }
        if screen.is_title() && !*has_own_title && session.game.is_over() {
            _ = session.go_to(0);
        }
        match screen {
            _ if own.is_shown() => {}
            Screen::Page(Page::Levels(level_picker), _) => level_picker.work(),
            Screen::Game { play_state: PlayState::Paused(Pause { paths: paths @ None, .. }), .. }
                if may_preview && fault.is_none() && !self.ctx.launch.lacks_tools =>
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
        if !is_running && !self.ctx.launch.is_guest {
            session.flush_recording();
        }
    }

    fn follow_display(&mut self) {
        if self.active.screen.is_title() {
            let (device, is_upright) = self.ctx.display();
            self.active.game().set_display(device, is_upright);
        }
        if self.active.has_own_title {
            self.active.game().set_options(&self.ctx.chosen_options());
        }
        if let Some(level_picker) = self.active.screen.level_picker() {
            level_picker.screen = self.ctx.screen();
        }
    }

    fn text_box(&self) -> Option<TextBox> {
        let Screen::NameEntry(name_entry) = &self.active.screen else { return None };
        let (area, scale) = (NameEntry::text_box(self.ctx.screen()), theme::view(self.ctx.viewport()).scale);
        let ([x, y], [w, h]) = ((area.min() * scale).to_array(), (area.size() * scale).to_array());
        let text_box = TextBox { x, y, w, h, text: name_entry.typed.clone(), max_length: NameEntry::MAX_LENGTH };
        // The keys of the game that has just ended must not type.
        (self.active.shown_for >= GRACE).then_some(text_box)
    }

    /// The buttons stay through a pause, so that the game keeps its size.
    fn touch_buttons(&self) -> Vec<OuterButton> {
        let (screen, game) = (&self.active.screen, self.active.game());
        let is_on =
            (screen.is_playing() || screen.is_halted()) && !game.is_over() && !matches!(screen, Screen::Editing(_));
        let is_wanted = is_on && self.ctx.viewport().is_touch && !self.ctx.launch.is_automatic();
        let outer = self.active.touch_buttons().into_iter().filter(|button| is_wanted && button.area.is_none());
        let label = |button: &TouchButton| {
            self.ctx.presenter.translator.text(button.label.as_deref().unwrap_or_default()).to_owned()
        };
        outer
            .map(|button| OuterButton { action: button.action.0, player: button.player, label: label(&button) })
            .collect()
    }

    pub fn follow_settings(&mut self) {
        let (screen, ctx) = (&self.active.screen, &mut *self.ctx);
        let activity = match screen {
            _ if ctx.held_input.is_away() && !ctx.launch.is_automatic() && !self.active.is_online() => Activity::Away,
            _ if screen.is_halted() || screen.has_console() => Activity::Paused,
            _ if screen.is_playing() || screen.is_looping() => Activity::Playing,
            _ => Activity::InMenu,
        };
        ctx.presenter.follow_settings(self.active.game(), &ctx.persistence.profile.settings.data, activity);
    }

    pub fn requests(&self, standing: WindowRequests) -> WindowRequests {
        let (ctx, screen, sim) = (&*self.ctx, &self.active.screen, self.active.game().sim());
        let typing_at = match screen {
            Screen::NameEntry(_) => Some(NameEntry::text_box(ctx.screen())).map(|area| area.min().with_y(area.max().y)),
            Screen::Editing(editor) => editor.typing_at(ctx.screen()),
            _ => screen.has_console().then(|| Console::caret(ctx.screen())),
        };
        WindowRequests {
            title: printable(ctx.presenter.translator.text(ctx.launch.pack.title(&sim.program.title))),
            icon: sim.program.icon_file().cloned().map(Icon),
            may_rewind: ctx.launch.may_rewind(&sim.program),
            offers_recording: !ctx.launch.lacks_tools || self.active.problem().is_some(),
            holds_mouse: self.active.takes_input(&self.ctx.launch)
                && ctx.inspector.is_none()
                && sim.world.paddles().any(|(_, paddle)| paddle.driver == Driver::Player(self.active.own_player))
                && !ctx.held_input.is_away(),
            is_in_play: self.active.takes_input(&self.ctx.launch),
            typing_at: typing_at.map(|at| theme::view(ctx.viewport()).to_window(at)),
            text_box: self.text_box(),
            touch_buttons: self.touch_buttons(),
            is_idle: standing.is_idle
                && !(ctx.launch.is_guest && self.active.is_online())
                && !matches!(screen, Screen::Rewinding(_))
                && (!self.active.is_running(&self.ctx.launch) || screen.is_title()),
            is_done: standing.is_done || self.active.is_at_last_tick(&self.ctx.launch),
            ..standing
        }
    }

    fn own_screen_runner(&mut self) -> OwnScreenRunner<'_> {
        OwnScreenRunner { ctx: self.ctx, active: self.active }
    }

    fn time_travel(&mut self) -> TimeTravel<'_> {
        TimeTravel { ctx: self.ctx, active: self.active }
    }

    fn playback(&mut self) -> Playback<'_> {
        Playback { ctx: self.ctx, active: self.active }
    }
}
