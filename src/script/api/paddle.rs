//! Declares the `paddles` table and the paddle object.

use super::call::{ApiFunction, Class, REMOVE, function, param};
use crate::schema::Effect::{Changes, Reads};
use crate::schema::{Record, Ty, Val};
use crate::sim::fields::object::EVERY_OBJECT;
use crate::sim::fields::paddle;
use crate::sim::fields::paddle::NEW_PADDLE;
use crate::world::Object;

pub static PADDLE: Class = Class {
    name: "paddle",
    doc: "A paddle. The global `paddle` is the one that the settings create; with `paddle = false` it is not `alive`.",
    members: Record { name: "hb.Paddle", groups: &[paddle::FIELDS, EVERY_OBJECT] },
    properties: &[],
    functions: &[ApiFunction { doc: "Removes the paddle and stops its own power-ups.", ..REMOVE }],
};

pub static PADDLES: Class = Class {
    name: "paddles",
    doc: "All paddles, up to 64.",
    members: Record { name: "hb.paddles", groups: &[] },
    properties: &[],
    functions: &[
        function(
            "add",
            &[param("fields", Ty::OrNil(&Ty::Record(&NEW_PADDLE)))],
            "hb.Paddle",
            Changes,
            "Adds a paddle that lasts until the level ends. Omitted fields come from the `paddle` setting, and player 1 controls it by default.",
            |call| call.add(call.fields(), |sim, origin| sim.add_paddle(call.fields(), origin).map(Object::Paddle)),
        ),
        function("all", &[], "hb.Paddle[]", Reads, "Returns a new list of the paddles, oldest first.", |call| {
            Ok(Val::objects(call.sim().world.paddles().map(|(id, _)| Object::Paddle(id))))
        }),
        function("count", &[], "integer", Reads, "Returns the number of paddles.", |call| {
            Ok(call.sim().world.paddles().count().into())
        }),
    ],
};
