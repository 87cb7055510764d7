//! Keeps weak tables from scripts. What one holds depends on when garbage is collected, which no rewind can repeat.
#![allow(unsafe_code)]

use mlua::{Lua, Table, ffi};

/// Makes `__mode` a field like any other, however and whenever a script sets it, and returns the one metatable that
/// still has weak keys. Lua knows the field by the address of its one copy of the name. With that copy respelt, no
/// script can name it, and `"__mode"` makes a new string.
pub fn reserve_for_engine(lua: &Lua) -> mlua::Result<Table> {
    let name = lua.create_string("__mode")?;
    let metatable = lua.create_table_from([(&name, "k")])?;
    // SAFETY: the bytes lie in Lua's heap, and nothing borrows them. Lua finds a short string by its stored hash and
    // its address, and both stay as they are.
    unsafe { lua.exec_raw::<()>(name, |state| ffi::lua_tostring(state, 1).cast_mut().write(0x7f))? };
    Ok(metatable)
}
