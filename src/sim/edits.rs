//! Applies edited definitions, settings and kinds to the running game. An object's field that a script has changed
//! keeps its value.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::actor::{Actor, Ticker};
use super::camera::Camera;
use super::def::Def;
use super::fields::powerup::PowerupTraits;
use super::fields::{brick, sprite};
use super::program::Program;
use super::settings::LevelSettings;
use super::state::Sim;
use crate::pack::Role;
use crate::schema::{Access, Fields, Val};
use crate::world::{Brick, Id, NewSprite, Object, Origin, Rect, SpriteMut};

/// Returns a field's value in the second of two versions of a definition, if they differ and the object still has the
/// value of the first.
fn followed([own, before, after]: [Val; 3]) -> Option<Val> {
    (before != after && own == before).then_some(after)
}

fn follow_sprite(sprite: &mut SpriteMut, [before, after]: &[NewSprite; 2]) {
    for field in sprite::TRAITS {
        if let Access::Sprite(get, set) = field.access
            && let Some(value) = followed([sprite.get(), before.get(), after.get()].map(get))
        {
            set(sprite, &value);
        }
    }
}

fn follow_brick(brick: &mut Brick, [before, after]: [&Brick; 2]) {
    if brick.max_hp == before.max_hp && (before.hp, before.max_hp) != (after.hp, after.max_hp) {
        // The brick keeps its damage, but an edit never breaks it.
        (brick.hp, brick.max_hp) = ((after.hp - (before.hp - brick.hp)).max(after.hp.min(1.0)), after.max_hp);
    }
    for field in brick::TRAITS.iter().filter(|field| !field.name.ends_with("hp")) {
        if let Access::Brick(get, Some(set)) = field.access
            && let Some(value) = followed([&*brick, before, after].map(get))
        {
            set(brick, &value);
        }
    }
}

/// Overwrites `value` if an edit has changed the setting.
fn follow_setting<T: PartialEq + Clone>(value: &mut T, before: &T, after: &T) {
    if before != after {
        *value = after.clone();
    }
}

impl Sim {
    /// Switches the game to a new program. `successor` finds the definition that replaces an old one. Returns the
    /// actors whose definition changed, each with its former definition.
    pub fn swap_program(
        &mut self,
        new: &Rc<Program>,
        successor: impl Fn(&Def) -> Option<Rc<Def>>,
    ) -> Vec<(Actor, Rc<Def>)> {
        let (before, mut renewed) = (self.level().clone(), Vec::new());
        follow_setting(&mut self.state.controls.players, &self.state.program.players, &new.players);
        let mut renew = |actor: &mut Actor, def: Option<Rc<Def>>| {
            if let Some(def) = def.filter(|def| !Rc::ptr_eq(def, &actor.def)) {
                let former = std::mem::replace(&mut actor.def, def);
                renewed.push((actor.clone(), former));
            }
        };
        self.state.program = new.clone();

        // A level whose file is gone plays on to its end.
        let (stage, name) = (&mut self.state.stage, successor(&before.def).unwrap_or(before.def.clone()).name.clone());
        let found = new.levels.binary_search_by(|level| Program::level_order(&level.def.name, &name));
        stage.level = found.map_or_else(|_| new.with_current_rules(&before), |index| new.levels[index].clone());
        (stage.index, stage.count, stage.is_orphan) =
            (found.unwrap_or_else(|next| next), new.levels.len(), found.is_err());
        renew(&mut stage.actor, Some(stage.level.def.clone()));

        // A deleted rule keeps its state, in case it comes back.
        for mut actor in std::mem::take(&mut self.state.rules).into_values() {
            let def = successor(&actor.def);
            renew(&mut actor, def);
            self.init_rule(actor);
        }

        self.stop_powerups(|active| {
            successor(&active.actor.def).is_none_or(|next| PowerupTraits::of(&next.fields).seconds().is_none())
        });
        for active in &mut self.state.powerups {
            let def = successor(&active.actor.def);
            renew(&mut active.actor, def);
        }
        self.apply_modifiers();
        self.state.actors_version += 1;
        self.follow_settings(&before.settings, &self.level().clone().settings);
        renewed
    }

