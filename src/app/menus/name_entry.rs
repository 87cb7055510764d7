//! Asks for the name of a high score. It is typed, or spelt with a gamepad on a grid of letters.

use unicode_segmentation::UnicodeSegmentation;

use super::game_over::{paint_result, result_height};
use crate::app::input_event::Press;
use crate::app::stored::{Profile, Score};
use crate::app::ui::hints::paint_hints;
use crate::app::ui::theme::{MARGIN, TARGET};
use crate::app::ui::{Nav, theme};
use crate::input::Key;
use crate::language::Phrase;
use crate::play::Session;
use crate::render::Painter;
use crate::world::{Rect, Vec2};

/// The grid's cells. The last three are space, delete and done.
const CELLS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-␣⌫✓";
const COLUMNS: usize = 10;
const DONE: usize = 39;
const PROMPT_HEIGHT: f64 = 36.0;
const DONE_WIDTH: f64 = 96.0;

pub struct NameEntry {
    /// The score is in the table already, under the last name that was entered.
    score: Score,
    pub typed: String,
    /// The text that an input method is still composing. It counts as part of the name.
    pub composing: String,
    /// The chosen cell, while the grid is on show.
    cell: Option<usize>,
}

#[derive(PartialEq)]
pub enum NameOutcome {
    Editing,
    Done,
    /// The player has left with Escape, and wants no table of scores.
    Skipped,
}

/// Returns the top of the result, if there is room for it, and that of the prompt. On a phone the prompt lies near
/// the top, where the device's keyboard does not cover it.
fn layout(screen: Vec2) -> (Option<f64>, f64) {
    if theme::is_low(screen) {
        return (None, 2.0);
    }
    let top = if screen.x < 600.0 { 0.0 } else { theme::centered_top(screen, 480.0) };
    (Some(top), top + result_height(screen))
}

fn cell_area(index: usize, screen: Vec2) -> Rect {
    let (top, width) = (NameEntry::text_box(screen).max().y + 8.0, ((screen.x - 8.0) / COLUMNS as f64).min(TARGET));
    let height = ((screen.y - top - 28.0) / 4.0).min(TARGET);
    let left = screen.x / 2.0 + width * ((index % COLUMNS) as f64 - COLUMNS as f64 / 2.0);
    theme::area(left, top + height * (index / COLUMNS) as f64, width, height)
}

impl NameEntry {
    pub const MAX_LENGTH: usize = 14;

    pub fn new(score: Score, has_gamepad: bool) -> Self {
        Self { score, typed: String::new(), composing: String::new(), cell: has_gamepad.then_some(DONE) }
    }

    pub fn text_box(screen: Vec2) -> Rect {
        let width = (screen.x - 2.0 * MARGIN).min(440.0);
        theme::area((screen.x - width) / 2.0, layout(screen).1 + PROMPT_HEIGHT, width - DONE_WIDTH - 6.0, 48.0)
    }

    pub fn done_button(screen: Vec2) -> Rect {
        let text_box = Self::text_box(screen);
        theme::area(text_box.max().x + 6.0, text_box.min().y, DONE_WIDTH, 48.0)
    }

    pub fn set_text(&mut self, text: &str) {
        self.typed = text.replace(char::is_control, "").trim_start().graphemes(true).take(Self::MAX_LENGTH).collect();
        // One letter can have any number of combining marks.
        self.typed.truncate(self.typed.floor_char_boundary(200));
    }

    fn delete(&mut self) {
        self.typed.truncate(self.typed.grapheme_indices(true).next_back().map_or(0, |(start, _)| start));
    }

    fn use_cell(&mut self, index: usize) -> NameOutcome {
        match CELLS.chars().nth(index).unwrap_or('✓') {
            '✓' => return NameOutcome::Done,
            '⌫' => self.delete(),
            letter => self.set_text(&format!("{}{}", self.typed, if letter == '␣' { ' ' } else { letter })),
        }
        NameOutcome::Editing
    }

