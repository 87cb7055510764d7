//! `paddle`.

use super::EVERY_OBJECT;
use super::look::IMAGE_OR_NIL;
use crate::script::Sim;
use crate::script::schema::{Class, Fields, NUMBER, Record, SIZE, Ty, Val, field};
use crate::world::Modifiers;

pub static PADDLE: Class = Class {
    name: "paddle",
    doc: "The player's paddle. With the setting `paddle = false` it is not `alive`.",
    members: Record {
        name: "hb.Paddle",
        groups: &[
            &[
                field("x", NUMBER, "Its centre. It stays between the walls.").sim(
                    |sim| sim.world.paddle.position.x.into(),
                    |sim, x| {
                        sim.world.paddle.position.x = x.number();
                        sim.world.confine_paddle();
                    },
                ),
                field("y", NUMBER, "Its centre.")
                    .sim(|sim| sim.world.paddle.position.y.into(), |sim, y| sim.world.paddle.position.y = y.number()),
                field("w", SIZE, "Its width.").sim(|sim| sim.world.paddle_rect().size().x.into(), set_width),
                field("h", SIZE, "Its height.")
                    .sim(|sim| sim.world.paddle.size.y.into(), |sim, h| sim.world.paddle.size.y = h.number()),
                field("speed", NUMBER, "Pixels a second. Below 0 the controls are reversed.")
                    .sim(|sim| sim.world.paddle_speed().into(), set_speed),
                field("color", Ty::Color, "Its colour.").sim(
                    |sim| sim.world.paddle.color.clone().into(),
                    |sim, color| sim.world.paddle.color = color.color(),
                ),
                field("image", IMAGE_OR_NIL, "Drawn in place of its shape.").sim(
                    |sim| sim.world.paddle.image.clone().into(),
                    |sim, image| sim.world.paddle.image = image.image(),
                ),
                field("solid", Ty::Bool, "While false, balls and sprites pass through it.")
                    .sim(|sim| sim.world.paddle.solid.into(), |sim, solid| sim.world.paddle.solid = solid.is_true()),
            ],
            EVERY_OBJECT,
        ],
    },
    functions: &[],
};

fn set_width(sim: &mut Sim, width: &Val) {
    let world = &mut sim.world;
    if width.number() != world.paddle_rect().size().x {
        world.paddle.size.x = Modifiers::base_of(width.number(), world.modifiers().paddle_width);
        world.confine_paddle();
    }
}

fn set_speed(sim: &mut Sim, speed: &Val) {
    let world = &mut sim.world;
    if speed.number() != world.paddle_speed() {
        world.paddle.speed = Modifiers::base_of(speed.number(), world.modifiers().paddle_speed);
    }
}

impl Sim {
    /// Gives the paddle the settings that differ from `before`. They are base values, unlike what a script writes.
    pub fn tune_paddle(&mut self, before: &Fields, settings: &Fields) {
        let paddle = &mut self.world.paddle;
        let changed = |name| Some(settings.get(name)).filter(|value| *value != before.get(name));
        let (position, size) = (&mut paddle.position, &mut paddle.size);
        for (name, number) in [
            ("x", &mut position.x),
            ("y", &mut position.y),
            ("w", &mut size.x),
            ("h", &mut size.y),
            ("speed", &mut paddle.speed),
            ("mouse_factor", &mut paddle.mouse_factor),
        ] {
            *number = changed(name).map_or(*number, Val::number);
        }
        if let Some(color) = changed("color") {
            paddle.color = color.color();
        }
        if let Some(image) = changed("image") {
            paddle.image = image.image();
        }
        self.world.confine_paddle();
    }
}
