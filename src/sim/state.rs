//! Defines the state of a game. A snapshot is a clone of this state plus a copy of the Lua heap.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Deref;
use std::rc::Rc;

use rand::SeedableRng;

use super::actor::{ActivePowerup, Actor, Ticker};
use super::camera::Camera;
use super::choices::Choice;
use super::clocks::Timer;
use super::def::Def;
use super::event::Event;
use super::filter::FilterChange;
use super::level::Level;
use super::program::Program;
use super::sequences::Sequences;
use super::stage::{LevelEntry, Stage};
use super::status::{Difficulty, Outcome, Status};
use super::tweens::Tweens;
use crate::input::Controls;
use crate::output::{Music, SoundLoop};
use crate::pack::Role;
use crate::sandbox::Held;
use crate::schema::Val;
use crate::world::{Rng, TICKS_PER_SECOND, World};

/// Read-only access to a game's state. Only the methods of `Sim`, which are all in this folder, can change the state.
#[derive(Clone)]
pub struct Sim {
    pub(super) state: SimState,
}

#[derive(Clone)]
pub struct SimState {
    pub program: Rc<Program>,
    pub world: World,
    pub rng: Rng,
    pub seed: u64,
    pub date: Rc<str>,
    /// The table `game.saved`.
    pub saved: Held,
    pub tick: u64,
    /// The game clock, which counts the ticks in which play was not frozen.
    pub clock: u64,
    /// The last tick of the latest `game.hold`.
    pub held_until: u64,
    /// The factor by which the host speeds up or slows down the ticks.
    pub speed: f64,
    pub status: Status,
    pub(super) outcome: Option<Outcome>,
    /// The text that a script gave for the end screen, in place of the host's default.
    pub headline: Option<Rc<str>>,
    pub score: i64,
    pub lives: i64,
    pub lives_lost: u64,
    pub high_score: i64,
    pub difficulty: Difficulty,
    /// The value that each option had when the game began.
    pub(super) options: Rc<BTreeMap<String, Val>>,
    pub controls: Controls,
    pub stage: Stage,
    pub camera: Camera,
    /// The camera as it was before this tick.
    pub last_camera: Camera,
    /// Every rule that has run in this game. A rule keeps its state through levels that do not use it.
    pub rules: BTreeMap<Rc<str>, Actor>,
    pub powerups: Vec<ActivePowerup>,
    /// A counter that increases whenever the result of `actors` changes.
    pub actors_version: u64,
    pub tickers: Vec<Ticker>,
    /// The pending `after` timers, keyed by due time on the game clock and by serial.
    pub timers: BTreeMap<(u64, u64), Timer>,
    /// While a timer or a step of a sequence runs, this is its `Deadline::late`. It is 0 otherwise.
    pub(super) late: f64,
    pub tweens: Tweens,
    pub sequences: Sequences,
    /// The open choices. Play is frozen until all are answered, starting with the first.
    pub choices: VecDeque<Choice>,
    pub(super) actors_made: u64,
    pub(super) serials: u64,
    /// For each chunk that has been reloaded, the newest serial at that time.
    pub(super) reloaded_at: BTreeMap<String, u64>,
    pub music: Music,
    pub loops: Vec<SoundLoop>,
    pub(super) filter_change: Option<FilterChange>,
    /// The events that are queued until the running handler returns.
    pub events: VecDeque<Event>,
}

impl Deref for Sim {
    type Target = SimState;

    fn deref(&self) -> &SimState {
        &self.state
    }
}

/// The limit on the score's magnitude. Every integer up to it is also exact as a float.
pub const MOST_POINTS: i64 = 1_000_000_000_000_000;
/// The value of `game.date` in a game that must give the same result on any day.
const FIXED_DATE: &str = "2000-01-01";

