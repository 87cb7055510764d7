//! Holds all of a game's scripts, loaded and checked against each other. A program is immutable, so a reload creates a
//! new one.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::constructor::{GameTraits, LevelTraits, RuleTraits};
use super::def::Def;
use super::fields::{brick, joint};
use super::hook::Hook;
use super::level::Level;
use super::options::GameOptions;
use super::settings::LevelSettings;
use super::theme::ThemeSettings;
use super::touch::TouchButton;
use crate::pack::{File, Role, Sources, text};
use crate::problem::{Problem, closest, shortened};
use crate::schema::{Fields, Val};
use crate::world::{Brick, Id, Joint, MAX_BRICKS, Origin};

pub struct Program {
    sources: Rc<Sources>,
    defs: BTreeMap<Role, BTreeMap<Rc<str>, Rc<Def>>>,
    game: Vec<Rc<Def>>,
    /// The rules, in the order in which they run.
    rules: Vec<Rc<Def>>,
    pub levels: Vec<Rc<Level>>,
    pub title: Rc<str>,
    pub id: Option<Rc<str>>,
    /// Whether any definition has `adjust_damage`, and (in the next field) whether any kind has `on_event`. Most games
    /// have neither, and skip the work for them.
    pub adjusts_damage: bool,
    pub has_listening_kinds: bool,
    pub lives: i64,
    pub theme: ThemeSettings,
    pub touch: Option<Vec<TouchButton>>,
    pub drop_kind: Option<Rc<str>>,
    pub players: u8,
    pub has_title_screen: bool,
    pub has_permadeath: bool,
    pub allows_rewind: bool,
    icon: Option<Rc<str>>,
    pub version: Option<Rc<str>>,
    pub description: Option<Rc<str>>,
    pub credits: Vec<Rc<str>>,
    /// The names in the `screens` setting of any layer.
    pub screens: Vec<Rc<str>>,
    pub options: GameOptions,
    hidden: Val,
}

impl Program {
    pub(super) fn empty() -> Self {
        Self::gather(Rc::default(), &BTreeMap::new())
    }

    fn gather(sources: Rc<Sources>, files: &BTreeMap<&str, Option<Rc<Def>>>) -> Self {
        let mut defs: BTreeMap<Role, BTreeMap<_, Rc<Def>>> = BTreeMap::new();
        let mut game = Vec::new();
        for (key, def) in files {
            match (Role::of(key), def.clone()) {
                (Some((Role::Game, _)), None) => game.clear(),
                (Some((Role::Game, _)), Some(def)) => game.push(def),
                (_, Some(def)) => _ = defs.entry(def.role).or_default().insert(def.name.clone(), def),
                _ => {}
            }
        }
        let mut all = Fields::default();
        game.iter().for_each(|def| all.overlay(&def.fields));
        let GameTraits {
            title,
            lives,
            players,
            title_screen,
            permadeath,
            hide,
            touch,
            theme,
            rewind,
            icon,
            version,
            description,
            credits,
            ..
        } = GameTraits::of(&all);
        let mut rules: Vec<Rc<Def>> = defs.get(&Role::Rule).into_iter().flat_map(BTreeMap::values).cloned().collect();
        rules.sort_by(|a, b| RuleTraits::of(&a.fields).order.total_cmp(&RuleTraits::of(&b.fields).order));
        let own = game.iter().filter(|def| !def.file.added_by_mod);
        let having = |hook| defs.values().flat_map(BTreeMap::values).filter(move |def| def.has(hook));
        // A `game.lua` that returns false clears the settings beneath it, but its drops still need their kind.
        let mut every_layer = files.values().flatten().filter(|def| def.role == Role::Game);
        let texts = |list: &Val| list.list().iter().filter_map(Val::text).collect::<Vec<_>>();
        Self {
            allows_rewind: rewind.unwrap_or(!permadeath),
            icon,
            version,
            description,
            credits: texts(&credits),
            screens: game.iter().flat_map(|def| texts(&GameTraits::of(&def.fields).screens)).collect(),
            options: GameOptions::default(),
            drop_kind: every_layer
                .rfind(|def| def.fields.has("drop_kind"))
                .and_then(|def| GameTraits::of(&def.fields).drop_kind),
            id: own.rev().find_map(|def| GameTraits::of(&def.fields).id).filter(|id| !id.is_empty()),
            adjusts_damage: having(Hook::AdjustDamage).next().is_some(),
            has_listening_kinds: having(Hook::Event).any(|def| matches!(def.role, Role::Brick | Role::Sprite)),
            sources,
            defs,
            game,
            rules,
            levels: Vec::new(),
            title,
            lives: lives as i64,
            players: players as u8,
            has_title_screen: title_screen,
            has_permadeath: permadeath,
            hidden: hide,
            theme: ThemeSettings::of(&theme),
            touch: TouchButton::list_of(&touch),
        }
    }

