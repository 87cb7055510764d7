//! Grants and stops power-ups, and handles their duration, stacking and modifiers.

use std::rc::Rc;

use super::actor::{ActivePowerup, Actor, Owner, ticks_in};
use super::def::Def;
use super::event::Event;
use super::fields::powerup::PowerupTraits;
use super::state::{Sim, SimState};
use crate::schema::{Fields, Refusal};
use crate::world::{Color, Id, Modifiers, Object, TICKS_PER_SECOND, Vec2};

const MOST_ACTIVE: usize = 256;

impl Sim {
    /// Grants a power-up. `actor` is a new instance, which is dropped if a running one is refreshed or extended
    /// instead.
    pub fn grant(&mut self, actor: Actor) -> Refusal {
        let traits = PowerupTraits::of(&actor.def.fields);
        let (duration, stack) = (traits.seconds(), traits.stack);
        let (name, serial, count) = (actor.def.name.clone(), self.next_serial(), self.powerups.len());
        let is_twin =
            |active: &&mut ActivePowerup| active.actor.def.name == name && active.actor.paddle == actor.paddle;
        let running = self.state.powerups.iter_mut().find(is_twin).filter(|_| &*stack != "stack");
        match (duration.map(ticks_in), running) {
            (None, _) => {
                self.post(Event::PowerupStart(actor.clone(), serial));
                self.post(Event::PowerupStop(actor));
            }
            (Some(ticks), Some(active)) if &*stack == "extend" => active.ticks_left += ticks,
            (Some(ticks), Some(active)) => active.ticks_left = ticks,
            _ if count >= MOST_ACTIVE => return Err("there would be more active power-ups than the limit, 256".into()),
            (Some(ticks_left), None) => {
                self.state.powerups.push(ActivePowerup { actor: actor.clone(), serial, ticks_left, started: false });
                self.apply_modifiers();
                self.post(Event::PowerupStart(actor, serial));
            }
        }
        self.post(Event::Granted(name));
        Ok(())
    }

    /// Restores a power-up in a continued game. Its `on_start` has already run, and is not called again.
    pub fn resume_powerup(&mut self, actor: Actor, ticks_left: f64) {
        let active = ActivePowerup { actor, serial: self.next_serial(), ticks_left, started: false };
        if self.powerups.len() < MOST_ACTIVE && active.outlasts_level() {
            self.state.powerups.push(active);
            self.note_started(self.serials);
        }
    }

    /// Marks a power-up as started, so that it receives events, and begins its `start` sequence.
    pub fn note_started(&mut self, serial: u64) {
        self.state.actors_version += 1;
        if let Some(active) = self.state.powerups.iter_mut().find(|active| active.serial == serial) {
            active.started = true;
            let owner = Owner::Actor(active.actor.id);
            self.begin_sequence(owner);
        }
    }

    /// Returns a power-up's remaining time in seconds, or 0 if it is not active.
    pub fn time_left(&self, name: &str, paddle: Option<Id>) -> f64 {
        let running = self.powerups.iter().filter(|active| active.is(name, paddle));
        running.map(|active| active.ticks_left / TICKS_PER_SECOND as f64).fold(0.0, f64::max)
    }

    pub fn extend_powerup(&mut self, name: &str, seconds: f64, paddle: Option<Id>) {
        for active in self.state.powerups.iter_mut().filter(|active| active.is(name, paddle)) {
            active.ticks_left += (seconds * TICKS_PER_SECOND as f64).round();
        }
        self.stop_powerups(|active| active.ticks_left <= 0.0);
    }

    /// Subtracts a tick from every power-up's time, and stops the power-ups that have expired.
    pub fn expire_powerups(&mut self) {
        self.state.powerups.iter_mut().for_each(|active| active.ticks_left -= 1.0);
        self.stop_powerups(|active| active.ticks_left <= 0.0);
    }

    pub fn stop_powerups(&mut self, which: impl Fn(&ActivePowerup) -> bool) {
        let stopped: Vec<ActivePowerup> = self.state.powerups.extract_if(.., |active| which(active)).collect();
        if !stopped.is_empty() {
            self.apply_modifiers();
            self.state.actors_version += 1;
            stopped.into_iter().for_each(|active| self.post(Event::PowerupStop(active.actor)));
        }
    }

    /// Derives the world's modifiers from the active power-ups.
    pub(super) fn apply_modifiers(&mut self) {
        let SimState { world, powerups, .. } = &mut self.state;
        let of = |active: &ActivePowerup| PowerupTraits::of(&active.actor.def.fields).modifiers();
        let combined = |all: Modifiers, one: Modifiers| all.and(&one);
        for id in world.paddles.ids() {
            if let Some(paddle) = world.paddle_mut(id) {
                let own = powerups.iter().filter(|active| active.actor.paddle == Some(id)).map(of);
                paddle.modifiers = own.fold(Modifiers::default(), combined);
            }
        }
        let shared = |active: &ActivePowerup| match active.actor.paddle {
            Some(_) => Modifiers { paddle_width: 1.0, paddle_speed: 1.0, sticky: false, ..of(active) },
            None => of(active),
        };
        world.set_modifiers(powerups.iter().map(shared).fold(Modifiers::default(), combined));
        world.confine_paddles();
    }

    /// Takes a life, removes all power-up drops, and stops the power-ups that last only for a life.
    pub fn lose_life(&mut self) {
        self.state.lives = (self.lives - 1).max(0);
        self.state.lives_lost += 1;
        self.stop_powerups(|active| !active.outlasts_life());
        let drops = self.world.sprites.arena().iter().filter(|(_, sprite)| sprite.powerup.is_some());
        let drops: Vec<Object> = drops.map(|(id, _)| Object::Sprite(id)).collect();
        drops.into_iter().for_each(|drop| self.remove(drop));
        self.post(Event::LifeLost);
    }
}

impl Def {
    /// Returns the fields of the sprite that carries this power-up.
    pub fn drop_fields(&self, kind: Option<Rc<str>>, at: Vec2) -> Fields {
        let traits = PowerupTraits::of(&self.fields);
        let look = match &traits.image {
            Some(image) => [("image", image.clone().into()), ("color", Color::white().into())],
            None => [("label", traits.label_for(&self.name).into()), ("color", traits.color.into())],
        };
        let own =
            [("x", at.x.into()), ("y", at.y.into()), ("kind", kind.into()), ("powerup", self.name.clone().into())];
        Fields(own.into_iter().chain(look).collect())
    }
}
