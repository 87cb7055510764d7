//! Defines how an item of the API is declared. The bindings, the checks, the LuaLS definitions and the reference are
//! all built from such declarations.

mod field;
mod typed;
mod value;

pub use field::{
    Access, BOUNCINESS, Effect, FRACTION, Field, NOT_NEGATIVE, NUMBER, OFFSET, POSITIVE, Preset, Record, Refusal, SIZE,
    Ty, field, of,
};
pub(crate) use typed::fields;
pub use value::{Fields, Val, is_same_name};
