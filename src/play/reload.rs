//! Swaps new code into a game in play.

use std::rc::Rc;

use super::game::Game;
use crate::pack::{Role, Sources};
use crate::problem::Problem;
use crate::schema::Fields;
use crate::script::Scripts;
use crate::sim::{Actor, Def, Hook, Owner, Program};
use crate::world::Object;

/// Returns the old and the new key of each file that has only been renamed.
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

/// Returns the definition that replaces an old one.
fn successor<'a>(def: &Def, program: &'a Program, renamed: &[(String, String)]) -> Option<&'a Rc<Def>> {
    let key = def.role.key(&def.name);
    let key = renamed.iter().find(|(from, _)| *from == key).map_or(&key, |(_, to)| to);
    program.def(def.role, Role::of(key)?.1)
}

impl Game {
    /// Loads new sources into the game. After a failure, the game is unchanged.
    pub fn reload(&mut self, sources: Sources) -> Result<(), Problem> {
        self.attempt(|game| {
            let old = game.program();
            let renamed = renames(old.sources(), &sources);
            let (scripts, new) = game.vm.load(sources, game.setup.seed)?;
            let old_scripts = game.vm.set_scripts(scripts);
            game.swap_in(&old, &old_scripts, &new, &renamed)
        })
    }

    fn swap_in(
        &mut self,
        old: &Program,
        old_scripts: &Scripts,
        new: &Rc<Program>,
        renamed: &[(String, String)],
    ) -> Result<(), Problem> {
        let (before, had_bricks, objects) = {
            let sim = self.sim();
            (sim.stage.clone(), sim.world.bricks.remaining() > 0, sim.world.objects().collect::<Vec<Object>>())
        };
        let rules_before: Vec<Actor> =
            before.level.rules.iter().map(|rule| self.sim().rules[&rule.name].clone()).collect();
        let renewed = self.sim_mut().swap_program(new, |def| successor(def, new, renamed).cloned());
        renewed.iter().try_for_each(|(actor, former)| self.vm.renew_actor_state(actor, former))?;
        let level = self.sim().level().clone();
        self.init_rules(&level)?;
        for object in objects.into_iter().filter(|object| self.sim_mut().follow_kind(*object, old)) {
            self.vm.renew_state(object, old, [&Fields::default(); 2])?;
        }
        self.refit_level(old, &before)?;
        self.sim_mut().renew_tickers();
        self.sim_mut().renew_sequences(old);
        let vm = &self.vm;
        vm.carry_locals(old_scripts, renamed)?;

        let follows = |former: &Actor, rule: &Rc<Def>| {
            successor(&former.def, new, renamed).is_some_and(|next| next.name == rule.name)
        };
        let stopped = rules_before.iter().filter(|former| !level.rules.iter().any(|rule| follows(former, rule)));
        let started = level.rules.iter().filter(|rule| !rules_before.iter().any(|former| follows(former, rule)));
        let started: Vec<Actor> = started.map(|rule| self.sim().rules[&rule.name].clone()).collect();
        started.iter().for_each(|rule| self.sim_mut().begin_sequence(Owner::Actor(rule.id)));
        vm.watched(|| {
            let calls =
                stopped.map(|actor| (actor, Hook::Stop)).chain(started.iter().map(|actor| (actor, Hook::Start)));
            calls.filter(|_| !self.is_over()).try_for_each(|(actor, hook)| vm.call_actor(actor, hook))?;
            vm.drain()
        })?;
        self.sim_mut().note_if_emptied(had_bricks || before.emptied);
        vm.reap()
    }
}
