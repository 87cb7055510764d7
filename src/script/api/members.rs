//! Reads and writes the fields of objects and global tables.

use std::ffi::c_void;
use std::mem::ManuallyDrop;
use std::rc::Rc;

use mlua::{Lua, LuaString, Table, Value};
use rustc_hash::FxHashMap;

use super::answers::Answers;
use super::call::{Class, ScreenGetter, ScreenSetter, refuse};
use super::catalog::OBJECTS;
use super::fast_fields::{Answer, Subject};
use crate::problem::{shortened, suggestion};
use crate::sandbox::described;
use crate::schema::{Access, Effect, Field, Ty, Val};
use crate::script::bridge::{Bridge, Handle, Phase};
use crate::sim::{COORDINATES, Sim};
use crate::world::Object;

pub enum Member {
    Field(&'static Field),
    Property(&'static Field, fn(&Sim) -> Val, Option<fn(&mut Sim, &Val)>),
    Screen(&'static Field, ScreenGetter, Option<ScreenSetter>),
    Fixed(Value),
}

/// A class's members, keyed by the addresses of their names. This works because Lua interns short strings.
pub struct Members {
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
        let known = class.member_names();
        let has_state = class.members.fields().any(|field| field.name == "state");
        let own = if has_state { format!(" (data of your own goes in `{}.state`)", class.name) } else { String::new() };
        mlua::Error::runtime(format!("`{}` has no `{name}`{own}{}", class.name, suggestion(&name, known)))
    }

    pub fn get(&self, lua: &Lua, bridge: &Bridge, this: Option<Handle>, key: &Value) -> mlua::Result<Value> {
        let allow = |field: &Field| bridge.allow(Effect::Reads, || format!("{}.{}", self.class.name, field.name));
        match self.find(key)? {
            Member::Fixed(value) => Ok(value.clone()),
            Member::Screen(field, get, _) => {
                bridge.allow(Effect::Screens, || format!("{}.{}", self.class.name, field.name))?;
                let value = bridge.screen.borrow().as_ref().map(|frame| get(frame, &bridge.sim.borrow()));
                bridge.to_lua(lua, &value.unwrap_or_default())
            }
            Member::Field(field) => allow(field).and_then(|()| read_field(lua, bridge, field, this)),
            Member::Property(field, get, _) => {
                allow(field).and_then(|()| bridge.to_lua(lua, &get(&bridge.sim.borrow())))
            }
        }
    }

    pub fn set(&self, bridge: &Bridge, this: Option<Handle>, key: &Value, value: Value) -> mlua::Result<()> {
        let name = || format!("{}.{}", self.class.name, key.to_string().unwrap_or_default());
        let (field, set) = match self.find(key)? {
            Member::Field(field) if field.is_writable() => (field, None),
            Member::Property(field, _, set @ Some(_)) => (field, *set),
            Member::Screen(field, _, Some(set)) => {
                bridge.allow(Effect::Screens, name)?;
                let value = bridge.read(&field.ty, value);
                let value = value.or_else(|mistake| refuse(mistake.sentence(&format!("`{}`", name()))))?;
                let written = bridge.screen.borrow_mut().as_mut().map_or(Ok(()), |frame| set(frame, &value));
                return written.or_else(|reason| refuse(format!("in `{}`, {reason}", name())));
            }
            _ => return refuse(format!("`{}` can only be read", name())),
        };
        bridge.allow(Effect::Changes, name)?;
        let ty = field.assigned.as_ref().unwrap_or(&field.ty);
        let value = bridge.read(ty, value).or_else(|mistake| refuse(mistake.sentence(&format!("`{}`", name()))))?;
        let object = this.and_then(Handle::object).unwrap_or(Object::own_paddle());
        match (set, field.access) {
            (Some(set), _) => set(&mut bridge.sim.borrow_mut(), &value),
            _ if !is_in_play(bridge, object)? => {}
            (_, Access::State) => bridge.objects.set_state(object, value.held())?,
            _ => bridge.sim.borrow_mut().set_field(object, field, &value).or_else(refuse)?,
        }
        Ok(())
    }
}

/// A global table, such as `game`.
pub struct GlobalTable {
    pub answers: Answers,
    pub members: Members,
}

impl Subject for GlobalTable {
    fn read_plain(&self, _: i64, name: *const c_void) -> Option<Answer> {
        match self.members.by_name.get(&name)? {
            (_, Member::Property(_, get, _)) if self.answers.bridge.phase.get() != Phase::Load => {
                self.answers.of(&mut ManuallyDrop::new(get(&self.answers.bridge.sim.borrow())))
            }
            _ => None,
        }
    }

    fn get(&self, lua: &Lua, _: &Value, key: &Value) -> mlua::Result<Value> {
        self.members.get(lua, &self.answers.bridge, None, key)
    }

    fn set(&self, _: &Value, key: &Value, value: Value) -> mlua::Result<()> {
        self.members.set(&self.answers.bridge, None, key, value)
    }
}

/// The members of each of `OBJECTS`.
pub struct Objects {
    answers: Answers,
    classes: Vec<Members>,
    /// The addresses of the names in `COORDINATES`, which `classes` keeps alive.
    coordinates: [*const c_void; COORDINATES.len()],
}

impl Objects {
    pub fn new(lua: &Lua, bridge: Rc<Bridge>, classes: Vec<Members>) -> mlua::Result<Self> {
        let mut coordinates = [std::ptr::null(); _];
        for (address, name) in coordinates.iter_mut().zip(COORDINATES) {
            *address = lua.create_string(name)?.to_pointer();
        }
        Ok(Self { answers: Answers::new(&bridge), classes, coordinates })
    }

    fn of(&self, this: &Value) -> mlua::Result<(&Members, Handle)> {
        Handle::of(this)
            .map_or_else(|| refuse("this is not an object"), |handle| Ok((&self.classes[handle.class()], handle)))
    }

    #[inline(always)]
    fn coordinate(&self, name: *const c_void) -> Option<usize> {
        self.coordinates.iter().position(|known| *known == name)
    }

    #[inline]
    fn field(&self, object: Object, name: *const c_void) -> Option<&'static Field> {
        let (_, member) = self.classes[Handle::Object(object, 0).class()].by_name.get(&name)?;
        if let Member::Field(field) = member { Some(field) } else { None }
    }

    #[inline(never)]
    fn read_declared(&self, object: Object, name: *const c_void) -> Option<Answer> {
        match self.field(object, name)? {
            Field { access: Access::State, .. } => self.answers.state_of(object),
            field => {
                self.answers.of(&mut ManuallyDrop::new(self.answers.bridge.sim.borrow().get_field(object, field)?))
            }
        }
    }

    #[inline(never)]
    fn write_declared(&self, object: Object, name: *const c_void, number: f64) -> bool {
        let takes_it = |field: &&Field| {
            field.is_writable() && matches!(field.ty, Ty::Number(low, high) if (low..=high).contains(&number))
        };
        let (mut sim, number) = (self.answers.bridge.sim.borrow_mut(), ManuallyDrop::new(Val::Number(number)));
        let field = self.field(object, name).filter(takes_it);
        field.is_some_and(|field| sim.world.is_alive(object) && sim.set_field(object, field, &number).is_ok())
    }
}

impl Subject for Objects {
    #[inline(always)]
    fn read_plain(&self, code: i64, name: *const c_void) -> Option<Answer> {
        let object = Object::unpack(code).filter(|_| self.answers.bridge.phase.get() != Phase::Load)?;
        let coordinate = self.coordinate(name).and_then(|it| self.answers.bridge.sim.borrow().coordinate(object, it));
        coordinate.map(Answer::Number).or_else(|| self.read_declared(object, name))
    }

