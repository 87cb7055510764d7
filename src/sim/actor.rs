//! Definitions at work.

use std::rc::Rc;

use super::def::Def;
use super::hook::Hook;
use crate::sandbox::Held;
use crate::world::{Id, Object, TICKS_PER_SECOND};

/// The clock of an `on_interval`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock(f64);

impl Clock {
    /// Advances by a tick and returns how many intervals have ended.
    pub(super) fn advance(&mut self, def: &Def) -> u32 {
        let Some(period) = def.interval.filter(|_| def.has(Hook::Interval)) else { return 0 };
        let period = period * TICKS_PER_SECOND as f64;
        // An edit that shortens the interval owes one call, not one for each that would have fitted.
        self.0 = if self.0 >= period { (period - 1.0).max(0.0) } else { self.0 } + 1.0;
        let ended = (self.0 / period + 1e-9).floor();
        self.0 -= ended * period;
        ended as u32
    }
}

/// A level, rule or power-up at work.
#[derive(Clone, Debug)]
pub struct Actor {
    pub def: Rc<Def>,
    /// Its `self`.
    pub data: Held,
    /// The one that a power-up belongs to.
    pub paddle: Option<Id>,
    pub(super) clock: Clock,
}

impl Actor {
    pub fn new(def: &Rc<Def>, data: Held) -> Self {
        Self { def: def.clone(), data, paddle: None, clock: Clock::default() }
    }
}

/// A power-up that is running.
#[derive(Clone, Debug)]
pub struct Active {
    pub actor: Actor,
    pub serial: u64,
    /// Infinite for one that lasts until the life or the level ends.
    pub ticks_left: f64,
    /// It hears no event before its `on_start`.
    pub(super) started: bool,
}

impl Active {
    /// Without a paddle, any instance is meant.
    pub fn is(&self, name: &str, paddle: Option<Id>) -> bool {
        &*self.actor.def.name == name && (paddle.is_none() || paddle == self.actor.paddle)
    }
}

/// A brick or sprite whose kind has work to do every tick.
#[derive(Clone, Debug)]
pub struct Ticker {
    pub object: Object,
    pub def: Rc<Def>,
    pub clock: Clock,
}

impl Ticker {
    /// `None` for a kind that has nothing to do each tick.
    pub fn new(object: Object, def: Rc<Def>) -> Option<Self> {
        [Hook::Tick, Hook::Interval, Hook::Draw].iter().any(|&hook| def.has(hook)).then(|| Self {
            object,
            def,
            clock: Default::default(),
        })
    }
}

/// Whole ticks, rounded up, and at least one.
pub(super) fn ticks_in(seconds: f64) -> f64 {
    (seconds * TICKS_PER_SECOND as f64 - 1e-6).ceil().max(1.0)
}
