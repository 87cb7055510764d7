//! Lets Rust call the helper functions that the engine's own Lua code, in `lua/`, defines.

use mlua::{FromLuaMulti, Function, IntoLuaMulti, LuaString, Table};

/// The table of helper functions. It does not keep the Lua state alive, so that state's callbacks may hold it.
#[derive(Clone)]
pub struct Helpers(pub(super) Table);

impl Helpers {
    pub fn call<R: FromLuaMulti>(&self, name: &str, args: impl IntoLuaMulti) -> mlua::Result<R> {
        self.0.raw_get::<Function>(name)?.call(args)
    }

    /// Compiles a chunk in such a way that the time limit can interrupt the parser.
    pub fn compile(&self, source: &str, chunk: &str, env: &Table) -> mlua::Result<Function> {
        let (function, message): (Option<Function>, Option<LuaString>) =
            self.call("compile", (source, format!("={chunk}"), "t", env))?;
        let message = message.map(|message| message.to_string_lossy()).unwrap_or_default();
        function.ok_or_else(|| match message.as_str() {
            "not enough memory" => mlua::Error::MemoryError(message),
            _ => mlua::Error::SyntaxError { message, incomplete_input: false },
        })
    }
}
