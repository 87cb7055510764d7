//! These fast paths use a ball's cached clearance to skip the full sweep in most ticks. They never change a result.

use rand::Rng;
use smallvec::SmallVec;

use super::arena::Id;
use super::ball::{Ball, Clearance};
use super::geometry::{Rect, SLOP};
use super::model::World;
use super::processor::prefetch;
use super::ray::Ray;
use super::rebound::{mirror, restore_speed, vary_heading};
use super::search::SweepResult;
use super::sweep_state::SweepState;
use super::units::DT;

pub const PREFETCH_BATCH: usize = 32;

/// The outcome of a ball's move, when the lookahead was enough to decide it.
pub enum Prediction {
    NoContact,
    Bounce(Id),
}

impl World {
    /// Moves the balls from `index` on while their paths are known to be free. Returns the index of the first ball that
    /// needs a collision test, or `end`.
    #[inline(always)]
    pub(super) fn coast(&mut self, index: usize, end: usize) -> usize {
        match self.has_paddles() || self.bodies.has_solver() {
            true => self.coast_among_others(index, end),
            false => self.coast_past(&[], false, index, end),
        }
    }

    #[inline(never)]
    fn coast_among_others(&mut self, index: usize, end: usize) -> usize {
        let solid = self.paddles().filter(|(_, paddle)| paddle.solid);
        let swept = solid.map(|(_, paddle)| self.paddle_rect(paddle).swept(paddle.previous - paddle.position));
        self.coast_past(&swept.collect::<SmallVec<[Rect; 4]>>(), self.bodies.has_solver(), index, end)
    }

    #[inline(always)]
    fn coast_past(&mut self, paddles: &[Rect], has_solver: bool, index: usize, end: usize) -> usize {
        let (stamp, modifiers) = (self.bricks.stamp(), self.modifiers);
        for (ball, index) in self.balls.packed_mut()[index..end].iter_mut().zip(index..end) {
            if has_solver && ball.body().is_rigid {
                continue;
            }
            ball.previous = ball.position;
            if ball.clearance.seconds < DT as f32 || ball.clearance.stamp != stamp {
                return index;
            }
            let step = ball.velocity(&modifiers) * DT;
            let path = || Rect::around(ball.position, ball.radius(&modifiers) + SLOP).swept(step);
            if paddles.iter().any(|paddle| paddle.meets(&path())) {
                return index;
            }
            ball.position += step;
            ball.clearance.seconds -= DT as f32;
        }
        end
    }

    /// Prefetches the collision data for the batch of balls at `first`, and the next batch of balls itself, while
    /// earlier balls move.
    #[inline(never)]
    pub(super) fn prefetch(&self, first: usize) {
        let Some(batch) = self.balls.packed().get(first..).and_then(<[_]>::first_chunk::<PREFETCH_BATCH>) else {
            return;
        };
        let (mut due, mut count) = ([&batch[0]; PREFETCH_BATCH], 0);
        for ball in batch {
            due[count % PREFETCH_BATCH] = ball;
            count += usize::from(ball.clearance.seconds < DT as f32);
        }
        for ball in &due[..count] {
            match ball.clearance.blocker {
                Id::NO_SHORT => self.bricks.prefetch_coarse(&Ray {
                    from: ball.position,
                    velocity: ball.velocity,
                    radius: ball.base_radius(),
                }),
                blocker => self.bricks.prefetch_hit_data(Id::from_short(blocker)),
            }
        }
        if self.bricks.has_shapes() {
            due[..count].iter().for_each(|ball| self.bricks.prefetch_shape(Id::from_short(ball.clearance.blocker)));
        }
        prefetch(&self.balls.order()[first..][..PREFETCH_BATCH]);
        if let Some(it) = self.balls.packed().get(first + PREFETCH_BATCH..first + 2 * PREFETCH_BATCH) {
            prefetch(it);
        }
    }

    /// Returns the clearance of the ball at `index`, recomputed if necessary. Returns `None` unless at most one brick
    /// is known to be in its path for `seconds`.
    #[inline(always)]
    fn clearance_for(&mut self, index: usize, ray: &Ray, seconds: f32) -> Option<Clearance> {
        let known = self.balls.packed()[index].clearance;
        let is_current = known.stamp == self.bricks.stamp();
        if is_current && known.free_without_blocker() >= seconds {
            return Some(known);
        }
        let is_plain = || is_current || self.balls.living(self.balls.order()[index]).is_some_and(Ball::is_plain);
        // While bricks move, a new clearance would be invalidated at once.
        if !self.bricks.is_at_rest() || !is_plain() {
            return None;
        }
        let left = if is_current { known.left() } else { Id::NO_SHORT };
        Clearance::find(&mut self.bricks, self.room, self.balls.count(), ray, left)
            .filter(|found| found.free_without_blocker() >= seconds)
    }

    /// Moves the ball at `index` to the end of its tick or to a brick, exactly as the full sweep would. Returns `None`,
    /// without moving the ball, if it needs the full sweep.
    #[inline(always)]
    pub(super) fn fly_by_lookahead(
        &mut self,
        index: usize,
        sweep_state: &mut SweepState,
        rng: &mut impl Rng,
    ) -> Option<Prediction> {
        let (ray, seconds) = (Ray::of(&self.balls.packed()[index], &self.modifiers), sweep_state.seconds as f32);
        let (step, mut known) = (ray.velocity * sweep_state.seconds, self.clearance_for(index, &ray, seconds)?);
        if self.has_paddles() && !matches!(self.paddle_ahead(ray.from, step, ray.radius, false), SweepResult::Nothing) {
            return None;
        }
        let (guarded, ball) = (self.first_side(), &mut self.balls.packed_mut()[index]);
        if known.seconds < seconds {
            let brick = Id::from_short(known.blocker);
            let hit_data =
                self.bricks.hit_data(brick).filter(|hit_data| !hit_data.shape.overlaps_circle(ray.from, ray.radius))?;
            if let Some(impact) = hit_data.shape.sweep(ray.from, step, ray.radius) {
                if !hit_data.stops_ball(&self.modifiers) || !self.bricks.is_plain(brick) {
                    return None;
                }
                ball.position += step * impact.at;
                sweep_state.seconds *= 1.0 - impact.at;
                mirror(ball, impact.normal);
                restore_speed(ball, impact.normal);
                if self.bounce.jitter > 0.0 || self.bounce.min_angle > 0.0 {
                    vary_heading(ball, impact.normal, self.bounce, guarded, rng);
                }
                let is_leaving = ball.velocity.dot(impact.normal) > 1e-3 * ball.base_speed();
                ball.clearance = Clearance::leaving(known.stamp, if is_leaving { known.blocker } else { Id::NO_SHORT });
                self.bricks.prefetch_coarse(&Ray { from: ball.position, velocity: ball.velocity, ..ray });
                return Some(Prediction::Bounce(brick));
            }
            known = known.narrowed(hit_data.shape, ray);
        }
        ball.position += step;
        known.seconds -= seconds;
        ball.clearance = known;
        Some(Prediction::NoContact)
    }
}
