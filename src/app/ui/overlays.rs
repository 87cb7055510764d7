//! Paints toasts and error panels over the game.

use super::theme;
use super::theme::{ACCENT, BAD, DIM, GOOD, SMALL_TEXT, TEXT};
use crate::language::Phrase;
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
            let (alpha, theme, translator) = (left * 4.0, painter.theme, painter.translator.clone());
            let style = theme.style(SMALL_TEXT, faded(theme.text, alpha)).left();
            let color = if *color == ACCENT { theme.accent } else { *color };
            let text = painter.wrap(translator.text(text), style, (size.x - 62.0).min(520.0)).join("\n");
            let (width, height) = (painter.width_of(&text, style) + 38.0, text.lines().count() as f64 * 18.2 + 12.0);
            let rect = theme::area(size.x - 12.0 - width, bottom - height, width, height);
            painter.rect(rect, Style::flat(faded(theme.panel, alpha)).radius(theme.radius));
            painter.rect(rect, Style::flat(faded(theme.edge(), alpha)).radius(theme.radius).outline(1.0));
            painter.circle(Vec2::new(rect.min().x + 14.0, rect.center.y), 4.0, Style::flat(faded(color, alpha)));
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

/// Tells a player that the game has failed, with some lines of advice.
pub fn apology(painter: &mut Painter, advice: &[Phrase]) {
    let (size, theme) = (theme::begin(painter), painter.theme);
    let (width, sorry) = ((size.x - 16.0).min(720.0), Phrase::from("Sorry, the game has run into a problem."));
    let parts = [(&sorry, theme.style(17.0, theme.text))].into_iter();
    let parts = parts.chain(advice.iter().map(|phrase| (phrase, theme.style(SMALL_TEXT, theme.dim))));
    let wrapped = parts.map(|(phrase, style)| (painter.wrap(&painter.words(phrase), style, width - 24.0), style));
    let lines: Vec<_> = wrapped.flat_map(|(lines, style)| lines.into_iter().map(move |line| (line, style))).collect();
    theme::themed_panel(
        painter,
        theme::area((size.x - width) / 2.0, 6.0, width, lines.len() as f64 * 20.0 + 16.0),
        theme.accent,
    );
    for (index, (line, style)) in lines.iter().enumerate() {
        painter.text(Vec2::new(size.x / 2.0, 24.0 + 20.0 * index as f64), line, *style);
    }
}
