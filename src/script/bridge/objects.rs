//! Stores each object's Lua data: its single handle and its `state`.

use mlua::{Lua, Table, Value};

use super::handle::Handle;
use crate::sandbox::Held;
use crate::world::Object;

/// The objects' handles and states. Both are Lua tables, so that snapshots cover them and mlua's references do not run
/// out.
pub struct ObjectTables {
    /// One userdata for each object that a script has seen.
    pub handles: Table,
    pub states: Table,
}

/// Returns an object's index in the `handles` and `states` tables.
pub fn slot(object: Object) -> i64 {
    match object {
        Object::Ball(id) => i64::from(id.slot()) * 4 - 2,
        Object::Brick(id) => i64::from(id.slot()) * 4 - 1,
        Object::Sprite(id) => i64::from(id.slot()) * 4,
        Object::Paddle(id) => i64::from(id.slot()) * 4 - 3,
        Object::Joint(id) => -i64::from(id.slot()),
    }
}

impl ObjectTables {
    /// Returns an object's handle. It is the same userdata each time, so that `==` and table keys work.
    #[inline]
    pub fn handle(&self, lua: &Lua, object: Object, serial: impl FnOnce() -> u64) -> mlua::Result<Value> {
        let known: Value = self.handles.raw_get(slot(object))?;
        if !known.is_nil() {
            return Ok(known);
        }
        let made = Handle::Object(object, serial()).into_userdata(lua)?;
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
        self.states.raw_set(slot(object), &state)?;
        Ok(state)
    }

    pub fn set_state(&self, object: Object, state: Option<&Held>) -> mlua::Result<()> {
        self.states.raw_set(slot(object), state)
    }

    pub fn forget(&self, object: Object) -> mlua::Result<()> {
        self.handles.raw_set(slot(object), Value::Nil)?;
        self.set_state(object, None)
    }
}
