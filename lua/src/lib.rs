//! Lua 5.4, built so that a script gives the same results on every system and after a rewind. The changes are in
//! `include/`, and this is the Rust side of them.

use std::cell::Cell;
use std::ffi::{CStr, c_char, c_int, c_void};

use mlua_sys as ffi;
use mlua_sys::{lua_Integer, lua_State};

/// The registry may hold a function under this name, which returns a text to add to each traceback.
pub const TRACEBACK_NOTES: &CStr = c"hotbrick.traceback_notes";

unsafe extern "C-unwind" {
    /// A Lua function that returns the least key of a table, or nil. Numbers come first, then strings, booleans and
    /// userdata, and then tables and functions. It takes constant time until that key is cleared.
    #[link_name = "hotbrick_first_key"]
    pub fn first_key(state: *mut lua_State) -> c_int;

    /// A Lua function that returns the rank of a table, a function or a userdata, which is the order of its creation
    /// unless it has been set. A C function without upvalues has none.
    #[link_name = "hotbrick_rank"]
    pub fn rank(state: *mut lua_State) -> c_int;

    /// Sets the rank of the value on top of the stack, which must not be a key yet. Only a metatable with a negative
    /// rank can make a table weak.
    #[link_name = "hotbrick_set_rank"]
    pub fn set_rank(state: *mut lua_State, rank: lua_Integer);

    /// The Lua function `shallow(t)`, which returns a copy of a table without its metatable, and its number of entries.
    /// Like the next two, it does not check its arguments.
    #[link_name = "hotbrick_shallow"]
    pub fn shallow(state: *mut lua_State) -> c_int;

    /// The Lua function `assign(t, copy)`, which gives a table the entries of another in place of its own.
    #[link_name = "hotbrick_assign"]
    pub fn assign(state: *mut lua_State) -> c_int;

    /// The Lua function `queue_contents(t, seen, skipped, queue, count)`. It takes each table and function among a
    /// table's keys, values and metatable that is in neither of the two sets, and adds it to `seen` and to `queue`. It
    /// returns the queue's new count.
    #[link_name = "hotbrick_queue_contents"]
    pub fn queue_contents(state: *mut lua_State) -> c_int;

    /// Lists the entries of the table at an address, and returns their number. It returns -1 if they may need more than
    /// `room`, or if a key is not a short string.
    #[link_name = "hotbrick_named_entries"]
    pub fn named_entries(table: *const c_void, entries: *mut Entry, room: c_int) -> c_int;

    fn hotbrick_plain_traceback(state: *mut lua_State, of: *mut lua_State, message: *const c_char, level: c_int);
}

/// The interpreter tries these before it calls an `__index` or a `__newindex` that is a C closure of this `RANK`, whose
/// first upvalue must point to them. They get the context, the integer in a userdata's first user value or else 0, and
/// the address of the key's text. They must not call Lua.
#[repr(C)]
pub struct Accessors {
    /// It writes the value to one of its last two arguments. A boolean is an integer.
    pub get: unsafe extern "C-unwind" fn(*const c_void, lua_Integer, *const c_void, &mut f64, &mut lua_Integer) -> Gave,
    /// It returns 0 to decline.
    pub set: unsafe extern "C-unwind" fn(*const c_void, lua_Integer, *const c_void, f64) -> c_int,
    pub context: *const c_void,
}

impl Accessors {
    pub const RANK: lua_Integer = -2;
}

#[repr(C)]
pub enum Gave {
    Nothing,
    Number,
    Integer,
    Boolean,
    Text,
}

/// An entry of a table. `integer` also holds a boolean, or the length of `text`.
#[repr(C)]
pub struct Entry {
    pub name: *const u8,
    pub text: *const u8,
    pub name_length: usize,
    pub gave: Gave,
    pub number: f64,
    pub integer: lua_Integer,
}

thread_local! {
    /// Whether `^` is the system's, as it was in the recordings of simulation 1.
    pub static HAS_SYSTEM_POW: Cell<bool> = const { Cell::new(false) };
}

// SAFETY: No other symbol has this name, and `hotbrick.h` declares it with this signature.
#[unsafe(no_mangle)]
extern "C" fn hotbrick_pow(base: f64, exponent: f64) -> f64 {
    if HAS_SYSTEM_POW.get() { base.powf(exponent) } else { libm::pow(base, exponent) }
}

/// mlua calls this while an error's stack is still there, and offers no other way to look at that.
///
/// # Safety
/// As for Lua's own function of this name, which `hotbrick.h` renames.
#[unsafe(no_mangle)]
unsafe extern "C-unwind" fn luaL_traceback(
    state: *mut lua_State,
    of: *mut lua_State,
    message: *const c_char,
    level: c_int,
) {
    // SAFETY: The traceback is on top of the stack, with room for one more value. This frame owns nothing that an
    // error would have to drop.
    unsafe {
        hotbrick_plain_traceback(state, of, message, level);
        if ffi::lua_checkstack(state, 2) != 0 {
            let is_set =
                ffi::lua_getfield(state, ffi::LUA_REGISTRYINDEX, TRACEBACK_NOTES.as_ptr()) == ffi::LUA_TFUNCTION;
            let has_notes =
                is_set && ffi::lua_pcall(state, 0, 1, 0) == ffi::LUA_OK && ffi::lua_isstring(state, -1) != 0;
            if has_notes { ffi::lua_concat(state, 2) } else { ffi::lua_pop(state, 1) }
        }
    }
}
