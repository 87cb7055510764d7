//! All of a game's scripts, loaded and checked against each other. A program never changes; a reload makes another.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use mlua::{Table, Value};

use super::map::Map;
use super::read::Reader;
use super::schema::{Fields, Val};
use super::{Def, Layout, Settings};
use crate::pack::{File, Role, Sources};
use crate::problem::Problem;
use crate::world::MAX_BRICKS;

/// One script file that has run.
#[derive(Clone)]
pub(super) struct Unit {
    pub file: Arc<File>,
    /// Its globals, unless it failed.
    pub env: Option<Table>,
    pub value: Value,
    /// The keys that it asked `require` for, found or not.
    pub requires: Vec<String>,
    /// Its locals and tables as they were at load.
    pub baseline: Option<Table>,
    /// `None` for a library, and for a file that returns `false`.
    pub def: Option<Rc<Def>>,
    pub map: Rc<Map>,
    /// Why a library did not load, which whoever requires it is told.
    pub failure: Option<Problem>,
}

impl Unit {
    pub fn outcome(&self) -> Result<Value, Problem> {
        self.failure.clone().map_or_else(|| Ok(self.value.clone()), Err)
    }
}

pub struct Level {
    pub def: Rc<Def>,
    pub title: Rc<str>,
    pub map: Rc<Map>,
    pub settings: Settings,
    pub layout: Layout,
    /// The rules that run in it, in order.
    pub rules: Vec<Rc<Def>>,
    rule_choice: Fields,
}

pub struct Program {
    pub(super) reader: Rc<Reader>,
    pub(super) units: BTreeMap<String, Rc<Unit>>,
    /// Deleted files, whose locals are still wanted if they come back.
    pub(super) retired: BTreeMap<String, Rc<Unit>>,
    defs: BTreeMap<Role, BTreeMap<Rc<str>, Rc<Def>>>,
    game: Vec<Rc<Def>>,
    pub levels: Vec<Rc<Level>>,
    pub title: Rc<str>,
    pub lives: i64,
    pub has_title_screen: bool,
}

impl Program {
    pub(super) fn empty() -> Self {
        Self::gather(Rc::new(Reader::new(Sources::default())), BTreeMap::new(), BTreeMap::new())
    }

    fn gather(reader: Rc<Reader>, units: BTreeMap<String, Rc<Unit>>, retired: BTreeMap<String, Rc<Unit>>) -> Self {
        let mut defs: BTreeMap<Role, BTreeMap<_, _>> = BTreeMap::new();
        let mut game = Vec::new();
        for (key, unit) in &units {
            match (Role::of(key), unit.def.clone()) {
                (Some((Role::Game, _)), None) => game.clear(),
                (Some((Role::Game, _)), Some(def)) => game.push(def),
                (_, Some(def)) => _ = defs.entry(def.role).or_default().insert(def.name.clone(), def),
                _ => {}
            }
        }
        let (_, all) = Settings::merge(game.iter().map(|def| &def.fields));
        let (title, lives) = (all.get("title").text().unwrap_or("Hotbrick".into()), all.number("lives", 3.0) as i64);
        let has_title_screen = *all.get("title_screen") != Val::Bool(false);
        Self { reader, units, retired, defs, game, levels: Vec::new(), title, lives, has_title_screen }
    }

    pub(super) fn link(
        reader: Rc<Reader>,
        units: BTreeMap<String, Rc<Unit>>,
        retired: BTreeMap<String, Rc<Unit>>,
    ) -> Result<Self, Problem> {
        let mut program = Self::gather(reader, units, retired);
        let mut levels = Vec::new();
        for def in program.all(Role::Level) {
            let level = program.level(def, &program.units[&Role::Level.key(&def.name)].map);
            program.check_map(&level)?;
            levels.push(Rc::new(level));
        }
        levels.sort_by(|a, b| Self::level_order(&a.def.name, &b.def.name));
        if levels.is_empty() {
            let last = program.units.iter().rfind(|(key, _)| key.starts_with("levels/"));
            let file = last.map_or("levels", |(_, unit)| &unit.file.shown);
            return Err(Problem::new(file, Some(1), "no level is left to play: every level's file returns `false`"));
        }
        program.levels = levels;
        Ok(program)
    }

    pub fn level_order(a: &str, b: &str) -> std::cmp::Ordering {
        natord::compare_ignore_case(a, b).then_with(|| a.cmp(b))
    }

