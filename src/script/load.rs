//! Runs script files. Only changed files, and those that require them, run again, each in a fresh environment.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use cpu_time::ThreadTime;
use mlua::{Function, Table, Value};
use rand::SeedableRng;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::definition::{DEFINITIONS, Definition};
use super::explain::OUT_OF_MEMORY;
use super::host::{Host, Phase};
use super::map::Map;
use super::program::Unit;
use super::read::{Reader, described};
use super::sim::Rng;
use super::{Def, Program, Vm, require, watchdog};
use crate::pack::{File, Role, Sources, lexer};
use crate::problem::Problem;

const MOST_RETIRED: usize = 512;
const LONGEST_LOAD: Duration = Duration::from_secs(30);

/// A load under way.
pub(super) struct Loading {
    pub reader: Rc<Reader>,
    units: BTreeMap<String, Rc<Unit>>,
    /// The files that are running, outermost first.
    pub running: Vec<Running>,
    /// The files that have run, each after those that it requires.
    finished: Vec<String>,
    seed: u64,
}

pub(super) struct Running {
    pub key: String,
    pub requires: Vec<String>,
    /// Its own generator, so that a load leaves the game's alone and draws the same numbers each time.
    rng: Rng,
}

impl Loading {
    pub fn rng(&mut self) -> Option<&mut Rng> {
        self.running.last_mut().map(|running| &mut running.rng)
    }
}

/// What Lua calls a file. It is alike on every machine, and short enough for Lua not to cut it.
pub(super) fn chunk_name(key: &str) -> String {
    if key.len() <= 56 && !key.contains('\n') { key.to_owned() } else { format!("file {:x}", xxh3_64(key.as_bytes())) }
}

impl Vm {
    /// Makes a program from sources, without putting it into play. Files may change shared tables as they run, so
    /// after a failure the caller restores a snapshot.
    pub fn load(&self, sources: Sources, seed: u64) -> Result<Program, Problem> {
        let old = self.program();
        sources.check_assets(old.sources())?;
        let changed = sources.changed_since(old.sources());
        let lost_a_name = changed.iter().any(|key| !sources.files.contains_key(key));
        let mut stale: BTreeSet<&str> = changed.iter().map(String::as_str).collect();
        while let Some((key, _)) = old.units.iter().find(|(key, unit)| {
            !stale.contains(key.as_str()) && unit.requires.iter().any(|lib| stale.contains(lib.as_str()))
        }) {
            stale.insert(key);
        }
        let kept = old
            .units
            .iter()
            .filter(|(key, _)| !stale.contains(key.as_str()))
            .map(|(key, unit)| (key.clone(), unit.clone()));
        let reader = Rc::new(Reader::new(sources));
        self.host.loading.replace(Some(Loading {
            reader: reader.clone(),
            units: kept.collect(),
            running: Vec::new(),
            finished: Vec::new(),
            seed,
        }));
        let phase = self.host.phase.replace(Phase::Load);
        let started = ThreadTime::now();
        let ran = reader.sources.files.iter().filter(|(key, _)| Role::of(key).is_some()).try_for_each(|(key, file)| {
            if started.elapsed() > LONGEST_LOAD {
                return Err(
                    file.problem(None, "the files up to this one took over 30 seconds to load, which is the limit")
                );
            }
            self.watched(|| match self.host.run_once(key) {
                Err(problem) if !can_wait(&problem, key, file, &old) => Err(problem),
                _ => Ok(()),
            })
        });
        self.host.phase.set(phase);
        let (mut units, finished) =
            self.host.loading.take().map(|loading| (loading.units, loading.finished)).unwrap_or_default();
        ran?;

        for (key, unit) in units.iter().filter(|(_, unit)| lost_a_name && unit.baseline.is_some()) {
            self.read_definition(key, &mut Unit::clone(unit), &reader)?;
        }
        for key in finished {
            let Some(unit) = units.get_mut(&key).map(Rc::make_mut) else { continue };
            unit.baseline = Some(self.helper("baseline", (chunk_name(&key), unit.env.as_ref(), &unit.value))?);
            self.read_definition(&key, unit, &reader)?;
        }
        let gone = old.units.iter().chain(&old.retired).filter(|(key, _)| !units.contains_key(*key)).take(MOST_RETIRED);
        let retired = gone.map(|(key, unit)| (key.clone(), unit.clone())).collect();
        Program::link(reader, units, retired)
    }

    fn read_definition(&self, key: &str, unit: &mut Unit, reader: &Reader) -> Result<(), Problem> {
        let Some((definition, name)) = Role::of(key).and_then(|(role, name)| Some((Definition::of(role)?, name)))
        else {
            return Ok(());
        };
        let made_by = unit.value.as_table().and_then(Table::metatable).and_then(|marker| {
            DEFINITIONS
                .iter()
                .zip(&self.host.markers)
                .find(|(_, known)| **known == marker)
                .map(|(definition, _)| definition)
        });
        match (&unit.value, made_by) {
            (Value::Boolean(false), _) => Ok(()),
            (Value::Table(table), Some(made_by)) if made_by.role == definition.role => {
                let def = Def::read(name, definition, &unit.file, table, reader)?;
                let map = Map::parse(def.fields.get("map").str());
                unit.map = Rc::new(map.map_err(|(line, message)| def.problem_below(&["map"], line, message))?);
                unit.def = Some(Rc::new(def));
                Ok(())
            }
            _ => Err(wrong_return(&unit.file, definition, &unit.value, made_by)),
        }
    }

