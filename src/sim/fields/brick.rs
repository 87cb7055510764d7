//! Declares a brick's fields.

use super::ball::GRAVITY;
use super::look::IMAGE_OR_NIL;
use super::material::{BRAKE, DRAG, FRICTION, MASS, RESTING};
use super::object::STATE;
use crate::pack::Role;
use crate::schema::{
    Access, BOUNCINESS, FRACTION, Field, Fields, NUMBER, OFFSET, POSITIVE, Record, SIZE, Ty, Val, field,
};
use crate::world::{Brick, Form, MAX_BALL_SPEED, MAX_SPIN, Outline, Rect};

const INDEX: Ty = Ty::Integer(-1_000_000, 1_000_000);

const VELOCITY: Ty = Ty::Number(-MAX_BALL_SPEED, MAX_BALL_SPEED);
const SHAPES: [&str; 4] = ["rect", "circle", "capsule", "polygon"];

/// The fields that a brick kind, an entry of `key` and `bricks.add` can all set.
pub static TRAITS: &[Field] = &[
    field(
        "vertices",
        Ty::OrNil(&Ty::Outline { is_solid: true }),
        "The 3 to 64 `{ x, y }` corners of a polygon, relative to the brick's `x, y`, in either winding order. It may be concave.",
    )
    .brick(corners_of, set_corners),
    field(
        "shape",
        Ty::Choice(&SHAPES),
        "The brick's shape. The diameter of round parts is the smaller of `w` and `h`.",
    )
    .brick(shape_of, set_shape),
    field("w", SIZE, "The brick's width before rotation. Changing it stretches a polygon.")
        .derived("that of the map's cells")
        .brick(|brick| brick.form().rect.size().x.into(), |brick, w| brick.reform(|form| form.resize(0, w.number()))),
    field("h", SIZE, "The brick's height before rotation.")
        .derived("that of the map's cells")
        .brick(|brick| brick.form().rect.size().y.into(), |brick, h| brick.reform(|form| form.resize(1, h.number()))),
    field("angle", NUMBER, "The rotation about `x, y`, in degrees clockwise. It is never wrapped.")
        .brick(|brick| brick.angle().into(), |brick, angle| brick.reform(|form| form.angle = angle.number())),
    field("pivot", OFFSET, "The point of rotation, as an offset from the shape's centre. It is placed at `x, y`.")
        .brick(|brick| brick.form().pivot.into(), |brick, pivot| brick.reform(|form| form.pivot = pivot.point())),
    field("vx", VELOCITY, "The rightward velocity, in pixels per second.")
        .brick(|brick| brick.velocity.x.into(), |brick, vx| brick.velocity.x = vx.number()),
    field("vy", VELOCITY, "The downward velocity, in pixels per second.")
        .brick(|brick| brick.velocity.y.into(), |brick, vy| brick.velocity.y = vy.number()),
    field("spin", Ty::Number(-MAX_SPIN, MAX_SPIN), "The angular velocity, in degrees per second.")
        .brick(|brick| brick.spin.into(), |brick, spin| brick.spin = spin.number()),
    field("bounciness", BOUNCINESS, "Times a ball's own, it scales the speed at which the ball rebounds.")
        .brick(|brick| brick.bounciness.into(), |brick, bounciness| brick.bounciness = bounciness.number()),
    field("dynamic", Ty::Bool, "Whether the brick falls, turns and is pushed. It is removed beyond an open edge.")
        .brick(|brick| brick.is_dynamic().into(), |brick, dynamic| brick.set_dynamic(dynamic.is_true())),
    field("gravity", GRAVITY, "The downward acceleration while the brick is dynamic, in pixels per second squared.")
        .brick(|brick| brick.body().gravity.into(), |brick, gravity| brick.body_mut().gravity = gravity.number()),
    MASS.brick(|brick| brick.mass().into(), |brick, mass| brick.body_mut().material.mass = mass.as_number()),
    FRICTION.brick(
        |brick| brick.body().material.friction.into(),
        |brick, friction| brick.body_mut().material.friction = friction.number(),
    ),
    field("restitution", BOUNCINESS, "How much the brick bounces off bricks, paddles and edges. The higher of two counts.")
        .brick(|brick| brick.body().restitution.into(), |brick, factor| brick.body_mut().restitution = factor.number()),
    DRAG.brick(|brick| brick.body().material.drag.into(), |brick, drag| brick.body_mut().material.drag = drag.number()),
    BRAKE.brick(|brick| brick.body().material.brake.into(), |brick, brake| brick.body_mut().material.brake = brake.number()),
    field("hp", POSITIVE, "The hit points left. A ball deals 1 damage, and a breakable brick breaks at 0.")
        .assigned(NUMBER)
        .brick(|brick| Val::whole(brick.hp), |brick, hp| brick.hp = hp.number().max(0.0)),
    field("max_hp", POSITIVE, "The brick's full hit points. With fewer, it shows cracks.")
        .derived("`hp`")
        .brick(|brick| Val::whole(brick.max_hp), |brick, hp| brick.max_hp = hp.number()),
    field("points", NUMBER, "The points that the scoring rule awards for the brick.")
        .brick(|brick| Val::whole(brick.points), |brick, points| brick.points = points.number()),
    field("color", Ty::Color, "The brick's colour.")
        .brick(|brick| brick.color.clone().into(), |brick, color| brick.color = color.color()),
    field(
        "image",
        IMAGE_OR_NIL,
        "An image drawn in place of the shape. A sheet without `fps` shows the brick's damage, frame by frame.",
    )
    .brick(|brick| brick.image.clone().into(), |brick, image| brick.image = image.image()),
    field("label", Ty::OrNil(&Ty::Text), "A symbol or word drawn on the brick.")
        .brick(|brick| brick.label.clone().into(), |brick, label| brick.label = label.text()),
    field(
        "drops",
        Ty::OrNil(&Ty::OrFalse(&Ty::Name(Role::Powerup))),
        "The power-up that the brick drops: a name, `false` for none, or nil to leave it to chance.",
    )
    .brick(
        |brick| brick.drops.clone().map_or(Val::Nil, |drops| drops.map_or(Val::Bool(false), Val::Text)),
        |brick, drops| brick.drops = (*drops != Val::Nil).then(|| drops.text()),
    ),
    field("breakable", Ty::Bool, "Whether the brick takes damage.")
        .brick(|brick| brick.breakable.into(), |brick, breakable| brick.breakable = breakable.is_true()),
    field("required", Ty::Bool, "Whether `bricks.remaining()` counts the brick.")
        .derived("`breakable`")
        .brick(|brick| brick.is_required().into(), |brick, required| brick.required = Some(required.is_true())),
    field("visible", Ty::Bool, "Whether the brick is drawn. Balls hit it either way.")
        .brick(|brick| brick.visible.into(), |brick, visible| brick.visible = visible.is_true()),
    field("alpha", FRACTION, "The brick's opacity, from 0 to 1.")
        .brick(|brick| brick.alpha.into(), |brick, alpha| brick.alpha = alpha.number()),
    field("solid", Ty::Bool, "Whether balls bounce off. If false, a ball hits the brick once and passes through.")
        .brick(|brick| brick.solid.into(), |brick, solid| brick.solid = solid.is_true()),
    STATE,
];

