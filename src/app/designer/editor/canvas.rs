//! Holds the map that is being painted, with its undo history.

use std::rc::Rc;

use super::undo::Undo;
use crate::sim::map::{Map, MapCell, Place};

type Rows = Vec<Vec<MapCell>>;

pub struct Canvas {
    /// The map's rows, which all have the same length.
    rows: Rows,
    /// The number of rows that the file had. Trailing empty rows are kept up to this number.
    rows_at_start: usize,
    history: Undo<Rows>,
    /// Whether each cell is also painted on the other side of the middle.
    pub mirrors: bool,
}

fn padded(map: &Map) -> Rows {
    let columns = if map.rows.is_empty() { 12 } else { map.columns() };
    let pad = |row: &Vec<MapCell>| row.iter().cloned().chain(std::iter::repeat(None)).take(columns).collect();
    if map.rows.is_empty() { vec![vec![None; columns]] } else { map.rows.iter().map(pad).collect() }
}

impl Canvas {
    pub fn new(map: &Map) -> Self {
        let rows = padded(map);
        Self { rows_at_start: rows.len(), rows, history: Undo::new(), mirrors: false }
    }

    pub fn map(&self) -> Map {
        let filled = self.rows.iter().rposition(|row| row.iter().any(Option::is_some)).map_or(0, |last| last + 1);
        Map { rows: self.rows[..filled.max(self.rows_at_start)].to_vec(), skipped: 0 }
    }

    pub fn shows(&self, map: &Map) -> bool {
        self.map().rows == padded(map)
    }

    pub fn columns(&self) -> usize {
        self.rows[0].len()
    }

    pub fn get(&self, (row, col): Place) -> Option<&Rc<str>> {
        self.rows.get(row)?.get(col)?.as_ref()
    }

    /// Begins an undo step. The changes that follow are undone together.
    pub fn begin_change(&mut self) {
        self.history.begin(&self.rows);
    }

    fn set(&mut self, (row, col): Place, cell: &MapCell) {
        let columns = self.columns();
        let twin = columns.checked_sub(col + 1).map(|twin| [col, if self.mirrors { twin } else { col }]);
        for col in twin.into_iter().flatten() {
            if self.get((row, col)) != cell.as_ref() {
                self.history.note_change();
                self.rows.resize(self.rows.len().max(row + 1), vec![None; columns]);
                self.rows[row][col].clone_from(cell);
            }
        }
    }

    /// Paints every cell on the line between two cells, since a fast mouse skips some.
    pub fn draw_line(&mut self, from: Place, to: Place, cell: &MapCell) {
        let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)).max(1);
        let between = |a: usize, b: usize, step: usize| (a * (steps - step) + b * step + steps / 2) / steps;
        (0..=steps).for_each(|step| self.set((between(from.0, to.0, step), between(from.1, to.1, step)), cell));
    }

    /// Flood-fills the equal cells that are connected to `start`. The fill stops at the map's last row, or at the row
    /// of `start` if that is lower.
    pub fn fill(&mut self, start: Place, cell: &MapCell) {
        let (like, rows) = (self.get(start).cloned(), self.map().rows.len().max(start.0 + 1));
        let (mut region, mut waiting) = (std::collections::BTreeSet::new(), vec![start]);
        while let Some((row, col)) = waiting.pop() {
            if row < rows && col < self.columns() && self.get((row, col)) == like.as_ref() && region.insert((row, col))
            {
                waiting.extend([
                    (row + 1, col),
                    (row.wrapping_sub(1), col),
                    (row, col + 1),
                    (row, col.wrapping_sub(1)),
                ]);
            }
        }
        self.begin_change();
        region.into_iter().for_each(|place| self.set(place, cell));
    }

    /// Adds or drops columns at the right.
    pub fn resize(&mut self, by: isize) {
        let columns = self.columns().saturating_add_signed(by).max(1);
        self.begin_change();
        self.history.note_change();
        self.rows.iter_mut().for_each(|row| row.resize(columns, None));
    }

    pub fn undo(&mut self) {
        self.history.undo(&mut self.rows);
    }

    pub fn redo(&mut self) {
        self.history.redo(&mut self.rows);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_shows(canvas: &Canvas, rows: &str) {
        assert_eq!(canvas.map().rows, Map::parse(&rows.replace(' ', "\n")).unwrap().rows);
    }

    #[test]
    fn strokes_fills_and_mirrors_undo_one_by_one() {
        let mut canvas = Canvas::new(&Map::parse("r..r.\nr..r").unwrap());
        canvas.fill((0, 1), &Some("g".into()));
        assert_shows(&canvas, "rggr. rggr.");
        canvas.mirrors = true;
        canvas.begin_change();
        canvas.draw_line((1, 0), (3, 0), &Some("b".into()));
        assert_shows(&canvas, "rggr. bggrb b...b b...b");
        canvas.begin_change();
        canvas.draw_line((2, 2), (2, 2), &None);
        canvas.undo();
        assert_shows(&canvas, "rggr. rggr.");
        canvas.undo();
        canvas.undo();
        assert_shows(&canvas, "r..r. r..r.");
        canvas.redo();
        canvas.resize(-1);
        canvas.redo();
        assert_shows(&canvas, "rggr rggr");
    }
}
