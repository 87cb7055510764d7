//! Casts and dry runs predict a ball's motion with the simulation's own code, without changing the live world.

use std::rc::Rc;

use rand::SeedableRng;
use smallvec::SmallVec;

use super::arena::Id;
use super::ball::Ball;
use super::balls::Balls;
use super::contact::Contact;
use super::flight::Flight;
use super::geometry::{Rect, SLOP, Vec2};
use super::grid::Grid;
use super::hull::meet_circle;
use super::joint::Joints;
use super::model::{Bounce, World};
use super::rigid::Bodies;
use super::search::SweepResult;
use super::sprites::Sprites;
use super::units::Rng;

impl World {
    /// Casts a circle, and returns the first solid thing that it hits, the distance travelled and the normal. Initial
    /// overlaps are ignored.
    pub fn cast(&self, from: Vec2, heading: Vec2, radius: f64, distance: f64) -> Option<(Contact, f64, Vec2)> {
        let mut ghost = Ball::new(from, 0.0, radius);
        let (step, mut went) = (heading * distance, 0.0);
        loop {
            let rest = step - heading * went;
            let paddle = self.paddle_ahead(ghost.position, rest, radius, true);
            let SweepResult::Hit(contact, impact) = paddle.or_sooner(self.statics_ahead(&ghost, rest, radius, true))
            else {
                return None;
            };
            went += (distance - went) * impact.at;
            match contact {
                Contact::Brick(id) if !self.bricks.arena().get(id)?.solid => ghost.pass(id),
                _ => return Some((contact, went, impact.normal)),
            }
            ghost.place(from + heading * went);
            let (at, bricks) = (ghost.position, self.bricks.arena());
            ghost
                .traits_mut()
                .passing
                .retain(|id| bricks.get(*id).is_some_and(|it| it.solid().distance(at) <= radius + 1.0));
        }
    }

    /// Casts a circle against the balls alone. The contract is that of `cast`.
    pub fn cast_at_balls(&self, from: Vec2, heading: Vec2, radius: f64, distance: f64) -> Option<(Contact, f64, Vec2)> {
        let hit = |(id, ball): (Id, &Ball)| {
            let (offset, reach) = (from - self.ball_position(ball), radius + ball.radius(&self.modifiers));
            let (at, normal) =
                meet_circle(offset, heading * distance, reach).filter(|_| offset.length() > reach - SLOP)?;
            Some((Contact::Ball(id), at * distance, normal))
        };
        self.balls.iter().filter_map(hit).min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// Returns a copy of the world without balls, sprites or bounce jitter, in which no brick moves.
    pub fn static_copy(&self) -> Self {
        Self {
            bounce: Bounce { jitter: 0.0, ..self.bounce },
            paddles: self.paddles.clone(),
            balls: Balls::default(),
            bricks: self.bricks.clone(),
            sprites: Sprites::new(self.size),
            joints: Joints::default(),
            bodies: Bodies::default(),
            is_forecast: true,
            ..*self
        }
    }

    /// Lets the one ball of a `static_copy` meet the balls of `live` that collide, except those that it begins in.
    /// Returns that ball's new id.
    pub fn add_still_balls(&mut self, id: Id, live: &Self) -> Id {
        let Some(ghost) = self.balls.living(id).filter(|ball| ball.body().collides).cloned() else { return id };
        let mut grid = Grid::new(self.size);
        for (id, ball) in live.balls.iter().filter(|(_, ball)| ball.body().collides && !ball.is_held()) {
            let (radius, own) = (ball.radius(&self.modifiers), ghost.radius(&self.modifiers));
            if ball.position.distance(ghost.position) > radius + own - radius.min(own) / 4.0 {
                grid.insert(id, Rect::around(ball.position, radius));
            }
        }
        // Ended balls keep their ids and can be read, but do not move.
        self.balls = live.balls.clone();
        self.balls.end_all();
        self.bodies.ball_grid = Some(grid.into());
        self.balls.add(ghost)
    }

    /// Simulates one tick of the newest ball of a `static_copy`. Returns the ball and its contacts, or `None` if the
    /// ball is lost.
    pub fn simulate_ball(&mut self, id: Id) -> Option<(&Ball, SmallVec<[Contact; 2]>)> {
        self.begin_tick();
        let (mut flight, mut rng, mut met) = (Flight::of_newest(self), Rng::seed_from_u64(0), SmallVec::new());
        while let Some((_, contact)) = flight.next(self, &mut rng, || false) {
            met.push(contact);
            if let Contact::Lost(_) = contact {
                return None;
            } else if let (Contact::Ball(other), Some(grid)) = (contact, &mut self.bodies.ball_grid)
                && let Some(ball) = self.balls.get(other).filter(|ball| ball.body().gravity == 0.0)
            {
                // The real ball would be knocked out of the way.
                Rc::make_mut(grid).remove(other, Rect::around(ball.position, ball.radius(&self.modifiers)));
            }
        }
        self.balls.living(id).map(|ball| (ball, met))
    }
}
