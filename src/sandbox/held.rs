//! Wraps a script's value, so that the rest of the engine can store it without using Lua.

use mlua::{IntoLua, Lua, Table, Value};

/// A table or a function that belongs to a script. Only the bindings look inside it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Held(Value);

impl Held {
    pub fn new(value: Value) -> Self {
        Self(value)
    }

    pub fn value(&self) -> &Value {
        &self.0
    }
}

impl From<Table> for Held {
    fn from(table: Table) -> Self {
        Self(Value::Table(table))
    }
}

impl IntoLua for &Held {
    fn into_lua(self, _: &Lua) -> mlua::Result<Value> {
        Ok(self.0.clone())
    }
}
