//! Casts and dry runs predict a ball's motion with the simulation's own code, without changing the live world.

use rand::SeedableRng;
use smallvec::SmallVec;

use super::arena::Id;
use super::ball::Ball;
use super::balls::Balls;
use super::contact::Contact;
use super::flight::Flight;
use super::geometry::Vec2;
use super::model::{Bounce, World};
use super::search::SweepResult;
use super::sprite::Sprites;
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

    /// Returns a copy of the world without balls, sprites or bounce jitter.
    pub fn static_copy(&self) -> Self {
        Self {
            bounce: Bounce { jitter: 0.0, ..self.bounce },
            paddles: self.paddles.clone(),
            balls: Balls::default(),
            bricks: self.bricks.clone(),
            sprites: Sprites::new(self.size),
            ..*self
        }
    }

    /// Simulates one tick of a `static_copy` that has one ball in it. Returns the ball and its contacts, or `None` if
    /// the ball is lost.
    pub fn simulate_ball(&mut self, id: Id) -> Option<(&Ball, SmallVec<[Contact; 2]>)> {
        self.begin_tick();
        let (mut flight, mut rng, mut met) = (Flight::new(self), Rng::seed_from_u64(0), SmallVec::new());
        while let Some((_, contact)) = flight.next(self, &mut rng, || false) {
            met.push(contact);
            if let Contact::Lost(_) = contact {
                return None;
            }
        }
        self.balls.living(id).map(|ball| (ball, met))
    }
}