    /// Links a program from `files`, which maps each script's key to its definition, or to `None` if it has none.
    /// Levels of the program `before` are reused if nothing that they depend on has changed.
    pub fn link(sources: Rc<Sources>, files: &BTreeMap<&str, Option<Rc<Def>>>, before: &Self) -> Result<Self, Problem> {
        let mut program = Self::gather(sources, files);
        if let Some(def) = program.game.iter().rfind(|def| def.fields.has("options")) {
            let options = GameOptions::of(&GameTraits::of(&def.fields).options);
            program.options = options.map_err(|reason| def.problem(&["options"], reason))?;
        }
        let [is_game_edited, are_kinds_edited, are_rules_edited] =
            [Role::Game, Role::Brick, Role::Rule].map(|role| program.edited(before, role));
        let reusable = before.levels.iter().filter(|_| !is_game_edited && !are_kinds_edited);
        let reusable: FxHashMap<_, _> = reusable.map(|level| (Rc::as_ptr(&level.def), level)).collect();
        let mut levels: Vec<Rc<Level>> = Vec::new();
        for def in program.all(Role::Level) {
            if let Some(&level) = reusable.get(&Rc::as_ptr(def)) {
                // Most levels choose the same rules, and can share one list.
                levels.push(match levels.last().filter(|last| last.settings.chooses_rules_like(&level.settings)) {
                    _ if !are_rules_edited => level.clone(),
                    Some(last) => Rc::new(Level { rules: last.rules.clone(), ..Level::clone(level) }),
                    None => program.with_current_rules(level),
                });
                continue;
            }
            let level = program.level(def);
            program.check_map(&level)?;
            for (index, entry) in level.listed.list().iter().enumerate() {
                let blame =
                    |reason| level.problem_in_entry(index, format!("in entry {} of `bricks`, {reason}", index + 1));
                level.place_of(entry.record()).map_err(blame)?;
            }
            program.joints_of(&level, Id::nth)?;
            levels.push(Rc::new(level));
        }
        levels.sort_by(|a, b| Self::level_order(&a.def.name, &b.def.name));
        if levels.is_empty() {
            let last = program.sources.files.iter().rfind(|(key, _)| key.starts_with("levels/"));
            let file = last.map_or("levels", |(_, file)| &file.shown);
            return Err(Problem::new(file, Some(1), "no level is left to play: every level's file returns `false`"));
        }
        program.levels = levels;
        Ok(program)
    }

    pub fn level_order(a: &str, b: &str) -> std::cmp::Ordering {
        natord::compare_ignore_case(a, b).then_with(|| a.cmp(b))
    }

    pub(super) fn level(&self, def: &Rc<Def>) -> Level {
        let settings = LevelSettings::merge(self.game.iter().chain([def]).map(|def| &def.fields));
        let LevelTraits { name, bricks: listed, joints, .. } = LevelTraits::of(&def.fields);
        let title = name.unwrap_or(def.name.clone());
        let (layout, rules) = (settings.layout(&def.map), self.chosen_rules(&settings));
        Level { def: def.clone(), title, map: def.map.clone(), listed, joints, settings, layout, rules }
    }

    fn chosen_rules(&self, settings: &LevelSettings) -> Rc<[Rc<Def>]> {
        let runs = |rule: &&Rc<Def>| rule.file.added_by_mod || settings.allows_rule(&rule.name);
        self.rules.iter().filter(runs).cloned().collect()
    }

    /// Returns a copy of another program's level that uses this program's rules.
    pub(super) fn with_current_rules(&self, level: &Level) -> Rc<Level> {
        Rc::new(Level { rules: self.chosen_rules(&level.settings), ..level.clone() })
    }

