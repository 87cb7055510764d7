//! Scrubs through a game's history while Backspace is held or the timeline is dragged, and shows the loop.

use std::time::Duration;

use crate::app::ui::theme;
use crate::app::ui::timeline::Timeline;
use crate::language::Phrase;
use crate::play::{BallPath, Session};
use crate::problem::Problem;
use crate::render::Painter;
use crate::world::{DT, Rect, TICKS_PER_SECOND, Vec2};

/// The time per frame that scrubbing may spend on simulating ticks.
pub const SCRUB_BUDGET: Duration = Duration::from_millis(10);
const KEYS: &[(&str, &str)] = &[
    ("Backspace", "rewind"),
    ("F6", "loop"),
    (".", "step"),
    ("F4", "console"),
    ("F1", "inspect"),
    ("F2", "edit"),
    ("F5", "restart"),
    ("PgUp PgDn", "level"),
];

fn timeline(session: &Session, loop_from: Option<u64>) -> Timeline<'_> {
    Timeline { span: session.span(), now: session.game.tick_count(), marks: &session.marks, loop_from }
}

pub fn paint_timeline(painter: &mut Painter, session: &Session) {
    let hints = if painter.viewport.is_touch { &[("Drag the bar", "to go back")] } else { KEYS };
    timeline(session, None).paint(painter, session.game.tick_count(), hints);
}

fn paint_badge(painter: &mut Painter, phrase: Phrase) {
    let (rect, theme) =
        (Rect::new(Vec2::new(theme::begin(painter).x / 2.0, 22.0), Vec2::new(200.0, 30.0)), painter.theme);
    theme::themed_panel(painter, rect, theme.accent);
    theme::label(painter, rect.center, phrase, theme.style(15.0, theme.text), 190.0);
}

pub struct Rewind {
    tick: f64,
    held_for: f64,
    /// The direction: -1 goes back, 1 goes forward, and 0 follows the pointer on the timeline.
    direction: f64,
}

impl Rewind {
    pub fn new(tick: u64, direction: f64) -> Self {
        Self { tick: tick as f64, held_for: 0.0, direction }
    }

    /// Returns the key or the button whose release ends the rewind.
    pub fn key(&self) -> &'static str {
        if self.direction == 0.0 { "mouse_left" } else { "backspace" }
    }

    /// Advances the rewind by a frame. It starts slowly, for precision, and speeds up the longer the key is held.
    /// `pointed` is the tick under the pointer.
    pub fn wind(&mut self, session: &mut Session, seconds: f64, pointed: u64) -> Result<(), Problem> {
        self.held_for += seconds;
        let (pace, (first, last)) = (TICKS_PER_SECOND as f64 * (1.0 + self.held_for).min(8.0), session.span());
        self.tick = if self.direction == 0.0 { pointed as f64 } else { self.tick + self.direction * seconds * pace }
            .clamp(first as f64, last as f64);
        session.scrub_to(self.tick as u64, SCRUB_BUDGET)
    }

    pub fn paint(painter: &mut Painter, session: &Session, has_tools: bool) {
        if has_tools {
            paint_timeline(painter, session);
        }
        let seconds = session.span().1.saturating_sub(session.game.tick_count()) as f64 * DT;
        paint_badge(painter, Phrase::from("◀◀  {seconds} s back").with("seconds", format!("{seconds:.1}")));
    }
}

/// A loop, which repeatedly plays from a tick to the end of the redo inputs.
pub struct Loop {
    pub from: u64,
    /// The balls' paths under the current code.
    pub paths: Vec<BallPath>,
    /// The number of ticks that the loop has waited at its end.
    pub ticks_waited: u64,
}

impl Loop {
    pub fn paint(&self, painter: &mut Painter, session: &Session, has_ghost: bool) {
        let save = if has_ghost { ("White", "before the save") } else { ("Save", "to see it change") };
        let keys = [save, ("Any key", "take over"), ("F6", "stop")];
        timeline(session, Some(self.from)).paint(painter, session.game.tick_count(), &keys);
        paint_badge(
            painter,
            Phrase::verbatim(format!("↻  loop of {:.1} s", session.span().1.saturating_sub(self.from) as f64 * DT)),
        );
    }
}
