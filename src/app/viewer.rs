//! Shows a recording.

use std::process::ExitCode;

use super::host::{Show, Supplies, Wishes};
use super::menus::Cards;
use super::presenter::Presenter;
use super::signal::Signal;
use super::stored::Profile;
use super::ui::overlays;
use crate::pack::Pack;
use crate::play::Replay;
use crate::problem::Problem;
use crate::render::Painter;
use crate::terminal;
use crate::world::Vec2;

const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

pub struct Viewer {
    replay: Replay,
    presenter: Presenter,
    profile: Profile,
    wishes: Wishes,
    speed: usize,
    is_paused: bool,
    has_ended: bool,
    failure: Option<Problem>,
}

impl Viewer {
    pub fn new(replay: Replay, supplies: Supplies) -> Self {
        let presenter = Presenter::new(supplies.audio);
        let wishes = Wishes { title: format!("{} (replay)", replay.session.game.program().title), ..Wishes::default() };
        let profile = Profile::open(&supplies.storage, &Pack::default());
        Self { replay, presenter, profile, wishes, speed: 2, is_paused: false, has_ended: false, failure: None }
    }

    pub fn ticks_played(&self) -> u64 {
        self.replay.progress.0
    }

    fn step(&mut self) {
        if self.has_ended {
            return;
        }
        let was_alike = self.replay.difference.is_none();
        let advanced = self.replay.advance();
        self.has_ended = advanced != Ok(true);
        self.failure = advanced.err();
        if self.has_ended {
            // A save, a rewind or a new game may have come after the last tick.
            _ = self.replay.session.game.redraw();
            self.presenter.toasts.say("The recording ends here");
        }
        let difference = self.replay.difference.as_ref().filter(|_| was_alike);
        difference.into_iter().chain(&self.failure).for_each(|problem| terminal::complain(problem.in_full()));
        self.replay.remark.take().into_iter().for_each(|remark| self.presenter.toasts.say(remark));
        self.presenter.effects.follow(&self.replay.session.game.sim());
        let game = &self.replay.session.game;
        self.presenter.collect(&game.take_output(), game.program().sources(), false);
    }
}

impl Show for Viewer {
    fn signal(&mut self, signal: Signal) {
        let Signal::Down(press) = signal else { return };
        match press.meant(&[("+", "="), ("=", "="), ("-", "-"), (".", ".")]) {
            "." if self.is_paused => self.step(),
            _ if press.is_repeat => {}
            "space" | "p" | "pad_a" => self.is_paused = !self.is_paused,
            "right" | "up" | "=" | "pad_right" => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            "left" | "down" | "-" | "pad_left" => self.speed = self.speed.saturating_sub(1),
            "escape" | "q" => self.wishes.is_done = true,
            "f11" => self.wishes.is_fullscreen = !self.wishes.is_fullscreen,
            "f12" => self.wishes.screenshot = true,
            _ => {}
        }
    }

    fn update(&mut self, seconds: f64, _: Vec2) -> Wishes {
        self.presenter.toasts.advance(seconds);
        let speed = SPEEDS[self.speed] * self.replay.session.game.sim().speed;
        self.presenter.begin_frame((!self.is_paused && !self.has_ended).then_some(seconds * speed));
        while !self.is_paused && self.presenter.is_tick_due() {
            self.step();
        }
        self.wishes.is_idle = self.is_paused || self.has_ended;
        self.presenter.follow_settings(&self.replay.session.game, &self.profile.settings.data, self.wishes.is_idle);
        Wishes { screenshot: std::mem::take(&mut self.wishes.screenshot), ..self.wishes.clone() }
    }

    fn paint(&mut self, painter: &mut Painter) {
        self.presenter.paint(painter, &self.replay.session.game, &[], false);
        let sim = self.replay.session.game.sim();
        sim.choice().into_iter().for_each(|choice| Cards::paint(painter, choice, sim.program.sources(), None, 1.0));
        let (played, all) = (self.ticks_played(), self.replay.progress.1);
        let state = format!("speed ×{}", SPEEDS[self.speed]);
        let hints = [
            ("Space", if self.is_paused { "play" } else { "pause" }),
            (".", "step"),
            ("← →", &state),
            ("Esc", "close"),
        ];
        overlays::timeline(painter, (0, all), played, self.replay.session.game.tick_count(), &hints);
        if let Some(problem) = self.failure.as_ref().or(self.replay.difference.as_ref()) {
            overlays::problem(painter, 44.0, problem, "");
        }
        self.presenter.toasts.paint(painter);
    }

    fn tell(&mut self, text: String) {
        self.presenter.toasts.say(text);
    }

    fn finish(&mut self) -> Result<ExitCode, Problem> {
        Ok(if self.failure.is_some() || self.replay.difference.is_some() {
            ExitCode::FAILURE
        } else {
            ExitCode::SUCCESS
        })
    }
}
