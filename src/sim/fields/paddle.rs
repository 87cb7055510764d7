//! The paddle's fields.

use super::look::IMAGE_OR_NIL;
use crate::schema::{Field, NUMBER, SIZE, Ty, Val, field};
use crate::world::{Modifiers, World};

pub static FIELDS: &[Field] = &[
    field("x", NUMBER, "Its centre. It stays between the walls.").paddle(
        |world| world.paddle.position.x.into(),
        |world, x| {
            world.paddle.position.x = x.number();
            world.confine_paddle();
        },
    ),
    field("y", NUMBER, "Its centre.")
        .paddle(|world| world.paddle.position.y.into(), |world, y| world.paddle.position.y = y.number()),
    field("w", SIZE, "Its width.").paddle(|world| world.paddle_rect().size().x.into(), set_width),
    field("h", SIZE, "Its height.")
        .paddle(|world| world.paddle.size.y.into(), |world, h| world.paddle.size.y = h.number()),
    field("speed", NUMBER, "Pixels a second. Below 0 the controls are reversed.")
        .paddle(|world| world.paddle_speed().into(), set_speed),
    field("color", Ty::Color, "Its colour.")
        .paddle(|world| world.paddle.color.clone().into(), |world, color| world.paddle.color = color.color()),
    field("image", IMAGE_OR_NIL, "Drawn in place of its shape.")
        .paddle(|world| world.paddle.image.clone().into(), |world, image| world.paddle.image = image.image()),
    field("solid", Ty::Bool, "While false, balls and sprites pass through it.")
        .paddle(|world| world.paddle.solid.into(), |world, solid| world.paddle.solid = solid.is_true()),
];

fn set_width(world: &mut World, width: &Val) {
    if width.number() != world.paddle_rect().size().x {
        world.paddle.size.x = Modifiers::base_of(width.number(), world.modifiers().paddle_width);
        world.confine_paddle();
    }
}

fn set_speed(world: &mut World, speed: &Val) {
    if speed.number() != world.paddle_speed() {
        world.paddle.speed = Modifiers::base_of(speed.number(), world.modifiers().paddle_speed);
    }
}
