//! `balls` and a ball.

use super::look::IMAGE_OR_NIL;
use super::{Call, EVERY_OBJECT, REMOVE, STATE, function, param, refuse};
use crate::script::schema::Effect::{Changes, Reads};
use crate::script::schema::{Access, Class, Field, NUMBER, Record, Refusal, Ty, Val, field};
use crate::script::{Event, Hook};
use crate::world::{
    Ball, Id, MAX_BALL_SPEED, MAX_BALLS, MAX_SIDE, MIN_RADIUS, Modifiers, Object, Vec2, World, degrees_of, heading_of,
};

pub const RADIUS: Ty = Ty::Number(MIN_RADIUS, MAX_SIDE);
pub const SPEED: Ty = Ty::Number(0.0, MAX_BALL_SPEED);

/// In the order in which `add` applies them.
static FIELDS: &[Field] = &[
    field("x", NUMBER, "Its centre.")
        .ball(|world, ball| world.ball_position(ball).x.into(), |world, id, x| place(world, id, 0, x)),
    field("y", NUMBER, "Its centre.")
        .ball(|world, ball| world.ball_position(ball).y.into(), |world, id, y| place(world, id, 1, y)),
    field("vx", NUMBER, "Pixels a second to the right.")
        .ball(|world, ball| ball.velocity(world.modifiers()).x.into(), |world, id, vx| push(world, id, 0, vx)),
    field("vy", NUMBER, "Pixels a second downward.")
        .ball(|world, ball| ball.velocity(world.modifiers()).y.into(), |world, id, vy| push(world, id, 1, vy)),
    field("speed", SPEED, "Pixels a second. The heading survives speed 0.").ball(
        |world, ball| ball.speed(world.modifiers()).into(),
        |world, id, speed| edit(world, id, |ball, modifiers| ball.set_speed(speed.number(), modifiers)),
    ),
    field("angle", NUMBER, "Its heading in degrees: 0 is right and -90 up.").ball(
        |_, ball| degrees_of(ball.heading()).into(),
        |world, id, angle| edit(world, id, |ball, _| turn(ball, angle.number())),
    ),
    field("radius", RADIUS, "Its radius.").ball(
        |world, ball| ball.radius(world.modifiers()).into(),
        |world, id, radius| edit(world, id, |ball, modifiers| ball.set_radius(radius.number(), modifiers)),
    ),
    field("color", Ty::Color, "Its colour.").ball(
        |_, ball| ball.color.clone().into(),
        |world, id, color| edit(world, id, |ball, _| ball.color = color.color()),
    ),
    field("image", IMAGE_OR_NIL, "Drawn in place of its shape.").ball(
        |_, ball| ball.image.clone().into(),
        |world, id, image| edit(world, id, |ball, _| ball.image = image.image()),
    ),
    field("trail", Ty::Bool, "Whether it glows and leaves a trail.")
        .ball(|_, ball| ball.trail.into(), |world, id, trail| edit(world, id, |ball, _| ball.trail = trail.is_true())),
    field("held", Ty::Bool, "Whether it rides the paddle, until a script launches it.").ball(
        |_, ball| ball.held.is_some().into(),
        |world, id, held| {
            world.hold(id, held.is_true());
            Ok(())
        },
    ),
    STATE,
];

pub static BALL: Class = Class {
    name: "ball",
    doc: "A ball. It keeps the velocity that it is given. Balls pass through each other.",
    members: Record { name: "hb.Ball", groups: &[FIELDS, EVERY_OBJECT] },
    functions: &[
        function(
            "launch",
            &[param("angle", Ty::OrNil(&NUMBER))],
            "",
            Changes,
            "Lets a held ball go, at an angle or else on its own heading, and fires `on_launch`.",
            launch,
        ),
        REMOVE,
    ],
};

static NEW_BALL: Record = Record { name: "hb.NewBall", groups: &[FIELDS] };

pub static BALLS: Class = Class {
    name: "balls",
    doc: "All balls.",
    members: Record { name: "hb.balls", groups: &[] },
    functions: &[
        function(
            "add",
            &[param("fields", Ty::OrNil(&Ty::Record(&NEW_BALL)))],
            "hb.Ball",
            Changes,
            "Adds a ball. By default it stands on the paddle, heads up and follows the `ball` setting.",
            add,
        ),
        function("all", &[], "hb.Ball[]", Reads, "A new list of the balls, oldest first.", |call| {
            Ok(Val::objects(call.sim().world.balls.iter().map(|(id, _)| Object::Ball(id))))
        }),
        function("count", &[], "integer", Reads, "How many there are.", |call| {
            Ok(call.sim().world.balls.count().into())
        }),
    ],
};