    fn follow_settings(&mut self, before: &LevelSettings, after: &LevelSettings) {
        let world = &mut self.state.world;
        world.set_field(after.size, after.walls);
        world.bounce = after.bounce;
        let (paddle, old, new) = (world.own_paddle_mut(), &before.paddle, &after.paddle);
        if old.side != new.side {
            paddle.turn_to(new.side, after.size);
        }
        follow_setting(&mut paddle.present, &old.present, &new.present);
        follow_setting(&mut paddle.driver, &old.driver, &new.driver);
        follow_setting(&mut paddle.skill, &old.skill, &new.skill);
        for axis in 0..2 {
            follow_setting(&mut paddle.position[axis], &old.position[axis], &new.position[axis]);
            follow_setting(&mut paddle.size[axis], &old.size[axis], &new.size[axis]);
        }
        follow_setting(&mut paddle.speed, &old.speed, &new.speed);
        follow_setting(&mut paddle.mouse_factor, &old.mouse_factor, &new.mouse_factor);
        follow_setting(&mut paddle.color, &old.color, &new.color);
        follow_setting(&mut paddle.image, &old.image, &new.image);
        world.confine_paddles();
        self.state.camera =
            Camera { view: after.view_for(self.state.controls.is_upright), ..self.state.camera }.inside(after.size);

        let (old, new) = (&before.ball, &after.ball);
        for id in world.balls.ids() {
            let Some(ball) = world.balls.living_mut(id) else { continue };
            // Speed and radius are scaled in proportion, because rules speed a ball up during play.
            let scaled =
                |value: f64, from: f64, to: f64| if value == from || from == 0.0 { to } else { value * to / from };
            if old.speed != new.speed {
                ball.set_base_speed(scaled(ball.base_speed(), old.speed, new.speed));
            }
            if old.radius != new.radius {
                ball.set_base_radius(scaled(ball.base_radius(), old.radius, new.radius));
            }
            let traits = ball.traits_mut();
            if traits.color == old.color {
                traits.color = new.color.clone();
            }
            if traits.image == old.image {
                traits.image = new.image.clone();
            }
            follow_setting(&mut traits.trail, &old.trail, &new.trail);
            follow_setting(&mut traits.body.gravity, &old.gravity, &new.gravity);
            follow_setting(&mut traits.body.bounciness, &old.bounciness, &new.bounciness);
            follow_setting(&mut traits.body.free, &old.free, &new.free);
            follow_setting(&mut traits.body.collides, &old.collides, &new.collides);
            let material = &mut traits.body.material;
            follow_setting(&mut material.mass, &old.mass, &new.mass);
            follow_setting(&mut material.friction, &old.friction, &new.friction);
            follow_setting(&mut material.drag, &old.drag, &new.drag);
            follow_setting(&mut material.brake, &old.brake, &new.brake);
            follow_setting(&mut traits.body.spin, &old.spin, &new.spin);
            follow_setting(&mut traits.body.rotation, &old.rotation, &new.rotation);
        }
    }

    /// Updates a brick after an edit. `entries` and `cells` hold its old and new fields and cell, and `rows` is how far
    /// it has moved down the map.
    pub fn follow_brick(&mut self, id: Id, old: &Program, entries: [&Fields; 2], cells: [Rect; 2], rows: i32) {
        let programs = [old, &self.program];
        let [before, after] =
            [0, 1].map(|side| brick::from_fields(&programs[side].with_kind(Role::Brick, entries[side]), cells[side]));
        self.state.world.bricks.edit(id, |brick| {
            follow_brick(brick, [&before, &after]);
            let shift = cells[1].center - cells[0].center;
            let at = if brick.position() == cells[0].center { cells[1].center } else { brick.position() + shift };
            brick.reform(|form| form.rect.center = at);
            brick.row = brick.row.map(|row| row + rows);
        });
    }

    /// Applies an edit of an object's kind to a sprite, or to a brick that is not from the map. Returns whether there
    /// was an edit to apply.
    pub fn follow_kind(&mut self, object: Object, old: &Program) -> bool {
        let Some(kind) = self.kind_of(object).cloned() else { return false };
        let Some(former) = old.def(kind.role, &kind.name).filter(|former| !Rc::ptr_eq(former, &kind)) else {
            return false;
        };
        match object {
            Object::Brick(id) if self.world.bricks.arena().get(id).is_some_and(|brick| brick.origin != Origin::Map) => {
                let (own, cell) =
                    (Fields(vec![("kind", kind.name.clone().into())]), self.level().layout.rect(0.0, 0.0));
                self.follow_brick(id, old, [&own; 2], [cell; 2], 0);
            }
            Object::Sprite(id) => {
                let versions = [
                    sprite::from_fields(&former.fields, old.sources()),
                    sprite::from_fields(&kind.fields, self.program.sources()),
                ];
                self.state.world.sprites.edit(id, |sprite| follow_sprite(sprite, &versions));
            }
            _ => return false,
        }
        true
    }

    /// Restores the damage of a brick that an edit has recreated. `None` means that the brick was broken, and removes
    /// it.
    pub fn restore_damage(&mut self, id: Id, damage: Option<f64>) {
        match damage {
            None => self.remove(Object::Brick(id)),
            Some(damage) => {
                _ = self.state.world.bricks.edit(id, |brick| brick.hp = (brick.max_hp - damage).max(1.0).min(brick.hp))
            }
        }
    }

    /// Points every object at its kind's newest handlers, keeping the order in which the objects run.
    pub fn renew_tickers(&mut self) {
        let listed: FxHashSet<Object> = self.tickers.iter().map(|ticker| ticker.object).collect();
        let fresh = |object| Ticker::new(object, self.kind_of(object)?.clone());
        let known =
            self.tickers.iter().filter_map(|ticker| Some(Ticker { clock: ticker.clock, ..fresh(ticker.object)? }));
        let others = self.world.objects().filter(|object| !listed.contains(object)).filter_map(fresh);
        self.state.tickers = known.chain(others).collect();
    }

    /// Records whether an edit has emptied the level. `had_bricks` is true if, before the edit, the level had bricks to
    /// break or was already marked as emptied.
    pub fn note_if_emptied(&mut self, had_bricks: bool) {
        self.state.stage.emptied = had_bricks && self.world.bricks.remaining() == 0;
    }
}
