//! Implements the `rules` table, through which scripts reach each running rule's state.

use std::rc::Rc;

use mlua::{Function, Lua, MultiValue, Table, Value};

use super::call::refuse;
use crate::pack::text;
use crate::schema::Effect;
use crate::script::bridge::Bridge;

pub const RULES_DOC: &str = "`rules.NAME` is the state of the rule in `NAME.lua`, or nil if it is not running.";

/// Creates the `rules` table. It is an empty proxy that looks each rule up on access.
pub fn rules(lua: &Lua, bridge: &Rc<Bridge>) -> mlua::Result<Table> {
    let (asked, listed) = (bridge.clone(), bridge.clone());
    let index = lua.create_function(move |_, (_, name): (Value, Value)| {
        asked.allow(Effect::Reads, || "rules".into())?;
        let (sim, name) = (asked.sim.borrow(), name.as_string().map(|name| text::composed(&name.to_string_lossy())));
        let rule = name.filter(|name| sim.level().has_rule(name)).and_then(|name| sim.rules.get(&*name));
        Ok(rule.map(|rule| rule.data.value().clone()))
    })?;
    let pairs = lua.create_function(move |lua, ()| {
        listed.allow(Effect::Reads, || "rules".into())?;
        let running = {
            let sim = listed.sim.borrow();
            let running = sim.rules.iter().filter(|(name, _)| sim.level().has_rule(name));
            lua.create_table_from(running.map(|(name, rule)| (&**name, &rule.data)))?
        };
        listed.globals.raw_get::<Function>("pairs")?.call::<MultiValue>(running)
    })?;
    let refusal =
        lua.create_function(|_, ()| refuse::<()>("a rule's state cannot be replaced; write to its fields"))?;
    let metatable = lua.create_table_from([("__index", index), ("__pairs", pairs), ("__newindex", refusal)])?;
    metatable.raw_set("__metatable", false)?;
    let table = lua.create_table()?;
    table.set_metatable(Some(metatable)).map(|()| table)
}
