//! A rough copy of the grid's cells, from which a ball's way is found without a branch. Each cell is one line of the
//! processor's cache, and is sketched when it is first needed. No result depends on it.

use glam::{UVec2, Vec2 as Pair, Vec4};

use super::arena::Id;
use super::bricks::Bricks;
use super::geometry::Vec2;
use super::grid::{CELL, GridEntry};
use super::prefetch::prefetch;

const LANES: usize = 8;
const STAMP: usize = LANES - 1;
/// A stamp is this bit, the one for a cell with too much in it, and the last 30 of the `Bricks::edition` that it shows.
const STAMPED: u32 = 1 << 31;
const CROWDED: u32 = 1 << 30;
/// The steps to a pixel in which boxes are kept, rounded outward.
const STEPS: f64 = 7.5;
/// In pixels. It covers the rounding of single precision.
const MARGIN: f64 = 0.01;
const LARGEST_RADIUS: f64 = 12.0;
const MOST_CELLS: usize = 1 << 16;

/// The parts of up to seven boxes that lie in one cell. The last lane is empty, and has a stamp for its id.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct CellSketch {
    /// For each axis, the low and the high edges. An empty lane has them the wrong way round.
    edges: [[[u8; LANES]; 2]; 2],
    ids: [u32; LANES],
}

impl CellSketch {
    const EMPTY: Self = Self { edges: [[[u8::MAX; LANES], [0; LANES]]; 2], ids: [0; LANES] };

    fn of(entries: &[GridEntry], corner: Vec2) -> Option<Self> {
        let mut sketch = Self::EMPTY;
        for (lane, entry) in entries.iter().enumerate() {
            *sketch.ids[..STAMP].get_mut(lane)? = entry.id.short()?;
            let [low, high] = [entry.rect.min(), entry.rect.max()]
                .map(|at| (at - corner).clamp(Vec2::ZERO, Vec2::splat(CELL)) * STEPS);
            for axis in 0..2 {
                (sketch.edges[axis][0][lane], sketch.edges[axis][1][lane]) = (low[axis] as u8, high[axis] as u8 + 1);
            }
        }
        Some(sketch)
    }
}

#[derive(Debug, Default)]
pub struct Sketch {
    cells: Vec<CellSketch>,
    /// The bits of the edition that no stamp has room for.
    era: u64,
}

/// A copy of a world begins its own.
impl Clone for Sketch {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// The bricks whose boxes lie in a ball's way, each with the seconds until it can touch them at the earliest.
#[derive(Default)]
pub struct Sightings {
    seconds: [[f32; LANES]; 4],
    ids: [[u32; LANES]; 4],
}

impl Sightings {
    #[inline(always)]
    pub fn pass_over(&mut self, id: Id) {
        let short = id.short().unwrap_or(0);
        for (seconds, id) in self.seconds.as_flattened_mut().iter_mut().zip(self.ids.as_flattened()) {
            *seconds = if *id == short { f32::MAX } else { *seconds };
        }
    }

    #[inline(always)]
    pub fn first(&self) -> (f64, Id) {
        let four = |from: usize| Vec4::from_slice(&self.seconds.as_flattened()[from..]);
        let eight = |from: usize| four(from).min(four(from + 4));
        let least = eight(0).min(eight(8)).min(eight(16).min(eight(24))).min_element();
        (least.into(), Id::from_short(self.ids.as_flattened()[least.to_bits() as usize % (4 * LANES)]))
    }
}

impl Sketch {
    /// Brings a cell up to date. `None` if it has too much in it.
    #[cold]
    fn draw(&mut self, bricks: &Bricks, index: usize, stamp: u32) -> Option<()> {
        let (cell, columns) = (&mut self.cells[index], bricks.grid().size().x as usize);
        if cell.ids[STAMP] != stamp | CROWDED {
            let corner = Vec2::new((index % columns) as f64, (index / columns) as f64) * CELL;
            let sketch = bricks.grid().all_in(index).and_then(|entries| CellSketch::of(entries, corner));
            *cell = sketch.unwrap_or(CellSketch::EMPTY);
            cell.ids[STAMP] = if sketch.is_some() { stamp } else { stamp | CROWDED };
        }
        (cell.ids[STAMP] == stamp).then_some(())
    }

