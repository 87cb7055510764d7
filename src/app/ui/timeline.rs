//! Paints the timeline along the bottom of the screen, and the balls' paths.

use super::hints::Hints;
use super::theme;
use super::theme::{ACCENT, BAD, DIM, EDGE, GOOD, PANEL, TEXT};
use crate::play::{BallPath, Mark, Marks};
use crate::render::{Painter, Style, TextStyle, Viewport, faded};
use crate::world::{Rect, Rgba, TICKS_PER_SECOND, Vec2};

const HEIGHT: f64 = 28.0;
const MARGIN: f64 = 10.0;
/// The distance above the track within which a click still grabs it.
const REACH: f64 = theme::TARGET - HEIGHT;
const PATH: Rgba = [120, 230, 255, 255];
const GHOST: Rgba = [255, 255, 255, 120];

pub struct Timeline<'a> {
    /// The first and the last tick on the timeline.
    pub span: (u64, u64),
    pub now: u64,
    pub marks: &'a Marks,
    /// The first tick of the loop, which runs to the end of the timeline.
    pub loop_from: Option<u64>,
}

impl Timeline<'_> {
    /// Whether the pointer is on the timeline. Like `tick_at`, it takes window pixels.
    pub fn is_under(pointer: Vec2, viewport: Viewport) -> bool {
        theme::view(viewport).locate(pointer).y > theme::size(viewport).y - HEIGHT - REACH
    }

    pub fn tick_at((first, last): (u64, u64), pointer: Vec2, viewport: Viewport) -> u64 {
        let share = (theme::view(viewport).locate(pointer).x - MARGIN) / (theme::size(viewport).x - 2.0 * MARGIN);
        first + (share.clamp(0.0, 1.0) * (last - first) as f64).round() as u64
    }

    /// Paints the timeline, with the game's tick and a line of key hints.
    pub fn paint(&self, painter: &mut Painter, tick: u64, hints: &[(&str, &str)]) {
        let (size, (first, last)) = (theme::begin(painter), self.span);
        let share = |tick: u64| {
            if last > first { (tick.saturating_sub(first) as f64 / (last - first) as f64).min(1.0) } else { 1.0 }
        };
        let at = |tick: u64| Vec2::new(MARGIN + share(tick) * (size.x - 2.0 * MARGIN), size.y - HEIGHT);
        painter.rect(theme::area(0.0, size.y - HEIGHT, size.x, HEIGHT), Style::flat(faded(PANEL, 0.88)));
        let start = Vec2::new(MARGIN, size.y - HEIGHT);
        painter.line(start, at(last), 4.0, Style::flat(EDGE));
        if let Some(from) = self.loop_from {
            painter.line(at(from), at(last), 10.0, Style::flat(faded(PATH, 0.45)));
        }
        painter.line(start, at(self.now), 4.0, Style::flat(ACCENT));
        for (tick, mark) in self.marks.range(first..=last) {
            let above = at(*tick) - Vec2::Y * 9.0;
            match mark {
                Mark::LostLife => painter.text(above, "♥", TextStyle::new(theme::SMALL_TEXT, BAD)),
                Mark::Level => painter.rect(Rect::new(above + Vec2::Y * 3.0, Vec2::new(3.0, 16.0)), Style::flat(TEXT)),
                Mark::Save => painter.rect(Rect::around(above, 3.5), Style::flat(GOOD).angle(45.0)),
            }
        }
        painter.circle(at(self.now), 6.0, Style::flat(TEXT));
        let is_touch = painter.viewport.is_touch;
        let clock = if is_touch { clock_of(tick) } else { format!("{}  tick {tick}", clock_of(tick)) };
        let color = if self.loop_from.is_some() { DIM } else { ACCENT };
        let style = TextStyle::new(if is_touch { theme::SMALL_TEXT } else { theme::TOOL_TEXT }, color).left();
        painter.text(Vec2::new(MARGIN, size.y - 12.0), &clock, style);
        let left = if is_touch { 60.0 } else { 140.0 };
        let hints = Hints::for_tools(painter, hints, size.x - left - 4.0).truncated(1);
        hints.paint(painter, Vec2::new((size.x + left) / 2.0, size.y - 12.0 + hints.height() / 2.0));
    }
}

fn dots(painter: &mut Painter, path: &BallPath, color: impl Fn(usize) -> Rgba) {
    let points = path.points.iter().enumerate().step_by(3);
    for (index, at) in points.filter(|(index, at)| *index > 0 && **at != path.points[index - 1]) {
        painter.circle(*at, 1.8, Style::flat(color(index)));
    }
}

/// Paints paths as dots that fade toward their ends. The painter must be in playfield space.
pub fn paint_paths(painter: &mut Painter, paths: &[BallPath]) {
    for path in paths {
        dots(painter, path, |index| faded(PATH, 1.0 - 0.8 * index as f64 / path.points.len().max(360) as f64));
    }
}

/// Paints the paths from before a reload, with a ring where each ball was at `tick`.
pub fn paint_ghosts(painter: &mut Painter, paths: &[BallPath], tick: u64) {
    for path in paths {
        dots(painter, path, |_| GHOST);
        if let Some(at) = tick.checked_sub(path.first_tick).and_then(|index| path.points.get(index as usize)) {
            painter.circle(*at, path.radius, Style::flat(faded(GHOST, 0.5)));
            painter.circle(*at, path.radius + 1.0, Style::flat(TEXT).outline(1.5));
        }
    }
}

/// Formats a number of ticks as minutes and seconds.
pub fn clock_of(ticks: u64) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
