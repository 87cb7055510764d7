//! Moves the balls through one tick. A ball goes to its next contact, the caller hears of it and may change anything,
//! and the ball goes on with the time that is left.

use rand::Rng;

use super::arena::Id;
use super::ball::{Ball, Clearance};
use super::contact::Contact;
use super::crowd::Crowd;
use super::journey::{Journey, MOST_CONTACTS};
use super::model::World;
use super::search::Ahead;

/// How far the tick's flight has got.
pub struct Flight {
    index: usize,
    /// Balls that are added during the flight start in the next tick.
    end: usize,
    warmed: usize,
    /// `None` until the ball at `index` has set off.
    leg: Option<Journey>,
    /// The balls that collide with each other, which fly once the others are through.
    crowd: Crowd,
}

impl Flight {
    pub fn new(world: &World) -> Self {
        Self { index: 0, end: world.balls.order().len(), warmed: 0, leg: None, crowd: Crowd::default() }
    }

    /// Flies on to the next contact and returns it with its ball, bounced but with no damage done.
    /// `None` when all balls are through, or once `give_up` says so.
    pub fn next(&mut self, world: &mut World, rng: &mut impl Rng, give_up: impl Fn() -> bool) -> Option<(Id, Contact)> {
        loop {
            if self.leg.is_none() {
                self.index = world.coast(self.index, self.end);
            }
            if self.index == self.end {
                return self.crowd.next(world, rng, give_up);
            } else if give_up() {
                return None;
            }
            if self.index >= self.warmed {
                self.warmed = world.warm(self.index, self.end);
            }
            let id = world.balls.order()[self.index];
            let fresh = self.leg.is_none();
            let journey = self.leg.get_or_insert_with(Journey::new);
            let shoved = if fresh { world.shove(id, journey, rng) } else { None };
            if let Some(contact) = shoved.or_else(|| world.fly(id, journey, rng)) {
                return Some((id, contact));
            }
            let collides = |ball: &Ball| ball.body().collides && ball.held.is_none();
            if journey.contacts < MOST_CONTACTS && world.balls.living(id).is_some_and(collides) {
                self.crowd.join(id, std::mem::replace(journey, Journey::new()));
            }
            self.leg = None;
            self.index += 1;
        }
    }
}

impl World {
    #[inline(always)]
    fn fly(&mut self, id: Id, progress: &mut Journey, rng: &mut impl Rng) -> Option<Contact> {
        while progress.contacts < MOST_CONTACTS {
            progress.contacts += 1;
            let ball = self.balls.living(id)?;
            if ball.held.is_some() {
                let position = self.ball_position(ball);
                self.balls.living_mut(id)?.place(position);
                return None;
            } else if ball.body().collides {
                return None;
            } else if ball.has_body() {
                return self.fall(id, progress, rng);
            }
            let (known, version) = (&ball.clearance, self.bricks.version());
            if (known.version != version || known.seconds < progress.seconds && !known.blocked) && self.bricks.is_calm()
            {
                self.renew_clearance(id)?;
            }
            let ball = self.balls.living(id)?;
            let (radius, step) = (ball.radius(&self.modifiers), ball.velocity(&self.modifiers) * progress.seconds);
            let (known, mut is_foreseen) = (&ball.clearance, true);
            let free = if known.version == version { known.seconds } else { f64::NEG_INFINITY };
            let mut ahead = Ahead::Nothing;
            if free < progress.seconds {
                let is_alone = free + f64::from(known.beyond) >= progress.seconds;
                let alone = if is_alone { self.blocker_ahead(ball, step, radius) } else { None };
                is_foreseen = alone.is_some();
                ahead = alone.unwrap_or_else(|| self.scenery_ahead(ball, step, radius, progress.wedged));
            }
            if self.has_paddles() {
                ahead = self.paddle_ahead(ball.position, step, radius, progress.wedged).or_sooner(ahead);
            }
            match ahead {
                Ahead::Nothing => {
                    let ball = self.balls.living_mut(id)?;
                    ball.position += step;
                    ball.clearance.seconds -= progress.seconds;
                    if !is_foreseen {
                        ball.clearance = Clearance::default();
                    }
                    let (position, is_passing) = (ball.position, !ball.passing.is_empty());
                    if is_foreseen && free < progress.seconds {
                        self.pass_corner(id);
                    }
                    progress.contacts = MOST_CONTACTS;
                    return if is_passing || !self.is_inland(position, 0.0) { self.arrive(id) } else { None };
                }
                Ahead::Hit(contact, impact) => {
                    let position = ball.position + step * impact.at;
                    self.balls.living_mut(id)?.place(position);
                    progress.seconds *= 1.0 - impact.at;
                    self.rebound(id, contact, impact.normal, rng);
                    // Two corners that are met at once give a normal that is neither's.
                    if let (Contact::Brick(brick), true) = (contact, is_foreseen || !impact.is_corner) {
                        let ball = self.balls.living_mut(id)?;
                        if ball.velocity.dot(impact.normal) > 1e-3 * ball.speed {
                            ball.clearance = Clearance { version, blocker: brick, ..Clearance::default() };
                        }
                    }
                    return Some(contact);
                }
                Ahead::Sunk => match self.escape(id, rng) {
                    Err(()) => progress.wedged = true,
                    Ok(None) => {}
                    Ok(contact) => return contact,
                },
            }
        }
        None
    }
}
