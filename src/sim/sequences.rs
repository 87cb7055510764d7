//! Stores running sequences as plain data. Each is a name, a step and a start time, so that a hot reload can replace
//! its code.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::actor::{Deadline, Owner};
use super::def::Def;
use crate::schema::{Record, Ty, Val, field};

pub static WAIT_FOR: Record = Record {
    name: "hb.WaitFor",
    groups: &[&[field(
        "wait_for",
        Ty::Function,
        "Called with `self` in each tick. The sequence waits until it returns true.",
    )
    .required()]],
};

#[derive(Clone)]
pub struct RunningSequence {
    pub owner: Owner,
    pub def: Rc<Def>,
    /// The sequence's name, or `None` once it has ended.
    pub name: Option<Rc<str>>,
    /// The sequence's steps, cached from `def`.
    pub(super) steps: Rc<[Val]>,
    /// The index of the current step, from 0.
    pub step: usize,
    /// The time on the game clock at which the current step began.
    pub since: Deadline,
    /// The deadline and serial of the timer that the previous step returned.
    pub awaited: Option<(Deadline, u64)>,
    /// A counter that increases whenever the sequence is switched, which one of its own steps may do.
    pub(super) turn: u64,
}

impl RunningSequence {
    /// Goes to the first step of the named sequence, or ends if there is no such sequence.
    pub(super) fn switch(&mut self, name: Option<&str>, now: Deadline) {
        let found = name.and_then(|name| self.def.sequences.get_key_value(name));
        (self.name, self.steps) =
            found.map_or_else(Default::default, |(name, steps)| (Some(name.clone()), steps.clone()));
        (self.step, self.since, self.awaited, self.turn) = (0, now, None, self.turn + 1);
    }

    /// Switches to an edited definition and keeps the current step. If the sequence was deleted, `start` begins.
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
    /// The sequences, one per owner, oldest first.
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
