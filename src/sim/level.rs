//! A level, with its settings merged and its rules chosen.

use std::rc::Rc;

use super::def::Def;
use super::map::Map;
use super::settings::{CellLayout, LevelSettings};
use crate::problem::Problem;
use crate::schema::{Fields, Val};

#[derive(Clone)]
pub struct Level {
    pub def: Rc<Def>,
    pub title: Rc<str>,
    pub map: Rc<Map>,
    pub settings: LevelSettings,
    pub layout: CellLayout,
    /// The rules that run in it, in order.
    pub rules: Vec<Rc<Def>>,
}

impl Level {
    /// Whether a rule runs in it.
    pub fn has_rule(&self, name: &str) -> bool {
        self.rules.iter().any(|rule| &*rule.name == name)
    }

    /// The brick fields that a character of the map stands for.
    pub fn entry(&self, cell: &str) -> &Fields {
        self.settings.key.get(cell).unwrap_or(&Val::Nil).record()
    }

    /// Rows count from 0.
    pub fn problem_in_row(&self, row: usize, message: impl Into<String>) -> Problem {
        self.def.problem_below(&["map"], self.map.skipped + row, message)
    }
}
