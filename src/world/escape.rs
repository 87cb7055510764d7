//! Gets a ball out of what has appeared, grown or closed in on it.

use rand::Rng;

use super::arena::Id;
use super::ball::Ball;
use super::brick::Brick;
use super::contact::Contact;
use super::geometry::{Rect, Vec2};
use super::model::World;

/// How many obstacles in a row a ball may be lifted over.
const MOST_STRIDES: u32 = 64;
/// Passing a further obstacle counts as this many pixels, so that a ball stays on its own side of a wall if it can.
const CROSSING_COST: f64 = 100_000.0;

/// A free spot that a sunken ball could be put in.
struct WayOut {
    spot: Vec2,
    /// What it then rests on.
    contact: Contact,
    normal: Vec2,
    /// Whether the way there leads through a brick that stands still, and through any brick at all.
    breaches: (bool, bool),
    cost: f64,
}

impl World {
    /// The nearest place to `position` where a ball is clear of the walls.
    pub(super) fn inside_walls(&self, position: Vec2, radius: f64) -> Vec2 {
        let half = radius.min((self.size.y - self.walls.top) / 2.0);
        let lowest = if self.has_floor() { self.size.y - half } else { f64::MAX };
        Vec2::new(self.walls.confine(position.x, radius), position.y.max(self.walls.top + half).min(lowest))
    }

    /// The solid things that a ball would be sunk in at a position.
    fn obstacles(&self, ball: &Ball, position: Vec2) -> Vec<(Contact, Rect)> {
        let radius = ball.radius(&self.modifiers);
        let paddle = self.solid_paddle().filter(|paddle| paddle.holds_circle(position, radius));
        let bricks = self.bricks.find(Rect::around(position, radius), |rect| rect.holds_circle(position, radius));
        let bricks = bricks.into_iter().filter(|id| !ball.passing.contains(id)).filter_map(|id| {
            self.bricks.arena().get(id).filter(|brick| brick.solid).map(|brick| (Contact::Brick(id), brick.rect))
        });
        paddle.map(|rect| (Contact::Paddle, rect)).into_iter().chain(bricks).collect()
    }

    /// Moves a sunken ball to the nearest free spot, and returns the hit if that is one. Fails where there is no room.
    pub(super) fn escape(&mut self, id: Id, rng: &mut impl Rng) -> Result<Option<Contact>, ()> {
        let ball = self.balls.living(id).ok_or(())?;
        let radius = ball.radius(&self.modifiers);
        let start = self.inside_walls(ball.position, radius);
        self.balls.living_mut(id).ok_or(())?.place(start);
        let ball = self.balls.living(id).ok_or(())?;
        let obstacles = self.obstacles(ball, start);
        let Some(&(contact, rect)) = obstacles.first() else { return Ok(None) };
        if matches!(contact, Contact::Brick(brick) if !self.stops_ball(brick)) {
            self.rebound(id, contact, Vec2::ZERO, rng);
            return Ok(Some(contact));
        }
        let exit =
            |cost, spot, contact, normal| WayOut { spot, contact, normal, breaches: self.breaches(ball, spot), cost };
        let (spot, normal) = rect.nearest_exit(start, radius);
        let is_free = self.inside_walls(spot, radius) == spot && self.obstacles(ball, spot).is_empty();
        let nearest = is_free.then(|| exit(f64::NEG_INFINITY, spot, contact, normal));
        let must_look_on = nearest.as_ref().is_none_or(|nearest| nearest.breaches.1);
        let ways = [Vec2::NEG_Y, Vec2::NEG_X, Vec2::X, Vec2::Y].into_iter().filter(|_| must_look_on);
        let strides = ways
            .filter_map(|way| self.stride(ball, way, &obstacles).map(|(cost, spot, last)| exit(cost, spot, last, way)));
        let best = nearest
            .into_iter()
            .chain(strides)
            .min_by(|a, b| a.breaches.cmp(&b.breaches).then(a.cost.total_cmp(&b.cost)));
        let WayOut { spot, contact, normal, .. } = best.ok_or(())?;
        Ok(self.settle(id, spot, contact, normal, rng))
    }

    /// Whether lifting a ball to a spot takes it through a still brick, and through any. Those that it is in do not count,
    /// unless it is only pressed against a still one.
    fn breaches(&self, ball: &Ball, spot: Vec2) -> (bool, bool) {
        let (from, step, radius) = (ball.position, spot - ball.position, ball.radius(&self.modifiers));
        let is_beside = |id: Id, rect: &Rect| {
            self.stops_ball(id) && !ball.passing.contains(&id) && rect.distance_squared(from) > 0.0
        };
        // A corner that it could have slid round is only grazed.
        let is_squeezed = |rect: &Rect| {
            let abreast = from + step * ((rect.center - from).dot(step) / step.length_squared()).clamp(0.0, 1.0);
            let (aside, _) = rect.nearest_exit(abreast, radius);
            let blocks = |id, other: &Brick| {
                is_beside(id, &other.rect)
                    && !other.rect.holds_circle(from, radius)
                    && other.rect.holds_circle(aside, radius)
            };
            rect.holds_circle(abreast, radius)
                && (self.is_in_wall(aside, radius) || self.bricks.any(Rect::around(aside, radius), blocks))
        };
        let is_crossed = |id, brick: &Brick| {
            let is_in = brick.rect.holds_circle(from, radius);
            is_beside(id, &brick.rect)
                && !(is_in && self.bricks.has_moved(brick))
                && (brick.rect.crossing(from, step).is_some() || is_squeezed(&brick.rect))
        };
        let path = Rect::around(from, radius).swept(step);
        let is_still_one = self.bricks.any(path, |id, brick| !self.bricks.has_moved(brick) && is_crossed(id, brick));
        (is_still_one, is_still_one || self.bricks.any(path, is_crossed))
    }

    /// Walks along an axis to the first free spot. Returns its cost, the spot and the last obstacle passed.
    fn stride(&self, ball: &Ball, way: Vec2, first: &[(Contact, Rect)]) -> Option<(f64, Vec2, Contact)> {
        let radius = ball.radius(&self.modifiers);
        let mut obstacles = first.to_vec();
        for crossed in 0..MOST_STRIDES {
            let clear_after = |rect: &Rect| (rect.center - ball.position).dot(way) + rect.half.dot(way.abs()) + radius;
            let passes = obstacles.iter().map(|(contact, rect)| (clear_after(rect), *contact));
            let (distance, last) = passes.max_by(|a, b| a.0.total_cmp(&b.0))?;
            let spot = ball.position + way * distance;
            if self.inside_walls(spot, radius).distance(spot) > 1e-7 || spot.y > self.size.y {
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
