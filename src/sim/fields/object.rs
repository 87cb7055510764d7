//! The fields that every object has.

use crate::schema::{Access, Field, Ty, field};

pub static EVERY_OBJECT: &[Field] = &[
    field("type", Ty::Shown("\"ball\"|\"brick\"|\"paddle\"|\"sprite\""), "What sort of object it is.")
        .with(Access::Type),
    field("alive", Ty::Bool, "False once it has ended. After that tick, nothing else of it can be used.")
        .with(Access::Alive),
];

pub const STATE: Field = field("state", Ty::Table, "Data of your own.").with(Access::State);
