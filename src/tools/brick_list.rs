//! Reads and rewrites the `bricks` and the `joints` of a level's source. An entry that has not changed keeps its bytes.

use std::ops::Range;

use crate::pack::lexer::{Token, TokenKind};
use crate::pack::{lexer, text};
use crate::schema::Val;
use crate::world::Written;

/// An entry of a list as it is written: each field's name and the source text of its value.
pub type EntrySource = Vec<(String, String)>;

/// An entry to write, with its index in the list as it was read. A new entry has no index.
pub type ListEntry = (Option<usize>, EntrySource);

/// A text edit: a byte range of the source, and the bytes that replace it.
pub type Splice = (Range<usize>, Vec<u8>);

/// The token indices of the `{` and `}` of the list and of each of its entries.
struct ListTokens {
    list: [usize; 2],
    entries: Vec<[usize; 2]>,
}

fn braces(tokens: &[Token], open: usize) -> Option<[usize; 2]> {
    let close = *lexer::table_members(tokens, open).last()?;
    let is_alone = tokens.get(close + 1).is_some_and(|next| [",", ";", "}"].iter().any(|end| next.is(end)));
    (tokens[open].is("{") && tokens[close].is("}") && is_alone).then_some([open, close])
}

fn find_list(tokens: &[Token], open: usize) -> Option<ListTokens> {
    let entries = lexer::entries(tokens, open).into_iter().map(|at| braces(tokens, at)).collect::<Option<_>>()?;
    Some(ListTokens { list: braces(tokens, open)?, entries })
}

fn entry_source(source: &[u8], tokens: &[Token], [open, close]: [usize; 2]) -> Option<EntrySource> {
    let starts = lexer::entries(tokens, open);
    let field = |(index, &at): (usize, &usize)| {
        let next = starts.get(index + 1).copied().unwrap_or(close);
        let last = next - 1 - usize::from(matches!(tokens[next - 1].text, b"," | b";"));
        let is_named = tokens[at].kind == TokenKind::Word && tokens[at + 1].is("=") && last >= at + 2;
        let value = is_named.then(|| &source[tokens[at + 2].range.start..tokens[last].range.end])?;
        Some((String::from_utf8_lossy(tokens[at].text).into(), String::from_utf8_lossy(value).into()))
    };
    starts.iter().enumerate().map(field).collect()
}

/// Returns the entries of a level's list, or none if it has no such field. Returns `None` if the field is
/// not a literal list of literal tables.
pub fn read(source: &[u8], field: &str) -> Option<Vec<EntrySource>> {
    let tokens = lexer::code(source);
    let Some(open) = lexer::find_field(&tokens, lexer::find_constructor(&tokens, "Level")?, field) else {
        return Some(Vec::new());
    };
    find_list(&tokens, open)?.entries.into_iter().map(|entry| entry_source(source, &tokens, entry)).collect()
}

/// Returns a value as Lua source, or `None` if it has no literal form, such as a script's own table.
pub fn literal(value: &Val) -> Option<String> {
    let list = |items: Vec<String>| format!("{{ {} }}", items.join(", "));
    Some(match value {
        Val::Bool(truth) => truth.to_string(),
        Val::Number(_) | Val::Integer(_) => (value.number() + 0.0).to_string(),
        Val::Text(words) => text::lua_string(words),
        Val::Color(color) => match color.written() {
            Written::Text(words) => text::lua_string(words),
            Written::Channels(channels) => list(channels.iter().map(f64::to_string).collect()),
        },
        Val::Image(image) if image.is_sheet => {
            let (file, last) = (text::lua_string(&image.file), image.last);
            let (frames, rows, fps, first) = (image.frames, image.rows, image.fps, image.first);
            format!(
                "{{ file = {file}, frames = {frames}, rows = {rows}, fps = {fps}, first = {first}, last = {last} }}"
            )
        }
        Val::Image(image) => text::lua_string(&image.file),
        Val::List(items) => list(items.iter().map(literal).collect::<Option<_>>()?),
        _ => return None,
    })
}

fn line_of(entry_source: &EntrySource) -> String {
    format!(
        "{{ {} }}",
        entry_source.iter().map(|(name, value)| format!("{name} = {value}")).collect::<Vec<_>>().join(", ")
    )
}

