//! Short cuts that spare most balls the search for a contact in most ticks. No result depends on them.

use smallvec::SmallVec;

use super::arena::Id;
use super::ball::{Ball, Clearance};

use super::contact::Contact;
use super::geometry::{Rect, SLOP, Vec2};
use super::model::World;
use super::search::Ahead;
use super::sketch::Sightings;
use super::solid::Solid;
use super::units::DT;

const LOOK_AHEAD: f64 = 40.0;
/// A look ahead uses a ball this much fatter, so that rounding cannot make it miss what the exact search finds.
const LOOK_MARGIN: f64 = 1e-3;

/// Fewer balls would not look through a sketched cell often enough to pay for it.
const FEWEST_TO_SKETCH: usize = 8;

/// Where a ball is going.
#[derive(Clone, Copy)]
struct Way {
    from: Vec2,
    velocity: Vec2,
    radius: f64,
}

impl Way {
    /// A share of so many seconds for which it surely does not touch something.
    #[inline]
    fn free_share(self, solid: Solid, seconds: f64) -> f64 {
        let (Self { from, radius, .. }, step) = (self, self.velocity * seconds);
        match solid {
            Solid::Upright(rect) => rect.free_share(from, step, step.recip(), radius, LOOK_MARGIN),
            Solid::Shaped(hull) if hull.holds_circle(from, radius) => 0.0,
            Solid::Shaped(hull) => {
                hull.sweep(from, step, radius).map_or(f64::INFINITY, |it| it.at - LOOK_MARGIN / step.length())
            }
        }
    }
}

impl World {
    /// Moves the balls from `index` on whose way is known to be free, and returns the first that needs a closer look.
    #[inline(always)]
    pub(super) fn coast(&mut self, index: usize, end: usize) -> usize {
        if self.has_paddles() { self.coast_among_paddles(index, end) } else { self.coast_past(&[], index, end) }
    }