fn edit(world: &mut World, id: Id, change: impl FnOnce(&mut Ball, &Modifiers)) -> Refusal {
    let modifiers = *world.modifiers();
    if let Some(ball) = world.balls.living_mut(id) {
        change(ball, &modifiers);
    }
    Ok(())
}

fn turn(ball: &mut Ball, degrees: f64) {
    if degrees != degrees_of(ball.heading()) {
        ball.aim(heading_of(degrees));
    }
}

fn place(world: &mut World, id: Id, axis: usize, to: &Val) -> Refusal {
    let Some(mut position) = world.balls.living(id).map(|ball| world.ball_position(ball)) else { return Ok(()) };
    position[axis] = to.number();
    let offset = position.x - world.paddle.position.x;
    edit(world, id, |ball, _| {
        ball.place(position);
        ball.held = ball.held.map(|_| offset);
    })
}

fn push(world: &mut World, id: Id, axis: usize, to: &Val) -> Refusal {
    let Some(mut velocity) = world.balls.living(id).map(|ball| ball.velocity(world.modifiers())) else { return Ok(()) };
    velocity[axis] = to.number();
    check_speed(velocity)?;
    edit(world, id, |ball, modifiers| ball.set_velocity(velocity, modifiers))
}

fn check_speed(velocity: Vec2) -> Refusal {
    match velocity.length() {
        speed if speed > MAX_BALL_SPEED * (1.0 + 1e-12) => {
            Err(format!("a ball's speed would be {speed:.0}, and the limit is 100,000 px/s"))
        }
        _ => Ok(()),
    }
}

fn add(call: &Call) -> mlua::Result<Val> {
    let (fields, mut sim) = (call.fields(), call.sim_mut());
    if sim.world.balls.count() >= MAX_BALLS {
        return refuse("there would be more balls than the limit, 50,000");
    }
    let level = sim.level().clone();
    let (settings, world) = (&level.settings, &mut sim.world);
    let mut ball = Ball::new(Vec2::ZERO, settings.ball_speed(), settings.ball_radius());
    ball.color = settings.ball.get("color").color();
    ball.image = settings.ball.get("image").image();
    ball.trail = *settings.ball.get("trail") != Val::Bool(false);
    if fields.has("vx") || fields.has("vy") {
        let velocity = Vec2::new(fields.number("vx", 0.0), fields.number("vy", 0.0));
        check_speed(velocity).or_else(refuse)?;
        ball.set_velocity(velocity, world.modifiers());
    }
    let radius = fields.number("radius", ball.radius(world.modifiers()));
    let on_paddle = world.paddle.position - Vec2::Y * (world.paddle.size.y / 2.0 + radius);
    let usual = if world.paddle.present { on_paddle } else { world.size() / 2.0 };
    ball.previous = Vec2::new(fields.number("x", usual.x), fields.number("y", usual.y));
    ball.place(ball.previous);
    let id = world.balls.add(ball);
    for field in FIELDS.iter().skip_while(|field| field.name != "speed").filter(|field| fields.has(field.name)) {
        if let Access::Ball(_, set) = field.access {
            set(world, id, fields.get(field.name)).or_else(refuse)?;
        }
    }
    drop(sim);
    call.host.give_state(Object::Ball(id), fields, call.host.origin())?;
    Ok(Object::Ball(id).into())
}

fn launch(call: &Call) -> mlua::Result<Val> {
    let (id, world) = (call.id(), &mut call.sim_mut().world);
    let was_held = world.balls.living(id).is_some_and(|ball| ball.held.is_some());
    world.hold(id, false);
    _ = edit(world, id, |ball, _| match call.args[0].as_number() {
        Some(angle) => ball.aim(heading_of(angle)),
        None if was_held && ball.heading().y > 0.0 => ball.aim(ball.heading() * Vec2::new(1.0, -1.0)),
        None => {}
    });
    if was_held {
        call.host.post(Event::Ball(Hook::Launch, id));
    }
    Ok(Val::Nil)
}
