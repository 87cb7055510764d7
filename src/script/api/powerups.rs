//! `powerups`, and what the engine does with a `Powerup`: its time, its stacking and its modifiers.

use std::rc::Rc;

use super::look::IMAGE;
use super::{Call, function, param, refuse};
use crate::pack::Role;
use crate::script::host::Host;
use crate::script::schema::Effect::{Changes, Reads};
use crate::script::schema::{Class, Field, Fields, NOT_NEGATIVE, NUMBER, Record, Ty, Val, field};
use crate::script::sim::{Active, ticks_in};
use crate::script::{Def, Event};
use crate::world::{Color, DT, Modifiers, TICKS_PER_SECOND};

const MOST_ACTIVE: usize = 256;
const NAME: Field = param("name", Ty::Name(Role::Powerup));
const FACTOR: Ty = Ty::Number(0.0, 1e6);
const SIZE_FACTOR: Ty = Ty::Number(1e-6, 1e6);

pub static TRAITS: &[Field] = &[
    field("label", Ty::Text, "The symbol on its capsule. The default is its name's first letter."),
    field("color", Ty::Color, "Its capsule's colour."),
    field("image", IMAGE, "Drawn in place of its capsule."),
    field("weight", NOT_NEGATIVE, "Its share of the random drops. The default is 1."),
    field("bad", Ty::Bool, "Whether a player would rather miss it."),
    field(
        "duration",
        Ty::Number(f64::MIN_POSITIVE, f64::INFINITY),
        "Seconds that it lasts. Without it, it starts and stops at once. `math.huge` lasts for the life or the level.",
    ),
    field(
        "stack",
        Ty::Choice(&["refresh", "extend", "stack"]),
        "What granting it again does: restart its time (the default), add to its time, or run a second one.",
    ),
];

static MODIFY: Record = Record {
    name: "hb.Modify",
    groups: &[&[
        field("paddle_width", SIZE_FACTOR, "Multiplies the paddle's width."),
        field(
            "paddle_speed",
            Ty::Number(-1e6, 1e6),
            "Multiplies the paddle's speed. Below 0 the controls are reversed.",
        ),
        field("ball_speed", FACTOR, "Multiplies every ball's speed."),
        field("ball_radius", SIZE_FACTOR, "Multiplies every ball's radius."),
        field("damage", FACTOR, "Multiplies the hit points that a ball takes."),
        field("score", Ty::Number(-1e6, 1e6), "Multiplies what `game.add_score` adds."),
        field("pierce", Ty::Bool, "Balls fly through breakable bricks, and hit each once."),
        field("sticky", Ty::Bool, "The paddle holds the balls that it catches."),
        field("floor", Ty::Bool, "The bottom edge bounces."),
    ]],
};

pub static WORKINGS: &[Field] =
    &[field("modify", Ty::Record(&MODIFY), "What it changes while it runs. Nothing needs undoing.")];

pub(super) static INFO: Record = Record {
    name: "hb.PowerupInfo",
    groups: &[&[
        field("name", Ty::Text, "The name of its file.").required(),
        field("label", Ty::Text, "Its symbol.").required(),
        field("color", Ty::Color, "Its colour.").required(),
        field("image", Ty::Image, "Its image."),
        field("weight", NUMBER, "Its share of the random drops.").required(),
        field("bad", Ty::Bool, "Whether a player would rather miss it.").required(),
        field("duration", NUMBER, "Seconds that it lasts, or 0 for an instant one.").required(),
        field("stack", Ty::Text, "What granting it again does.").required(),
        field("time_left", NUMBER, "Seconds left, or 0 if it is not active.").required(),
    ]],
};

pub static POWERUPS: Class = Class {
    name: "powerups",
    doc: "Power-ups, by the names of their files. One whose file returns `false` is ignored.",
    members: Record { name: "hb.powerups", groups: &[] },
    functions: &[
        function("grant", &[NAME], "", Changes, "Starts one, and fires `on_powerup`.", grant),
        function(
            "drop",
            &[NAME, param("x", NUMBER), param("y", NUMBER)],
            "hb.Sprite?",
            Changes,
            "Adds a sprite of the kind `capsule` that carries one.",
            drop_capsule,
        ),
        function("stop", &[NAME], "", Changes, "Stops one, if it is active.", |call| {
            call.host.stop_powerups(|active| &*active.actor.def.name == call.args[0].str());
            Ok(Val::Nil)
        }),
        function("time_left", &[NAME], "number", Reads, "Its seconds left, or 0 if it is not active.", |call| {
            Ok(time_left(call, call.args[0].str()).into())
        }),
        function(
            "extend",
            &[NAME, param("seconds", NUMBER)],
            "",
            Changes,
            "Adds to the time of one that is active.",
            extend,
        ),
        function("all", &[], "hb.PowerupInfo[]", Reads, "The active ones, oldest first.", |call| {
            Ok(Val::List(
                call.sim().powerups.iter().map(|active| info(&active.actor.def, active.ticks_left * DT)).collect(),
            ))
        }),
        function("kind", &[NAME], "hb.PowerupInfo", Reads, "One definition.", |call| {
            Ok(named(call).map_or(Val::Nil, |def| info(&def, time_left(call, &def.name))))
        }),
        function("kinds", &[], "hb.PowerupInfo[]", Reads, "Every definition, by name.", |call| {
            Ok(Val::List(
                call.host.program().all(Role::Powerup).map(|def| info(def, time_left(call, &def.name))).collect(),
            ))
        }),
    ],
};

