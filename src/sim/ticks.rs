//! Implements the steps of a tick that call no script.

use super::event::Event;
use super::hook::Hook;
use super::state::Sim;
use crate::pack::Role;
use crate::world::{Contact, Flight, Id, Object};

impl Sim {
    pub fn begin_tick(&mut self) {
        let state = &mut self.state;
        state.tick += 1;
        state.world.begin_tick();
        state.controls.begin_tick();
        state.last_camera = state.camera;
    }

    /// Advances the game clock unless play is frozen, and returns whether it advanced.
    pub fn start_clock(&mut self) -> bool {
        let is_running = !self.is_held();
        self.state.clock += u64::from(is_running);
        is_running
    }

    /// Moves the bricks and the sprites by their own velocities. Returns the sprites that have expired.
    pub fn drift(&mut self) -> Vec<Id> {
        self.state.world.bricks.drive();
        self.state.world.drift_sprites()
    }

    /// Returns the sprites whose kind has an `on_touch`.
    pub fn sprites_with_touch_hook(&self) -> Vec<Id> {
        self.world
            .sprites
            .of_kinds(|name| self.program.def(Role::Sprite, name).is_some_and(|kind| kind.has(Hook::Touch)))
    }

    /// Moves the balls up to the next contact, and returns it with its ball. See `Flight::next`.
    #[inline(always)]
    pub fn fly_to_contact(&mut self, flight: &mut Flight, give_up: impl Fn() -> bool) -> Option<(Id, Contact)> {
        flight.next(&mut self.state.world, &mut self.state.rng, give_up)
    }

    /// Handles a ball's contact and queues the resulting events. If a brick hit would be first in the queue, the brick
    /// is returned instead, so that the most common event bypasses the queue.
    #[inline(always)]
    pub fn take_contact(&mut self, ball: Id, contact: Contact) -> Option<Id> {
        match contact {
            Contact::Brick(brick) if !self.program.adjusts_damage && !self.has_events() => {
                self.damage_brick(brick, Some(ball), self.world.modifiers().damage);
                Some(brick)
            }
            _ => {
                self.post_contact(ball, contact);
                None
            }
        }
    }

    #[inline(never)]
    pub(super) fn post_contact(&mut self, ball: Id, contact: Contact) {
        match contact {
            Contact::Brick(brick) if self.program.adjusts_damage => self.post(Event::Strike(brick, ball)),
            Contact::Brick(brick) => self.hit_brick(brick, Some(ball), self.world.modifiers().damage),
            Contact::Wall(side) => self.post(Event::Edge(Hook::WallHit, ball, side)),
            Contact::Paddle(_) => self.post(Event::Ball(Hook::PaddleHit, ball)),
            Contact::Ball(other) => self.post(Event::Pair(ball, other)),
            Contact::Lost(side) => {
                self.remove(Object::Ball(ball));
                self.post(Event::Edge(Hook::BallLost, ball, side));
            }
        }
    }

    /// Returns the objects that a sprite has begun to overlap in this tick.
    pub fn take_touches(&mut self, sprite: Id, by_balls: &[(Id, Id, bool)]) -> Vec<Object> {
        self.state.world.new_touches(sprite, by_balls)
    }
}
