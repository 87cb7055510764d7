//! Holds what lies ahead of the present after a rewind, which is the player's inputs and the timeline's marks.

use std::collections::BTreeMap;

use crate::input::Input;

/// The inputs that were once played after the present tick.
#[derive(Clone, Default)]
pub struct RedoInputs {
    /// The inputs, each with the tick in which it is played.
    pub inputs: Vec<(u64, Input)>,
    /// The tick at which the rewind began.
    pub until: u64,
}

impl RedoInputs {
    pub fn at(&self, tick: u64) -> Vec<Input> {
        let first = self.inputs.partition_point(|(at, _)| *at < tick);
        self.inputs[first..].iter().take_while(|(at, _)| *at == tick).map(|(_, input)| *input).collect()
    }
}

/// An event that is marked on the timeline. If two fall on one tick, the later variant is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    LostLife,
    Level,
    Save,
}

/// The timeline's marks, by tick.
pub type Marks = BTreeMap<u64, Mark>;