    /// Takes a key, a gamepad's button or a click. `pointer` is in UI units.
    pub fn press(&mut self, press: &Press, pointer: Vec2, screen: Vec2) -> NameOutcome {
        if Key(press.key).is_on_pad() || press.key.starts_with("stick_") {
            let cell = *self.cell.get_or_insert(DONE);
            let (row, column) = (cell - cell % COLUMNS, cell % COLUMNS);
            self.cell = Some(match Nav::of(press.key, None) {
                Some(Nav::Choose) => return self.use_cell(cell),
                Some(Nav::Back) => return self.use_cell(DONE - 1),
                Some(Nav::Left) => row + (column + COLUMNS - 1) % COLUMNS,
                Some(Nav::Right) => row + (column + 1) % COLUMNS,
                Some(Nav::Up) => (cell + DONE + 1 - COLUMNS) % (DONE + 1),
                Some(Nav::Down) => (cell + COLUMNS) % (DONE + 1),
                None => cell,
            });
            return NameOutcome::Editing;
        }
        match press.editing_key() {
            "return" if !press.is_repeat => return NameOutcome::Done,
            "escape" if !press.is_repeat => return NameOutcome::Skipped,
            "mouse_left" if theme::holds(Self::done_button(screen), pointer) => return NameOutcome::Done,
            "mouse_left" => {
                let hit = (0..=DONE).find(|&index| theme::holds(cell_area(index, screen), pointer));
                return self.cell.and(hit).map_or(NameOutcome::Editing, |index| self.use_cell(index));
            }
            "backspace" => self.delete(),
            // Fire may still be held from the game.
            _ if press.is_repeat && self.typed.is_empty() => {}
            _ => self.set_text(&format!("{}{}", self.typed, press.text)),
        }
        NameOutcome::Editing
    }

    /// Gives the score the name that has been entered so far, and returns it.
    pub fn keep(&mut self, profile: &mut Profile) -> Score {
        let composing = std::mem::take(&mut self.composing);
        self.set_text(&format!("{}{composing}", self.typed));
        if !self.typed.is_empty() {
            profile.rename_score(&mut self.score, self.typed.trim_end());
        }
        self.score.clone()
    }

    pub fn paint(&self, painter: &mut Painter, session: &Session, alpha: f64) {
        theme::dim(painter, (alpha.min(1.0) * 225.0) as u8);
        let (screen, theme) = (theme::begin(painter), painter.theme);
        let (result_top, prompt_top) = layout(screen);
        let mut prompt = Phrase::from("A high score of {score}! Your name:").with("score", self.score.score);
        if let Some(top) = result_top {
            paint_result(painter, session, top, alpha);
            prompt = "A high score! Your name:".into();
        }
        theme::line(painter, prompt_top + PROMPT_HEIGHT / 2.0, prompt, theme.style(18.0, theme.accent));
        let (text_box, typed) = (Self::text_box(screen), format!("{}{}", self.typed, self.composing));
        theme::themed_panel(painter, text_box, theme.accent);
        let (name, color) =
            if typed.is_empty() { (self.score.name.clone(), theme.dim) } else { (typed + "_", theme.text) };
        theme::label(
            painter,
            text_box.center,
            Phrase::verbatim(name),
            theme.style(22.0, color),
            text_box.size().x - 12.0,
        );
        theme::button(painter, Self::done_button(screen), "Done", self.cell.is_none());
        let Some(chosen) = self.cell else {
            return paint_hints(painter, &[("Type", "your name"), ("Enter", "done")], &[("Tap the box", "to type")]);
        };
        for (index, cell) in CELLS.chars().enumerate() {
            theme::button(painter, cell_area(index, screen), Phrase::verbatim(cell), index == chosen);
        }
        let hints = [("A", "pick"), ("B", "delete"), ("✓", "done")];
        paint_hints(painter, &hints, &hints);
    }
}
