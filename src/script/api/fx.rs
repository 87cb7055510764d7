//! Declares the `fx` table of visual effects.

use std::rc::Rc;

use super::call::{Call, Class, function, param};
use super::draw::TEXT_SIZE;
use crate::output::{Burst, Cue};
use crate::schema::Effect::Reads;
use crate::schema::{NOT_NEGATIVE, NUMBER, Preset, Record, Ty, fields, of};
use crate::world::{Color, Rgba, Vec2};

fields! {
    struct Source {
        x: f64 = of(NUMBER, "The x at which the effect appears.").required(),
        y: f64 = of(NUMBER, "The y at which the effect appears.").required(),
        color: Color = of(Ty::Color, "The effect's colour.").or_preset(Preset::White),
    }

    struct Particles {
        w: f64 = of(NOT_NEGATIVE, "The width of the area that the particles start in.").or(0.0),
        h: f64 = of(NOT_NEGATIVE, "The height of the area that the particles start in.").or(0.0),
        count: f64 = of(Ty::Number(0.0, 10_000.0), "The number of particles.").or(14.0),
        speed: f64 = of(NOT_NEGATIVE, "The top initial speed, in pixels per second.").or(180.0),
        size: f64 = of(NOT_NEGATIVE, "The size of the largest particle, in pixels.").or(5.0),
        life: f64 = of(Ty::Number(0.0, 60.0), "The particles' longest lifetime, in seconds.").or(0.6),
        gravity: f64 = of(NUMBER, "The downward acceleration, in pixels per second squared.").or(400.0),
        glow: bool = of(Ty::Bool, "Emits glowing sparks instead of debris."),
    }

    struct Ring {
        radius: f64 = of(NOT_NEGATIVE, "The radius that the ring expands to.").or(40.0),
    }

    struct PopUp {
        text: Rc<str> = of(Ty::Text, "The text to show.").required(),
        size: f64 = of(TEXT_SIZE, "The font size, in pixels.").or(14.0),
    }
}

static BURST: Record = Record { name: "hb.Burst", groups: &[Source::FIELDS, Particles::FIELDS] };
static RING: Record = Record { name: "hb.Ring", groups: &[Source::FIELDS, Ring::FIELDS] };
static TEXT: Record = Record { name: "hb.PopUp", groups: &[Source::FIELDS, PopUp::FIELDS] };

pub static FX: Class = Class {
    name: "fx",
    doc: "Visual effects, which animate by themselves and never affect the simulation.",
    members: Record { name: "hb.fx", groups: &[] },
    properties: &[],
    functions: &[
        function("burst", &[param("fields", Ty::Record(&BURST))], "", Reads, "Emits a burst of particles.", |call| {
            let ((at, color), Particles { w, h, count, speed, size, life, gravity, glow }) =
                (source(call), Particles::of(call.fields()));
            call.show(Cue::Burst(Burst {
                at,
                area: Vec2::new(w, h),
                color,
                count: count as u32,
                speed,
                size,
                life,
                gravity,
                glow,
            }))
        }),
        function("ring", &[param("fields", Ty::Record(&RING))], "", Reads, "Shows an expanding ring.", |call| {
            let ((at, color), Ring { radius }) = (source(call), Ring::of(call.fields()));
            call.show(Cue::Ring { at, radius, color })
        }),
        function("text", &[param("fields", Ty::Record(&TEXT))], "", Reads, "Shows rising, fading text.", |call| {
            let ((at, color), PopUp { text, size }) = (source(call), PopUp::of(call.fields()));
            call.show(Cue::Text { at, text, color, size })
        }),
        function(
            "shake",
            &[param("amount", Ty::OrNil(&NOT_NEGATIVE)).or(4.0)],
            "",
            Reads,
            "Shakes the field by `amount` pixels.",
            |call| call.show(Cue::Shake(call.args[0].number())),
        ),
    ],
};

fn source(call: &Call) -> (Vec2, Rgba) {
    let Source { x, y, color } = Source::of(call.fields());
    (Vec2::new(x, y), color.rgba())
}
