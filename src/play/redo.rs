//! What a rewind has left ahead: the player's inputs, and the marks on the timeline.

use std::collections::BTreeMap;

use crate::input::Input;

/// The inputs that were once played after the present tick.
#[derive(Clone, Default)]
pub struct RedoInputs {
    /// With the tick that each goes into.
    pub inputs: Vec<(u64, Input)>,
    /// Where the rewind began.
    pub until: u64,
}

impl RedoInputs {
    pub fn at(&self, tick: u64) -> Vec<Input> {
        let first = self.inputs.partition_point(|(at, _)| *at < tick);
        self.inputs[first..].iter().take_while(|(at, _)| *at == tick).map(|(_, input)| *input).collect()
    }
}

/// Where two fall on one tick, the later of these shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    LostLife,
    Level,
    Save,
}

/// By tick.
pub type Marks = BTreeMap<u64, Mark>;
