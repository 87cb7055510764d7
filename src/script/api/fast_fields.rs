//! Reads and writes an object's numbers directly on Lua's stack, at a fraction of the cost of mlua's general path.
//! Every other access, and every error, falls back to the general path, so the results are the same.
#![allow(unsafe_code)]

use std::ffi::{c_int, c_void};
use std::rc::Rc;

use mlua::{Function, LightUserData, Lua, ffi};

use super::members::{Objects, PlainValue};
use crate::script::bridge::unpack;
use crate::world::Object;

/// Returns the running metamethod's `Objects`, the indexed object and the address of the key string. It leaves a value
/// on the stack, which Lua drops at no cost on return.
///
/// # Safety
/// The running function must be one that `metamethods` made.
#[inline(always)]
unsafe fn subject<'a>(state: *mut ffi::lua_State) -> Option<(&'a Objects, Object, *const c_void)> {
    // SAFETY: the second upvalue points to `Objects`, which the first keeps alive. Scripts cannot get at a
    // metamethod, so the first argument is a handle. None of these calls can raise an error.
    unsafe {
        ffi::lua_getiuservalue(state, 1, 1);
        let code = ffi::lua_tointeger(state, -1);
        let name = (ffi::lua_type(state, 2) == ffi::LUA_TSTRING).then(|| ffi::lua_tostring(state, 2))?;
        Some((&*ffi::lua_touserdata(state, ffi::lua_upvalueindex(2)).cast(), unpack(code)?, name.cast()))
    }
}

/// Forwards the metamethod's arguments to the general path.
///
/// # Safety
/// The running function must be one that `metamethods` made. An error jumps over the caller's frame, which must own
/// nothing.
unsafe fn call_fallback(state: *mut ffi::lua_State, arguments: c_int) -> c_int {
    // SAFETY: the first upvalue is a function, and a C function has room for 20 more values.
    unsafe {
        ffi::lua_settop(state, arguments);
        ffi::lua_pushvalue(state, ffi::lua_upvalueindex(1));
        ffi::lua_insert(state, 1);
        ffi::lua_call(state, arguments, 1);
    }
    1
}

unsafe extern "C-unwind" fn index(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: only `metamethods` uses this function, and it owns nothing.
    unsafe {
        match subject(state).and_then(|(objects, object, name)| objects.read_plain(object, name)) {
            Some(PlainValue::Number(number)) => ffi::lua_pushnumber(state, number),
            Some(PlainValue::Integer(number)) => ffi::lua_pushinteger(state, number),
            Some(PlainValue::Bool(truth)) => ffi::lua_pushboolean(state, truth.into()),
            None => return call_fallback(state, 2),
        }
        1
    }
}

unsafe extern "C-unwind" fn new_index(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: only `metamethods` uses this function, and it owns nothing.
    unsafe {
        let write =
            |(objects, object, name): (&Objects, _, _)| objects.write_number(object, name, ffi::lua_tonumber(state, 3));
        if ffi::lua_type(state, 3) == ffi::LUA_TNUMBER && subject(state).is_some_and(write) {
            0
        } else {
            call_fallback(state, 3)
        }
    }
}

/// Creates the `__index` and `__newindex` metamethods for handles.
pub fn metamethods(lua: &Lua, objects: Objects) -> mlua::Result<[Function; 2]> {
    let objects = Rc::new(objects);
    let address = LightUserData(Rc::as_ptr(&objects).cast_mut().cast());
    let wrap = |quick: ffi::lua_CFunction, general: Function| {
        // SAFETY: the two values on the stack become the upvalues that `subject` expects.
        unsafe { lua.exec_raw((general, address), |state| ffi::lua_pushcclosure(state, quick, 2)) }
    };
    let (reading, writing) = (objects.clone(), objects);
    Ok([
        wrap(index, lua.create_function(move |lua, (this, key)| reading.get(lua, &this, &key))?)?,
        wrap(new_index, lua.create_function(move |_, (this, key, value)| writing.set(&this, &key, value))?)?,
    ])
}
