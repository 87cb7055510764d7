//! Short cuts that spare most balls the search for a contact in most ticks. No result depends on them.

use smallvec::SmallVec;

use super::arena::Id;
use super::ball::{Ball, Clearance};
use super::geometry::{Rect, SLOP, Vec2};
use super::model::World;
use super::solid::Solid;
use super::units::DT;

const LOOK_AHEAD: f64 = 40.0;
/// A look ahead uses a ball this much fatter, so that rounding cannot make it miss what the exact search finds.
const LOOK_MARGIN: f64 = 1e-3;

impl World {
    /// Moves the balls from `index` on whose way is known to be free, and returns the first that needs a closer look.
    #[inline]
    pub(super) fn coast(&mut self, index: usize, end: usize) -> usize {
        if !self.has_paddles() {
            return self.coast_past(&[], index, end);
        }
        let solid = self.paddles().filter(|(_, paddle)| paddle.solid);
        let swept = solid.map(|(_, paddle)| self.paddle_rect(paddle).swept(paddle.previous - paddle.position));
        self.coast_past(&swept.collect::<SmallVec<[Rect; 4]>>(), index, end)
    }

    #[inline(always)]
    fn coast_past(&mut self, paddles: &[Rect], mut index: usize, end: usize) -> usize {
        let (version, modifiers) = (self.bricks.version(), self.modifiers);
        while index < end {
            if let Some(ball) = self.balls.living_mut(self.balls.order()[index]) {
                ball.previous = ball.position;
                if ball.clearance.seconds < DT || ball.clearance.version != version || ball.held.is_some() {
                    break;
                }
                let step = ball.velocity(&modifiers) * DT;
                let path = || Rect::around(ball.position, ball.radius(&modifiers) + SLOP).swept(step);
                if paddles.iter().any(|paddle| paddle.meets(&path())) {
                    break;
                }
                ball.position += step;
                ball.clearance.seconds -= DT;
            }
            index += 1;
        }
        index
    }

    /// In a world too large for the processor's cache, fetches what the next few balls will run into all at once,
    /// rather than waiting for each in turn. Returns the index after them.
    pub(super) fn warm(&self, index: usize, end: usize) -> usize {
        const BATCH: usize = 64;
        if self.bricks.arena().count() < 10_000 {
            return end;
        }
        let end = end.min(index + BATCH);
        let (mut due, mut count) = ([None; BATCH], 0);
        for ball in self.balls.order()[index..end].iter().filter_map(|&id| self.balls.get(id)) {
            due[count] = Some(ball);
            count += usize::from(ball.clearance.seconds < DT);
        }
        for ball in due[..count].iter().flatten() {
            self.bricks.grid().warm(ball.position);
            let blocker = self.bricks.arena().living(ball.clearance.blocker);
            std::hint::black_box(blocker.map(|brick| (brick.solid, brick.kind.is_some())));
        }
        end
    }

    /// The share of a move, up to `free`, that no brick is in the way of. A shape's box is mostly empty corners.
    #[inline(never)]
    fn free_among_shapes(&self, from: Vec2, step: Vec2, radius: f64, mut free: f64) -> f64 {
        let (pace, margin, mut last) = (step.recip(), LOOK_MARGIN / step.length(), Id::default());
        self.bricks.grid().visit_along(from, step, radius + LOOK_MARGIN, |entry| {
            let by_box = entry.rect.free_share(from, step, pace, radius, LOOK_MARGIN);
            if by_box < free.min(1.0) && std::mem::replace(&mut last, entry.id) != entry.id {
                free = free.min(match self.bricks.solid_of(entry) {
                    Solid::Upright(_) => by_box,
                    Solid::Shaped(hull) if by_box <= 0.0 && hull.holds_circle(from, radius) => 0.0,
                    Solid::Shaped(hull) => hull.sweep(from, step, radius).map_or(f64::INFINITY, |it| it.at - margin),
                });
            }
        });
        free
    }

    /// For how long no brick or wall is in the ball's way.
    #[inline]
    pub(super) fn clearance(&self, ball: &Ball, needed: f64) -> Clearance {
        let known = ball.clearance;
        let holds = known.version == self.bricks.version() && (known.seconds >= needed || known.blocked);
        if holds { known } else { self.look_ahead(ball) }
    }

    #[inline(never)]
    fn look_ahead(&self, ball: &Ball) -> Clearance {
        let version = self.bricks.version();
        let seconds = (LOOK_AHEAD / ball.speed(&self.modifiers)).min(1.0);
        let is_inland = self.is_inland(ball.position, LOOK_AHEAD + ball.radius(&self.modifiers));
        let may_leave = !is_inland && self.edge_passed(ball.position, -LOOK_AHEAD).is_some();
        if !self.bricks.is_calm() || seconds < 3.0 * DT || may_leave || !ball.passing.is_empty() {
            return Clearance::default();
        }
        let step = ball.velocity(&self.modifiers) * seconds;
        let (from, radius, pace) = (ball.position, ball.radius(&self.modifiers), step.recip());
        let mut at = match is_inland {
            true => f64::INFINITY,
            false if self.is_in_wall(from, radius) => 0.0,
            false => self.wall_ahead(from, step, radius + LOOK_MARGIN).at(),
        };
        let mut blocker = Id::default();
        if self.bricks.has_shapes() {
            at = self.free_among_shapes(from, step, radius, at);
        } else {
            self.bricks.grid().visit_along(from, step, radius + LOOK_MARGIN, |entry| {
                let free = entry.rect.free_share(from, step, pace, radius, LOOK_MARGIN);
                (at, blocker) = std::hint::select_unpredictable(free < at, (free, entry.id), (at, blocker));
            });
        }
        Clearance { seconds: seconds * at.clamp(0.0, 1.0) - 1e-9, version, blocked: at <= 1.0, blocker }
    }
}
