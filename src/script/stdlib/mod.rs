//! Lua's own library as scripts get it: without what leaves the pack, hangs, differs between runs or cannot be rewound.

mod math;
mod pattern;
mod weak;

use std::rc::Rc;

use mlua::{Error, Lua, LuaString, Table, Value};

use super::explain::{OUT_OF_MEMORY, UNDEFINED, is_overflow, replacement};
use super::handle::Handle;
use super::host::Host;
use super::read::described;
use super::watchdog;
use crate::problem::{printable, shortened};

/// The engine's own Lua, in the order in which it runs. Each file gets `engine`, `helpers` and the scripts' `globals`.
const CHUNKS: [&str; 8] = [
    include_str!("../lua/order.lua"),
    include_str!("../lua/sandbox.lua"),
    include_str!("../lua/strings.lua"),
    include_str!("../lua/tables.lua"),
    include_str!("../lua/heap.lua"),
    include_str!("../lua/carry.lua"),
    include_str!("../lua/inspect.lua"),
    include_str!("../lua/chunks.lua"),
];
/// What one tick may print.
const MOST_PRINTED: usize = 16 << 20;

fn undefined(name: &Value) -> Error {
    let name = name.as_string().map_or_else(|| described(name), |name| shortened(&name.to_string_lossy(), 60));
    Error::runtime(replacement(&name).unwrap_or_else(|| format!("`{name}{UNDEFINED}")))
}

/// The Rust functions that the engine's Lua builds on.
fn engine(lua: &Lua, host: &Rc<Host>) -> mlua::Result<Table> {
    let engine = lua.create_table()?;
    macro_rules! provide {
        ($name:literal, |$lua:pat_param, $host:ident, $args:ident: $type:ty| $body:expr) => {{
            let $host = host.clone();
            engine.raw_set($name, lua.create_function(move |$lua, $args: $type| $body)?)?;
        }};
    }
    engine.raw_set("out_of_memory", OUT_OF_MEMORY)?;
    engine.raw_set("search", lua.create_function(pattern::search)?)?;
    engine.raw_set("rank", lua.create_function(|_, value: Value| Ok(Handle::of(&value).map(Handle::rank)))?)?;
    engine.raw_set("undefined", lua.create_function(|_, args: (Value, Value)| Err::<(), _>(undefined(&args.1)))?)?;
    // Not made in Lua, where a tail call would lose the caller's line.
    let refusal = |lua: &Lua, name: Value| {
        let error = undefined(&name);
        lua.create_function(move |_, ()| Err::<(), _>(error.clone()))
    };
    engine.raw_set("refusal", lua.create_function(refusal)?)?;
    engine.raw_set("weak_keys", weak::reserve_for_engine(lua)?)?;
    engine.raw_set("stretch", lua.create_function(|_, ()| Ok(watchdog::stretch()))?)?;
    let overflowed = |_: &Lua, message: LuaString| Ok(is_overflow(&message.to_string_lossy()));
    engine.raw_set("is_overflow", lua.create_function(overflowed)?)?;
    let fail = |_: &Lua, message: LuaString| Err::<(), _>(Error::runtime(message.to_string_lossy()));
    engine.raw_set("fail", lua.create_function(fail)?)?;
    provide!("message", |_, host, error: Value| Ok(error.as_error().map(|error| host.plain_message(error))));
    provide!("fields", |lua, host, value: Value| {
        let object =
            Handle::of(&value).and_then(Handle::object).filter(|&object| host.sim.borrow().world.is_alive(object));
        object.map(|object| super::api::fields_of(lua, &host, object)).transpose()
    });
    provide!("require", |_, host, name: Value| match name.as_string() {
        Some(name) => host.require(&name.to_string_lossy()),
        None =>
            Err(Error::runtime(format!("`require` takes the name of a file in scripts/lib/, not {}", described(&name)))),
    });
    provide!("write", |_, host, line: LuaString| {
        let printed = &mut host.output.borrow_mut().printed;
        if printed.len() + line.as_bytes().len() > MOST_PRINTED {
            return Err(Error::runtime(
                "the scripts print more in one tick than the limit, 16 MiB; is there a loop without end?",
            ));
        }
        printed.extend(printable(&line.to_string_lossy()).bytes().chain([b'\n']));
        Ok(())
    });
    provide!("warn", |lua, host, message: LuaString| {
        let bytes = message.as_bytes();
        host.warn_here(lua, &shortened(&String::from_utf8_lossy(&bytes[..bytes.len().min(4096)]), 1000));
        Ok(())
    });
    Ok(engine)
}

pub(super) fn install(lua: &Lua, host: &Rc<Host>) -> mlua::Result<()> {
    let engine = engine(lua, host)?;
    math::install(lua, host, &lua.globals().raw_get("math")?)?;
    CHUNKS
        .iter()
        .try_for_each(|chunk| lua.load(*chunk).set_name("=hotbrick").call((&engine, &host.helpers, &host.globals)))
}
