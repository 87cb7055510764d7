//! Implements Lua's pattern matching under the time limit. Lua's own matcher cannot be stopped, and a short pattern can
//! keep it busy for years.

use mlua::{Error, Lua, LuaString, MultiValue, Value};

use super::watchdog;

const MOST_CAPTURES: usize = 32;
const DEEPEST: u32 = 200;

#[derive(Clone, Copy)]
enum End {
    Open,
    /// The capture is `()`, which yields its position in the text.
    Position,
    At(usize),
}

struct Matcher<'a> {
    text: &'a [u8],
    pattern: &'a [u8],
    captures: Vec<(usize, End)>,
    depth: u32,
}

/// The offset at which a match ends, `None` if there is no match, or an error message.
type MatchEnd = Result<Option<usize>, &'static str>;

fn in_class(byte: u8, class: u8) -> bool {
    let found = match class.to_ascii_lowercase() {
        b'a' => byte.is_ascii_alphabetic(),
        b'c' => byte.is_ascii_control(),
        b'd' => byte.is_ascii_digit(),
        b'g' => byte.is_ascii_graphic(),
        b'l' => byte.is_ascii_lowercase(),
        b'p' => byte.is_ascii_punctuation(),
        b's' => byte.is_ascii_whitespace() || byte == 0x0b,
        b'u' => byte.is_ascii_uppercase(),
        b'w' => byte.is_ascii_alphanumeric(),
        b'x' => byte.is_ascii_hexdigit(),
        b'z' => byte == 0,
        _ => return class == byte,
    };
    found != class.is_ascii_uppercase()
}

/// Returns whether a byte matches one item of a pattern: a character, a class or a set.
fn fits(byte: u8, item: &[u8]) -> bool {
    let (mut set, wanted) = match item {
        [b'.'] => return true,
        [b'%', class] => return in_class(byte, *class),
        [b'[', b'^', set @ .., _] => (set, false),
        [b'[', set @ .., _] => (set, true),
        _ => return item == [byte],
    };
    loop {
        let (found, rest) = match set {
            [b'%', class, rest @ ..] => (in_class(byte, *class), rest),
            [low, b'-', high, rest @ ..] => ((*low..=*high).contains(&byte), rest),
            [only, rest @ ..] => (*only == byte, rest),
            [] => return !wanted,
        };
        if found {
            return wanted;
        }
        set = rest;
    }
}

fn item_length(pattern: &[u8]) -> Result<usize, &'static str> {
    match pattern {
        [b'%'] => Err("malformed pattern (ends with '%')"),
        [b'%', ..] => Ok(2),
        [b'[', rest @ ..] => {
            let mut at = 1 + usize::from(rest.first() == Some(&b'^'));
            loop {
                at += if *pattern.get(at).ok_or("malformed pattern (missing ']')")? == b'%' { 2 } else { 1 };
                if pattern.get(at) == Some(&b']') {
                    return Ok(at + 1);
                }
            }
        }
        _ => Ok(1),
    }
}

