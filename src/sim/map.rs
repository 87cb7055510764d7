//! Parses the text of a level's `map` into cells.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use unicode_segmentation::UnicodeSegmentation;

use crate::pack::text;

/// The maximum number of rows in a map, and of cells in a row.
const LONGEST_SIDE: usize = 16_384;

/// A row and a column, from 0.
pub type Place = (usize, usize);

/// A cell's character (one grapheme cluster), or `None` for an empty cell.
pub type MapCell = Option<Rc<str>>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Map {
    /// The map's rows, from the top. Short rows are not padded.
    pub rows: Vec<Vec<MapCell>>,
    /// The number of blank lines before the first row.
    pub skipped: usize,
}

/// Normalizes a character by composing it and removing the emoji and text variation selectors.
fn plain(cell: &str) -> String {
    text::composed(&cell.replace(['\u{fe0e}', '\u{fe0f}'], ""))
}

fn is_blank(cell: &str) -> bool {
    cell == "." || cell.chars().all(char::is_whitespace)
}

/// Validates and normalizes the character that names an entry of `key`.
pub fn key_cell(written: &str) -> Result<String, &'static str> {
    match written.graphemes(true).count() {
        1 if is_blank(written) => Err("cannot be a brick: `.` and space are always empty"),
        1 => Ok(plain(written)),
        _ => Err("must be one character, as it stands in the map"),
    }
}

impl Map {
    /// Parses a map. An error includes its line number within `text`, from 0.
    pub fn parse(text: &str) -> Result<Self, (usize, String)> {
        let lines: Vec<&str> = text.lines().map(str::trim_end).collect();
        let skipped = lines.iter().take_while(|line| line.is_empty()).count();
        let end = lines.iter().rposition(|line| !line.is_empty()).map_or(skipped, |last| last + 1);
        let lines = &lines[skipped..end];
        let indents =
            lines.iter().filter(|line| !line.is_empty()).map(|line| &line[..line.len() - line.trim_start().len()]);
        let shared =
            |a: &str, b: &str| a.chars().zip(b.chars()).take_while(|(a, b)| a == b).map(|(c, _)| c.len_utf8()).sum();
        let indent = indents.reduce(|a, b| &a[..shared(a, b)]).map_or(0, str::len);

        let mut known: FxHashMap<&str, Rc<str>> = FxHashMap::default();
        let mut rows = Vec::new();
        for (index, line) in lines.iter().enumerate() {
            let line = line.get(indent..).unwrap_or_default();
            if line.contains('\t') {
                let message = "this row of the map has a tab where others have none, so its columns are unclear; \
                    indent all rows alike and write `.` for an empty cell";
                return Err((skipped + index, message.into()));
            }
            let cells = line.graphemes(true).take(LONGEST_SIDE + 1);
            let row: Vec<MapCell> = cells
                .map(|cell| (!is_blank(cell)).then(|| known.entry(cell).or_insert_with(|| plain(cell).into()).clone()))
                .collect();
            if row.len().max(index + 1) > LONGEST_SIDE {
                return Err((skipped + index, "the map is larger than the limit, 16,384 cells a side".into()));
            }
            rows.push(row);
        }
        Ok(Self { rows, skipped })
    }

    pub fn columns(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    pub fn get(&self, row: usize, col: usize) -> Option<&Rc<str>> {
        self.rows.get(row)?.get(col)?.as_ref()
    }

    /// Returns the filled cells with their row and column, from 0.
    pub fn cells(&self) -> impl Iterator<Item = (usize, usize, &Rc<str>)> {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(|(row, cells)| {
            cells.iter().enumerate().filter_map(move |(col, cell)| Some((row, col, cell.as_ref()?)))
        })
    }
}
