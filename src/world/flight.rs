//! `Flight` moves the balls through one tick. Each ball advances to its next contact, which is reported to the caller;
//! the caller may change anything, and the ball then continues with the time that is left.

use rand::Rng;

use super::arena::Id;
use super::ball::Ball;
use super::ball_collisions::BallCollisions;
use super::coasting::{PREFETCH_BATCH, Prediction};
use super::contact::Contact;
use super::model::World;
use super::processor::{CAN_PREFETCH, with_wide_vectors};
use super::search::SweepResult;
use super::sweep_state::{MOST_CONTACTS, SweepState};

/// The progress of the balls' movement through one tick.
pub struct Flight {
    index: usize,
    /// The number of balls when the flight began. Balls that are added during it start moving in the next tick.
    end: usize,
    /// The index of the first ball that has not been prefetched.
    prefetched: usize,
    /// Whether the ball at `index` has started its move, so that `sweep_state` belongs to it.
    is_under_way: bool,
    sweep_state: SweepState,
    /// The balls that collide with each other, which move after all the others.
    ball_collisions: BallCollisions,
}

impl Flight {
    pub fn new(world: &World) -> Self {
        let (end, sweep_state) = (world.balls.order().len(), SweepState::new());
        Self {
            index: 0,
            end,
            prefetched: 0,
            is_under_way: false,
            sweep_state,
            ball_collisions: BallCollisions::default(),
        }
    }

    /// Creates a flight that moves only the newest ball.
    pub(super) fn of_newest(world: &World) -> Self {
        Self { index: world.balls.order().len().saturating_sub(1), ..Self::new(world) }
    }

    /// Advances to the next contact and returns it with its ball, which has bounced but dealt no damage. Returns `None`
    /// when all balls have finished the tick, or once `give_up` returns true.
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
                self.sweep_state.restart();
            }
            if self.index == self.end {
                return self.ball_collisions.next(world, rng, give_up);
            } else if give_up() {
                return None;
            } else if CAN_PREFETCH && self.index + PREFETCH_BATCH / 2 >= self.prefetched {
                let first = self.prefetched.max(self.index);
                world.prefetch(first);
                self.prefetched = first + PREFETCH_BATCH;
            }
            let (id, sweep_state) = (world.balls.order()[self.index], &mut self.sweep_state);
            if is_setting_off && let Some(contact) = world.kinematic_push(id, sweep_state, rng) {
                return Some((id, contact));
            }
            let may_go_on = sweep_state.contacts < MOST_CONTACTS;
            match if may_go_on { world.fly_by_lookahead(self.index, sweep_state, rng) } else { None } {
                Some(Prediction::NoContact) => {}
                Some(Prediction::Bounce(brick)) => {
                    sweep_state.contacts += 1;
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
        let contact = world.fly(id, &mut self.sweep_state, rng);
        let collides = |ball: &Ball| ball.body().collides && !ball.is_held();
        if contact.is_none()
            && self.sweep_state.contacts < MOST_CONTACTS
            && world.balls.living(id).is_some_and(collides)
        {
            self.ball_collisions.join(id, std::mem::replace(&mut self.sweep_state, SweepState::new()));
        }
        contact
    }
}

impl World {
    fn fly(&mut self, id: Id, progress: &mut SweepState, rng: &mut impl Rng) -> Option<Contact> {
        while progress.contacts < MOST_CONTACTS {
            progress.contacts += 1;
            let ball = self.balls.living(id)?;
            if ball.is_held() {
                let position = self.ball_position(ball);
                self.balls.living_mut(id)?.place(position);
                return None;
            } else if ball.body().collides || self.is_asleep(ball) {
                return None;
            } else if ball.has_body() {
                return self.fall(id, progress, rng);
            }
            let (radius, step) = (ball.radius(&self.modifiers), ball.velocity(&self.modifiers) * progress.seconds);
            let (from, static_hit) = (ball.position, self.statics_ahead(ball, step, radius, progress.wedged));
            match self.paddle_ahead(from, step, radius, progress.wedged).or_sooner(static_hit) {
                SweepResult::Nothing => {
                    self.balls.living_mut(id)?.place(from + step);
                    progress.contacts = MOST_CONTACTS;
                    return self.finish_move(id);
                }
                SweepResult::Hit(contact, impact) => {
                    self.balls.living_mut(id)?.place(from + step * impact.at);
                    progress.seconds *= 1.0 - impact.at;
                    self.rebound(id, contact, impact.normal, rng);
                    return Some(contact);
                }
                SweepResult::Penetrating => {
                    if let Some(contact) = self.escape(id, progress, rng) {
                        return Some(contact);
                    }
                }
            }
        }
        None
    }
}
