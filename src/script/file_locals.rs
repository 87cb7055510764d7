//! Lets the console and a watch read the top-level locals of a file.

use std::rc::Rc;

use mlua::{Error, Lua, Table, Value};

use super::bridge::{Bridge, Unit};
use crate::pack::{Role, path_of};
use crate::problem::{shortened, suggestion};

/// Notes the locals of the file that is loading, if one is.
pub fn keep_top_level_locals(bridge: &Bridge) -> mlua::Result<()> {
    if bridge.with_loading(|_| ()).is_some() {
        let locals = bridge.helpers.call("top_level_locals", ())?;
        bridge.with_loading(|loading| loading.running.last_mut().map(|running| running.locals = Some(locals)));
    }
    Ok(())
}

fn locals_of(bridge: &Bridge, unit: &Unit) -> mlua::Result<Option<Table>> {
    unit.baseline
        .as_ref()
        .map(|baseline| bridge.helpers.call("file_locals", (baseline, unit.locals.as_ref())))
        .transpose()
}

/// Returns the locals of the file with a name, such as `combo` or `rules/combo.lua`.
fn locals_of_file(bridge: &Bridge, name: &str) -> mlua::Result<Option<Table>> {
    let (scripts, wanted) = (bridge.scripts(), format!("/{}.lua", name.trim_end_matches(".lua")));
    let Some((_, unit)) = scripts.units.iter().rfind(|(key, _)| format!("/{}", path_of(key)).ends_with(&wanted)) else {
        let help = suggestion(name, scripts.units.keys().filter_map(|key| Some(Role::of(key)?.1)));
        return Err(Error::runtime(format!("there is no script \"{}\"{help}", shortened(name, 60))));
    };
    locals_of(bridge, unit)
}

/// Returns a local of the level in play, or else that of the only other file of the user's that has one by the name.
fn find_local(bridge: &Bridge, name: &str) -> mlua::Result<Value> {
    let (scripts, level) = (bridge.scripts(), Role::Level.key(&bridge.sim.borrow().level().def.name));
    let read = |unit: &Unit| locals_of(bridge, unit)?.map_or(Ok(Value::Nil), |locals| locals.raw_get::<Value>(name));
    if let Some(value) = scripts.units.get(&level).map(|unit| read(unit)).transpose()?.filter(|value| !value.is_nil()) {
        return Ok(value);
    }
    let mut found = Vec::new();
    for (key, unit) in scripts.units.iter().filter(|(key, unit)| !unit.file.is_stock() && !key.starts_with("levels/")) {
        found.extend(Some((path_of(key), read(unit)?)).filter(|(_, value)| !value.is_nil()));
    }
    match found.iter().find(|(_, value)| *value != found[0].1) {
        Some((other, _)) => Err(Error::runtime(format!(
            "`{name}` is a local of both {} and {other}; write `locals(\"{other}\").{name}`",
            found[0].0
        ))),
        None => Ok(found.pop().map(|(_, value)| value).unwrap_or_default()),
    }
}

/// Returns new globals for the console or for a watch.
pub fn console_env(lua: &Lua, bridge: &Rc<Bridge>) -> mlua::Result<Table> {
    let (for_file, for_name) = (bridge.clone(), bridge.clone());
    let of_file = lua.create_function(move |_, name: String| locals_of_file(&for_file, &name))?;
    let find = lua.create_function(move |_, name: String| match name.as_str() {
        "locals" => Ok(Value::Function(of_file.clone())),
        name => find_local(&for_name, name),
    })?;
    bridge.helpers.call("console_env", find)
}
