//! Declares `game.cast` and `balls.trace`, which predict collisions without changing the world.

use smallvec::SmallVec;

use super::call::{ApiFunction, Call, function, param, refuse};
use crate::sandbox::watchdog;
use crate::schema::Effect::Reads;
use crate::schema::{Fields, NUMBER, Preset, Record, Ty, Val, field, fields, of};
use crate::sim::fields::ball;
use crate::sim::fields::ball::NEW_BALL;
use crate::sim::fields::paddle::SIDE;
use crate::world::{Ball, Contact, DT, MAX_SIDE, Object, Vec2, degrees_of, heading_of};

/// The longest cast, in pixels. It is several times the size of the largest field.
const LONGEST_CAST: f64 = 100_000.0;

fields! {
    struct CastOptions {
        x: f64 = of(NUMBER, "The x at which the cast starts.").required(),
        y: f64 = of(NUMBER, "The y at which the cast starts.").required(),
        angle: f64 = of(NUMBER, "The cast's direction in degrees: 0 is right and -90 up.").required(),
        radius: f64 = of(Ty::Number(0.0, MAX_SIDE), "The radius of the circle that is cast.").or(0.0),
        distance: f64 = of(Ty::Number(0.0, LONGEST_CAST), "The cast's maximum length.").or(LONGEST_CAST),
        balls: bool = of(Ty::Bool, "Whether the cast also meets balls.").or_preset(Preset::Bool(false)),
    }
}

const RAY: Record = Record { name: "hb.Cast", groups: &[CastOptions::FIELDS] };

pub static CAST_HIT: Record = Record {
    name: "hb.CastHit",
    groups: &[&[
        field("x", NUMBER, "The x of the circle's centre at the hit.").required(),
        field("y", NUMBER, "The y of the circle's centre at the hit.").required(),
        field("distance", NUMBER, "The distance from the start to the hit.").required(),
        field("normal", NUMBER, "The direction of the surface normal, in degrees.").required(),
        field("object", Ty::Shown("hb.Brick|hb.Paddle|hb.Ball"), "The brick, paddle or ball that was hit, if any."),
        field("side", SIDE, "The edge of the field that was hit, if any."),
    ]],
};

pub static POINT: Record = Record {
    name: "hb.Point",
    groups: &[&[
        field("x", NUMBER, "The point's x in the field.").required(),
        field("y", NUMBER, "The point's y in the field.").required(),
        field(
            "object",
            Ty::Shown("hb.Brick|hb.Paddle|hb.Ball"),
            "In a trace, the object that the ball hit first in this tick, if any.",
        ),
        field("side", SIDE, "In a trace, the edge that the ball hit first in this tick, if any."),
    ]],
};

pub const CAST: ApiFunction = function(
    "cast",
    &[param("fields", Ty::Record(&RAY))],
    "hb.CastHit?",
    Reads,
    "Casts a circle along a straight line, and returns the first solid brick, paddle or closed edge that it hits. Anything that it overlaps at the start is ignored.",
    cast,
);

pub const TRACE: ApiFunction = function(
    "trace",
    &const { [param("fields", Ty::Record(&NEW_BALL)), param("seconds", Ty::Number(0.0, 60.0))] },
    "hb.Point[]",
    Reads,
    "Predicts the position after each tick of a ball with these fields, for `seconds` or until the ball is lost. The rest of the world stays still: no handler runs, nothing breaks and no random numbers are drawn. A ball that `collides` meets the others that do.",
    trace,
);

fn field_for(contact: Contact) -> (&'static str, Val) {
    match contact {
        Contact::Wall(side) | Contact::Lost(side) => ("side", side.name().into()),
        Contact::Paddle(id) => ("object", Object::Paddle(id).into()),
        Contact::Brick(id) => ("object", Object::Brick(id).into()),
        Contact::Ball(id) => ("object", Object::Ball(id).into()),
    }
}

fn cast(call: &Call) -> mlua::Result<Val> {
    let CastOptions { x, y, angle, radius, distance, balls } = CastOptions::of(call.fields());
    let (from, heading) = (Vec2::new(x, y), heading_of(angle));
    call.bridge.saw_bricks.set(true);
    let world = &call.sim().world;
    let solid = world.cast(from, heading, radius, distance);
    let found = balls
        .then(|| world.cast_at_balls(from, heading, radius, solid.map_or(distance, |hit| hit.1)))
        .flatten()
        .or(solid);
    Ok(found.map_or(Val::Nil, |(contact, distance, normal)| {
        let at = from + heading * distance;
        let numbers = [("x", at.x), ("y", at.y), ("distance", distance), ("normal", degrees_of(normal + 0.0))];
        Val::Record(Fields(
            numbers.into_iter().map(|(name, number)| (name, number.into())).chain([field_for(contact)]).collect(),
        ))
    }))
}

fn trace(call: &Call) -> mlua::Result<Val> {
    call.bridge.saw_bricks.set(true);
    let mut world = call.sim().world.static_copy();
    let id = ball::add(&mut world, call.sim().level().settings.ball.new_ball(), call.fields()).or_else(refuse)?;
    let id = world.add_still_balls(id, &call.sim().world);
    let ticks = (0..(call.args[1].number() / DT).round() as u32).take_while(|_| !watchdog::expired());
    let point = |(ball, met): (&Ball, SmallVec<[Contact; 2]>)| {
        let place = [("x", ball.position().x.into()), ("y", ball.position().y.into())];
        Val::Record(Fields(place.into_iter().chain(met.first().copied().map(field_for)).collect()))
    };
    Ok(Val::List(ticks.map_while(|_| world.simulate_ball(id).map(point)).collect()))
}
