//! Reads and fills small tables as a whole, which costs a fraction of mlua's calls for each entry.
#![allow(unsafe_code)]

use std::mem::MaybeUninit;

use hotbrick_lua::{Entry, Gave};
use mlua::{Lua, MultiValue, Table, Value, ffi};

const MOST_ENTRIES: usize = 32;

pub enum Plain<'a> {
    /// A number or a boolean.
    Value(Value),
    Text(&'a [u8]),
    Other,
}

/// Visits each name and value of a table. Returns `None` if the table is large, if a key is no string, or once `visit`
/// does.
///
/// # Safety
/// `visit` must not change the table, which keeps the strings alive.
#[inline]
pub unsafe fn visit_entries(table: &Table, mut visit: impl FnMut(&[u8], Plain) -> Option<()>) -> Option<()> {
    let mut entries = [const { MaybeUninit::<Entry>::uninit() }; MOST_ENTRIES];
    // SAFETY: A table's pointer is that of Lua's own structure, and the call fills as many entries as it counts.
    unsafe {
        let count = hotbrick_lua::named_entries(table.to_pointer(), entries.as_mut_ptr().cast(), MOST_ENTRIES as i32);
        entries[..usize::try_from(count).ok()?].iter().map(|entry| entry.assume_init_ref()).try_for_each(|entry| {
            let value = match entry.gave {
                Gave::Number => Plain::Value(Value::Number(entry.number)),
                Gave::Integer => Plain::Value(Value::Integer(entry.integer)),
                Gave::Boolean => Plain::Value(Value::Boolean(entry.integer != 0)),
                Gave::Text => Plain::Text(std::slice::from_raw_parts(entry.text, entry.integer as usize)),
                Gave::Nothing => Plain::Other,
            };
            visit(std::slice::from_raw_parts(entry.name, entry.name_length), value)
        })
    }
}

/// Sets each of the values under its name.
pub fn fill(lua: &Lua, table: &Table, names: &[&str], values: MultiValue) -> mlua::Result<()> {
    assert_eq!(names.len(), values.len());
    // SAFETY: The stack holds the table and one value for each name, and a C function has room for 20 more. An error
    // jumps over the closure, which owns nothing.
    unsafe {
        lua.exec_raw((table, values), |state| {
            for (place, name) in (2..).zip(names) {
                ffi::lua_pushlstring(state, name.as_ptr().cast(), name.len());
                ffi::lua_pushvalue(state, place);
                ffi::lua_rawset(state, 1);
            }
            ffi::lua_settop(state, 0);
        })
    }
}
