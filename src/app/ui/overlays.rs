//! Paints toasts and error panels over the game.

use super::theme;
use super::theme::{ACCENT, BAD, DIM, EDGE, GOOD, PANEL, SMALL_TEXT, TEXT};
use crate::problem::{Problem, shortened};
use crate::render::{Painter, Style, TextStyle, faded};
use crate::world::{Rgba, Vec2};

const MOST_TOASTS: usize = 3;

#[derive(Default)]
pub struct Toasts(Vec<(String, Rgba, f64)>);

impl Toasts {
    fn add(&mut self, text: String, color: Rgba) {
        self.0.retain(|(other, ..)| *other != text);
        self.0.drain(..self.0.len().saturating_sub(MOST_TOASTS - 1));
        let seconds = (1.5 + text.len() as f64 * 0.045).min(10.0);
        self.0.push((shortened(&text, 400), color, seconds));
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.add(text.into(), GOOD);
    }

    pub fn warn(&mut self, text: impl ToString) {
        self.add(text.to_string(), ACCENT);
    }

    #[cfg(test)]
    pub fn text(&self) -> String {
        self.0.iter().map(|(text, ..)| text.as_str()).collect()
    }

    pub fn advance(&mut self, seconds: f64) {
        self.0.retain_mut(|(.., left)| {
            *left -= seconds;
            *left > 0.0
        });
    }

    /// The toasts stay above `floor`, if there is one.
    pub fn paint(&self, painter: &mut Painter, floor: Option<f64>) {
        let size = theme::begin(painter);
        let mut bottom = floor.unwrap_or(size.y - if theme::is_low(size) { 42.0 } else { 94.0 }) - 6.0;
        for (text, color, left) in self.0.iter().rev() {
            let (alpha, style) = (left * 4.0, TextStyle::new(SMALL_TEXT, faded(TEXT, left * 4.0)).left());
            let text = painter.wrap(text, style, (size.x - 62.0).min(520.0)).join("\n");
            let (width, height) = (painter.width_of(&text, style) + 38.0, text.lines().count() as f64 * 18.2 + 12.0);
            let rect = theme::area(size.x - 12.0 - width, bottom - height, width, height);
            painter.rect(rect, Style::flat(faded(PANEL, alpha)).radius(8.0));
            painter.rect(rect, Style::flat(faded(EDGE, alpha)).radius(8.0).outline(1.0));
            painter.circle(Vec2::new(rect.min().x + 14.0, rect.center.y), 4.0, Style::flat(faded(*color, alpha)));
            painter.text(Vec2::new(rect.min().x + 26.0, rect.center.y), &text, style);
            bottom -= height + 6.0;
        }
    }
}

/// Paints an error with its source line and its stack, from `top` down. Returns the y of the panel's bottom edge.
pub fn problem(painter: &mut Painter, top: f64, problem: &Problem, advice: &str) -> f64 {
    let size = theme::begin(painter);
    let width = (size.x - 16.0).min(860.0);
    let (plain, code) = (TextStyle::new(14.0, TEXT).left(), TextStyle::new(13.0, ACCENT).mono());
    let source = problem
        .source
        .iter()
        .map(|source| format!("{} │ {}", problem.line.unwrap_or(1), shortened(source.trim(), 160)));
    let stack = problem.stack.iter().filter(|_| problem.stack.len() > 1).take(6).map(|frame| format!("at {frame}"));
    let parts = [(shortened(&problem.to_string(), 700), plain)].into_iter().chain(source.map(|source| (source, code)));
    let locals = problem.locals.iter().map(|local| shortened(local, 60)).collect::<Vec<_>>();
    let parts = parts.chain([
        (locals.join(",  "), TextStyle::new(13.0, TEXT).mono()),
        (stack.collect::<Vec<_>>().join("\n"), TextStyle::new(12.0, DIM).mono()),
        (advice.to_owned(), TextStyle::new(SMALL_TEXT, DIM).left()),
    ]);
    let blocks: Vec<_> = parts
        .map(|(text, style)| (painter.wrap(&text, style, width - 36.0), style))
        .filter(|(lines, _)| !lines.is_empty())
        .collect();
    let height = blocks.iter().map(|(lines, _)| lines.len().min(8) as f64 * 19.0 + 8.0).sum::<f64>() + 16.0;
    let rect = theme::area((size.x - width) / 2.0, top, width, height);
    theme::panel(painter, rect, BAD);
    let mut y = top + 21.0;
    for (lines, style) in blocks {
        for line in lines.iter().take(8) {
            painter.text(Vec2::new(rect.min().x + 18.0, y), line, style);
            y += 19.0;
        }
        y += 8.0;
    }
    rect.max().y
}
