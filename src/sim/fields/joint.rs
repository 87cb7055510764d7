//! Declares a joint's fields.

use crate::schema::{Access, Field, Fields, NUMBER, POSITIVE, Record, Refusal, Ty, Val, field};
use crate::world::{Anchor, Brick, Constraint, Id, Joint, JointType, MAX_SPIN, Object, Origin, Vec2, World};

const PLACE_IN_LIST: Ty = Ty::Integer(1, 10_000);
const SHORTEST: f64 = 0.01;

const TYPE: Field = field(
    "type",
    Ty::Choice(&JointType::NAMES),
    "A hinge or a weld holds `a` at `x, y`. A rod, a rope or a spring holds the centre of `a` to that of `b`, or to `x, y`.",
);

static ENDS: &[Field] = &[
    TYPE.required().with(Access::Joint(|_, joint| joint.constraint.kind.name().into(), None)),
    field("a", Ty::Brick, "The brick that is held.")
        .required()
        .with(Access::Joint(|world, joint| brick_at(world, joint, 0), None)),
    field("b", Ty::OrNil(&Ty::Brick), "The brick that it is held to. Without one, it is held to the field.")
        .with(Access::Joint(|world, joint| brick_at(world, joint, 1), None)),
];

static LISTED_ENDS: &[Field] = &[
    TYPE.required(),
    field("a", PLACE_IN_LIST, "The brick that is held, as its place in the level's `bricks`, from 1.").required(),
    field("b", PLACE_IN_LIST, "The brick that it is held to, likewise. Without one, it is held to the field."),
];

static PLACE: &[Field] = &[
    field("x", NUMBER, "The x of a hinge or a weld, or of the far end of a rod, a rope or a spring.")
        .derived("that of `a`")
        .with(Access::Joint(|world, joint| joint.ends(&world.bricks, 0.0)[1].x.into(), None)),
    field("y", NUMBER, "The y of that point.")
        .derived("that of `a`")
        .with(Access::Joint(|world, joint| joint.ends(&world.bricks, 0.0)[1].y.into(), None)),
];

static TRAITS: &[Field] = &[
    field(
        "motor",
        Ty::OrNil(&Ty::Number(-MAX_SPIN, MAX_SPIN)),
        "The speed at which a hinge turns `a`, in degrees per second clockwise. At 0 it holds it still.",
    )
    .joint(
        |_, joint| joint.constraint.motor.into(),
        |joint, motor| hinge(joint, "motor").map(|it| it.motor = motor.as_number()),
    ),
    field(
        "limits",
        Ty::OrNil(&Ty::Pair(["low", "high"], &Ty::Number(-360.0, 360.0))),
        "How far a hinge may turn from its first angle, in degrees.",
    )
    .joint(|_, joint| joint.constraint.limits.map(Vec2::from).into(), set_limits),
    field(
        "length",
        Ty::Number(SHORTEST, 1e6),
        "The length of a rod, the greatest of a rope, or that of a spring at rest.",
    )
    .derived("the present one")
    .joint(|_, joint| joint.constraint.length.into(), set_length),
    field("frequency", Ty::Number(0.01, 60.0), "How often a spring swings in a second.").or(2.0).joint(
        |_, joint| joint.constraint.frequency.into(),
        |joint, it| spring(joint, "frequency").map(|own| own.frequency = it.number()),
    ),
    field(
        "damping",
        Ty::Number(0.0, 100.0),
        "A spring's damping ratio. At 0 it swings on, and at 1 it does not swing.",
    )
    .or(0.2)
    .joint(
        |_, joint| joint.constraint.damping.into(),
        |joint, it| spring(joint, "damping").map(|own| own.damping = it.number()),
    ),
    field("breaks_at", Ty::OrNil(&POSITIVE), "The `force` above which the joint breaks.").joint(
        |_, joint| joint.breaks_at.into(),
        |joint, force| {
            joint.breaks_at = force.as_number();
            Ok(())
        },
    ),
    field("color", Ty::OrNil(&Ty::Color), "The colour in which the joint is drawn. Without one, it is not drawn.")
        .joint(
            |_, joint| joint.color.clone().into(),
            |joint, color| {
                joint.color = (*color != Val::Nil).then(|| color.color());
                Ok(())
            },
        ),
];

