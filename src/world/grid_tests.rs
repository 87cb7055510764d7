//! Checks the grid against a search through all boxes.

use rand::{RngExt, SeedableRng};

use super::*;
use crate::world::arena::Arena;
use crate::world::units::Rng;

#[test]
fn boxes_anywhere_are_found_and_those_outside_do_not_pile_up() {
    let (rng, mut grid, mut boxes) = (&mut Rng::seed_from_u64(1), Grid::new(Vec2::splat(200.0)), Arena::default());
    let any_box = |rng: &mut Rng, reach: f64| {
        let center = (Vec2::new(rng.random(), rng.random()) - 0.5) * [500.0, 9000.0][rng.random_range(0..2)];
        Rect::around(center, rng.random_range(0.0..reach))
    };
    for _ in 0..2000 {
        let rect = any_box(rng, 9.0);
        grid.insert(boxes.add(rect), rect);
    }
    for round in 0..60 {
        for id in boxes.ids() {
            let from = *boxes.get(id).unwrap();
            let to = Rect { center: from.center + Vec2::new(rng.random(), rng.random()) * 40.0 - 20.0, ..from };
            if rng.random() {
                grid.relocate(id, from, to)
            } else {
                grid.slide(id, from.center, to)
            }
            *boxes.living_mut(id).unwrap() = to;
            if rng.random_bool(0.005) {
                grid.remove(id, to);
                boxes.end(id);
            }
        }
        let (area, mut found) = (any_box(rng, [100.0, 1e5][round % 2]), Vec::new());
        grid.visit(area, |entry| found.push(entry.id));
        boxes.sort(&mut found);
        let met: Vec<Id> = boxes.iter().filter(|(_, rect)| rect.meets(&area)).map(|(id, _)| id).collect();
        assert_eq!((&found, grid.any(area, |_| true)), (&met, !met.is_empty()));
    }
    assert!(grid.cells.iter().all(|cell| cell.len() < 4 * MOST_AT_EDGE));
}
