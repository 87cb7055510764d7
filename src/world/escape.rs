//! Depenetration moves a ball out of a shape that has appeared, grown or closed in on it.

use rand::Rng;

use super::arena::Id;
use super::ball::Ball;
use super::brick::Brick;
use super::contact::{Contact, Side};
use super::geometry::{Rect, SLOP, Vec2};
use super::model::World;
use super::solid::{MOST_PROJECTIONS, Solid};
use super::squeeze::{Breach, Exit, Squeeze};
use super::sweep_state::{MOST_CONTACTS, SweepState};
use super::units::{CLEAR, DT};

/// The most obstacles in a row that depenetration may move a ball past.
const MOST_STRIDES: u32 = 64;
/// The cost of passing one more obstacle, in pixels. It keeps a ball on its own side of a wall where possible.
const CROSSING_COST: f64 = 100_000.0;

/// A ball that is in more shapes than this is not eased out of them one by one.
const MOST_EASED: usize = 8;

/// A free position to which a penetrating ball could be moved.
struct EscapeRoute {
    exit: Exit,
    /// Whether the route crosses a stationary brick, and whether it crosses any brick.
    breaches: (bool, bool),
    cost: f64,
}

impl World {
    /// Returns the nearest point to `position` at which a ball is clear of the closed walls.
    pub(super) fn inside_walls(&self, position: Vec2, radius: f64) -> Vec2 {
        let confine = |at: f64, [first, last]: [Side; 2]| {
            let (low, high) = (self.walls.face(first), self.walls.face(last));
            let half = radius.min((high - low) / 2.0);
            let at = if self.is_open(first) { at } else { at.max(low + half) };
            if self.is_open(last) { at } else { at.min(high - half) }
        };
        Vec2::new(confine(position.x, [Side::Left, Side::Right]), confine(position.y, [Side::Top, Side::Bottom]))
    }

    /// Returns the solid paddles and bricks that a ball would penetrate at a position.
    pub(super) fn obstacles(&self, ball: &Ball, position: Vec2) -> Vec<(Contact, Solid<'_>)> {
        let radius = ball.radius(&self.modifiers);
        let paddles = self.solid_paddles().filter(|(_, paddle)| paddle.overlaps_circle(position, radius));
        let holds = |brick: &Brick| brick.solid && brick.solid().overlaps_circle(position, radius);
        let bricks = self.bricks.find(Rect::around(position, radius), holds).into_iter();
        let bricks = bricks.filter(|id| !ball.is_passing(*id));
        let bricks = bricks.filter_map(|id| Some((Contact::Brick(id), self.bricks.arena().get(id)?.solid())));
        paddles.map(|(id, rect)| (Contact::Paddle(id), Solid::Upright(rect))).chain(bricks).collect()
    }

    pub(super) fn is_free_at(&self, ball: &Ball, position: Vec2) -> bool {
        !self.is_in_wall(position, ball.radius(&self.modifiers)) && self.obstacles(ball, position).is_empty()
    }

    /// Finds the free spot that a ball reaches by stepping out of one shape after another, as it must in a corner.
    /// Returns `None` if the ball is pinched, or so deep in a shape that the way out is in doubt.
    pub(super) fn eased_position(&self, ball: &Ball) -> Option<Vec2> {
        let (from, radius) = (ball.position, ball.radius(&self.modifiers));
        let stops = |id: Id| self.stops_ball(id) && !ball.is_passing(id);
        let is_deep = |id, brick: &Brick| {
            stops(id) && brick.solid().distance(from) <= if self.bricks.has_moved(brick) { radius / 2.0 } else { 0.0 }
        };
        if self.bricks.any(Rect::around(from, radius), is_deep) {
            return None;
        }
        let mut spot = from;
        for _ in 0..MOST_PROJECTIONS {
            spot = self.inside_walls(spot, radius);
            let mut obstacles = self.obstacles(ball, spot);
            obstacles.retain(|(contact, _)| !matches!(contact, Contact::Brick(id) if !stops(*id)));
            let step = spot - from;
            if obstacles.is_empty() {
                let is_crossed = |id, brick: &Brick| stops(id) && brick.solid().is_crossed(from, step);
                return (step == Vec2::ZERO || !self.bricks.any(Rect::around(from, 0.0).swept(step), is_crossed))
                    .then_some(spot);
            } else if step.length() > 2.0 * radius || obstacles.len() > MOST_EASED {
                return None;
            }
            for (_, solid) in obstacles {
                if solid.overlaps_circle(spot, radius) {
                    spot = solid.nearest_exit(spot, radius + SLOP).0;
                }
            }
        }
        None
    }

