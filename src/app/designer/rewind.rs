//! Winding the game back while Backspace is held, and the timeline that shows how far.

use crate::app::ui::theme::{ACCENT, TEXT};
use crate::app::ui::{overlays, theme};
use crate::play::Session;
use crate::problem::Problem;
use crate::render::{Lettering, Painter};
use crate::world::{DT, Rect, TICKS_PER_SECOND, Vec2};

const KEYS: &[(&str, &str)] = &[
    ("Backspace", "rewind"),
    (".", "step"),
    ("F4", "console"),
    ("F1", "inspect"),
    ("F2", "edit"),
    ("F5", "restart"),
    ("PgUp PgDn", "level"),
];

pub fn paint_timeline(painter: &mut Painter, session: &Session, has_tools: bool) {
    let tick = session.game.tick_count();
    overlays::timeline(painter, session.span(), tick, tick, if has_tools { KEYS } else { &KEYS[..1] });
}

pub struct Rewind {
    tick: f64,
    held_for: f64,
}

impl Rewind {
    pub fn from(tick: u64) -> Self {
        Self { tick: tick as f64, held_for: 0.0 }
    }

    /// Slow at first, to find a moment, and faster the longer it is held.
    pub fn wind(&mut self, session: &mut Session, seconds: f64) -> Result<(), Problem> {
        self.held_for += seconds;
        let pace = TICKS_PER_SECOND as f64 * (1.0 + self.held_for).min(8.0);
        self.tick = (self.tick - seconds * pace).max(session.span().0 as f64);
        if self.tick as u64 == session.game.tick_count() { Ok(()) } else { session.rewind_to(self.tick as u64) }
    }

    pub fn paint(painter: &mut Painter, session: &Session, has_tools: bool) {
        paint_timeline(painter, session, has_tools);
        let back = session.span().1.saturating_sub(session.game.tick_count()) as f64 * DT;
        let rect = Rect::new(Vec2::new(theme::begin(painter).x / 2.0, 22.0), Vec2::new(200.0, 30.0));
        theme::panel(painter, rect, ACCENT);
        painter.text(rect.center, &format!("◀◀  {back:.1} s back"), Lettering::new(15.0, TEXT));
    }
}