impl Matcher<'_> {
    fn attempt(&mut self, at: usize, step: usize) -> MatchEnd {
        if self.depth == DEEPEST {
            return Err("pattern too complex");
        }
        self.depth += 1;
        let outcome = self.advance(at, step);
        self.depth -= 1;
        outcome
    }

    /// Matches the pattern from `step` on against the text from `at` on.
    fn advance(&mut self, mut at: usize, mut step: usize) -> MatchEnd {
        let (text, pattern) = (self.text, self.pattern);
        while !watchdog::expired() {
            let (taken, used) = match &pattern[step..] {
                [] => return Ok(Some(at)),
                [b'$'] => return Ok((at == text.len()).then_some(at)),
                [b'(', b')', ..] => return self.open(at, step + 2, End::Position),
                [b'(', ..] => return self.open(at, step + 1, End::Open),
                [b')', ..] => return self.close(at, step + 1),
                [b'%', b'b', open, close, ..] => (balanced(&text[at..], *open, *close), 4),
                [b'%', b'b', ..] => return Err("malformed pattern (missing arguments to '%b')"),
                [b'%', b'f', set @ ..] if set.first() == Some(&b'[') => {
                    let set = &set[..item_length(set)?];
                    let (before, here) =
                        (at.checked_sub(1).map_or(0, |at| text[at]), text.get(at).copied().unwrap_or(0));
                    ((!fits(before, set) && fits(here, set)).then_some(0), 2 + set.len())
                }
                [b'%', b'f', ..] => return Err("missing '[' after '%f' in pattern"),
                [b'%', digit @ b'0'..=b'9', ..] => match self.captures.get(usize::from(digit - b'0').wrapping_sub(1)) {
                    Some(&(start, End::At(end))) => {
                        (text[at..].starts_with(&text[start..end]).then_some(end - start), 2)
                    }
                    Some((_, End::Position)) => (None, 2),
                    _ => return Err("invalid capture index in pattern"),
                },
                rest => {
                    let item = &rest[..item_length(rest)?];
                    match rest.get(item.len()) {
                        Some(&repeat @ (b'?' | b'*' | b'+' | b'-')) => {
                            return self.repeat(at, item, repeat, step + item.len() + 1);
                        }
                        _ => (text.get(at).filter(|byte| fits(**byte, item)).map(|_| 1), item.len()),
                    }
                }
            };
            let Some(taken) = taken else { return Ok(None) };
            (at, step) = (at + taken, step + used);
        }
        Err("out of time")
    }

    fn repeat(&mut self, at: usize, item: &[u8], repeat: u8, next: usize) -> MatchEnd {
        let text = self.text;
        let fitting = text[at..].iter().take_while(|byte| fits(**byte, item) && !watchdog::expired());
        let mut first_of = |counts: &mut dyn Iterator<Item = usize>| {
            counts.map(|count| self.attempt(at + count, next)).find(|outcome| *outcome != Ok(None)).unwrap_or(Ok(None))
        };
        match repeat {
            b'-' => first_of(&mut [0].into_iter().chain(fitting.zip(1..).map(|(_, count)| count))),
            b'?' => first_of(&mut (0..=fitting.take(1).count()).rev()),
            _ => first_of(&mut (usize::from(repeat == b'+')..=fitting.count()).rev()),
        }
    }

    fn open(&mut self, at: usize, next: usize, end: End) -> MatchEnd {
        if self.captures.len() == MOST_CAPTURES {
            return Err("too many captures");
        }
        self.captures.push((at, end));
        let outcome = self.attempt(at, next)?;
        if outcome.is_none() {
            self.captures.pop();
        }
        Ok(outcome)
    }

    fn close(&mut self, at: usize, next: usize) -> MatchEnd {
        let index =
            self.captures.iter().rposition(|(_, end)| matches!(end, End::Open)).ok_or("invalid pattern capture")?;
        self.captures[index].1 = End::At(at);
        let outcome = self.attempt(at, next)?;
        if outcome.is_none() {
            self.captures[index].1 = End::Open;
        }
        Ok(outcome)
    }
}

/// Returns the length of the balanced brackets at the start of `text`, as `%b` matches them.
fn balanced(text: &[u8], open: u8, close: u8) -> Option<usize> {
    let mut depth = 1;
    let closes = |byte: &u8| {
        depth += if *byte == close { -1 } else { i64::from(*byte == open) };
        depth == 0
    };
    text.strip_prefix(&[open])?.iter().position(closes).map(|inside| inside + 2)
}

/// Returns the first match at or after `from`: its first index, its last index and its captures. Indices start at 1.
/// `mode` is "plain" for a literal search, "caret" to treat `^` as an ordinary character, or nil.
pub fn search(
    lua: &Lua,
    (text, pattern, from, mode): (LuaString, LuaString, usize, Option<LuaString>),
) -> mlua::Result<MultiValue> {
    let (text, pattern, from) = (text.as_bytes(), pattern.as_bytes(), from.saturating_sub(1));
    let span = |start: usize, end: usize| {
        MultiValue::from_iter([Value::Integer(start as i64 + 1), Value::Integer(end as i64)])
    };
    let nothing = MultiValue::from_iter([Value::Nil]);
    if from > text.len() {
        return Ok(nothing);
    } else if mode.as_ref().is_some_and(|mode| mode == "plain") {
        return Ok(memchr::memmem::find(&text[from..], &pattern)
            .map_or(nothing, |at| span(from + at, from + at + pattern.len())));
    }
    let is_anchored = mode.is_none() && pattern.starts_with(b"^");
    let mut matcher = Matcher { text: &text, pattern: &pattern, captures: Vec::new(), depth: 0 };
    for start in from..=if is_anchored { from } else { text.len() } {
        let Some(end) = matcher.attempt(start, usize::from(is_anchored)).map_err(Error::runtime)? else { continue };
        let mut values = span(start, end);
        for (start, end) in matcher.captures {
            values.push_back(match end {
                End::Open => return Err(Error::runtime("unfinished capture")),
                End::Position => Value::Integer(start as i64 + 1),
                End::At(end) => Value::String(lua.create_string(&text[start..end])?),
            });
        }
        return Ok(values);
    }
    Ok(nothing)
}
