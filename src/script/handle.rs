//! The userdata by which a script holds an object, and the object's `state`.

use mlua::{Lua, Table, Value};

use super::host::Host;
use super::schema::Val;
use crate::world::{Image, Object, Written};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Handle {
    /// With its serial, which still orders it once it is gone.
    Object(Object, u64),
    /// The tick that it is due, and its serial.
    Timer(u64, u64),
}

impl Handle {
    pub fn of(value: &Value) -> Option<Self> {
        value.as_userdata()?.borrow_scoped(|handle: &Self| *handle).ok()
    }

    pub fn object(self) -> Option<Object> {
        if let Self::Object(object, _) = self { Some(object) } else { None }
    }

    pub fn type_name(self) -> &'static str {
        self.object().map_or("timer", Object::type_name)
    }

    pub fn serial(self) -> u64 {
        let (Self::Object(_, serial) | Self::Timer(_, serial)) = self;
        serial
    }

    /// Its place among the classes of object.
    pub fn class(self) -> usize {
        match self.object() {
            Some(Object::Paddle) => 0,
            Some(Object::Ball(_)) => 1,
            Some(Object::Brick(_)) => 2,
            Some(Object::Sprite(_)) => 3,
            None => 4,
        }
    }

    /// Orders handles by type and then by age.
    pub fn rank(self) -> i64 {
        (self.class() as i64) << 56 | self.serial() as i64
    }
}

/// An object's index in the tables of handles and states.
fn slot(object: Object) -> i64 {
    match object {
        Object::Paddle => 1,
        Object::Ball(id) => i64::from(id.slot()) * 3 - 1,
        Object::Brick(id) => i64::from(id.slot()) * 3,
        Object::Sprite(id) => i64::from(id.slot()) * 3 + 1,
    }
}

impl Host {
    /// The same userdata each time, so that `==` and table keys work.
    pub fn handle(&self, lua: &Lua, object: Object) -> mlua::Result<Value> {
        let known: Value = self.handles.raw_get(slot(object))?;
        if !known.is_nil() {
            return Ok(known);
        }
        let serial = self.sim.borrow().world.life(object).map_or(0, |life| life.serial);
        let made = lua.create_any_userdata(Handle::Object(object, serial))?;
        super::api::mark(lua, &made, object)?;
        let made = Value::UserData(made);
        self.handles.raw_set(slot(object), &made)?;
        Ok(made)
    }

    pub fn existing_state(&self, object: Object) -> mlua::Result<Option<Table>> {
        self.states.raw_get(slot(object))
    }

    pub fn state(&self, lua: &Lua, object: Object) -> mlua::Result<Table> {
        if let Some(state) = self.existing_state(object)? {
            return Ok(state);
        }
        let state = lua.create_table()?;
        self.set_state(object, Some(&state))?;
        Ok(state)
    }

    pub fn set_state(&self, object: Object, state: Option<&Table>) -> mlua::Result<()> {
        self.states.raw_set(slot(object), state)
    }

    pub fn forget(&self, object: Object) -> mlua::Result<()> {
        self.handles.raw_set(slot(object), Value::Nil)?;
        self.set_state(object, None)
    }

    pub fn to_lua(&self, lua: &Lua, value: &Val) -> mlua::Result<Value> {
        let text = |text: &str| lua.create_string(text).map(Value::String);
        match value {
            Val::Nil | Val::Key(_) => Ok(Value::Nil),
            Val::Bool(truth) => Ok(Value::Boolean(*truth)),
            Val::Number(number) => Ok(Value::Number(*number)),
            Val::Integer(number) => Ok(Value::Integer(*number)),
            Val::Text(string) => text(string),
            Val::Color(color) => match color.written() {
                Written::Text(string) => text(string),
                Written::Channels(channels) => {
                    self.to_lua(lua, &Val::List(channels.iter().map(|part| Val::whole(*part)).collect()))
                }
            },
            Val::Image(image) if image.is_sheet => sheet(lua, image).map(Value::Table),
            Val::Image(image) => text(&image.file),
            Val::Object(object) => self.handle(lua, *object),
            Val::List(items) => {
                let list = lua.create_table_with_capacity(items.len(), 0)?;
                items
                    .iter()
                    .enumerate()
                    .try_for_each(|(index, item)| list.raw_seti(index + 1, self.to_lua(lua, item)?))?;
                Ok(Value::Table(list))
            }
            Val::Record(fields) => {
                let table = lua.create_table_with_capacity(0, fields.0.len())?;
                fields.0.iter().try_for_each(|(name, value)| table.raw_set(*name, self.to_lua(lua, value)?))?;
                Ok(Value::Table(table))
            }
            Val::Lua(value) => Ok(value.clone()),
        }
    }
}

fn sheet(lua: &Lua, image: &Image) -> mlua::Result<Table> {
    let table = lua.create_table_from([
        ("frames", image.frames),
        ("rows", image.rows),
        ("first", image.first),
        ("last", image.last),
    ])?;
    table.raw_set("file", image.file.as_str())?;
    table.raw_set("fps", image.fps)?;
    table.raw_set("loop", image.loops)?;
    table.raw_set("smooth", image.smooth)?;
    Ok(table)
}