    /// Moves a penetrating ball to the nearest free spot. Returns the contact if it counts as a hit.
    pub(super) fn escape(&mut self, id: Id, sweep_state: &mut SweepState, rng: &mut impl Rng) -> Option<Contact> {
        let ball = self.balls.living(id)?;
        let radius = ball.radius(&self.modifiers);
        let start = self.inside_walls(ball.position, radius);
        let (from, is_before_moves) = match sweep_state.pushed {
            Some([before, after]) if after == ball.position => (before, true),
            _ => (start, sweep_state.seconds == DT && ball.position == ball.previous),
        };
        self.balls.living_mut(id)?.place(start);
        let ball = self.balls.living(id)?;
        let obstacles = self.obstacles(ball, start);
        let &(contact, solid) = obstacles.first()?;
        if matches!(contact, Contact::Brick(brick) if !self.stops_ball(brick)) {
            self.rebound(id, contact, Vec2::ZERO, rng);
            return Some(contact);
        }
        // Among bodies, slight overlaps with several shapes are usual, and a stride past them would be a visible jump.
        if self.bodies.has_solver() || ball.body().material.is_lossy() || solid.is_concave() {
            let is_slight = || obstacles.iter().all(|(_, solid)| !solid.overlaps_circle(start, CLEAR * radius));
            if let Some(spot) = self.eased_position(ball) {
                return self.settle(id, spot, contact, solid.nearest_exit(spot, radius).1, rng);
            } else if obstacles.iter().any(|(contact, _)| self.trades_momentum(ball, *contact)) && is_slight() {
                // The solver will make the dynamic brick give way.
                self.bodies.entering.push(id);
                sweep_state.contacts = MOST_CONTACTS;
                return None;
            }
        }
        let squeeze = Squeeze::new(self, ball, from, is_before_moves);
        match squeeze.best_exit(self.nearest_free_spot(ball, &obstacles)) {
            // The ball stays in place until the brick that is crushing it has made room or has passed over it.
            None | Some((Breach::Wall, _)) if squeeze.is_pushed() && !self.is_in_still_brick(ball, from) => {
                sweep_state.contacts = MOST_CONTACTS;
                self.balls.living_mut(id)?.place(from);
                None
            }
            None => {
                sweep_state.wedged = true;
                None
            }
            Some((_, Exit { spot, contact, normal })) => self.settle(id, spot, contact, normal, rng),
        }
    }

    /// Returns whether a ball at a spot lies in a brick that waiting will not take away. Among bodies, a slight overlap
    /// does not count.
    fn is_in_still_brick(&self, ball: &Ball, spot: Vec2) -> bool {
        let radius = ball.radius(&self.modifiers) * if self.bodies.has_solver() { CLEAR } else { 1.0 };
        let holds = |id, brick: &Brick| {
            let is_still = self.stops_ball(id) && !ball.is_passing(id) && !self.bricks.has_moved(brick);
            is_still && brick.solid().overlaps_circle(spot, radius)
        };
        self.bricks.any(Rect::around(spot, radius), holds)
    }

