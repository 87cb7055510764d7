//! Holds the runtime state of the current level.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::actor::Actor;
use super::continue_state::ContinueState;
use super::level::Level;
use super::map::Place;
use crate::problem::Problem;
use crate::world::{Id, Joint};

/// The state in which a level began, which is kept for restarting it.
#[derive(Clone, Copy, Debug, Default)]
pub struct LevelEntry {
    pub tick: u64,
    /// The game clock when the level began.
    pub clock: u64,
    pub score: i64,
    pub lives: i64,
    /// The seed of `math.random` in `build`.
    pub seed: u64,
}

/// The runtime state of the current level.
#[derive(Clone)]
pub struct Stage {
    pub level: Rc<Level>,
    pub actor: Actor,
    /// The level's index, from 0. If the level's file was deleted, this is the index of the next level.
    pub index: usize,
    pub count: usize,
    pub is_orphan: bool,
    pub entry: LevelEntry,
    /// The last tick in which a script called `game.checkpoint`.
    pub checkpoint: Option<u64>,
    /// The brick of each cell of the map, by row and column from 0, broken or not.
    pub cells: Rc<BTreeMap<Place, Id>>,
    /// The brick of each entry in the level's `bricks` list.
    pub listed: Rc<[Id]>,
    /// The joint of each entry in the level's `joints` list, as it was made, and its id.
    pub joints: Rc<[(Joint, Id)]>,
    /// The state that Continue restores for this level, or the reason why it cannot be stored.
    pub continue_state: Result<Rc<ContinueState>, Problem>,
    /// A hash of what `build` created.
    pub built: u64,
    /// The balls that `build` added.
    pub built_balls: Vec<Id>,
    pub build_saw_map: bool,
    /// Whether an edit has left nothing to break, which must not count as clearing the level.
    pub emptied: bool,
}

impl Stage {
    pub fn new(level: Rc<Level>, actor: Actor, index: usize, count: usize, entry: LevelEntry) -> Self {
        let (cells, listed, joints, built_balls) = Default::default();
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
            joints,
            continue_state: Ok(Rc::default()),
            built: 0,
            built_balls,
            build_saw_map: false,
            emptied: false,
        }
    }

    /// Returns the bricks that came from the level's map and its `bricks` list.
    pub fn laid(&self) -> impl Iterator<Item = &Id> {
        self.cells.values().chain(&*self.listed)
    }

    /// Returns the index of the next level.
    pub fn next(&self) -> usize {
        self.index + usize::from(!self.is_orphan)
    }
}
