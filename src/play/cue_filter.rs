//! Keeps a sound or an effect from coming twice when its tick is played again after a rollback.
//!
//! A corrected hit may come a few ticks later and at another place, so cues are matched by their kind alone.

use std::collections::VecDeque;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::output::Cue;

/// A predicted cue is forgotten when this many later ticks have been confirmed without it.
const PATIENCE: u64 = 30;

#[derive(Default)]
struct Predicted {
    /// The ticks at which cues of one kind were let through.
    ticks: VecDeque<u64>,
    /// How many of them the present prediction has made again.
    matched: usize,
}

#[derive(Default)]
pub struct CueFilter(FxHashMap<u64, Predicted>);

fn kind_of(cue: &Cue) -> u64 {
    let (name, detail) = match cue {
        Cue::Burst(burst) => ("", u32::from_le_bytes(burst.color).into()),
        Cue::Tone(tone, _) => ("", tone.duration.to_bits() ^ tone.wave as u64),
        Cue::Play { path: name, .. } | Cue::Set(name, _) | Cue::Stop(name, _) => (&**name, 0),
        Cue::Ring { .. } | Cue::Text { .. } | Cue::Shake(_) => ("", 0),
    };
    FxBuildHasher.hash_one((std::mem::discriminant(cue), name, detail))
}

impl CueFilter {
    /// Notes that the game is back at a confirmed tick.
    pub fn roll_back(&mut self, tick: u64) {
        self.0.retain(|_, predicted| {
            predicted.ticks.retain(|at| at + PATIENCE > tick);
            predicted.matched = 0;
            !predicted.ticks.is_empty()
        });
    }

    /// Returns whether a confirmed tick's cue has not been let through yet.
    pub fn admits_confirmed(&mut self, cue: &Cue) -> bool {
        self.0.get_mut(&kind_of(cue)).and_then(|predicted| predicted.ticks.pop_front()).is_none()
    }

    pub fn admits_predicted(&mut self, cue: &Cue, tick: u64) -> bool {
        let predicted = self.0.entry(kind_of(cue)).or_default();
        let is_new = predicted.matched == predicted.ticks.len();
        predicted.ticks.extend(is_new.then_some(tick));
        predicted.matched += 1;
        is_new
    }
}
