//! Adds, changes and removes balls, bricks and sprites. A change applies at once, and the resulting events are queued.

use std::rc::Rc;

use super::actor::{Owner, Ticker};
use super::def::Def;
use super::event::Event;
use super::fields::{ball, brick, sprite};
use super::hook::Hook;
use super::state::{Sim, SimState};
use crate::pack::Role;
use crate::schema::{Access, Field, Fields, Refusal, Val};
use crate::world::{
    Id, MAX_BALLS, MAX_BODIES, MAX_BRICKS, MAX_SPRITES, Object, Origin, Rect, Side, TOO_MANY_BODIES, Vec2, heading_of,
};

impl Sim {
    pub fn kind_of(&self, object: Object) -> Option<&Rc<Def>> {
        let (role, kind) = match object {
            Object::Brick(id) => (Role::Brick, self.world.bricks.arena().get(id)?.kind.as_ref()?),
            Object::Sprite(id) => (Role::Sprite, self.world.sprites.arena().get(id)?.kind.as_ref()?),
            _ => return None,
        };
        self.program.def(role, kind)
    }

    /// Starts the handlers and the `start` sequence of a new object's kind.
    fn register_kind(&mut self, object: Object) {
        let Some(def) = self.kind_of(object).cloned() else { return };
        if def.has(Hook::Start) {
            self.post(Event::Own(Hook::Start, object));
        }
        self.state.tickers.extend(Ticker::new(object, def));
        self.begin_sequence(Owner::Object(object));
    }

    fn post_stop(&mut self, object: Object) {
        if self.kind_of(object).is_some_and(|def| def.has(Hook::Stop)) {
            self.post(Event::Own(Hook::Stop, object));
        }
    }

    fn post_break(&mut self, brick: Id, ball: Option<Id>) {
        self.post(Event::Break(brick, ball));
        self.post_stop(Object::Brick(brick));
    }

    /// Adds a brick. `place` is the brick's row and column in the map, from 1.
    pub fn add_brick(
        &mut self,
        own: &Fields,
        cell: Rect,
        place: Option<(i32, i32)>,
        origin: Origin,
    ) -> Result<Id, String> {
        if self.world.bricks.arena().count() >= MAX_BRICKS {
            return Err("there would be more bricks than the limit, 200,000".into());
        }
        let mut brick = brick::from_fields(&self.program.with_kind(Role::Brick, own), cell);
        if brick.is_dynamic() && self.world.bricks.dynamic_count() >= MAX_BODIES {
            return Err(TOO_MANY_BODIES.into());
        }
        brick.origin = origin;
        if let Some((row, col)) = place {
            (brick.row, brick.col) = (Some(row), Some(col));
        }
        let id = self.state.world.bricks.add(brick);
        self.register_kind(Object::Brick(id));
        Ok(id)
    }

    pub fn add_sprite(&mut self, own: &Fields, origin: Origin) -> Result<Id, String> {
        if self.world.sprites.arena().count() >= MAX_SPRITES {
            return Err("there would be more sprites than the limit, 50,000".into());
        }
        let mut sprite = sprite::from_fields(&self.program.with_kind(Role::Sprite, own), self.program.sources());
        sprite.get_mut().origin = origin;
        let id = self.state.world.sprites.add(sprite);
        self.register_kind(Object::Sprite(id));
        Ok(id)
    }

    pub fn add_ball(&mut self, given: &Fields) -> Result<Id, String> {
        if self.world.balls.count() >= MAX_BALLS {
            return Err("there would be more balls than the limit, 50,000".into());
        }
        let ball = self.level().settings.ball.new_ball();
        ball::add(&mut self.state.world, ball, given)
    }

