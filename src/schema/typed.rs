//! Declares a group of fields once, for the checks, for the docs and as a struct that the engine reads.

use std::mem::ManuallyDrop;
use std::rc::Rc;

use super::field::{Field, Preset};
use super::value::{Fields, Val};
use crate::sandbox::Held;
use crate::world::{Color, Image};

/// A Rust type that a field can be read as. The conversion assumes that the value has passed its type check.
pub trait FromVal {
    fn from_val(value: &Val) -> Self;
}

macro_rules! from_val {
    ($($type:ty => $read:expr,)*) => {
        $(impl FromVal for $type {
            #[inline]
            fn from_val(value: &Val) -> Self {
                $read(value)
            }
        })*
    };
}

from_val! {
    Val => Val::clone,
    f64 => Val::number,
    bool => Val::is_true,
    Color => Val::color,
    Rc<str> => |value: &Val| value.text().unwrap_or_default(),
    Fields => |value: &Val| value.record().clone(),
    Option<f64> => Val::as_number,
    Option<bool> => |value: &Val| (!matches!(value, Val::Nil)).then(|| value.is_true()),
    Option<Color> => |value: &Val| (!matches!(value, Val::Nil)).then(|| value.color()),
    Option<Rc<str>> => Val::text,
    Option<Rc<Image>> => Val::image,
    Option<Held> => |value: &Val| value.held().cloned(),
}

impl Field {
    /// Returns a value as this field's type, or its default for nil. For a constant field only one arm is left.
    #[inline(always)]
    pub fn or_default<T: FromVal>(&self, value: &Val) -> T {
        match (value, self.default) {
            (Val::Nil, Preset::Number(number)) => T::from_val(&ManuallyDrop::new(Val::Number(number))),
            (Val::Nil, Preset::Bool(_) | Preset::Text(_) | Preset::White) => T::from_val(&self.default.value()),
            _ => T::from_val(value),
        }
    }
}

/// Declares structs of fields. Each struct gets `FIELDS`, its declarations, and `of`, which reads the struct from a
/// checked table.
macro_rules! fields {
    ($($(#[$doc:meta])* $visibility:vis struct $name:ident { $($field:ident: $type:ty = $declared:expr,)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug)]
        $visibility struct $name {
            $(pub $field: $type,)*
        }

        impl $name {
            pub const FIELDS: &[$crate::schema::Field] = &[$($declared.named(stringify!($field)),)*];

            pub fn of(given: &$crate::schema::Fields) -> Self {
                let [$($field,)*] = Self::FIELDS else { unreachable!() };
                $(let mut $field = ($field, &$crate::schema::Val::Nil);)*
                // One pass over what is given is quicker than a search for each field.
                for (name, value) in given.0.iter().rev() {
                    $(if *name == $field.0.name { $field.1 = value } else)* {}
                }
                Self { $($field: $field.0.or_default($field.1),)* }
            }
        }
    )*};
}
pub(crate) use fields;
