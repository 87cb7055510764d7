//! Defines the running instances of levels, rules, power-ups and kinds, and the clocks that time them.

use std::rc::Rc;

use super::def::Def;
use super::fields::powerup::PowerupTraits;
use super::hook::Hook;
use crate::sandbox::Held;
use crate::world::{Id, Object, TICKS_PER_SECOND};

/// The time since the last `on_interval` call was due, in ticks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock(pub(super) f64);

impl Clock {
    /// Advances by a tick and returns how many intervals have ended.
    pub(super) fn advance(&mut self, def: &Def) -> u32 {
        let Some(period) = def.interval.filter(|_| def.has(Hook::Interval)) else { return 0 };
        let period = period * TICKS_PER_SECOND as f64;
        // An edit that shortens the interval causes one call, not one for each interval that would have fitted.
        self.0 = if self.0 >= period { (period - 1.0).max(0.0) } else { self.0 } + 1.0;
        let ended = (self.0 / period + 1e-9).floor();
        self.0 -= ended * period;
        ended as u32
    }
}

/// The object or actor that runs a sequence or owns a timer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Owner {
    Object(Object),
    /// An actor, identified by `Actor::id`.
    Actor(u64),
}

/// A running instance of a level, rule or power-up.
#[derive(Clone, Debug)]
pub struct Actor {
    pub id: u64,
    pub def: Rc<Def>,
    /// The table that the actor's handlers receive as `self`.
    pub data: Held,
    /// The paddle that a power-up belongs to, if any.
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
    /// The remaining time in ticks. It is infinite if only the end of a life, a level or the game stops the power-up.
    pub ticks_left: f64,
    /// Whether the power-up has started. It receives no event before its `on_start`.
    pub(super) started: bool,
}

impl ActivePowerup {
    fn lasts(&self) -> Option<Rc<str>> {
        PowerupTraits::of(&self.actor.def.fields).lasts
    }

    pub fn outlasts_life(&self) -> bool {
        matches!(self.lasts().as_deref(), Some("level" | "game"))
    }

    /// Returns whether the power-up carries over to the next level. An added paddle's power-ups do not, because that
    /// paddle ends with the level.
    pub fn outlasts_level(&self) -> bool {
        self.lasts().as_deref() == Some("game") && self.actor.paddle.is_none_or(|id| id == Id::first())
    }

    /// Returns whether the power-up has this name and paddle. If `paddle` is `None`, only the name must match.
    pub fn is(&self, name: &str, paddle: Option<Id>) -> bool {
        &*self.actor.def.name == name && (paddle.is_none() || paddle == self.actor.paddle)
    }
}

/// A brick or sprite whose kind has an `on_tick`, `on_interval`, `on_draw` or `on_event` handler.
#[derive(Clone, Debug)]
pub struct Ticker {
    pub object: Object,
    pub def: Rc<Def>,
    pub clock: Clock,
}

impl Ticker {
    /// Creates a ticker, or returns `None` if the kind has no handler that needs one.
    pub fn new(object: Object, def: Rc<Def>) -> Option<Self> {
        [Hook::Tick, Hook::Interval, Hook::Draw, Hook::Event].iter().any(|&hook| def.has(hook)).then(|| Self {
            object,
            def,
            clock: Default::default(),
        })
    }
}

/// Converts seconds to whole ticks, rounding up. The result is at least 1.
pub(super) fn ticks_in(seconds: f64) -> f64 {
    (seconds * TICKS_PER_SECOND as f64 - 1e-6).ceil().max(1.0)
}

/// The end of a wait. It falls on a whole tick, which may be later than the exact time.
#[derive(Clone, Copy, Debug)]
pub struct Deadline {
    /// The tick on the game clock at which the wait ends.
    pub due: u64,
    /// The ticks by which `due` is after the exact time. The next wait subtracts them, so chained waits do not drift.
    pub late: f64,
}

impl Deadline {
    /// Returns the end of a wait that begins at this deadline's exact time. The wait lasts at least one tick.
    pub fn after(self, seconds: f64) -> Self {
        let exact = seconds * TICKS_PER_SECOND as f64 - self.late;
        let ticks = (exact - 1e-6).ceil().max(1.0);
        let late = Some(ticks - exact).filter(|late| (1e-6..1.0).contains(late)).unwrap_or(0.0);
        Self { due: self.due.saturating_add(ticks as u64), late }
    }
}