/// Returns the start of the line that holds byte `at`, if only spaces and tabs precede the byte on that line.
fn own_line(source: &[u8], at: usize) -> Option<usize> {
    let start = source[..at].iter().rposition(|byte| !b" \t".contains(byte))? + 1;
    b"\r\n".contains(&source[start - 1]).then_some(start)
}

/// Returns the byte range of an entry and its comma, or of the whole line if the entry is alone on it.
fn extent(source: &[u8], tokens: &[Token], [open, close]: [usize; 2], line_end: &str) -> Range<usize> {
    let (start, end) = (tokens[open].range.start, tokens[close + usize::from(!tokens[close + 1].is("}"))].range.end);
    let end = end + source[end..].iter().take_while(|byte| b" \t".contains(byte)).count();
    own_line(source, start)
        .filter(|_| source[end..].starts_with(line_end.as_bytes()))
        .map_or(start..end, |line| line..end + line_end.len())
}

/// Returns the splices that add lines, each with a comma, at the end of a table. `indent` is the indentation of the
/// line on which the table starts.
fn append(
    source: &[u8],
    tokens: &[Token],
    close: usize,
    lines: &[String],
    [indent, line_end]: [&str; 2],
    has_comma: bool,
) -> Vec<Splice> {
    let lines: String = lines.iter().map(|line| format!("{indent}  {line},{line_end}")).collect();
    let (brace, last) = (tokens[close].range.start, tokens[close - 1].range.end);
    let needs_comma = !has_comma && !matches!(tokens[close - 1].text, b"," | b";" | b"{");
    let added = match own_line(source, brace) {
        Some(line) => (line..line, lines.into()),
        None => (source[..brace].trim_ascii_end().len()..brace, format!("{line_end}{lines}{indent}").into()),
    };
    needs_comma.then(|| (last..last, b",".into())).into_iter().chain([added]).collect()
}

/// Returns the splices that turn a level's list into `wanted`, in source order.
pub fn splices(source: &[u8], field: &str, wanted: &[ListEntry], line_end: &str) -> Option<Vec<Splice>> {
    let tokens = lexer::code(source);
    let level = lexer::find_constructor(&tokens, "Level")?;
    let added: Vec<String> =
        wanted.iter().filter(|(place, _)| place.is_none()).map(|(_, entry_source)| line_of(entry_source)).collect();
    let Some(open) = lexer::find_field(&tokens, level, field) else {
        let lines: String = added.iter().map(|line| format!("    {line},{line_end}")).collect();
        let close = *lexer::table_members(&tokens, level).last()?;
        return Some(append(
            source,
            &tokens,
            close,
            &[format!("{field} = {{{line_end}{lines}  }}")],
            ["", line_end],
            false,
        ));
    };
    let (ListTokens { list: [_, close], entries }, mut splices, mut has_comma) =
        (find_list(&tokens, open)?, Vec::new(), false);
    let kept: std::collections::BTreeMap<_, _> =
        wanted.iter().filter_map(|(place, entry_source)| Some(((*place)?, entry_source))).collect();
    for (place, entry) in entries.into_iter().enumerate() {
        has_comma = !kept.contains_key(&place);
        match kept.get(&place) {
            Some(now) if Some(*now) == entry_source(source, &tokens, entry).as_ref() => {}
            Some(now) => splices.push((tokens[entry[0]].range.start..tokens[entry[1]].range.end, line_of(now).into())),
            None => splices.push((extent(source, &tokens, entry, line_end), Vec::new())),
        }
    }
    let name = tokens[open - 2].range.start;
    let indent = own_line(source, name).map_or("  ".into(), |line| String::from_utf8_lossy(&source[line..name]));
    let taken = splices.last().map_or(0, |(range, _)| range.end);
    let appended = append(source, &tokens, close, &added, [&indent, line_end], has_comma)
        .into_iter()
        .filter(|_| !added.is_empty());
    splices.extend(appended.map(|(range, bytes)| (range.start.max(taken)..range.end.max(taken), bytes)));
    Some(splices)
}
