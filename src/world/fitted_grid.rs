//! Fits a broad-phase grid to the balls that collide with each other, wherever they are.

use glam::{UVec2, Vec2Swizzles};

use super::geometry::{Rect, Vec2};
use super::grid::CELL;

/// A grid is too coarse once it has more than this many same-cell pairs per ball.
const MOST_NEIGHBOURS: usize = 3;

fn median(numbers: impl Iterator<Item = f64>) -> f64 {
    let mut all: Vec<f64> = numbers.collect();
    let middle = all.len() / 2;
    if all.is_empty() { 0.0 } else { *all.select_nth_unstable_by(middle, f64::total_cmp).1 }
}

/// Returns the area that a grid of about one cell for each ball should cover, and the scale from the field to the grid.
/// `reaches` has each ball's radius plus its move in a tick.
pub fn fit_grid(places: &[Vec2], reaches: impl Iterator<Item = f64>) -> (Rect, f64) {
    let (bounds, across) = (Rect::holding(places.iter().copied()), (places.len() as f64).sqrt());
    let scale = CELL * across / bounds.size().max_element().max(CELL);
    let (columns, mut neighbours) = (across as usize + 2, 0);
    let mut counts = vec![0; columns * columns];
    for place in places {
        let cell = ((place - bounds.min()) * scale / CELL).as_uvec2().min(UVec2::splat(columns as u32 - 1));
        let count = &mut counts[cell.y as usize * columns + cell.x as usize];
        (neighbours, *count) = (neighbours + *count, *count + 1);
    }
    // A few distant balls would leave all the others in a few cells. The grid then covers only the area around the
    // median position.
    match (neighbours > MOST_NEIGHBOURS * places.len()).then(|| 4.0 * median(reaches)) {
        Some(side) if side > 0.0 && CELL / side > scale => {
            let center = Vec2::from([0, 1].map(|axis| median(places.iter().map(|place| place[axis]))));
            // Where the balls lie in a band, the grid is as narrow as that, and so much the longer.
            let narrow = bounds.size().clamp(Vec2::splat(side), Vec2::splat(side * across));
            let size = (narrow * side * across / narrow.yx()).min(bounds.size()).max(narrow);
            (Rect::new(center.max(bounds.min() + size / 2.0).min(bounds.max() - size / 2.0), size), CELL / side)
        }
        _ => (bounds, scale),
    }
}
