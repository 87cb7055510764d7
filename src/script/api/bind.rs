//! Turns the declarations into Lua values, and makes the checks that are alike for all of them.

use std::ffi::c_void;
use std::rc::Rc;

use mlua::{Lua, LuaString, MetaMethod, MultiValue, Table, UserDataFields, UserDataMethods, Value};
use rustc_hash::FxHashMap;

use super::{Call, FUNCTIONS, NOUNS, OBJECTS, refuse};
use crate::problem::{shortened, suggestion};
use crate::script::definition::DEFINITIONS;
use crate::script::handle::Handle;
use crate::script::host::Host;
use crate::script::read::described;
use crate::script::schema::{Access, Class, Effect, Field, Function, Val};
use crate::world::Object;

/// Consequences that one handler may leave waiting.
const LONGEST_QUEUE: usize = 1_000_000;

enum Member {
    Field(&'static Field),
    Fixed(Value),
}

/// A class's members by the address of their names, which Lua keeps one copy of.
struct Members {
    class: &'static Class,
    by_name: FxHashMap<*const c_void, (LuaString, Member)>,
}

impl Members {
    fn new(lua: &Lua, host: &Rc<Host>, class: &'static Class, owner: Owner) -> mlua::Result<Self> {
        let mut by_name = FxHashMap::default();
        let mut add =
            |name: &str, member| lua.create_string(name).map(|name| by_name.insert(name.to_pointer(), (name, member)));
        for field in class.members.fields() {
            match field.access {
                Access::Noun(inner) => add(field.name, Member::Fixed(Value::Table(noun(lua, host, inner)?)))?,
                _ => add(field.name, Member::Field(field))?,
            };
        }
        for function in class.functions {
            add(function.name, Member::Fixed(bind(lua, host, function, owner.clone())?))?;
        }
        Ok(Self { class, by_name })
    }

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

    fn get(&self, lua: &Lua, host: &Host, this: Option<Handle>, key: &Value) -> mlua::Result<Value> {
        match self.find(key)? {
            Member::Fixed(value) => Ok(value.clone()),
            Member::Field(field) => {
                host.allow(Effect::Reads, || format!("{}.{}", self.class.name, field.name))?;
                read_field(lua, host, field, this)
            }
        }
    }

