//! Lets the interpreter read and write an object's numbers directly, at a fraction of the cost of a metamethod. Every
//! other access, and every error, falls back to mlua's general path, so the results are the same.
#![allow(unsafe_code)]

use std::ffi::{c_int, c_void};
use std::rc::Rc;

use hotbrick_lua::{Accessors, Gave};
use mlua::{Function, LightUserData, Lua, ffi};

use super::members::{Objects, PlainValue};
use crate::sandbox::set_rank;
use crate::script::bridge::unpack;

/// # Safety
/// Here and in `set`, `objects` must point to living `Objects`.
unsafe extern "C-unwind" fn get(
    objects: *const c_void,
    code: i64,
    name: *const c_void,
    number: &mut f64,
    integer: &mut i64,
) -> Gave {
    // SAFETY: The caller guarantees it.
    let objects: &Objects = unsafe { &*objects.cast() };
    let gave;
    (gave, *number, *integer) = match unpack(code).and_then(|object| objects.read_plain(object, name)) {
        Some(PlainValue::Number(value)) => (Gave::Number, value, 0),
        Some(PlainValue::Integer(value)) => (Gave::Integer, 0.0, value),
        Some(PlainValue::Bool(truth)) => (Gave::Boolean, 0.0, truth.into()),
        None => return Gave::Nothing,
    };
    gave
}

unsafe extern "C-unwind" fn set(objects: *const c_void, code: i64, name: *const c_void, number: f64) -> c_int {
    // SAFETY: The caller guarantees it.
    let objects: &Objects = unsafe { &*objects.cast() };
    unpack(code).is_some_and(|object| objects.write_number(object, name, number)).into()
}

/// Calls its second upvalue with its own arguments.
unsafe extern "C-unwind" fn forward(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: That upvalue is a function, and a C function has room for 20 more values. An error jumps over this frame,
    // which owns nothing.
    unsafe {
        ffi::lua_pushvalue(state, ffi::lua_upvalueindex(2));
        ffi::lua_insert(state, 1);
        ffi::lua_call(state, ffi::lua_gettop(state) - 1, 1);
    }
    1
}

/// Creates the `__index` and `__newindex` metamethods for handles.
pub fn metamethods(lua: &Lua, objects: Objects) -> mlua::Result<[Function; 2]> {
    let objects = Rc::new(objects);
    let accessors = Rc::new(Accessors { get, set, context: Rc::as_ptr(&objects).cast() });
    let address = LightUserData(Rc::as_ptr(&accessors).cast_mut().cast());
    let wrap = |general: Function| {
        // SAFETY: The two values on the stack become the upvalues, and the second owns what the first points to.
        let method: Function =
            unsafe { lua.exec_raw((address, general), |state| ffi::lua_pushcclosure(state, forward, 2))? };
        set_rank(lua, &method, Accessors::RANK).map(|()| method)
    };
    let (reading, writing) = (Rc::new((objects.clone(), accessors.clone())), Rc::new((objects, accessors)));
    Ok([
        wrap(lua.create_function(move |lua, (this, key)| reading.0.get(lua, &this, &key))?)?,
        wrap(lua.create_function(move |_, (this, key, value)| writing.0.set(&this, &key, value))?)?,
    ])
}
