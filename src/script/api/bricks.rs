//! `bricks` and a brick.

use super::look::IMAGE_OR_NIL;
use super::{Call, EVERY_OBJECT, REMOVE, STATE, function, param, refuse};
use crate::pack::Role;
use crate::script::Event;
use crate::script::host::Host;
use crate::script::schema::Effect::{Changes, Reads};
use crate::script::schema::{
    Access, Class, FRACTION, Field, Fields, NOT_NEGATIVE, NUMBER, POSITIVE, Record, SIZE, Ty, Val, field,
};
use crate::world::{Brick, Id, MAX_BRICKS, Object, Origin, Rect, Vec2};

const INDEX: Ty = Ty::Integer(-1_000_000, 1_000_000);

/// What a kind, an entry of `key` and `add` can all give.
pub static TRAITS: &[Field] = &[
    field("w", SIZE, "Its width. The default is that of the map's cells.")
        .brick(|brick| brick.rect.size().x.into(), |brick, w| brick.rect.half.x = w.number() / 2.0),
    field("h", SIZE, "Its height.")
        .brick(|brick| brick.rect.size().y.into(), |brick, h| brick.rect.half.y = h.number() / 2.0),
    field("hp", POSITIVE, "Hit points left. A ball takes 1, and at 0 a breakable brick breaks. The default is 1.")
        .assigned(NUMBER)
        .brick(|brick| Val::whole(brick.hp), |brick, hp| brick.hp = hp.number().max(0.0)),
    field("max_hp", POSITIVE, "Hit points when whole. Below them it shows cracks. The default is `hp`.")
        .brick(|brick| Val::whole(brick.max_hp), |brick, hp| brick.max_hp = hp.number()),
    field("points", NUMBER, "What the scoring rule pays for it. The default is 10.")
        .brick(|brick| Val::whole(brick.points), |brick, points| brick.points = points.number()),
    field("color", Ty::Color, "Its colour.")
        .brick(|brick| brick.color.clone().into(), |brick, color| brick.color = color.color()),
    field(
        "image",
        IMAGE_OR_NIL,
        "Drawn in place of its shape. A sheet without `fps` shows its damage, frame by frame.",
    )
    .brick(|brick| brick.image.clone().into(), |brick, image| brick.image = image.image()),
    field("label", Ty::OrNil(&Ty::Text), "A symbol or word on its face.")
        .brick(|brick| brick.label.clone().into(), |brick, label| brick.label = label.text()),
    field(
        "drops",
        Ty::OrNil(&Ty::OrFalse(&Ty::Name(Role::Powerup))),
        "The power-up in it: a name, `false` for never, nil for by chance.",
    )
    .brick(
        |brick| brick.drops.clone().map_or(Val::Nil, |drops| drops.map_or(Val::Bool(false), Val::Text)),
        |brick, drops| brick.drops = (*drops != Val::Nil).then(|| drops.text()),
    ),
    field("breakable", Ty::Bool, "Whether it takes damage. The default is true.")
        .brick(|brick| brick.breakable.into(), |brick, breakable| brick.breakable = breakable.is_true()),
    field("required", Ty::Bool, "Whether `bricks.remaining()` counts it. The default is `breakable`.")
        .brick(|brick| brick.is_required().into(), |brick, required| brick.required = Some(required.is_true())),
    field("visible", Ty::Bool, "Whether it is drawn. Balls hit it either way.")
        .brick(|brick| brick.visible.into(), |brick, visible| brick.visible = visible.is_true()),
    field("alpha", FRACTION, "How opaque it is.")
        .brick(|brick| brick.alpha.into(), |brick, alpha| brick.alpha = alpha.number()),
    field("solid", Ty::Bool, "While false, a ball hits it on entering and flies on.")
        .brick(|brick| brick.solid.into(), |brick, solid| brick.solid = solid.is_true()),
    STATE,
];

static KIND: &[Field] =
    &[field("kind", Ty::OrNil(&Ty::Name(Role::Brick)), "The name of its file in `scripts/bricks/`.")
        .with(Access::Brick(|brick| brick.kind.clone().into(), Some(|brick, kind| brick.kind = kind.text())))
        .fixed()];

