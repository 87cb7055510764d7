//! The property panel at the editor's right shows and edits the fields of the selected bricks.

use super::board::Board;
use super::piece::{Piece, PieceContext};
use crate::app::input_event::Press;
use crate::app::ui::theme;
use crate::app::ui::theme::{ACCENT, DIM, EDGE, SOLID_PANEL, TEXT, TOOL_TEXT};
use crate::play::Game;
use crate::problem::shortened;
use crate::render::{Painter, Style, TextStyle, faded};
use crate::schema::{Access, Field, Val};
use crate::sim::fields::brick::NEW_BRICK;
use crate::tools::brick_list::literal;
use crate::world::{Rect, Vec2};

pub const PANEL_WIDTH: f64 = 204.0;
const TOP: f64 = 54.0;
const ROW: f64 = 16.0;
const NAME_WIDTH: f64 = 90.0;

#[derive(Default)]
pub struct Panel {
    /// The row that is being edited, and the text typed so far. The first character replaces the row's old value.
    typing: Option<(usize, Option<String>)>,
    /// The first row on show, where the window is too low for all.
    scrolled: usize,
}

fn fields() -> impl Iterator<Item = &'static Field> {
    NEW_BRICK.fields().filter(|field| !["row", "col"].contains(&field.name))
}

/// Returns how many rows fit above `corner`, which is the panel's bottom right.
fn rows_fitting(corner: Vec2) -> usize {
    (((corner.y - TOP) / ROW) as usize).clamp(1, fields().count())
}

/// Returns a field's source text, or else its inherited value, and whether the brick's entry sets the field.
fn shown(piece: &Piece, field: &Field) -> (String, bool) {
    let inherited = || if let Access::Brick(get, _) = field.access { literal(&get(&piece.brick)) } else { None };
    piece.source_of(field.name).map_or_else(|| (inherited().unwrap_or_default(), false), |source| (source.into(), true))
}

impl Panel {
    fn rows_shown(&self, corner: Vec2) -> std::ops::Range<usize> {
        let first = self.scrolled.min(fields().count() - rows_fitting(corner));
        first..first + rows_fitting(corner)
    }

    fn row_area(&self, row: usize, corner: Vec2) -> Rect {
        let top = TOP + ROW * (row as f64 - self.rows_shown(corner).start as f64);
        theme::area(corner.x - PANEL_WIDTH, top, PANEL_WIDTH, ROW)
    }

    pub fn scroll(&mut self, rows: isize, corner: Vec2) {
        self.scrolled = self.rows_shown(corner).start.saturating_add_signed(rows);
    }

    pub fn reveal_typing(&mut self, corner: Vec2) {
        if let Some((row, _)) = self.typing {
            self.scrolled = self.scrolled.clamp((row + 1).saturating_sub(rows_fitting(corner)), row);
        }
    }

    pub fn typing_at(&self, corner: Vec2) -> Option<Vec2> {
        self.typing.as_ref().map(|(row, _)| self.row_area(*row, corner).center + Vec2::Y * ROW)
    }

    pub fn is_typing(&self) -> bool {
        self.typing.is_some()
    }

    /// Starts editing the row that was clicked, and returns whether the click was on the panel.
    pub fn click(&mut self, point: Vec2, corner: Vec2, board: &Board) -> bool {
        let row = self.rows_shown(corner).find(|row| theme::holds(self.row_area(*row, corner), point));
        self.typing = row.filter(|_| board.selected().next().is_some()).map(|row| (row, None));
        // The heading scrolls on, and round, for a pointer without a wheel.
        if point.x >= corner.x - PANEL_WIDTH && point.y < TOP {
            let shown = self.rows_shown(corner);
            self.scrolled = if shown.end < fields().count() { shown.end } else { 0 };
        }
        point.x >= corner.x - PANEL_WIDTH
    }

