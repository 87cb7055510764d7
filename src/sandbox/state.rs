//! Owns the Lua state, limits its memory, and copies and restores everything that scripts hold.

use std::rc::Rc;

use mlua::state::{GcGenParams, GcMode};
use mlua::{Lua, LuaOptions, StdLib, Table};

use super::heap_copies::{HeapCopies, HeapCopy};
use super::helpers::Helpers;
use super::library;
use super::library::Services;

const MEMORY_LIMIT: usize = 256 << 20;

pub struct Sandbox {
    /// The globals that every script file sees.
    pub globals: Table,
    pub helpers: Helpers,
    /// These do not count against the scripts' memory limit.
    history: Rc<HeapCopies>,
    pub lua: Lua,
}

impl Sandbox {
    /// Creates a sandbox whose globals are empty until `seal` is called.
    pub fn new() -> mlua::Result<Self> {
        let libraries = StdLib::MATH | StdLib::STRING | StdLib::TABLE | StdLib::UTF8 | StdLib::DEBUG;
        #[allow(unsafe_code)]
        // SAFETY: mlua considers `debug` unsafe. Only the engine's own Lua sees it; scripts get other globals.
        let lua = unsafe { Lua::unsafe_new_with(libraries, LuaOptions::new()) };
        Ok(Self { globals: lua.create_table()?, helpers: Helpers(lua.create_table()?), history: Rc::default(), lua })
    }

    /// Adds the standard library to the globals, which are complete from then on, and sets the memory limit.
    pub fn seal<S: Services>(&self, services: &Rc<S>) -> mlua::Result<()> {
        library::install(&self.lua, services, &self.helpers, &self.globals)?;
        let notes: mlua::Function = self.helpers.0.raw_get("traceback_notes")?;
        self.lua.set_named_registry_value(&hotbrick_lua::TRACEBACK_NOTES.to_string_lossy(), notes)?;
        self.lua.set_memory_limit(MEMORY_LIMIT).map(drop)
    }

    /// Collects garbage by generations, which takes less time in all, but now and then stops for the whole heap.
    pub fn prefer_throughput(&self) {
        // A small young generation stays in the processor's cache.
        self.lua.gc_set_mode(GcMode::Generational(GcGenParams::default().minor_multiplier(5)));
    }

    /// Runs `work` without the memory limit. The engine's own bookkeeping must succeed however much the scripts hold.
    pub fn unlimited<R>(&self, work: impl FnOnce() -> mlua::Result<R>) -> mlua::Result<R> {
        _ = self.lua.set_memory_limit(0);
        let result = work();
        _ = self.lua.set_memory_limit(MEMORY_LIMIT + self.history.bytes());
        result
    }

    pub fn copy_heap(&self, roots: Table) -> mlua::Result<HeapCopy> {
        self.unlimited(|| self.history.add(|earlier| self.helpers.call("snapshot", (roots, earlier))))
    }

    /// Restores every table and local in place, so that references to them stay valid.
    pub fn restore_heap(&self, copy: &HeapCopy) -> mlua::Result<()> {
        self.unlimited(|| self.helpers.call::<()>("restore", &copy.contents))?;
        // Lua does not collect before it fails to allocate a long string, and a runaway script leaves the heap full of
        // garbage.
        if self.lua.used_memory() > MEMORY_LIMIT / 2 + copy.bytes + self.history.bytes() {
            self.lua.gc_collect()?;
        }
        Ok(())
    }
}
