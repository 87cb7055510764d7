//! The viewer plays a recording, with pause, speed control and seeking.

use std::process::ExitCode;
use std::time::Duration;

use super::designer::SCRUB_BUDGET;
use super::host::{Platform, Scene, WindowRequests};
use super::input_event::InputEvent;
use super::menus::Cards;
use super::presenter::{Activity, Presenter};
use super::stored::Profile;
use super::ui::overlays;
use super::ui::timeline::Timeline;
use crate::language::Phrase;
use crate::pack::Pack;
use crate::play::{Marks, Replay};
use crate::problem::Problem;
use crate::render::{Painter, Viewport};
use crate::terminal;
use crate::world::{TICKS_PER_SECOND, Vec2, WorkTime};

const LOOKAHEAD_BUDGET: Duration = Duration::from_millis(3);

const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

pub struct Viewer {
    replay: Replay,
    presenter: Presenter,
    profile: Profile,
    requests: WindowRequests,
    speed: usize,
    is_paused: bool,
    has_ended: bool,
    failure: Option<Problem>,
    /// The recording's length, in ticks.
    length: u64,
    /// The tick to seek to, until the replay gets there.
    wanted: Option<u64>,
    pointer: Vec2,
    viewport: Viewport,
    is_dragged: bool,
    /// A second replay, which runs ahead for a little of each frame to find the timeline's marks.
    lookahead: Option<Replay>,
    marks: Marks,
}

impl Viewer {
    pub fn new(mut replay: Replay, platform: Platform) -> Self {
        replay.keep_keyframes();
        let (length, lookahead) = (replay.length(), replay.again().ok());
        let presenter = Presenter::new(platform.audio);
        let requests = WindowRequests {
            title: format!("{} (replay)", replay.session.game.program().title),
            has_tools: true,
            may_rewind: true,
            ..WindowRequests::default()
        };
        let profile = Profile::open(&platform.storage, &Pack::default());
        let (is_paused, has_ended, failure, wanted, pointer, is_dragged, marks) = Default::default();
        let (speed, viewport) = (2, Viewport::of(Vec2::ONE));
        Self {
            replay,
            presenter,
            profile,
            requests,
            speed,
            is_paused,
            has_ended,
            failure,
            length,
            wanted,
            pointer,
            viewport,
            is_dragged,
            lookahead,
            marks,
        }
    }

    pub fn ticks_played(&self) -> u64 {
        self.replay.played()
    }

    fn look_ahead(&mut self) {
        let started = WorkTime::now();
        while let Some(lookahead) = self.lookahead.as_mut().filter(|_| started.elapsed() < LOOKAHEAD_BUDGET) {
            let goes_on = lookahead.advance() == Ok(true);
            lookahead.session.game.take_output();
            self.marks.extend(lookahead.mark.map(|mark| (lookahead.played(), mark)));
            self.lookahead.take_if(|_| !goes_on);
        }
    }

    fn seek(&mut self) {
        if self.is_dragged {
            self.wanted = Some(Timeline::tick_at((0, self.length), self.pointer, self.viewport));
        }
        let Some(wanted) = self.wanted.take().filter(|wanted| *wanted != self.replay.played()) else { return };
        let before = self.replay.played();
        self.failure = self.replay.seek(wanted, SCRUB_BUDGET).err();
        self.has_ended = self.failure.is_some();
        self.wanted = Some(wanted).filter(|_| !self.has_ended && ![wanted, before].contains(&self.replay.played()));
        self.presenter.effects.clear();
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
            // A reload, a rewind or a new game may have come after the last tick.
            _ = self.replay.session.game.redraw();
            self.presenter.toasts.say("The recording ends here");
        }
        let difference = self.replay.difference.as_ref().filter(|_| was_alike);
        difference.into_iter().chain(&self.failure).for_each(|problem| terminal::print_error(problem.in_full()));
        if let Some(remark) = self.replay.remark.take() {
            self.presenter.toasts.say(remark);
        }
        self.presenter.effects.follow(&self.replay.session.game.sim());
        let game = &self.replay.session.game;
        self.presenter.collect(&game.take_output(), game.program().sources(), false);
    }
}

