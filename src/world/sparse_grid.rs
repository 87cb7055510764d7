//! The sparse grid is an unbounded spatial hash for the boxes that lie outside a `Grid`. Only occupied cells take
//! memory.

use glam::IVec2;
use rustc_hash::FxHashMap;

use super::arena::Id;
use super::geometry::Rect;
use super::grid::{CELL, GridEntry};

const SIDE: f64 = 2.0 * CELL;
const MOST_CELLS: f64 = 256.0;

#[derive(Clone, Debug, Default)]
pub struct SparseGrid(FxHashMap<IVec2, Vec<GridEntry>>);

/// Returns the first and the last cell that a box meets.
fn span(rect: &Rect) -> [IVec2; 2] {
    [rect.min(), rect.max()].map(|corner| (corner / SIDE).floor().as_ivec2())
}

fn cell_count([first, last]: [IVec2; 2]) -> f64 {
    (last.as_dvec2() - first.as_dvec2() + 1.0).element_product()
}

fn cells([first, last]: [IVec2; 2]) -> impl Iterator<Item = IVec2> {
    (first.y..=last.y).flat_map(move |row| (first.x..=last.x).map(move |column| IVec2::new(column, row)))
}

impl SparseGrid {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn can_hold(rect: &Rect) -> bool {
        cell_count(span(rect)) <= MOST_CELLS
    }

    pub fn insert(&mut self, entry: GridEntry) {
        cells(span(&entry.rect)).for_each(|cell| self.0.entry(cell).or_default().push(entry));
    }

    /// Removes a box, and returns whether it was in the grid.
    pub fn remove(&mut self, id: Id, rect: &Rect) -> bool {
        cells(span(rect)).all(|cell| {
            let Some(entries) = self.0.get_mut(&cell) else { return false };
            let Some(index) = entries.iter().position(|entry| entry.id == id) else { return false };
            entries.swap_remove(index);
            if entries.is_empty() {
                self.0.remove(&cell);
            }
            true
        })
    }

    /// Moves a box that stays in the same cells. Returns false if its cells would change or it is not in the grid.
    pub fn nudge(&mut self, id: Id, from: &Rect, to: Rect) -> bool {
        span(from) == span(&to)
            && cells(span(from)).all(|cell| {
                let found = self.0.get_mut(&cell).and_then(|entries| entries.iter_mut().find(|it| it.id == id));
                found.map(|entry| entry.rect = to).is_some()
            })
    }

    /// Returns whether any box that touches the area passes a test. Cells are read row by row, so the order is the same
    /// on every system.
    pub fn any(&self, area: Rect, test: &mut dyn FnMut(&GridEntry) -> bool) -> bool {
        let [first, last] = span(&area);
        let mut in_cell = |cell| self.0.get(&cell).into_iter().flatten().any(|it| it.rect.meets(&area) && test(it));
        if cell_count([first, last]) <= self.0.len() as f64 + 16.0 {
            return cells([first, last]).any(in_cell);
        }
        let mut used: Vec<IVec2> = self.0.keys().copied().filter(|cell| cell.clamp(first, last) == *cell).collect();
        used.sort_unstable_by_key(|cell| (cell.y, cell.x));
        used.into_iter().any(&mut in_cell)
    }

    pub fn bytes(&self) -> usize {
        self.0.len() * size_of::<(IVec2, Vec<GridEntry>, [GridEntry; 4])>()
    }
}
