//! The broad phase is a uniform grid of bounding boxes. A box outside the field is stored in the nearest edge cells, or
//! in a `SparseGrid` once those are crowded.

use glam::UVec2;

use super::arena::Id;
use super::geometry::{Rect, Vec2};
use super::processor::truncated;
use super::sparse_grid::SparseGrid;

/// A box that covers more cells than this is kept in one list that every query reads.
const MOST_CELLS: usize = 256;
pub const CELL: f64 = 32.0;
/// Large boxes go into coarse cells once the cells hold `MOST_ENTRIES` entries, or the list of large boxes holds
/// `MOST_LISTED`. They do not go there sooner, because the order in which boxes are visited breaks ties.
const MOST_ENTRIES: usize = 1_000_000;
const MOST_LISTED: usize = 1_000;
/// The side of a coarse cell, in fine cells.
const COARSENESS: usize = 16;
/// A box that covers up to this many cells is small, and never goes into coarse cells.
const FEW_CELLS: usize = 9;
/// An edge cell accepts boxes from outside the field until it holds this many entries. The order of visits breaks ties,
/// so a game with few such boxes must not be affected.
const MOST_AT_EDGE: usize = 16;
const BATCH: usize = 8;

#[derive(Clone, Copy, Debug)]
pub struct GridEntry {
    pub rect: Rect,
    pub id: Id,
}

/// The cells hold this in place of a sliding box. It meets any area, and any line.
const STAND_IN: Rect = Rect { center: Vec2::ZERO, half: Vec2::splat(1e300) };

/// A small box that keeps moving. While it stays in its cells, a move changes only this and need not search them.
#[derive(Clone, Copy, Debug)]
struct Sliding {
    entry: GridEntry,
    /// Where the cells begin that hold the box's left, top, right and bottom edge. They are NaN once it is not sliding.
    cell_edges: [f32; 4],
}

