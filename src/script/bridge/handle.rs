//! Defines the userdata through which a script refers to an object or a timer.

use mlua::{AnyUserData, Lua, Value, ffi};

use crate::sandbox::set_rank;
use crate::world::Object;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handle {
    /// An object and its serial. The serial keeps the handle sortable after the object is gone.
    Object(Object, u64),
    /// A timer, as the tick when it is due and its serial.
    Timer(u64, u64),
}

impl Handle {
    /// The userdata of an object also has it packed in its user value, which is faster to read than its contents.
    #[allow(unsafe_code)]
    pub fn into_userdata(self, lua: &Lua) -> mlua::Result<AnyUserData> {
        let made = lua.create_any_userdata(self)?;
        if let Some(object) = self.object() {
            // SAFETY: The stack holds a userdata and then the value, and mlua gives each userdata room for one. Its own
            // way to set that would cost a table.
            unsafe { lua.exec_raw::<()>((&made, object.pack()), |state| _ = ffi::lua_setiuservalue(state, 1, 1))? };
        }
        set_rank(lua, &made, self.rank()).map(|()| made)
    }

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

    /// Returns the index of the handle's class in `OBJECTS`.
    pub fn class(self) -> usize {
        match self.object() {
            Some(Object::Paddle(_)) => 0,
            Some(Object::Ball(_)) => 1,
            Some(Object::Brick(_)) => 2,
            Some(Object::Sprite(_)) => 3,
            None => 4,
            Some(Object::Joint(_)) => 5,
        }
    }

    /// Returns a sort key that orders handles by type and then by age.
    pub fn rank(self) -> i64 {
        (self.class() as i64) << 56 | self.serial() as i64
    }
}
