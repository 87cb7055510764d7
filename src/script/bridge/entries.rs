//! Lists a small table's entries straight from its memory, which costs a fraction of mlua's traversal.
#![allow(unsafe_code)]

use std::mem::MaybeUninit;

use hotbrick_lua::{Entry, Gave};
use mlua::{Table, Value};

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
