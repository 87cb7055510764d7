//! Applies edited settings and kinds to what is already in play. A value that a script has changed stays.

use std::rc::Rc;

use super::Game;
use crate::pack::Role;
use crate::problem::Problem;
use crate::script::api::{bricks, sprites};
use crate::script::schema::{Access, Fields, Val};
use crate::script::{Program, Settings, Ticker};
use crate::world::{Brick, Id, Object, Origin, Rect};

/// Gives an object each field that differs between two versions of its definition, if it still has the old value.
fn follow<T>(
    object: &mut T,
    [before, after]: [&T; 2],
    fields: impl Iterator<Item = (fn(&T) -> Val, fn(&mut T, &Val))>,
) {
    for (get, set) in fields {
        if get(before) != get(after) && get(object) == get(before) {
            set(object, &get(after));
        }
    }
}

fn follow_brick(brick: &mut Brick, [before, after]: [&Brick; 2]) {
    if brick.max_hp == before.max_hp && (before.hp, before.max_hp) != (after.hp, after.max_hp) {
        // It keeps its damage, but an edit never breaks it.
        (brick.hp, brick.max_hp) = ((after.hp - (before.hp - brick.hp)).max(after.hp.min(1.0)), after.max_hp);
    }
    let fields =
        bricks::TRAITS.iter().filter(|field| !field.name.ends_with("hp")).filter_map(|field| match field.access {
            Access::Brick(get, set) => Some((get, set?)),
            _ => None,
        });
    follow(brick, [before, after], fields);
}

impl Game {
    pub(super) fn retune_settings(&self, before: &Settings, after: &Settings) {
        let sim = &mut *self.vm.sim_mut();
        sim.world.set_field(after.size, after.walls, after.floor);
        (sim.world.bounce, sim.world.paddle.present) = (after.bounce, after.has_paddle);
        sim.tune_paddle(&before.paddle, &after.paddle);
        let [old, new] = [&before.ball, &after.ball];
        for id in sim.world.balls.ids() {
            let Some(ball) = sim.world.balls.living_mut(id) else { continue };
            // In proportion, since rules speed a ball up as it plays.
            let scaled =
                |value: f64, from: f64, to: f64| if value == from || from == 0.0 { to } else { value * to / from };
            if before.ball_speed() != after.ball_speed() {
                ball.set_base_speed(scaled(ball.base_speed(), before.ball_speed(), after.ball_speed()));
            }
            if before.ball_radius() != after.ball_radius() {
                ball.set_base_radius(scaled(ball.base_radius(), before.ball_radius(), after.ball_radius()));
            }
            if ball.color == old.get("color").color() {
                ball.color = new.get("color").color();
            }
            if ball.image == old.get("image").image() {
                ball.image = new.get("image").image();
            }
            if old.get("trail") != new.get("trail") {
                ball.trail = *new.get("trail") != Val::Bool(false);
            }
        }
    }

    /// Takes a brick from its old cell and entry to its new ones.
    pub(super) fn retune_brick(
        &self,
        id: Id,
        old: &Program,
        entries: [&Fields; 2],
        cells: [Rect; 2],
    ) -> Result<(), Problem> {
        let new = self.vm.program();
        let programs = [old, &new];
        let [before, after] = [0, 1].map(|side| {
            let mut brick = Brick::new(cells[side]);
            bricks::apply(&mut brick, &programs[side].with_kind(Role::Brick, entries[side]));
            brick
        });
        let is_alive = self.vm.sim_mut().world.bricks.edit(id, |brick| {
            follow_brick(brick, [&before, &after]);
            let shift = cells[1].center - cells[0].center;
            brick.rect.center =
                if brick.rect.center == cells[0].center { cells[1].center } else { brick.rect.center + shift };
        });
        let kinds = programs.map(|program| program.def(Role::Brick, entries[1].get("kind").str()));
        is_alive.map_or(Ok(()), |()| self.vm.renew_state(Object::Brick(id), kinds, entries))
    }

    /// Follows the edited kinds in the sprites, and in the bricks that no map has made.
    pub(super) fn retune_kinds(&self, old: &Program, objects: &[Object]) -> Result<(), Problem> {
        let (vm, new) = (&self.vm, self.vm.program());
        for &object in objects {
            let Some(kind) = vm.kind_of(object) else { continue };
            let Some(former) = old.def(kind.role, &kind.name).filter(|former| !Rc::ptr_eq(former, &kind)) else {
                continue;
            };
            let own = Fields(vec![("kind", kind.name.clone().into())]);
            match object {
                Object::Brick(id)
                    if vm.sim().world.bricks.arena().get(id).is_some_and(|brick| brick.origin != Origin::Map) =>
                {
                    let cell = vm.sim().level().layout.rect(0.0, 0.0);
                    self.retune_brick(id, old, [&own; 2], [cell; 2])?;
                }
                Object::Sprite(id) => {
                    let fields = sprites::TRAITS.iter().filter_map(|field| match field.access {
                        Access::Sprite(get, set) => Some((get, set?)),
                        _ => None,
                    });
                    let versions = [sprites::made_of(&former.fields, old), sprites::made_of(&kind.fields, &new)];
                    vm.sim_mut().world.sprites.edit(id, |sprite| follow(sprite, versions.each_ref(), fields));
                    vm.renew_state(object, [Some(former), Some(&kind)], [&own; 2])?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Has every object run its kind's newest handlers, in the order that they had.
    pub(super) fn renew_tickers(&self) {
        let vm = &self.vm;
        let known = std::mem::take(&mut vm.sim_mut().tickers);
        let listed: rustc_hash::FxHashSet<Object> = known.iter().map(|ticker| ticker.object).collect();
        let others: Vec<Object> = vm.sim().world.objects().filter(|object| !listed.contains(object)).collect();
        let renewed = known.iter().filter_map(|ticker| {
            Some(Ticker { clock: ticker.clock, ..Ticker::new(ticker.object, vm.kind_of(ticker.object)?)? })
        });
        let tickers =
            renewed.chain(others.into_iter().filter_map(|object| Ticker::new(object, vm.kind_of(object)?))).collect();
        vm.sim_mut().tickers = tickers;
    }
}
