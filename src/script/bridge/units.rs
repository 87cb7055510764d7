//! The script files that have run, and those that are running.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use mlua::{Table, Value};
use xxhash_rust::xxh3::xxh3_64;

use super::read::Reader;
use crate::pack::File;
use crate::problem::Problem;
use crate::sim::Def;
use crate::world::Rng;

/// One script file that has run.
#[derive(Clone)]
pub struct Unit {
    pub file: Arc<File>,
    /// Its globals, unless it failed.
    pub env: Option<Table>,
    pub value: Value,
    /// The keys that it asked `require` for, found or not.
    pub requires: Vec<String>,
    /// Its locals and tables as they were at load.
    pub baseline: Option<Table>,
    /// `None` for a library, and for a file that returns `false`.
    pub def: Option<Rc<Def>>,
    /// Why a library did not load, which whoever requires it is told.
    pub failure: Option<Problem>,
    /// Where scripts can reach its tables from. That is `env` and `value`, but much less for a level that is only data.
    pub roots: Vec<Value>,
}

impl Unit {
    pub fn outcome(&self) -> Result<Value, Problem> {
        self.failure.clone().map_or_else(|| Ok(self.value.clone()), Err)
    }
}

/// All the files of one program, as they have run. A reload makes another.
#[derive(Default)]
pub struct Scripts {
    pub reader: Rc<Reader>,
    pub units: BTreeMap<String, Rc<Unit>>,
    /// Deleted files, whose locals are still wanted if they come back.
    pub retired: BTreeMap<String, Rc<Unit>>,
}

/// A load under way.
pub struct Loading {
    pub reader: Rc<Reader>,
    pub units: BTreeMap<String, Rc<Unit>>,
    /// The files that are running, outermost first.
    pub running: Vec<Running>,
    /// The files that have run, each after those that it requires.
    pub finished: Vec<String>,
    pub seed: u64,
}

pub struct Running {
    pub key: String,
    pub requires: Vec<String>,
    /// Its own generator, so that a load leaves the game's alone and draws the same numbers each time.
    pub rng: Rng,
}

impl Loading {
    pub fn rng(&mut self) -> Option<&mut Rng> {
        self.running.last_mut().map(|running| &mut running.rng)
    }
}

/// What Lua calls a file. It is alike on every machine, and short enough for Lua not to cut it.
pub fn chunk_name(key: &str) -> String {
    if key.len() <= 56 && !key.contains('\n') { key.to_owned() } else { format!("file {:x}", xxh3_64(key.as_bytes())) }
}
