//! Defines the Rust form of Lua values that have passed their type check.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::sandbox::Held;
use crate::world::{Color, Id, Image, Object, Vec2};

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
    Named(Rc<BTreeMap<String, Val>>),
    Held(Held),
}

/// These accessors assume that the value has passed its type check. A value of another type gives a default.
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
        matches!(self, Self::Bool(true))
    }

    pub fn text(&self) -> Option<Rc<str>> {
        if let Self::Text(text) = self { Some(text.clone()) } else { None }
    }

    pub fn str(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }

    /// Returns a `Ty::Scalar` as text. A whole number has no decimal point.
    pub fn spelled(&self) -> String {
        match self {
            Self::Bool(truth) => truth.to_string(),
            Self::Integer(number) => number.to_string(),
            // Lua prints 14 digits too, which hides the noise of a sum such as 0.1 + 0.2.
            Self::Number(number) => format!("{number:.13e}").parse().unwrap_or(*number).to_string(),
            other => other.str().into(),
        }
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

    pub fn named(&self) -> impl Iterator<Item = (&str, &Val)> {
        let all = if let Self::Named(all) = self { Some(all.iter()) } else { None };
        all.into_iter().flatten().map(|(name, value)| (name.as_str(), value))
    }

    pub fn point(&self) -> Vec2 {
        if let [x, y] = self.list() { Vec2::new(x.number(), y.number()) } else { Vec2::ZERO }
    }

    pub fn points(&self) -> Rc<[Vec2]> {
        self.list().iter().map(Self::point).collect()
    }

    /// Returns the object's id, if the value is an object.
    pub fn id(&self) -> Option<Id> {
        if let Self::Object(object) = self { Some(object.id()) } else { None }
    }

    pub fn record(&self) -> &Fields {
        const EMPTY: &Fields = &Fields(Vec::new());
        if let Self::Record(fields) = self { fields } else { EMPTY }
    }

    pub fn held(&self) -> Option<&Held> {
        if let Self::Held(held) = self { Some(held) } else { None }
    }

    /// Visits each Lua value, such as a table or a function, that this value holds at any depth.
    pub fn visit_held(&self, visit: &mut dyn FnMut(&Held)) {
        match self {
            Self::Held(held) => visit(held),
            Self::List(list) => list.iter().for_each(|value| value.visit_held(visit)),
            Self::Record(fields) => fields.0.iter().for_each(|(_, value)| value.visit_held(visit)),
            Self::Named(named) => named.values().for_each(|value| value.visit_held(visit)),
            _ => {}
        }
    }

    /// Makes an integer of a whole number, so that it prints as `3` rather than `3.0`.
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
    Vec2 => |point: Vec2| Val::List([point.x.into(), point.y.into()].into()),
    Held => Val::Held,
}

impl<T: Into<Val>> From<Option<T>> for Val {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Nil, Into::into)
    }
}

/// Names are so short that a loop compares them faster than the call that `==` makes.
#[inline(always)]
pub fn is_same_name(a: &[u8], b: &[u8]) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a == b)
}

/// The checked fields of a Lua table, by name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fields(pub Vec<(&'static str, Val)>);

impl Fields {
    #[inline]
    pub fn get(&self, name: &str) -> &Val {
        self.0
            .iter()
            .find(|(known, _)| is_same_name(known.as_bytes(), name.as_bytes()))
            .map_or(&Val::Nil, |(_, value)| value)
    }

    pub fn has(&self, name: &str) -> bool {
        !matches!(self.get(name), Val::Nil)
    }

    pub fn take(&mut self, name: &str) -> Val {
        self.0.iter().position(|(known, _)| *known == name).map_or(Val::Nil, |at| self.0.remove(at).1)
    }

    /// Lays other fields over these. Records and keys merge; everything else replaces.
    pub fn overlay(&mut self, above: &Fields) {
        for (name, value) in &above.0 {
            let merged = match (self.take(name), value) {
                (Val::Record(mut below), Val::Record(above)) => {
                    below.overlay(above);
                    Val::Record(below)
                }
                (Val::Named(mut below), Val::Named(above)) => {
                    Rc::make_mut(&mut below).extend(above.iter().map(|(cell, brick)| (cell.clone(), brick.clone())));
                    Val::Named(below)
                }
                _ => value.clone(),
            };
            self.0.push((name, merged));
        }
    }
}
