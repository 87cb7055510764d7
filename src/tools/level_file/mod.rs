//! Rewrites the `map`, the `bricks` and the `joints` in a level's file, and leaves every other byte as it was.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::PathBuf;

use encoding_rs::{UTF_8, UTF_16LE};

use super::brick_list;
use super::brick_list::{EntrySource, ListEntry, Splice};
use crate::files;
use crate::pack::lexer::{Token, TokenKind};
use crate::pack::{MAX_SCRIPT_BYTES, lexer, text};
use crate::problem::{Problem, ShownPath};
use crate::sim::map::{Map, MapCell};
use crate::sim::{Hook, Level};

/// Maps each map character to the kind of brick that the level's `key` should give it.
type Entries = BTreeMap<String, String>;

pub struct LevelFile {
    path: PathBuf,
    /// The file's bytes when it was last read or written. `map` and `list` hold its two editable parts, or the reason
    /// why a part cannot be edited.
    bytes: Vec<u8>,
    pub map: Result<Map, Problem>,
    pub list: Result<Vec<EntrySource>, Problem>,
    /// The level's `joints`, which can be edited whenever its `bricks` can.
    pub joints: Vec<EntrySource>,
}

/// The parts of a level that have changed. An unchanged part is `None`.
#[derive(Default)]
pub struct Revision {
    /// The new map, and the entries that the level's `key` must gain for it.
    pub map: Option<(Map, Entries)>,
    pub list: Option<Vec<ListEntry>>,
    pub joints: Option<Vec<ListEntry>>,
}

pub fn blank() -> Vec<u8> {
    format!("return Level {{\n  map = [[\n{}  ]],\n}}\n", "    ............\n".repeat(6)).into()
}

fn stands_alone(tokens: &[Token], at: usize) -> bool {
    tokens.get(at + 1).is_none_or(|next| {
        next.kind == TokenKind::Word && !next.is("or") && !next.is("and")
            || [",", ";", "}"].iter().any(|end| next.is(end))
    })
}

/// Returns the token indices of the level's `{` and of its map string. The string may be written in place, or in a
/// local that is set once.
fn find_map(tokens: &[Token]) -> Option<(usize, usize)> {
    let open = lexer::find_constructor(tokens, "Level")?;
    let mut at = lexer::find_field(tokens, open, "map").filter(|&at| stands_alone(tokens, at))?;
    if tokens[at].kind == TokenKind::Word {
        let name = std::str::from_utf8(tokens[at].text).ok()?;
        let values: Vec<usize> = (0..tokens.len())
            .filter_map(|other| lexer::field_value(tokens, other, name))
            .filter(|value| *value != at)
            .collect();
        at = *values.first().filter(|&&value| values.len() == 1 && stands_alone(tokens, value))?;
    }
    tokens[at].inner().map(|_| (open, at))
}

fn map_in(token: &Token) -> Option<Map> {
    let inner = text::with_plain_line_ends(std::str::from_utf8(token.inner()?).ok()?);
    Map::parse(&if token.kind == TokenKind::Quoted { inner.replace("\\n", "\n") } else { inner }).ok()
}

fn read_map(bytes: &[u8]) -> Option<Map> {
    let narrow = text::narrowed(bytes);
    let tokens = lexer::code(&narrow);
    map_in(&tokens[find_map(&tokens)?.1])
}

fn written(row: &[MapCell]) -> String {
    row.iter().map(|cell| cell.as_deref().unwrap_or(".")).collect()
}

/// Returns the source of a Lua long string that holds the rows of `map`. The token's blank lines, indentation and
/// unchanged rows are kept, and so are its brackets unless a row would close them.
fn long_string(token: &Token, map: &Map, line_end: &str) -> Option<String> {
    let (inner, old) = (std::str::from_utf8(token.inner()?).ok()?, map_in(token)?);
    let lines: Vec<&str> = inner.split_inclusive(line_end.chars().last()?).collect();
    let (head, rest) = lines.split_at_checked(if old.rows.is_empty() { lines.len().min(1) } else { old.skipped })?;
    let (rows, tail) = rest.split_at_checked(old.rows.len())?;
    let indents =
        rows.iter().filter(|row| !row.trim().is_empty()).map(|row| &row[..row.len() - row.trim_start().len()]);
    let indent = indents.min_by_key(|indent| indent.len()).unwrap_or("    ");
    let mut body = head.concat();
    for (index, row) in map.rows.iter().enumerate() {
        let is_same = old.columns() == map.columns()
            && old.rows.get(index).is_some_and(|_| (0..row.len()).all(|col| old.get(index, col) == row[col].as_ref()));
        let line = rows.get(index).copied().unwrap_or_default();
        let ending = &line[line.trim_end_matches(['\r', '\n']).len()..];
        body +=
            &if is_same { line[..line.len() - ending.len()].to_owned() } else { format!("{indent}{}", written(row)) };
        let is_open = index + 1 == map.rows.len() && rows.last().is_some_and(|last| !last.ends_with(['\r', '\n']));
        body += if is_open {
            ""
        } else if ending.is_empty() {
            line_end
        } else {
            ending
        };
    }
    body += &tail.concat();
    let TokenKind::Long(length) = token.kind else { return None };
    let level = (length - 2..)
        .map(|level| "=".repeat(level))
        .find(|level| !format!("{body}]").contains(&format!("]{level}]")))?;
    Some(format!("[{level}[{body}]{level}]"))
}

