//! Lets the interpreter read an object's fields and write its numbers directly, at a fraction of the cost of a
//! metamethod. Every other access, and every error, falls back to mlua's general path, with the same results.
#![allow(unsafe_code)]

use std::ffi::{c_int, c_void};
use std::rc::Rc;

use hotbrick_lua::values::{Accessors, Kind, Payload, View};
use mlua::{Function, LightUserData, Lua, Value, ffi};

use crate::sandbox::set_rank;

/// The fields behind a metatable. `code` is a handle's packed object, and `name` is the address of a key's text.
pub trait Subject: 'static {
    /// Returns `None` if `get` must handle or refuse the access.
    fn read_plain(&self, code: i64, name: *const c_void) -> Option<Answer>;

    /// Returns false, and changes nothing, if `set` must handle or refuse the write.
    fn write_number(&self, _code: i64, _name: *const c_void, _number: f64) -> bool {
        false
    }

    fn get(&self, lua: &Lua, this: &Value, key: &Value) -> mlua::Result<Value>;
    fn set(&self, this: &Value, key: &Value, value: Value) -> mlua::Result<()>;
}

/// A field's value. What it points to must live until the interpreter has taken it, which it does at once.
#[derive(Clone, Copy)]
pub enum Answer {
    Nil,
    Number(f64),
    Integer(i64),
    Bool(bool),
    Text(*const str),
    Table(*const c_void),
    /// What a table holds at an index. If that is nil, `Subject::get` is asked.
    Item(*const c_void, i64),
}

/// # Safety
/// Here and in `set`, `subject` must point to a living `S`. `view` must be writable.
unsafe extern "C-unwind" fn get<S: Subject>(subject: *const c_void, code: i64, name: *const c_void, view: *mut View) {
    // SAFETY: The caller guarantees it.
    let subject: &S = unsafe { &*subject.cast() };
    let (kind, size, payload) = match subject.read_plain(code, name) {
        Some(Answer::Nil) => (Kind::Nil, 0, Payload { integer: 0 }),
        Some(Answer::Number(number)) => (Kind::Number, 0, Payload { number }),
        Some(Answer::Integer(integer)) => (Kind::Integer, 0, Payload { integer }),
        Some(Answer::Bool(truth)) => (Kind::Boolean, 0, Payload { integer: truth.into() }),
        Some(Answer::Text(text)) => {
            (Kind::Text, (text as *const [u8]).len() as isize, Payload { address: text.cast() })
        }
        Some(Answer::Table(address)) => (Kind::Table, 0, Payload { address }),
        Some(Answer::Item(address, index)) => (Kind::Item, index as isize, Payload { address }),
        None => return,
    };
    // SAFETY: The caller guarantees it.
    unsafe { view.write(View { kind, hash: 0, size, payload }) }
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
