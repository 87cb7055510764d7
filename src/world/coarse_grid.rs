//! The coarse grid is a quantized copy of the broad-phase grid, against which a ball's ray is cast without branching.
//! It never changes a result. Each corner of the grid's cells has a tile, built on first use, with the boxes of the
//! four cells around it.

use glam::{UVec2, Vec4};

use super::geometry::{Rect, Vec2};
use super::grid::{CELL, Grid};
use super::processor::prefetch;
use super::ray::Ray;

const LANES: usize = 16;
/// The most boxes in a tile. The last two id lanes hold the version, so that a tile fits in two cache lines.
const MOST_BOXES: usize = LANES - 2;
/// The number of quantization steps per pixel. Boxes are rounded outward to whole steps.
const STEPS: f64 = 254.0 / (2.0 * CELL);
const LARGEST_RADIUS: f64 = 12.0;
const MAX_TILES: usize = 1 << 16;
/// The bit that is set in the version of a tile whose boxes do not fit.
const CROWDED: u64 = 1 << 63;

#[derive(Clone, Copy, Debug)]
#[repr(C, align(128))]
struct CoarseTile {
    /// The boxes' low and high edges on each axis. An empty lane has its low edge above its high edge.
    edges: [[[u8; LANES]; 2]; 2],
    /// The bricks' short ids. The last two lanes hold the version of `Bricks` that the tile was built from, which is
    /// never 0.
    ids: [u32; LANES],
}

impl CoarseTile {
    const BLANK: Self = Self { edges: [[[u8::MAX; LANES], [0; LANES]]; 2], ids: [0; LANES] };

    #[inline(always)]
    fn version(&self) -> u64 {
        u64::from(self.ids[MOST_BOXES]) | u64::from(self.ids[MOST_BOXES + 1]) << 32
    }

    fn with_version(mut self, version: u64) -> Self {
        self.ids[MOST_BOXES..].copy_from_slice(&[version as u32, (version >> 32) as u32]);
        self
    }

    #[cold]
    fn of(grid: &Grid, center: Vec2, version: u64) -> Self {
        let (mut tile, mut count) = (Self::BLANK, 0);
        // The query stops just short of the neighbouring cells.
        let is_crowded = grid.any(Rect::around(center, CELL - 1e-6), |entry| {
            let Some(id) = entry.id.short() else { return true };
            if tile.ids.contains(&id) {
                return false;
            } else if count == MOST_BOXES {
                return true;
            }
            let [low, high] = [entry.rect.min(), entry.rect.max()].map(|at| (at - center + CELL) * STEPS);
            for (axis, [lows, highs]) in tile.edges.iter_mut().enumerate() {
                (lows[count], highs[count]) = (low[axis] as u8, (high[axis] + 1.0) as u8);
            }
            tile.ids[count] = id;
            count += 1;
            false
        });
        tile.with_version(if is_crowded { version | CROWDED } else { version })
    }
}

#[derive(Debug, Default)]
pub struct CoarseGrid {
    /// The tiles, row by row. The list is empty until the first query.
    tiles: Vec<CoarseTile>,
    size: UVec2,
}

/// A cloned world starts with an empty coarse grid and builds its own tiles.
impl Clone for CoarseGrid {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// The first obstacles along a ball's ray. Times are in seconds from the ray's start.
pub struct CoarseHits {
    /// The time at which the ball reaches the first box. `brick` is the short id of that box's brick.
    pub first: f32,
    pub brick: u32,
    /// The time at which the ball reaches the second box or the edge of the tile, whichever is sooner.
    pub others: f32,
}

#[inline(always)]
fn least(lanes: [f32; LANES]) -> f32 {
    let four = |from: usize| Vec4::from_slice(&lanes[from..]);
    four(0).min(four(4)).min(four(8).min(four(12))).min_element()
}

impl CoarseGrid {
    /// Returns the index and centre of the tile that has the ball in its rear quarter, so that most of it lies ahead.
    #[inline(always)]
    fn tile_for(&self, ray: &Ray) -> (usize, Vec2) {
        // Adding this constant rounds a float to an integer, which can then be read from its low bits.
        const ROUNDER: f64 = 1.5 * (1u64 << 52) as f64;
        let rounded = (ray.from + ray.signs() * (CELL / 2.0 - ray.reach())) / CELL + ROUNDER;
        let [column, row] = rounded.to_array().map(|it| it.to_bits() as u32);
        (row.wrapping_mul(self.size.x).wrapping_add(column) as usize, (rounded - ROUNDER) * CELL)
    }

