//! Plays one tick, which runs the inputs, timers, motion, touches and drawing in that order.

use std::time::Instant;

use super::game::Game;
use crate::input::{Input, InputKind};
use crate::problem::Problem;
use crate::sandbox::watchdog;
use crate::sim::{Advice, Event, Hook};
use crate::world::{Id, Object};

/// The scripts advise the bot only this often, because each call needs a snapshot to undo its side effects.
const TICKS_PER_ADVICE: u64 = 4;

impl Game {
    /// Plays a tick, and adds the bot's inputs to the given ones. After an error the game must be restored.
    pub fn tick(&mut self, inputs: &mut Vec<Input>) -> Result<(), Problem> {
        if self.setup.replays.is_none() {
            self.bot.take_stand_ins(inputs);
            if self.bot.stands_in() && self.tick_count().is_multiple_of(TICKS_PER_ADVICE) {
                self.bot.advice = self.advice()?;
            }
            self.bot.play(&self.sim.borrow(), inputs);
        }
        let vm = &self.vm;
        self.lives_before_tick = self.sim.borrow().lives;
        self.sim_mut().begin_tick();
        for input in inputs.iter() {
            if let InputKind::Choose(option) = input.kind {
                vm.watched(|| vm.pick(option))?;
            }
        }
        if !self.sim_mut().start_clock() {
            inputs.iter().for_each(|input| self.sim_mut().take_input(*input));
        } else {
            let moving = vm.watched(|| {
                self.steer(inputs)?;
                vm.run_clocks()?;
                let started = self.motion_time.map(|_| Instant::now());
                self.move_things().map(|()| started)
            })?;
            self.motion_time = self.motion_time.zip(moving).map(|(total, started)| total + started.elapsed());
        }
        self.settle_outcome()?;
        self.settle_checkpoint();
        vm.watched(|| vm.run_draw())?;
        vm.reap()
    }

    /// Asks the scripts which inputs the bot should hold for each player.
    fn advice(&mut self) -> Result<Vec<Option<Advice>>, Problem> {
        if !self.is_advised() {
            return Ok(Vec::new());
        }
        let players = 1..=self.sim().controls.players;
        let before = self.vm.snapshot_for(Hook::Advise)?;
        let advice =
            self.silently(|game| game.vm.watched(|| players.map(|player| game.vm.ask_advice(player)).collect()));
        self.vm.restore(&before).and(advice)
    }

    fn steer(&self, inputs: &[Input]) -> Result<(), Problem> {
        for input in inputs {
            self.sim_mut().take_input(*input);
            self.vm.drain()?;
        }
        self.sim_mut().steer();
        Ok(())
    }

    fn move_things(&self) -> Result<(), Problem> {
        let expired = self.sim_mut().drift();
        let sprites = self.sim().sprites_with_touch_hook();
        let stepped = self.sim_mut().step_bodies();
        stepped.map_err(|reason| self.sim().level().def.problem(&[], reason))?;
        self.vm.deliver_body_events()?;
        self.vm.move_balls()?;
        self.vm.deliver_body_events()?;
        self.touch(&sprites)?;
        // A sprite still touches what lies on its last step.
        expired.into_iter().for_each(|id| self.sim_mut().remove(Object::Sprite(id)));
        self.vm.drain()?;
        if watchdog::expired() {
            let message =
                "moving everything took over a second, which is the limit for a tick; use fewer or slower objects";
            return Err(self.sim().level().def.problem(&[], message));
        }
        Ok(())
    }

    fn touch(&self, sprites: &[Id]) -> Result<(), Problem> {
        if sprites.is_empty() {
            return Ok(());
        }
        let too_many = "balls overlap sprites in more places than the limit, 4,000,000; use fewer or spread them out";
        let by_balls = self.sim().world.ball_touches(watchdog::expired);
        let by_balls = by_balls.ok_or_else(|| self.sim().level().def.problem(&[], too_many))?;
        for &sprite in sprites.iter().take_while(|_| !watchdog::expired()) {
            let touches = self.sim_mut().take_touches(sprite, &by_balls);
            for other in touches {
                if [Object::Sprite(sprite), other].iter().all(|&object| self.sim().world.is_alive(object)) {
                    self.sim_mut().post(Event::Touch(sprite, other));
                    self.vm.drain()?;
                }
            }
        }
        Ok(())
    }
}
