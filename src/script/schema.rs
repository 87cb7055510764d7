//! The terms in which the API is declared. Bindings, checks, editor definitions and the reference all read them.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::Sim;
use super::api::Call;
use crate::pack::{AssetKind, Role};
use crate::world::{Ball, Brick, Color, Id, Image, Object, Sprite, World};

/// Far beyond any field, and small enough that sums and squares stay finite and exact enough.
const FAR: f64 = 1e9;
pub const NUMBER: Ty = Ty::Number(-FAR, FAR);
pub const POSITIVE: Ty = Ty::Number(f64::MIN_POSITIVE, FAR);
pub const NOT_NEGATIVE: Ty = Ty::Number(0.0, FAR);
pub const FRACTION: Ty = Ty::Number(0.0, 1.0);
pub const SIZE: Ty = Ty::Number(1e-3, FAR);

#[derive(Clone, Copy)]
pub enum Ty {
    /// Within these bounds, both included.
    Number(f64, f64),
    Integer(i64, i64),
    Bool,
    /// A string, or a number as its text.
    Text,
    /// A string of any length.
    Map,
    Choice(&'static [&'static str]),
    Color,
    Image,
    Background,
    Asset(AssetKind),
    /// The name of a script with this role.
    Name(Role),
    Table,
    Function,
    Object,
    Record(&'static Record),
    List(&'static Ty),
    /// A table from map characters to bricks.
    Key,
    /// The first for a string, the second for a table.
    Either(&'static Ty, &'static Ty),
    OrFalse(&'static Ty),
    OrNil(&'static Ty),
    /// Only ever read, with its type in LuaLS's notation.
    Shown(&'static str),
}

type Setter<T> = Option<fn(&mut T, &Val)>;
pub type Refusal = Result<(), String>;

/// How a field of an object or a noun is read and written.
#[derive(Clone, Copy)]
pub enum Access {
    /// A parameter, or a field of a plain table.
    None,
    Brick(fn(&Brick) -> Val, Setter<Brick>),
    Sprite(fn(&Sprite) -> Val, Setter<Sprite>),
    Ball(fn(&World, &Ball) -> Val, fn(&mut World, Id, &Val) -> Refusal),
    Sim(fn(&Sim) -> Val, Setter<Sim>),
    State,
    Alive,
    Type,
    Noun(&'static Class),
}

pub struct Field {
    pub name: &'static str,
    pub ty: Ty,
    pub doc: &'static str,
    pub access: Access,
    /// Whether a table must have it.
    pub required: bool,
    /// Whether it is given when the object is added, and never after.
    pub fixed: bool,
    /// What an assignment takes, where that is more than a definition does.
    pub assigned: Option<Ty>,
}

pub const fn field(name: &'static str, ty: Ty, doc: &'static str) -> Field {
    Field { name, ty, doc, access: Access::None, required: false, fixed: false, assigned: None }
}

impl Field {
    pub const fn required(self) -> Self {
        Self { required: true, ..self }
    }

    pub const fn fixed(self) -> Self {
        Self { fixed: true, ..self }
    }

    pub const fn assigned(self, ty: Ty) -> Self {
        Self { assigned: Some(ty), ..self }
    }

    pub const fn with(self, access: Access) -> Self {
        Self { access, ..self }
    }

    pub const fn brick(self, get: fn(&Brick) -> Val, set: fn(&mut Brick, &Val)) -> Self {
        self.with(Access::Brick(get, Some(set)))
    }

    pub const fn sprite(self, get: fn(&Sprite) -> Val, set: fn(&mut Sprite, &Val)) -> Self {
        self.with(Access::Sprite(get, Some(set)))
    }

    pub const fn ball(self, get: fn(&World, &Ball) -> Val, set: fn(&mut World, Id, &Val) -> Refusal) -> Self {
        self.with(Access::Ball(get, set))
    }

    pub const fn sim(self, get: fn(&Sim) -> Val, set: fn(&mut Sim, &Val)) -> Self {
        self.with(Access::Sim(get, Some(set)))
    }

    pub const fn reading(self, get: fn(&Sim) -> Val) -> Self {
        self.with(Access::Sim(get, None))
    }

    pub fn is_writable(&self) -> bool {
        let has_setter = matches!(
            self.access,
            Access::Brick(_, Some(_))
                | Access::Sprite(_, Some(_))
                | Access::Sim(_, Some(_))
                | Access::Ball(..)
                | Access::State
        );
        has_setter && !self.fixed
    }
}

/// A table with known fields.
pub struct Record {
    /// Its class in the editor definitions.
    pub name: &'static str,
    pub groups: &'static [&'static [Field]],
}

impl Record {
    pub fn fields(&self) -> impl Iterator<Item = &'static Field> + use<> {
        self.groups.iter().copied().flatten()
    }
}

/// When a function may be called.
#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    /// In any handler.
    Reads,
    /// In any handler but `on_draw` and `on_screen`.
    Changes,
    /// Only in those two.
    Draws,
}

pub struct Function {
    pub name: &'static str,
    pub params: &'static [Field],
    /// In LuaLS's notation; empty for nothing.
    pub returns: &'static str,
    pub doc: &'static str,
    pub effect: Effect,
    pub call: fn(&Call) -> mlua::Result<Val>,
}

/// A global table such as `game`, or a type of object such as a ball.
pub struct Class {
    /// What a script calls it.
    pub name: &'static str,
    pub doc: &'static str,
    pub members: Record,
    pub functions: &'static [Function],
}

/// A value that has passed its type's check, or one on its way to Lua.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Val {
    #[default]
    Nil,
    Bool(bool),
    Number(f64),
    Integer(i64),
    Text(Rc<str>),
    Color(Color),
    Image(Rc<Image>),
    Object(Object),
    List(Rc<[Val]>),
    Record(Fields),
    Key(Rc<BTreeMap<String, Val>>),
    Lua(mlua::Value),
}

/// These take the type on trust, since the declaration has checked it.
impl Val {
    pub fn number(&self) -> f64 {
        self.as_number().unwrap_or_default()
    }

    pub fn as_number(&self) -> Option<f64> {
        match *self {
            Self::Number(number) => Some(number),
            Self::Integer(number) => Some(number as f64),
            _ => None,
        }
    }

    pub fn is_true(&self) -> bool {
        *self == Self::Bool(true)
    }

    pub fn text(&self) -> Option<Rc<str>> {
        if let Self::Text(text) = self { Some(text.clone()) } else { None }
    }

    pub fn str(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }

    pub fn color(&self) -> Color {
        if let Self::Color(color) = self { color.clone() } else { Color::white() }
    }

    pub fn image(&self) -> Option<Rc<Image>> {
        if let Self::Image(image) = self { Some(image.clone()) } else { None }
    }

    pub fn list(&self) -> &[Val] {
        if let Self::List(list) = self { list } else { &[] }
    }

    pub fn record(&self) -> &Fields {
        const EMPTY: &Fields = &Fields(Vec::new());
        if let Self::Record(fields) = self { fields } else { EMPTY }
    }

    pub(super) fn table(&self) -> Option<&mlua::Table> {
        if let Self::Lua(value) = self { value.as_table() } else { None }
    }

    /// A count that prints as `3` rather than `3.0`.
    pub fn whole(number: f64) -> Self {
        if number.fract() == 0.0 && number.abs() < 1e18 { Self::Integer(number as i64) } else { Self::Number(number) }
    }

    pub fn objects(objects: impl IntoIterator<Item = Object>) -> Self {
        Self::List(objects.into_iter().map(Self::Object).collect())
    }
}

macro_rules! val_from {
    ($($type:ty => $make:expr),* $(,)?) => {
        $(impl From<$type> for Val {
            fn from(value: $type) -> Self {
                $make(value)
            }
        })*
    };
}

val_from! {
    bool => Val::Bool,
    f64 => Val::Number,
    i64 => Val::Integer,
    usize => |count| Val::Integer(count as i64),
    Rc<str> => Val::Text,
    &str => |text: &str| Val::Text(text.into()),
    Color => Val::Color,
    Rc<Image> => Val::Image,
    Object => Val::Object,
}

impl<T: Into<Val>> From<Option<T>> for Val {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Nil, Into::into)
    }
}