fn new_key(
    source: &[u8],
    tokens: &[Token],
    open: usize,
    entries: &Entries,
    line_end: &str,
) -> Result<(Range<usize>, String), &'static str> {
    let list = entries
        .iter()
        .map(|(cell, kind)| format!("[{}] = {}", text::lua_string(cell), text::lua_string(kind)))
        .collect::<Vec<_>>()
        .join(", ");
    // The new text gets a line of its own if the token that follows it starts a line.
    let after = |token: usize, text: String| {
        let (end, next) =
            (tokens[token].range.end, tokens.get(token + 1).map_or(source.len(), |next| next.range.start));
        let gap = &source[end..next];
        match gap.iter().rposition(|byte| b"\r\n".contains(byte)) {
            Some(last) => (next..next, format!("{text},{line_end}{}", " ".repeat(gap.len() - last - 1))),
            None => (end..end, format!(" {text},")),
        }
    };
    match lexer::find_field(tokens, open, "key") {
        Some(key) if tokens[key].is("{") => Ok(after(key, list)),
        Some(_) => Err(
            "its `key` is not a table written in place, so the new kinds of brick cannot be added to it; add them by hand",
        ),
        None => Ok(after(open, format!("key = {{ {list} }}"))),
    }
}

fn line_end_of(source: &[u8]) -> &'static str {
    ["\r\n", "\n", "\r"].into_iter().find(|end| memchr::memmem::find(source, end.as_bytes()).is_some()).unwrap_or("\n")
}

/// Applies splices to a file and keeps its encoding. The splices are sorted, and their ranges refer to the result of
/// `text::narrowed`.
fn spliced(bytes: &[u8], splices: Vec<Splice>) -> Vec<u8> {
    let mut edited = text::narrowed(bytes).to_vec();
    splices.into_iter().rev().for_each(|(range, text)| _ = edited.splice(range, text));
    let (encoding, mark) = text::encoding_of(bytes);
    if encoding != UTF_8 {
        let bytes_of = |unit: u16| if encoding == UTF_16LE { unit.to_le_bytes() } else { unit.to_be_bytes() };
        edited = String::from_utf8_lossy(&edited).encode_utf16().flat_map(bytes_of).collect();
    }
    [&bytes[..mark], &edited].concat()
}

fn read_list(bytes: &[u8], field: &str) -> Option<Vec<EntrySource>> {
    brick_list::read(&text::narrowed(bytes), field)
}

fn rewrite_list(bytes: &[u8], field: &str, wanted: &[ListEntry]) -> Result<Vec<u8>, &'static str> {
    let source = text::narrowed(bytes);
    let edited =
        brick_list::splices(&source, field, wanted, line_end_of(&source)).map(|splices| spliced(bytes, splices));
    let is_faithful =
        |edited: &Vec<u8>| read_list(edited, field).is_some_and(|read| read.iter().eq(wanted.iter().map(|it| &it.1)));
    edited.filter(is_faithful).ok_or("its `bricks` or `joints` cannot be written back as they are laid out")
}

impl Revision {
    fn apply(&self, bytes: &[u8]) -> Result<Vec<u8>, &'static str> {
        let mapped =
            self.map.as_ref().map_or_else(|| Ok(bytes.to_vec()), |(map, entries)| rewrite(bytes, map, entries))?;
        [("bricks", &self.list), ("joints", &self.joints)].into_iter().try_fold(mapped, |bytes, (field, list)| {
            match list {
                Some(list) => rewrite_list(&bytes, field, list),
                None => Ok(bytes),
            }
        })
    }

    fn changes_lists(&self) -> bool {
        self.list.is_some() || self.joints.is_some()
    }

    pub fn is_empty(&self) -> bool {
        self.map.is_none() && !self.changes_lists()
    }
}

