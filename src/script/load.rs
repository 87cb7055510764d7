//! Runs script files. Only changed files, and those that require them, run again, each in a fresh environment.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use mlua::chunk::ChunkMode;
use mlua::{Lua, Table, Value};
use rand::SeedableRng;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::definition::{DEFINITIONS, Definition};
use super::host::{Host, Phase};
use super::map::Map;
use super::program::Unit;
use super::read::{Reader, described};
use super::sim::Rng;
use super::{Def, Program, Vm, watchdog};
use crate::pack::{AssetKind, File, Role, Sources, lexer, text};
use crate::problem::{Problem, shortened, suggestion};

const MOST_RETIRED: usize = 512;
const DEEPEST_REQUIRE: usize = 50;

/// A load under way.
pub(super) struct Loading {
    pub reader: Rc<Reader>,
    units: BTreeMap<String, Rc<Unit>>,
    /// The files that are running, outermost first.
    running: Vec<Running>,
    /// The files that have run, each after those that it requires.
    finished: Vec<String>,
    seed: u64,
}

struct Running {
    key: String,
    requires: Vec<String>,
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
        for kind in AssetKind::ALL {
            sources.assets(kind).try_for_each(|(_, file)| file.asset(kind).map(drop))?;
        }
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
        let ran = reader
            .sources
            .files
            .keys()
            .filter(|key| Role::of(key).is_some())
            .try_for_each(|key| watchdog::watch(&self.lua, || self.host.run_once(&self.lua, key).map(drop)));
        self.host.phase.set(phase);
        let (mut units, finished) =
            self.host.loading.take().map(|loading| (loading.units, loading.finished)).unwrap_or_default();
        ran?;

        for (key, unit) in units.iter().filter(|(_, unit)| lost_a_name && unit.baseline.is_some()) {
            self.read_definition(key, &mut Unit::clone(unit), &reader)?;
        }
        for key in finished {
            let Some(unit) = units.get_mut(&key).map(Rc::make_mut) else { continue };
            unit.baseline = Some(self.helper("baseline", (chunk_name(&key), &unit.env, &unit.value))?);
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
    pub(super) fn fresh_env(&self, lua: &Lua) -> mlua::Result<Table> {
        let env = lua.create_table()?;
        env.raw_set("_G", &env)?;
        env.set_metatable(Some(self.env_metatable.clone()))?;
        Ok(env)
    }

    fn with_loading<R>(&self, work: impl FnOnce(&mut Loading) -> R) -> Option<R> {
        self.loading.borrow_mut().as_mut().map(work)
    }

    /// What the file at a key returns. It runs unless it has in this load, or is unchanged since the last.
    fn run_once(&self, lua: &Lua, key: &str) -> Result<Value, Problem> {
        if let Some(unit) = self.with_loading(|loading| loading.units.get(key).cloned()).flatten() {
            return Ok(unit.value.clone());
        }
        let file: Arc<File> = self.reader().sources.files[key].clone();
        let source = file.text()?;
        // Lua's own loader skips such a line too.
        let source = if source.starts_with("#!") { format!("--{source}") } else { source };
        self.with_loading(|loading| {
            let rng = Rng::seed_from_u64(xxh3_64_with_seed(key.as_bytes(), loading.seed));
            loading.running.push(Running { key: key.to_owned(), requires: Vec::new(), rng });
        });
        let ran = self.fresh_env(lua).and_then(|env| {
            let chunk = lua.load(&source).set_name(format!("={}", chunk_name(key))).set_mode(ChunkMode::Text);
            Ok((chunk.set_environment(env.clone()).call::<Value>(())?, env))
        });
        let requires = self.with_loading(|loading| loading.running.pop()).flatten().map(|running| running.requires);
        let (value, env) = ran.map_err(|error| self.explain(&error, &file, None))?;
        let unit = Unit {
            file,
            env,
            value: value.clone(),
            requires: requires.unwrap_or_default(),
            baseline: None,
            def: None,
            map: Rc::default(),
        };
        self.with_loading(|loading| {
            loading.units.insert(key.to_owned(), Rc::new(unit));
            loading.finished.push(key.to_owned());
        });
        Ok(value)
    }

    pub(super) fn require(&self, lua: &Lua, name: &str) -> mlua::Result<Value> {
        let reader = self.reader();
        let name = text::composed(&shortened(name, 200));
        let keys = [name.clone(), name.replace('.', "/")].map(|name| Role::Lib.key(&name));
        self.with_loading(|loading| loading.running.last_mut().map(|running| running.requires.extend(keys.clone())));
        let Some(key) = keys.iter().find(|key| reader.sources.files.contains_key(*key)) else {
            let help = suggestion(&name, reader.sources.names(Role::Lib));
            return Err(mlua::Error::runtime(format!("`require` finds no scripts/lib/{name}.lua{help}")));
        };
        let circle =
            |loading: &mut Loading| (loading.running.iter().any(|running| running.key == *key), loading.running.len());
        let value = match self.with_loading(circle) {
            Some((true, _)) => {
                return Err(mlua::Error::runtime(format!("`{name}` requires itself, directly or through other files")));
            }
            Some((_, DEEPEST_REQUIRE..)) => {
                return Err(mlua::Error::runtime("`require` is nested deeper than the limit, 50 files"));
            }
            Some(_) => self.run_once(lua, key).map_err(mlua::Error::external)?,
            None => self.program().units.get(key).map(|unit| unit.value.clone()).unwrap_or_default(),
        };
        Ok(if value.is_nil() { Value::Boolean(true) } else { value })
    }
}
