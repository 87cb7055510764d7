//! Installs Lua's standard library for scripts. It leaves out whatever reaches outside the pack, can hang, differs
//! between runs or cannot be rewound.

use std::rc::Rc;

use mlua::{Error, Lua, LuaString, Table, Value};

use super::errors::{OUT_OF_MEMORY, UNDEFINED, described, is_overflow, plain_message, replacement};
use super::helpers::Helpers;
use super::{math, pattern, ranks, watchdog};
use crate::problem::shortened;
use crate::world::Rng;

/// The engine's own Lua files, in the order they run. Each gets `engine`, `helpers` and the scripts' `globals`.
const CHUNKS: [&str; 9] = [
    include_str!("lua/order.lua"),
    include_str!("lua/base.lua"),
    include_str!("lua/strings.lua"),
    include_str!("lua/tables.lua"),
    include_str!("lua/snapshots.lua"),
    include_str!("lua/states.lua"),
    include_str!("lua/reloading.lua"),
    include_str!("lua/inspect.lua"),
    include_str!("lua/chunks.lua"),
];
/// The services that the standard library needs from the game.
pub trait Services: 'static {
    fn roll<R>(&self, work: impl FnOnce(&mut Rng) -> R) -> R;
    fn print(&self, line: &LuaString) -> mlua::Result<()>;
    fn warn(&self, lua: &Lua, message: &str);
    fn require(&self, name: &str) -> mlua::Result<Value>;
    /// Returns a live object's fields as a list in which each name is followed by its value.
    fn fields(&self, lua: &Lua, value: &Value) -> mlua::Result<Option<Table>>;
}

fn undefined(name: &Value) -> Error {
    let name = name.as_string().map_or_else(|| described(name), |name| shortened(&name.to_string_lossy(), 60));
    Error::runtime(replacement(&name).unwrap_or_else(|| format!("`{name}{UNDEFINED}")))
}

/// Builds the `engine` table, which holds the Rust functions that the engine's own Lua calls.
fn engine<S: Services>(lua: &Lua, services: &Rc<S>) -> mlua::Result<Table> {
    let engine = lua.create_table()?;
    macro_rules! provide {
        ($name:literal, |$lua:pat_param, $game:ident, $args:ident: $type:ty| $body:expr) => {{
            let $game = services.clone();
            engine.raw_set($name, lua.create_function(move |$lua, $args: $type| $body)?)?;
        }};
    }
    engine.raw_set("out_of_memory", OUT_OF_MEMORY)?;
    engine.raw_set("search", lua.create_function(pattern::search)?)?;
    engine.raw_set("undefined", lua.create_function(|_, args: (Value, Value)| Err::<(), _>(undefined(&args.1)))?)?;
    // The stubs' functions are made in Rust, because in Lua a tail call would lose the caller's line.
    let refusal = |lua: &Lua, name: Value| {
        let error = undefined(&name);
        lua.create_function(move |_, ()| Err::<(), _>(error.clone()))
    };
    engine.raw_set("refusal", lua.create_function(refusal)?)?;
    ranks::install(lua, &engine)?;
    engine.raw_set("stretch", lua.create_function(|_, ()| Ok(watchdog::stretch()))?)?;
    let overflowed = |_: &Lua, message: LuaString| Ok(is_overflow(&message.to_string_lossy()));
    engine.raw_set("is_overflow", lua.create_function(overflowed)?)?;
    let fail = |_: &Lua, message: LuaString| Err::<(), _>(Error::runtime(message.to_string_lossy()));
    engine.raw_set("fail", lua.create_function(fail)?)?;
    engine.raw_set("message", lua.create_function(|_, error: Value| Ok(error.as_error().map(plain_message)))?)?;
    provide!("fields", |lua, game, value: Value| game.fields(lua, &value));
    provide!("write", |_, game, line: LuaString| game.print(&line));
    provide!("require", |_, game, name: Value| match name.as_string() {
        Some(name) => game.require(&name.to_string_lossy()),
        None =>
            Err(Error::runtime(format!("`require` takes the name of a file in scripts/lib/, not {}", described(&name)))),
    });
    provide!("warn", |lua, game, message: LuaString| {
        let bytes = message.as_bytes();
        game.warn(lua, &shortened(&String::from_utf8_lossy(&bytes[..bytes.len().min(4096)]), 1000));
        Ok(())
    });
    Ok(engine)
}

pub fn install<S: Services>(lua: &Lua, services: &Rc<S>, helpers: &Helpers, globals: &Table) -> mlua::Result<()> {
    let (engine, services) = (engine(lua, services)?, services.clone());
    math::install(lua, &lua.globals().raw_get("math")?, move |work| services.roll(work))?;
    CHUNKS.iter().try_for_each(|chunk| lua.load(*chunk).set_name("=hotbrick").call((&engine, &helpers.0, globals)))
}
