//! Passes values between the interpreter and the engine in place, without Lua's stack.

use std::ffi::{c_int, c_void};

use mlua_sys::{lua_Integer, lua_State};

#[derive(Clone, Copy)]
#[repr(C)]
pub enum Kind {
    Other,
    Nil,
    Boolean,
    Integer,
    Number,
    Text,
    Table,
    /// A userdata, by the integer in its first user value.
    Object,
    /// What a table holds at the index `size`. Only the engine gives this.
    Item,
}

#[derive(Clone, Copy)]
#[repr(C)]
pub union Payload {
    pub number: f64,
    /// A boolean is an integer too.
    pub integer: lua_Integer,
    pub address: *const c_void,
}

/// A Lua value, which does not keep its text or its table alive.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct View {
    pub kind: Kind,
    /// Lua's hash of a short text, and any number for a long one. `size` is the text's length.
    pub hash: u32,
    pub size: isize,
    pub payload: Payload,
}

unsafe extern "C-unwind" {
    /// Looks at an argument of the running C function, which must have that many.
    #[link_name = "hotbrick_view_argument"]
    pub fn view_argument(state: *mut lua_State, number: c_int, view: *mut View);

    /// Lists each key and then its value for the table at an address, and returns the number of views. It returns -1 if
    /// they may need more than `room`, or if a key is not a short string.
    #[link_name = "hotbrick_view_entries"]
    pub fn view_entries(table: *const c_void, views: *mut View, room: c_int) -> c_int;

    /// Lists the values of a table in the same way. It returns -1 if the table may be anything but a plain list.
    #[link_name = "hotbrick_view_items"]
    pub fn view_items(table: *const c_void, views: *mut View, room: c_int) -> c_int;
}

/// The interpreter tries these before it calls an `__index` or a `__newindex` that is a C closure of this `RANK`, whose
/// first upvalue must point to them. They get the context, the integer in a userdata's first user value or else 0, and
/// the address of the key's text. They must not call Lua.
#[repr(C)]
pub struct Accessors {
    /// It writes the value to its last argument, or leaves that alone to decline.
    pub get: unsafe extern "C-unwind" fn(*const c_void, lua_Integer, *const c_void, *mut View),
    /// It returns 0 to decline.
    pub set: unsafe extern "C-unwind" fn(*const c_void, lua_Integer, *const c_void, f64) -> c_int,
    pub context: *const c_void,
}

impl Accessors {
    pub const RANK: lua_Integer = -2;
}
