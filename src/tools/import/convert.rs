//! Turns an LBreakout level set into a pack. The rules are the Lua in `templates/lbreakout`.

use std::path::Path;

use super::parse::{LineNote, ROWS, Set, SetLevel};
use crate::files;
use crate::pack::text::lua_string;
use crate::problem::{Problem, ShownPath, shortened};
use crate::tools::scaffold;

const LARGEST_SET: u64 = 64 << 20;
const LONGEST_TITLE: usize = 200;

#[derive(Debug)]
pub struct Imported {
    pub levels: usize,
    /// One problem for each level that was left out.
    pub damaged: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

/// Turns a title into a part of a file name that is safe on any system.
fn slug(title: &str) -> String {
    let lower = title.to_lowercase();
    let words = lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.flat_map(|word| ['_'].into_iter().chain(word.chars())).take(40).collect()
}

fn source(level: &SetLevel) -> String {
    let is_used = |row: &usize| [&level.bricks, &level.bonuses].iter().any(|grid| grid[*row].contains(|c| c != '.'));
    let rows = (0..ROWS).rfind(is_used).map_or(1, |last| last + 1);
    let grid = |grid: &[String]| grid[..rows].iter().map(|row| format!("    {row}\n")).collect::<String>();
    let text = |text: &str| lua_string(&shortened(text, LONGEST_TITLE));
    let name = if level.title.is_empty() { format!("Level {}", level.number) } else { level.title.clone() };
    let author = if level.author.is_empty() { String::new() } else { format!("  author = {},\n", text(&level.author)) };
    format!(
        "return Level {{\n  name = {},\n{author}  map = [[\n{}  ]],\n  data = {{ bonuses = [[\n{}  ]] }},\n}}\n",
        text(&name),
        grid(&level.bricks),
        grid(&level.bonuses)
    )
}

pub fn import(file: &Path, out: &Path) -> Result<Imported, Problem> {
    let bytes = files::read(file, LARGEST_SET).map_err(|error| Problem::io(file, "read it", &error))?;
    let set = Set::parse(&bytes);
    let located = |remarks: Vec<LineNote>| -> Vec<Problem> {
        remarks.into_iter().map(|(line, message)| Problem::new(file.shown(), Some(line), message)).collect()
    };
    if set.levels.is_empty() && set.damaged.is_empty() {
        let message = "this is not an LBreakout level set: no line of it starts with `Level:`";
        return Err(Problem::new(file.shown(), Some(1), message));
    }
    if !set.levels.is_empty() {
        let digits = (set.levels.len() + set.damaged.len()).to_string().len().max(2);
        let levels = set.levels.iter().map(|level| {
            (format!("levels/{:0digits$}{}.lua", level.number, slug(&level.title)), source(level).into_bytes())
        });
        let title = file.file_name().unwrap_or_default().to_string_lossy();
        scaffold::write_all(out, &scaffold::pack_from("lbreakout", &title).into_iter().chain(levels).collect())?;
    }
    Ok(Imported { levels: set.levels.len(), damaged: located(set.damaged), warnings: located(set.warnings) })
}