    /// Builds the tile for a ray and returns its index, or `None` if the tile overflows or the field is too large.
    #[cold]
    fn build_tile(&mut self, grid: &Grid, version: u64, ray: &Ray) -> Option<usize> {
        let size = grid.size() + 2;
        if self.tiles.is_empty() && size.element_product() as usize <= MAX_TILES {
            *self = Self { tiles: vec![CoarseTile::BLANK; size.element_product() as usize], size };
        }
        let (index, center) = self.tile_for(ray);
        let tile = self.tiles.get_mut(index)?;
        if tile.version() != version | CROWDED {
            *tile = CoarseTile::of(grid, center, version);
        }
        (tile.version() == version).then_some(index)
    }

    /// Invalidates the tiles that may contain a box, so that they are rebuilt on their next use.
    pub fn erase(&mut self, rect: Rect) {
        if self.tiles.is_empty() {
            return;
        }
        let [low, high] = [rect.min(), rect.max() + CELL].map(|at| (at / CELL).as_uvec2().min(self.size - 1));
        for row in self.tiles.chunks_mut(self.size.x as usize).take(high.y as usize + 1).skip(low.y as usize) {
            row[low.x as usize..=high.x as usize].fill(CoarseTile::BLANK);
        }
    }

    /// Casts the ray of a ball in the field through the tile ahead of it, ignoring the brick whose short id is `left`.
    /// Returns `None` if the ball is too large or no tile is usable.
    #[inline(always)]
    pub fn look(&mut self, grid: &Grid, version: u64, ray: &Ray, left: u32) -> Option<CoarseHits> {
        let (mut index, center) = self.tile_for(ray);
        if ray.radius > LARGEST_RADIUS {
            return None;
        } else if self.tiles.get(index).is_none_or(|tile| tile.version() != version) {
            index = self.build_tile(grid, version, ray)?;
        }
        let (CoarseTile { edges: [xs, ys], ids, .. }, signs) = (&self.tiles[index], ray.signs());
        let per_step = (ray.pace() * STEPS.recip()).as_vec2();
        let [back_x, back_y] = [signs.x, signs.y].map(|signs| usize::from(signs.is_sign_negative()));
        let [front, back] =
            [1.0, -1.0].map(|end| ((ray.from - center + CELL + signs * ray.reach() * end) * STEPS).as_vec2());
        let reached =
            |x: u8, y: u8, by: glam::Vec2| ((f32::from(x) - by.x) * per_step.x, (f32::from(y) - by.y) * per_step.y);
        // Each closure compiles to one instruction, which `f32::min` and `f32::max` do not.
        let (earlier, later) =
            (|(a, b): (f32, f32)| if a < b { a } else { b }, |(a, b): (f32, f32)| if a > b { a } else { b });
        let mut seconds = [0.0; LANES];
        for lane in 0..LANES {
            let near = later((later(reached(xs[back_x][lane], ys[back_y][lane], front)), 1e-20));
            let far = earlier(reached(xs[1 - back_x][lane], ys[1 - back_y][lane], back));
            // The low bits carry the lane's index. The error that this adds is far below the ray's margin.
            let marked = f32::from_bits(near.to_bits() & !(LANES as u32 - 1) | lane as u32);
            seconds[lane] = if (near <= far) & (ids[lane] != left) { marked } else { f32::MAX };
        }
        let first = least(seconds);
        let second = least(seconds.map(|it| if it == first { f32::MAX } else { it }));
        let others = earlier((second, ray.seconds_in(Rect::around(center, CELL)) as f32));
        Some(CoarseHits { first, brick: ids[first.to_bits() as usize % LANES], others })
    }

    /// Prefetches the tile that `look` will read for a ray.
    #[inline(always)]
    pub fn prefetch(&self, ray: &Ray) {
        if let Some(it) = self.tiles.get(self.tile_for(ray).0) {
            prefetch(it);
        }
    }
}
