//! What the editor can paint with.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::pack::Role;
use crate::schema::Fields;
use crate::sim::{Level, Program};

/// What a kind of brick may be written as, if its initials are taken.
const SPARE_CELLS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ+=@%&?!~^$";

pub struct Brush {
    pub cell: Rc<str>,
    pub fields: Fields,
    /// Whether `key` lacks it, and gains it if it is used.
    pub is_new: bool,
}

/// The level's keys, those of its map first, and then the kinds of brick that no key stands for.
pub fn brushes(program: &Program, level: &Level) -> Vec<Brush> {
    let key = &level.settings.key;
    let mut brushes: Vec<Brush> = key
        .iter()
        .map(|(cell, entry)| Brush { cell: cell.as_str().into(), fields: entry.record().clone(), is_new: false })
        .collect();
    let used: BTreeSet<&Rc<str>> = level.map.cells().map(|(.., cell)| cell).collect();
    brushes.sort_by_key(|brush| (!used.contains(&brush.cell), !brush.cell.starts_with(char::is_alphabetic)));
    let has_key = |name: &str| key.values().any(|entry| entry.record().get("kind").str() == name);
    for kind in program.all(Role::Brick).filter(|kind| !has_key(&kind.name)) {
        let initials = kind.name.chars().filter(char::is_ascii_alphabetic).map(|c| c.to_ascii_uppercase());
        let cell = initials
            .chain(SPARE_CELLS.chars())
            .map(String::from)
            .find(|cell| brushes.iter().all(|brush| *brush.cell != **cell));
        let fields = Fields(vec![("kind", kind.name.clone().into())]);
        brushes.extend(cell.map(|cell| Brush { cell: cell.into(), fields, is_new: true }));
    }
    brushes
}