pub static KIND: &[Field] =
    &[field("kind", Ty::OrNil(&Ty::Name(Role::Brick)), "The brick's kind: a file's name in `scripts/bricks/`.")
        .with(Access::Brick(|brick| brick.kind.clone().into(), Some(|brick, kind| brick.kind = kind.text())))
        .fixed()];

pub static PLACE: &[Field] = &[
    field("x", NUMBER, "The x of the brick's centre. A moved brick pushes balls out of its way.")
        .derived("the centre of its `col`")
        .brick(|brick| brick.position().x.into(), |brick, x| brick.reform(|form| form.rect.center.x = x.number())),
    field("y", NUMBER, "The y of the brick's centre.")
        .derived("the centre of its `row`")
        .brick(|brick| brick.position().y.into(), |brick, y| brick.reform(|form| form.rect.center.y = y.number())),
    field("row", Ty::OrNil(&INDEX), "The brick's row in the map, from 1.")
        .brick(|brick| brick.row.map(i64::from).into(), |brick, row| brick.row = row.as_number().map(|row| row as i32)),
    field("col", Ty::OrNil(&INDEX), "The brick's column in the map, from 1.")
        .brick(|brick| brick.col.map(i64::from).into(), |brick, col| brick.col = col.as_number().map(|col| col as i32)),
];

/// The fields that only a brick in play has.
pub static LIVE: &[Field] = &[RESTING.with(Access::Brick(|brick| brick.is_resting().into(), None))];

pub static KEY_ENTRY: Record = Record { name: "hb.KeyEntry", groups: &[KIND, TRAITS] };

pub static NEW_BRICK: Record = Record { name: "hb.NewBrick", groups: &[PLACE, KIND, TRAITS] };

fn shape_of(brick: &Brick) -> Val {
    let index = match brick.form().outline {
        Outline::Rect => 0,
        Outline::Circle => 1,
        Outline::Capsule => 2,
        Outline::Polygon(_) => 3,
    };
    SHAPES[index].into()
}

fn set_shape(brick: &mut Brick, shape: &Val) {
    brick.reform(|form| match (shape.str(), &form.outline) {
        ("rect", _) => form.outline = Outline::Rect,
        ("circle", _) => form.outline = Outline::Circle,
        ("capsule", _) => form.outline = Outline::Capsule,
        (_, Outline::Polygon(_)) => {}
        _ => form.set_corners(Form::upright(form.rect).core().0[..].into()),
    });
}

fn corners_of(brick: &Brick) -> Val {
    let Outline::Polygon(corners) = brick.form().outline else { return Val::Nil };
    Val::List(corners.iter().map(|&corner| corner.into()).collect())
}

fn set_corners(brick: &mut Brick, corners: &Val) {
    brick.reform(|form| match (corners, &form.outline) {
        (Val::Nil, Outline::Polygon(_)) => form.outline = Outline::Rect,
        (Val::Nil, _) => {}
        _ => form.set_corners(corners.points()),
    });
}

/// Builds a brick from its fields, with `cell` as the default position and size. If `vertices` is given, `w` and `h`
/// are ignored.
pub fn from_fields(fields: &Fields, cell: Rect) -> Brick {
    let (mut brick, has_corners) = (Brick::new(cell), fields.has("vertices"));
    for field in NEW_BRICK.fields().filter(|field| !has_corners || !["w", "h"].contains(&field.name)) {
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
