//! Implements `require` so that third-party Lua libraries run unchanged.

use mlua::{Error, Value};

use super::bridge::Bridge;
use super::run_file::run_once;
use crate::pack::{Role, Sources, text};
use crate::problem::{shortened, suggestion};

const DEEPEST_REQUIRE: usize = 50;

/// Returns the module name that a library receives as its first argument, or `None` if the file is not a library.
pub fn module_name(key: &str, sources: &Sources) -> Option<String> {
    let (_, path) = Role::of(key).filter(|(role, _)| *role == Role::Lib)?;
    let folder = path.strip_suffix("/init").filter(|folder| !sources.files.contains_key(&Role::Lib.key(folder)));
    Some(folder.unwrap_or(path).replace('/', "."))
}

pub fn require(bridge: &Bridge, name: &str) -> mlua::Result<Value> {
    let (reader, name) = (bridge.reader(), text::composed(&shortened(name, 200)));
    let path = name.replace('.', "/");
    let keys = [&name, &path, &format!("{path}/init")].map(|name| Role::Lib.key(name));
    let found = keys.iter().find(|key| reader.sources.files.contains_key(*key));
    let under_way = bridge.with_loading(|loading| {
        if let Some(running) = loading.running.last_mut() {
            running.requires.extend(keys.clone());
        }
        (loading.running.iter().any(|running| Some(&running.key) == found), loading.running.len())
    });
    // A pack's own `math.lua` may require the standard library of the same name.
    let standard = || bridge.helpers.call::<Option<Value>>("standard_library", name.as_str());
    let value = match (found, under_way) {
        (None, _) => standard()?.ok_or_else(|| {
            let help = suggestion(&name, reader.sources.names(Role::Lib));
            Error::runtime(format!("`require` finds no scripts/lib/{name}.lua{help}"))
        }),
        (_, Some((true, _))) => standard()?
            .ok_or_else(|| Error::runtime(format!("`{name}` requires itself, directly or through other files"))),
        (_, Some((_, DEEPEST_REQUIRE..))) => Err(Error::runtime("`require` is nested deeper than the limit, 50 files")),
        (Some(key), Some(_)) => run_once(bridge, key).map_err(Error::external),
        (Some(key), None) => {
            bridge.scripts().units.get(key).map_or(Ok(Value::Nil), |unit| unit.outcome()).map_err(Error::external)
        }
    }?;
    Ok(if value.is_nil() { Value::Boolean(true) } else { value })
}
