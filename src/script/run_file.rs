//! Runs one script file in its own global environment.

use std::rc::Rc;
use std::sync::Arc;

use mlua::{Table, Value};
use rand::SeedableRng;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::bridge::{Bridge, Running, Unit, chunk_name};
use super::explain::explain;
use super::require;
use crate::pack::File;
use crate::problem::Problem;
use crate::world::Rng;

/// Returns the value of the file at `key`. The file runs only if the current load has no cached result for it.
pub fn run_once(bridge: &Bridge, key: &str) -> Result<Value, Problem> {
    if let Some(unit) = bridge.with_loading(|loading| loading.units.get(key).cloned()).flatten() {
        return unit.outcome();
    }
    let file: Arc<File> = bridge.reader().sources.files[key].clone();
    bridge.with_loading(|loading| {
        let rng = Rng::seed_from_u64(xxh3_64_with_seed(key.as_bytes(), loading.seed));
        loading.running.push(Running { key: key.to_owned(), requires: Vec::new(), locals: None, rng });
    });
    let ran = run(bridge, key, &file);
    let running = bridge.with_loading(|loading| loading.running.pop()).flatten();
    let failure = ran.as_ref().err().cloned();
    let (value, env) = ran.map_or((Value::Nil, None), |(value, env)| (value, Some(env)));
    let (requires, locals) = running.map(|running| (running.requires, running.locals)).unwrap_or_default();
    let roots = env.iter().cloned().map(Value::Table).chain([value.clone()]).collect();
    let unit = Rc::new(Unit { file, env, value, requires, baseline: None, locals, def: None, failure, roots });
    bridge.with_loading(|loading| {
        loading.units.insert(key.to_owned(), unit.clone());
        loading.finished.extend(unit.failure.is_none().then(|| key.to_owned()));
    });
    unit.outcome()
}

/// Returns the file's value and its globals.
fn run(bridge: &Bridge, key: &str, file: &File) -> Result<(Value, Table), Problem> {
    let source = file.text()?;
    // Lua's own loader skips a shebang line too.
    let source = if source.starts_with("#!") { format!("--{source}") } else { source };
    let module = require::module_name(key, &bridge.reader().sources);
    let run = || {
        let env: Table = bridge.helpers.call("new_env", (source.contains("load"), module.is_some()))?;
        let chunk = bridge.helpers.compile(&source, &chunk_name(key), &env)?;
        Ok((module.as_ref().map_or_else(|| chunk.call(()), |name| chunk.call((name.as_str(), key)))?, env))
    };
    run().map_err(|error| explain(bridge, &error, file, None))
}
