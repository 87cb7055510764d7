//! Reads and writes the fields of objects and nouns.

use std::ffi::c_void;
use std::rc::Rc;

use mlua::{Lua, LuaString, Table, Value};
use rustc_hash::FxHashMap;

use super::{OBJECTS, refuse};
use crate::problem::{shortened, suggestion};
use crate::script::handle::Handle;
use crate::script::host::{Host, Phase};
use crate::script::read::described;
use crate::script::schema::{Access, Class, Effect, Field, Ty, Val};
use crate::world::Object;

pub(super) enum Member {
    Field(&'static Field),
    Fixed(Value),
}

/// A class's members by the address of their names, which Lua keeps one copy of.
pub(super) struct Members {
    pub class: &'static Class,
    pub by_name: FxHashMap<*const c_void, (LuaString, Member)>,
}

impl Members {
    #[inline]
    fn find(&self, key: &Value) -> mlua::Result<&Member> {
        self.by_name.get(&key.to_pointer()).map(|(_, member)| member).ok_or_else(|| self.unknown(key))
    }

    #[cold]
    fn unknown(&self, key: &Value) -> mlua::Error {
        let class = self.class;
        let Some(name) = key.as_string().map(|name| shortened(&name.to_string_lossy(), 40)) else {
            let help = if class.functions.iter().any(|function| function.name == "all") {
                "; `.all()` gives the list"
            } else {
                ""
            };
            return mlua::Error::runtime(format!(
                "`{}` is not a list, so {} finds nothing in it{help}",
                class.name,
                described(key)
            ));
        };
        let known =
            class.members.fields().map(|field| field.name).chain(class.functions.iter().map(|function| function.name));
        let has_state = class.members.fields().any(|field| field.name == "state");
        let own = if has_state { format!(" (data of your own goes in `{}.state`)", class.name) } else { String::new() };
        mlua::Error::runtime(format!("`{}` has no `{name}`{own}{}", class.name, suggestion(&name, known)))
    }

    pub fn get(&self, lua: &Lua, host: &Host, this: Option<Handle>, key: &Value) -> mlua::Result<Value> {
        match self.find(key)? {
            Member::Fixed(value) => Ok(value.clone()),
            Member::Field(field) => {
                host.allow(Effect::Reads, || format!("{}.{}", self.class.name, field.name))?;
                read_field(lua, host, field, this)
            }
        }
    }

    pub fn set(&self, host: &Host, this: Option<Handle>, key: &Value, value: Value) -> mlua::Result<()> {
        let name = || format!("{}.{}", self.class.name, key.to_string().unwrap_or_default());
        let field = match self.find(key)? {
            Member::Field(field) if field.is_writable() => field,
            _ => return refuse(format!("`{}` can only be read", name())),
        };
        host.allow(Effect::Changes, name)?;
        let ty = field.assigned.as_ref().unwrap_or(&field.ty);
        let value = host.read(ty, value).or_else(|mistake| refuse(mistake.sentence(&format!("`{}`", name()))))?;
        let object = this.and_then(Handle::object).unwrap_or(Object::Paddle);
        if is_in_play(host, object)? { write_field(host, field, object, &value) } else { Ok(()) }
    }
}

/// A value that owns nothing.
#[derive(Clone, Copy)]
pub(super) enum Plain {
    Number(f64),
    Integer(i64),
    Bool(bool),
}

/// The members of each of `OBJECTS`.
pub(super) struct Objects {
    pub host: Rc<Host>,
    pub classes: Vec<Members>,
}

impl Objects {
    fn of(&self, this: &Value) -> mlua::Result<(&Members, Handle)> {
        Handle::of(this)
            .map_or_else(|| refuse("this is not an object"), |handle| Ok((&self.classes[handle.class()], handle)))
    }

    pub fn get(&self, lua: &Lua, this: &Value, key: &Value) -> mlua::Result<Value> {
        self.of(this).and_then(|(members, handle)| members.get(lua, &self.host, Some(handle), key))
    }

    pub fn set(&self, this: &Value, key: &Value, value: Value) -> mlua::Result<()> {
        self.of(this).and_then(|(members, handle)| members.set(&self.host, Some(handle), key, value))
    }

    #[inline]
    fn field(&self, object: Object, name: *const c_void) -> Option<&'static Field> {
        let (_, member) = self.classes[Handle::Object(object, 0).class()].by_name.get(&name)?;
        if let Member::Field(field) = member { Some(field) } else { None }
    }

