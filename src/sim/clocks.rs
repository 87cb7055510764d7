//! Timers, intervals and `game.hold`.

use super::actor::{Actor, ticks_in};
use super::state::{Sim, SimState};
use crate::world::{DT, Origin};

const MOST_TIMERS: usize = 500_000;

/// Whose `on_interval` is due in a tick, once for each interval that has ended.
#[derive(Default)]
pub struct DueIntervals {
    /// Places in `tickers`.
    pub objects: Vec<usize>,
    /// With the serial of a power-up.
    pub actors: Vec<(Actor, Option<u64>)>,
}

impl Sim {
    /// Returns the time on the clock that it is due, and its serial.
    pub fn add_timer(&mut self, seconds: f64, origin: Origin) -> Result<(u64, u64), String> {
        if self.timers.len() >= MOST_TIMERS {
            return Err("there would be more waiting timers than the limit, 500,000".into());
        }
        let timer = (self.clock + ticks_in(seconds) as u64, self.next_serial());
        self.state.timers.insert(timer, origin);
        Ok(timer)
    }

    pub fn cancel_timer(&mut self, due: u64, serial: u64) {
        self.state.timers.remove(&(due, serial));
    }

    /// Chooses them by serial and origin, and returns their serials.
    pub fn cancel_timers(&mut self, which: impl Fn(u64, Origin) -> bool) -> Vec<u64> {
        let cancelled = self.state.timers.extract_if(.., |(_, serial), origin| which(*serial, *origin));
        cancelled.map(|((_, serial), _)| serial).collect()
    }

    /// Takes the next timer whose time has come, and returns its serial.
    pub fn take_due_timer(&mut self) -> Option<u64> {
        let clock = self.clock;
        self.state.timers.first_entry().filter(|timer| timer.key().0 <= clock).map(|timer| timer.remove_entry().0.1)
    }

    pub fn note_saved(&mut self, chunk: String) {
        self.state.reloaded_at.insert(chunk, self.state.serials);
    }

    /// Whether a chunk has been saved since a timer began.
    pub fn is_saved_since(&self, chunk: &str, serial: u64) -> bool {
        self.reloaded_at.get(chunk).is_some_and(|newest| *newest >= serial)
    }

    pub fn advance_intervals(&mut self) -> DueIntervals {
        let (SimState { stage, rules, powerups, tickers, .. }, mut due) = (&mut self.state, DueIntervals::default());
        let mut advance = |actor: &mut Actor, serial| {
            (0..actor.clock.advance(&actor.def)).for_each(|_| due.actors.push((actor.clone(), serial)));
        };
        advance(&mut stage.actor, None);
        for rule in stage.level.rules.iter().filter(|rule| rule.interval.is_some()) {
            rules.get_mut(&rule.name).into_iter().for_each(|actor| advance(actor, None));
        }
        powerups.iter_mut().for_each(|active| advance(&mut active.actor, Some(active.serial)));
        for (index, ticker) in tickers.iter_mut().enumerate() {
            due.objects.extend(std::iter::repeat_n(index, ticker.clock.advance(&ticker.def) as usize));
        }
        due
    }

    /// Freezes play from the next tick on.
    pub fn hold(&mut self, seconds: f64) {
        self.state.held_until = self.held_until.max(self.tick + (seconds / DT).round() as u64);
    }
}
