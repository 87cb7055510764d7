//! Holds a definition that a script file has returned, with its handlers.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use super::constructor::{Behavior, Constructor, LevelTraits};
use super::hook::{HANDLERS, Hook};
use super::map::Map;
use crate::pack::{File, Role, lexer};
use crate::problem::{Problem, shortened, suggestion};
use crate::sandbox::Held;
use crate::schema::{Fields, Val};

#[derive(Clone, Debug)]
pub struct Handler {
    pub function: Held,
    /// The number of arguments that the function can read. The caller skips creating any others.
    pub params: u8,
    pub line: Option<u32>,
}

#[derive(Debug)]
pub struct Def {
    pub name: Rc<str>,
    pub role: Role,
    pub file: Arc<File>,
    /// The definition's fields, except its handlers, `state` and `sequences`.
    pub fields: Fields,
    pub interval: Option<f64>,
    pub state: Option<Held>,
    pub sequences: BTreeMap<Rc<str>, Rc<[Val]>>,
    /// The parsed map, which is empty unless the definition is a level.
    pub map: Rc<Map>,
    pub handlers: [Option<Handler>; HANDLERS.len()],
}

impl Def {
    /// Creates a definition from validated fields. `inspect` turns a Lua function into a `Handler`.
    pub fn new(
        name: &str,
        role: Role,
        file: &Arc<File>,
        mut fields: Fields,
        inspect: impl Fn(&Held) -> Handler,
    ) -> Result<Self, Problem> {
        let handlers = std::array::from_fn(|index| fields.take(HANDLERS[index].name).held().map(&inspect));
        let Behavior { state, interval, sequences } = Behavior::of(&fields);
        let sequences = sequences.named().map(|(name, steps)| (name.into(), steps.list().into())).collect();
        fields.take("sequences");
        fields.take("state");
        let map = Map::parse(&LevelTraits::of(&fields).map)
            .map_err(|(line, message)| problem_at(file, role, &["map".into()], line, message))?;
        let def = Self {
            name: name.into(),
            role,
            file: file.clone(),
            fields,
            interval,
            state,
            sequences,
            map: Rc::new(map),
            handlers,
        };
        if def.has(Hook::Interval) && interval.is_none() {
            return Err(def.problem(&["on_interval"], "`on_interval` needs `interval`, the seconds between its calls"));
        }
        for (name, steps) in &def.sequences {
            let mut jumps = steps.iter().filter_map(Val::text);
            jumps.try_for_each(|next| def.check_sequence(&next)).map_err(|it| def.problem(&["sequences", name], it))?;
        }
        Ok(def)
    }

    /// Fails unless the definition has a sequence of this name.
    pub fn check_sequence(&self, name: &str) -> Result<(), String> {
        if self.sequences.contains_key(name) {
            return Ok(());
        }
        let help = suggestion(name, self.sequences.keys().map(|known| &**known));
        Err(format!("`{}` has no sequence \"{}\"{help}", self.name, shortened(name, 40)))
    }

    pub(super) fn blank() -> Self {
        let file = Arc::new(File::new("hotbrick".into(), None, Ok(Default::default()), false));
        let (fields, interval, state, sequences, map, handlers) = Default::default();
        Self { name: "".into(), role: Role::Level, file, fields, interval, state, sequences, map, handlers }
    }

    pub fn has(&self, hook: Hook) -> bool {
        self.handlers[hook as usize].is_some()
    }

    /// Returns a hint for an error message if a handler seems to omit `self`, because its first parameter has the name
    /// that the second should have.
    pub fn forgotten_self(&self, hook: Hook) -> Option<String> {
        let (info, line) = (&HANDLERS[hook as usize], self.handlers[hook as usize].as_ref()?.line?);
        let (second, text) = (info.params.split_once(':')?.0, self.file.text().ok()?);
        let words = [info.name, "=", "function", "(", second];
        let is_it = |tokens: &[lexer::Token]| {
            tokens[2].line == line && tokens.iter().zip(words).all(|(token, word)| token.is(word))
        };
        let advice =
            format!(". A handler's first parameter is `self`: write `{} = function(self, {second})`", info.name);
        lexer::code(text.as_bytes()).windows(words.len()).any(is_it).then_some(advice)
    }

    /// Creates a problem that points at the line where a field is written.
    pub fn problem(&self, path: &[&str], message: impl Into<String>) -> Problem {
        self.problem_below(path, 0, message)
    }

    /// Creates a problem that points at a line within the long string of `map`, counted from 0.
    pub fn problem_below(&self, path: &[&str], lines: usize, message: impl Into<String>) -> Problem {
        let path: Vec<String> = path.iter().map(|name| (*name).to_owned()).collect();
        problem_at(&self.file, self.role, &path, lines, message.into())
    }
}

/// Creates a problem that points at the line where a definition's field is written. For a `map` in a long string, it
/// points `lines` lines into the string.
pub fn problem_at(file: &File, role: Role, path: &[String], lines: usize, message: String) -> Problem {
    let text = file.text().unwrap_or_default();
    let tokens = lexer::code(text.as_bytes());
    let constructor = Constructor::of(role).map_or("", |constructor| constructor.name);
    let line = lexer::find_path(&tokens, constructor, path).map_or(1, |at| {
        // A field may name a local that holds its string.
        let is_named =
            |other: &usize| tokens[at].kind == lexer::TokenKind::Word && tokens[*other].text == tokens[at].text;
        let assigned =
            (0..at).filter(is_named).find_map(|other| tokens.get(other + 2).filter(|_| tokens[other + 1].is("=")));
        match [Some(&tokens[at]), assigned]
            .into_iter()
            .flatten()
            .find(|token| matches!(token.kind, lexer::TokenKind::Long(_)))
        {
            // Lua drops a line end that follows the opening bracket.
            Some(long) if path.last().is_some_and(|name| name == "map") => {
                long.line + lines as u32 + u32::from(long.inner().is_some_and(|inner| inner.starts_with(b"\n")))
            }
            _ => tokens[at].line,
        }
    });
    file.problem(Some(line), message)
}
