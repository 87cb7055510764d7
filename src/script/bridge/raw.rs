//! Looks at a call's arguments and at small tables in place, which costs a fraction of mlua's calls for each value.
#![allow(unsafe_code)]

use std::ffi::{c_int, c_void};
use std::marker::PhantomData;
use std::mem::MaybeUninit;

use hotbrick_lua::values::{Kind, View, view_argument, view_entries, view_items};
use mlua::state::RawLua;
use mlua::{FromLuaMulti, Lua, MultiValue, Table, Value, ffi};

use crate::world::Object;

/// This is enough for 32 fields, or for the corners of any outline.
const MOST_VIEWS: usize = 64;

#[derive(Clone, Copy)]
pub enum Raw<'a> {
    Nil,
    Bool(bool),
    Integer(i64),
    Number(f64),
    Text(RawText<'a>),
    Table(RawTable<'a>),
    Object(Object),
    Other,
}

#[derive(Clone, Copy)]
pub struct RawText<'a> {
    pub bytes: &'a [u8],
    /// Equal short texts have equal hashes.
    pub hash: usize,
}

#[derive(Clone, Copy)]
pub struct RawTable<'a> {
    pub address: *const c_void,
    lifetime: PhantomData<&'a Table>,
}

/// # Safety
/// The view must come from Lua, and its value must outlive the result.
#[inline(always)]
unsafe fn raw<'a>(view: *const View) -> Raw<'a> {
    // SAFETY: The kind says which other parts Lua has written.
    unsafe {
        match (*view).kind {
            Kind::Nil => Raw::Nil,
            Kind::Boolean => Raw::Bool((*view).payload.integer != 0),
            Kind::Integer => Raw::Integer((*view).payload.integer),
            Kind::Number => Raw::Number((*view).payload.number),
            Kind::Text => Raw::Text(text(view)),
            Kind::Table => Raw::Table(RawTable { address: (*view).payload.address, lifetime: PhantomData }),
            Kind::Object => Object::unpack((*view).payload.integer).map_or(Raw::Other, Raw::Object),
            Kind::Item | Kind::Other => Raw::Other,
        }
    }
}

/// # Safety
/// As for `raw`, and the value must be a text.
#[inline(always)]
unsafe fn text<'a>(view: *const View) -> RawText<'a> {
    // SAFETY: The caller guarantees it.
    unsafe {
        let bytes = std::slice::from_raw_parts((*view).payload.address.cast(), (*view).size as usize);
        RawText { bytes, hash: (*view).hash as usize }
    }
}

impl<'a> RawTable<'a> {
    /// # Safety
    /// No script may run, and no table may change, while the result is in use.
    pub unsafe fn of(table: &'a Table) -> Self {
        Self { address: table.to_pointer(), lifetime: PhantomData }
    }

    /// Visits each name and value. Returns `None` if the table is large, if a key is no string, or once `visit` does.
    #[inline(always)]
    pub fn visit_entries(self, mut visit: impl FnMut(RawText<'a>, Raw<'a>) -> Option<()>) -> Option<()> {
        let mut views = [const { MaybeUninit::<View>::uninit() }; MOST_VIEWS];
        // SAFETY: The table keeps its contents alive, and the call fills as many views as it counts.
        unsafe {
            let count = view_entries(self.address, views.as_mut_ptr().cast(), MOST_VIEWS as c_int);
            let mut entries = views[..usize::try_from(count).ok()?].chunks_exact(2);
            entries.try_for_each(|entry| visit(text(entry[0].as_ptr()), raw(entry[1].as_ptr())))
        }
    }

    /// Visits each value in order. Returns `None` unless the table is a short and plain list, or once `visit` does.
    #[inline(always)]
    pub fn visit_items(self, mut visit: impl FnMut(Raw<'a>) -> Option<()>) -> Option<()> {
        let mut views = [const { MaybeUninit::<View>::uninit() }; MOST_VIEWS];
        // SAFETY: As in `visit_entries`.
        unsafe {
            let count = view_items(self.address, views.as_mut_ptr().cast(), MOST_VIEWS as c_int);
            views[..usize::try_from(count).ok()?].iter().try_for_each(|view| visit(raw(view.as_ptr())))
        }
    }
}

/// All arguments of a function that Lua has called, which stay on its stack. They must not be kept beyond the call.
pub struct Arguments {
    state: *mut ffi::lua_State,
    /// Their places on the stack.
    places: std::ops::Range<c_int>,
}

impl FromLuaMulti for Arguments {
    fn from_lua_multi(_: MultiValue, _: &Lua) -> mlua::Result<Self> {
        Err(mlua::Error::runtime("these values are not the arguments of a call"))
    }

    unsafe fn from_stack_args(count: c_int, _: usize, _: Option<&str>, lua: &RawLua) -> mlua::Result<Self> {
        // SAFETY: mlua calls this with the arguments on top of the stack, and leaves them there.
        let end = unsafe { ffi::lua_gettop(lua.state()) } + 1;
        Ok(Self { state: lua.state(), places: end - count..end })
    }
}

impl Arguments {
    /// Gives an argument to `look`, which must run no script and change no table. One that is missing is nil.
    #[inline(always)]
    pub fn with_raw<R>(&self, index: usize, look: impl FnOnce(Raw) -> R) -> R {
        let mut view = MaybeUninit::uninit();
        look(self.places.clone().nth(index).map_or(Raw::Nil, |place| {
            // SAFETY: The stack holds the value at that place, and keeps it alive.
            unsafe {
                view_argument(self.state, place, view.as_mut_ptr());
                raw(view.as_ptr())
            }
        }))
    }

    pub fn value(&self, lua: &Lua, index: usize) -> mlua::Result<Value> {
        let Some(place) = self.places.clone().nth(index) else { return Ok(Value::Nil) };
        // SAFETY: A C function has room for 20 more values, and `pop` removes the one that is pushed.
        lua.exec_raw_lua(|lua| unsafe {
            ffi::lua_pushvalue(self.state, place);
            lua.pop()
        })
    }
}
