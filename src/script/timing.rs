//! Runs the Lua side of tweens, sequences, timers and choices.

use mlua::{Function, IntoLuaMulti, Table, Value};

use super::bridge::Handle;
use super::explain::{explain, explain_in};
use super::vm::Vm;
use crate::problem::Problem;
use crate::sim::{Owner, StepCall, StepEnd};
use crate::world::Origin;

impl Vm {
    /// Runs the timed work of a tick: power-up expiry, tweens, sequences, timers, `on_interval` and `on_tick`.
    pub fn run_clocks(&self) -> Result<(), Problem> {
        self.sim_mut().expire_powerups();
        self.drain()?;
        self.run_tweens()?;
        self.run_sequences()?;
        self.run_timers()?;
        self.run_tickers()
    }

    fn run_tweens(&self) -> Result<(), Problem> {
        let (work, bridge) = (self.sim_mut().advance_tweens(), &self.bridge);
        self.internal(work.writes.iter().try_for_each(|(number, key, value)| {
            let table: Table = bridge.tweened.raw_get(*number)?;
            table.raw_set(bridge.to_lua(self.lua(), key)?, bridge.to_lua(self.lua(), value)?)
        }))?;
        self.internal(work.freed.into_iter().try_for_each(|number| {
            bridge.tweened.raw_set(bridge.tweened.raw_get::<Table>(number)?, Value::Nil)?;
            bridge.tweened.raw_set(number, Value::Nil)
        }))?;
        self.drain()
    }

    fn run_sequences(&self) -> Result<(), Problem> {
        let turns = self.sim_mut().sequence_turns();
        let due = |turn| self.sim_mut().due_step(turn);
        for turn in turns {
            while let Some(step) = due(turn)? {
                let end = self.call_step(&step)?;
                let goes_on = end.map(|end| self.sim_mut().end_step(turn.0, &step, end)).is_some();
                self.sim_mut().end_timed_call();
                self.drain()?;
                if !goes_on {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Calls a sequence step's function. Returns `None` if the step is a condition that does not hold yet.
    fn call_step(&self, step: &StepCall) -> Result<Option<StepEnd>, Problem> {
        let Some(function) = step.function.value().as_function() else { return Ok(Some(StepEnd::Done)) };
        let this = match step.owner {
            Owner::Object(object) => self.internal(self.bridge.handle(self.lua(), object))?,
            Owner::Actor(id) => self.sim().running_actor(id).map_or(Value::Nil, |it| it.data.value().clone()),
        };
        let line = || function.info().line_defined.map(|line| line as u32);
        let answer = function.call(this).map_err(|error| explain(&self.bridge, &error, &step.def.file, line()))?;
        Ok(match (Handle::of(&answer), answer) {
            (_, Value::Nil | Value::Boolean(false)) if step.is_condition => None,
            (Some(Handle::Timer(due, serial)), _) if !step.is_condition => Some(StepEnd::Awaits(due, serial)),
            _ => Some(StepEnd::Done),
        })
    }

    fn run_timers(&self) -> Result<(), Problem> {
        let orphans = self.sim_mut().drop_orphaned_timers();
        self.forget(&self.bridge.timers, orphans)?;
        for (serial, is_alive) in std::iter::from_fn(|| self.sim_mut().take_due_timer()) {
            match is_alive {
                true => self.call_pending(&self.bridge.timers, serial, ()),
                false => self.forget(&self.bridge.timers, [serial]),
            }?;
            self.sim_mut().end_timed_call();
        }
        Ok(())
    }

    /// Picks an option of the open choice. `option` counts from 1.
    pub fn pick(&self, option: u8) -> Result<(), Problem> {
        let picked = self.sim_mut().pick(option);
        picked.map_or_else(
            |reason| {
                let message = format!("`choose {option}` at tick {} is ignored: {reason}", self.sim().tick);
                self.bridge.warn_once(Problem::new("input", None, message));
                Ok(())
            },
            |serial| self.call_pending(&self.bridge.picks, serial, option),
        )
    }

    /// Removes a pending callback from `table` and calls it.
    fn call_pending(&self, table: &Table, serial: u64, args: impl IntoLuaMulti) -> Result<(), Problem> {
        let function: Function = self.internal(table.raw_get(serial))?;
        self.forget(table, [serial])?;
        function.call::<()>(args).map_err(|error| {
            let is_outdated = function.info().short_src.is_some_and(|chunk| self.sim().is_saved_since(&chunk, serial));
            self.outdated_timer.set(is_outdated.then_some(serial));
            explain_in(&self.bridge, &error, &function)
        })?;
        self.sim_mut().end_timed_call();
        self.drain()
    }

    fn forget(&self, table: &Table, serials: impl IntoIterator<Item = u64>) -> Result<(), Problem> {
        self.internal(serials.into_iter().try_for_each(|serial| table.raw_set(serial, Value::Nil)))
    }

    /// Takes the serial of the timer or choice whose callback failed the last tick, if the callback's file has been
    /// saved since it was scheduled.
    pub fn take_outdated_timer(&self) -> Option<u64> {
        self.outdated_timer.take()
    }

    /// Cancels the `after` timers and the tweens that `which` selects by serial and origin.
    pub fn cancel_timers(&self, which: impl Fn(u64, Origin) -> bool) -> Result<(), Problem> {
        let cancelled = self.sim_mut().cancel_timers(which);
        self.forget(&self.bridge.timers, cancelled)
    }

    pub fn cancel_choices(&self, which: impl Fn(u64, Origin) -> bool) -> Result<(), Problem> {
        let cancelled = self.sim_mut().cancel_choices(which);
        self.forget(&self.bridge.picks, cancelled)
    }
}
