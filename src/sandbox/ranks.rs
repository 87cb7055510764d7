//! Gives access to what Hotbrick's build of Lua adds. In it, each table, function and userdata has a rank, which is a
//! number that orders it as a key.
#![allow(unsafe_code)]

use mlua::{IntoLua, Lua, Table};

/// Sets the position of a new value in the order of `pairs`.
pub fn set_rank(lua: &Lua, value: impl IntoLua, rank: i64) -> mlua::Result<()> {
    // SAFETY: The value is on top of the stack, and the call changes only a number in it.
    unsafe { lua.exec_raw(value.into_lua(lua)?, |state| hotbrick_lua::set_rank(state, rank)) }
}

/// Adds our build's functions to the `engine` table, and `weak_keys`, which is the only metatable that makes a table
/// weak.
pub fn install(lua: &Lua, engine: &Table) -> mlua::Result<()> {
    // SAFETY: Each function reads one argument, which the engine always passes, and pushes one result.
    unsafe {
        engine.raw_set("rank", lua.create_c_function(hotbrick_lua::rank)?)?;
        engine.raw_set("first_key", lua.create_c_function(hotbrick_lua::first_key)?)?;
    }
    // SAFETY: Only `snapshots.lua` and `reloading.lua` call these, with the tables and the integers that they expect.
    unsafe {
        engine.raw_set("shallow", lua.create_c_function(hotbrick_lua::shallow)?)?;
        engine.raw_set("snapshot", lua.create_c_function(hotbrick_lua::snapshot)?)?;
        engine.raw_set("restore", lua.create_c_function(hotbrick_lua::restore)?)?;
    }
    let weak_keys = lua.create_table_from([("__mode", "k")])?;
    set_rank(lua, &weak_keys, -1)?;
    engine.raw_set("weak_keys", weak_keys)
}