    fn level(&self, def: &Rc<Def>, map: &Rc<Map>) -> Level {
        let (settings, mut all) = Settings::merge(self.game.iter().chain([def]).map(|def| &def.fields));
        let rule_choice = Fields(["rules", "without"].map(|name| (name, all.take(name))).into());
        let title = def.fields.get("name").text().unwrap_or(def.name.clone());
        let (layout, rules) = (settings.layout(map), self.chosen_rules(&rule_choice));
        Level { def: def.clone(), title, map: map.clone(), settings, layout, rules, rule_choice }
    }

    fn chosen_rules(&self, choice: &Fields) -> Vec<Rc<Def>> {
        let names = |list: &str, rule: &Def| choice.get(list).list().iter().any(|name| name.str() == &*rule.name);
        let runs = |rule: &&Rc<Def>| {
            rule.file.added_by_mod || (!choice.has("rules") || names("rules", rule)) && !names("without", rule)
        };
        let mut rules: Vec<_> = self.all(Role::Rule).filter(runs).cloned().collect();
        rules.sort_by(|a, b| a.fields.number("order", 0.0).total_cmp(&b.fields.number("order", 0.0)));
        rules
    }

    /// A level whose file is gone, as it plays on under this program's rules.
    pub fn orphan(&self, level: &Level) -> Rc<Level> {
        let (def, title, map) = (level.def.clone(), level.title.clone(), level.map.clone());
        let (rules, rule_choice) = (self.chosen_rules(&level.rule_choice), level.rule_choice.clone());
        Rc::new(Level { def, title, map, settings: level.settings.clone(), layout: level.layout, rules, rule_choice })
    }

    fn check_map(&self, level: &Level) -> Result<(), Problem> {
        let (key, mut checked) = (&level.settings.key, rustc_hash::FxHashSet::default());
        for (count, (row, _, cell)) in level.map.cells().enumerate() {
            if count == MAX_BRICKS {
                return Err(level.problem_in_row(row, "the map has more bricks than the limit, 200,000"));
            } else if !checked.insert(Rc::as_ptr(cell).addr()) {
                continue;
            }
            let Some(entry) = key.get(&**cell) else {
                let swapped =
                    [cell.to_lowercase(), cell.to_uppercase()].into_iter().find(|other| key.contains_key(other));
                let help = swapped.map(|other| format!("did you mean `{other}`? Otherwise ")).unwrap_or_default();
                let known = key.keys().take(60).cloned().collect::<Vec<_>>().join(" ");
                let shown =
                    if cell.is_ascii() { format!("`{cell}`") } else { format!("`{cell}` ({})", cell.escape_unicode()) };
                return Err(level.problem_in_row(
                    row,
                    format!("{shown} in the map is not in `key`; {help}add it there, or use one of {known}"),
                ));
            };
            if let Some(kind) = entry.record().get("kind").text().filter(|kind| self.def(Role::Brick, kind).is_none()) {
                return Err(level.problem_in_row(
                    row,
                    format!("`{cell}` in the map is the kind `{kind}`, whose file returns `false`"),
                ));
            }
        }
        Ok(())
    }

    pub fn sources(&self) -> &Sources {
        &self.reader.sources
    }

    /// The errors in libraries that nothing has required yet.
    pub fn waiting_errors(&self) -> impl Iterator<Item = &Problem> {
        self.units.values().filter_map(|unit| unit.failure.as_ref())
    }

    pub fn def(&self, role: Role, name: &str) -> Option<&Rc<Def>> {
        self.defs.get(&role)?.get(name)
    }

    /// By name.
    pub fn all(&self, role: Role) -> impl Iterator<Item = &Rc<Def>> {
        self.defs.get(&role).into_iter().flat_map(BTreeMap::values)
    }

    /// An object's own fields laid over those of its kind.
    pub fn with_kind(&self, role: Role, own: &Fields) -> Fields {
        let mut fields = self.def(role, own.get("kind").str()).map(|kind| kind.fields.clone()).unwrap_or_default();
        fields.overlay(own);
        fields
    }

    /// Whether a definition with a role has come, gone or run again between two programs.
    pub fn edited(&self, other: &Self, role: Role) -> bool {
        let defs = |program: &Self| {
            program
                .game
                .iter()
                .chain(program.all(role))
                .filter(|def| def.role == role)
                .map(Rc::as_ptr)
                .collect::<Vec<_>>()
        };
        defs(self) != defs(other)
    }
}

impl Level {
    pub(super) fn blank() -> Self {
        let file = Arc::new(File::new("hotbrick".into(), None, Ok(Vec::new()), false));
        let (name, role, fields, handlers) = ("".into(), Role::Level, Fields::default(), Default::default());
        let def = Def { name, role, file, fields, interval: None, state: None, handlers };
        Program::empty().level(&Rc::new(def), &Rc::default())
    }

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
