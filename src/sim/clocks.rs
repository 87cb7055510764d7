//! Runs timers and intervals, and implements `game.hold` and `game.choose`, which stop the game clock.

use std::collections::VecDeque;

use super::actor::{Actor, Deadline, Owner};
use super::choices::Choice;
use super::state::{Sim, SimState};
use super::tweens::Subject;
use crate::schema::Fields;
use crate::world::{DT, Origin};

const MOST_TIMERS: usize = 500_000;
const MOST_CHOICES: usize = 100;

/// A pending `after` timer.
#[derive(Clone, Copy)]
pub struct Timer {
    pub origin: Origin,
    pub owner: Option<Owner>,
    /// The ticks by which the timer fires after its exact time. See `Deadline::late`.
    pub late: f64,
}

/// The objects and actors whose `on_interval` is due in a tick. Each is listed once per interval that has ended.
#[derive(Default)]
pub struct DueIntervals {
    /// The objects that are due, as indices into `SimState::tickers`.
    pub objects: Vec<usize>,
    /// The actors that are due. Each power-up comes with its serial.
    pub actors: Vec<(Actor, Option<u64>)>,
}

impl Sim {
    /// Returns the exact time at which the running script was due.
    pub(super) fn now(&self) -> Deadline {
        Deadline { due: self.clock, late: self.late }
    }

    /// Resets `late`. Call this when a timer's callback or a step of a sequence has returned.
    pub fn end_timed_call(&mut self) {
        self.state.late = 0.0;
    }

    /// Adds a timer, and returns its due time on the game clock and its serial.
    pub fn add_timer(&mut self, seconds: f64, origin: Origin, owner: Option<Owner>) -> Result<(u64, u64), String> {
        if self.timers.len() >= MOST_TIMERS {
            return Err("there would be more waiting timers than the limit, 500,000".into());
        }
        let (Deadline { due, late }, serial) = (self.now().after(seconds), self.next_serial());
        self.state.timers.insert((due, serial), Timer { origin, owner, late });
        Ok((due, serial))
    }

    /// Returns whether an `after` timer or a tween is still pending, and its owner, if any, still exists.
    pub fn is_timer_alive(&self, due: u64, serial: u64) -> bool {
        let owner = match (self.timers.get(&(due, serial)), self.tweens.get(serial).map(|tween| tween.subject)) {
            (None, None) => return false,
            (Some(timer), _) => timer.owner,
            (_, Some(Subject::Object(object))) => Some(Owner::Object(object)),
            _ => None,
        };
        owner.is_none_or(|owner| self.is_owner_alive(owner))
    }

    pub fn cancel_timer(&mut self, due: u64, serial: u64) {
        self.state.timers.remove(&(due, serial));
        self.state.tweens.cancel(serial);
    }

    /// Cancels the `after` timers and tweens that `which` selects by serial and origin. Returns the timers' serials.
    pub fn cancel_timers(&mut self, which: impl Fn(u64, Origin) -> bool) -> Vec<u64> {
        let tweens = self.state.tweens.all.iter_mut();
        tweens.filter(|tween| which(tween.serial, tween.origin)).for_each(|tween| tween.channels.clear());
        let cancelled = self.state.timers.extract_if(.., |(_, serial), timer| which(*serial, timer.origin));
        cancelled.map(|((_, serial), _)| serial).collect()
    }

    /// Every 128 ticks, drops the timers whose owners have ended, and returns their serials.
    pub fn drop_orphaned_timers(&mut self) -> Vec<u64> {
        let keys = self.timers.keys().copied().take(if self.clock.is_multiple_of(128) { usize::MAX } else { 0 });
        let orphans: Vec<_> = keys.filter(|&(due, serial)| !self.is_timer_alive(due, serial)).collect();
        orphans.into_iter().inspect(|key| _ = self.state.timers.remove(key)).map(|(_, serial)| serial).collect()
    }

    /// Removes the next timer that is due. Returns its serial, and whether its owner still exists.
    pub fn take_due_timer(&mut self) -> Option<(u64, bool)> {
        let &(due, serial) = self.timers.keys().next().filter(|(due, _)| *due <= self.clock)?;
        let is_alive = self.is_timer_alive(due, serial);
        self.state.late = self.state.timers.pop_first()?.1.late;
        Some((serial, is_alive))
    }

    pub fn note_saved(&mut self, chunk: String) {
        self.state.reloaded_at.insert(chunk, self.state.serials);
    }

    /// Returns whether a chunk has been reloaded since the timer with this serial began.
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
            if let Some(actor) = rules.get_mut(&rule.name) {
                advance(actor, None);
            }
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

    /// Returns whether play is frozen in this tick, by a hold or an open choice.
    pub fn is_held(&self) -> bool {
        self.tick <= self.held_until || !self.choices.is_empty()
    }

    /// Queues a choice behind any that are already open, and returns its serial.
    pub fn offer(&mut self, fields: &Fields, origin: Origin) -> Result<u64, String> {
        if self.choices.len() >= MOST_CHOICES {
            return Err("there would be more waiting choices than the limit, 100".into());
        }
        let choice = Choice::of(fields, self.serials + 1, origin);
        self.state.choices.push_back(choice.map_err(|reason| format!("in `game.choose`, {reason}"))?);
        Ok(self.next_serial())
    }

    /// Returns the choice to show. No choice is shown until the current hold has ended.
    pub fn choice(&self) -> Option<&Choice> {
        self.choices.front().filter(|_| self.tick >= self.held_until)
    }

    /// Closes the first choice, if it has such an option, and returns its serial.
    pub fn pick(&mut self, option: u8) -> Result<u64, String> {
        let choice = self.choices.front().ok_or("no choice is open")?;
        let serial = choice.check_option(option.into()).map(|()| choice.serial)?;
        self.state.choices.pop_front();
        Ok(serial)
    }

    /// Cancels the choices that `which` selects by serial and origin, and returns their serials.
    pub fn cancel_choices(&mut self, which: impl Fn(u64, Origin) -> bool) -> Vec<u64> {
        let choices = std::mem::take(&mut self.state.choices).into_iter();
        let (cancelled, kept): (VecDeque<_>, _) = choices.partition(|choice| which(choice.serial, choice.origin));
        self.state.choices = kept;
        cancelled.iter().map(|choice| choice.serial).collect()
    }
}
