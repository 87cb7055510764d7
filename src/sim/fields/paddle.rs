//! Declares a paddle's fields.

use super::look::IMAGE_OR_NIL;
use super::object::STATE;
use crate::schema::{Field, NUMBER, Record, SIZE, Ty, Val, field};
use crate::world::{Driver, Id, MAX_PLAYERS, Modifiers, Side, Skill, World};

pub const PLAYER: Ty = Ty::Integer(1, MAX_PLAYERS as i64);
pub const DRIVER: Ty = Ty::OrFalse(&Ty::Either(&Ty::Choice(&["bot"]), &PLAYER));
pub const SIDE: Ty = Ty::Choice(&Side::NAMES);
pub const SKILL: Ty = Ty::Choice(&Skill::NAMES);

/// A paddle's fields, in the order in which `Sim::add_paddle` applies them.
pub static FIELDS: &[Field] = &[
    field("side", SIDE, "The edge that the paddle guards. Its size and position rotate with the side.").paddle(
        |_, paddle| paddle.side.name().into(),
        |world, id, side| {
            let field = world.size();
            world.edit_paddle(id, |paddle| paddle.turn_to(Side::named(side.str()), field))
        },
    ),
    field("w", SIZE, "The paddle's width.")
        .paddle(|world, paddle| world.paddle_rect(paddle).size().x.into(), |world, id, w| resize(world, id, 0, w)),
    field("h", SIZE, "The paddle's height.")
        .paddle(|world, paddle| world.paddle_rect(paddle).size().y.into(), |world, id, h| resize(world, id, 1, h)),
    field("length", SIZE, "The paddle's size along its edge, which is either `w` or `h`.").paddle(
        |world, paddle| world.paddle_rect(paddle).size()[paddle.side.along()].into(),
        |world, id, length| resize(world, id, world.paddle_of(id)?.side.along(), length),
    ),
    field("x", NUMBER, "The x of the paddle's centre. Along its edge, the paddle stays between the walls.").paddle(
        |_, paddle| paddle.position.x.into(),
        |world, id, x| world.edit_paddle(id, |paddle| paddle.position.x = x.number()),
    ),
    field("y", NUMBER, "The y of the paddle's centre.").paddle(
        |_, paddle| paddle.position.y.into(),
        |world, id, y| world.edit_paddle(id, |paddle| paddle.position.y = y.number()),
    ),
    field("speed", NUMBER, "The paddle's speed, in pixels per second. A negative speed reverses the controls.")
        .paddle(|world, paddle| world.paddle_speed(paddle).into(), set_speed),
    field("color", Ty::Color, "The paddle's colour.").paddle(
        |_, paddle| paddle.color.clone().into(),
        |world, id, color| world.edit_paddle(id, |paddle| paddle.color = color.color()),
    ),
    field("image", IMAGE_OR_NIL, "An image drawn in place of the paddle's shape.").paddle(
        |_, paddle| paddle.image.clone().into(),
        |world, id, image| world.edit_paddle(id, |paddle| paddle.image = image.image()),
    ),
    field("solid", Ty::Bool, "Whether the paddle collides. If false, balls and sprites pass through it.").paddle(
        |_, paddle| paddle.solid.into(),
        |world, id, solid| world.edit_paddle(id, |paddle| paddle.solid = solid.is_true()),
    ),
    field("player", DRIVER, "Who steers the paddle: a player's number, `\"bot\"`, or `false` for scripts only.")
        .paddle(
            |_, paddle| match paddle.driver {
                Driver::Player(player) => i64::from(player).into(),
                Driver::Bot => "bot".into(),
                Driver::Script => false.into(),
            },
            |world, id, player| world.edit_paddle(id, |paddle| paddle.driver = driver_of(player)),
        ),
    field("skill", SKILL, "How well the bot plays this paddle, if `player` is `\"bot\"`.").paddle(
        |_, paddle| Skill::NAMES[paddle.skill as usize].into(),
        |world, id, skill| world.edit_paddle(id, |paddle| paddle.skill = Skill::named(skill.str())),
    ),
    STATE,
];

pub static NEW_PADDLE: Record = Record { name: "hb.NewPaddle", groups: &[FIELDS] };

pub fn driver_of(player: &Val) -> Driver {
    match player {
        Val::Text(_) => Driver::Bot,
        Val::Bool(_) => Driver::Script,
        number => Driver::Player(number.number() as u8),
    }
}

fn resize(world: &mut World, id: Id, axis: usize, size: &Val) -> Option<()> {
    let paddle = world.paddle_of(id).filter(|paddle| size.number() != world.paddle_rect(paddle).size()[axis])?;
    let stretch = if axis == paddle.side.along() { world.paddle_width_factor(paddle) } else { 1.0 };
    world.edit_paddle(id, |paddle| paddle.size[axis] = Modifiers::base_of(size.number(), stretch))
}

fn set_speed(world: &mut World, id: Id, speed: &Val) -> Option<()> {
    let factor =
        world.paddle_speed_factor(world.paddle_of(id).filter(|paddle| speed.number() != world.paddle_speed(paddle))?);
    world.edit_paddle(id, |paddle| paddle.speed = Modifiers::base_of(speed.number(), factor))
}
