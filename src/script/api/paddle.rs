//! `paddles` and a paddle.

use super::call::{ApiFunction, Class, REMOVE, function, param};
use crate::schema::Effect::{Changes, Reads};
use crate::schema::{Record, Ty, Val};
use crate::sim::fields::object::EVERY_OBJECT;
use crate::sim::fields::paddle;
use crate::sim::fields::paddle::NEW_PADDLE;
use crate::world::Object;

pub static PADDLE: Class = Class {
    name: "paddle",
    doc: "A paddle. The global `paddle` is the one that the settings make; with `paddle = false` it is not `alive`.",
    members: Record { name: "hb.Paddle", groups: &[paddle::FIELDS, EVERY_OBJECT] },
    properties: &[],
    functions: &[ApiFunction { doc: "Ends it, and the power-ups that are its own.", ..REMOVE }],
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
            "Adds one, until the level ends. It takes what it lacks from the `paddle` setting, and is player 1's by default.",
            |call| call.add(call.fields(), |sim, origin| sim.add_paddle(call.fields(), origin).map(Object::Paddle)),
        ),
        function("all", &[], "hb.Paddle[]", Reads, "A new list of the paddles, oldest first.", |call| {
            Ok(Val::objects(call.sim().world.paddles().map(|(id, _)| Object::Paddle(id))))
        }),
        function("count", &[], "integer", Reads, "How many there are.", |call| {
            Ok(call.sim().world.paddles().count().into())
        }),
    ],
};