    /// Launches a ball at `angle`, in degrees. Without an angle, a held ball keeps its heading, mirrored if it points
    /// into the paddle.
    pub fn launch(&mut self, id: Id, angle: Option<f64>) {
        let world = &mut self.state.world;
        let was_held = world.balls.living(id).is_some_and(|ball| ball.is_held());
        world.hold(id, false);
        let side = world.balls.living(id).map_or(Side::Bottom, |ball| world.carrier(ball).1.side);
        match (world.balls.living_mut(id), angle) {
            (Some(ball), Some(angle)) => ball.aim(heading_of(angle)),
            (Some(ball), None) if was_held && side.local(ball.heading()).y > 0.0 => {
                ball.aim(side.field(side.local(ball.heading()) * Vec2::new(1.0, -1.0)))
            }
            _ => {}
        }
        if was_held {
            self.post(Event::Ball(Hook::Launch, id));
        }
    }

    pub fn hit_brick(&mut self, brick: Id, ball: Option<Id>, damage: f64) {
        self.post(Event::Hit(brick, ball));
        self.damage_brick(brick, ball, damage);
    }

    #[inline(always)]
    pub(super) fn damage_brick(&mut self, brick: Id, ball: Option<Id>, damage: f64) {
        if self.state.world.bricks.damage(brick, damage) {
            self.post_break(brick, ball);
        }
    }

    pub fn destroy_brick(&mut self, brick: Id) {
        self.damage_brick(brick, None, f64::INFINITY);
    }

    /// Removes an object. No event fires except its `on_stop`.
    pub fn remove(&mut self, object: Object) {
        if self.state.world.end(object) {
            self.post_stop(object);
        }
        if let Object::Paddle(id) = object {
            self.stop_powerups(|active| active.actor.paddle == Some(id));
        }
    }

    pub fn remove_all(&mut self) {
        let objects: Vec<Object> = self.world.objects().collect();
        self.state.world.end_all();
        objects.into_iter().for_each(|object| self.post_stop(object));
    }

    /// Drops the objects that have ended, and returns them.
    pub fn reap(&mut self) -> Vec<Object> {
        let SimState { world, tickers, .. } = &mut self.state;
        let gone = world.reap();
        if !gone.is_empty() {
            tickers.retain(|ticker| world.is_alive(ticker.object));
        }
        gone
    }

    /// Reads an object's field. Returns `None` if the object is gone or the simulation does not store that field.
    #[inline(always)]
    pub fn get_field(&self, object: Object, field: &Field) -> Option<Val> {
        let world = &self.world;
        match (field.access, object) {
            (Access::Paddle(get, _), Object::Paddle(id)) => world.paddle_of(id).map(|paddle| get(world, paddle)),
            (Access::Brick(get, _), Object::Brick(id)) => world.bricks.arena().get(id).map(get),
            (Access::Sprite(get, _), Object::Sprite(id)) => world.sprites.get(id).map(get),
            (Access::Ball(get, _), Object::Ball(id)) => world.balls.get(id).map(|ball| get(world, ball)),
            (Access::Joint(get, _), Object::Joint(id)) => world.joints.arena().get(id).map(|joint| get(world, joint)),
            (Access::Alive, _) => Some(world.is_alive(object).into()),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn set_field(&mut self, object: Object, field: &Field, value: &Val) -> Refusal {
        let world = &mut self.state.world;
        match (field.access, object) {
            (Access::Paddle(_, set), Object::Paddle(id)) => _ = set(world, id, value),
            (Access::Ball(_, set), Object::Ball(id)) => set(world, id, value)?,
            (Access::Sprite(_, set), Object::Sprite(id)) => _ = world.sprites.edit(id, |sprite| set(sprite, value)),
            (Access::Brick(_, Some(set)), Object::Brick(id)) => {
                let is_spent = world.bricks.edit(id, |brick| {
                    set(brick, value);
                    brick.hp <= 0.0
                });
                if world.bricks.dynamic_count() > MAX_BODIES {
                    world.bricks.edit(id, |brick| brick.set_dynamic(false));
                    return Err(TOO_MANY_BODIES.into());
                } else if is_spent == Some(true) {
                    self.destroy_brick(id);
                }
            }
            (Access::Joint(_, Some(set)), Object::Joint(id)) => {
                world.joints.arena_mut().living_mut(id).map_or(Ok(()), |joint| set(joint, value))?
            }
            _ => {}
        }
        Ok(())
    }
}
