//! Brings an edit of the level's `map`, `bricks` or `build` into the level in play.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::rc::Rc;

use super::game::Game;
use super::rows;
use crate::pack::Role;
use crate::problem::Problem;
use crate::schema::Val;
use crate::sim::map::Place;
use crate::sim::{Hook, Level, Program, Stage};
use crate::world::{Id, Object, Origin};

/// Maps each unchanged cell of the new map to its old place and its brick, which may be broken.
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

/// Pairs each entry of the new `bricks` with the old entry of the same place and kind, and with that entry's brick,
/// which may be broken.
fn kept_entries<'a>(before: &'a Stage, level: &Level) -> Vec<Option<(&'a Val, Id)>> {
    let identity = |entry: &Val| {
        let place = ["x", "y", "row", "col"].map(|name| entry.record().get(name).as_number().map(f64::to_bits));
        (place, entry.record().get("kind").text())
    };
    let mut old: BTreeMap<_, VecDeque<_>> = BTreeMap::new();
    for (entry, id) in before.level.listed.list().iter().zip(&*before.listed) {
        old.entry(identity(entry)).or_default().push_back((entry, *id));
    }
    level.listed.list().iter().map(|entry| old.get_mut(&identity(entry))?.pop_front()).collect()
}

impl Game {
    /// Updates the level in play after a reload. `before` is the stage as it was under the `old` program.
    pub(super) fn refit_level(&mut self, old: &Program, before: &Stage) -> Result<(), Problem> {
        let (new, level) = (self.program(), self.sim().level().clone());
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
            self.sim_mut().note_built(fingerprint);
        }
        let kept = kept_cells(before, &level);
        if must_rebuild && (before.build_saw_map || built.is_some_and(|(_, saw_map)| saw_map)) {
            return self.rebuild_with_map(before, &level, &kept);
        }
        self.edit_map(old, before, &level, &kept)?;
        if must_rebuild { self.rebuild() } else { Ok(()) }
    }

    /// Dry-runs `build` on a fresh level. Returns the fingerprint of what it makes, and whether it reads the map's
    /// bricks.
    fn try_build(&mut self) -> Result<(u64, bool), Problem> {
        self.dry_run(|game| {
            game.sim_mut().remove_all();
            game.drop_effects()?;
            let def = game.sim().level().def.clone();
            game.populate_level(&game.vm.new_actor(&def)?)?;
            let sim = game.sim();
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
        let entries = kept_entries(before, level);
        let staying: BTreeSet<Id> =
            kept.values().map(|it| it.1).chain(entries.iter().flatten().map(|it| it.1)).collect();
        before.laid().filter(|id| !staying.contains(id)).for_each(|&id| self.sim_mut().remove(Object::Brick(id)));
        let mut cells = BTreeMap::new();
        for (row, col, cell) in level.map.cells() {
            let Some(&((old_row, _), id)) = kept.get(&(row, col)) else {
                cells.insert((row, col), self.vm.add_map_brick(level, cell, (row, col))?);
                continue;
            };
            let rects =
                [before.level.layout.rect(old_row as f64, col as f64), level.layout.rect(row as f64, col as f64)];
            let entries = [before.level.entry(cell), level.entry(cell)];
            self.sim_mut().follow_brick(id, old, entries, rects, row as i32 - old_row as i32);
            self.vm.renew_state(Object::Brick(id), old, entries)?;
            cells.insert((row, col), id);
        }
        let mut listed = Vec::new();
        for (index, (entry, kept)) in level.listed.list().iter().zip(entries).enumerate() {
            let Some((former, id)) = kept else {
                listed.push(self.vm.add_listed_brick(level, index)?);
                continue;
            };
            let entries = [former.record(), entry.record()];
            if let (Ok(from), Ok(to)) = (before.level.place_of(entries[0]), level.place_of(entries[1])) {
                self.sim_mut().follow_brick(id, old, entries, [from, to], 0);
            }
            self.vm.renew_state(Object::Brick(id), old, entries)?;
            listed.push(id);
        }
        self.sim_mut().set_placed_bricks(cells, listed);
        Ok(())
    }

    /// Replaces what `build` made.
    fn rebuild(&self) -> Result<(), Problem> {
        let vm = &self.vm;
        let (built, live) = {
            let sim = self.sim();
            (sim.world.objects().filter(|object| sim.is_built(*object)).collect::<Vec<_>>(), sim.stage.actor.clone())
        };
        built.into_iter().for_each(|object| self.sim_mut().remove(object));
        vm.cancel_timers(|_, origin| origin == Origin::Build)?;
        vm.cancel_choices(|_, origin| origin == Origin::Build)?;
        let fresh = vm.new_actor(&live.def)?;
        self.build(&fresh)?;
        vm.adopt_built_state(&live, &fresh)
    }

    /// Lays the whole map again and then rebuilds, because a `build` that works on the map's bricks needs them all in
    /// their initial state. Their damage is put back afterwards.
    fn rebuild_with_map(
        &self,
        before: &Stage,
        level: &Level,
        kept: &BTreeMap<Place, (Place, Id)>,
    ) -> Result<(), Problem> {
        let damage_of = |id| self.sim().world.bricks.arena().living(id).map(|brick| brick.max_hp - brick.hp);
        let damages: Vec<(Place, Option<f64>)> = kept.iter().map(|(place, &(_, id))| (*place, damage_of(id))).collect();
        let entries: Vec<_> =
            kept_entries(before, level).into_iter().map(|kept| kept.map(|(_, id)| damage_of(id))).collect();
        before.laid().for_each(|&id| self.sim_mut().remove(Object::Brick(id)));
        self.lay_map(level)?;
        self.rebuild()?;
        let Stage { cells, listed, .. } = self.sim().stage.clone();
        let of_entries = listed.iter().zip(entries).filter_map(|(id, damage)| Some((*id, damage?)));
        for (id, damage) in damages.into_iter().map(|(place, damage)| (cells[&place], damage)).chain(of_entries) {
            self.sim_mut().restore_damage(id, damage);
        }
        Ok(())
    }
}
