//! Calls `on_tick` for a run of objects of one kind within one protected call, which costs less than one for each.
#![allow(unsafe_code)]

use std::cell::Cell;
use std::rc::Rc;

use mlua::ffi;

use super::bridge::slot;
use super::vm::Vm;
use crate::sim::{Def, Hook};
use crate::world::DT;

impl Vm {
    /// Returns the place of a ticker's handle, if the ticker is alive and of this kind, and no event is waiting.
    fn slot_in_run(&self, index: usize, def: &Rc<Def>) -> Option<i64> {
        let sim = self.sim();
        let ticker = sim.tickers.get(index).filter(|ticker| Rc::ptr_eq(&ticker.def, def))?;
        self.bridge.drawing_object.set(Some(ticker.object));
        (sim.world.is_alive(ticker.object) && !sim.has_events()).then(|| slot(ticker.object))
    }

    /// Calls the tickers from `first` up to `end` for as long as they belong to the run and have a handle. Returns the
    /// index of the next one.
    pub(super) fn tick_run(&self, def: &Rc<Def>, first: usize, end: usize) -> mlua::Result<usize> {
        let Some(handler) = &def.handlers[Hook::Tick as usize] else { return Ok(first) };
        let (next, arguments) = (Cell::new(first), (handler.function.value(), &self.bridge.objects.handles));
        // SAFETY: The stack holds the function and the table, and a C function has room for 20 more values. An error
        // jumps over the closure, which owns and borrows nothing during the call.
        unsafe {
            self.lua().exec_raw::<()>(arguments, |state| {
                while let Some(slot) = self.slot_in_run(next.get(), def).filter(|_| next.get() < end) {
                    ffi::lua_pushvalue(state, 1);
                    if ffi::lua_rawgeti(state, 2, slot) == ffi::LUA_TNIL {
                        break;
                    }
                    ffi::lua_pushnumber(state, DT);
                    ffi::lua_call(state, 2, 0);
                    next.set(next.get() + 1);
                }
                ffi::lua_settop(state, 0);
            })?;
        }
        Ok(next.get())
    }
}
