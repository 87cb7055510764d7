//! Evaluates a line of Lua in the running game, formats values and objects as text, and completes names.

use mlua::{MultiValue, Value};

use super::api::{Class, OBJECTS, classes, fields_of};
use super::bridge::Handle;
use super::explain::explain;
use super::vm::Vm;
use crate::pack::File;
use crate::problem::Problem;
use crate::schema::{Field, Val};
use crate::world::Object;

impl Vm {
    /// Runs an expression or a statement, and returns its values as text.
    pub fn evaluate(&self, line: &str) -> Result<String, Problem> {
        let compile = |source: &str| self.bridge.helpers.compile(source, "console", &self.console);
        let run = || {
            self.console.raw_set("rules", self.rule_states()?)?;
            self.console.raw_set("level", &self.sim().stage.actor.data)?;
            let values: MultiValue = compile(&format!("return {line}")).or_else(|_| compile(line))?.call(())?;
            self.bridge.helpers.call::<mlua::LuaString>("inspect", values).map(|text| text.to_string_lossy())
        };
        let file = File::new("console".into(), None, Ok(line.to_owned().into()), false);
        let text = run().map_err(|error| explain(&self.bridge, &error, &file, None))?;
        self.drain().map(|()| text)
    }

    /// Returns every rule's state by name, including the rules that are disabled in this level.
    fn rule_states(&self) -> mlua::Result<mlua::Table> {
        self.lua().create_table_from(self.sim().rules.iter().map(|(name, rule)| (name.to_string(), &rule.data)))
    }

    /// Evaluates text that was typed into a field of the level editor. The text has no access to the game.
    pub fn read_literal(&self, field: &Field, text: &str) -> Result<Val, String> {
        let evaluate =
            || self.bridge.helpers.compile(&format!("return {text}"), "console", &self.lua().create_table()?)?.call(());
        // A bare word, such as `gold`, is taken for a string.
        let value = self.watched(evaluate).ok().filter(|value: &Value| !value.is_nil());
        let value = value.map_or_else(|| self.lua().pack(text).map_err(|error| error.to_string()), Ok)?;
        self.bridge.read(&field.ty, value).map_err(|mistake| mistake.sentence(&format!("`{}`", field.name)))
    }

    pub fn has_console_name(&self, name: &str) -> bool {
        self.console.raw_get(name).is_ok_and(|value: Value| !value.is_nil())
    }

    /// Returns an object's fields as text, one per line.
    pub fn describe(&self, object: Object) -> Vec<String> {
        let text = self.unlimited(|| {
            let fields = fields_of(self.lua(), &self.bridge, object)?;
            self.bridge.helpers.call::<mlua::LuaString>("field_lines", fields)
        });
        text.map(|text| text.to_string_lossy().lines().map(String::from).collect()).unwrap_or_default()
    }
}

/// Returns the completions of a line's last word. Each completion is the whole word.
pub fn completions(vm: &Vm, line: &str) -> Vec<String> {
    let start = line.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || "_.:".contains(c)).len();
    let word = &line[start..];
    let (owner, begun) = word.split_at(word.rfind(['.', ':']).map_or(0, |dot| dot + 1));
    let path = &owner[..owner.len().saturating_sub(1)];
    let keys = |table: &mlua::Table| {
        table
            .pairs::<Value, Value>()
            .flatten()
            .filter_map(|(key, _)| Some(key.as_string()?.to_string_lossy()))
            .take(2000)
            .collect::<Vec<_>>()
    };
    let members = |class: &Class| class.member_names().map(String::from).collect::<Vec<_>>();
    let find = |name: &str| {
        [&vm.console, &vm.bridge.globals]
            .into_iter()
            .find_map(|table| table.raw_get::<Value>(name).ok().filter(|value| !value.is_nil()))
    };
    let mut names = if owner.is_empty() {
        [keys(&vm.console), keys(&vm.bridge.globals), ["level", "why", "when"].map(String::from).into()].concat()
    } else if let Some(class) = classes().find(|class| class.name == path) {
        members(class)
    } else {
        let mut steps = path.split('.');
        let first = match steps.next() {
            Some("rules") => vm.rule_states().ok().map(Value::Table),
            Some("level") => Some(vm.sim().stage.actor.data.value().clone()),
            Some("game") if steps.next() == Some("saved") => Some(vm.sim().saved.value().clone()),
            name => name.and_then(find),
        };
        match steps.fold(first, |value, step| value?.as_table()?.raw_get(step).ok()) {
            Some(Value::Table(table)) => keys(&table),
            Some(value) => Handle::of(&value).map(|handle| members(OBJECTS[handle.class()])).unwrap_or_default(),
            None => OBJECTS.iter().filter(|_| path.is_empty()).flat_map(|class| members(class)).collect(),
        }
    };
    names.retain(|name| name.starts_with(begun) && !name.starts_with('_'));
    names.sort();
    names.dedup();
    names.into_iter().map(|name| format!("{owner}{name}")).collect()
}
