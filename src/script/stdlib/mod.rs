//! Lua's own library as scripts get it: without what leaves the pack, hangs, differs between runs or cannot be rewound.

mod math;
mod pattern;

use std::rc::Rc;

use mlua::{Error, Lua, LuaString, MultiValue, Table, Value};

use super::explain::{OUT_OF_MEMORY, UNDEFINED};
use super::handle::Handle;
use super::host::Host;
use super::read::described;
use crate::problem::{printable, shortened};

/// The engine's own Lua, in the order in which it runs. Each file gets `engine`, `helpers` and the scripts' `globals`.
const CHUNKS: [&str; 7] = [
    include_str!("../lua/order.lua"),
    include_str!("../lua/sandbox.lua"),
    include_str!("../lua/strings.lua"),
    include_str!("../lua/tables.lua"),
    include_str!("../lua/heap.lua"),
    include_str!("../lua/carry.lua"),
    include_str!("../lua/inspect.lua"),
];
/// What one tick may print.
const MOST_PRINTED: usize = 16 << 20;

fn undefined(name: &Value) -> Error {
    let name = name.as_string().map_or_else(|| described(name), |name| shortened(&name.to_string_lossy(), 60));
    Error::runtime(match name.as_str() {
        "io" | "os" | "debug" | "package" | "dofile" | "loadfile" => {
            format!(
                "`{name}` is not available: a pack cannot reach files, programs or the clock. For the time, use `game.time`"
            )
        }
        "coroutine" | "collectgarbage" => {
            format!("`{name}` is not available, since it cannot be rewound. To wait, use `after`")
        }
        "unpack" => "`unpack` is `table.unpack` in Lua 5.4".into(),
        _ => format!("`{name}{UNDEFINED}"),
    })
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
    provide!("tick", |_, host, _args: ()| Ok(host.sim.borrow().tick));
    provide!("new_env", |lua, host, _args: ()| host.fresh_env(lua));
    provide!("message", |_, host, error: Value| Ok(error.as_error().map(|error| host.plain_message(error))));
    provide!("fields", |lua, host, value: Value| {
        let object =
            Handle::of(&value).and_then(Handle::object).filter(|&object| host.sim.borrow().world.is_alive(object));
        object.map(|object| super::api::fields_of(lua, &host, object)).transpose()
    });
    provide!("require", |lua, host, name: Value| match name.as_string() {
        Some(name) => host.require(lua, &name.to_string_lossy()),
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
    provide!("warn", |lua, host, message: String| {
        let mut frames = (1..20).map_while(|level| {
            lua.inspect_stack(level, |frame| (frame.source().short_src.map(String::from), frame.current_line()))
        });
        if let Some((file, line)) = frames.find_map(|(chunk, line)| Some((host.file_of_chunk(&chunk?)?, line))) {
            host.warn_once(file.problem(line.map(|line| line as u32), message));
        }
        Ok(MultiValue::new())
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
