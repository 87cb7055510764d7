//! Plays a part of a recording frame by frame, at a fixed rate and without the viewer's controls, for a video.

use std::ops::Range;
use std::time::Duration;

use super::menus::Cards;
use super::presenter::{Activity, Presenter};
use super::stored::Preferences;
use crate::play::{Draft, Recording, Replay};
use crate::problem::Problem;
use crate::render::Painter;
use crate::render::audio::Audio;
use crate::world::{TICKS_PER_SECOND, Vec2};

const CLIP_TICKS: u64 = 10 * TICKS_PER_SECOND;
/// A silent film begins this long before its first frame, so that particles and trails are already under way.
const LEAD_IN: u64 = 3 * TICKS_PER_SECOND;

/// A game in play, in a form from which another thread can film its last seconds.
pub struct LastSeconds {
    pub recording: Draft,
    pub preferences: Preferences,
    pub language: String,
}

pub struct Film {
    replay: Replay,
    /// The part to film, in ticks from the recording's start.
    pub ticks: Range<u64>,
    presenter: Presenter,
    preferences: Preferences,
    language: String,
    has_ended: bool,
    failure: Option<Problem>,
}

impl LastSeconds {
    pub fn film(self) -> Result<Film, Problem> {
        let bytes = self.recording.encode([]).map_err(|error| error.to_string());
        let recording = bytes.and_then(|bytes| Recording::parse(&bytes));
        let replay = Replay::start_with(recording.map_err(|reason| Problem::new("clip", None, reason))?.into(), None)?;
        let ticks = replay.length().saturating_sub(CLIP_TICKS)..replay.length();
        Ok(Film { preferences: self.preferences, ..Film::new(replay, ticks, self.language) })
    }
}

impl Film {
    pub fn new(replay: Replay, ticks: Range<u64>, language: String) -> Self {
        let mut presenter = Presenter::default();
        presenter.is_offline = true;
        Self {
            replay,
            ticks,
            presenter,
            preferences: Preferences::default(),
            language,
            has_ended: false,
            failure: None,
        }
    }

    pub fn set_audio(&mut self, audio: Audio) {
        self.presenter.audio = audio;
    }

    /// Skips to shortly before the first frame. A film with sound cannot, since its music must go on from the start.
    pub fn skip_to_lead_in(&mut self) -> Result<(), Problem> {
        self.replay.seek(self.ticks.start.saturating_sub(LEAD_IN), Duration::MAX)
    }

    pub fn played(&self) -> u64 {
        self.replay.played()
    }

    /// Returns the size of the part of the field that is shown.
    pub fn view(&self) -> Vec2 {
        self.replay.session.game.sim().camera.view
    }

    fn tick(&mut self) {
        let advanced = self.replay.advance();
        self.has_ended = advanced != Ok(true) || self.played() >= self.ticks.end;
        self.failure = advanced.err();
        let game = &self.replay.session.game;
        let mut output = game.take_output();
        (output.printed, output.warnings) = Default::default();
        self.presenter.effects.follow(&game.sim());
        self.presenter.collect(&output, game.program().sources(), false);
    }

    /// Plays one frame of this many seconds. Returns false if the film was over before it.
    pub fn advance(&mut self, seconds: f64) -> bool {
        if self.has_ended {
            return false;
        }
        let speed = self.replay.session.game.sim().speed;
        self.presenter.begin_frame(Some(seconds * speed));
        while !self.has_ended && self.presenter.is_tick_due() {
            self.tick();
        }
        let game = &self.replay.session.game;
        self.presenter.follow_settings(game, &self.preferences, Activity::Playing);
        self.presenter.follow_language(game.program().sources(), &self.language);
        true
    }

    pub fn paint(&self, painter: &mut Painter) {
        self.presenter.paint(painter, &self.replay.session.game, &[], false);
        let sim = self.replay.session.game.sim();
        if let Some(choice) = sim.choice() {
            Cards::paint(painter, choice, sim.program.sources(), None, 1.0);
        }
    }

    /// Returns the error that has ended the film early, or the place where it differs from the recorded game.
    pub fn problem(self) -> Option<Problem> {
        self.failure.or(self.replay.difference)
    }
}
