//! The console evaluates one line of Lua at a time in the live game, with history and completion.

use std::collections::VecDeque;

use crate::app::input_event::Press;
use crate::app::ui::theme;
use crate::app::ui::theme::{ACCENT, BAD, DIM, EDGE, SOLID_PANEL, TEXT};
use crate::play::Game;
use crate::problem::shortened;
use crate::render::{Painter, Style, TextStyle};
use crate::world::{Rgba, Vec2};

const MOST_LINES: usize = 500;
const ROWS: usize = 14;
const HELP: &str = "Lua in the live game. `level` and `rules` hold their state, and a file's locals go by their names. `why game.score` and `when game.lives < 3` search the past. Tab completes, ↑ recalls, Esc closes.";

/// Returns how many rows of output fit. On a phone the line must stay above the keyboard.
fn row_count(screen: Vec2) -> usize {
    ((screen.y * 0.4 / 17.0) as usize).min(ROWS)
}

pub enum ConsoleRequest {
    Evaluate(String),
    Close,
}

/// The console's input line, history and output, which all persist while it is closed.
#[derive(Default)]
pub struct Console {
    /// The text before the cursor in the input line. `after` holds the rest.
    before: String,
    after: String,
    history: Vec<String>,
    /// How many entries back in the history the input line was recalled from, or 0 for a new line.
    recalled: usize,
    lines: VecDeque<(String, Rgba)>,
    scrolled: usize,
}

impl Console {
    fn write(&mut self, text: &str, color: Rgba) {
        let last: Vec<&str> = text.lines().rev().take(MOST_LINES).collect();
        self.lines.extend(last.into_iter().rev().map(|line| (shortened(line, 1000), color)));
        self.lines.drain(..self.lines.len().saturating_sub(MOST_LINES));
    }

    pub fn print(&mut self, printed: &[u8]) {
        self.write(&String::from_utf8_lossy(printed), TEXT);
    }

    pub fn answer(&mut self, answer: Result<String, String>) {
        match answer {
            Ok(values) => self.write(&values, ACCENT),
            Err(message) => self.write(&message, BAD),
        }
    }

    #[cfg(test)]
    pub fn text(&self) -> Vec<&str> {
        self.lines.iter().map(|(line, _)| line.as_str()).collect()
    }

    pub fn scroll(&mut self, lines: isize) {
        self.scrolled = self.scrolled.saturating_add_signed(lines).min(self.lines.len().saturating_sub(1));
    }

    pub fn press(&mut self, press: &Press, game: &Game) -> Option<ConsoleRequest> {
        // On many layouts the key below Escape types a quote, a digit or an operator. It then closes the console only
        // on an empty line, and only if its character cannot begin an expression.
        let is_of_use =
            !self.before.is_empty() || press.text.starts_with(|c: char| c.is_ascii_digit() || "\"'".contains(c));
        let closes = press.key == "`" && (press.text == "`" || !is_of_use);
        match press.editing_key() {
            _ if press.key == "`" && press.is_repeat && self.before.is_empty() => {}
            key if closes || key == "escape" || key == "f4" => {
                return (!press.is_repeat).then_some(ConsoleRequest::Close);
            }
            "return" => return self.enter().map(ConsoleRequest::Evaluate),
            "backspace" => _ = self.before.pop(),
            "delete" => self.after = self.after.chars().skip(1).collect(),
            "left" => self.after.insert_str(0, &self.before.pop().map(String::from).unwrap_or_default()),
            "right" if !self.after.is_empty() => self.before.push(self.after.remove(0)),
            "home" => self.after.insert_str(0, &std::mem::take(&mut self.before)),
            "end" => self.before += &std::mem::take(&mut self.after),
            "u" if press.ctrl => self.before.clear(),
            "up" => self.recall(self.recalled + 1),
            "down" => self.recall(self.recalled.saturating_sub(1)),
            "pageup" => self.scroll(10),
            "pagedown" => self.scroll(-10),
            "tab" => self.complete(game),
            _ => self.before += &press.text,
        }
        None
    }

    fn enter(&mut self) -> Option<String> {
        let line = Some(std::mem::take(&mut self.before) + &std::mem::take(&mut self.after))
            .filter(|line| !line.trim().is_empty())?;
        self.echo(&line);
        self.history.retain(|earlier| *earlier != line);
        self.history.push(line.clone());
        Some(line)
    }

    pub fn echo(&mut self, line: &str) {
        self.write(&format!("> {line}"), DIM);
        (self.recalled, self.scrolled) = (0, 0);
    }

    fn recall(&mut self, back: usize) {
        self.recalled = back.min(self.history.len());
        self.before = self.history.get(self.history.len() - self.recalled).cloned().unwrap_or_default();
        self.after.clear();
    }

    fn complete(&mut self, game: &Game) {
        let words = game.completions(&self.before);
        let Some(first) = words.first() else { return };
        let is_shared =
            |(at, c): &(usize, char)| words.iter().all(|word| word.get(*at..).is_some_and(|rest| rest.starts_with(*c)));
        let shared: String = first.char_indices().take_while(is_shared).map(|(_, c)| c).collect();
        self.before
            .truncate(self.before.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || "_.:".contains(c)).len());
        self.before += &shared;
        if words.len() > 1 {
            self.write(&words.join("  "), DIM);
        }
    }

    /// Returns the bottom left of the console, where an input method shows its candidates.
    pub fn caret(screen: Vec2) -> Vec2 {
        Vec2::new(28.0, row_count(screen) as f64 * 17.0 + 40.0)
    }

    pub fn paint(&self, painter: &mut Painter, composing: &str) {
        let (screen, style) = (theme::begin(painter), TextStyle::new(13.0, TEXT).mono());
        let bottom = Self::caret(screen).y - 28.0;
        painter.rect(theme::area(0.0, 0.0, screen.x, bottom + 28.0), Style::flat(SOLID_PANEL));
        painter.rect(theme::area(0.0, bottom, screen.x, 28.0), Style::flat(EDGE).outline(1.0));
        let help = (HELP.to_owned(), DIM);
        let mut rows = Vec::new();
        for (line, color) in self.lines.iter().rev().skip(self.scrolled).chain([&help]).take(ROWS) {
            rows.extend(painter.wrap(line, style, screen.x - 24.0).into_iter().rev().map(|row| (row, *color)));
        }
        for (place, (row, color)) in rows.iter().take(row_count(screen)).enumerate() {
            painter.text(
                Vec2::new(12.0, bottom - 14.0 - 17.0 * place as f64),
                row,
                TextStyle { color: *color, ..style },
            );
        }
        let typed = painter.width_of(&format!("> {}", self.before), style);
        let cursor = typed + painter.width_of(composing, style);
        let at = Vec2::new(12.0 - (cursor - screen.x + 40.0).max(0.0), bottom + 14.0);
        painter.text(at, &format!("> {}{composing}{}", self.before, self.after), style);
        painter.rect(theme::area(at.x + typed, at.y + 8.0, cursor - typed, 1.0), Style::flat(ACCENT));
        painter.rect(theme::area(at.x + cursor, at.y - 8.0, 1.5, 16.0), Style::flat(ACCENT));
    }
}
