//! Tracks the script files that have run and those that are running.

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
    /// The file's globals, or `None` if the file failed.
    pub env: Option<Table>,
    pub value: Value,
    /// The keys that the file's `require` calls looked up, whether or not they were found.
    pub requires: Vec<String>,
    /// The file's locals and tables as they were at load time.
    pub baseline: Option<Table>,
    /// The top-level locals that the file had when it called its constructor.
    pub locals: Option<Table>,
    /// The definition that the file returned. It is `None` for a library and for a file that returns `false`.
    pub def: Option<Rc<Def>>,
    /// The error of a library that failed to load. It is raised in any file that requires the library.
    pub failure: Option<Problem>,
    /// The roots from which scripts can reach the file's tables. They are `env` and `value`, except that a data-only
    /// level has just the tables that its definition holds.
    pub roots: Vec<Value>,
}

impl Unit {
    pub fn outcome(&self) -> Result<Value, Problem> {
        self.failure.clone().map_or_else(|| Ok(self.value.clone()), Err)
    }
}

/// All the loaded files of one program. A reload creates a new `Scripts`.
#[derive(Default)]
pub struct Scripts {
    pub reader: Rc<Reader>,
    pub units: BTreeMap<String, Rc<Unit>>,
    /// Deleted files, whose locals are still wanted if they come back.
    pub retired: BTreeMap<String, Rc<Unit>>,
}

/// The state of a load in progress.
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
    pub locals: Option<Table>,
    /// The file's own random generator, so that a load leaves the game's alone and draws the same numbers each time.
    pub rng: Rng,
}

impl Loading {
    pub fn rng(&mut self) -> Option<&mut Rng> {
        self.running.last_mut().map(|running| &mut running.rng)
    }
}

/// Returns a file's Lua chunk name. The name is the same on every machine, and short enough that Lua does not cut it.
pub fn chunk_name(key: &str) -> String {
    if key.len() <= 56 && !key.contains('\n') { key.to_owned() } else { format!("file {:x}", xxh3_64(key.as_bytes())) }
}