impl Sim {
    /// Creates a game on a blank level, so that entering the first level is an ordinary level change.
    pub fn new(seed: u64) -> Self {
        let program = Rc::new(Program::empty());
        let level = Rc::new(program.level(&Rc::new(Def::blank())));
        let actor = Actor::new(0, &level.def, Held::default());
        let state = SimState {
            program,
            world: World::new(level.settings.size),
            rng: Rng::seed_from_u64(seed),
            seed,
            date: FIXED_DATE.into(),
            saved: Held::default(),
            tick: 0,
            clock: 0,
            held_until: 0,
            speed: 1.0,
            status: Status::Playing,
            outcome: None,
            headline: None,
            score: 0,
            lives: 0,
            lives_lost: 0,
            high_score: 0,
            difficulty: Difficulty::default(),
            options: Rc::default(),
            controls: Controls::default(),
            camera: level.settings.camera(false),
            last_camera: level.settings.camera(false),
            stage: Stage::new(level, actor, 0, 0, LevelEntry::default()),
            rules: BTreeMap::new(),
            powerups: Vec::new(),
            actors_version: 0,
            tickers: Vec::new(),
            timers: BTreeMap::new(),
            late: 0.0,
            tweens: Tweens::default(),
            sequences: Sequences::default(),
            choices: VecDeque::new(),
            actors_made: 0,
            serials: 0,
            reloaded_at: BTreeMap::new(),
            music: Music::default(),
            loops: Vec::new(),
            filter_change: None,
            events: VecDeque::new(),
        };
        Self { state }
    }

    pub fn level(&self) -> &Rc<Level> {
        &self.stage.level
    }

    pub fn seconds(&self) -> f64 {
        self.clock as f64 / TICKS_PER_SECOND as f64
    }

    pub fn is_over(&self) -> bool {
        self.status != Status::Playing
    }

    /// Returns the level, its rules and the started power-ups, in the order in which they receive events. Each power-up
    /// comes with its serial.
    pub fn actors(&self) -> impl Iterator<Item = (&Actor, Option<u64>)> {
        let rules = self.level().rules.iter().filter_map(|rule| self.rules.get(&rule.name));
        let powerups =
            self.powerups.iter().filter(|active| active.started).map(|active| (&active.actor, Some(active.serial)));
        [&self.stage.actor].into_iter().chain(rules).map(|actor| (actor, None)).chain(powerups)
    }

    /// Returns every actor, including rules that this level does not use and power-ups that have not started yet.
    pub fn all_actors(&self) -> impl Iterator<Item = &Actor> {
        [&self.stage.actor]
            .into_iter()
            .chain(self.rules.values())
            .chain(self.powerups.iter().map(|active| &active.actor))
    }

    /// Returns the actor with this id, if it is the level, one of the level's rules or an active power-up.
    pub fn running_actor(&self, id: u64) -> Option<&Actor> {
        let actor = self.all_actors().find(|actor| actor.id == id)?;
        (actor.def.role != Role::Rule || self.level().has_rule(&actor.def.name)).then_some(actor)
    }

    pub fn new_actor(&mut self, def: &Rc<Def>, data: Held) -> Actor {
        self.state.actors_made += 1;
        Actor::new(self.actors_made, def, data)
    }

    /// Estimates the memory that a clone takes, in bytes.
    pub fn bytes(&self) -> usize {
        let timed = self.tweens.all.len() + self.sequences.all.len();
        self.world.bytes() + (self.tickers.len() + self.timers.len()) * 32 + timed * 176
    }

    pub(super) fn next_serial(&mut self) -> u64 {
        self.state.serials += 1;
        self.serials
    }

    pub fn post(&mut self, event: Event) {
        self.state.events.push_back(event);
    }

    #[inline]
    pub fn has_events(&self) -> bool {
        !self.state.events.is_empty()
    }

    pub fn next_event(&mut self) -> Option<Event> {
        self.state.events.pop_front()
    }

    pub fn roll<R>(&mut self, work: impl FnOnce(&mut Rng) -> R) -> R {
        work(&mut self.state.rng)
    }

    pub fn set_score(&mut self, score: i64) {
        self.state.score = score.clamp(-MOST_POINTS, MOST_POINTS);
    }

    /// Adds points, scaled by the score modifier, and returns the actual change in the score.
    pub fn add_score(&mut self, points: f64) -> i64 {
        let before = self.score;
        self.set_score(before.saturating_add((points * self.world.modifiers().score).round() as i64));
        self.score - before
    }

    pub fn set_speed(&mut self, speed: f64) {
        self.state.speed = speed;
    }

    pub fn set_lives(&mut self, lives: i64) {
        self.state.lives = lives;
    }
}