    fn set(&self, host: &Host, this: Option<Handle>, key: &Value, value: Value) -> mlua::Result<()> {
        let name = || format!("{}.{}", self.class.name, key.to_string().unwrap_or_default());
        let field = match self.find(key)? {
            Member::Field(field) if field.is_writable() => field,
            _ => return refuse(format!("`{}` can only be read", name())),
        };
        host.allow(Effect::Changes, name)?;
        let ty = field.assigned.as_ref().unwrap_or(&field.ty);
        let value = host.read(ty, value).or_else(|mistake| refuse(mistake.sentence(&format!("`{}`", name()))))?;
        let object = this.and_then(Handle::object).unwrap_or(Object::Paddle);
        if !is_in_play(host, object)? {
            return Ok(());
        }
        let mut sim = host.sim.borrow_mut();
        match (field.access, object) {
            (Access::Sim(_, Some(set)), _) => set(&mut sim, &value),
            (Access::Ball(_, set), Object::Ball(id)) => set(&mut sim.world, id, &value).or_else(refuse)?,
            (Access::Sprite(_, Some(set)), Object::Sprite(id)) => {
                _ = sim.world.sprites.edit(id, |sprite| set(sprite, &value))
            }
            (Access::Brick(_, Some(set)), Object::Brick(id)) => {
                let is_spent = sim.world.bricks.edit(id, |brick| {
                    set(brick, &value);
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
}

fn gone(object: Object) -> mlua::Error {
    let name = object.type_name();
    mlua::Error::runtime(format!("this {name} ended in an earlier tick and cannot be used; check `{name}.alive` first"))
}

/// False for an object that has ended in this tick, and an error for one that ended before.
#[inline]
fn is_in_play(host: &Host, object: Object) -> mlua::Result<bool> {
    if object == Object::Paddle {
        return Ok(true);
    }
    host.sim.borrow().world.life(object).map(|life| life.alive).ok_or_else(|| gone(object))
}

fn read_field(lua: &Lua, host: &Host, field: &Field, this: Option<Handle>) -> mlua::Result<Value> {
    let object = this.and_then(Handle::object).unwrap_or(Object::Paddle);
    let sim = host.sim.borrow();
    let world = &sim.world;
    let value = match (field.access, object) {
        (Access::Sim(get, _), _) => Some(get(&sim)),
        (Access::Brick(get, _), Object::Brick(id)) => world.bricks.arena().get(id).map(get),
        (Access::Sprite(get, _), Object::Sprite(id)) => world.sprites.arena().get(id).map(get),
        (Access::Ball(get, _), Object::Ball(id)) => world.balls.get(id).map(|ball| get(world, ball)),
        (Access::Alive, _) => Some(Val::Bool(match this {
            Some(Handle::Timer(due, serial)) => sim.timers.contains_key(&(due, serial)),
            _ => world.is_alive(object),
        })),
        (Access::Type, _) => is_in_play(host, object).map(|_| Some(object.type_name().into()))?,
        _ => return is_in_play(host, object).and_then(|_| host.state(lua, object)).map(Value::Table),
    };
    drop(sim);
    host.to_lua(lua, &value.ok_or_else(|| gone(object))?)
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

/// What a function belongs to.
#[derive(Clone)]
enum Owner {
    Nobody,
    /// With the table's address, to tell a colon from a dot.
    Noun(&'static str, *const c_void),
    /// A place in `OBJECTS`.
    Object(usize),
}

fn bind(lua: &Lua, host: &Rc<Host>, function: &'static Function, owner: Owner) -> mlua::Result<Value> {
    let host = host.clone();
    let call = move |lua: &Lua, mut given: MultiValue| {
        let name = || match owner {
            Owner::Nobody => function.name.to_owned(),
            Owner::Noun(noun, _) => format!("{noun}.{}", function.name),
            Owner::Object(class) => format!("{}:{}", OBJECTS[class].name, function.name),
        };
        let this = match owner {
            Owner::Object(class) => match given.pop_front().as_ref().and_then(Handle::of) {
                Some(handle) if handle.class() == class => Some(handle),
                _ => return refuse(format!("a method is called with a colon, not a dot: write `{}()`", name())),
            },
            Owner::Noun(_, table) if given.front().is_some_and(|first| first.to_pointer() == table) => {
                return refuse(format!("this function is called with a dot, not a colon: write `{}(...)`", name()));
            }
            _ => None,
        };
        host.allow(function.effect, name)?;
        let mut call = Call { lua, host: &host, this, args: Default::default() };
        for param in function.params {
            let value = host.read(&param.ty, given.pop_front().unwrap_or_default());
            call.args.push(value.or_else(|mistake| match mistake.path.is_empty() {
                true => refuse(mistake.within(param.name).sentence(&format!("`{}`", name()))),
                false => refuse(mistake.sentence(&format!("`{}`", name()))),
            })?);
        }
        let is_alive = this.and_then(Handle::object).map_or(Ok(true), |object| is_in_play(&host, object))?;
        if function.effect == Effect::Changes {
            if !is_alive {
                return Ok(Value::Nil);
            } else if host.queue.borrow().len() > LONGEST_QUEUE {
                return refuse("more events are waiting than the limit, 1,000,000; is there a loop without end?");
            }
        }
        host.to_lua(lua, &(function.call)(&call)?)
    };
    let bound = match function.returns {
        "" => lua.create_function(move |lua, given| call(lua, given).map(drop)),
        _ => lua.create_function(call),
    };
    bound.map(Value::Function)
}

/// An empty table whose metatable does the work, so that a misspelt or read-only name is an error.
fn noun(lua: &Lua, host: &Rc<Host>, class: &'static Class) -> mlua::Result<Table> {
    let table = lua.create_table()?;
    let members = Rc::new(Members::new(lua, host, class, Owner::Noun(class.name, table.to_pointer()))?);
    // Functions are found in a plain table, without a call into Rust.
    let fixed = lua.create_table()?;
    for (name, member) in members.by_name.values() {
        if let Member::Fixed(value) = member {
            fixed.raw_set(name, value)?;
        }
    }
    let (reading, writing) = ((members.clone(), host.clone()), (members, host.clone()));
    let get = lua.create_function(move |lua, (_, key): (Value, Value)| reading.0.get(lua, &reading.1, None, &key))?;
    let set = lua.create_function(move |_, (_, key, value): (Value, Value, Value)| {
        writing.0.set(&writing.1, None, &key, value)
    })?;
    fixed.set_metatable(Some(lua.create_table_from([("__index", get)])?))?;
    let metatable = lua.create_table_from([("__index", Value::Table(fixed)), ("__newindex", Value::Function(set))])?;
    metatable.raw_set("__metatable", false)?;
    table.set_metatable(Some(metatable))?;
    Ok(table)
}

pub fn install(lua: &Lua, host: &Rc<Host>) -> mlua::Result<()> {
    let classes = OBJECTS.iter().enumerate().map(|(index, class)| Members::new(lua, host, class, Owner::Object(index)));
    let classes = Rc::new(classes.collect::<mlua::Result<Vec<_>>>()?);
    let (reading, writing) = ((classes.clone(), host.clone()), (classes, host.clone()));
    lua.register_userdata_type::<Handle>(|registry| {
        registry.add_meta_field(MetaMethod::Type, "object");
        registry
            .add_meta_method(MetaMethod::ToString, |_, this, ()| Ok(format!("{} {}", this.type_name(), this.serial())));
        registry.add_meta_method(MetaMethod::Index, move |lua, this, key: Value| {
            reading.0[this.class()].get(lua, &reading.1, Some(*this), &key)
        });
        registry.add_meta_method(MetaMethod::NewIndex, move |_, this, (key, value): (Value, Value)| {
            writing.0[this.class()].set(&writing.1, Some(*this), &key, value)
        });
    })?;

    let globals = &host.globals;
    globals.raw_set("paddle", host.handle(lua, Object::Paddle)?)?;
    NOUNS.iter().try_for_each(|class| globals.raw_set(class.name, noun(lua, host, class)?))?;
    FUNCTIONS
        .iter()
        .try_for_each(|function| globals.raw_set(function.name, bind(lua, host, function, Owner::Nobody)?))?;
    for (definition, marker) in DEFINITIONS.iter().zip(host.markers.clone()) {
        let name = definition.constructor;
        let mark = lua.create_function(move |_, fields: Value| match fields {
            Value::Table(table) => table.set_metatable(Some(marker.clone())).map(|()| table),
            other => refuse(format!("`{name}` takes a table, as in `{name} {{ ... }}`, not {}", described(&other))),
        })?;
        globals.raw_set(name, mark)?;
    }
    Ok(())
}
