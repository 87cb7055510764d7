//! Lua 5.4, built so that a script gives the same results on every system and after a rewind. The changes are in
//! `include/`, and this is the Rust side of them.

pub mod values;

use std::cell::Cell;
use std::ffi::{CStr, c_char, c_int};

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

    /// The Lua function `shallow(t)`, which returns a copy of a table without its metatable. Like the next two, it does
    /// not check its arguments.
    #[link_name = "hotbrick_shallow"]
    pub fn shallow(state: *mut lua_State) -> c_int;

    /// The Lua function `snapshot(roots, sealed, earlier, room)`. It copies each table and local that a new list of
    /// roots reaches, but for what is in the set `sealed`. A table that has not changed shares its copy in `earlier`.
    /// `room` is about how many tables there are.
    ///
    /// It returns the copies by table, a list of the locals and its length, the number of tables and of their entries,
    /// and those two numbers for the new copies alone.
    #[link_name = "hotbrick_snapshot"]
    pub fn snapshot(state: *mut lua_State) -> c_int;

    /// The Lua function `restore(copies, locals, length)`, which takes the first results of `snapshot`.
    #[link_name = "hotbrick_restore"]
    pub fn restore(state: *mut lua_State) -> c_int;

    fn hotbrick_plain_traceback(state: *mut lua_State, of: *mut lua_State, message: *const c_char, level: c_int);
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
