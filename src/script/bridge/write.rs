//! Converts checked values back into Lua values.

use mlua::{Lua, Table, Value};

use super::shared::Bridge;
use crate::schema::Val;
use crate::world::{Image, Object, Written};

impl Bridge {
    #[inline]
    pub fn handle(&self, lua: &Lua, object: Object) -> mlua::Result<Value> {
        self.objects.handle(lua, object, || self.sim.borrow().world.life(object).map_or(0, |life| life.serial))
    }

    pub fn to_lua(&self, lua: &Lua, value: &Val) -> mlua::Result<Value> {
        let text = |text: &str| lua.create_string(text).map(Value::String);
        if matches!(value, Val::List(_) | Val::Record(_))
            && let Some(table) = self.build_table(lua, value)?
        {
            return Ok(Value::Table(table));
        }
        match value {
            Val::Nil => Ok(Value::Nil),
            Val::Named(named) => {
                let table = lua.create_table()?;
                named.iter().try_for_each(|(name, value)| table.raw_set(name.as_str(), self.to_lua(lua, value)?))?;
                Ok(Value::Table(table))
            }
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
            Val::Held(held) => Ok(held.value().clone()),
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
