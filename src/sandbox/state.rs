//! The Lua state, with its limit on memory and the means to copy and restore all that scripts hold.

use std::cell::Cell;
use std::rc::Rc;

use mlua::{Lua, LuaOptions, StdLib, Table};

use super::helpers::Helpers;
use super::library;
use super::library::Services;

const MEMORY_LIMIT: usize = 256 << 20;

pub struct Sandbox {
    /// What every file sees.
    pub globals: Table,
    pub helpers: Helpers,
    /// The bytes that live copies hold in Lua's heap, which do not count against the scripts.
    history: Rc<Cell<usize>>,
    pub lua: Lua,
}

/// A shallow copy of every table and local.
pub struct HeapCopy {
    contents: Table,
    pub bytes: usize,
    /// How many values it copied, which is what taking it costs.
    pub values: usize,
    history: Rc<Cell<usize>>,
}

impl Drop for HeapCopy {
    fn drop(&mut self) {
        self.history.set(self.history.get() - self.bytes);
    }
}

impl Sandbox {
    /// With no globals yet.
    pub fn new() -> mlua::Result<Self> {
        let libraries = StdLib::MATH | StdLib::STRING | StdLib::TABLE | StdLib::UTF8 | StdLib::DEBUG;
        #[allow(unsafe_code)]
        // SAFETY: mlua holds `debug` to be unsafe. Only the engine's own Lua sees it; scripts get other globals.
        let lua = unsafe { Lua::unsafe_new_with(libraries, LuaOptions::new()) };
        Ok(Self { globals: lua.create_table()?, helpers: Helpers(lua.create_table()?), history: Rc::default(), lua })
    }

    /// Adds the standard library to the globals, which are complete from then on, and sets the limit.
    pub fn seal<S: Services>(&self, services: &Rc<S>) -> mlua::Result<()> {
        library::install(&self.lua, services, &self.helpers, &self.globals)?;
        self.lua.set_memory_limit(MEMORY_LIMIT).map(drop)
    }

    /// Runs the engine's own bookkeeping, which must work however much memory the scripts hold.
    pub fn unlimited<R>(&self, work: impl FnOnce() -> mlua::Result<R>) -> mlua::Result<R> {
        _ = self.lua.set_memory_limit(0);
        let result = work();
        _ = self.lua.set_memory_limit(MEMORY_LIMIT + self.history.get());
        result
    }

    pub fn copy_heap(&self, roots: Table) -> mlua::Result<HeapCopy> {
        self.unlimited(|| {
            let (contents, values, bytes): (Table, usize, usize) = self.helpers.call("snapshot", roots)?;
            self.history.set(self.history.get() + bytes);
            Ok(HeapCopy { contents, bytes, values, history: self.history.clone() })
        })
    }

    /// Puts every table and local back in place, so that references to them stay good.
    pub fn restore_heap(&self, copy: &HeapCopy) -> mlua::Result<()> {
        self.unlimited(|| self.helpers.call::<()>("restore", &copy.contents))?;
        // Lua does not collect before it refuses room for a long string, and a runaway leaves the heap full of garbage.
        if self.lua.used_memory() > MEMORY_LIMIT / 2 + copy.bytes + self.history.get() {
            self.lua.gc_collect()?;
        }
        Ok(())
    }
}