    #[inline(always)]
    fn write_number(&self, code: i64, name: *const c_void, number: f64) -> bool {
        let is_open = matches!(self.answers.bridge.phase.get(), Phase::Play | Phase::Build);
        let Some(object) = Object::unpack(code).filter(|_| is_open) else { return false };
        self.coordinate(name).is_some_and(|it| self.answers.bridge.sim.borrow_mut().set_coordinate(object, it, number))
            || self.write_declared(object, name, number)
    }

    fn get(&self, lua: &Lua, this: &Value, key: &Value) -> mlua::Result<Value> {
        self.of(this).and_then(|(members, handle)| members.get(lua, &self.answers.bridge, Some(handle), key))
    }

    fn set(&self, this: &Value, key: &Value, value: Value) -> mlua::Result<()> {
        self.of(this).and_then(|(members, handle)| members.set(&self.answers.bridge, Some(handle), key, value))
    }
}

fn gone(object: Object) -> mlua::Error {
    let name = object.type_name();
    mlua::Error::runtime(format!("this {name} ended in an earlier tick and cannot be used; check `{name}.alive` first"))
}

/// Returns whether an object is alive. An object that ended in this tick gives false, and one that ended earlier gives
/// an error.
#[inline]
pub fn is_in_play(bridge: &Bridge, object: Object) -> mlua::Result<bool> {
    bridge.sim.borrow().world.life(object).map(|life| life.alive).ok_or_else(|| gone(object))
}

fn read_field(lua: &Lua, bridge: &Bridge, field: &Field, this: Option<Handle>) -> mlua::Result<Value> {
    let object = this.and_then(Handle::object).unwrap_or(Object::own_paddle());
    let value = match (field.access, this) {
        (Access::Alive, Some(Handle::Timer(due, serial))) => bridge.sim.borrow().is_timer_alive(due, serial).into(),
        (Access::Type, _) => is_in_play(bridge, object).map(|_| object.type_name().into())?,
        (Access::State, _) => {
            return is_in_play(bridge, object).and_then(|_| bridge.objects.state(lua, object)).map(Value::Table);
        }
        _ => bridge.sim.borrow().get_field(object, field).ok_or_else(|| gone(object))?,
    };
    // A field may name an object that is gone, whose slot another may have by now.
    if matches!(value, Val::Object(other) if bridge.sim.borrow().world.life(other).is_none()) {
        return Ok(Value::Nil);
    }
    bridge.to_lua(lua, &value)
}

/// Returns an object's fields as a flat list of alternating names and values.
pub fn fields_of(lua: &Lua, bridge: &Bridge, object: Object) -> mlua::Result<Table> {
    let (handle, list) = (Handle::Object(object, 0), lua.create_table()?);
    for field in OBJECTS[handle.class()].members.fields() {
        let value = match field.access {
            Access::State => bridge.objects.existing_state(object)?.map_or(Value::Nil, Value::Table),
            _ => read_field(lua, bridge, field, Some(handle))?,
        };
        if !value.is_nil() {
            list.raw_push(field.name)?;
            list.raw_push(value)?;
        }
    }
    Ok(list)
}
