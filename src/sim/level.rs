//! Defines a loaded level, with its settings merged and its rules selected.

use std::rc::Rc;

use super::def::Def;
use super::map::Map;
use super::settings::{CellLayout, LevelSettings};
use crate::problem::Problem;
use crate::schema::{Fields, Val};
use crate::world::{Rect, Vec2};

#[derive(Clone)]
pub struct Level {
    pub def: Rc<Def>,
    pub title: Rc<str>,
    pub map: Rc<Map>,
    /// The entries of the level's `bricks` list.
    pub listed: Val,
    /// The entries of the level's `joints` list.
    pub joints: Val,
    pub settings: LevelSettings,
    pub layout: CellLayout,
    /// The rules that run in this level, in order.
    pub rules: Rc<[Rc<Def>]>,
}

impl Level {
    /// Returns whether the named rule runs in this level.
    pub fn has_rule(&self, name: &str) -> bool {
        self.rules.iter().any(|rule| &*rule.name == name)
    }

    /// Returns the brick fields that a character of the map stands for.
    pub fn entry(&self, cell: &str) -> &Fields {
        self.settings.key.get(cell).unwrap_or(&Val::Nil).record()
    }

    /// Returns the cell-sized rectangle at the position that the fields of a `bricks.add` call specify.
    pub fn place_of(&self, fields: &Fields) -> Result<Rect, String> {
        let is_missing = |(at, index): &(&str, &str)| !fields.has(at) && !fields.has(index);
        if let Some((missing, other)) = [("x", "col"), ("y", "row")].into_iter().find(is_missing) {
            return Err(format!("`{missing}` is missing; give it, or `{other}`"));
        }
        let [row, col] = ["row", "col"].map(|name| fields.get(name).as_number().map_or(0.0, |place| place - 1.0));
        let (cell, [x, y]) = (self.layout.rect(row, col), ["x", "y"].map(|name| fields.get(name).as_number()));
        Ok(Rect { center: Vec2::new(x.unwrap_or(cell.center.x), y.unwrap_or(cell.center.y)), ..cell })
    }

    /// Creates a problem that points at an entry of the level's `bricks` list, counted from 0.
    pub fn problem_in_entry(&self, index: usize, message: impl Into<String>) -> Problem {
        self.def.problem(&["bricks", &(index + 1).to_string()], message)
    }

    /// Creates a problem that points at a row of the map, counted from 0.
    pub fn problem_in_row(&self, row: usize, message: impl Into<String>) -> Problem {
        self.def.problem_below(&["map"], self.map.skipped + row, message)
    }
}
