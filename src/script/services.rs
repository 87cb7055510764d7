//! Implements the services that the sandbox's standard library needs in a game, such as `print` and `require`.

use mlua::{Error, Lua, LuaString, Table, Value};

use super::api::fields_of;
use super::bridge::{Bridge, Handle, Loading};
use super::require;
use crate::problem::printable;
use crate::sandbox::Services;
use crate::world::Rng;

/// The most bytes that scripts may print in one tick.
const MOST_PRINTED: usize = 16 << 20;

impl Services for Bridge {
    fn roll<R>(&self, work: impl FnOnce(&mut Rng) -> R) -> R {
        match self.loading.borrow_mut().as_mut().and_then(Loading::rng) {
            Some(rng) => work(rng),
            None => self.sim.borrow_mut().roll(work),
        }
    }

    fn print(&self, line: &LuaString) -> mlua::Result<()> {
        let printed = &mut self.output.borrow_mut().printed;
        if printed.len() + line.as_bytes().len() > MOST_PRINTED {
            let message = "the scripts print more in one tick than the limit, 16 MiB; is there a loop without end?";
            return Err(Error::runtime(message));
        }
        printed.extend(printable(&line.to_string_lossy()).bytes().chain([b'\n']));
        Ok(())
    }

    fn warn(&self, lua: &Lua, message: &str) {
        self.warn_here(lua, message);
    }

    fn require(&self, name: &str) -> mlua::Result<Value> {
        require::require(self, name)
    }

    fn fields(&self, lua: &Lua, value: &Value) -> mlua::Result<Option<Table>> {
        let object =
            Handle::of(value).and_then(Handle::object).filter(|&object| self.sim.borrow().world.is_alive(object));
        object.map(|object| fields_of(lua, self, object)).transpose()
    }
}
