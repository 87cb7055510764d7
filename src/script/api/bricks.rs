//! Declares the `bricks` table and the brick object.

use super::call::{Call, Class, REMOVE, function, param, refuse};
use crate::schema::Effect::{Changes, Reads};
use crate::schema::{Fields, NOT_NEGATIVE, NUMBER, Record, SIZE, Ty, Val, field};
use crate::sim::fields::brick;
use crate::sim::fields::brick::{KIND, NEW_BRICK, PLACE};
use crate::sim::fields::object::EVERY_OBJECT;
use crate::world::{Brick, Contact, Id, Object, Rect, SLOP, Solid};

pub static CELL: Record = Record {
    name: "hb.Cell",
    groups: &[&[
        field("x", NUMBER, "The x of the cell's centre.").required(),
        field("y", NUMBER, "The y of the cell's centre.").required(),
        field("w", SIZE, "The cell's width.").required(),
        field("h", SIZE, "The cell's height.").required(),
    ]],
};

pub static BRICK: Class = Class {
    name: "brick",
    doc: "A brick.",
    members: Record { name: "hb.Brick", groups: &[PLACE, KIND, brick::TRAITS, brick::LIVE, EVERY_OBJECT] },
    properties: &[],
    functions: &[
        function(
            "damage",
            &[param("amount", Ty::OrNil(&NOT_NEGATIVE)).or(1.0)],
            "",
            Changes,
            "Damages the brick by `amount`, after `adjust_damage`. An unbreakable brick receives the hit but takes no damage. The events fire when the calling handler returns.",
            |call| {
                let amount = call.bridge.adjust_damage(call.lua, call.args[0].number(), call.id(), None)?;
                call.change(|sim| sim.hit_brick(call.id(), None, amount))
            },
        ),
        function("destroy", &[], "", Changes, "Breaks the brick, unless it is unbreakable.", |call| {
            call.change(|sim| sim.destroy_brick(call.id()))
        }),
        function(
            "push",
            &[
                param("x", NUMBER),
                param("y", NUMBER),
                param("at_x", Ty::OrNil(&NUMBER)),
                param("at_y", Ty::OrNil(&NUMBER)),
            ],
            "",
            Changes,
            "Gives a dynamic brick an impulse: its velocity gains `x, y` over its `mass`. At a point of the field that is off its centre, it also turns it. Any other brick stays as it is.",
            push,
        ),
        REMOVE,
        function("neighbors", &[], "hb.Brick[]", Reads, "Returns the adjacent bricks, diagonals included.", neighbors),
    ],
};

pub static BRICKS: Class = Class {
    name: "bricks",
    doc: "All bricks. Lists are copies, oldest first.",
    members: Record { name: "hb.bricks", groups: &[] },
    properties: &[],
    functions: &[
        function(
            "add",
            &[param("fields", Ty::Record(&NEW_BRICK))],
            "hb.Brick",
            Changes,
            "Adds a brick at `x, y` or at `row, col`, with the fields of its `kind` as defaults.",
            add,
        ),
        function("all", &[], "hb.Brick[]", Reads, "Returns a list of all bricks.", |call| {
            listed(call, call.sim().world.bricks.arena().ids())
        }),
        function("count", &[], "integer", Reads, "Returns the number of bricks.", |call| {
            Ok(call.sim().world.bricks.arena().count().into())
        }),
        function("remaining", &[], "integer", Reads, "Returns the number of `required` bricks left.", |call| {
            Ok(call.sim().world.bricks.remaining().into())
        }),
        function(
            "at",
            &[param("x", NUMBER), param("y", NUMBER)],
            "hb.Brick?",
            Reads,
            "Returns the newest brick that covers a point.",
            |call| {
                call.bridge.saw_bricks.set(true);
                let (point, sim) = (call.point(0), call.sim());
                let covers = |brick: &Brick| brick.solid().distance(point) <= SLOP;
                Ok(sim.world.bricks.find(Rect::around(point, 0.0), covers).pop().map(Object::Brick).into())
            },
        ),
        function(
            "near",
            &[param("x", NUMBER), param("y", NUMBER), param("radius", NOT_NEGATIVE)],
            "hb.Brick[]",
            Reads,
            "Returns the bricks whose bounding boxes have their centres within a circle.",
            near,
        ),
        function(
            "cell",
            &[param("row", NUMBER), param("col", NUMBER)],
            "hb.Cell",
            Reads,
            "Returns the position and size of a map cell, which may lie beyond the map's edges.",
            cell,
        ),
    ],
};

fn add(call: &Call) -> mlua::Result<Val> {
    let fields = call.fields();
    let place = call.sim().level().place_of(fields).or_else(|reason| refuse(format!("in `bricks.add`, {reason}")))?;
    call.add(fields, |sim, origin| sim.add_brick(fields, place, None, origin).map(Object::Brick))
}

fn push(call: &Call) -> mlua::Result<Val> {
    let point = match [&call.args[2], &call.args[3]].map(Val::as_number) {
        [Some(_), Some(_)] => Some(call.point(2)),
        [None, None] => None,
        _ => return refuse("`brick:push` takes both `at_x` and `at_y`, or neither"),
    };
    call.change(|sim| sim.push(Contact::Brick(call.id()), call.point(0), point))
}

fn listed(call: &Call, ids: Vec<Id>) -> mlua::Result<Val> {
    call.bridge.saw_bricks.set(true);
    Ok(Val::objects(ids.into_iter().map(Object::Brick)))
}

fn near(call: &Call) -> mlua::Result<Val> {
    let (center, radius) = (call.point(0), call.args[2].number());
    listed(
        call,
        call.sim()
            .world
            .bricks
            .find(Rect::around(center, radius), |brick| brick.rect.center.distance(center) <= radius + 1e-9),
    )
}

fn cell(call: &Call) -> mlua::Result<Val> {
    let rect = call.sim().level().layout.rect(call.args[0].number() - 1.0, call.args[1].number() - 1.0);
    let sides = [("x", rect.center.x), ("y", rect.center.y), ("w", rect.size().x), ("h", rect.size().y)];
    Ok(Val::Record(Fields(sides.map(|(name, number)| (name, number.into())).into())))
}

fn neighbors(call: &Call) -> mlua::Result<Val> {
    let sim = call.sim();
    let Some(brick) = sim.world.bricks.arena().get(call.id()) else { return listed(call, Vec::new()) };
    // The search reaches across the gap between two bricks, but not across a whole brick.
    let gap = if brick.row.is_some() { sim.level().layout.gap } else { 0.0 };
    let reach = gap + brick.form().rect.half.min_element();
    let is_next = |other: &Brick| match (brick.solid(), other.solid()) {
        (Solid::Upright(_), Solid::Upright(_)) => true,
        (own, other) => own.gap_to(other) <= reach * std::f64::consts::SQRT_2,
    };
    let mut found = sim.world.bricks.find(Rect { half: brick.rect.half + reach, ..brick.rect }, is_next);
    found.retain(|&id| id != call.id());
    listed(call, found)
}