    /// `None` for whatever `get` must do or refuse.
    #[inline]
    pub fn read_plain(&self, object: Object, name: *const c_void) -> Option<Plain> {
        let field = self.field(object, name).filter(|field| matches!(field.ty, Ty::Number(..) | Ty::Bool))?;
        match stored(&self.host, field, object).filter(|_| self.host.phase.get() != Phase::Load)? {
            Val::Number(number) => Some(Plain::Number(number)),
            Val::Integer(number) => Some(Plain::Integer(number)),
            Val::Bool(truth) => Some(Plain::Bool(truth)),
            _ => None,
        }
    }

    /// False, with nothing changed, for whatever `set` must do or refuse.
    #[inline]
    pub fn write_number(&self, object: Object, name: *const c_void, number: f64) -> bool {
        let takes_it = |field: &&Field| {
            field.is_writable() && matches!(field.ty, Ty::Number(low, high) if (low..=high).contains(&number))
        };
        let host = &self.host;
        let is_open =
            matches!(host.phase.get(), Phase::Play | Phase::Build) && host.sim.borrow().world.is_alive(object);
        self.field(object, name)
            .filter(takes_it)
            .is_some_and(|field| is_open && write_field(host, field, object, &Val::Number(number)).is_ok())
    }
}

#[inline]
fn write_field(host: &Host, field: &Field, object: Object, value: &Val) -> mlua::Result<()> {
    let mut sim = host.sim.borrow_mut();
    match (field.access, object) {
        (Access::Sim(_, Some(set)), _) => set(&mut sim, value),
        (Access::Ball(_, set), Object::Ball(id)) => set(&mut sim.world, id, value).or_else(refuse)?,
        (Access::Sprite(_, Some(set)), Object::Sprite(id)) => {
            _ = sim.world.sprites.edit(id, |sprite| set(sprite, value))
        }
        (Access::Brick(_, Some(set)), Object::Brick(id)) => {
            let is_spent = sim.world.bricks.edit(id, |brick| {
                set(brick, value);
                brick.hp <= 0.0
            });
            if is_spent == Some(true) && sim.world.bricks.damage(id, 0.0) {
                drop(sim);
                host.post_break(id, None);
            }
        }
        _ => host.set_state(object, value.table())?,
    }
    Ok(())
}

fn gone(object: Object) -> mlua::Error {
    let name = object.type_name();
    mlua::Error::runtime(format!("this {name} ended in an earlier tick and cannot be used; check `{name}.alive` first"))
}

/// False for an object that has ended in this tick, and an error for one that ended before.
#[inline]
pub(super) fn is_in_play(host: &Host, object: Object) -> mlua::Result<bool> {
    if object == Object::Paddle {
        return Ok(true);
    }
    host.sim.borrow().world.life(object).map(|life| life.alive).ok_or_else(|| gone(object))
}

/// A field that the simulation holds, unless the object is gone.
#[inline]
fn stored(host: &Host, field: &Field, object: Object) -> Option<Val> {
    let sim = host.sim.borrow();
    let world = &sim.world;
    match (field.access, object) {
        (Access::Sim(get, _), _) => Some(get(&sim)),
        (Access::Brick(get, _), Object::Brick(id)) => world.bricks.arena().get(id).map(get),
        (Access::Sprite(get, _), Object::Sprite(id)) => world.sprites.arena().get(id).map(get),
        (Access::Ball(get, _), Object::Ball(id)) => world.balls.get(id).map(|ball| get(world, ball)),
        (Access::Alive, _) => Some(world.is_alive(object).into()),
        _ => None,
    }
}

fn read_field(lua: &Lua, host: &Host, field: &Field, this: Option<Handle>) -> mlua::Result<Value> {
    let object = this.and_then(Handle::object).unwrap_or(Object::Paddle);
    let value = match (field.access, this) {
        (Access::Alive, Some(Handle::Timer(due, serial))) => {
            host.sim.borrow().timers.contains_key(&(due, serial)).into()
        }
        (Access::Type, _) => is_in_play(host, object).map(|_| object.type_name().into())?,
        (Access::State, _) => return is_in_play(host, object).and_then(|_| host.state(lua, object)).map(Value::Table),
        _ => stored(host, field, object).ok_or_else(|| gone(object))?,
    };
    host.to_lua(lua, &value)
}

/// An object's fields as a list of names and values.
pub fn fields_of(lua: &Lua, host: &Host, object: Object) -> mlua::Result<Table> {
    let (handle, list) = (Handle::Object(object, 0), lua.create_table()?);
    for field in OBJECTS[handle.class()].members.fields() {
        let value = match field.access {
            Access::State => host.existing_state(object)?.map_or(Value::Nil, Value::Table),
            _ => read_field(lua, host, field, Some(handle))?,
        };
        if !value.is_nil() {
            list.raw_push(field.name)?;
            list.raw_push(value)?;
        }
    }
    Ok(list)
}
