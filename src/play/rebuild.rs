//! Brings an edit of the level's `map` or `build` into the level in play.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::{Game, rows};
use crate::pack::Role;
use crate::problem::Problem;
use crate::script::{Hook, Level, Program, Stage};
use crate::world::{Id, Object, Origin};

/// Row and column.
type Place = (usize, usize);

/// For each cell of the new map that is unchanged: its old place and its brick, broken or not.
fn kept_cells(before: &Stage, level: &Level) -> BTreeMap<Place, (Place, Id)> {
    let (old, old_rows) = (&before.level, rows::align(&before.level.map, &level.map));
    let kept = level.map.cells().filter_map(|(row, col, cell)| {
        let place = (old_rows[row]?, col);
        let is_same =
            old.map.get(place.0, col) == Some(cell) && old.entry(cell).get("kind") == level.entry(cell).get("kind");
        Some(((row, col), (place, *before.cells.get(&place).filter(|_| is_same)?)))
    });
    kept.collect()
}

impl Game {
    /// `before` is the stage as it was under the `old` program.
    pub(super) fn refit_level(&mut self, old: &Program, before: &Stage) -> Result<(), Problem> {
        let (new, level) = (self.vm.program(), self.vm.sim().level().clone());
        let edited = |role| old.edited(&new, role);
        let is_edited = !Rc::ptr_eq(&level.def, &before.level.def) || edited(Role::Game);
        if !is_edited && !edited(Role::Brick) && !edited(Role::Sprite) {
            return Ok(());
        }
        let has_build = level.def.has(Hook::Build) || before.level.def.has(Hook::Build);
        let built = match has_build.then(|| self.try_build()) {
            // Only an edit of the level itself can be blamed for a `build` that fails when it runs again.
            Some(Err(_)) if !is_edited => None,
            built => built.transpose()?,
        };
        let must_rebuild = is_edited && built.is_some_and(|(fingerprint, _)| fingerprint != before.built);
        if let Some((fingerprint, _)) = built {
            self.vm.sim_mut().stage.built = fingerprint;
        }
        let kept = kept_cells(before, &level);
        if must_rebuild && (before.build_saw_map || built.is_some_and(|(_, saw_map)| saw_map)) {
            return self.rebuild_with_map(before, &level, &kept);
        }
        self.edit_map(old, before, &level, &kept)?;
        if must_rebuild { self.rebuild() } else { Ok(()) }
    }

    /// What `build` would make on a fresh start, and whether it looks at the map's bricks.
    fn try_build(&mut self) -> Result<(u64, bool), Problem> {
        self.imagine(|game| {
            game.vm.remove_all();
            game.drop_effects()?;
            let def = game.vm.sim().level().def.clone();
            game.furnish(&game.vm.new_actor(&def)?)?;
            let sim = game.vm.sim();
            Ok((sim.stage.built, sim.stage.build_saw_map))
        })?
    }

    fn edit_map(
        &self,
        old: &Program,
        before: &Stage,
        level: &Level,
        kept: &BTreeMap<Place, (Place, Id)>,
    ) -> Result<(), Problem> {
        let staying: BTreeSet<Id> = kept.values().map(|&(_, id)| id).collect();
        before.cells.values().filter(|id| !staying.contains(id)).for_each(|&id| self.vm.remove(Object::Brick(id)));
        let mut cells = BTreeMap::new();
        for (row, col, cell) in level.map.cells() {
            let Some(&((old_row, _), id)) = kept.get(&(row, col)) else {
                cells.insert((row, col), self.vm.add_map_brick(level, cell, row, col)?);
                continue;
            };
            let rects =
                [before.level.layout.rect(old_row as f64, col as f64), level.layout.rect(row as f64, col as f64)];
            self.retune_brick(id, old, [before.level.entry(cell), level.entry(cell)], rects)?;
            self.vm
                .sim_mut()
                .world
                .bricks
                .edit(id, |brick| brick.row = brick.row.map(|now| now + row as i32 - old_row as i32));
            cells.insert((row, col), id);
        }
        self.vm.sim_mut().stage.cells = Rc::new(cells);
        Ok(())
    }

    /// Replaces what `build` made.
    fn rebuild(&self) -> Result<(), Problem> {
        let vm = &self.vm;
        let (built, live) = {
            let sim = vm.sim();
            let is_built = |object: &Object| match *object {
                Object::Brick(id) => {
                    sim.world.bricks.arena().get(id).is_some_and(|brick| brick.origin == Origin::Build)
                }
                Object::Sprite(id) => {
                    sim.world.sprites.arena().get(id).is_some_and(|sprite| sprite.origin == Origin::Build)
                }
                Object::Ball(id) => sim.stage.built_balls.contains(&id),
                Object::Paddle => false,
            };
            (sim.world.objects().filter(is_built).collect::<Vec<_>>(), sim.stage.actor.clone())
        };
        built.into_iter().for_each(|object| vm.remove(object));
        vm.cancel_timers(|_, origin| origin == Origin::Build)?;
        let fresh = vm.new_actor(&live.def)?;
        self.build(&fresh)?;
        vm.adopt_built_state(&live, &fresh)
    }

    /// A `build` that works on the map's bricks needs them all and new. Their damage is put back afterwards.
    fn rebuild_with_map(
        &self,
        before: &Stage,
        level: &Level,
        kept: &BTreeMap<Place, (Place, Id)>,
    ) -> Result<(), Problem> {
        let vm = &self.vm;
        let damage_of = |id| vm.sim().world.bricks.arena().living(id).map(|brick| brick.max_hp - brick.hp);
        let damages: Vec<(Place, Option<f64>)> = kept.iter().map(|(place, &(_, id))| (*place, damage_of(id))).collect();
        before.cells.values().for_each(|&id| vm.remove(Object::Brick(id)));
        self.lay_map(level)?;
        self.rebuild()?;
        let cells = vm.sim().stage.cells.clone();
        for (place, damage) in damages {
            match damage {
                None => vm.remove(Object::Brick(cells[&place])),
                Some(damage) => {
                    let world = &mut vm.sim_mut().world;
                    world.bricks.edit(cells[&place], |brick| brick.hp = (brick.max_hp - damage).max(1.0).min(brick.hp));
                }
            }
        }
        Ok(())
    }
}
