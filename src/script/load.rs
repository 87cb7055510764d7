//! Loads script files. A reload runs only the changed files and those that require them, each in a fresh environment.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::time::Duration;

use mlua::{Function, Table, Value};

use super::bridge::{Loading, Phase, Reader, Scripts, Unit, chunk_name};
use super::run_file::run_once;
use super::vm::Vm;
use crate::pack::{File, Role, Sources, lexer};
use crate::problem::Problem;
use crate::sandbox::{Held, OUT_OF_MEMORY, described, watchdog};
use crate::sim::{CONSTRUCTORS, Constructor, Def, Handler, Program, problem_at};
use crate::world::WorkTime;

const MOST_RETIRED: usize = 512;
const LONGEST_LOAD: Duration = Duration::from_secs(30);

impl Vm {
    /// Runs `sources` and links them into a program, without activating it. Files may change shared tables as they run,
    /// so the caller must restore a snapshot after a failure.
    pub fn load(&self, sources: Sources, seed: u64) -> Result<(Rc<Scripts>, Rc<Program>), Problem> {
        let old = self.bridge.scripts();
        sources.check_assets(&old.reader.sources)?;
        let changed = sources.changed_since(&old.reader.sources);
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
        self.bridge.loading.replace(Some(Loading {
            reader: reader.clone(),
            units: kept.collect(),
            running: Vec::new(),
            finished: Vec::new(),
            seed,
        }));
        let phase = self.bridge.phase.replace(Phase::Load);
        let started = WorkTime::now();
        let is_due = |key: &str| {
            Role::of(key).is_some()
                && (stale.contains(key) || old.units.get(key).is_none_or(|unit| unit.failure.is_some()))
        };
        let ran = reader.sources.files.iter().filter(|(key, _)| is_due(key)).try_for_each(|(key, file)| {
            if started.elapsed() > LONGEST_LOAD {
                return Err(
                    file.problem(None, "the files up to this one took over 30 seconds to load, which is the limit")
                );
            }
            self.watched(|| match run_once(&self.bridge, key) {
                Err(problem) if !can_wait(&problem, key, file, &old) => Err(problem),
                _ => Ok(()),
            })
        });
        self.bridge.phase.set(phase);
        let (mut units, finished) =
            self.bridge.loading.take().map(|loading| (loading.units, loading.finished)).unwrap_or_default();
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
        let defs = units.iter().map(|(key, unit)| (key.as_str(), unit.def.clone())).collect();
        let program = Program::link(reader.sources.clone(), &defs, &self.sim().program)?;
        Ok((Rc::new(Scripts { reader, units, retired }), Rc::new(program)))
    }

    fn read_definition(&self, key: &str, unit: &mut Unit, reader: &Reader) -> Result<(), Problem> {
        let Some((definition, name)) = Role::of(key).and_then(|(role, name)| Some((Constructor::of(role)?, name)))
        else {
            return Ok(());
        };
        let made_by = unit.value.as_table().and_then(Table::metatable).and_then(|marker| {
            CONSTRUCTORS
                .iter()
                .zip(&self.bridge.markers)
                .find(|(_, known)| **known == marker)
                .map(|(definition, _)| definition)
        });
        match (&unit.value, made_by) {
            (Value::Boolean(false), _) => Ok(()),
            (Value::Table(table), Some(made_by)) if made_by.role == definition.role => {
                let fields = reader.record(&definition.record, table).map_err(|mistake| {
                    let message = mistake.sentence(&format!("this {}", definition.name));
                    problem_at(&unit.file, definition.role, &mistake.path, 0, message)
                })?;
                if definition.role == Role::Level && !may_hold_code(&unit.file) {
                    unit.roots.clear();
                    fields
                        .0
                        .iter()
                        .for_each(|(_, value)| value.visit_held(&mut |held| unit.roots.push(held.value().clone())));
                }
                unit.def = Some(Rc::new(Def::new(name, definition.role, &unit.file, fields, handler)?));
                Ok(())
            }
            _ => Err(wrong_return(&unit.file, definition, &unit.value, made_by)),
        }
    }

    /// Carries the changes that play has made to the old files' locals over to the reloaded files.
    pub fn carry_locals(&self, old: &Scripts, renamed: &[(String, String)]) -> Result<(), Problem> {
        let new = self.bridge.scripts();
        new.reader
            .sources
            .changed_since(&old.reader.sources)
            .iter()
            .for_each(|key| self.sim_mut().note_saved(chunk_name(key)));
        let pairs = new.units.iter().filter_map(|(key, unit)| {
            let key = renamed.iter().find(|(_, to)| to == key).map_or(key, |(from, _)| from);
            let before = old.units.get(key).or(old.retired.get(key)).filter(|before| before.env != unit.env)?;
            Some([before.baseline.clone()?, unit.baseline.clone()?])
        });
        let pairs = self.unlimited(|| self.lua().create_sequence_from(pairs.flatten()))?;
        self.helper("carry", (pairs, self.roots()?, &self.bridge.timers))
    }
}

/// Returns whether a file may create a function, through which scripts could reach its locals and globals later.
fn may_hold_code(file: &File) -> bool {
    file.text().is_ok_and(|text| text.contains("function") || text.contains("load"))
}

fn handler(function: &Held) -> Handler {
    let info = function.value().as_function().map(Function::info);
    let params = info.as_ref().filter(|info| !info.is_vararg).map_or(u8::MAX, |info| info.num_params);
    Handler { function: function.clone(), params, line: info.and_then(|info| Some(info.line_defined? as u32)) }
}

/// Returns whether a file's error can be deferred until something requires the file. A save that breaks a library is
/// rejected at once, so that the library's old code keeps running.
fn can_wait(problem: &Problem, key: &str, file: &File, old: &Scripts) -> bool {
    let is_broken_by_save = old.units.get(key).is_some_and(|unit| unit.failure.is_none() && !unit.file.same_as(file));
    let is_past_a_limit = watchdog::expired() || problem.message == OUT_OF_MEMORY || file.content.is_err();
    key.starts_with(Role::Lib.folder()) && !is_broken_by_save && !is_past_a_limit
}

fn wrong_return(file: &File, wanted: &Constructor, value: &Value, made_by: Option<&Constructor>) -> Problem {
    let (text, constructor) = (file.text().unwrap_or_default(), wanted.name);
    let tokens = lexer::code(text.as_bytes());
    let written = lexer::find_constructor(&tokens, made_by.unwrap_or(wanted).name).map(|at| tokens[at].line);
    let message = match (value, made_by) {
        (_, Some(other)) => format!(
            "this file returns a {}, which belongs in {}; here it must return a {constructor}",
            other.name,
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
