//! Turns Lua's errors into a file, a line and a message that a beginner can act on.

use std::sync::Arc;

use mlua::{Error, Function, Value};
use unicode_normalization::UnicodeNormalization;

use super::bridge::Bridge;
use crate::pack::{File, lexer};
use crate::problem::{Locals, Problem, closest, shortened};
use crate::sandbox::{
    OUT_OF_MEMORY, OUT_OF_TIME, RECURSION, UNDEFINED, is_overflow, known_problem, located, replacement, unwrapped,
    watchdog,
};

/// Symbols that come from other languages and editors, each with the advice to give for it.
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

const WEB_PAGE: &str =
    "this file is a web page, and not Lua; download the script itself, which GitHub's button calls Raw";

fn is_web_page(source: &str) -> bool {
    let start = source.trim_start().chars().take(9).collect::<String>().to_ascii_lowercase();
    ["<!doctype", "<html", "<head", "<meta", "<!--", "<?xml"].iter().any(|tag| start.starts_with(tag))
}

/// Returns advice for a character that only looks like one of Lua's. Input methods and word processors type such
/// characters.
fn look_alike_advice(sign: char) -> Option<String> {
    let meant: String = match sign {
        '\u{2010}'..='\u{2013}' | '\u{2212}' => "-".into(),
        '\u{2014}' | '\u{2015}' => "--".into(),
        '×' => "*".into(),
        '、' => ",".into(),
        '。' => ".".into(),
        _ => sign.nfkc().collect(),
    };
    let code = u32::from(sign);
    (!sign.is_ascii() && meant.is_ascii())
        .then(|| format!("this line has `{sign}` (U+{code:04X}), which only looks like `{meant}`; type it again"))
}

fn function_name(what: &str) -> String {
    what.split('\'').nth(1).filter(|name| *name != "?").map(|name| format!(" in `{name}`")).unwrap_or_default()
}

fn syntax_advice(message: &str, source: &str, line: Option<u32>) -> String {
    let tokens = lexer::code(source.as_bytes());
    let on_line = || tokens.iter().filter(|token| Some(token.line) == line);
    let code: Vec<u8> = on_line()
        .flat_map(|token| if token.kind == lexer::TokenKind::Symbol { token.text } else { b" " })
        .copied()
        .collect();
    let code = String::from_utf8_lossy(&code);
    let text = source.lines().nth(line.unwrap_or(1).saturating_sub(1) as usize).unwrap_or_default();
    let is_open_string = message.starts_with("unfinished string");
    let habit = HABITS
        .iter()
        .find(|(habit, advice)| code.contains(habit) || (is_open_string && *advice == CURLY && text.contains(habit)));
    let look_alike = code.chars().find_map(look_alike_advice);
    let help = match habit {
        _ if is_web_page(source) => return WEB_PAGE.into(),
        None if look_alike.is_some() => return look_alike.unwrap_or_default(),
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

/// Explains an error in a function whose file the caller does not know.
pub fn explain_in(bridge: &Bridge, error: &Error, function: &Function) -> Problem {
    let info = function.info();
    match info.short_src.and_then(|chunk| bridge.file_of_chunk(&chunk)) {
        Some(file) => explain(bridge, error, &file, info.line_defined.map(|line| line as u32)),
        None => explain(bridge, error, &bridge.sim.borrow().level().def.file.clone(), None),
    }
}

/// Turns a Lua error into a `Problem`. The problem is reported at `file` and `line` if the error has no location.
pub fn explain(bridge: &Bridge, error: &Error, file: &File, line: Option<u32>) -> Problem {
    if let Some(problem) = known_problem(error) {
        return problem.clone();
    }
    let (text, traceback) = unwrapped(error);
    let (traceback, locals) = traceback.split_once("\nlocals:\n").unwrap_or((traceback, ""));
    let frames: Vec<(Arc<File>, u32, &str)> = traceback
        .lines()
        .filter_map(|frame| located(frame.trim_start()))
        .filter_map(|(chunk, line, what)| Some((bridge.file_of_chunk(chunk)?, line, what)))
        .collect();
    let (place, message) = match located(&text) {
        Some((chunk, line, message)) => match bridge.file_of_chunk(chunk) {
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
        _ => advice(bridge, message, &source),
    };
    let mut problem = file.problem(line, message);
    problem.stack =
        frames.iter().map(|(file, line, what)| format!("{}:{line}{}", file.shown, function_name(what))).collect();
    problem.locals = Locals(locals.lines().map(|local| shortened(local, 160)).collect());
    if problem.own_place.is_none() {
        problem.own_place =
            frames.iter().find(|(file, ..)| !file.is_stock()).map(|(file, line, _)| (file.shown.clone(), *line));
    }
    problem.stack.dedup();
    problem.stack.truncate(12);
    problem
}

fn advice(bridge: &Bridge, message: &str, source: &str) -> String {
    let tokens = lexer::code(source.as_bytes());
    let declares = |pair: &&[lexer::Token]| {
        pair[1].kind == lexer::TokenKind::Word
            && ["local", "function", ",", "(", "{", "."].iter().any(|word| pair[0].is(word))
    };
    let declared: Vec<&str> =
        tokens.windows(2).filter(declares).filter_map(|pair| std::str::from_utf8(pair[1].text).ok()).collect();
    let did_you_mean = |name: &str, others: &[String]| {
        let known = others.iter().map(String::as_str).chain(declared.iter().copied()).filter(|known| *known != name);
        closest(name, known).map(|meant| format!("; did you mean `{meant}`?"))
    };
    let globals = || bridge.globals.pairs::<String, Value>().flatten().map(|(name, _)| name).collect::<Vec<_>>();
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
        Some("row" | "col") if message.contains("(field") => {
            format!("{message}; a brick that was added by `x` and `y` has no `row` or `col`")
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
