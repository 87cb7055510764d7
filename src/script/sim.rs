//! The state of a game on the Rust side. A clone of it and a copy of the Lua heap make a snapshot.

use std::collections::BTreeMap;
use std::rc::Rc;

use mlua::Table;
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::api::input::Controls;
use super::output::Music;
use super::{Def, Hook, Level};
use crate::world::{Id, Modifiers, Object, Origin, TICKS_PER_SECOND, Vec2, World};

pub type Rng = rand::rngs::Xoshiro256PlusPlus;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Playing,
    Won,
    Lost,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    NextLevel,
    Win,
    Lose,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn name(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }
}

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
    pub(super) data: Table,
    pub(super) clock: Clock,
}

#[derive(Clone, Debug)]
pub struct Active {
    pub actor: Actor,
    pub serial: u64,
    /// Infinite for one that lasts until the life or the level ends.
    pub ticks_left: f64,
    /// It hears no event before its `on_start`.
    pub(super) started: bool,
}

/// A brick or sprite whose kind has work to do every tick.
#[derive(Clone, Debug)]
pub struct Ticker {
    pub object: Object,
    pub def: Rc<Def>,
    pub clock: Clock,
}

/// How things stood when a level began, so that it can begin again.
#[derive(Clone, Copy, Debug, Default)]
pub struct Entry {
    pub tick: u64,
    /// The game's clock then.
    pub clock: u64,
    pub score: i64,
    pub lives: i64,
    /// Seeds `math.random` in `build`.
    pub seed: u64,
}

/// The level in play.
#[derive(Clone)]
pub struct Stage {
    pub level: Rc<Level>,
    pub actor: Actor,
    /// From 0. For a level whose file is gone, the place of the next one.
    pub index: usize,
    pub count: usize,
    pub is_orphan: bool,
    pub entry: Entry,
    /// The brick of each cell of the map, by row and column from 0, broken or not.
    pub cells: Rc<BTreeMap<(usize, usize), Id>>,
    /// A digest of what `build` made.
    pub built: u64,
    /// The balls that `build` added.
    pub built_balls: Vec<Id>,
    pub build_saw_map: bool,
    /// An edit has left nothing to break, which must not count as clearing the level.
    pub emptied: bool,
}

impl Stage {
    pub fn new(level: Rc<Level>, actor: Actor, index: usize, count: usize, entry: Entry) -> Self {
        let (cells, built_balls) = Default::default();
        Self {
            level,
            actor,
            index,
            count,
            is_orphan: false,
            entry,
            cells,
            built: 0,
            built_balls,
            build_saw_map: false,
            emptied: false,
        }
    }

    /// The index of the level that follows.
    pub fn next(&self) -> usize {
        self.index + usize::from(!self.is_orphan)
    }
}

#[derive(Clone)]
pub struct Sim {
    pub world: World,
    pub rng: Rng,
    pub tick: u64,
    /// The ticks in which the game was not held.
    pub clock: u64,
    /// The last tick of the latest `game.hold`.
    pub held_until: u64,
    pub status: Status,
    pub outcome: Option<Outcome>,
    pub score: i64,
    pub lives: i64,
    pub lives_lost: u64,
    pub high_score: i64,
    pub difficulty: Difficulty,
    pub title: Rc<str>,
    pub controls: Controls,
    pub stage: Stage,
    /// Every rule that has run in this game, so that its state outlasts a level without it.
    pub rules: BTreeMap<Rc<str>, Actor>,
    pub powerups: Vec<Active>,
    pub tickers: Vec<Ticker>,
    /// Pending `after`s by the time on the clock that they are due and their serial.
    pub timers: BTreeMap<(u64, u64), Origin>,
    pub(super) serials: u64,
    /// For each chunk that has been reloaded, the newest serial at that time.
    pub(super) reloaded_at: BTreeMap<String, u64>,
    pub music: Music,
}

impl Sim {
    /// A game on a blank level, which it leaves for its first like any other. `data` is that level's state.
    pub fn new(seed: u64, data: Table) -> Self {
        let level = Rc::new(Level::blank());
        let actor = Actor { def: level.def.clone(), data, clock: Clock::default() };
        Self {
            world: World::new(Vec2::new(800.0, 600.0)),
            rng: Rng::seed_from_u64(seed),
            tick: 0,
            clock: 0,
            held_until: 0,
            status: Status::Playing,
            outcome: None,
            score: 0,
            lives: 0,
            lives_lost: 0,
            high_score: 0,
            difficulty: Difficulty::default(),
            title: Rc::default(),
            controls: Controls::default(),
            stage: Stage::new(level, actor, 0, 0, Entry::default()),
            rules: BTreeMap::new(),
            powerups: Vec::new(),
            tickers: Vec::new(),
            timers: BTreeMap::new(),
            serials: 0,
            reloaded_at: BTreeMap::new(),
            music: Music::default(),
        }
    }

    pub fn level(&self) -> &Rc<Level> {
        &self.stage.level
    }

    pub fn seconds(&self) -> f64 {
        self.clock as f64 / TICKS_PER_SECOND as f64
    }

    pub(super) fn next_serial(&mut self) -> u64 {
        self.serials += 1;
        self.serials
    }

    /// The level, its rules and the power-ups, in the order in which they hear an event.
    pub(super) fn actors(&self) -> impl Iterator<Item = (&Actor, Option<u64>)> {
        let rules = self.level().rules.iter().filter_map(|rule| self.rules.get(&rule.name));
        let powerups =
            self.powerups.iter().filter(|active| active.started).map(|active| (&active.actor, Some(active.serial)));
        [&self.stage.actor].into_iter().chain(rules).map(|actor| (actor, None)).chain(powerups)
    }

    /// Derives the world's modifiers from the active power-ups.
    pub fn apply_modifiers(&mut self) {
        let each = self.powerups.iter().map(|active| super::api::powerups::modifiers(&active.actor.def));
        self.world.set_modifiers(each.fold(Modifiers::default(), |all, one| all.and(&one)));
    }
}

/// Whole ticks, rounded up, and at least one.
pub(super) fn ticks_in(seconds: f64) -> f64 {
    (seconds * TICKS_PER_SECOND as f64 - 1e-6).ceil().max(1.0)
}
