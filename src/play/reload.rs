//! Swaps new code into a game in play.

use std::rc::Rc;

use super::Game;
use crate::pack::{Role, Sources};
use crate::problem::Problem;
use crate::script::{Actor, Def, Hook, Program};
use crate::world::Object;

/// The files that have only changed their name, as pairs of keys.
fn renames(old: &Sources, new: &Sources) -> Vec<(String, String)> {
    let mut added: Vec<_> = new.files.iter().filter(|(key, _)| !old.files.contains_key(*key)).collect();
    let removed = old.files.iter().filter(|(key, _)| !new.files.contains_key(*key));
    let role = |key: &str| Role::of(key).map(|(role, _)| role);
    let renamed = removed.filter_map(|(from, file)| {
        let at = added.iter().position(|(to, other)| role(to) == role(from) && other.content == file.content)?;
        Some((from.clone(), added.remove(at).0.clone()))
    });
    renamed.collect()
}

/// The definition that takes an old one's place.
fn successor<'a>(def: &Def, program: &'a Program, renamed: &[(String, String)]) -> Option<&'a Rc<Def>> {
    let key = def.role.key(&def.name);
    let key = renamed.iter().find(|(from, _)| *from == key).map_or(&key, |(_, to)| to);
    program.def(def.role, Role::of(key)?.1)
}

impl Game {
    /// After a failure the game is as it was.
    pub fn reload(&mut self, sources: Sources) -> Result<(), Problem> {
        self.attempt(|game| {
            let old = game.vm.program();
            let renamed = renames(old.sources(), &sources);
            let new = Rc::new(game.vm.load(sources, game.setup.seed)?);
            game.swap_in(&old, &new, &renamed)
        })
    }

    fn swap_in(&mut self, old: &Program, new: &Rc<Program>, renamed: &[(String, String)]) -> Result<(), Problem> {
        let (before, had_bricks, objects) = {
            let sim = self.vm.sim();
            (sim.stage.clone(), sim.world.bricks.remaining() > 0, sim.world.objects().collect::<Vec<Object>>())
        };
        let rules_before: Vec<Actor> =
            before.level.rules.iter().map(|rule| self.vm.sim().rules[&rule.name].clone()).collect();
        self.vm.set_program(new.clone());
        self.renew_stage(new, renamed)?;
        self.renew_actors(new, renamed)?;
        let level = self.vm.sim().level().clone();
        self.retune_settings(&before.level.settings, &level.settings);
        self.retune_kinds(old, &objects)?;
        self.refit_level(old, &before)?;
        self.renew_tickers();
        let vm = &self.vm;
        vm.carry_locals(old, new, renamed)?;

        let follows = |former: &Actor, rule: &Rc<Def>| {
            successor(&former.def, new, renamed).is_some_and(|next| next.name == rule.name)
        };
        let stopped = rules_before.iter().filter(|former| !level.rules.iter().any(|rule| follows(former, rule)));
        let started = level.rules.iter().filter(|rule| !rules_before.iter().any(|former| follows(former, rule)));
        let started: Vec<Actor> = started.map(|rule| vm.sim().rules[&rule.name].clone()).collect();
        vm.watched(|| {
            let calls =
                stopped.map(|actor| (actor, Hook::Stop)).chain(started.iter().map(|actor| (actor, Hook::Start)));
            calls.filter(|_| !self.is_over()).try_for_each(|(actor, hook)| vm.call_actor(actor, hook))?;
            vm.drain()
        })?;
        let is_bare = vm.sim().world.bricks.remaining() == 0;
        vm.sim_mut().stage.emptied = is_bare && (had_bricks || before.emptied);
        vm.reap()
    }

    /// Finds the level in play among the new ones. If its file is gone, it plays on to its end.
    fn renew_stage(&self, new: &Program, renamed: &[(String, String)]) -> Result<(), Problem> {
        let mut stage = self.vm.sim().stage.clone();
        let name = successor(&stage.level.def, new, renamed).unwrap_or(&stage.level.def).name.clone();
        let found = new.levels.binary_search_by(|level| Program::level_order(&level.def.name, &name));
        stage.level = found.map_or_else(|_| new.orphan(&stage.level), |index| new.levels[index].clone());
        (stage.index, stage.count, stage.is_orphan) =
            (found.unwrap_or_else(|next| next), new.levels.len(), found.is_err());
        self.vm.renew_actor(&mut stage.actor, &stage.level.def)?;
        self.vm.sim_mut().stage = stage;
        Ok(())
    }

    fn renew_actors(&self, new: &Program, renamed: &[(String, String)]) -> Result<(), Problem> {
        let vm = &self.vm;
        let rules = std::mem::take(&mut vm.sim_mut().rules);
        for mut actor in rules.into_values() {
            // A deleted rule keeps its state, in case it comes back.
            if let Some(def) = successor(&actor.def, new, renamed) {
                vm.renew_actor(&mut actor, def)?;
            }
            vm.sim_mut().rules.insert(actor.def.name.clone(), actor);
        }
        let level = vm.sim().level().clone();
        self.hire_rules(&level)?;
        vm.stop_powerups(|def| successor(def, new, renamed).is_none_or(|next| !next.fields.has("duration")));
        let mut powerups = vm.sim().powerups.clone();
        for active in &mut powerups {
            if let Some(def) = successor(&active.actor.def, new, renamed) {
                vm.renew_actor(&mut active.actor, def)?;
            }
        }
        let sim = &mut *vm.sim_mut();
        sim.powerups = powerups;
        sim.apply_modifiers();
        vm.actors_changed();
        Ok(())
    }
}