    #[inline(never)]
    fn coast_among_paddles(&mut self, index: usize, end: usize) -> usize {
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

    /// In a world too large for the processor's cache, has what some later balls will run into fetched while the next few
    /// fly. Returns the index after those few.
    pub(super) fn warm(&self, index: usize, end: usize) -> usize {
        const BATCH: usize = 16;
        if self.bricks.arena().count() < 10_000 {
            return end;
        }
        let (index, end) = (end.min(index + BATCH), end.min(index + 2 * BATCH));
        let (mut due, mut count) = ([None; BATCH], 0);
        for ball in self.balls.order()[index..end].iter().filter_map(|&id| self.balls.get(id)) {
            due[count] = Some(ball);
            count += usize::from(ball.clearance.seconds < DT);
        }
        for ball in due[..count].iter().flatten() {
            self.sketch.warm(&self.bricks, ball.position);
            self.bricks.warm(ball.clearance.blocker);
        }
        index
    }

    /// Finds for how long no brick or wall is in a living ball's way.
    #[inline(never)]
    pub(super) fn renew_clearance(&mut self, id: Id) -> Option<()> {
        let (ball, modifiers) = (self.balls.living(id)?, &self.modifiers);
        let way = Way { from: ball.position, velocity: ball.velocity(modifiers), radius: ball.radius(modifiers) };
        let left = if ball.clearance.version == self.bricks.version() { ball.clearance.blocker } else { Id::default() };
        let found = if ball.passing.is_empty() { self.look_ahead(way, ball.speed(modifiers), left) } else { None };
        self.balls.living_mut(id).map(|ball| ball.clearance = found.unwrap_or_default())
    }

    #[inline(always)]
    fn look_ahead(&mut self, way: Way, speed: f64, left: Id) -> Option<Clearance> {
        let Way { from, velocity, radius } = way;
        let is_worth_it = self.balls.count() >= FEWEST_TO_SKETCH;
        let mut sighted = Sightings::default();
        let horizon =
            if is_worth_it { self.sketch.look(&self.bricks, from, velocity, radius, &mut sighted) } else { None };
        let Some(horizon) = horizon.filter(|it| *it >= 2.0 * DT).map(|it| it.min(1.0)) else {
            return self.look_through_grid(way, speed);
        };
        let wall = self.time_to_wall(way, horizon)?;
        let (mut free, mut others, mut blocker, mut last) = (wall.min(horizon), wall.min(horizon), Id::default(), left);
        loop {
            sighted.pass_over(last);
            let (soonest, id) = sighted.first();
            // A shape's box is mostly empty corners.
            let is_exact = !self.bricks.has_shapes();
            if soonest >= others.min(free + DT) || is_exact && soonest >= free {
                others = others.min(soonest);
                break;
            }

            let at = if is_exact { soonest } else { way.free_share(self.bricks.gist(id)?.shape, horizon) * horizon };
            (others, last) = (others.min(free.max(at)), id);
            if at < free {
                (free, blocker) = (at, id);
            }
        }
        let (version, beyond) = (self.bricks.version(), (others - free - 1e-6) as f32);
        Some(Clearance { seconds: free - 1e-9, version, blocked: free < horizon, blocker, beyond })
    }

    /// `None` for a ball that may leave the field by then.
    #[inline(always)]
    fn time_to_wall(&self, Way { from, velocity, radius }: Way, horizon: f64) -> Option<f64> {
        let step = velocity * horizon;
        if self.is_inland(from, radius) && self.is_inland(from + step, radius) {
            return Some(f64::INFINITY);
        } else if self.edge_passed(from, 0.0).or(self.edge_passed(from + step, 0.0)).is_some() {
            return None;
        }
        Some(if self.is_in_wall(from, radius) {
            0.0
        } else {
            self.wall_ahead(from, step, radius + LOOK_MARGIN).at() * horizon
        })
    }

    #[inline(never)]
    fn look_through_grid(&self, way: Way, speed: f64) -> Option<Clearance> {
        let horizon = Some((LOOK_AHEAD / speed).min(1.0)).filter(|seconds| *seconds >= 3.0 * DT)?;
        let (Way { from, radius, .. }, step) = (way, way.velocity * horizon);
        let (pace, mut at, mut last) = (step.recip(), self.time_to_wall(way, horizon)? / horizon, Id::default());
        self.bricks.grid().visit_along(from, step, radius + LOOK_MARGIN, |entry| {
            let by_box = entry.rect.free_share(from, step, pace, radius, LOOK_MARGIN);
            if !self.bricks.has_shapes() {
                at = at.min(by_box);
            } else if by_box < at.min(1.0) && std::mem::replace(&mut last, entry.id) != entry.id {
                at = at.min(way.free_share(self.bricks.solid_of(entry), horizon));
            }
        });
        let (seconds, version) = (horizon * at.clamp(0.0, 1.0) - 1e-9, self.bricks.version());
        Some(Clearance { seconds, version, blocked: at <= 1.0, ..Clearance::default() })
    }

    /// What `scenery_ahead` would find, where only the ball's blocker is near. `None` if that needs a closer look.
    #[inline(always)]
    pub(super) fn blocker_ahead(&self, ball: &Ball, step: Vec2, radius: f64) -> Option<Ahead> {
        let solid = self.bricks.gist(ball.clearance.blocker)?.shape;
        if !ball.passing.is_empty() || solid.holds_circle(ball.position, radius) {
            return None;
        }
        Some(match solid.sweep(ball.position, step, radius) {
            Some(impact) => Ahead::Hit(Contact::Brick(ball.clearance.blocker), impact),
            None => Ahead::Nothing,
        })
    }

    /// Lets a ball that has come into the corner of its blocker's box coast on, if it is going to miss it.
    #[inline(never)]
    pub(super) fn pass_corner(&mut self, id: Id) -> Option<()> {
        let (ball, modifiers) = (self.balls.living_mut(id)?, &self.modifiers);
        let (known, radius) = (ball.clearance, ball.radius(modifiers) + LOOK_MARGIN);
        let (solid, seconds) = (self.bricks.gist(known.blocker)?.shape, known.seconds + f64::from(known.beyond));
        // No look ahead reaches farther than a second.
        let misses = !solid.holds_circle(ball.position, radius)
            && solid.sweep(ball.position, ball.velocity(modifiers) * 2.0, radius).is_none();
        misses.then(|| ball.clearance = Clearance { seconds, blocked: false, beyond: 0.0, ..known })
    }
}
