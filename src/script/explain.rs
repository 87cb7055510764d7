//! Turns Lua's errors into a file, a line and words that a beginner can act on.

use std::sync::Arc;

use mlua::{Error, Function, Value};

use super::host::Host;
use super::load::chunk_name;
use super::watchdog;
use crate::pack::{File, lexer};
use crate::problem::{Problem, closest, shortened};

pub(super) const UNDEFINED: &str = "` is not defined";
pub(super) const OUT_OF_MEMORY: &str = "the scripts need more memory than the limit, 256 MiB";
const OUT_OF_TIME: &str =
    "the scripts ran for over a second, which is the limit; is there a loop or a chain of events without end?";
const RECURSION: &str = "functions call each other too deeply (stack overflow); is there a recursion without end?";

/// Habits from other languages and editors, as they stand in code.
const HABITS: &[(&str, &str)] = &[
    ("!=", "Lua writes \"not equal\" as `~=`, not `!=`"),
    ("&&", "Lua writes `and`, not `&&`"),
    ("||", "Lua writes `or`, not `||`"),
    ("!", "Lua writes `not`, not `!`"),
    ("+=", "Lua has no `+=`; write `x = x + 1`"),
    ("-=", "Lua has no `-=`; write `x = x - 1`"),
    ("*=", "Lua has no `*=`; write `x = x * 2`"),
    ("++", "Lua has no `++`; write `x = x + 1`"),
    ("/*", "a comment starts with `--`"),
    ("“", CURLY),
    ("”", CURLY),
    ("‘", CURLY),
    ("’", CURLY),
    ("„", CURLY),
    ("\u{a0}", "this line has a no-break space, which only looks like a space; type it again"),
    ("\u{3000}", "this line has a full-width space, which only looks like a space; type it again"),
    ("\u{200b}", "this line has an invisible zero-width space; type it again"),
    ("\u{feff}", "this line has an invisible byte-order mark; type it again"),
];
const CURLY: &str = "this line has curly quotes, as a word processor makes them; Lua needs straight quotes: \" or '";

/// Names from Lua 5.1 and LuaJIT, with what to write now.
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

/// What to say of a name that other Luas have and scripts lack.
pub(super) fn replacement(name: &str) -> Option<String> {
    match name {
        "io" | "os" | "debug" | "package" | "dofile" | "loadfile" => Some(format!(
            "`{name}` is not available: a pack cannot reach files, programs or the clock. For the time, use `game.time`"
        )),
        "coroutine" | "collectgarbage" | "string.dump" => {
            Some(format!("`{name}` is not available, since it cannot be rewound. To wait, use `after`"))
        }
        "unpack" => Some("`unpack` is `table.unpack` in Lua 5.4".into()),
        _ => {
            REPLACED.iter().find(|(old, _)| *old == name).map(|(_, new)| format!("Lua 5.4 has no `{name}`; use {new}"))
        }
    }
}

/// Whether a message is Lua's own, or ours, for calls that nest too deeply.
pub(super) fn is_overflow(message: &str) -> bool {
    let message = located(message).map_or(message, |(.., rest)| rest);
    ["stack overflow", "C stack overflow", RECURSION].contains(&message)
}

/// Splits `chunk:line: rest`.
fn located(text: &str) -> Option<(&str, u32, &str)> {
    text.match_indices(':').take(8).find_map(|(at, _)| {
        let (line, rest) = text[at + 1..].split_once(':')?;
        Some((&text[..at], line.parse().ok()?, rest.trim_start()))
    })
}

