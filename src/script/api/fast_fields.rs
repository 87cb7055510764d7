//! Lets the interpreter read and write an object's numbers directly, at a fraction of the cost of a metamethod. Every
//! other access, and every error, falls back to mlua's general path, so the results are the same.
#![allow(unsafe_code)]

use std::ffi::{c_int, c_void};
use std::rc::Rc;

use hotbrick_lua::{Accessors, Gave};
use mlua::{Function, LightUserData, Lua, Value, ffi};

use crate::sandbox::set_rank;

/// The fields behind a metatable. `code` is a handle's packed object, and `name` is the address of a key's text.
pub trait Subject: 'static {
    /// Returns `None` if `get` must handle or refuse the access.
    fn read_plain(&self, code: i64, name: *const c_void) -> Option<PlainValue>;

    /// Returns false, and changes nothing, if `set` must handle or refuse the write.
    fn write_number(&self, _code: i64, _name: *const c_void, _number: f64) -> bool {
        false
    }

    fn get(&self, lua: &Lua, this: &Value, key: &Value) -> mlua::Result<Value>;
    fn set(&self, this: &Value, key: &Value, value: Value) -> mlua::Result<()>;
}

/// A field value that owns no memory, and so needs no drop.
#[derive(Clone, Copy)]
pub enum PlainValue {
    Number(f64),
    Integer(i64),
    Bool(bool),
}

/// # Safety
/// Here and in `set`, `subject` must point to a living `S`.
unsafe extern "C-unwind" fn get<S: Subject>(
    subject: *const c_void,
    code: i64,
    name: *const c_void,
    number: &mut f64,
    integer: &mut i64,
) -> Gave {
    // SAFETY: The caller guarantees it.
    let subject: &S = unsafe { &*subject.cast() };
    let gave;
    (gave, *number, *integer) = match subject.read_plain(code, name) {
        Some(PlainValue::Number(value)) => (Gave::Number, value, 0),
        Some(PlainValue::Integer(value)) => (Gave::Integer, 0.0, value),
        Some(PlainValue::Bool(truth)) => (Gave::Boolean, 0.0, truth.into()),
        None => return Gave::Nothing,
    };
    gave
}

unsafe extern "C-unwind" fn set<S: Subject>(subject: *const c_void, code: i64, name: *const c_void, to: f64) -> c_int {
    // SAFETY: The caller guarantees it.
    let subject: &S = unsafe { &*subject.cast() };
    subject.write_number(code, name, to).into()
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

/// Creates the `__index` and `__newindex` metamethods.
pub fn metamethods<S: Subject>(lua: &Lua, subject: S) -> mlua::Result<[Function; 2]> {
    let subject = Rc::new(subject);
    let accessors = Rc::new(Accessors { get: get::<S>, set: set::<S>, context: Rc::as_ptr(&subject).cast() });
    let address = LightUserData(Rc::as_ptr(&accessors).cast_mut().cast());
    let wrap = |general: Function| {
        // SAFETY: The two values on the stack become the upvalues, and the second owns what the first points to.
        let method: Function =
            unsafe { lua.exec_raw((address, general), |state| ffi::lua_pushcclosure(state, forward, 2))? };
        set_rank(lua, &method, Accessors::RANK).map(|()| method)
    };
    let (reading, writing) = (Rc::new((subject.clone(), accessors.clone())), Rc::new((subject, accessors)));
    Ok([
        wrap(lua.create_function(move |lua, (this, key)| reading.0.get(lua, &this, &key))?)?,
        wrap(lua.create_function(move |_, (this, key, value)| writing.0.set(&this, &key, value))?)?,
    ])
}
