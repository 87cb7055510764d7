//! Reads an LBreakout level set. A record is `Level:`, the author, the title, `Bricks:` with 18 rows of 14 bytes,
//! and `Bonus:` with as many.

use crate::pack::text;

pub const ROWS: usize = 18;
pub const COLUMNS: usize = 14;
const BRICKS: &[u8] = b"E#@abcvxyzdefghijk*!FGHIJK";
const BONUSES: &[u8] = b"012345g+-lsmbwfp?><jdc~!&*}{W";

/// A line number, counted from 1, and a message about that line.
pub type LineNote = (u32, String);

#[derive(Debug, PartialEq)]
pub struct SetLevel {
    /// The level's position in the set, counted from 1. Damaged levels are counted too.
    pub number: usize,
    pub author: String,
    pub title: String,
    /// The rows of bricks, padded to the full width, with `.` for an empty cell.
    pub bricks: Vec<String>,
    pub bonuses: Vec<String>,
}

#[derive(Debug, Default)]
pub struct Set {
    pub levels: Vec<SetLevel>,
    /// One message for each level that could not be read.
    pub damaged: Vec<LineNote>,
    pub warnings: Vec<LineNote>,
}

#[derive(Clone, Copy)]
struct SetLine<'a> {
    number: u32,
    bytes: &'a [u8],
}

impl SetLine<'_> {
    fn opens(&self, keyword: &str) -> bool {
        let (word, rest) = self.bytes.trim_ascii_start().split_at_checked(keyword.len()).unwrap_or_default();
        word.eq_ignore_ascii_case(keyword.as_bytes()) && rest.trim_ascii_start().starts_with(b":")
    }

    fn is_keyword(&self) -> bool {
        ["level", "bricks", "bonus"].iter().any(|keyword| self.opens(keyword))
    }

    /// Returns whether the line is blank. A full-width line of spaces counts as a grid row instead.
    fn is_blank(&self) -> bool {
        self.bytes.len() < COLUMNS && self.bytes.trim_ascii().is_empty()
    }

    fn text(&self) -> String {
        let legacy = |_| encoding_rs::WINDOWS_1252.decode_without_bom_handling(self.bytes).0;
        std::str::from_utf8(self.bytes).map_or_else(legacy, Into::into).trim().to_owned()
    }
}

fn lines_of(bytes: &[u8]) -> Vec<SetLine<'_>> {
    let end = if bytes.contains(&b'\n') { b'\n' } else { b'\r' };
    let lines = bytes.split_inclusive(|byte| *byte == end).zip(1..).map(|(line, number)| {
        let length = line.iter().rposition(|byte| !b"\r\n\x1a".contains(byte)).map_or(0, |last| last + 1);
        SetLine { number, bytes: &line[..length] }
    });
    lines.collect()
}

/// Splits the lines just before the next keyword line.
fn section<'a, 'b>(lines: &'a [SetLine<'b>]) -> (&'a [SetLine<'b>], &'a [SetLine<'b>]) {
    lines.split_at(lines.iter().position(SetLine::is_keyword).unwrap_or(lines.len()))
}

/// Returns the lines after the first, which must start with `keyword`. `last` is the number of the file's last line.
fn after<'a, 'b>(keyword: &str, lines: &'a [SetLine<'b>], last: u32) -> Result<&'a [SetLine<'b>], LineNote> {
    match lines.split_first() {
        Some((line, rest)) if line.opens(keyword) => Ok(rest),
        Some((line, _)) => Err((line.number, format!("`{keyword}:` is missing before this line"))),
        None => Err((last, format!("the file ends before `{keyword}:`"))),
    }
}

/// Returns a grid's rows and any surplus lines after them. Blank lines count as rows only if the grid would be too
/// short without them.
fn rows<'a>(lines: &[SetLine<'a>], keyword: u32, name: &str) -> Result<(Vec<SetLine<'a>>, Vec<SetLine<'a>>), LineNote> {
    let (blank, filled): (Vec<SetLine>, Vec<SetLine>) = lines.iter().partition(|line| line.is_blank());
    let mut rows = if filled.len() >= ROWS || blank.is_empty() { filled } else { lines.to_vec() };
    if rows.len() < ROWS {
        return Err((keyword, format!("its {name} have {} rows, not {ROWS}", rows.len())));
    }
    let surplus = rows.split_off(ROWS).into_iter().filter(|line| !line.bytes.trim_ascii().is_empty()).collect();
    Ok((rows, surplus))
}

