//! Calls a pack's `on_screen` for the current screen, and carries out what it asks for.

use super::active_game::ActiveGame;
use super::context::Context;
use super::menu_actions::MenuActions;
use super::own_screen::Presence;
use super::playback::Playback;
use super::screen::{PlayState, Screen};
use crate::app::launch::Edition;
use crate::app::menus::MenuAction;
use crate::input::InputKind;
use crate::problem::Problem;
use crate::script::screen::{Gesture, ScoreRow, ScreenFrame, ScreenInput, ScreenRequest, ScreenSettings};

/// Screens that open each other without end still let a frame finish.
const MOST_RUNS: usize = 4;

pub struct OwnScreenRunner<'a> {
    pub ctx: &'a mut Context,
    pub active: &'a mut ActiveGame,
}

impl OwnScreenRunner<'_> {
    /// Draws the screen for a frame. One that has drawn nothing is asked again only if no tick runs behind it.
    pub fn draw(&mut self) {
        match self.active.own.presence {
            Presence::Failed(_) => {}
            Presence::Absent if self.active.screen.is_title() || self.active.screen.is_playing() => {}
            _ => self.run(None, 1),
        }
    }

    /// Finds out whether the pack draws the screen, if that is not known yet.
    pub fn settle(&mut self) {
        if matches!(self.active.own.presence, Presence::Unknown) {
            self.run(None, 1);
        }
    }

    /// Runs the screen with what a player has done to the control that has the focus.
    pub fn run(&mut self, mut gesture: Option<Gesture>, player: u8) {
        for _ in 0..MOST_RUNS {
            let Some(name) = self.active.own_screen_name().map(String::from) else {
                return self.active.own.presence = Presence::Absent;
            };
            let request = self.call(&name, gesture.take()).unwrap_or_else(|problem| {
                self.ctx.report(&problem, self.active);
                self.active.own.presence = Presence::Failed(problem);
                None
            });
            if matches!(self.active.screen, Screen::Title(_)) {
                self.active.has_own_title = self.active.own.is_shown();
            }
            request.into_iter().for_each(|request| self.carry_out(request, player));
            if !matches!(self.active.own.presence, Presence::Unknown) {
                return;
            }
        }
    }

    fn input(&self, gesture: Option<Gesture>) -> ScreenInput {
        let (menus, program) = (self.ctx.menu_context(self.active), self.active.game().program());
        let (stored, continued) = (&menus.profile.settings.data, menus.continued_level());
        let settings = ScreenSettings {
            volume: f64::from(stored.volume.min(10)) / 10.0,
            music: f64::from(stored.music.min(10)) / 10.0,
            fullscreen: stored.fullscreen,
            reduced_motion: stored.reduced_motion,
            patterns: stored.patterns,
            language: menus.language.into(),
            difficulty: menus.difficulty,
            options: self.ctx.chosen_options(),
        };
        let scores = menus.scores().iter().map(|it| ScoreRow {
            name: it.name.clone(),
            score: it.score,
            level: it.level.clone(),
        });
        let levels = program.levels.iter().enumerate();
        let reached =
            levels.map(|(index, level)| continued == Some(index) || menus.profile.has_reached(&level.def.name));
        let (focus, can_continue, is_in_page) =
            (self.active.own.focus, continued.is_some(), menus.launch.edition == Edition::Page);
        ScreenInput {
            focus,
            gesture,
            settings,
            can_continue,
            is_in_page,
            scores: scores.collect(),
            reached: reached.collect(),
        }
    }

    fn frame(&mut self, name: &str, seconds: f64, gesture: Option<Gesture>) -> Result<ScreenFrame, Problem> {
        let (input, is_off_game) = (self.input(gesture), self.active.is_off_game());
        let (before, persistence) = (input.settings.clone(), &mut self.ctx.persistence);
        let stored = |session: &mut _| is_off_game.then(|| persistence.saved_for_screens(session)).flatten();
        let frame = self.active.session.screen((name, seconds), input, stored);
        self.ctx.persistence.store_screen_changes(&mut self.active.session);
        let (output, program) = (self.active.game().take_output(), self.active.game().program());
        self.ctx.console.print(&output.printed);
        self.ctx.presenter.collect(&output, program.sources(), false);
        frame.inspect(|frame| self.store_settings(&before, frame.input.settings.clone()))
    }

    fn call(&mut self, name: &str, gesture: Option<Gesture>) -> Result<Option<ScreenRequest>, Problem> {
        // What the game behind the title has played is not heard.
        Playback { ctx: self.ctx, active: self.active }.collect();
        let mut frame = self.frame(name, self.active.shown_for, gesture)?;
        // A title that draws at its start stays the pack's own, even while it blinks.
        let is_own_title = name == "title"
            && (self.active.own.is_shown() || frame.is_blank() && !self.frame(name, 0.0, None)?.is_blank());
        let is_shown = !frame.is_blank() || is_own_title || self.active.screen.is_own_page();
        let last = frame.enabled().next_back().map(|(index, _)| index);
        let (own, request) = (&mut self.active.own, frame.request.take());
        own.focus = frame.focus().or(last).unwrap_or(own.focus);
        own.presence = if is_shown { Presence::Shown(frame.into()) } else { Presence::Absent };
        Ok(request)
    }

    fn store_settings(&mut self, before: &ScreenSettings, after: ScreenSettings) {
        if after.language != before.language {
            self.ctx.set_language(after.language.clone(), self.active);
        }
        let (launch, profile) = (&mut self.ctx.launch, &mut self.ctx.persistence.profile);
        for (name, value) in after.options.iter().filter(|(name, value)| before.options.get(*name) != Some(value)) {
            launch.setup.options.remove(name);
            profile.set_option(name.clone(), value.clone());
        }
        if let Some(difficulty) = Some(after.difficulty).filter(|it| *it != before.difficulty) {
            launch.difficulty = None;
            profile.settings.change(move |it| it.difficulty = difficulty);
        }
        let [known, wanted] = [before, &after].map(|it| {
            (
                [it.volume, it.music].map(|share| (share * 10.0).round() as u8),
                it.fullscreen,
                it.reduced_motion,
                it.patterns,
            )
        });
        if known != wanted {
            profile
                .settings
                .change(move |it| ([it.volume, it.music], it.fullscreen, it.reduced_motion, it.patterns) = wanted);
        }
    }

    fn carry_out(&mut self, request: ScreenRequest, player: u8) {
        let (is_off_game, is_page) = (self.active.is_off_game(), self.ctx.launch.edition == Edition::Page);
        let mut actions = MenuActions { ctx: self.ctx, active: self.active };
        let action = match request {
            ScreenRequest::Play(new_game) => return actions.new_game(new_game),
            ScreenRequest::Open(name) => return actions.open(&name),
            ScreenRequest::Pick(option) => return self.pick(option, player),
            ScreenRequest::Continue => MenuAction::Continue,
            ScreenRequest::Resume if is_off_game || actions.active.screen.is_playing() => return,
            ScreenRequest::Resume => MenuAction::Resume,
            ScreenRequest::Restart if is_off_game => MenuAction::Play,
            ScreenRequest::Restart => MenuAction::Restart,
            ScreenRequest::Quit if is_page => return actions.open("title"),
            ScreenRequest::Quit => MenuAction::Quit,
            ScreenRequest::Back => MenuAction::Back,
        };
        actions.perform(action, 0);
    }

    fn pick(&mut self, option: u8, player: u8) {
        if self.active.is_off_game() || self.ctx.launch.is_automatic() {
            return;
        } else if !self.active.screen.is_playing() {
            Playback { ctx: self.ctx, active: self.active }.resume();
        }
        if let Screen::Game { play_state: PlayState::Choosing(cards), .. } = &mut self.active.screen
            && !std::mem::replace(&mut cards.is_picked, true)
        {
            self.active.inputs.push(InputKind::Choose(option).by(player));
        }
    }
}
