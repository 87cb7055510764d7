//! What scripts can call, one file a noun. Each item is declared once, with its type and its doc text.

pub mod balls;
mod bind;
pub mod bricks;
mod draw;
mod fx;
mod game;
pub mod input;
pub mod look;
mod members;
mod paddle;
pub mod powerups;
mod quick;
mod sound;
pub mod sprites;
mod timers;

use std::cell::{Ref, RefMut};

use mlua::Lua;
use smallvec::SmallVec;

pub(super) use bind::install;
pub(super) use members::fields_of;
pub(super) use quick::mark;

use super::Sim;
use super::handle::Handle;
use super::host::Host;
use super::schema::{Access, Class, Effect, Field, Fields, Function, Ty, Val, field};
use crate::world::{Id, Object, Vec2};

/// The global tables.
pub static NOUNS: [&Class; 9] = [
    &game::GAME,
    &balls::BALLS,
    &bricks::BRICKS,
    &sprites::SPRITES,
    &powerups::POWERUPS,
    &input::INPUT,
    &draw::DRAW,
    &fx::FX,
    &sound::SOUND,
];
/// In the order of `Handle::class`.
pub static OBJECTS: [&Class; 5] = [&paddle::PADDLE, &balls::BALL, &bricks::BRICK, &sprites::SPRITE, &timers::TIMER];
/// The global functions.
pub static FUNCTIONS: &[Function] = timers::FUNCTIONS;
/// Tables that functions return.
pub static RESULTS: [&super::schema::Record; 2] = [&powerups::INFO, &bricks::CELL];

pub fn classes() -> impl Iterator<Item = &'static Class> {
    NOUNS.into_iter().chain([&game::LEVEL]).chain(OBJECTS)
}

impl Class {
    pub fn is_object(&self) -> bool {
        OBJECTS.iter().any(|object| std::ptr::eq(*object, self))
    }

    /// What a script writes before one of its functions, such as `ball:` or `game.`.
    pub fn call_prefix(&self) -> String {
        format!("{}{}", self.name, if self.is_object() { ":" } else { "." })
    }
}

static EVERY_OBJECT: &[Field] = &[
    field("type", Ty::Shown("\"ball\"|\"brick\"|\"paddle\"|\"sprite\""), "What sort of object it is.")
        .with(Access::Type),
    field("alive", Ty::Bool, "False once it has ended. After that tick, nothing else of it can be used.")
        .with(Access::Alive),
];
const STATE: Field = field("state", Ty::Table, "Data of your own.").with(Access::State);

/// A call from a script, with its arguments checked.
pub struct Call<'a> {
    lua: &'a Lua,
    host: &'a Host,
    this: Option<Handle>,
    args: SmallVec<[Val; 3]>,
}

impl Call<'_> {
    fn sim(&self) -> Ref<'_, Sim> {
        self.host.sim.borrow()
    }

    fn sim_mut(&self) -> RefMut<'_, Sim> {
        self.host.sim.borrow_mut()
    }

    /// The table that is its first argument.
    fn fields(&self) -> &Fields {
        self.args[0].record()
    }

    fn point(&self, first: usize) -> Vec2 {
        Vec2::new(self.args[first].number(), self.args[first + 1].number())
    }

    fn object(&self) -> Object {
        self.this.and_then(Handle::object).unwrap_or(Object::Paddle)
    }

    fn id(&self) -> Id {
        match self.object() {
            Object::Ball(id) | Object::Brick(id) | Object::Sprite(id) => id,
            Object::Paddle => Id::default(),
        }
    }
}

const fn function(
    name: &'static str,
    params: &'static [Field],
    returns: &'static str,
    effect: Effect,
    doc: &'static str,
    call: fn(&Call) -> mlua::Result<Val>,
) -> Function {
    Function { name, params, returns, doc, effect, call }
}

const fn param(name: &'static str, ty: Ty) -> Field {
    field(name, ty, "")
}

const REMOVE: Function =
    function("remove", &[], "", Effect::Changes, "Ends it silently: only its `on_stop` runs.", |call| {
        call.host.remove(call.object());
        Ok(Val::Nil)
    });

fn refuse<T>(message: impl ToString) -> mlua::Result<T> {
    Err(mlua::Error::runtime(message.to_string()))
}

fn position(fields: &Fields) -> Vec2 {
    Vec2::new(fields.number("x", 0.0), fields.number("y", 0.0))
}
