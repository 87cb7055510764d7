//! Shows a recording.

use std::process::ExitCode;

use super::audio::Audio;
use super::gfx::Painter;
use super::host::{Show, Wishes};
use super::overlays;
use super::profile::{self, Profile};
use super::signal::Signal;
use super::theater::Theater;
use crate::pack::Pack;
use crate::play::Replay;
use crate::problem::Problem;
use crate::terminal;
use crate::world::Vec2;

const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

pub struct Viewer {
    replay: Replay,
    theater: Theater,
    profile: Profile,
    wishes: Wishes,
    speed: usize,
    is_paused: bool,
    has_ended: bool,
    failure: Option<Problem>,
}

impl Viewer {
    pub fn new(replay: Replay, audio: Audio) -> Self {
        let mut theater = Theater::default();
        theater.audio = audio;
        let wishes =
            Wishes { title: format!("{} (replay)", replay.session.game.vm.program().title), ..Wishes::default() };
        let profile = Profile::open(profile::data_folder().as_deref(), &Pack::default());
        Self { replay, theater, profile, wishes, speed: 2, is_paused: false, has_ended: false, failure: None }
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
            self.theater.toasts.say("The recording ends here");
        }
        let difference = self.replay.difference.as_ref().filter(|_| was_alike);
        difference.into_iter().chain(&self.failure).for_each(|problem| terminal::complain(problem.in_full()));
        self.replay.remark.take().into_iter().for_each(|remark| self.theater.toasts.say(remark));
        self.theater.effects.follow(&self.replay.session.game.vm.sim());
        self.theater.collect(&self.replay.session.game, false);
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
        self.theater.toasts.advance(seconds);
        self.theater.begin_frame((!self.is_paused && !self.has_ended).then_some(seconds * SPEEDS[self.speed]));
        while !self.is_paused && self.theater.is_tick_due() {
            self.step();
        }
        self.wishes.is_idle = self.is_paused || self.has_ended;
        self.theater.follow_settings(&self.replay.session.game, &self.profile.settings.data, self.wishes.is_idle);
        Wishes { screenshot: std::mem::take(&mut self.wishes.screenshot), ..self.wishes.clone() }
    }

    fn paint(&mut self, painter: &mut Painter) {
        self.theater.paint(painter, &self.replay.session.game, &[], false);
        let (played, all) = self.replay.progress;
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
        self.theater.toasts.paint(painter);
    }

    fn tell(&mut self, text: String) {
        self.theater.toasts.say(text);
    }

    fn finish(&mut self) -> Result<ExitCode, Problem> {
        Ok(if self.failure.is_some() || self.replay.difference.is_some() {
            ExitCode::FAILURE
        } else {
            ExitCode::SUCCESS
        })
    }
}
