//! Gets a ball out of what has appeared, grown or closed in on it.

use rand::Rng;

use super::{Ball, Contact, Id, Rect, Vec2, World};

/// How many obstacles in a row a ball may be lifted over.
const MOST_STRIDES: u32 = 64;
/// Passing a further obstacle counts as this many pixels, so that a ball stays on its own side of a wall if it can.
const CROSSING_COST: f64 = 100_000.0;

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
        let (exit, normal) = rect.nearest_exit(start, radius);
        if self.inside_walls(exit, radius) == exit && self.obstacles(ball, exit).is_empty() {
            return Ok(self.settle(id, exit, contact, normal, rng));
        }
        let ways = [Vec2::NEG_Y, Vec2::NEG_X, Vec2::X, Vec2::Y];
        let exits = ways.into_iter().filter_map(|way| self.stride(ball, way, &obstacles).map(|found| (found, way)));
        let ((_, exit, contact), way) = exits.min_by(|a, b| a.0.0.total_cmp(&b.0.0)).ok_or(())?;
        Ok(self.settle(id, exit, contact, way, rng))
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
