//! How an item of the API is declared. Bindings, checks, editor definitions and the reference all read this.

mod field;
mod typed;
mod value;

pub use field::{
    Access, BOUNCINESS, Effect, FRACTION, Field, NOT_NEGATIVE, NUMBER, OFFSET, POSITIVE, Preset, Record, Refusal, SIZE,
    Ty, field, of,
};
pub(crate) use typed::fields;
pub use value::{Fields, Val};