    /// Hands what play has done to the old files' locals on to the files that ran again.
    pub fn carry_locals(&self, old: &Program, new: &Program, renamed: &[(String, String)]) -> Result<(), Problem> {
        let serials = self.sim().serials;
        let saved = new.sources().changed_since(old.sources()).into_iter().map(|key| (chunk_name(&key), serials));
        self.sim_mut().reloaded_at.extend(saved);
        let pairs = new.units.iter().filter_map(|(key, unit)| {
            let key = renamed.iter().find(|(_, to)| to == key).map_or(key, |(from, _)| from);
            let before = old.units.get(key).or(old.retired.get(key)).filter(|before| before.env != unit.env)?;
            Some([before.baseline.clone()?, unit.baseline.clone()?])
        });
        let pairs = self.unlimited(|| self.lua.create_sequence_from(pairs.flatten()))?;
        self.helper("carry", (pairs, self.roots(new)?, &self.host.timers))
    }
}

/// Whether a file's error can wait until something requires the file. A save that breaks a library is refused at once,
/// so that its old code plays on.
fn can_wait(problem: &Problem, key: &str, file: &File, old: &Program) -> bool {
    let is_broken_by_save = old.units.get(key).is_some_and(|unit| unit.failure.is_none() && !unit.file.same_as(file));
    let is_past_a_limit = watchdog::expired() || problem.message == OUT_OF_MEMORY || file.content.is_err();
    key.starts_with(Role::Lib.folder()) && !is_broken_by_save && !is_past_a_limit
}

fn wrong_return(file: &File, wanted: &Definition, value: &Value, made_by: Option<&Definition>) -> Problem {
    let (text, constructor) = (file.text().unwrap_or_default(), wanted.constructor);
    let tokens = lexer::code(text.as_bytes());
    let written = lexer::find_constructor(&tokens, made_by.unwrap_or(wanted).constructor).map(|at| tokens[at].line);
    let message = match (value, made_by) {
        (_, Some(other)) => format!(
            "this file returns a {}, which belongs in {}; here it must return a {constructor}",
            other.constructor,
            other.role.folder()
        ),
        (Value::Nil, _) if written.is_some() => {
            format!("this file returns nothing; put `return` before `{constructor}`")
        }
        (Value::Nil, _) => format!("this file returns nothing; it must end with `return {constructor} {{ ... }}`"),
        _ => format!("this file returns {}; it must end with `return {constructor} {{ ... }}`", described(value)),
    };
    let last_return = || tokens.iter().rfind(|token| token.is("return")).map(|token| token.line);
    file.problem(written.or_else(last_return).or(Some(1)), message)
}

impl Host {
    pub(super) fn compile(&self, source: &str, chunk: &str, env: &Table) -> mlua::Result<Function> {
        let (function, message): (Option<Function>, Option<mlua::LuaString>) =
            self.helper("compile", (source, format!("={chunk}"), "t", env))?;
        let message = message.map(|message| message.to_string_lossy()).unwrap_or_default();
        function.ok_or_else(|| match message.as_str() {
            "not enough memory" => mlua::Error::MemoryError(message),
            _ => mlua::Error::SyntaxError { message, incomplete_input: false },
        })
    }

    pub(super) fn with_loading<R>(&self, work: impl FnOnce(&mut Loading) -> R) -> Option<R> {
        self.loading.borrow_mut().as_mut().map(work)
    }

    /// What the file at a key returns. It runs unless it has in this load, or is unchanged since the last.
    pub(super) fn run_once(&self, key: &str) -> Result<Value, Problem> {
        if let Some(unit) = self.with_loading(|loading| loading.units.get(key).cloned()).flatten() {
            return unit.outcome();
        }
        let file: Arc<File> = self.reader().sources.files[key].clone();
        self.with_loading(|loading| {
            let rng = Rng::seed_from_u64(xxh3_64_with_seed(key.as_bytes(), loading.seed));
            loading.running.push(Running { key: key.to_owned(), requires: Vec::new(), rng });
        });
        let ran = self.run(key, &file);
        let requires = self.with_loading(|loading| loading.running.pop()).flatten().map(|running| running.requires);
        let failure = ran.as_ref().err().cloned();
        let (value, env) = ran.map_or((Value::Nil, None), |(value, env)| (value, Some(env)));
        let requires = requires.unwrap_or_default();
        let unit = Rc::new(Unit { file, env, value, requires, baseline: None, def: None, map: Rc::default(), failure });
        self.with_loading(|loading| {
            loading.units.insert(key.to_owned(), unit.clone());
            loading.finished.extend(unit.failure.is_none().then(|| key.to_owned()));
        });
        unit.outcome()
    }

    /// Returns the file's value and its globals.
    fn run(&self, key: &str, file: &File) -> Result<(Value, Table), Problem> {
        let source = file.text()?;
        // Lua's own loader skips such a line too.
        let source = if source.starts_with("#!") { format!("--{source}") } else { source };
        let module = require::module_name(key, &self.reader().sources);
        let run = || {
            let taken_for_granted = module.as_ref().map(|_| require::taken_for_granted(&source));
            let env: Table = self.helper("new_env", (source.contains("load"), taken_for_granted))?;
            let chunk = self.compile(&source, &chunk_name(key), &env)?;
            Ok((module.as_ref().map_or_else(|| chunk.call(()), |name| chunk.call((name.as_str(), key)))?, env))
        };
        run().map_err(|error| self.explain(&error, file, None))
    }
}
