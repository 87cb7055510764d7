//! Stores and restores the data that outlasts a game: `game.saved` and the continue state.

use std::rc::Rc;

use mlua::{Table, Value};
use serde_json::Value as Json;

use super::json::{NotStorable, from_json, to_json};
use super::vm::Vm;
use crate::pack::{File, Role, lexer};
use crate::problem::Problem;
use crate::sandbox::Held;
use crate::sim::{Actor, ContinueState, Def, RuleTraits, StoredPowerup, StoredState};
use crate::world::Id;

/// Finds the line where a file seems to write the offending key, or else a parent key, or else `root`. Returns how many
/// levels up the match is, and the line.
fn line_of(file: &File, root: &str, unfit: &NotStorable) -> Option<(usize, u32)> {
    let text = file.text().ok().filter(|text| text.contains(root))?;
    let tokens = lexer::code(text.as_bytes());
    let names = unfit.path.iter().rev().map(String::as_str).chain([root]);
    names.enumerate().find_map(|(distance, name)| {
        let mut uses = (0..tokens.len()).filter(|&at| tokens[at].is(name));
        let at = uses.clone().rfind(|&at| lexer::field_value(&tokens, at, name).is_some()).or(uses.next())?;
        Some((distance, tokens[at].line))
    })
}

impl Vm {
    pub fn saved(&self) -> Result<Json, Problem> {
        let (saved, level, program) =
            (self.sim().saved.clone(), self.sim().level().clone(), self.sim().program.clone());
        to_json(saved.value()).map_err(|unfit| {
            let scripts = program.sources().files.iter().filter(|(key, _)| Role::of(key).is_some());
            let places = scripts.filter_map(|(_, file)| Some((line_of(file, "saved", &unfit)?, file)));
            let ((_, line), file) =
                places.min_by_key(|((distance, _), _)| *distance).unwrap_or(((0, 1), &level.def.file));
            file.problem(Some(line), unfit.sentence("game.saved"))
        })
    }

    pub fn set_saved(&self, saved: &Json) -> Result<(), Problem> {
        if let Value::Table(table) = self.internal(from_json(self.lua(), saved))? {
            self.sim_mut().set_saved(table.into());
        }
        Ok(())
    }

    /// Converts a table to JSON, leaving out each entry that cannot be stored or whose value in `other` cannot be
    /// stored.
    fn storable_part(&self, table: Option<&Held>, other: &Held) -> Result<Json, Problem> {
        let is_fit = |value: &Value| value.is_nil() || to_json(value).is_ok();
        let copy = self.unlimited(|| {
            let (copy, other) = (self.lua().create_table()?, other.value().as_table());
            let keep = |key: Value, value: Value| {
                let is_kept = is_fit(&key) && !key.is_table() && is_fit(&value);
                let is_kept = is_kept && other.is_none_or(|other| is_fit(&other.raw_get(&key).unwrap_or_default()));
                if is_kept { copy.raw_set(key, value) } else { Ok(()) }
            };
            table.and_then(|table| table.value().as_table()).map_or(Ok(()), |table| table.for_each(keep))?;
            Ok(copy)
        })?;
        Ok(to_json(&Value::Table(copy)).unwrap_or_default())
    }

    fn stored_state(&self, Actor { def, data, .. }: &Actor) -> Result<StoredState, Problem> {
        let state = match to_json(data.value()) {
            Ok(state) => state,
            Err(unfit) if def.role == Role::Rule => {
                let line = line_of(&def.file, "continues", &unfit).map(|(_, line)| line);
                return Err(def.file.problem(line, unfit.sentence(&format!("rules.{}", def.name))));
            }
            // Power-ups are stored without opting in, so a field may hold a ball. Such a field is reset instead.
            Err(_) => self.storable_part(Some(data), data)?,
        };
        Ok(StoredState { state, defaults: self.storable_part(def.state.as_ref(), data)? })
    }

    /// Captures the continue state. Call this between two levels.
    pub fn capture_continue_state(&self) -> Result<Rc<ContinueState>, Problem> {
        let (rules, powerups) = (self.sim().rules.clone(), self.sim().powerups.clone());
        let mut continue_state = ContinueState::default();
        for (name, rule) in rules.iter().filter(|(_, rule)| RuleTraits::of(&rule.def.fields).continues) {
            continue_state.rules.insert(name.to_string(), self.stored_state(rule)?);
        }
        for active in powerups {
            continue_state.powerups.push(StoredPowerup {
                name: active.actor.def.name.to_string(),
                ticks_left: Some(active.ticks_left).filter(|ticks| ticks.is_finite()),
                has_paddle: active.actor.paddle.is_some(),
                kept: self.stored_state(&active.actor)?,
            });
        }
        Ok(Rc::new(continue_state))
    }

    fn actor_with(&self, def: &Rc<Def>, kept: &StoredState) -> Result<Actor, Problem> {
        let actor = self.new_actor(def)?;
        let table = |json| self.internal(from_json(self.lua(), json)).map(|value| value.as_table().cloned());
        if let (Some(state), Some(stored)) = (actor.data.value().as_table(), table(&kept.state)?) {
            self.internal(
                state.clear().and_then(|()| stored.for_each(|key: Value, value: Value| state.raw_set(key, value))),
            )?;
            let defaults: Option<Table> = table(&kept.defaults)?;
            self.helper::<()>("add_defaults", (state, defaults, def.state.as_ref()))?;
        }
        Ok(actor)
    }

    /// Restores a continue state. It skips rules and power-ups that the pack lacks, and rules without `continues`.
    pub fn restore_continue_state(&self, continue_state: &ContinueState) -> Result<(), Problem> {
        let program = self.sim().program.clone();
        for (name, kept) in &continue_state.rules {
            if let Some(def) = program.def(Role::Rule, name).filter(|def| RuleTraits::of(&def.fields).continues) {
                let actor = self.actor_with(def, kept)?;
                self.sim_mut().init_rule(actor);
            }
        }
        for powerup in &continue_state.powerups {
            if let Some(def) = program.def(Role::Powerup, &powerup.name) {
                let mut actor = self.actor_with(def, &powerup.kept)?;
                actor.paddle = powerup.has_paddle.then(Id::default);
                self.sim_mut().resume_powerup(actor, powerup.ticks_left.unwrap_or(f64::INFINITY));
            }
        }
        Ok(())
    }
}