impl Set {
    pub fn parse(bytes: &[u8]) -> Self {
        let bytes = text::narrowed(bytes);
        let (lines, mut set) = (lines_of(&bytes), Self::default());
        let (preamble, mut rest) = section(&lines);
        set.warn_skipped(preamble.iter().find(|line| !line.is_blank() && !line.opens("version")));
        while let Some(first) = rest.first() {
            let number = set.levels.len() + set.damaged.len() + 1;
            match set.record(rest, number) {
                Ok((level, left)) => {
                    set.levels.push(level);
                    rest = left;
                }
                Err((line, reason)) => {
                    let start = first.number;
                    set.damaged.push((line, format!("level {number}, from line {start}, is not imported: {reason}")));
                    rest = next_record(rest);
                }
            }
        }
        set
    }

    fn warn_skipped(&mut self, stray: Option<&SetLine>) {
        let remark = |line: &SetLine| (line.number, "the text from here belongs to no level, and is left out".into());
        self.warnings.extend(stray.map(remark));
    }

    fn record<'a, 'b>(
        &mut self,
        lines: &'a [SetLine<'b>],
        number: usize,
    ) -> Result<(SetLevel, &'a [SetLine<'b>]), LineNote> {
        let last = lines[lines.len() - 1].number;
        let lines = after("Level", lines, last)?;
        // Where the record has its usual shape, an author or a title may look like a keyword.
        let is_usual = lines.get(2).is_some_and(|line| line.opens("bricks"));
        let (header, lines) = if is_usual { lines.split_at(2) } else { section(lines) };
        let names: Vec<String> = header.iter().map(SetLine::text).filter(|name| is_usual || !name.is_empty()).collect();
        let (bricks, bonus_lines) = section(after("Bricks", lines, last)?);
        if names.len() > 2 {
            return Err((header[0].number, "there is more than an author and a title before `Bricks:`".into()));
        }
        let (bonuses, rest) = section(after("Bonus", bonus_lines, last)?);
        let (bricks, surplus) = rows(bricks, lines[0].number, "bricks")?;
        if let Some(line) = surplus.first() {
            return Err((line.number, format!("its bricks have more than {ROWS} rows")));
        }
        let (bonuses, surplus) = rows(bonuses, bonus_lines[0].number, "bonuses")?;
        let [author, title] = [0, 1].map(|at| names.get(at).cloned().unwrap_or_default());
        let (bricks, bonuses) = (self.grid(&bricks, BRICKS, "brick"), self.grid(&bonuses, BONUSES, "bonus"));
        self.warn_skipped(surplus.first());
        Ok((SetLevel { number, author, title, bricks, bonuses }, rest))
    }

    fn grid(&mut self, rows: &[SetLine], known: &[u8], noun: &str) -> Vec<String> {
        let row = |line: &SetLine| {
            let cells = || line.bytes.iter().copied().chain(std::iter::repeat(b'.')).take(COLUMNS);
            if let Some(odd) = cells().find(|cell| !known.contains(cell) && !b". ".contains(cell)) {
                self.warnings
                    .push((line.number, format!("`{}` is no {noun}, so its cell is empty", odd.escape_ascii())));
            }
            cells().map(|cell| if known.contains(&cell) { char::from(cell) } else { '.' }).collect()
        };
        rows.iter().map(row).collect()
    }
}

/// Skips a damaged record. Returns the lines from the next keyword that cannot be a later part of that record.
fn next_record<'a, 'b>(lines: &'a [SetLine<'b>]) -> &'a [SetLine<'b>] {
    let part = |line: &SetLine| ["level", "bricks", "bonus"].iter().position(|keyword| line.opens(keyword));
    let mut reached = part(&lines[0]);
    let starts_another = |line: &SetLine| part(line).is_some_and(|part| reached.replace(part) >= Some(part));
    &lines[lines[1..].iter().position(starts_another).map_or(lines.len(), |at| at + 1)..]
}