    /// Handles a key while a row is being edited. An invalid value returns an error, and stays in the row to be fixed.
    pub fn press(&mut self, press: &Press, board: &mut Board, game: &Game, on: PieceContext) -> Result<(), String> {
        let Some((row, typed)) = &mut self.typing else { return Ok(()) };
        let (Some(field), count) = (fields().nth(*row), fields().count()) else { return Ok(()) };
        let present = || board.selected().next().map(|piece| shown(piece, field).0).unwrap_or_default();
        let next = match press.editing_key() {
            "escape" => {
                self.typing = None;
                return Ok(());
            }
            "return" => None,
            "up" => Some((*row + count - 1) % count),
            "down" | "tab" => Some((*row + 1) % count),
            key => {
                match key {
                    "backspace" => _ = typed.get_or_insert_with(present).pop(),
                    "delete" => *typed = Some(String::new()),
                    _ if !press.text.is_empty() => typed.get_or_insert_default().push_str(&press.text),
                    _ => {}
                }
                return Ok(());
            }
        };
        self.commit(board, game, on)?;
        self.typing = next.map(|row| (row, None));
        Ok(())
    }

    /// Gives the selected bricks the value that has been typed, and ends the typing unless that value is wrong.
    pub fn commit(&mut self, board: &mut Board, game: &Game, on: PieceContext) -> Result<(), String> {
        if let Some((row, Some(text))) = &self.typing
            && let Some(field) = fields().nth(*row)
        {
            let (value, source) = Self::read(field, text.trim(), game)?;
            board.change(|piece| piece.write(field.name, value.clone(), source.clone(), on));
        }
        self.typing = None;
        Ok(())
    }

    /// Parses typed text into a value and its source. Empty text removes the field, unless that is `x` or `y`.
    fn read(field: &Field, text: &str, game: &Game) -> Result<(Val, Option<String>), String> {
        if text.is_empty() && !["x", "y"].contains(&field.name) {
            return Ok((Val::Nil, None));
        }
        let value = game.read_literal(field, text)?;
        Ok((value.clone(), Some(literal(&value).unwrap_or(text.into()))))
    }

    pub fn paint(&self, painter: &mut Painter, board: &Board, bottom: f64) {
        let (screen, count) = (theme::begin(painter), board.selected().count());
        painter.rect(theme::area(screen.x - PANEL_WIDTH, 28.0, PANEL_WIDTH, bottom - 28.0), Style::flat(SOLID_PANEL));
        let heading = format!("{count} of {} selected", board.pieces.len());
        painter.text(Vec2::new(screen.x - PANEL_WIDTH + 10.0, 41.0), &heading, TextStyle::new(12.0, ACCENT).left());
        let Some(first) = board.selected().next() else { return };
        let rows = self.rows_shown(screen.with_y(bottom));
        if rows.len() < fields().count() {
            painter.text(Vec2::new(screen.x - 8.0, 41.0), "more ▾", TextStyle::new(TOOL_TEXT, DIM).right());
        }
        for (row, field) in fields().enumerate().filter(|(row, _)| rows.contains(row)) {
            let (area, typing) =
                (self.row_area(row, screen.with_y(bottom)), self.typing.as_ref().filter(|(at, _)| *at == row));
            let (text, is_written) = shown(first, field);
            let is_mixed = board.selected().take(200).any(|piece| shown(piece, field).0 != text);
            let text = match typing {
                Some((_, Some(typed))) => {
                    typed.chars().skip(typed.chars().count().saturating_sub(14)).chain(['_']).collect()
                }
                _ if is_mixed => "(mixed)".into(),
                _ => shortened(&text, 14),
            };
            if typing.is_some() || row % 2 == 0 {
                painter.rect(area, Style::flat(faded(if typing.is_some() { ACCENT } else { EDGE }, 0.25)));
            }
            let left = Vec2::new(area.min().x + 10.0, area.center.y);
            painter.text(left, field.name, TextStyle::new(TOOL_TEXT, DIM).mono());
            let color = if is_written || typing.is_some() { TEXT } else { faded(DIM, 0.7) };
            painter.text(left + Vec2::X * (NAME_WIDTH - 8.0), &text, TextStyle::new(TOOL_TEXT, color).mono());
        }
    }
}
