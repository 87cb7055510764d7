//! Short cuts that spare most balls the search for a contact in most ticks. No result depends on them.

use smallvec::SmallVec;

use super::arena::Id;
use super::ball::{Ball, Clearance};
use super::geometry::{Rect, SLOP};
use super::model::World;
use super::units::DT;

const LOOK_AHEAD: f64 = 40.0;
/// A look ahead uses a ball this much fatter, so that rounding cannot make it miss what the exact search finds.
const LOOK_MARGIN: f64 = 1e-3;

impl World {
    /// Moves the balls from `index` on whose way is known to be free, and returns the first that needs a closer look.
    pub(super) fn coast(&mut self, mut index: usize, end: usize) -> usize {
        let (version, modifiers) = (self.bricks.version(), self.modifiers);
        let solid = self.paddles().filter(|(_, paddle)| paddle.solid);
        let swept = solid.map(|(_, paddle)| self.paddle_rect(paddle).swept(paddle.previous - paddle.position));
        let mut paddles = SmallVec::<[Rect; 4]>::new();
        swept.for_each(|rect| paddles.push(rect));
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

    /// For how long no brick or wall is in the ball's way.
    pub(super) fn clearance(&self, ball: &Ball, needed: f64) -> Clearance {
        let version = self.bricks.version();
        let known = ball.clearance;
        if known.version == version && (known.seconds >= needed || known.blocked) {
            return known;
        }
        let seconds = (LOOK_AHEAD / ball.speed(&self.modifiers)).min(1.0);
        let may_leave = self.edge_passed(ball.position, -LOOK_AHEAD).is_some();
        if !self.bricks.is_calm() || seconds < 3.0 * DT || may_leave || !ball.passing.is_empty() {
            return Clearance::default();
        }
        let step = ball.velocity(&self.modifiers) * seconds;
        let (from, radius, pace) = (ball.position, ball.radius(&self.modifiers), step.recip());
        let mut at =
            if self.is_in_wall(from, radius) { 0.0 } else { self.wall_ahead(from, step, radius + LOOK_MARGIN).at() };
        let mut blocker = Id::default();
        self.bricks.grid().visit_along(from, step, radius + LOOK_MARGIN, |entry| {
            let free = entry.rect.free_share(from, step, pace, radius, LOOK_MARGIN);
            (at, blocker) = std::hint::select_unpredictable(free < at, (free, entry.id), (at, blocker));
        });
        Clearance { seconds: seconds * at.clamp(0.0, 1.0) - 1e-9, version, blocked: at <= 1.0, blocker }
    }
}