impl Scene for Viewer {
    fn input_event(&mut self, input_event: InputEvent) {
        let press = match input_event {
            InputEvent::Down(press) => press,
            InputEvent::Display { density, .. } => return self.viewport.density = density,
            InputEvent::Pointer(at) => return self.pointer = at,
            InputEvent::Up("mouse_left") | InputEvent::Focus(false) => return self.is_dragged = false,
            _ => return,
        };
        match press.logical_key(&[("+", "="), ("=", "="), ("-", "-"), (".", ".")]) {
            "." if self.is_paused => self.step(),
            "," if self.is_paused => self.wanted = Some(self.replay.played().saturating_sub(1)),
            "backspace" => {
                self.wanted = Some(self.wanted.unwrap_or(self.replay.played()).saturating_sub(TICKS_PER_SECOND))
            }
            _ if press.is_repeat => {}
            "mouse_left" if Timeline::is_under(self.pointer, self.viewport) => {
                self.is_dragged = true;
                self.seek();
            }
            "space" | "p" | "pad_a" => self.is_paused = !self.is_paused,
            "right" | "up" | "=" | "pad_right" => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            "left" | "down" | "-" | "pad_left" => self.speed = self.speed.saturating_sub(1),
            "escape" | "q" => self.requests.is_done = true,
            "f11" => self.requests.is_fullscreen = !self.requests.is_fullscreen,
            "f12" => self.requests.screenshot = true,
            _ => {}
        }
    }

    fn update(&mut self, seconds: f64, window: Vec2) -> WindowRequests {
        self.viewport.size = window;
        self.seek();
        let is_seeking = self.is_dragged || self.wanted.is_some();
        if !is_seeking {
            self.look_ahead();
        }
        let is_running = !self.is_paused && !self.has_ended && !is_seeking;
        self.presenter.toasts.advance(seconds);
        let speed = SPEEDS[self.speed] * self.replay.session.game.sim().speed;
        self.presenter.begin_frame(is_running.then_some(seconds * speed));
        while is_running && self.presenter.is_tick_due() {
            self.step();
        }
        self.requests.is_idle = self.is_paused || self.has_ended || is_seeking;
        let (game, settings) = (&self.replay.session.game, &self.profile.settings.data);
        let activity = if self.requests.is_idle { Activity::Paused } else { Activity::Playing };
        self.presenter.follow_settings(game, settings, activity);
        self.presenter.follow_language(game.program().sources(), settings.language.as_deref().unwrap_or("en"));
        WindowRequests { screenshot: std::mem::take(&mut self.requests.screenshot), ..self.requests.clone() }
    }

    fn paint(&mut self, painter: &mut Painter) {
        painter.viewport.density = self.viewport.density;
        self.presenter.paint(painter, &self.replay.session.game, &[], false);
        let sim = self.replay.session.game.sim();
        if let Some(choice) = sim.choice() {
            Cards::paint(painter, choice, sim.program.sources(), None, 1.0);
        }
        let timeline =
            Timeline { span: (0, self.length), now: self.ticks_played(), marks: &self.marks, loop_from: None };
        let state = format!("speed ×{}", SPEEDS[self.speed]);
        let hints = [
            ("Space", if self.is_paused { "play" } else { "pause" }),
            (", .", "step"),
            ("Backspace", "go back"),
            ("← →", &state),
            ("Esc", "close"),
        ];
        timeline.paint(painter, self.replay.session.game.tick_count(), &hints);
        if let Some(problem) = self.failure.as_ref().or(self.replay.difference.as_ref()) {
            overlays::problem(painter, 44.0, problem, "");
        }
        self.presenter.toasts.paint(painter, None);
    }

    fn tell(&mut self, text: Phrase) {
        self.presenter.toasts.say(self.presenter.translator.words(&text));
    }

    fn finish(&mut self) -> Result<ExitCode, Problem> {
        Ok(if self.failure.is_some() || self.replay.difference.is_some() {
            ExitCode::FAILURE
        } else {
            ExitCode::SUCCESS
        })
    }
}
