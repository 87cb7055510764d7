//! Declares the `balls` table and the ball object.

use super::call::{Class, REMOVE, function, param};
use super::foresight::TRACE;
use crate::schema::Effect::{Changes, Reads};
use crate::schema::{NUMBER, Record, Ty, Val};
use crate::sim::fields::ball;
use crate::sim::fields::ball::NEW_BALL;
use crate::sim::fields::object::EVERY_OBJECT;
use crate::world::{Contact, Object};

pub static BALL: Class = Class {
    name: "ball",
    doc: "A ball. It keeps the velocity that it is given. Balls pass through each other, unless both have `collides`.",
    members: Record { name: "hb.Ball", groups: &[ball::FIELDS, ball::LIVE, EVERY_OBJECT] },
    properties: &[],
    functions: &[
        function(
            "launch",
            &[param("angle", Ty::OrNil(&NUMBER))],
            "",
            Changes,
            "Releases a held ball and fires `on_launch`. The ball leaves at `angle`, or on its own heading if that is omitted.",
            |call| call.change(|sim| sim.launch(call.id(), call.args[0].as_number())),
        ),
        function(
            "push",
            &[param("x", NUMBER), param("y", NUMBER)],
            "",
            Changes,
            "Gives the ball an impulse: its velocity gains `x, y` over its `mass`.",
            |call| call.change(|sim| sim.push(Contact::Ball(call.id()), call.point(0), None)),
        ),
        REMOVE,
    ],
};

pub static BALLS: Class = Class {
    name: "balls",
    doc: "All balls.",
    members: Record { name: "hb.balls", groups: &[] },
    properties: &[],
    functions: &[
        function(
            "add",
            &[param("fields", Ty::OrNil(&Ty::Record(&NEW_BALL)))],
            "hb.Ball",
            Changes,
            "Adds a ball. By default it starts on the paddle, heads up and takes its other fields from the `ball` setting.",
            |call| call.add(call.fields(), |sim, _| sim.add_ball(call.fields()).map(Object::Ball)),
        ),
        function("all", &[], "hb.Ball[]", Reads, "Returns a new list of the balls, oldest first.", |call| {
            Ok(Val::objects(call.sim().world.balls.iter().map(|(id, _)| Object::Ball(id))))
        }),
        function("count", &[], "integer", Reads, "Returns the number of balls.", |call| {
            Ok(call.sim().world.balls.count().into())
        }),
        TRACE,
    ],
};
