//! Paints lines of hints, each of which is a key or a gesture followed by what it does.

use super::theme;
use super::theme::{MARGIN, SMALL_TEXT, TOOL_TEXT};
use crate::language::Phrase;
use crate::render::{Painter, TextStyle, Theme};
use crate::world::Vec2;

const GAP: f64 = 14.0;

/// Hints that have been broken into lines for one width.
pub struct Hints {
    /// Each hint has its key, its meaning, and the widths that the two take.
    lines: Vec<Vec<(String, String, [f64; 2])>>,
    styles: [TextStyle; 2],
}

impl Hints {
    fn new(painter: &mut Painter, hints: Vec<(String, String)>, theme: Theme, size: f64, width: f64) -> Self {
        let width_of = |(key, meaning): &(String, String)| {
            painter.width_of(&format!("{key}  {meaning}"), theme.style(size, theme.text))
        };
        let size = size * (width / hints.iter().map(width_of).fold(1.0, f64::max)).clamp(0.5, 1.0);
        let styles = [theme.text, theme.dim].map(|color| theme.style(size, color).left());
        let (mut lines, mut used) = (Vec::<Vec<_>>::new(), f64::INFINITY);
        for (key, meaning) in hints {
            let widths = [painter.width_of(&key, styles[0]) + 5.0, painter.width_of(&meaning, styles[1]) + GAP];
            if used + widths[0] + widths[1] > width + GAP {
                lines.push(Vec::new());
                used = 0.0;
            }
            used += widths[0] + widths[1];
            let last = lines.len() - 1;
            lines[last].push((key, meaning, widths));
        }
        Self { lines, styles }
    }

    /// Lays out hints for players, across the screen.
    pub fn for_players(painter: &mut Painter, hints: &[(Phrase, Phrase)]) -> Self {
        let words = hints.iter().map(|(key, meaning)| (painter.words(key), painter.words(meaning))).collect();
        let width = theme::begin(painter).x - 2.0 * MARGIN;
        Self::new(painter, words, painter.theme, SMALL_TEXT, width)
    }

    pub fn for_tools(painter: &mut Painter, hints: &[(&str, &str)], width: f64) -> Self {
        let words = hints.iter().map(|&(key, meaning)| (key.into(), meaning.into())).collect();
        Self::new(painter, words, Theme::DEFAULT, if painter.viewport.is_touch { SMALL_TEXT } else { TOOL_TEXT }, width)
    }

    /// Drops the hints that do not fit on the first lines.
    pub fn truncated(mut self, lines: usize) -> Self {
        self.lines.truncate(lines);
        self
    }

    fn line_height(&self) -> f64 {
        self.styles[0].size + 5.0
    }

    pub fn height(&self) -> f64 {
        self.lines.len() as f64 * self.line_height()
    }

    /// Paints the lines, centred above a point.
    pub fn paint(&self, painter: &mut Painter, bottom: Vec2) {
        for (above, line) in self.lines.iter().rev().enumerate() {
            let width = line.iter().map(|(.., [key, meaning])| key + meaning).sum::<f64>() - GAP;
            let mut at = bottom - Vec2::new(width / 2.0, (above as f64 + 0.5) * self.line_height());
            for (key, meaning, widths) in line {
                painter.text(at, key, self.styles[0]);
                painter.text(at + Vec2::X * widths[0], meaning, self.styles[1]);
                at.x += widths[0] + widths[1];
            }
        }
    }
}

/// Paints one set of hints along the bottom of the screen: `touches` for a finger, and `keys` otherwise.
pub fn paint_hints(painter: &mut Painter, keys: &[(&str, &str)], touches: &[(&str, &str)]) {
    let chosen = if painter.viewport.is_touch { touches } else { keys };
    let hints: Vec<_> = chosen.iter().map(|&(key, meaning)| (key.into(), meaning.into())).collect();
    paint_phrases(painter, &hints);
}

pub fn paint_phrases(painter: &mut Painter, hints: &[(Phrase, Phrase)]) {
    let screen = theme::begin(painter);
    let lines = if theme::is_low(screen) { 1 } else { 2 };
    Hints::for_players(painter, hints).truncated(lines).paint(painter, Vec2::new(screen.x / 2.0, screen.y - 4.0));
}
