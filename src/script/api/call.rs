//! Defines how functions, global tables and object classes are declared, and the context that a call receives.

use std::cell::{Ref, RefMut};
use std::rc::Rc;

use mlua::{Lua, Value};
use smallvec::SmallVec;

use crate::language::Phrase;
use crate::output::Cue;
use crate::sandbox::Held;
use crate::schema::{Effect, Field, Fields, Record, Refusal, Ty, Val, field};
use crate::script::bridge::screen::ScreenFrame;
use crate::script::bridge::{Bridge, Handle};
use crate::sim::fields::wording::Wording;
use crate::sim::{Owner, Sim};
use crate::world::{Id, Object, Origin, Vec2};

pub struct ApiFunction {
    pub name: &'static str,
    pub params: &'static [Field],
    /// The return type in LuaLS's notation. It is empty if the function returns nothing.
    pub returns: &'static str,
    pub doc: &'static str,
    pub effect: Effect,
    pub call: fn(&Call) -> mlua::Result<Val>,
}

pub type ScreenGetter = fn(&ScreenFrame, &Sim) -> Val;
pub type ScreenSetter = fn(&mut ScreenFrame, &Val) -> Refusal;

/// The way in which a global table's field is accessed.
pub enum PropertyAccess {
    Read(fn(&Sim) -> Val),
    Write(fn(&Sim) -> Val, fn(&mut Sim, &Val)),
    /// The field belongs to the screen that is being drawn, and may have a setter.
    Screen(ScreenGetter, Option<ScreenSetter>),
    /// The field is a nested table, such as `game.level`.
    Inner(&'static Class),
}

/// A global table such as `game`, or a type of object such as a ball.
pub struct Class {
    /// The name by which scripts know the table or the object.
    pub name: &'static str,
    pub doc: &'static str,
    /// An object's fields.
    pub members: Record,
    /// A global table's fields.
    pub properties: &'static [(Field, PropertyAccess)],
    pub functions: &'static [ApiFunction],
}

impl Class {
    /// Returns the class's object fields and properties, each with whether a script may write it.
    pub fn fields(&self) -> impl Iterator<Item = (&'static Field, bool)> + use<> {
        let properties = self.properties.iter().map(|(field, reach)| {
            (field, matches!(reach, PropertyAccess::Write(..) | PropertyAccess::Screen(_, Some(_))))
        });
        self.members.fields().map(|field| (field, field.is_writable())).chain(properties)
    }

    pub fn member_names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.fields().map(|(field, _)| field.name).chain(self.functions.iter().map(|function| function.name))
    }

    pub fn is_object(&self) -> bool {
        !self.members.groups.is_empty()
    }

    /// Returns the prefix that a script writes before a function of this class, such as `ball:` or `game.`.
    pub fn call_prefix(&self) -> String {
        format!("{}{}", self.name, if self.is_object() { ":" } else { "." })
    }
}

/// A call from a script, with its arguments checked.
pub struct Call<'a> {
    pub lua: &'a Lua,
    pub bridge: &'a Bridge,
    pub this: Option<Handle>,
    pub args: SmallVec<[Val; 3]>,
}

impl Call<'_> {
    pub fn sim(&self) -> Ref<'_, Sim> {
        self.bridge.sim.borrow()
    }

    pub fn sim_mut(&self) -> RefMut<'_, Sim> {
        self.bridge.sim.borrow_mut()
    }

    /// Returns the fields of the call's first argument.
    pub fn fields(&self) -> &Fields {
        self.args[0].record()
    }

    pub fn point(&self, first: usize) -> Vec2 {
        Vec2::new(self.args[first].number(), self.args[first + 1].number())
    }

    /// Adds an object with the state that its kind and its `fields` give it.
    pub fn add(
        &self,
        fields: &Fields,
        add: impl FnOnce(&mut Sim, Origin) -> Result<Object, String>,
    ) -> mlua::Result<Val> {
        let object = add(&mut self.sim_mut(), self.bridge.origin()).or_else(refuse)?;
        self.bridge.give_state(object, fields, self.bridge.origin()).map(|()| object.into())
    }

    /// Applies a change to the simulation and returns nil, for an API function that has no result.
    pub fn change(&self, change: impl FnOnce(&mut Sim)) -> mlua::Result<Val> {
        change(&mut self.sim_mut());
        Ok(Val::Nil)
    }

    /// Returns the argument at `index` as an owner: an object, or the actor whose `self` the argument is.
    pub fn owner(&self, index: usize) -> Option<Owner> {
        if let Val::Object(object) = self.args[index] {
            return Some(Owner::Object(object));
        }
        let (data, sim, passing) = (self.args[index].held()?, self.sim(), self.bridge.transitioning_powerup.borrow());
        sim.all_actors().chain(&*passing).find(|actor| actor.data == *data).map(|actor| Owner::Actor(actor.id))
    }

    /// Creates a timer's handle from the tick when it is due and its serial.
    pub fn timer(&self, (due, serial): (u64, u64)) -> mlua::Result<Val> {
        Ok(Held::new(Value::UserData(Handle::Timer(due, serial).into_userdata(self.lua)?)).into())
    }

    /// Returns a text with the `values` and the `plural` of the call's first argument.
    pub fn phrase(&self, text: Rc<str>) -> mlua::Result<Phrase> {
        Wording::checked(self.fields()).map(|wording| wording.phrase(text)).or_else(refuse)
    }

    pub fn show(&self, cue: Cue) -> mlua::Result<Val> {
        self.bridge.cue(cue);
        Ok(Val::Nil)
    }

    pub fn object(&self) -> Object {
        self.this.and_then(Handle::object).unwrap_or(Object::own_paddle())
    }

    pub fn id(&self) -> Id {
        self.object().id()
    }
}

pub const fn function(
    name: &'static str,
    params: &'static [Field],
    returns: &'static str,
    effect: Effect,
    doc: &'static str,
    call: fn(&Call) -> mlua::Result<Val>,
) -> ApiFunction {
    ApiFunction { name, params, returns, doc, effect, call }
}

pub const fn param(name: &'static str, ty: Ty) -> Field {
    field(name, ty, "")
}

pub const REMOVE: ApiFunction =
    function("remove", &[], "", Effect::Changes, "Removes the object. No handler runs but its `on_stop`.", |call| {
        call.change(|sim| sim.remove(call.object()))
    });

pub fn refuse<T>(message: impl ToString) -> mlua::Result<T> {
    Err(mlua::Error::runtime(message.to_string()))
}