    /// Looks through the two by two cells that a ball is about to cross, and returns for how long it stays in them.
    /// `None` where that cannot be done.
    #[inline(always)]
    pub fn look(
        &mut self,
        bricks: &Bricks,
        from: Vec2,
        velocity: Vec2,
        radius: f64,
        found: &mut Sightings,
    ) -> Option<f64> {
        let (size, reach) = (bricks.grid().size(), radius + MARGIN);
        let sense = Vec2::ONE.copysign(velocity);
        // The ball's back lies in the first cell on each axis.
        let corner = ((from - sense * reach) / CELL + (sense - 1.0) / 2.0).as_ivec2().as_uvec2();
        let offset = from - corner.as_dvec2() * CELL;
        let is_inside =
            (offset - CELL).abs().max_element() <= CELL - reach && corner.saturating_add(UVec2::ONE).cmplt(size).all();
        if !is_inside || radius > LARGEST_RADIUS || size.element_product() as usize > MOST_CELLS {
            return None;
        }
        let (era, stamp) = (bricks.edition() / u64::from(CROWDED), (bricks.edition() as u32 % CROWDED) | STAMPED);
        if self.cells.len() != size.element_product() as usize || self.era != era {
            *self = Self { cells: vec![CellSketch::EMPTY; size.element_product() as usize], era };
        }
        let (first, columns) = ((corner.y * size.x + corner.x) as usize, size.x as usize);
        let indices = [first, first + 1, first + columns, first + columns + 1];
        for index in indices {
            if self.cells[index].ids[STAMP] != stamp {
                self.draw(bricks, index, stamp)?;
            }
        }
        let pace = sense / velocity.abs().max(Vec2::splat(1e-9));
        let horizon = ((CELL + sense * (CELL - reach) - offset) * pace).min_element();

        let per_step = (pace * STEPS.recip()).as_vec2();
        let [back_x, back_y] = [sense.x, sense.y].map(|sense| usize::from(sense < 0.0));
        let [front, back] = [1.0, -1.0].map(|end| ((offset + sense * reach * end) * STEPS).as_vec2());
        for quarter in 0..4 {
            const SHIFTS: [Pair; 4] = [Pair::ZERO, Pair::X, Pair::Y, Pair::ONE];
            let (CellSketch { edges: [xs, ys], ids }, shift) =
                (&self.cells[indices[quarter]], SHIFTS[quarter] * (CELL * STEPS) as f32);
            let reached = |x: u8, y: u8, by: Pair| {
                ((f32::from(x) - (by.x - shift.x)) * per_step.x, (f32::from(y) - (by.y - shift.y)) * per_step.y)
            };
            // These become one instruction each, which `f32::min` and `max` do not.
            let (earlier, later) =
                (|(a, b): (f32, f32)| if a < b { a } else { b }, |(a, b): (f32, f32)| if a > b { a } else { b });
            for lane in 0..LANES {
                let near = later((later(reached(xs[back_x][lane], ys[back_y][lane], front)), 1e-20));
                let far = earlier(reached(xs[1 - back_x][lane], ys[1 - back_y][lane], back));
                // The last bits say which lane it is, and are too few to matter beside the margin.
                let marked = f32::from_bits(near.to_bits() & !31 | (quarter * LANES + lane) as u32);
                found.seconds[quarter][lane] = if near <= far { marked } else { f32::MAX };
            }
            found.ids[quarter] = *ids;
        }
        Some(horizon)
    }

    /// Has the processor fetch the cells around a point.
    #[inline]
    pub fn warm(&self, bricks: &Bricks, point: Vec2) {
        let (place, columns) = ((point / CELL).as_ivec2() - 1, bricks.grid().size().x as i32);
        for row in 0..3 {
            let first = place.y.wrapping_add(row).wrapping_mul(columns).wrapping_add(place.x) as usize;
            self.cells.get(first..).and_then(<[_]>::first_chunk::<3>).into_iter().flatten().for_each(prefetch);
        }
    }
}
