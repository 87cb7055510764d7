//! Builds a whole list or record within one protected call, which costs a fraction of mlua's calls for each entry.
#![allow(unsafe_code)]

use std::ffi::c_int;

use mlua::state::RawLua;
use mlua::{Lua, Table, ffi};

use super::objects::slot;
use super::shared::Bridge;
use crate::schema::Val;
use crate::world::Written;

/// Pushes a value, or returns false and leaves anything on the stack.
///
/// # Safety
/// The call must be protected, with the objects' handles at the bottom of the stack.
unsafe fn push(lua: &RawLua, state: *mut ffi::lua_State, value: &Val) -> bool {
    // SAFETY: Each table makes room for its entries. An error jumps over these frames, which own nothing.
    unsafe {
        let push_text = |text: &str| _ = ffi::lua_pushlstring(state, text.as_ptr().cast(), text.len());
        let begin_table = |items: usize, fields: usize| {
            ffi::lua_createtable(state, items as c_int, fields as c_int);
            ffi::lua_checkstack(state, 4) != 0
        };
        match value {
            Val::Nil => ffi::lua_pushnil(state),
            Val::Bool(truth) => ffi::lua_pushboolean(state, (*truth).into()),
            Val::Number(number) => ffi::lua_pushnumber(state, *number),
            Val::Integer(number) => ffi::lua_pushinteger(state, *number),
            Val::Text(text) => push_text(text),
            Val::Color(color) => match color.written() {
                Written::Text(text) => push_text(text),
                Written::Channels(_) => return false,
            },
            Val::Object(object) => return ffi::lua_rawgeti(state, 1, slot(*object)) != ffi::LUA_TNIL,
            Val::Held(held) => return held.value().is_table() && lua.push_value(held.value()).is_ok(),
            Val::List(items) if begin_table(items.len(), 0) => {
                for (index, item) in (1..).zip(items.iter()) {
                    if !push(lua, state, item) {
                        return false;
                    }
                    ffi::lua_rawseti(state, -2, index);
                }
            }
            Val::Record(fields) if begin_table(0, fields.0.len()) => {
                for (name, value) in fields.0.iter().filter(|(_, value)| !matches!(value, Val::Nil)) {
                    push_text(name);
                    if !push(lua, state, value) {
                        return false;
                    }
                    ffi::lua_rawset(state, -3);
                }
            }
            Val::List(_) | Val::Record(_) | Val::Named(_) | Val::Image(_) => return false,
        }
        true
    }
}

impl Bridge {
    /// Returns `None` if the value holds something rare, or an object that has no handle yet.
    pub(super) fn build_table(&self, lua: &Lua, value: &Val) -> mlua::Result<Option<Table>> {
        // SAFETY: The call is protected, and the handles are its only argument. It leaves the table or nothing.
        lua.exec_raw_lua(|raw| unsafe {
            lua.exec_raw(&self.objects.handles, |state| {
                let is_built = push(raw, state, value);
                ffi::lua_replace(state, 1);
                ffi::lua_settop(state, is_built.into());
            })
        })
    }
}
