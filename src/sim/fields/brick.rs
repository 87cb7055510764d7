//! A brick's fields.

use super::look::IMAGE_OR_NIL;
use super::object::STATE;
use crate::pack::Role;
use crate::schema::{Access, FRACTION, Field, Fields, NUMBER, POSITIVE, Record, SIZE, Ty, Val, field};
use crate::world::{Brick, Rect};

const INDEX: Ty = Ty::Integer(-1_000_000, 1_000_000);

/// What a kind, an entry of `key` and `add` can all give.
pub static TRAITS: &[Field] = &[
    field("w", SIZE, "Its width.")
        .derived("that of the map's cells")
        .brick(|brick| brick.rect.size().x.into(), |brick, w| brick.rect.half.x = w.number() / 2.0),
    field("h", SIZE, "Its height.")
        .derived("that of the map's cells")
        .brick(|brick| brick.rect.size().y.into(), |brick, h| brick.rect.half.y = h.number() / 2.0),
    field("hp", POSITIVE, "Hit points left. A ball takes 1, and at 0 a breakable brick breaks.")
        .assigned(NUMBER)
        .brick(|brick| Val::whole(brick.hp), |brick, hp| brick.hp = hp.number().max(0.0)),
    field("max_hp", POSITIVE, "Hit points when whole. Below them it shows cracks.")
        .derived("`hp`")
        .brick(|brick| Val::whole(brick.max_hp), |brick, hp| brick.max_hp = hp.number()),
    field("points", NUMBER, "What the scoring rule pays for it.")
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
    field("breakable", Ty::Bool, "Whether it takes damage.")
        .brick(|brick| brick.breakable.into(), |brick, breakable| brick.breakable = breakable.is_true()),
    field("required", Ty::Bool, "Whether `bricks.remaining()` counts it.")
        .derived("`breakable`")
        .brick(|brick| brick.is_required().into(), |brick, required| brick.required = Some(required.is_true())),
    field("visible", Ty::Bool, "Whether it is drawn. Balls hit it either way.")
        .brick(|brick| brick.visible.into(), |brick, visible| brick.visible = visible.is_true()),
    field("alpha", FRACTION, "How opaque it is.")
        .brick(|brick| brick.alpha.into(), |brick, alpha| brick.alpha = alpha.number()),
    field("solid", Ty::Bool, "While false, a ball hits it on entering and flies on.")
        .brick(|brick| brick.solid.into(), |brick, solid| brick.solid = solid.is_true()),
    STATE,
];

pub static KIND: &[Field] =
    &[field("kind", Ty::OrNil(&Ty::Name(Role::Brick)), "The name of its file in `scripts/bricks/`.")
        .with(Access::Brick(|brick| brick.kind.clone().into(), Some(|brick, kind| brick.kind = kind.text())))
        .fixed()];

pub static PLACE: &[Field] = &[
    field("x", NUMBER, "Its centre. Moving it pushes a ball out of its way.")
        .derived("that of `col`")
        .brick(|brick| brick.rect.center.x.into(), |brick, x| brick.rect.center.x = x.number()),
    field("y", NUMBER, "Its centre.")
        .derived("that of `row`")
        .brick(|brick| brick.rect.center.y.into(), |brick, y| brick.rect.center.y = y.number()),
    field("row", Ty::OrNil(&INDEX), "Its row in the map, from 1.")
        .brick(|brick| brick.row.map(i64::from).into(), |brick, row| brick.row = row.as_number().map(|row| row as i32)),
    field("col", Ty::OrNil(&INDEX), "Its column in the map, from 1.")
        .brick(|brick| brick.col.map(i64::from).into(), |brick, col| brick.col = col.as_number().map(|col| col as i32)),
];

pub static KEY_ENTRY: Record = Record { name: "hb.KeyEntry", groups: &[KIND, TRAITS] };

pub static NEW_BRICK: Record = Record { name: "hb.NewBrick", groups: &[PLACE, KIND, TRAITS] };

/// The brick that some fields describe, in a cell unless they say otherwise.
pub fn made_of(fields: &Fields, cell: Rect) -> Brick {
    let mut brick = Brick::new(cell);
    for field in NEW_BRICK.fields() {
        if let (Access::Brick(_, Some(set)), true) = (field.access, fields.has(field.name)) {
            set(&mut brick, fields.get(field.name));
        }
    }
    match (fields.has("hp"), fields.has("max_hp")) {
        (false, true) => brick.hp = brick.max_hp,
        (_, false) => brick.max_hp = brick.hp,
        _ => {}
    }
    brick
}