    /// Finds a free spot along the first obstacle's normal or along an axis, preferring routes that cross no brick.
    fn nearest_free_spot(&self, ball: &Ball, obstacles: &[(Contact, Solid)]) -> Option<Exit> {
        let (start, radius, &(contact, solid)) = (ball.position, ball.radius(&self.modifiers), obstacles.first()?);
        let exit = |cost, spot, contact, normal| EscapeRoute {
            exit: Exit { spot, contact, normal },
            breaches: self.breaches(ball, spot),
            cost,
        };
        let (spot, normal) = solid.nearest_exit(start, radius);
        let is_free = self.inside_walls(spot, radius) == spot && self.obstacles(ball, spot).is_empty();
        let nearest = is_free.then(|| exit(f64::NEG_INFINITY, spot, contact, normal));
        let must_look_on = nearest.as_ref().is_none_or(|nearest| nearest.breaches.1);
        let ways = [Vec2::NEG_Y, Vec2::NEG_X, Vec2::X, Vec2::Y].into_iter().filter(|_| must_look_on);
        let strides = ways.filter_map(|way| {
            self.walk_to_free_spot(ball, way, obstacles).map(|(cost, spot, last)| exit(cost, spot, last, way))
        });
        let best = nearest
            .into_iter()
            .chain(strides)
            .min_by(|a, b| a.breaches.cmp(&b.breaches).then(a.cost.total_cmp(&b.cost)));
        best.map(|best| best.exit)
    }

    /// Returns whether moving a ball to a spot crosses a stationary brick, and whether it crosses any brick. Bricks
    /// that the ball penetrates are ignored, except a stationary one that does not contain the ball's centre.
    fn breaches(&self, ball: &Ball, spot: Vec2) -> (bool, bool) {
        let (from, step, radius) = (ball.position, spot - ball.position, ball.radius(&self.modifiers));
        let is_beside =
            |id: Id, solid: Solid| self.stops_ball(id) && !ball.is_passing(id) && solid.distance(from) > 0.0;
        // A corner that the ball has room to slide around does not count as crossed.
        let is_squeezed = |solid: Solid| {
            let abreast =
                from + step * ((solid.bounds().center - from).dot(step) / step.length_squared()).clamp(0.0, 1.0);
            let (aside, _) = solid.nearest_exit(abreast, radius);
            let blocks = |id, other: &Brick| {
                let other = other.solid();
                is_beside(id, other) && !other.overlaps_circle(from, radius) && other.overlaps_circle(aside, radius)
            };
            solid.overlaps_circle(abreast, radius)
                && (self.is_in_wall(aside, radius) || self.bricks.any(Rect::around(aside, radius), blocks))
        };
        let is_crossed = |id, brick: &Brick| {
            let solid = brick.solid();
            is_beside(id, solid)
                && !(solid.overlaps_circle(from, radius) && self.bricks.has_moved(brick))
                && (solid.is_crossed(from, step) || is_squeezed(solid))
        };
        let path = Rect::around(from, radius).swept(step);
        let is_still_one = self.bricks.any(path, |id, brick| !self.bricks.has_moved(brick) && is_crossed(id, brick));
        (is_still_one, is_still_one || self.bricks.any(path, is_crossed))
    }

    /// Walks along an axis to the first free spot. Returns its cost, the spot and the last obstacle passed.
    fn walk_to_free_spot(&self, ball: &Ball, way: Vec2, first: &[(Contact, Solid)]) -> Option<(f64, Vec2, Contact)> {
        let radius = ball.radius(&self.modifiers);
        let mut obstacles = first.to_vec();
        for crossed in 0..MOST_STRIDES {
            let passes =
                obstacles.iter().map(|(contact, solid)| (solid.passed_after(ball.position, way, radius), *contact));
            let (distance, last) = passes.max_by(|a, b| a.0.total_cmp(&b.0))?;
            let spot = ball.position + way * distance;
            if self.inside_walls(spot, radius).distance(spot) > 1e-7 || self.edge_passed(spot, 0.0).is_some() {
                return None;
            }
            obstacles = self.obstacles(ball, spot);
            if obstacles.is_empty() {
                return Some((distance + f64::from(crossed) * CROSSING_COST, spot, last));
            }
        }
        None
    }
}
