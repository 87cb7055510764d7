//! Turns a game's ticks into graphics and sound, whether the game is played or replayed.

use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::stored::Preferences;
use super::ui::overlays::Toasts;
use crate::language::Translator;
use crate::output::{Cue, Drawing, Figure, Output};
use crate::pack::{File, Sources};
use crate::play::Game;
use crate::problem::Problem;
use crate::render::audio::Audio;
use crate::render::scene::Scene;
use crate::render::{Effects, Looks, Offscreen, Painter, Theme};
use crate::sim::Sim;
use crate::terminal;
use crate::world::{Color, DT};

/// Ticks may take this long in one frame. Beyond it the game slows down, and the window stays responsive.
const TICK_BUDGET: Duration = Duration::from_millis(40);

/// What a game is doing, which decides what is heard of it.
#[derive(Clone, Copy, PartialEq)]
pub enum Activity {
    Playing,
    /// A menu is open, and the music plays on.
    InMenu,
    Paused,
    /// The window is in the background.
    Away,
}

#[derive(Default)]
pub struct Presenter {
    pub translator: Rc<Translator>,
    /// The language and the catalogues that the translator was made for.
    translated: (String, Vec<Arc<File>>),
    /// Whether warnings about the pack are kept off the screen.
    pub hides_warnings: bool,
    /// Whether a frame plays all its ticks however long they take, as it must in a video.
    pub is_offline: bool,
    pub effects: Effects,
    pub audio: Audio,
    pub toasts: Toasts,
    has_patterns: bool,
    /// The elapsed time that no tick has simulated yet, in seconds.
    accumulator: f64,
    is_running: bool,
    frame_began: Option<Instant>,
}

/// Lays the game's `theme` over the engine's own.
fn theme_of(painter: &mut Painter, sim: &Sim) -> Theme {
    let (own, usual) = (&sim.program.theme, Theme::DEFAULT);
    let color = |own: &Option<Color>, usual| own.as_ref().map_or(usual, Color::rgba);
    let font = own.font.as_ref().or(sim.level().settings.font.as_ref());
    Theme {
        background: color(&own.background, usual.background),
        panel: color(&own.panel, usual.panel),
        text: color(&own.text, usual.text),
        dim: color(&own.dim, usual.dim),
        accent: color(&own.accent, usual.accent),
        radius: own.radius.unwrap_or(usual.radius),
        font: font.and_then(|key| painter.pack_font(sim.program.sources(), key)).unwrap_or(usual.font),
    }
}

impl Presenter {
    pub fn new(audio: Audio) -> Self {
        Self { audio, ..Self::default() }
    }

    /// Shows a warning as a toast, and prints it to the terminal.
    pub fn warn(&mut self, warning: &Problem) {
        terminal::warn(warning);
        self.toasts.warn(warning);
    }

    /// Adds a frame's time to the tick accumulator, and advances the effects. `seconds` is `None` in a pause.
    pub fn begin_frame(&mut self, seconds: Option<f64>) {
        (self.is_running, self.frame_began) = (seconds.is_some(), None);
        // A pause shows the last tick without interpolation, so the next frame continues from that tick.
        self.accumulator = seconds.map_or(DT * 0.999, |seconds| self.accumulator + seconds);
        match seconds {
            Some(seconds) => self.effects.advance(seconds),
            None => self.effects.settle(),
        }
    }

    /// Follows another clock than the accumulator, which has counted this share of the next tick.
    pub fn set_tick_fraction(&mut self, fraction: f64) {
        self.accumulator = fraction * DT;
    }

    pub fn is_tick_due(&mut self) -> bool {
        if self.accumulator >= DT
            && !self.is_offline
            && self.frame_began.get_or_insert_with(Instant::now).elapsed() > TICK_BUDGET
        {
            self.accumulator %= DT;
        }
        let is_due = self.accumulator >= DT;
        self.accumulator -= if is_due { DT } else { 0.0 };
        is_due
    }

    /// Passes on the scripts' effects, prints and sounds. A game that is only a backdrop prints nothing and is silent.
    pub fn collect(&mut self, output: &Output, sources: &Sources, is_backdrop: bool) {
        let shown = output.cues.iter().filter(|cue| !is_backdrop || !matches!(cue, Cue::Text { .. }));
        shown.for_each(|cue| self.effects.take(cue));
        if !is_backdrop {
            terminal::print_output(output);
            output.warnings.iter().filter(|_| !self.hides_warnings).for_each(|warning| self.toasts.warn(warning));
            self.audio.play(&output.cues, sources);
        }
    }

    pub fn follow_language(&mut self, sources: &Sources, wanted: &str) {
        let (catalogues, (language, known)) = (|| sources.catalogues().map(|(_, file)| file), &self.translated);
        if language != wanted || !catalogues().map(Arc::as_ptr).eq(known.iter().map(Arc::as_ptr)) {
            self.translator = Translator::new(sources, wanted).into();
            self.translated = (wanted.into(), catalogues().cloned().collect());
        }
    }

    pub fn follow_settings(&mut self, game: &Game, settings: &Preferences, activity: Activity) {
        let (sim, is_paused) = (game.sim(), matches!(activity, Activity::Paused | Activity::Away));
        (self.effects.reduces_motion, self.has_patterns) = (settings.reduced_motion, settings.patterns);
        let gain = |steps: u8| (f32::from(steps.min(10)) / 10.0).powf(1.5);
        let music = if is_paused { 0.0 } else { gain(settings.volume) * gain(settings.music) };
        self.audio.follow(&sim.music, sim.program.sources(), gain(settings.volume), music);
        let loops = if activity == Activity::Away { &[] } else { &sim.loops[..] };
        self.audio.follow_loops(loops, sim.program.sources(), activity == Activity::Playing && sim.choice().is_none());
        self.effects.follow_filter(&sim);
    }

    /// Paints a game, and over it `cover`, the pack's own screen. A backdrop is painted without its text.
    pub fn paint(&self, painter: &mut Painter, game: &Game, cover: &[Drawing], is_backdrop: bool) {
        let (sim, program, drawings) = (game.sim(), game.program(), game.drawings());
        let looks = Looks { sources: program.sources(), seconds: sim.seconds(), has_patterns: self.has_patterns };
        let lag = if self.is_running && !game.is_over() && !sim.is_held() {
            (1.0 - self.accumulator / DT).clamp(0.0, 1.0)
        } else {
            0.0
        };
        (painter.theme, painter.translator) = (theme_of(painter, &sim), self.translator.clone());
        let field = Scene { sim: &sim, looks, lag };
        let is_shown = |drawing: &&Drawing| !is_backdrop || !matches!(drawing.figure, Figure::Text { .. });
        let filter = self.effects.filter(&sim);
        // A screen blurs the game to stand out from it.
        let (filtered, sharp) = if filter.blur > 0.0 { (&[][..], cover) } else { (cover, &[][..]) };
        painter.paint_into(Offscreen::of(&sim, filter, painter.window()), |painter| {
            field.paint(painter, drawings.iter().filter(is_shown), &self.effects);
            field.cover(painter, filtered);
        });
        field.cover(painter, sharp);
        field.mask(painter);
    }
}
