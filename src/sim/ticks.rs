//! The steps of a tick that need no script: input and motion.

use super::event::Event;
use super::hook::Hook;
use super::state::Sim;
use crate::input::Input;
use crate::world::{Contact, Flight, Id, Object};

impl Sim {
    /// Returns whether anything is to move in it, which nothing does in a hold.
    pub fn begin_tick(&mut self) -> bool {
        let state = &mut self.state;
        state.tick += 1;
        state.world.begin_tick();
        state.controls.begin_tick();
        let is_running = state.tick > state.held_until;
        state.clock += u64::from(is_running);
        is_running
    }

    /// In a hold, the keys are followed but no script hears of them.
    pub fn take_input(&mut self, input: Input) {
        if let Some((key, action)) = self.state.controls.apply(input).filter(|_| self.tick > self.held_until) {
            self.post(Event::Key(key.0, action.map(|action| action.0)));
        }
    }

    /// Leaves the paddle where it is until the mouse moves again.
    pub fn let_go_of_mouse(&mut self) {
        self.state.controls.let_go_of_mouse();
    }

    pub fn steer(&mut self) {
        self.state.world.steer(self.state.controls.steering());
    }

    /// Returns those that have moved.
    pub fn drift_sprites(&mut self) -> Vec<Id> {
        let sprites = self.world.sprites.arena().ids();
        sprites.iter().for_each(|&id| self.state.world.sprites.drift(id));
        sprites
    }

    /// Flies the balls on to the next contact, and posts it. False when all are through, or once `give_up` says so.
    #[inline]
    pub fn fly_to_contact(&mut self, flight: &mut Flight, give_up: impl Fn() -> bool) -> bool {
        let Some((ball, contact)) = flight.next(&mut self.state.world, &mut self.state.rng, give_up) else {
            return false;
        };
        match contact {
            Contact::Brick(brick) => self.hit_brick(brick, Some(ball), self.world.modifiers().damage),
            Contact::Wall(side) => self.post(Event::Wall(ball, side)),
            Contact::Paddle => self.post(Event::Ball(Hook::PaddleHit, ball)),
            Contact::Lost => {
                self.remove(Object::Ball(ball));
                self.post(Event::Ball(Hook::BallLost, ball));
            }
        }
        true
    }

    /// What a sprite has begun to overlap in this tick.
    pub fn take_touches(&mut self, sprite: Id, by_balls: &[(Id, Id, bool)]) -> Vec<Object> {
        self.state.world.new_touches(sprite, by_balls)
    }
}
