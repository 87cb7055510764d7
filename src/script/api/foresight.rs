//! `game.cast` and `balls.trace`.

use smallvec::SmallVec;

use super::call::{ApiFunction, Call, function, param, refuse};
use crate::sandbox::watchdog;
use crate::schema::Effect::Reads;
use crate::schema::{Fields, NUMBER, Record, Ty, Val, field, fields, of};
use crate::sim::fields::ball;
use crate::sim::fields::ball::NEW_BALL;
use crate::sim::fields::paddle::SIDE;
use crate::world::{Ball, Contact, DT, MAX_SIDE, Object, Vec2, degrees_of, heading_of};

/// This is several times across the largest field.
const LONGEST_CAST: f64 = 100_000.0;

fields! {
    struct CastOptions {
        x: f64 = of(NUMBER, "Where it starts.").required(),
        y: f64 = of(NUMBER, "Where it starts.").required(),
        angle: f64 = of(NUMBER, "Its heading in degrees: 0 is right and -90 up.").required(),
        radius: f64 = of(Ty::Number(0.0, MAX_SIDE), "That of the circle.").or(0.0),
        distance: f64 = of(Ty::Number(0.0, LONGEST_CAST), "How far it goes.").or(LONGEST_CAST),
    }
}

const RAY: Record = Record { name: "hb.Cast", groups: &[CastOptions::FIELDS] };

pub static CAST_HIT: Record = Record {
    name: "hb.CastHit",
    groups: &[&[
        field("x", NUMBER, "Where the circle's centre stops.").required(),
        field("y", NUMBER, "Where the circle's centre stops.").required(),
        field("distance", NUMBER, "How far it has gone.").required(),
        field("normal", NUMBER, "The heading straight out of the surface, in degrees.").required(),
        field("object", Ty::Shown("hb.Brick|hb.Paddle"), "What it has met, unless that is an edge."),
        field("side", SIDE, "The edge that it has met."),
    ]],
};

pub static POINT: Record = Record {
    name: "hb.Point",
    groups: &[&[
        field("x", NUMBER, "In the field.").required(),
        field("y", NUMBER, "In the field.").required(),
        field(
            "object",
            Ty::Shown("hb.Brick|hb.Paddle"),
            "In a trace, the first thing that the ball has met in this tick.",
        ),
        field("side", SIDE, "Or else the edge."),
    ]],
};

pub const CAST: ApiFunction = function(
    "cast",
    &[param("fields", Ty::Record(&RAY))],
    "hb.CastHit?",
    Reads,
    "The first solid brick, paddle or closed edge that a circle would meet on a straight line. What it starts in does not count.",
    cast,
);

pub const TRACE: ApiFunction = function(
    "trace",
    &const { [param("fields", Ty::Record(&NEW_BALL)), param("seconds", Ty::Number(0.0, 60.0))] },
    "hb.Point[]",
    Reads,
    "Where such a ball would be after each tick, in the world as it stands, until it is lost. No handler runs, nothing breaks and no dice are rolled.",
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
    let CastOptions { x, y, angle, radius, distance } = CastOptions::of(call.fields());
    let (from, heading) = (Vec2::new(x, y), heading_of(angle));
    call.bridge.saw_bricks.set(true);
    let found = call.sim().world.cast(from, heading, radius, distance);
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
    let ticks = (0..(call.args[1].number() / DT).round() as u32).take_while(|_| !watchdog::expired());
    let point = |(ball, met): (&Ball, SmallVec<[Contact; 2]>)| {
        let place = [("x", ball.position().x.into()), ("y", ball.position().y.into())];
        Val::Record(Fields(place.into_iter().chain(met.first().copied().map(field_for)).collect()))
    };
    Ok(Val::List(ticks.map_while(|_| world.simulate_ball(id).map(point)).collect()))
}