    fn check_map(&self, level: &Level) -> Result<(), Problem> {
        let (key, mut checked) = (&level.settings.key, FxHashSet::default());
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

    /// Returns the index, from 0, of the level with this file name.
    pub fn index_of(&self, name: &str) -> Option<usize> {
        self.levels.iter().position(|level| &*level.def.name == name)
    }

    /// Returns the index of the level that `wanted` names by its number (from 1), its file name or its title.
    pub fn find_level(&self, wanted: &str) -> Result<usize, String> {
        let levels = &self.levels;
        let wanted = text::composed(wanted);
        let name = wanted.strip_suffix(".lua").unwrap_or(&wanted).to_lowercase();
        let by_file = || levels.iter().position(|level| level.def.name.to_lowercase() == name);
        let by_number =
            wanted.parse::<usize>().ok().filter(|number| (1..=levels.len()).contains(number)).map(|number| number - 1);
        let by_title = || {
            let unnumbered =
                |file: &str| file.trim_start_matches(|c: char| c.is_ascii_digit() || "_- ".contains(c)).to_lowercase();
            levels.iter().position(|level| level.title.to_lowercase() == name || unnumbered(&level.def.name) == name)
        };
        by_number.or_else(by_file).or_else(by_title).ok_or_else(|| {
            let help = closest(&wanted, levels.iter().map(|level| &*level.def.name));
            let help = help.map_or(format!("the pack has {}", levels.len()), |name| format!("did you mean `{name}`?"));
            format!("there is no level \"{}\"; {help}", shortened(&wanted, 60))
        })
    }

    /// Works like `find_level` for a script's value. A string is a file's name before it is a number.
    pub fn level_named(&self, wanted: &Val) -> Result<usize, String> {
        wanted.text().and_then(|name| self.index_of(&name)).map_or_else(|| self.find_level(&wanted.spelled()), Ok)
    }

    /// Returns a problem for each `id` that a mod sets, because such an `id` is ignored.
    pub fn ignored_ids(&self) -> impl Iterator<Item = Problem> {
        let given = self.game.iter().filter(|def| def.file.added_by_mod && def.fields.has("id"));
        given.map(|def| def.problem(&["id"], "a mod cannot set `id`, so this one is ignored"))
    }

    /// Returns whether the title screen's menu shows an item.
    pub fn offers(&self, item: &str) -> bool {
        self.hidden.list().iter().all(|hidden| hidden.str() != item)
    }

    /// Returns whether `on_screen` is called for a screen.
    pub fn has_screen(&self, name: &str) -> bool {
        ["title", "won", "lost"].contains(&name) || self.screens.iter().any(|listed| &**listed == name)
    }

    pub fn icon_file(&self) -> Option<&Arc<File>> {
        self.sources.files.get(self.icon.as_deref()?)
    }

    pub fn sources(&self) -> &Sources {
        &self.sources
    }

    pub fn def(&self, role: Role, name: &str) -> Option<&Rc<Def>> {
        self.defs.get(&role)?.get(name)
    }

    /// Returns the definitions with a role, sorted by name.
    pub fn all(&self, role: Role) -> impl Iterator<Item = &Rc<Def>> {
        self.defs.get(&role).into_iter().flat_map(BTreeMap::values)
    }

    /// Builds the joints of a level's `joints`, between its `bricks` as they are written. `id_of` gives the id of the brick
    /// at an index of that list.
    pub fn joints_of(&self, level: &Level, id_of: impl Fn(usize) -> Id) -> Result<Vec<Joint>, Problem> {
        let listed = level.listed.list();
        let brick = |entry: &Fields, name: &str| -> Result<Option<(Id, Brick)>, String> {
            let Some(index) = entry.get(name).as_number().map(|place| place as usize - 1) else { return Ok(None) };
            let missing = || format!("`{name}` is {}, but `bricks` has {} entries", index + 1, listed.len());
            let fields = listed.get(index).ok_or_else(missing)?.record();
            Ok(Some((id_of(index), brick::from_fields(&self.with_kind(Role::Brick, fields), level.place_of(fields)?))))
        };
        let make = |entry: &Fields| {
            let (a, b) = (brick(entry, "a")?.ok_or("`a` is missing")?, brick(entry, "b")?);
            joint::from_fields(entry, (a.0, &a.1), b.as_ref().map(|(id, brick)| (*id, brick)), Origin::Map)
        };
        let blame = |number: usize, reason: String| {
            level.def.problem(&["joints", &number.to_string()], format!("in entry {number} of `joints`, {reason}"))
        };
        let entries = level.joints.list().iter().zip(1..);
        entries.map(|(entry, number)| make(entry.record()).map_err(|reason| blame(number, reason))).collect()
    }

    /// Returns an object's own fields merged over the fields of its kind.
    pub fn with_kind(&self, role: Role, own: &Fields) -> Fields {
        let mut fields = self.def(role, own.get("kind").str()).map(|kind| kind.fields.clone()).unwrap_or_default();
        fields.overlay(own);
        fields
    }

    /// Returns whether any definition with this role was added, removed or reloaded between two programs.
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
