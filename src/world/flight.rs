//! Moves the balls through one tick. A ball goes to its next contact, the caller hears of it and may change anything,
//! and the ball goes on with the time that is left.

use rand::Rng;

use super::arena::Id;
use super::ball::Ball;
use super::coasting::{Foreseen, WARMED_AT_ONCE};
use super::contact::Contact;
use super::crowd::Crowd;
use super::journey::{Journey, MOST_CONTACTS};
use super::model::World;
use super::processor::with_wide_vectors;
use super::search::Ahead;

/// How far the tick's flight has got.
pub struct Flight {
    index: usize,
    /// Balls that are added during the flight start in the next tick.
    end: usize,
    /// The first ball that the processor has not been told of.
    warmed: usize,
    /// Whether the ball at `index` has set off on its `journey`.
    is_under_way: bool,
    journey: Journey,
    /// The balls that collide with each other, which fly once the others are through.
    crowd: Crowd,
}

impl Flight {
    pub fn new(world: &World) -> Self {
        let (end, journey) = (world.balls.order().len(), Journey::new());
        Self { index: 0, end, warmed: 0, is_under_way: false, journey, crowd: Crowd::default() }
    }

    /// Flies on to the next contact and returns it with its ball, bounced but with no damage done.
    /// `None` when all balls are through, or once `give_up` says so.
    #[inline(always)]
    pub fn next(&mut self, world: &mut World, rng: &mut impl Rng, give_up: impl Fn() -> bool) -> Option<(Id, Contact)> {
        with_wide_vectors(
            #[inline(always)]
            || self.fly_on(world, rng, give_up),
        )
    }

    #[inline(always)]
    fn fly_on(&mut self, world: &mut World, rng: &mut impl Rng, give_up: impl Fn() -> bool) -> Option<(Id, Contact)> {
        loop {
            let is_setting_off = !std::mem::replace(&mut self.is_under_way, true);
            if is_setting_off {
                self.index = world.coast(self.index, self.end);
                self.journey.restart();
            }
            if self.index == self.end {
                return self.crowd.next(world, rng, give_up);
            } else if give_up() {
                return None;
            } else if self.index + WARMED_AT_ONCE / 2 >= self.warmed {
                let first = self.warmed.max(self.index);
                world.warm(first);
                self.warmed = first + WARMED_AT_ONCE;
            }
            let (id, journey) = (world.balls.order()[self.index], &mut self.journey);
            if is_setting_off && let Some(contact) = world.shove(id, journey, rng) {
                return Some((id, contact));
            }
            let may_go_on = journey.contacts < MOST_CONTACTS;
            match if may_go_on { world.fly_by_sight(self.index, journey, rng) } else { None } {
                Some(Foreseen::Arrival) => {}
                Some(Foreseen::Bounce(brick)) => {
                    journey.contacts += 1;
                    return Some((id, Contact::Brick(brick)));
                }
                None => {
                    if let Some(contact) = self.search(world, id, rng) {
                        return Some((id, contact));
                    }
                }
            }
            (self.index, self.is_under_way) = (self.index + 1, false);
        }
    }

    #[inline(never)]
    fn search(&mut self, world: &mut World, id: Id, rng: &mut impl Rng) -> Option<Contact> {
        let contact = world.fly(id, &mut self.journey, rng);
        let collides = |ball: &Ball| ball.body().collides && !ball.is_held();
        if contact.is_none() && self.journey.contacts < MOST_CONTACTS && world.balls.living(id).is_some_and(collides) {
            self.crowd.join(id, std::mem::replace(&mut self.journey, Journey::new()));
        }
        contact
    }
}

impl World {
    fn fly(&mut self, id: Id, progress: &mut Journey, rng: &mut impl Rng) -> Option<Contact> {
        while progress.contacts < MOST_CONTACTS {
            progress.contacts += 1;
            let ball = self.balls.living(id)?;
            if ball.is_held() {
                let position = self.ball_position(ball);
                self.balls.living_mut(id)?.place(position);
                return None;
            } else if ball.body().collides {
                return None;
            } else if ball.has_body() {
                return self.fall(id, progress, rng);
            }
            let (radius, step) = (ball.radius(&self.modifiers), ball.velocity(&self.modifiers) * progress.seconds);
            let (from, scenery) = (ball.position, self.scenery_ahead(ball, step, radius, progress.wedged));
            match self.paddle_ahead(from, step, radius, progress.wedged).or_sooner(scenery) {
                Ahead::Nothing => {
                    self.balls.living_mut(id)?.place(from + step);
                    progress.contacts = MOST_CONTACTS;
                    return self.arrive(id);
                }
                Ahead::Hit(contact, impact) => {
                    self.balls.living_mut(id)?.place(from + step * impact.at);
                    progress.seconds *= 1.0 - impact.at;
                    self.rebound(id, contact, impact.normal, rng);
                    return Some(contact);
                }
                Ahead::Sunk => {
                    if let Some(contact) = self.escape(id, progress, rng) {
                        return Some(contact);
                    }
                }
            }
        }
        None
    }
}