static LIVE: &[Field] = &[
    field(
        "force",
        NUMBER,
        "The force that the joint bears. A brick that hangs still gives its `mass` times its `gravity`.",
    )
    .with(Access::Joint(|_, joint| joint.force.into(), None)),
    field("alive", Ty::Bool, "False once the joint has broken, or it or one of its bricks has been removed.")
        .with(Access::Alive),
];

pub static NEW_JOINT: Record = Record { name: "hb.NewJoint", groups: &[ENDS, PLACE, TRAITS] };
pub static LISTED_JOINT: Record = Record { name: "hb.ListedJoint", groups: &[LISTED_ENDS, PLACE, TRAITS] };
pub const JOINT: Record = Record { name: "hb.Joint", groups: &[ENDS, PLACE, TRAITS, LIVE] };

fn brick_at(world: &World, joint: &Joint, end: usize) -> Val {
    joint.constraint.anchors[end].brick.map(Object::Brick).filter(|brick| world.life(*brick).is_some()).into()
}

fn only<'a>(joint: &'a mut Joint, fits: bool, name: &str, types: &str) -> Result<&'a mut Constraint, String> {
    let kind = joint.constraint.kind.name();
    fits.then_some(&mut joint.constraint).ok_or_else(|| format!("`{name}` is for {types}, and this is a {kind}"))
}

fn hinge<'a>(joint: &'a mut Joint, name: &str) -> Result<&'a mut Constraint, String> {
    only(joint, joint.constraint.kind == JointType::Hinge, name, "a hinge")
}

fn spring<'a>(joint: &'a mut Joint, name: &str) -> Result<&'a mut Constraint, String> {
    only(joint, joint.constraint.kind == JointType::Spring, name, "a spring")
}

fn set_length(joint: &mut Joint, length: &Val) -> Refusal {
    only(joint, joint.constraint.kind.has_length(), "length", "a rod, a rope or a spring")
        .map(|it| it.length = length.number())
}

fn set_limits(joint: &mut Joint, limits: &Val) -> Refusal {
    let (constraint, limits) = (hinge(joint, "limits")?, (*limits != Val::Nil).then(|| limits.point().to_array()));
    if let Some([low, high]) = limits.filter(|[low, high]| !(0.0..360.0).contains(&(high - low))) {
        return Err(format!("`limits` must go from a low angle to a high one within a turn, not from {low} to {high}"));
    }
    constraint.limits = limits;
    Ok(())
}

/// Builds a joint between bricks as they lie now.
pub fn from_fields(fields: &Fields, a: (Id, &Brick), b: Option<(Id, &Brick)>, origin: Origin) -> Result<Joint, String> {
    let (kind, center) = (JointType::named(fields.get("type").str()), a.1.position());
    let [x, y] = ["x", "y"].map(|name| fields.get(name).as_number());
    let (point, has_point) = (Vec2::new(x.unwrap_or(center.x), y.unwrap_or(center.y)), x.or(y).is_some());
    if b.is_some_and(|(id, _)| id == a.0) {
        return Err("`a` and `b` are the same brick".into());
    } else if kind.has_length() && has_point == b.is_some() {
        return Err(format!("a {} needs either `b` or `x, y` for its far end", kind.name()));
    }
    let ends = if kind.has_length() { [center, b.map_or(point, |(_, brick)| brick.position())] } else { [point; 2] };
    let (anchors, length) =
        ([Anchor::at(ends[0], Some(a)), Anchor::at(ends[1], b)], ends[0].distance(ends[1]).max(SHORTEST));
    let [frequency, damping] = [&TRAITS[3], &TRAITS[4]].map(|field| field.default.value().number());
    let constraint = Constraint { kind, anchors, length, motor: None, limits: None, frequency, damping };
    let mut joint = Joint { constraint, breaks_at: None, color: None, force: 0.0, origin };
    for field in TRAITS.iter().filter(|field| fields.has(field.name)) {
        if let Access::Joint(_, Some(set)) = field.access {
            set(&mut joint, fields.get(field.name))?;
        }
    }
    Ok(joint)
}
