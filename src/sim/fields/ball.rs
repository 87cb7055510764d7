//! Declares a ball's fields.

use super::look::IMAGE_OR_NIL;
use super::material::{BRAKE, DRAG, FRICTION, MASS, RESTING};
use super::object::STATE;
use crate::schema::{Access, BOUNCINESS, Field, Fields, NUMBER, Record, Refusal, Ty, Val, field};
use crate::world::{
    Ball, Id, MAX_BALL_SPEED, MAX_SIDE, MIN_RADIUS, Modifiers, Object, Side, Vec2, World, degrees_of, heading_of,
};

pub const RADIUS: Ty = Ty::Number(MIN_RADIUS, MAX_SIDE);

pub const SPEED: Ty = Ty::Number(0.0, MAX_BALL_SPEED);

pub const GRAVITY: Ty = Ty::Number(-1e6, 1e6);

/// A ball's fields, in the order in which `add` applies them.
pub static FIELDS: &[Field] = &[
    field("x", NUMBER, "The x of the ball's centre.")
        .ball(|world, ball| world.ball_position(ball).x.into(), |world, id, x| place(world, id, 0, x)),
    field("y", NUMBER, "The y of the ball's centre.")
        .ball(|world, ball| world.ball_position(ball).y.into(), |world, id, y| place(world, id, 1, y)),
    field("vx", NUMBER, "The rightward velocity, in pixels per second.")
        .ball(|world, ball| ball.velocity(world.modifiers()).x.into(), |world, id, vx| push(world, id, 0, vx)),
    field("vy", NUMBER, "The downward velocity, in pixels per second.")
        .ball(|world, ball| ball.velocity(world.modifiers()).y.into(), |world, id, vy| push(world, id, 1, vy)),
    field("speed", SPEED, "The ball's speed, in pixels per second. At speed 0 it keeps its heading.").ball(
        |world, ball| ball.speed(world.modifiers()).into(),
        |world, id, speed| disturb(world, id, |ball, modifiers| ball.set_speed(speed.number(), modifiers)),
    ),
    field("angle", NUMBER, "The ball's heading, in degrees: 0 is right and -90 is up.").ball(
        |_, ball| degrees_of(ball.heading()).into(),
        |world, id, angle| edit(world, id, |ball, _| turn(ball, angle.number())),
    ),
    field("radius", RADIUS, "The ball's radius.").ball(
        |world, ball| ball.radius(world.modifiers()).into(),
        |world, id, radius| disturb(world, id, |ball, modifiers| ball.set_radius(radius.number(), modifiers)),
    ),
    field("color", Ty::Color, "The ball's colour.").ball(
        |_, ball| ball.traits().color.clone().into(),
        |world, id, color| edit(world, id, |ball, _| ball.traits_mut().color = color.color()),
    ),
    field("image", IMAGE_OR_NIL, "An image drawn in place of the ball's shape.").ball(
        |_, ball| ball.traits().image.clone().into(),
        |world, id, image| edit(world, id, |ball, _| ball.traits_mut().image = image.image()),
    ),
    field("trail", Ty::Bool, "Whether the ball glows and leaves a trail.").ball(
        |_, ball| ball.traits().trail.into(),
        |world, id, trail| edit(world, id, |ball, _| ball.traits_mut().trail = trail.is_true()),
    ),
    field("gravity", GRAVITY, "The downward acceleration, in pixels per second squared.").ball(
        |_, ball| ball.body().gravity.into(),
        |world, id, gravity| edit(world, id, |ball, _| ball.body_mut().gravity = gravity.number()),
    ),
    field("bounciness", BOUNCINESS, "The ball's restitution. Times the brick's, it scales the rebound speed.").ball(
        |_, ball| ball.body().bounciness.into(),
        |world, id, factor| edit(world, id, |ball, _| ball.body_mut().bounciness = factor.number()),
    ),
    field(
        "free",
        Ty::OrNil(&Ty::Bool),
        "Whether the ball is a free body, which ignores `bounce` and gains speed from moving surfaces.",
    )
    .derived("true while it has gravity, friction, drag or a brake")
    .ball(
        |_, ball| ball.is_free().into(),
        |world, id, free| edit(world, id, |ball, _| ball.body_mut().free = (*free != Val::Nil).then(|| free.is_true())),
    ),
    field("collides", Ty::Bool, "Whether the ball bounces off other balls that have this.").ball(
        |_, ball| ball.body().collides.into(),
        |world, id, collides| edit(world, id, |ball, _| ball.body_mut().collides = collides.is_true()),
    ),
    MASS.ball(
        |world, ball| ball.mass(world.modifiers()).into(),
        |world, id, mass| edit(world, id, |ball, _| ball.body_mut().material.mass = mass.as_number()),
    ),
    FRICTION.ball(
        |_, ball| ball.body().material.friction.into(),
        |world, id, friction| edit(world, id, |ball, _| ball.body_mut().material.friction = friction.number()),
    ),
    DRAG.ball(
        |_, ball| ball.body().material.drag.into(),
        |world, id, drag| edit(world, id, |ball, _| ball.body_mut().material.drag = drag.number()),
    ),
    BRAKE.ball(
        |_, ball| ball.body().material.brake.into(),
        |world, id, brake| edit(world, id, |ball, _| ball.body_mut().material.brake = brake.number()),
    ),
    field("spin", NUMBER, "The angular velocity, in degrees per second clockwise. The ball turns as a solid disc.")
        .ball(
            |_, ball| ball.body().spin.into(),
            |world, id, spin| edit(world, id, |ball, _| ball.body_mut().spin = spin.number()),
        ),
    field(
        "rotation",
        NUMBER,
        "How far the ball and its `image` have turned, in degrees clockwise. It is never wrapped.",
    )
    .ball(
        |_, ball| ball.body().rotation.into(),
        |world, id, rotation| edit(world, id, |ball, _| ball.traits_mut().body.rotation = rotation.number()),
    ),
    field("paddle", Ty::OrNil(&Ty::Paddle), "The paddle that holds the ball or last touched it.").ball(
        |world, ball| ball.traits().paddle.map(Object::Paddle).filter(|paddle| world.is_alive(*paddle)).into(),
        |world, id, paddle| edit(world, id, |ball, _| ball.traits_mut().paddle = paddle.id()),
    ),
    field("held", Ty::Bool, "Whether the ball is held on its paddle, until a script launches it.").ball(
        |_, ball| ball.is_held().into(),
        |world, id, held| {
            world.hold(id, held.is_true());
            Ok(())
        },
    ),
    STATE,
];