/// The innermost message and the innermost traceback.
fn unwrapped(error: &Error) -> (String, &str) {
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

fn known_problem(error: &Error) -> Option<&Problem> {
    match error {
        Error::CallbackError { cause, .. } => known_problem(cause),
        Error::ExternalError(inner) => inner.downcast_ref(),
        _ => None,
    }
}

impl Host {
    pub fn file_of_chunk(&self, chunk: &str) -> Option<Arc<File>> {
        let (reader, program) = (self.reader(), self.program());
        let retired = program.retired.iter().map(|(key, unit)| (key, &unit.file));
        reader
            .sources
            .files
            .iter()
            .chain(retired)
            .find(|(key, _)| chunk_name(key) == chunk)
            .map(|(_, file)| file.clone())
    }

    /// The message alone, as a script's `pcall` gets it.
    pub fn plain_message(&self, error: &Error) -> String {
        known_problem(error).map_or_else(|| unwrapped(error).0, |problem| problem.message.clone())
    }

    /// For an error in a function whose file is not known.
    pub fn explain_in(&self, error: &Error, function: &Function) -> Problem {
        let info = function.info();
        match info.short_src.and_then(|chunk| self.file_of_chunk(&chunk)) {
            Some(file) => self.explain(error, &file, info.line_defined.map(|line| line as u32)),
            None => self.explain(error, &self.sim.borrow().level().def.file.clone(), None),
        }
    }

    /// `file` and `line` take the blame if the error does not tell where it arose.
    pub fn explain(&self, error: &Error, file: &File, line: Option<u32>) -> Problem {
        if let Some(problem) = known_problem(error) {
            return problem.clone();
        }
        let (text, traceback) = unwrapped(error);
        let frames: Vec<(Arc<File>, u32, &str)> = traceback
            .lines()
            .filter_map(|frame| located(frame.trim_start()))
            .filter_map(|(chunk, line, what)| Some((self.file_of_chunk(chunk)?, line, what)))
            .collect();
        let (place, message) = match located(&text) {
            Some((chunk, line, message)) => match self.file_of_chunk(chunk) {
                Some(file) => (Some((file, line)), message),
                None => (None, if ["hotbrick", "console"].contains(&chunk) { message } else { &text }),
            },
            None => (None, text.as_str()),
        };
        let place = place.or_else(|| frames.first().map(|(file, line, _)| (file.clone(), *line)));
        let (file, line) = place.as_ref().map_or((file, line.or(Some(1))), |(file, line)| (&**file, Some(*line)));
        let source = file.text().unwrap_or_default();
        let message = match error {
            _ if watchdog::expired() => OUT_OF_TIME.into(),
            Error::SyntaxError { .. } => syntax_advice(message, &source, line),
            _ => self.advice(message, &source),
        };
        let mut problem = file.problem(line, message);
        problem.stack =
            frames.iter().map(|(file, line, what)| format!("{}:{line}{}", file.shown, function_name(what))).collect();
        problem.stack.dedup();
        problem.stack.truncate(12);
        problem
    }

    fn advice(&self, message: &str, source: &str) -> String {
        let tokens = lexer::code(source.as_bytes());
        let declares = |pair: &&[lexer::Token]| {
            pair[1].kind == lexer::Kind::Word
                && ["local", "function", ",", "(", "{", "."].iter().any(|word| pair[0].is(word))
        };
        let declared: Vec<&str> =
            tokens.windows(2).filter(declares).filter_map(|pair| std::str::from_utf8(pair[1].text).ok()).collect();
        let did_you_mean = |name: &str, others: &[String]| {
            let known =
                others.iter().map(String::as_str).chain(declared.iter().copied()).filter(|known| *known != name);
            closest(name, known).map(|meant| format!("; did you mean `{meant}`?"))
        };
        let globals = || self.globals.pairs::<String, Value>().flatten().map(|(name, _)| name).collect::<Vec<_>>();
        if let Some(name) = message.strip_suffix(UNDEFINED).and_then(|rest| rest.strip_prefix('`')) {
            let globals = globals();
            let help = match name {
                "self" => Some("; give the function `self` as its first parameter".into()),
                "ball" | "brick" | "dt" => Some(format!("; add `{name}` to the handler's parameters")),
                _ if source.lines().count() <= 1 => did_you_mean(name, &globals).or(Some(String::new())),
                _ => did_you_mean(name, &globals),
            };
            return format!(
                "{message}{}",
                help.unwrap_or("; a name belongs to the file that sets it, and `require` shares values".into())
            );
        }
        let culprit = message.rsplit_once(" value (").and_then(|(_, rest)| rest.split('\'').nth(1));
        let culprit = culprit.filter(|_| message.contains("a nil value"));
        let in_library = |name: &str| ["table", "string", "math"].map(|library| format!("{library}.{name}"));
        let replaced = culprit.and_then(|name| {
            let written = in_library(name).into_iter().find(|whole| source.contains(whole));
            replacement(&written.or(message.contains("(global").then(|| name.into()))?)
        });
        if let Some(replaced) = replaced {
            return replaced;
        }
        match culprit {
            _ if is_overflow(message) => RECURSION.into(),
            _ if message == "not enough memory" => OUT_OF_MEMORY.into(),
            _ if message.starts_with("table: 0x") => "`error` was called with a table; give it a string".into(),
            Some("self") => format!("{message}; call a method with a colon, as in `thing:method()`"),
            Some("integer index" | "?") => {
                format!("{}; the list has no entry at that place", message.split(" (").next().unwrap_or(message))
            }
            Some("ball") => {
                format!("{message}; `ball` is nil in a hit or break that no ball caused, so check `if ball then`")
            }
            Some(name) => {
                let cure = if message.contains("(field") {
                    ". If it is data of your own, give it a default in `state`"
                } else {
                    ""
                };
                let others = if message.contains("(global") { globals() } else { Vec::new() };
                let help = did_you_mean(name, &others).unwrap_or(format!("; `{name}` has no value yet{cure}"));
                format!("{message}{help}")
            }
            None if message.contains("compare nil") || message.contains("with nil") => {
                format!("{message}; one side has no value yet")
            }
            None => message.replace("userdata", "object"),
        }
    }
}

fn function_name(what: &str) -> String {
    what.split('\'').nth(1).filter(|name| *name != "?").map(|name| format!(" in `{name}`")).unwrap_or_default()
}

fn syntax_advice(message: &str, source: &str, line: Option<u32>) -> String {
    let tokens = lexer::code(source.as_bytes());
    let on_line = || tokens.iter().filter(|token| Some(token.line) == line);
    let code: Vec<u8> = on_line()
        .flat_map(|token| if token.kind == lexer::Kind::Symbol { token.text } else { b" " })
        .copied()
        .collect();
    let code = String::from_utf8_lossy(&code);
    let text = source.lines().nth(line.unwrap_or(1).saturating_sub(1) as usize).unwrap_or_default();
    let is_open_string = message.starts_with("unfinished string");
    let habit = HABITS
        .iter()
        .find(|(habit, advice)| code.contains(habit) || (is_open_string && *advice == CURLY && text.contains(habit)));
    let help = match habit {
        Some((_, advice)) => return (*advice).into(),
        None if message.contains("C stack overflow") || message.contains("C levels") => {
            return "this code is nested too deeply".into();
        }
        None if !code.is_ascii() => "; text outside ASCII goes in quotes, so write a key as `[\"가\"] = ...`",
        None if code.starts_with("//") || code.starts_with('#') => "; a comment starts with `--`",
        None if message.starts_with("'then' expected near '='") => "; compare with `==`",
        None if message.starts_with("'}' expected") => "; is a comma missing before this, or a `}`?",
        None if message.starts_with("'end' expected") => {
            "; each `function`, `if`, `for` and `while` needs its own `end`"
        }
        None if message.starts_with("unfinished long string") => "; close it with `]]`",
        None => "",
    };
    format!("{}{help}", message.replace("<eof>", "the end of the file").replace("<name>", "a name"))
}