pub fn modifiers(def: &Def) -> Modifiers {
    let modify = def.fields.get("modify").record();
    let (factor, switch) = (|name| modify.number(name, 1.0), |name| modify.get(name).is_true());
    Modifiers {
        paddle_width: factor("paddle_width"),
        paddle_speed: factor("paddle_speed"),
        ball_speed: factor("ball_speed"),
        ball_radius: factor("ball_radius"),
        damage: factor("damage"),
        score: factor("score"),
        pierce: switch("pierce"),
        sticky: switch("sticky"),
        floor: switch("floor"),
    }
}

fn label(def: &Def) -> Val {
    def.fields
        .get("label")
        .text()
        .unwrap_or_else(|| def.name.chars().take(1).flat_map(char::to_uppercase).collect::<String>().into())
        .into()
}

fn info(def: &Def, time_left: f64) -> Val {
    let given = |name| def.fields.get(name);
    Val::Record(Fields(vec![
        ("name", def.name.clone().into()),
        ("label", label(def)),
        ("color", given("color").color().into()),
        ("image", given("image").image().into()),
        ("weight", Val::whole(def.fields.number("weight", 1.0))),
        ("bad", given("bad").is_true().into()),
        ("duration", Val::whole(given("duration").number())),
        ("stack", given("stack").text().map_or("refresh".into(), Val::Text)),
        ("time_left", time_left.into()),
    ]))
}

fn time_left(call: &Call, name: &str) -> f64 {
    let sim = call.sim();
    let running = sim.powerups.iter().filter(|active| &*active.actor.def.name == name);
    running.map(|active| active.ticks_left / TICKS_PER_SECOND as f64).fold(0.0, f64::max)
}

fn named(call: &Call) -> Option<Rc<Def>> {
    call.host.program().def(Role::Powerup, call.args[0].str()).cloned()
}

fn grant(call: &Call) -> mlua::Result<Val> {
    named(call).map_or(Ok(()), |def| call.host.grant(call.lua, &def)).map(|()| Val::Nil)
}

fn drop_capsule(call: &Call) -> mlua::Result<Val> {
    let Some(def) = named(call) else { return Ok(Val::Nil) };
    let image = def.fields.get("image").image();
    let mut fields = Fields(vec![("x", call.args[1].clone()), ("y", call.args[2].clone()), ("kind", "capsule".into())]);
    fields.set("powerup", def.name.clone().into());
    match image {
        Some(image) => fields.0.extend([("image", image.into()), ("color", Color::white().into())]),
        None => fields.0.extend([("label", label(&def)), ("color", def.fields.get("color").color().into())]),
    }
    call.host.add_sprite(&fields)
}

fn extend(call: &Call) -> mlua::Result<Val> {
    let ticks = (call.args[1].number() * TICKS_PER_SECOND as f64).round();
    for active in call.sim_mut().powerups.iter_mut().filter(|active| &*active.actor.def.name == call.args[0].str()) {
        active.ticks_left += ticks;
    }
    call.host.stop_powerups(|active| active.ticks_left <= 0.0);
    Ok(Val::Nil)
}

impl Host {
    pub(in crate::script) fn grant(&self, lua: &mlua::Lua, def: &Rc<Def>) -> mlua::Result<()> {
        let ticks = def.fields.get("duration").as_number().map(ticks_in);
        let actor = self.new_actor(lua, def)?;
        let sim = &mut *self.sim.borrow_mut();
        let (stack, serial, count) = (def.fields.get("stack").str(), sim.next_serial(), sim.powerups.len());
        let running = sim.powerups.iter_mut().find(|active| active.actor.def.name == def.name && stack != "stack");
        match (ticks, running) {
            (None, _) => {
                self.post(Event::PowerupStart(actor.clone(), serial));
                self.post(Event::PowerupStop(actor));
            }
            (Some(ticks), Some(active)) if stack == "extend" => active.ticks_left += ticks,
            (Some(ticks), Some(active)) => active.ticks_left = ticks,
            _ if count >= MOST_ACTIVE => return refuse("there would be more active power-ups than the limit, 256"),
            (Some(ticks_left), None) => {
                sim.powerups.push(Active { actor: actor.clone(), serial, ticks_left, started: false });
                sim.apply_modifiers();
                self.post(Event::PowerupStart(actor, serial));
            }
        }
        self.post(Event::Granted(def.name.clone()));
        Ok(())
    }

    /// Takes a tick off every power-up's time.
    pub fn expire_powerups(&self) {
        self.sim.borrow_mut().powerups.iter_mut().for_each(|active| active.ticks_left -= 1.0);
        self.stop_powerups(|active| active.ticks_left <= 0.0);
    }

    pub fn stop_powerups(&self, which: impl Fn(&Active) -> bool) {
        let sim = &mut *self.sim.borrow_mut();
        let stopped: Vec<Active> = sim.powerups.extract_if(.., |active| which(active)).collect();
        if !stopped.is_empty() {
            sim.apply_modifiers();
            self.actors_changed();
            stopped.into_iter().for_each(|active| self.post(Event::PowerupStop(active.actor)));
        }
    }
}
