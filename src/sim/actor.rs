//! Definitions at work.

use std::rc::Rc;

use super::def::Def;
use super::fields::powerup::PowerupTraits;
use super::hook::Hook;
use crate::sandbox::Held;
use crate::world::{Id, Object, TICKS_PER_SECOND};

/// The clock of an `on_interval`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock(pub(super) f64);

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

/// Who runs a sequence, or owns a timer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Owner {
    Object(Object),
    /// By its `id`.
    Actor(u64),
}

/// A level, rule or power-up at work.
#[derive(Clone, Debug)]
pub struct Actor {
    pub id: u64,
    pub def: Rc<Def>,
    /// Its `self`.
    pub data: Held,
    /// The one that a power-up belongs to.
    pub paddle: Option<Id>,
    pub(super) clock: Clock,
}

impl Actor {
    pub(super) fn new(id: u64, def: &Rc<Def>, data: Held) -> Self {
        Self { id, def: def.clone(), data, paddle: None, clock: Clock::default() }
    }
}

/// A power-up that is running.
#[derive(Clone, Debug)]
pub struct ActivePowerup {
    pub actor: Actor,
    pub serial: u64,
    /// Infinite for one that only the end of a life, a level or the game stops.
    pub ticks_left: f64,
    /// It hears no event before its `on_start`.
    pub(super) started: bool,
}

impl ActivePowerup {
    fn lasts(&self) -> Option<Rc<str>> {
        PowerupTraits::of(&self.actor.def.fields).lasts
    }

    pub fn outlasts_life(&self) -> bool {
        matches!(self.lasts().as_deref(), Some("level" | "game"))
    }

    /// An added paddle ends with the level, and takes its power-ups along.
    pub fn outlasts_level(&self) -> bool {
        self.lasts().as_deref() == Some("game") && self.actor.paddle.is_none_or(|id| id == Id::first())
    }

    /// Without a paddle, any instance is meant.
    pub fn is(&self, name: &str, paddle: Option<Id>) -> bool {
        &*self.actor.def.name == name && (paddle.is_none() || paddle == self.actor.paddle)
    }
}

/// A brick or sprite whose kind has work to do every tick, or hears `game.emit`.
#[derive(Clone, Debug)]
pub struct Ticker {
    pub object: Object,
    pub def: Rc<Def>,
    pub clock: Clock,
}

impl Ticker {
    /// `None` for any other kind.
    pub fn new(object: Object, def: Rc<Def>) -> Option<Self> {
        [Hook::Tick, Hook::Interval, Hook::Draw, Hook::Event].iter().any(|&hook| def.has(hook)).then(|| Self {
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

/// The end of a wait. It falls on a whole tick, which may be later than the exact time.
#[derive(Clone, Copy, Debug)]
pub struct Deadline {
    /// This is a time on the game's clock.
    pub due: u64,
    /// The ticks by which `due` is after the exact time. A wait that follows makes up for them, so no chain drifts.
    pub late: f64,
}

impl Deadline {
    /// Returns the end of a wait that begins at this one's exact time. It lasts a tick at least.
    pub fn after(self, seconds: f64) -> Self {
        let exact = seconds * TICKS_PER_SECOND as f64 - self.late;
        let ticks = (exact - 1e-6).ceil().max(1.0);
        let late = Some(ticks - exact).filter(|late| (1e-6..1.0).contains(late)).unwrap_or(0.0);
        Self { due: self.due.saturating_add(ticks as u64), late }
    }
}
