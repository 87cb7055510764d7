//! `fx`.

use std::rc::Rc;

use super::call::{Call, Class, function, param};
use super::draw::TEXT_SIZE;
use crate::output::{Burst, Cue};
use crate::schema::Effect::Reads;
use crate::schema::{NOT_NEGATIVE, NUMBER, Preset, Record, Ty, fields, of};
use crate::world::{Color, Rgba, Vec2};

fields! {
    struct Source {
        x: f64 = of(NUMBER, "Where it appears.").required(),
        y: f64 = of(NUMBER, "Where it appears.").required(),
        color: Color = of(Ty::Color, "Its colour.").or_preset(Preset::White),
    }

    struct Particles {
        w: f64 = of(NOT_NEGATIVE, "The width of the area that they start in.").or(0.0),
        h: f64 = of(NOT_NEGATIVE, "Its height.").or(0.0),
        count: f64 = of(Ty::Number(0.0, 10_000.0), "How many.").or(14.0),
        speed: f64 = of(NOT_NEGATIVE, "The speed of the fastest.").or(180.0),
        size: f64 = of(NOT_NEGATIVE, "The size of the largest.").or(5.0),
        life: f64 = of(Ty::Number(0.0, 60.0), "Seconds that they last.").or(0.6),
        gravity: f64 = of(NUMBER, "What their speed downward gains in a second.").or(400.0),
        glow: bool = of(Ty::Bool, "Makes sparks of light in place of chips."),
    }

    struct Ring {
        radius: f64 = of(NOT_NEGATIVE, "How far it spreads.").or(40.0),
    }

    struct PopUp {
        text: Rc<str> = of(Ty::Text, "What it says.").required(),
        size: f64 = of(TEXT_SIZE, "Its height.").or(14.0),
    }
}

static BURST: Record = Record { name: "hb.Burst", groups: &[Source::FIELDS, Particles::FIELDS] };
static RING: Record = Record { name: "hb.Ring", groups: &[Source::FIELDS, Ring::FIELDS] };
static TEXT: Record = Record { name: "hb.PopUp", groups: &[Source::FIELDS, PopUp::FIELDS] };

pub static FX: Class = Class {
    name: "fx",
    doc: "Effects that play out by themselves and never change the game.",
    members: Record { name: "hb.fx", groups: &[] },
    properties: &[],
    functions: &[
        function("burst", &[param("fields", Ty::Record(&BURST))], "", Reads, "Throws particles.", |call| {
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
        function("ring", &[param("fields", Ty::Record(&RING))], "", Reads, "A ring that spreads and fades.", |call| {
            let ((at, color), Ring { radius }) = (source(call), Ring::of(call.fields()));
            call.show(Cue::Ring { at, radius, color })
        }),
        function("text", &[param("fields", Ty::Record(&TEXT))], "", Reads, "Text that rises and fades.", |call| {
            let ((at, color), PopUp { text, size }) = (source(call), PopUp::of(call.fields()));
            call.show(Cue::Text { at, text, color, size })
        }),
        function(
            "shake",
            &[param("amount", Ty::OrNil(&NOT_NEGATIVE)).or(4.0)],
            "",
            Reads,
            "Shakes the field by some pixels.",
            |call| call.show(Cue::Shake(call.args[0].number())),
        ),
    ],
};

fn source(call: &Call) -> (Vec2, Rgba) {
    let Source { x, y, color } = Source::of(call.fields());
    (Vec2::new(x, y), color.rgba())
}