static PLACE: &[Field] = &[
    field("x", NUMBER, "Its centre. Moving it pushes a ball out of its way.")
        .brick(|brick| brick.rect.center.x.into(), |brick, x| brick.rect.center.x = x.number()),
    field("y", NUMBER, "Its centre.")
        .brick(|brick| brick.rect.center.y.into(), |brick, y| brick.rect.center.y = y.number()),
    field("row", Ty::OrNil(&INDEX), "Its row in the map, from 1. `add` puts it there if `y` is left out.")
        .brick(|brick| brick.row.map(i64::from).into(), |brick, row| brick.row = row.as_number().map(|row| row as i32)),
    field("col", Ty::OrNil(&INDEX), "Its column in the map, from 1. `add` puts it there if `x` is left out.")
        .brick(|brick| brick.col.map(i64::from).into(), |brick, col| brick.col = col.as_number().map(|col| col as i32)),
];

pub static KEY_ENTRY: Record = Record { name: "hb.KeyEntry", groups: &[KIND, TRAITS] };
static NEW_BRICK: Record = Record { name: "hb.NewBrick", groups: &[PLACE, KIND, TRAITS] };
pub(super) static CELL: Record = Record {
    name: "hb.Cell",
    groups: &[&[
        field("x", NUMBER, "Its centre.").required(),
        field("y", NUMBER, "Its centre.").required(),
        field("w", SIZE, "Its width.").required(),
        field("h", SIZE, "Its height.").required(),
    ]],
};

pub static BRICK: Class = Class {
    name: "brick",
    doc: "A brick.",
    members: Record { name: "hb.Brick", groups: &[PLACE, KIND, TRAITS, EVERY_OBJECT] },
    functions: &[
        function(
            "damage",
            &[param("amount", Ty::OrNil(&NOT_NEGATIVE))],
            "",
            Changes,
            "Hits it, for 1 by default. An unbreakable brick hears the hit and loses nothing. Its events follow when the calling handler returns.",
            damage,
        ),
        function("destroy", &[], "", Changes, "Breaks it, unless it is unbreakable.", destroy),
        REMOVE,
        function(
            "neighbors",
            &[],
            "hb.Brick[]",
            Reads,
            "The bricks that lie next to it, diagonals included.",
            neighbors,
        ),
    ],
};

pub static BRICKS: Class = Class {
    name: "bricks",
    doc: "All bricks. Lists are copies, oldest first.",
    members: Record { name: "hb.bricks", groups: &[] },
    functions: &[
        function(
            "add",
            &[param("fields", Ty::Record(&NEW_BRICK))],
            "hb.Brick",
            Changes,
            "Adds a brick at `x, y` or at `row, col`, with the fields of its `kind` as defaults.",
            add,
        ),
        function("all", &[], "hb.Brick[]", Reads, "Every brick.", |call| {
            listed(call, call.sim().world.bricks.arena().ids())
        }),
        function("count", &[], "integer", Reads, "How many there are.", |call| {
            Ok(call.sim().world.bricks.arena().count().into())
        }),
        function("remaining", &[], "integer", Reads, "How many of them are `required`.", |call| {
            Ok(call.sim().world.bricks.remaining().into())
        }),
        function(
            "at",
            &[param("x", NUMBER), param("y", NUMBER)],
            "hb.Brick?",
            Reads,
            "The newest brick that covers a point.",
            |call| {
                call.host.saw_bricks.set(true);
                Ok(call
                    .sim()
                    .world
                    .bricks
                    .find(Rect::around(call.point(0), 0.0), |_| true)
                    .pop()
                    .map(Object::Brick)
                    .into())
            },
        ),
        function(
            "near",
            &[param("x", NUMBER), param("y", NUMBER), param("radius", NOT_NEGATIVE)],
            "hb.Brick[]",
            Reads,
            "The bricks whose centres lie within a circle.",
            near,
        ),
        function(
            "cell",
            &[param("row", NUMBER), param("col", NUMBER)],
            "hb.Cell",
            Reads,
            "Where a cell of the map lies, also one beyond its edges.",
            cell,
        ),
    ],
};

