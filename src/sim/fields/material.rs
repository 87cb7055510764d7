//! Declares the types and the texts of the fields that balls and bricks share as bodies.

use crate::schema::{Field, Ty, field};

pub const MASS: Field =
    field("mass", Ty::OrNil(&Ty::Number(1e-6, 1e12)), "The mass, which decides what yields in a collision.")
        .derived("the area over 100");
pub const FRICTION: Field =
    field("friction", Ty::Number(0.0, 100.0), "The grip on what it touches. The frictions of the two multiply.");
pub const DRAG: Field =
    field("drag", Ty::Number(0.0, 1000.0), "The speed and the spin fall by the factor e^-drag in a second.");
pub const BRAKE: Field = field(
    "brake",
    Ty::Number(0.0, 1e6),
    "What the speed loses in a second until it stops, as on a table that is seen from above.",
);
pub const RESTING: Field =
    field("resting", Ty::Bool, "Whether it has come to rest. A write, a push or the loss of its support wakes it.");
