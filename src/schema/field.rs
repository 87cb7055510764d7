//! Types, fields and tables of fields.

use super::value::Val;
use crate::pack::{AssetKind, Role};
use crate::world::{Ball, Brick, Color, Id, Paddle, Sprite, World};

/// Far beyond any field, and small enough that sums and squares stay finite and exact enough.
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
    /// An object, or a table such as a rule's `self`.
    ObjectOrTable,
    Any,
    Paddle,
    /// Two numbers, in a list or under these names.
    Pair([&'static str; 2], &'static Ty),
    /// A list of `OFFSET`s.
    Outline {
        must_be_convex: bool,
    },
    Record(&'static Record),
    List(&'static Ty),
    /// A table from names to values of a type.
    Named(&'static Ty),
    /// Of a sequence.
    Step,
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

/// What a field comes to where it is left out.
#[derive(Clone, Copy)]
pub enum Preset {
    None,
    Number(f64),
    Bool(bool),
    Text(&'static str),
    White,
    /// It depends on other things, as these words say.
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

/// How a field of an object is read and written.
#[derive(Clone, Copy)]
pub enum Access {
    /// A parameter, or a field of a plain table.
    None,
    Brick(fn(&Brick) -> Val, Setter<Brick>),
    Sprite(fn(&Sprite) -> Val, Setter<Sprite>),
    Ball(fn(&World, &Ball) -> Val, fn(&mut World, Id, &Val) -> Refusal),
    Paddle(fn(&World, &Paddle) -> Val, fn(&mut World, Id, &Val) -> Option<()>),
    State,
    Alive,
    Type,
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
    pub default: Preset,
}

pub const fn field(name: &'static str, ty: Ty, doc: &'static str) -> Field {
    Field { name, ty, doc, access: Access::None, required: false, fixed: false, assigned: None, default: Preset::None }
}

/// A field for `fields!`, which names it.
pub const fn of(ty: Ty, doc: &'static str) -> Field {
    field("", ty, doc)
}

impl Field {
    pub const fn required(self) -> Self {
        Self { required: true, ..self }
    }

    /// Takes an identifier as Rust writes it.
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

    pub const fn sprite(self, get: fn(&Sprite) -> Val, set: fn(&mut Sprite, &Val)) -> Self {
        self.with(Access::Sprite(get, Some(set)))
    }

    pub const fn ball(self, get: fn(&World, &Ball) -> Val, set: fn(&mut World, Id, &Val) -> Refusal) -> Self {
        self.with(Access::Ball(get, set))
    }

    pub const fn paddle(self, get: fn(&World, &Paddle) -> Val, set: fn(&mut World, Id, &Val) -> Option<()>) -> Self {
        self.with(Access::Paddle(get, set))
    }

    pub fn is_writable(&self) -> bool {
        let has_setter = matches!(
            self.access,
            Access::Brick(_, Some(_))
                | Access::Sprite(_, Some(_))
                | Access::Paddle(..)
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