/// Returns the file with its map replaced, and with `entries` added to its `key`.
fn rewrite(bytes: &[u8], map: &Map, entries: &Entries) -> Result<Vec<u8>, &'static str> {
    let source = text::narrowed(bytes);
    let (tokens, line_end) = (lexer::code(&source), line_end_of(&source));
    let unwritable = "its map cannot be written back as it is laid out";
    let (open, at) = find_map(&tokens).ok_or(unwritable)?;
    let rows = map.rows.iter().map(|row| written(row)).collect::<Vec<_>>();
    let literal = match tokens[at].kind {
        TokenKind::Quoted if rows.len() == 1 && !rows[0].contains(['"', '\\']) => format!("\"{}\"", rows[0]),
        TokenKind::Quoted => {
            long_string(&lexer::code(format!("[[{line_end}  ]]").as_bytes())[0], map, line_end).ok_or(unwritable)?
        }
        _ => long_string(&tokens[at], map, line_end).ok_or(unwritable)?,
    };
    let mut edits = vec![(tokens[at].range.clone(), literal)];
    edits.extend((!entries.is_empty()).then(|| new_key(&source, &tokens, open, entries, line_end)).transpose()?);
    edits.sort_by_key(|(range, _)| range.start);
    let edited = spliced(bytes, edits.into_iter().map(|(range, text)| (range, text.into())).collect());
    let is_faithful =
        read_map(&edited).is_some_and(|read| read.cells().eq(map.cells()) && read.columns() == map.columns());
    if is_faithful { Ok(edited) } else { Err(unwritable) }
}

impl LevelFile {
    /// Opens a level's file for editing. Fails if the level is not a file on disk.
    pub fn open(level: &Level) -> Result<Self, Problem> {
        let (def, bytes) = (&level.def, level.def.file.bytes()?);
        let map = read_map(bytes).filter(|map| map.rows == level.map.rows).ok_or_else(|| match def.fields.has("map") {
            true => def.problem(&["map"], "this level's map is worked out in code, so there is no text to paint on; write it as `map = [[ ... ]]`"),
            false if def.has(Hook::Build) => def.problem(&["build"], "this level is made by `build` and has no `map` to paint on; add `map = [[ ... ]]`"),
            false => def.problem(&[], "this level has no `map` to paint on; add `map = [[ ... ]]`"), });
        let read = |field: &str, example: &str| {
            let advice = format!(
                "this level's `{field}` are worked out in code; write them as `{field} = {{ {example}, ... }}`"
            );
            let list = read_list(bytes, field).filter(|list| list.len() == def.fields.get(field).list().len());
            list.ok_or_else(|| def.problem(&[field], advice))
        };
        // Joints name bricks by their places in the list, so neither list can be edited without the other.
        let joints = read("joints", "{ type = \"hinge\", a = 1 }");
        let (list, joints) = (joints.clone().and(read("bricks", "{ x = 1, y = 2 }")), joints.unwrap_or_default());
        let path = def
            .file
            .path
            .clone()
            .ok_or_else(|| Problem::new(&def.file.shown, None, "this level is built into the program"))?;
        Ok(Self { path, bytes: bytes.to_vec(), map, list, joints })
    }

    /// Reads the file again and writes the revision into it, so that a text editor's changes to its other parts are
    /// kept.
    pub fn save(&mut self, revision: &Revision) -> Result<(), Problem> {
        let refusal = |reason: &str| Problem::new(self.path.shown(), None, format!("not saved: {reason}"));
        let now =
            files::read(&self.path, MAX_SCRIPT_BYTES).map_err(|error| Problem::io(&self.path, "read it", &error))?;
        let lists = [read_list(&now, "bricks"), read_list(&now, "joints")];
        if revision.changes_lists()
            && lists.each_ref().map(Option::as_ref) != [self.list.as_ref().ok(), Some(&self.joints)]
        {
            return Err(refusal(
                "its `bricks` or `joints` were changed in another program meanwhile. N keeps your work as a new level",
            ));
        } else if revision.map.is_some()
            && read_map(&now).map(|found| found.rows).as_ref() != self.map.as_ref().ok().map(|map| &map.rows)
        {
            return Err(refusal(
                "its map was changed in another program meanwhile. N keeps your painting as a new level",
            ));
        } else if std::fs::metadata(&self.path).is_ok_and(|about| about.permissions().readonly()) {
            return Err(refusal("the file is read-only. N keeps your painting as a new level"));
        }
        let edited = revision.apply(&now).map_err(refusal)?;
        files::replace(&self.path, &edited).map_err(|error| Problem::io(&self.path, "write it", &error))?;
        self.map = read_map(&edited).filter(|_| revision.map.is_some()).map_or(self.map.clone(), Ok);
        self.list = read_list(&edited, "bricks").filter(|_| revision.list.is_some()).map_or(self.list.clone(), Ok);
        if revision.joints.is_some() {
            self.joints = read_list(&edited, "joints").unwrap_or_default();
        }
        self.bytes = edited;
        Ok(())
    }

    pub fn copy_with(&self, revision: &Revision) -> Option<Vec<u8>> {
        revision.apply(&self.bytes).ok()
    }
}

#[cfg(test)]
mod tests;
