//! Lists the brushes that the editor can paint a map with.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::pack::Role;
use crate::schema::Fields;
use crate::sim::{Level, Program};

/// Map characters for a kind of brick whose name has no letter that is still free.
const SPARE_CELLS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ+=@%&?!~^$";

pub struct Brush {
    pub cell: Rc<str>,
    pub fields: Fields,
    /// Whether the level's `key` lacks this brush. A save adds it if the map uses it.
    pub is_new: bool,
}

/// Returns a brush for each entry of the level's `key`, those that its map uses first, and then one for each kind of
/// brick that has no entry.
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
