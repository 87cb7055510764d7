//! Parses Lua's errors, and defines the sandbox's own error messages.

use mlua::{Error, Value};

use crate::problem::{Problem, shortened};

pub const UNDEFINED: &str = "` is not defined";

pub const OUT_OF_MEMORY: &str = "the scripts need more memory than the limit, 256 MiB";

pub const OUT_OF_TIME: &str =
    "the scripts ran for over a second, which is the limit; is there a loop or a chain of events without end?";

pub const RECURSION: &str = "functions call each other too deeply (stack overflow); is there a recursion without end?";

/// Names from Lua 5.1 and LuaJIT, each with its replacement in Lua 5.4.
const REPLACED: &[(&str, &str)] = &[
    ("loadstring", "`load`"),
    ("setfenv", "`load(text, name, \"t\", env)` or a local named `_ENV`"),
    ("getfenv", "`_ENV`"),
    ("module", "a file that returns a table"),
    ("bit", "the operators `&`, `|`, `~`, `<<` and `>>`"),
    ("bit32", "the operators `&`, `|`, `~`, `<<` and `>>`"),
    ("table.getn", "`#list`"),
    ("table.setn", "`list[#list + 1] = value`"),
    ("table.maxn", "`#list`, or a loop over `pairs`"),
    ("table.foreach", "a loop over `pairs`"),
    ("table.foreachi", "a loop over `ipairs`"),
    ("string.gfind", "`string.gmatch`"),
    ("math.mod", "`a % b`"),
];

/// Returns the error message for a name that other versions of Lua have and the sandbox lacks.
pub fn replacement(name: &str) -> Option<String> {
    match name {
        "io" | "os" | "debug" | "package" | "dofile" | "loadfile" => Some(format!(
            "`{name}` is not available: a pack cannot reach files, programs or the clock. For the time, use `game.time`"
        )),
        "coroutine" | "collectgarbage" | "string.dump" => {
            Some(format!("`{name}` is not available, since it cannot be rewound. To wait, use `after` or `sequences`"))
        }
        "unpack" => Some("`unpack` is `table.unpack` in Lua 5.4".into()),
        _ => {
            REPLACED.iter().find(|(old, _)| *old == name).map(|(_, new)| format!("Lua 5.4 has no `{name}`; use {new}"))
        }
    }
}

/// Returns whether a message reports a stack overflow, in Lua's words or in the engine's.
pub fn is_overflow(message: &str) -> bool {
    let message = located(message).map_or(message, |(.., rest)| rest);
    ["stack overflow", "C stack overflow", RECURSION].contains(&message)
}

/// Splits `chunk:line: rest`.
pub fn located(text: &str) -> Option<(&str, u32, &str)> {
    text.match_indices(':').take(8).find_map(|(at, _)| {
        let (line, rest) = text[at + 1..].split_once(':')?;
        Some((&text[..at], line.parse().ok()?, rest.trim_start()))
    })
}

/// Returns the innermost message and the innermost traceback of a nested error.
pub fn unwrapped(error: &Error) -> (String, &str) {
    match error {
        Error::CallbackError { traceback, cause } => match unwrapped(cause) {
            (message, "") => (message, traceback),
            inner => inner,
        },
        Error::WithContext { cause, .. } | Error::BadArgument { cause, .. } => unwrapped(cause),
        Error::RuntimeError(text) => {
            let (message, traceback) = text.rsplit_once("\nstack traceback:").unwrap_or((text, ""));
            (shortened(message, 1000), traceback)
        }
        Error::SyntaxError { message, .. } => (shortened(message, 1000), ""),
        Error::MemoryError(_) => (OUT_OF_MEMORY.into(), ""),
        Error::StackError => (RECURSION.into(), ""),
        Error::FromLuaConversionError { from, .. } => (format!("a {from} value does not belong here"), ""),
        other => (other.to_string(), ""),
    }
}

pub fn known_problem(error: &Error) -> Option<&Problem> {
    match error {
        Error::CallbackError { cause, .. } => known_problem(cause),
        Error::ExternalError(inner) => inner.downcast_ref(),
        _ => None,
    }
}

/// Returns an error's message without its traceback, as a script's `pcall` receives it.
pub fn plain_message(error: &Error) -> String {
    known_problem(error).map_or_else(|| unwrapped(error).0, |problem| problem.message.clone())
}

/// Describes a value for use in an error message.
pub fn described(value: &Value) -> String {
    match value {
        Value::Nil => "nil".into(),
        Value::Boolean(truth) => truth.to_string(),
        Value::Integer(number) => number.to_string(),
        Value::Number(number) if number.is_nan() => "nan (the result of 0/0)".into(),
        Value::Number(number) if number.abs() >= 1e15 || number.abs() < 1e-6 && *number != 0.0 => format!("{number:e}"),
        Value::Number(number) => number.to_string(),
        Value::String(text) => {
            let bytes = text.as_bytes();
            format!("the string \"{}\"", shortened(&String::from_utf8_lossy(&bytes[..bytes.len().min(200)]), 40))
        }
        Value::Table(_) => "a table".into(),
        Value::Function(_) => "a function".into(),
        // An object's text is its type followed by its number, and only the type is wanted.
        Value::UserData(_) => {
            format!("a {}", value.to_string().unwrap_or_default().split(' ').next().unwrap_or_default())
        }
        _ => "an object".into(),
    }
}
