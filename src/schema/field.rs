//! Defines the types, fields and records with which the API is declared.

use super::value::{Val, is_same_name};
use crate::pack::{AssetKind, Role};
use crate::world::{Ball, Brick, Color, Id, Joint, Paddle, Sprite, SpriteMut, World};

/// The bound on most numbers. It is far beyond any playing field, yet sums and squares stay finite and exact enough.
const FAR: f64 = 1e9;
pub const NUMBER: Ty = Ty::Number(-FAR, FAR);
pub const POSITIVE: Ty = Ty::Number(f64::MIN_POSITIVE, FAR);
pub const NOT_NEGATIVE: Ty = Ty::Number(0.0, FAR);
pub const FRACTION: Ty = Ty::Number(0.0, 1.0);
pub const SIZE: Ty = Ty::Number(1e-3, FAR);

pub const OFFSET: Ty = Ty::Pair(["x", "y"], &Ty::Number(-1e6, 1e6));
pub const BOUNCINESS: Ty = Ty::Number(0.0, 100.0);

#[derive(Clone, Copy)]
pub enum Ty {
    /// A number within these inclusive bounds.
    Number(f64, f64),
    Integer(i64, i64),
    Bool,
    /// A string, or a number as its text.
    Text,
    /// A string, a number or a boolean, each of which stays what it is.
    Scalar,
    /// A string of any length, such as a level's map.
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
    /// An object, or a table such as a rule's `self`.
    ObjectOrTable,
    /// An object, or an `OFFSET`.
    ObjectOrPoint,
    Any,
    Paddle,
    Brick,
    /// Two numbers, in a list or under these names.
    Pair([&'static str; 2], &'static Ty),
    /// A list of `OFFSET`s.
    Outline {
        /// Whether the corners must enclose an area without crossing, as a brick's must.
        is_solid: bool,
    },
    Record(&'static Record),
    List(&'static Ty),
    /// A table from names to values of a type.
    Named(&'static Ty),
    /// One step of a sequence.
    Step,
    /// A table from map characters to bricks.
    Key,
    /// A choice of two types. The first applies to a string, and the second to any other value.
    Either(&'static Ty, &'static Ty),
    OrFalse(&'static Ty),
    OrNil(&'static Ty),
    /// A value that scripts only read. The text is its type in LuaLS's notation.
    Shown(&'static str),
}

type Setter<T> = Option<fn(&mut T, &Val)>;
pub type Refusal = Result<(), String>;

/// The default value of a field that is left out.
#[derive(Clone, Copy)]
pub enum Preset {
    None,
    Number(f64),
    Bool(bool),
    Text(&'static str),
    White,
    /// The default depends on other values. The text describes it for the docs.
    Derived(&'static str),
}

impl Preset {
    pub fn value(self) -> Val {
        match self {
            Self::None | Self::Derived(_) => Val::Nil,
            Self::Number(number) => number.into(),
            Self::Bool(truth) => truth.into(),
            Self::Text(text) => text.into(),
            Self::White => Color::white().into(),
        }
    }
}

/// The kind of side effect that a function has, which decides where it may be called.
#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    /// The function may be called in any handler.
    Reads,
    /// The function changes the world, so drawing handlers, `adjust_score`, `adjust_damage` and watch expressions may
    /// not call it.
    Changes,
    /// The function may be called only in `on_draw` and `on_screen`.
    Draws,
    /// The function may be called only in `on_screen`.
    Screens,
}

/// The way in which a field of an object is read and written.
#[derive(Clone, Copy)]
pub enum Access {
    /// The field has no accessors, because it is a parameter or belongs to a plain table.
    None,
    Brick(fn(&Brick) -> Val, Setter<Brick>),
    Sprite(fn(Sprite) -> Val, fn(&mut SpriteMut, &Val)),
    Ball(fn(&World, &Ball) -> Val, fn(&mut World, Id, &Val) -> Refusal),
    Paddle(fn(&World, &Paddle) -> Val, fn(&mut World, Id, &Val) -> Option<()>),
    Joint(fn(&World, &Joint) -> Val, Option<fn(&mut Joint, &Val) -> Refusal>),
    State,
    Alive,
    Type,
}

pub struct Field {
    pub name: &'static str,
    pub ty: Ty,
    pub doc: &'static str,
    pub access: Access,
    /// Whether a table must have this field.
    pub required: bool,
    /// Whether the field can be set only when the object is added.
    pub fixed: bool,
    /// The type that an assignment accepts, if it is wider than the type that a definition accepts.
    pub assigned: Option<Ty>,
    pub default: Preset,
}

pub const fn field(name: &'static str, ty: Ty, doc: &'static str) -> Field {
    Field { name, ty, doc, access: Access::None, required: false, fixed: false, assigned: None, default: Preset::None }
}

/// Declares an unnamed field for `fields!`, which supplies the name.
pub const fn of(ty: Ty, doc: &'static str) -> Field {
    field("", ty, doc)
}

impl Field {
    pub const fn required(self) -> Self {
        Self { required: true, ..self }
    }

    /// Sets the field's name from a Rust identifier, dropping any `r#` prefix.
    pub const fn named(self, name: &'static str) -> Self {
        Self { name: if let [b'r', b'#', ..] = name.as_bytes() { name.split_at(2).1 } else { name }, ..self }
    }

    pub const fn or(self, number: f64) -> Self {
        self.or_preset(Preset::Number(number))
    }

    pub const fn or_preset(self, default: Preset) -> Self {
        Self { default, ..self }
    }

    pub const fn derived(self, words: &'static str) -> Self {
        self.or_preset(Preset::Derived(words))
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

    pub const fn sprite(self, get: fn(Sprite) -> Val, set: fn(&mut SpriteMut, &Val)) -> Self {
        self.with(Access::Sprite(get, set))
    }

    pub const fn ball(self, get: fn(&World, &Ball) -> Val, set: fn(&mut World, Id, &Val) -> Refusal) -> Self {
        self.with(Access::Ball(get, set))
    }

    pub const fn paddle(self, get: fn(&World, &Paddle) -> Val, set: fn(&mut World, Id, &Val) -> Option<()>) -> Self {
        self.with(Access::Paddle(get, set))
    }

    pub const fn joint(self, get: fn(&World, &Joint) -> Val, set: fn(&mut Joint, &Val) -> Refusal) -> Self {
        self.with(Access::Joint(get, Some(set)))
    }

    pub fn is_writable(&self) -> bool {
        let has_setter = matches!(
            self.access,
            Access::Brick(_, Some(_))
                | Access::Sprite(..)
                | Access::Joint(_, Some(_))
                | Access::Paddle(..)
                | Access::Ball(..)
                | Access::State
        );
        has_setter && !self.fixed
    }
}

/// A table with known fields.
pub struct Record {
    /// The record's class name in the LuaLS definitions.
    pub name: &'static str,
    pub groups: &'static [&'static [Field]],
}

impl Record {
    pub fn fields(&self) -> impl Iterator<Item = &'static Field> + use<> {
        self.groups.iter().copied().flatten()
    }

    #[inline]
    pub fn field(&self, name: &[u8]) -> Option<&'static Field> {
        self.fields().find(|field| is_same_name(field.name.as_bytes(), name))
    }
}
