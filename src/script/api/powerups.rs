//! Declares the `powerups` table.

use std::rc::Rc;

use super::call::{Call, Class, function, param, refuse};
use crate::pack::Role;
use crate::schema::Effect::{Changes, Reads};
use crate::schema::{Field, Fields, NUMBER, Record, Ty, Val, field};
use crate::sim::Def;
use crate::sim::fields::powerup::PowerupTraits;
use crate::world::{DT, Id, Object};

const NAME: Field = param("name", Ty::Name(Role::Powerup));

const PADDLE_PARAM: Field = param("paddle", Ty::OrNil(&Ty::Paddle));

pub static INFO: Record = Record {
    name: "hb.PowerupInfo",
    groups: &[&[
        field("name", Ty::Text, "The name of the power-up's file.").required(),
        field("label", Ty::Text, "The power-up's symbol.").required(),
        field("color", Ty::Color, "The power-up's colour.").required(),
        field("image", Ty::Image, "The power-up's image."),
        field("weight", NUMBER, "The power-up's relative chance in random drops.").required(),
        field("bad", Ty::Bool, "Whether the power-up is harmful to the player.").required(),
        field("duration", NUMBER, "The duration in seconds, or 0 for an instant power-up.").required(),
        field("lasts", Ty::Text, "The power-up's longest lifetime (`life`, `level` or `game`), if its file sets one."),
        field("data", Ty::Table, "The `data` table of the power-up's file."),
        field("stack", Ty::Text, "The effect of granting the power-up while it is active.").required(),
        field("time_left", NUMBER, "The seconds left, or 0 if the power-up is not active.").required(),
        field("paddle", Ty::Paddle, "The paddle that the active power-up belongs to."),
    ]],
};

pub static POWERUPS: Class = Class {
    name: "powerups",
    doc: "Power-ups, by the names of their files. A power-up whose file returns `false` is ignored. Without a `paddle` argument, `stop`, `time_left` and `extend` apply to every instance.",
    members: Record { name: "hb.powerups", groups: &[] },
    properties: &[],
    functions: &[
        function(
            "grant",
            &[NAME, PADDLE_PARAM],
            "",
            Changes,
            "Starts a power-up and fires `on_powerup`. If `paddle` is given, the power-up belongs to that paddle, and `paddle_width`, `paddle_speed` and `sticky` apply to no other.",
            grant,
        ),
        function(
            "paddle",
            &[param("self", Ty::Table)],
            "hb.Paddle?",
            Reads,
            "Returns the paddle that a power-up belongs to, given the `self` of its handlers.",
            owner,
        ),
        function(
            "drop",
            &[NAME, param("x", NUMBER), param("y", NUMBER)],
            "hb.Sprite?",
            Changes,
            "Adds a sprite that carries a power-up. The sprite's kind is the game's `drop_kind`.",
            drop_powerup,
        ),
        function("stop", &[NAME, PADDLE_PARAM], "", Changes, "Stops a power-up, if it is active.", |call| {
            call.change(|sim| sim.stop_powerups(|active| active.is(call.args[0].str(), call.args[1].id())))
        }),
        function(
            "time_left",
            &[NAME, PADDLE_PARAM],
            "number",
            Reads,
            "Returns a power-up's seconds left, or 0 if it is not active.",
            |call| Ok(call.sim().time_left(call.args[0].str(), call.args[1].id()).into()),
        ),
        function(
            "extend",
            &[NAME, param("seconds", NUMBER), PADDLE_PARAM],
            "",
            Changes,
            "Adds `seconds` to an active power-up's time.",
            |call| call.change(|sim| sim.extend_powerup(call.args[0].str(), call.args[1].number(), call.args[2].id())),
        ),
        function("all", &[], "hb.PowerupInfo[]", Reads, "Returns the active power-ups, oldest first.", |call| {
            Ok(Val::List(
                call.sim()
                    .powerups
                    .iter()
                    .map(|active| info(&active.actor.def, active.ticks_left * DT, active.actor.paddle))
                    .collect(),
            ))
        }),
        function("kind", &[NAME], "hb.PowerupInfo", Reads, "Returns a power-up's definition.", |call| {
            Ok(named(call).map_or(Val::Nil, |def| info(&def, call.sim().time_left(&def.name, None), None)))
        }),
        function(
            "kinds",
            &[],
            "hb.PowerupInfo[]",
            Reads,
            "Returns all power-up definitions, sorted by name.",
            |call| {
                Ok(Val::List(
                    call.sim()
                        .program
                        .all(Role::Powerup)
                        .map(|def| info(def, call.sim().time_left(&def.name, None), None))
                        .collect(),
                ))
            },
        ),
    ],
};

fn info(def: &Def, time_left: f64, paddle: Option<Id>) -> Val {
    let traits = PowerupTraits::of(&def.fields);
    let seconds = traits.seconds();
    Val::Record(Fields(vec![
        ("name", def.name.clone().into()),
        ("label", traits.label_for(&def.name).into()),
        ("color", traits.color.into()),
        ("image", traits.image.into()),
        ("weight", Val::whole(traits.weight)),
        ("bad", traits.bad.into()),
        ("duration", Val::whole(seconds.unwrap_or_default())),
        ("lasts", traits.lasts.into()),
        ("data", traits.data.into()),
        ("stack", traits.stack.into()),
        ("time_left", time_left.into()),
        ("paddle", paddle.map(Object::Paddle).into()),
    ]))
}

fn named(call: &Call) -> Option<Rc<Def>> {
    call.sim().program.def(Role::Powerup, call.args[0].str()).cloned()
}

fn grant(call: &Call) -> mlua::Result<Val> {
    let Some(def) = named(call) else { return Ok(Val::Nil) };
    let mut actor = call.bridge.new_actor(call.lua, &def)?;
    actor.paddle = call.args[1].id();
    if actor.paddle.is_some_and(|id| !call.sim().world.is_alive(Object::Paddle(id))) {
        return Ok(Val::Nil);
    }
    call.sim_mut().grant(actor).map_or_else(refuse, |()| Ok(Val::Nil))
}

fn owner(call: &Call) -> mlua::Result<Val> {
    let (sim, passing) = (call.sim(), call.bridge.transitioning_powerup.borrow());
    let mut actors = sim.powerups.iter().map(|active| &active.actor).chain(&*passing);
    Ok(actors
        .find(|actor| Some(&actor.data) == call.args[0].held())
        .and_then(|it| it.paddle)
        .map(Object::Paddle)
        .into())
}

fn drop_powerup(call: &Call) -> mlua::Result<Val> {
    let kind = call.sim().program.drop_kind.clone();
    let Some(fields) = named(call).map(|def| def.drop_fields(kind, call.point(1))) else { return Ok(Val::Nil) };
    call.add(&fields, |sim, origin| sim.add_sprite(&fields, origin).map(Object::Sprite))
}
