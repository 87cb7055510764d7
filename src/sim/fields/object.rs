//! Declares the fields that every object has.

use crate::schema::{Access, Field, Ty, field};

pub static EVERY_OBJECT: &[Field] = &[
    field("type", Ty::Shown("\"ball\"|\"brick\"|\"paddle\"|\"sprite\""), "The object's type.").with(Access::Type),
    field(
        "alive",
        Ty::Bool,
        "False once the object has been removed. After that tick, its other fields and methods cannot be used.",
    )
    .with(Access::Alive),
];

pub const STATE: Field = field("state", Ty::Table, "A table for your own data.").with(Access::State);