/// The fields that only a ball in play has.
pub static LIVE: &[Field] = &[RESTING.ball(|_, ball| ball.is_resting().into(), |_, _, _| Ok(())).fixed()];

pub static NEW_BALL: Record = Record { name: "hb.NewBall", groups: &[FIELDS] };

fn edit(world: &mut World, id: Id, change: impl FnOnce(&mut Ball, &Modifiers)) -> Refusal {
    let modifiers = *world.modifiers();
    if let Some(ball) = world.balls.living_mut(id) {
        change(ball, &modifiers);
    }
    Ok(())
}

/// Changes where a ball is, how large it is or how it moves, which wakes it.
fn disturb(world: &mut World, id: Id, change: impl FnOnce(&mut Ball, &Modifiers)) -> Refusal {
    edit(world, id, |ball, modifiers| {
        change(ball, modifiers);
        ball.wake();
    })
}

fn turn(ball: &mut Ball, degrees: f64) {
    if degrees != degrees_of(ball.heading()) {
        ball.aim(heading_of(degrees));
    }
}

fn place(world: &mut World, id: Id, axis: usize, to: &Val) -> Refusal {
    let Some(ball) = world.balls.living(id) else { return Ok(()) };
    let mut position = world.ball_position(ball);
    position[axis] = to.number();
    let offset = world.carrier(ball).1.offset_of(position);
    disturb(world, id, |ball, _| {
        ball.place(position);
        if ball.is_held() {
            ball.traits_mut().held = Some(offset);
        }
    })
}

fn push(world: &mut World, id: Id, axis: usize, to: &Val) -> Refusal {
    let Some(mut velocity) = world.balls.living(id).map(|ball| ball.velocity(world.modifiers())) else { return Ok(()) };
    velocity[axis] = to.number();
    check_speed(velocity)?;
    disturb(world, id, |ball, modifiers| ball.set_velocity(velocity, modifiers))
}

/// Puts a ball into the world with the fields that a script has given it.
pub fn add(world: &mut World, mut ball: Ball, given: &Fields) -> Result<Id, String> {
    let [x, y, vx, vy, radius] = ["x", "y", "vx", "vy", "radius"].map(|name| given.get(name).as_number());
    ball.traits_mut().paddle = given.get("paddle").id();
    let paddle = world.carrier(&ball).1;
    if paddle.present && paddle.side != Side::Bottom {
        ball.aim(paddle.side.field(Vec2::NEG_Y));
    }
    if vx.or(vy).is_some() {
        let velocity = Vec2::new(vx.unwrap_or_default(), vy.unwrap_or_default());
        check_speed(velocity)?;
        ball.set_velocity(velocity, world.modifiers());
    }
    let radius = radius.unwrap_or(ball.radius(world.modifiers()));
    let on_paddle =
        paddle.position - paddle.side.field(Vec2::Y) * (paddle.size[1 - paddle.side.along()] / 2.0 + radius);
    let usual = if paddle.present { on_paddle } else { world.size() / 2.0 };
    ball.previous = Vec2::new(x.unwrap_or(usual.x), y.unwrap_or(usual.y));
    ball.place(ball.previous);
    let id = world.balls.add(ball);
    for field in FIELDS.iter().skip_while(|field| field.name != "speed").filter(|field| given.has(field.name)) {
        if let Access::Ball(_, set) = field.access {
            set(world, id, given.get(field.name))?;
        }
    }
    Ok(id)
}

fn check_speed(velocity: Vec2) -> Refusal {
    match velocity.length() {
        speed if speed > MAX_BALL_SPEED * (1.0 + 1e-12) => {
            Err(format!("a ball's speed would be {speed:.0}, and the limit is 100,000 px/s"))
        }
        _ => Ok(()),
    }
}
