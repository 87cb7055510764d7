//! A lookahead finds a ball's clearance, which is how long it can move without a contact. It never changes a result.

use super::arena::Id;
use super::ball::Clearance;
use super::bricks::Bricks;
use super::coarse_grid::CoarseHits;
use super::geometry::{Rect, SLOP};
use super::ray::Ray;
use super::solid::Solid;
use super::units::DT;

/// How far a lookahead reaches without the coarse grid, in pixels.
const LOOK_AHEAD: f64 = 40.0;
/// The longest time that a lookahead covers, in seconds.
const FARTHEST: f64 = 1.0;
/// The fewest balls for which the coarse grid is used. Fewer would not query a tile often enough to repay building it.
const MIN_BALLS_FOR_COARSE_GRID: usize = 8;

/// Returns a lower bound on a ball's time of impact with a shape, in seconds.
#[inline(never)]
fn seconds_to(solid: Solid, ray: &Ray) -> f64 {
    if solid.overlaps_circle(ray.from, ray.reach()) {
        return 0.0;
    }
    solid.sweep(ray.from, ray.velocity * FARTHEST, ray.reach()).map_or(f64::INFINITY, |impact| impact.at * FARTHEST)
}

impl Clearance {
    /// Finds the clearance along a ray, or returns `None` if the ball is too fast or outside `room`, the area inside
    /// the walls and the field. `balls` is the number of balls, and `left` is the short id of a brick that the ball is
    /// moving away from.
    #[inline(always)]
    pub(super) fn find(bricks: &mut Bricks, room: Rect, balls: usize, ray: &Ray, left: u32) -> Option<Self> {
        let is_in_room = ((ray.from - room.center).abs() - room.half).max_element() <= SLOP / 2.0 - ray.radius;
        let (wall, stamp) = (ray.seconds_in(room), bricks.stamp());
        let is_slow = ray.velocity.length_squared() <= (LOOK_AHEAD / (3.0 * DT)).powi(2);
        if !(is_in_room && is_slow) {
            return None;
        }
        let sighted = if balls >= MIN_BALLS_FOR_COARSE_GRID { bricks.look_ahead_coarsely(ray, left) } else { None };
        let Some(CoarseHits { first, brick, others }) = sighted else {
            return Some(Self::through_grid(bricks, *ray, wall));
        };
        Some(Self::new(stamp, first, brick, glam::Vec3::new(others, wall as f32, FARTHEST as f32).min_element()))
    }

    #[inline(never)]
    fn through_grid(bricks: &Bricks, ray: Ray, wall: f64) -> Self {
        let horizon = (LOOK_AHEAD / ray.velocity.length()).min(FARTHEST);
        let (step, mut free, mut last) = (ray.velocity * horizon, wall.min(horizon), Id::default());
        let pace = step.recip();
        bricks.grid().visit_along(ray.from, step, ray.reach(), |entry| {
            let by_box = entry.rect.free_fraction(ray.from, step, pace, ray.radius, ray.reach() - ray.radius) * horizon;
            if !bricks.has_shapes() {
                free = free.min(by_box);
            } else if by_box < free && std::mem::replace(&mut last, entry.id) != entry.id {
                free = free.min(seconds_to(bricks.solid_of(entry), &ray));
            }
        });
        Self::new(bricks.stamp(), f32::MAX, Id::NO_SHORT, free as f32)
    }

    /// Recomputes the clearance from the blocker's exact shape, for a ball that has entered its bounding box without
    /// touching it.
    #[inline(always)]
    pub(super) fn narrowed(self, blocker: Solid, ray: Ray) -> Self {
        Self::new(self.stamp, seconds_to(blocker, &ray) as f32, self.blocker, self.free_without_blocker())
    }
}
