//! The level in play.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::actor::Actor;
use super::continue_state::ContinueState;
use super::level::Level;
use super::map::Place;
use crate::problem::Problem;
use crate::world::Id;

/// How things stood when a level began, so that it can begin again.
#[derive(Clone, Copy, Debug, Default)]
pub struct LevelEntry {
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
    pub entry: LevelEntry,
    /// This is the last tick in which a script called `game.checkpoint`.
    pub checkpoint: Option<u64>,
    /// The brick of each cell of the map, by row and column from 0, broken or not.
    pub cells: Rc<BTreeMap<Place, Id>>,
    /// The brick of each entry of its `bricks`.
    pub listed: Rc<[Id]>,
    /// What the game came into it with, or why that cannot be stored.
    pub continue_state: Result<Rc<ContinueState>, Problem>,
    /// A digest of what `build` made.
    pub built: u64,
    /// The balls that `build` added.
    pub built_balls: Vec<Id>,
    pub build_saw_map: bool,
    /// An edit has left nothing to break, which must not count as clearing the level.
    pub emptied: bool,
}

impl Stage {
    pub fn new(level: Rc<Level>, actor: Actor, index: usize, count: usize, entry: LevelEntry) -> Self {
        let (cells, listed, built_balls) = Default::default();
        Self {
            level,
            actor,
            index,
            count,
            is_orphan: false,
            entry,
            checkpoint: None,
            cells,
            listed,
            continue_state: Ok(Rc::default()),
            built: 0,
            built_balls,
            build_saw_map: false,
            emptied: false,
        }
    }

    /// The bricks of the map and of `bricks`.
    pub fn laid(&self) -> impl Iterator<Item = &Id> {
        self.cells.values().chain(&*self.listed)
    }

    /// The index of the level that follows.
    pub fn next(&self) -> usize {
        self.index + usize::from(!self.is_orphan)
    }
}