/// The fields that a table had.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fields(pub Vec<(&'static str, Val)>);

impl Fields {
    pub fn get(&self, name: &str) -> &Val {
        self.0.iter().find(|(known, _)| *known == name).map_or(&Val::Nil, |(_, value)| value)
    }

    pub fn has(&self, name: &str) -> bool {
        !matches!(self.get(name), Val::Nil)
    }

    pub fn number(&self, name: &str, default: f64) -> f64 {
        self.get(name).as_number().unwrap_or(default)
    }

    pub fn take(&mut self, name: &str) -> Val {
        self.0.iter().position(|(known, _)| *known == name).map_or(Val::Nil, |at| self.0.remove(at).1)
    }

    pub fn set(&mut self, name: &'static str, value: Val) {
        self.take(name);
        self.0.push((name, value));
    }

    /// Lays other fields over these. Records and keys merge; everything else replaces.
    pub fn overlay(&mut self, above: &Fields) {
        for (name, value) in &above.0 {
            let merged = match (self.take(name), value) {
                (Val::Record(mut below), Val::Record(above)) => {
                    below.overlay(above);
                    Val::Record(below)
                }
                (Val::Key(mut below), Val::Key(above)) => {
                    Rc::make_mut(&mut below).extend(above.iter().map(|(cell, brick)| (cell.clone(), brick.clone())));
                    Val::Key(below)
                }
                _ => value.clone(),
            };
            self.0.push((name, merged));
        }
    }
}
