//! The sequences that are running, as plain data. Each is a name, a step and a clock, so that a save can change its code.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::actor::{Deadline, Owner};
use super::def::Def;
use crate::schema::{Record, Ty, Val, field};

pub static WAIT_FOR: Record = Record {
    name: "hb.WaitFor",
    groups: &[&[field("wait_for", Ty::Function, "Gets `self` in each tick, until it returns true.").required()]],
};

#[derive(Clone)]
pub struct RunningSequence {
    pub owner: Owner,
    pub def: Rc<Def>,
    /// `None` once it is over.
    pub name: Option<Rc<str>>,
    /// Those of the name in `def`.
    pub(super) steps: Rc<[Val]>,
    /// From 0.
    pub step: usize,
    /// When the step began, on the game's clock.
    pub since: Deadline,
    /// The timer that the last step returned: when it is due, and its serial.
    pub awaited: Option<(Deadline, u64)>,
    /// Rises whenever it is replaced, which a step may do to its own sequence.
    pub(super) turn: u64,
}

impl RunningSequence {
    /// Goes to the first step of a sequence, or ends.
    pub(super) fn switch(&mut self, name: Option<&str>, now: Deadline) {
        let found = name.and_then(|name| self.def.sequences.get_key_value(name));
        (self.name, self.steps) =
            found.map_or_else(Default::default, |(name, steps)| (Some(name.clone()), steps.clone()));
        (self.step, self.since, self.awaited, self.turn) = (0, now, None, self.turn + 1);
    }

    /// Keeps its place under an edited definition. If its sequence is gone, `start` begins.
    pub(super) fn follow(&mut self, def: Rc<Def>, now: Deadline) {
        self.def = def;
        let Some(name) = &self.name else { return };
        let Some(steps) = self.def.sequences.get(name) else { return self.switch(Some("start"), now) };
        // A loop that has been shortened must not run off its end.
        if let Some(Val::Text(_)) = steps.last() {
            self.step = self.step.min(steps.len() - 1);
        }
        self.steps = steps.clone();
    }
}

#[derive(Clone, Default)]
pub struct Sequences {
    /// One for each performer, oldest first.
    pub(super) all: Vec<RunningSequence>,
    places: FxHashMap<Owner, usize>,
}

impl Sequences {
    pub fn iter(&self) -> impl Iterator<Item = &RunningSequence> {
        self.all.iter().filter(|running| running.name.is_some())
    }

    pub(super) fn name_of(&self, owner: Owner) -> Option<Rc<str>> {
        self.all[*self.places.get(&owner)?].name.clone()
    }

    pub(super) fn switch(&mut self, owner: Owner, def: Rc<Def>, name: Option<&str>, now: Deadline) {
        let place = *self.places.entry(owner).or_insert(self.all.len());
        if place == self.all.len() {
            let (name, steps, awaited) = Default::default();
            self.all.push(RunningSequence { owner, def, name, steps, step: 0, since: now, awaited, turn: 0 });
        }
        self.all[place].switch(name, now);
    }

    pub(super) fn retain(&mut self, keep: impl FnMut(&RunningSequence) -> bool) {
        let count = self.all.len();
        self.all.retain(keep);
        if self.all.len() < count {
            self.places = self.all.iter().enumerate().map(|(place, it)| (it.owner, place)).collect();
        }
    }
}