/// Writes the fields that are given onto a brick.
pub fn apply(brick: &mut Brick, fields: &Fields) {
    for field in NEW_BRICK.fields() {
        if let (Access::Brick(_, Some(set)), true) = (field.access, fields.has(field.name)) {
            set(brick, fields.get(field.name));
        }
    }
    brick.hp = fields.number("hp", fields.number("max_hp", brick.hp));
    brick.max_hp = fields.number("max_hp", brick.hp);
}

impl Host {
    pub fn add_brick(&self, own: &Fields, cell: Rect, place: Option<(i32, i32)>, origin: Origin) -> mlua::Result<Id> {
        if self.sim.borrow().world.bricks.arena().count() >= MAX_BRICKS {
            return refuse("there would be more bricks than the limit, 200,000");
        }
        let mut brick = Brick::new(cell);
        (brick.row, brick.col, brick.origin) = (place.map(|place| place.0), place.map(|place| place.1), origin);
        apply(&mut brick, &self.program().with_kind(Role::Brick, own));
        let id = self.sim.borrow_mut().world.bricks.add(brick);
        self.give_state(Object::Brick(id), own, origin)?;
        self.enlist(Object::Brick(id));
        Ok(id)
    }

    pub fn post_break(&self, brick: Id, ball: Option<Id>) {
        self.post(Event::Break(brick, ball));
        self.post_stop(Object::Brick(brick));
    }
}

fn add(call: &Call) -> mlua::Result<Val> {
    let fields = call.fields();
    if let Some((missing, other)) =
        [("x", "col"), ("y", "row")].into_iter().find(|(a, b)| !fields.has(a) && !fields.has(b))
    {
        return refuse(format!("in `bricks.add`, `{missing}` is missing; give it, or `{other}`"));
    }
    let cell = call.sim().level().layout.rect(fields.number("row", 1.0) - 1.0, fields.number("col", 1.0) - 1.0);
    let id = call.host.add_brick(fields, cell, None, call.host.origin())?;
    Ok(Object::Brick(id).into())
}

fn listed(call: &Call, ids: Vec<Id>) -> mlua::Result<Val> {
    call.host.saw_bricks.set(true);
    Ok(Val::objects(ids.into_iter().map(Object::Brick)))
}

fn near(call: &Call) -> mlua::Result<Val> {
    let (center, radius) = (call.point(0), call.args[2].number());
    listed(
        call,
        call.sim()
            .world
            .bricks
            .find(Rect::around(center, radius), |rect| rect.center.distance(center) <= radius + 1e-9),
    )
}

fn cell(call: &Call) -> mlua::Result<Val> {
    let rect = call.sim().level().layout.rect(call.args[0].number() - 1.0, call.args[1].number() - 1.0);
    let sides = [("x", rect.center.x), ("y", rect.center.y), ("w", rect.size().x), ("h", rect.size().y)];
    Ok(Val::Record(Fields(sides.map(|(name, number)| (name, number.into())).into())))
}

fn damage(call: &Call) -> mlua::Result<Val> {
    let broke = call.sim_mut().world.bricks.damage(call.id(), call.args[0].as_number().unwrap_or(1.0));
    call.host.post(Event::Hit(call.id(), None));
    if broke {
        call.host.post_break(call.id(), None);
    }
    Ok(Val::Nil)
}

fn destroy(call: &Call) -> mlua::Result<Val> {
    let broke = call.sim_mut().world.bricks.damage(call.id(), f64::INFINITY);
    if broke {
        call.host.post_break(call.id(), None);
    }
    Ok(Val::Nil)
}

fn neighbors(call: &Call) -> mlua::Result<Val> {
    let sim = call.sim();
    let Some(brick) = sim.world.bricks.arena().get(call.id()) else { return listed(call, Vec::new()) };
    // Far enough to cross the gap between two bricks, and not so far as to cross a brick.
    let gap = if brick.row.is_some() { sim.level().layout.gap } else { 0.0 };
    let area = Rect { half: brick.rect.half + Vec2::splat(gap + brick.rect.half.min_element()), ..brick.rect };
    let mut found = sim.world.bricks.find(area, |_| true);
    found.retain(|&id| id != call.id());
    listed(call, found)
}
