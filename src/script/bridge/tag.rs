//! Encodes an object as one integer in its handle's user value, which is faster to read than the handle's contents.
#![allow(unsafe_code)]

use mlua::{AnyUserData, Lua, ffi};
use slotmap::{Key, KeyData};

use crate::world::Object;

const TAG: u64 = 0b111 << 29;

/// Packs an object's type and id into one integer.
fn pack(object: Object) -> i64 {
    let (tag, id) = match object {
        Object::Paddle(id) => (1, id),
        Object::Ball(id) => (2, id),
        Object::Brick(id) => (3, id),
        Object::Sprite(id) => (4, id),
        Object::Joint(id) => (5, id),
    };
    // No arena comes near 2^29 slots, so the top three bits of the slot are free.
    (id.data().as_ffi() & !TAG | tag << TAG.trailing_zeros()) as i64
}

#[inline]
pub fn unpack(code: i64) -> Option<Object> {
    let id = KeyData::from_ffi(code as u64 & !TAG).into();
    match (code as u64 & TAG) >> TAG.trailing_zeros() {
        1 => Some(Object::Paddle(id)),
        2 => Some(Object::Ball(id)),
        3 => Some(Object::Brick(id)),
        4 => Some(Object::Sprite(id)),
        5 => Some(Object::Joint(id)),
        _ => None,
    }
}

/// Stores the packed object in a handle's user value. mlua's own user values would cost a table each.
pub fn mark(lua: &Lua, handle: &AnyUserData, object: Object) -> mlua::Result<()> {
    // SAFETY: the stack holds a userdata and then the value, and mlua gives each userdata room for one.
    unsafe { lua.exec_raw((handle, pack(object)), |state| _ = ffi::lua_setiuservalue(state, 1, 1)) }
}
