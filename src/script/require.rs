//! `require`, and what lets a library from the wider Lua world run unchanged.

use mlua::{Error, Value};

use super::bridge::Bridge;
use super::run_file::run_once;
use crate::pack::{Role, Sources, lexer, text};
use crate::problem::{shortened, suggestion};

const DEEPEST_REQUIRE: usize = 50;
/// The standard libraries that the sandbox lacks.
const ABSENT: [&str; 5] = ["coroutine", "debug", "io", "os", "package"];

/// The name that a library is told it has. `None` for any other file.
pub fn module_name(key: &str, sources: &Sources) -> Option<String> {
    let (_, path) = Role::of(key).filter(|(role, _)| *role == Role::Lib)?;
    let folder = path.strip_suffix("/init").filter(|folder| !sources.files.contains_key(&Role::Lib.key(folder)));
    Some(folder.unwrap_or(path).replace('/', "."))
}

/// The absent libraries that a source reaches into without asking whether they exist. It gets stand-ins for those, since
/// `local wrap = coroutine.wrap` must work. For the others it gets nil, since `os and os.time()` must too.
pub fn taken_for_granted(source: &str) -> Vec<&'static str> {
    let tokens = lexer::code(source.as_bytes());
    let reads = |from: usize, words: &str| {
        words.split(' ').enumerate().all(|(at, word)| tokens.get(from.wrapping_add(at)).is_some_and(|it| it.is(word)))
    };
    let is_field = |at: usize| {
        reads(at.wrapping_sub(1), ".") && !reads(at.wrapping_sub(2), ". .") && !reads(at.wrapping_sub(2), "_G")
    };
    let is_indexed = |at: usize| reads(at + 1, ".");
    let is_asked_for = |at: usize| {
        ["and", "or", "then", "= =", "~ ="].iter().any(|words| reads(at + 1, words))
            || !is_indexed(at) && (reads(at.wrapping_sub(1), "not") || reads(at.wrapping_sub(2), "type ("))
    };
    let is_taken = |name: &&str| {
        let uses = || (0..tokens.len()).filter(|&at| tokens[at].is(name) && !is_field(at));
        let is_tried = |at: usize| {
            reads(at, "pcall ( require ,") && tokens.get(at + 4).and_then(lexer::Token::inner) == Some(name.as_bytes())
        };
        uses().any(is_indexed) && !(0..tokens.len()).any(is_tried) && !uses().any(is_asked_for)
    };
    ABSENT.into_iter().filter(is_taken).collect()
}

pub fn require(bridge: &Bridge, name: &str) -> mlua::Result<Value> {
    let (reader, name) = (bridge.reader(), text::composed(&shortened(name, 200)));
    let path = name.replace('.', "/");
    let keys = [&name, &path, &format!("{path}/init")].map(|name| Role::Lib.key(name));
    let found = keys.iter().find(|key| reader.sources.files.contains_key(*key));
    let under_way = bridge.with_loading(|loading| {
        loading.running.last_mut().into_iter().for_each(|running| running.requires.extend(keys.clone()));
        (loading.running.iter().any(|running| Some(&running.key) == found), loading.running.len())
    });
    // A pack's own `math.lua` may build on the standard one.
    let standard = || {
        let asker =
            bridge.with_loading(|loading| Some(reader.sources.files[&loading.running.last()?.key].text())).flatten();
        let is_taken =
            asker.is_some_and(|source| taken_for_granted(&source.unwrap_or_default()).contains(&name.as_str()));
        bridge.helpers.call::<Option<Value>>("standard_library", (name.as_str(), is_taken))
    };
    let value = match (found, under_way) {
        (None, _) => standard()?.ok_or_else(|| {
            let help = suggestion(&name, reader.sources.names(Role::Lib));
            Error::runtime(format!("`require` finds no scripts/lib/{name}.lua{help}"))
        }),
        (_, Some((true, _))) => standard()?
            .ok_or_else(|| Error::runtime(format!("`{name}` requires itself, directly or through other files"))),
        (_, Some((_, DEEPEST_REQUIRE..))) => Err(Error::runtime("`require` is nested deeper than the limit, 50 files")),
        (Some(key), Some(_)) => run_once(bridge, key).map_err(Error::external),
        (Some(key), None) => {
            bridge.scripts().units.get(key).map_or(Ok(Value::Nil), |unit| unit.outcome()).map_err(Error::external)
        }
    }?;
    Ok(if value.is_nil() { Value::Boolean(true) } else { value })
}