impl Sliding {
    #[inline(always)]
    fn stays(&self, to: &Rect) -> bool {
        let edges = [to.min().x, to.min().y, to.max().x, to.max().y];
        let is_within = |side: usize| {
            let start = f64::from(self.cell_edges[side]);
            (edges[side] >= start) & (edges[side] < start + CELL)
        };
        is_within(0) & is_within(1) & is_within(2) & is_within(3)
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Span {
    left: usize,
    right: usize,
    top: usize,
    bottom: usize,
}

impl Span {
    fn cells(self) -> usize {
        (self.right - self.left + 1) * (self.bottom - self.top + 1)
    }

    /// Returns the indices of the coarse cells that the span touches, in a grid with `columns` fine columns.
    fn coarse_cells(self, columns: usize) -> impl Iterator<Item = usize> {
        let [left, right, top, bottom] = [self.left, self.right, self.top, self.bottom].map(|at| at / COARSENESS);
        (top..=bottom)
            .flat_map(move |row| (left..=right).map(move |column| row * columns.div_ceil(COARSENESS) + column))
    }
}

#[derive(Clone, Debug)]
pub struct Grid {
    columns: usize,
    rows: usize,
    /// The cells, row by row, followed by the list of large boxes. The vector is empty until the first insertion.
    cells: Vec<Vec<GridEntry>>,
    /// The coarse cells, which are allocated on first use.
    coarse: Vec<Vec<GridEntry>>,
    entries: usize,
    outside: SparseGrid,
    /// The sliding boxes, by slot.
    sliding: Vec<Sliding>,
}

impl Grid {
    pub fn new(field: Vec2) -> Self {
        let count = |side: f64| ((side / CELL).ceil() as usize).max(1);
        let (cells, coarse, entries, outside, sliding) = Default::default();
        Self { columns: count(field.x), rows: count(field.y), cells, coarse, entries, outside, sliding }
    }

    fn bounds(&self) -> Rect {
        let size = self.size().as_dvec2() * CELL;
        Rect::new(size / 2.0, size)
    }

    /// Returns whether a box qualifies for storage in `outside`.
    fn is_outside(&self, rect: &Rect) -> bool {
        !rect.meets(&self.bounds()) && SparseGrid::can_hold(rect)
    }

    #[inline(always)]
    fn span(&self, rect: &Rect) -> Span {
        let (min, max) = (rect.min() / CELL, rect.max() / CELL);
        let index = |at: f64, count: usize| truncated(at, count as i32 - 1);
        Span {
            left: index(min.x, self.columns),
            right: index(max.x, self.columns),
            top: index(min.y, self.rows),
            bottom: index(max.y, self.rows),
        }
    }

    fn is_better_coarse(&self, span: Span) -> bool {
        match span.cells() {
            ..=FEW_CELLS => false,
            count if count <= MOST_CELLS => self.entries > MOST_ENTRIES,
            _ => {
                self.cells[self.columns * self.rows].len() > MOST_LISTED
                    && span.coarse_cells(self.columns).count() <= FEW_CELLS
            }
        }
    }

    fn is_coarse(&self, id: Id, span: Span) -> bool {
        let first = || self.coarse.get(span.coarse_cells(self.columns).next()?);
        !self.coarse.is_empty() && first().is_some_and(|cell| cell.iter().any(|entry| entry.id == id))
    }

    fn edit_cells(&mut self, span: Span, is_coarse: bool, mut edit: impl FnMut(&mut Vec<GridEntry>)) {
        let large = self.columns * self.rows;
        if is_coarse {
            self.coarse.resize_with(self.columns.div_ceil(COARSENESS) * self.rows.div_ceil(COARSENESS), Vec::new);
            return span.coarse_cells(self.columns).for_each(|index| edit(&mut self.coarse[index]));
        } else if span.cells() > MOST_CELLS {
            return edit(&mut self.cells[large]);
        }
        for row in span.top..=span.bottom {
            self.cells[row * self.columns..][span.left..=span.right].iter_mut().for_each(&mut edit);
        }
    }

    pub fn insert(&mut self, id: Id, rect: Rect) {
        self.cells.resize_with(self.columns * self.rows + 1, Vec::new);
        let (span, mut added) = (self.span(&rect), 0);
        if self.cells[span.top * self.columns + span.left].len() >= MOST_AT_EDGE && self.is_outside(&rect) {
            return self.outside.insert(GridEntry { rect, id });
        }
        self.edit_cells(span, self.is_better_coarse(span), |cell| {
            cell.push(GridEntry { rect, id });
            added += 1;
        });
        self.entries += added;
    }

    #[inline(always)]
    fn stop_sliding(&mut self, id: Id) {
        if let Some(sliding) = self.sliding.get_mut(id.slot() as usize) {
            sliding.cell_edges[0] = f32::NAN;
        }
    }

    pub fn remove(&mut self, id: Id, rect: Rect) {
        self.stop_sliding(id);
        if !self.outside.is_empty() && self.is_outside(&rect) && self.outside.remove(id, &rect) {
            return;
        }
        let (span, mut removed) = (self.span(&rect), 0);
        self.edit_cells(span, self.is_coarse(id, span), |cell| {
            if let Some(index) = cell.iter().position(|entry| entry.id == id) {
                cell.swap_remove(index);
                removed += 1;
            }
        });
        self.entries -= removed;
    }

    /// Returns whether a box is small and away from the edges, as most are.
    #[inline(always)]
    fn is_ordinary(&self, span: Span) -> bool {
        let is_inner = span.left > 0 && span.top > 0 && span.right + 1 < self.columns && span.bottom + 1 < self.rows;
        is_inner && span.cells() <= FEW_CELLS
    }

    /// Does what `relocate` does, for a box that keeps its size and moves more often than it is looked for.
    #[inline(always)]
    pub fn slide(&mut self, id: Id, from: Vec2, to: Rect) {
        match self.sliding.get_mut(id.slot() as usize) {
            Some(sliding) if sliding.stays(&to) => sliding.entry.rect.center = to.center,
            _ => self.start_sliding(id, from, to.center, to.half),
        }
    }

    #[inline(never)]
    fn start_sliding(&mut self, id: Id, from: Vec2, center: Vec2, half: Vec2) {
        let to = Rect { center, half };
        self.relocate(id, Rect { center: from, half }, to);
        let (span, entry, slot) = (self.span(&to), GridEntry { rect: to, id }, id.slot() as usize);
        if self.is_ordinary(span) {
            self.overwrite(id, span, STAND_IN);
            self.sliding.resize(self.sliding.len().max(slot + 1), Sliding { entry, cell_edges: [f32::NAN; 4] });
            let cell_edges = [span.left, span.top, span.right, span.bottom].map(|index| index as f32 * CELL as f32);
            self.sliding[slot] = Sliding { entry, cell_edges };
        }
    }

    #[inline(always)]
    pub fn relocate(&mut self, id: Id, from: Rect, to: Rect) {
        self.stop_sliding(id);
        let span = self.span(&from);
        match self.is_ordinary(span) && span == self.span(&to) {
            true => self.overwrite(id, span, to),
            false => self.relocate_anyhow(id, from, to),
        }
    }

    #[inline(always)]
    fn overwrite(&mut self, id: Id, span: Span, to: Rect) {
        for row in span.top..span.bottom + 1 {
            for cell in &mut self.cells[row * self.columns..][span.left..span.right + 1] {
                if let Some(entry) = cell.iter_mut().find(|entry| entry.id == id) {
                    entry.rect = to;
                }
            }
        }
    }

    #[inline(never)]
    fn relocate_anyhow(&mut self, id: Id, from: Rect, to: Rect) {
        let span = self.span(&from);
        if !self.outside.is_empty() && self.is_outside(&from) {
            if self.is_outside(&to) && self.outside.nudge(id, &from, to) {
                return;
            } else if self.outside.remove(id, &from) {
                return self.insert(id, to);
            }
        }
        // A box that slides out through a cell at the edge would otherwise stay in it.
        let leaves_crowd = || {
            self.cells[span.top * self.columns + span.left].len() > MOST_AT_EDGE
                && self.is_outside(&to)
                && !self.is_outside(&from)
        };
        if span != self.span(&to) || leaves_crowd() {
            self.remove(id, from);
            return self.insert(id, to);
        }
        self.edit_cells(span, self.is_coarse(id, span), |cell| {
            if let Some(entry) = cell.iter_mut().find(|entry| entry.id == id) {
                entry.rect = to;
            }
        });
    }

    #[inline(always)]
    fn real<'a>(&'a self, entry: &'a GridEntry) -> &'a GridEntry {
        if entry.rect.half.x == STAND_IN.half.x { &self.sliding[entry.id.slot() as usize].entry } else { entry }
    }

    /// Visits each box that touches the area. A box that spans several cells may be visited more than once.
    #[inline]
    pub fn visit(&self, area: Rect, visit: impl FnMut(&GridEntry)) {
        self.visit_if(area, |_| true, visit);
    }

    /// Visits each box within `reach` of the segment from `from` to `from + step`. It may also visit a few other boxes,
    /// and may visit a box more than once.
    #[inline]
    pub fn visit_along(&self, from: Vec2, step: Vec2, reach: f64, visit: impl FnMut(&GridEntry)) {
        let across = step.perp();
        let is_on_line = |rect: &Rect| (rect.center - from).dot(across).abs() <= (rect.half + reach).dot(across.abs());
        self.visit_if(Rect::around(from, reach).swept(step), is_on_line, visit);
    }

    #[inline(always)]
    fn visit_if(&self, area: Rect, keep: impl Fn(&Rect) -> bool, mut visit: impl FnMut(&GridEntry)) {
        let Some(large) = self.cells.last() else { return };
        // Which boxes pass is too random to predict, so they are gathered without a branch and visited afterwards.
        let (mut passed, mut count) = ([None; BATCH], 0);
        let span = self.span(&area);
        let mut visit_passed = |entry: &GridEntry| {
            let real = self.real(entry);
            if std::ptr::eq(real, entry) || real.rect.meets(&area) & keep(&real.rect) {
                visit(real);
            }
        };
        for row in span.top..span.bottom + 1 {
            for cell in &self.cells[row * self.columns..][span.left..span.right + 1] {
                for entry in cell {
                    passed[count % BATCH] = Some(entry);
                    count += usize::from(entry.rect.meets(&area) & keep(&entry.rect));
                    if count == BATCH {
                        passed[..std::mem::take(&mut count)].iter().flatten().for_each(|entry| visit_passed(entry));
                    }
                }
            }
        }
        passed[..count].iter().flatten().for_each(|entry| visit_passed(entry));
        large.iter().filter(|entry| entry.rect.meets(&area)).for_each(&mut visit);
        if !self.coarse.is_empty() || !self.outside.is_empty() {
            self.any_elsewhere(area, &mut |entry| {
                visit(entry);
                false
            });
        }
    }

    /// Searches the coarse cells and the sparse grid.
    #[cold]
    fn any_elsewhere(&self, area: Rect, test: &mut dyn FnMut(&GridEntry) -> bool) -> bool {
        let cells = self.span(&area).coarse_cells(self.columns).filter_map(|index| self.coarse.get(index));
        let reaches_out = || area.min().min(self.bounds().max() - area.max()).min_element() < 0.0;
        cells.flatten().any(|entry| entry.rect.meets(&area) && test(entry))
            || !self.outside.is_empty() && reaches_out() && self.outside.any(area, test)
    }

    /// Returns whether any box that touches the area passes a test. It stops at the first match, however many boxes are
    /// stacked there.
    pub fn any(&self, area: Rect, mut test: impl FnMut(&GridEntry) -> bool) -> bool {
        let Some(large) = self.cells.last() else { return false };
        let span = self.span(&area);
        let fine = (span.top..=span.bottom).flat_map(|row| &self.cells[row * self.columns..][span.left..=span.right]);
        fine.chain([large]).flatten().map(|entry| self.real(entry)).any(|entry| entry.rect.meets(&area) && test(entry))
            || (!self.coarse.is_empty() || !self.outside.is_empty()) && self.any_elsewhere(area, &mut test)
    }

    /// Returns the number of columns and rows.
    #[inline]
    pub fn size(&self) -> UVec2 {
        UVec2::new(self.columns as u32, self.rows as u32)
    }

    pub fn bytes(&self) -> usize {
        self.cells.len() * size_of::<Vec<GridEntry>>() + self.entries * size_of::<GridEntry>() + self.outside.bytes()
    }
}

#[cfg(test)]
#[path = "grid_tests.rs"]
mod tests;
