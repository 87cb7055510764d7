//! Declares the `fx` table of visual effects.

use std::rc::Rc;

use super::call::{Call, Class, function, param};
use super::draw::TEXT_SIZE;
use crate::output::{Burst, Cue};
use crate::schema::Effect::Reads;
use crate::schema::{NOT_NEGATIVE, NUMBER, Preset, Record, Ty, Val, fields, of};
use crate::sim::FILTER;
use crate::sim::fields::look::BLEND;
use crate::sim::fields::wording::Wording;
use crate::world::{Blend, Color, Image, Rgba, Vec2};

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
        size: Option<f64> = of(NOT_NEGATIVE, "The size of the largest particle, in pixels.").derived("5, or 16 with an `image`"),
        life: f64 = of(Ty::Number(0.0, 60.0), "The particles' longest lifetime, in seconds.").or(0.6),
        gravity: f64 = of(NUMBER, "The downward acceleration, in pixels per second squared.").or(400.0),
        glow: bool = of(Ty::Bool, "Emits glowing sparks instead of debris."),
        image: Option<Rc<Image>> = of(Ty::Image, "A picture for each particle, which `color` tints. A sheet plays as the particle ages."),
        angle: f64 = of(NUMBER, "The direction in which the particles leave: 0 is right and -90 up.").or(-90.0),
        spread: Option<f64> = of(Ty::Number(0.0, 360.0), "The width of the cone around `angle`, in degrees.").derived("360, or 30 with an `angle`"),
        spin: Option<f64> = of(NUMBER, "The fastest rotation either way, in degrees per second.").derived("700, or 0 with an `image`"),
        fade_to: Option<Color> = of(Ty::Color, "The colour that a particle has reached at its end."),
        blend: Rc<str> = BLEND.or_preset(Preset::Text("alpha")),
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
static TEXT: Record = Record { name: "hb.PopUp", groups: &[Source::FIELDS, PopUp::FIELDS, Wording::FIELDS] };

pub static FX: Class = Class {
    name: "fx",
    doc: "Visual effects, which animate by themselves and never affect the simulation.",
    members: Record { name: "hb.fx", groups: &[] },
    properties: &[],
    functions: &[
        function("burst", &[param("fields", Ty::Record(&BURST))], "", Reads, "Emits a burst of particles.", burst),
        function("ring", &[param("fields", Ty::Record(&RING))], "", Reads, "Shows an expanding ring.", |call| {
            let ((at, color), Ring { radius }) = (source(call), Ring::of(call.fields()));
            call.show(Cue::Ring { at, radius, color })
        }),
        function("text", &[param("fields", Ty::Record(&TEXT))], "", Reads, "Shows rising, fading text.", |call| {
            let ((at, color), PopUp { text, size }) = (source(call), PopUp::of(call.fields()));
            call.show(Cue::Text { at, text: call.phrase(text)?, color, size })
        }),
        function(
            "shake",
            &[param("amount", Ty::OrNil(&NOT_NEGATIVE)).or(4.0)],
            "",
            Reads,
            "Shakes the field by `amount` pixels.",
            |call| call.show(Cue::Shake(call.args[0].number())),
        ),
        function(
            "filter",
            &[param("fields", Ty::Record(&FILTER)), param("seconds", Ty::OrNil(&NOT_NEGATIVE)).or(0.0)],
            "",
            Reads,
            "Changes these fields of the `filter` over `seconds`, until the level ends. In `on_screen` the change is immediate, and ends with the screen.",
            |call| {
                let seconds = if call.bridge.screen.borrow().is_some() { 0.0 } else { call.args[1].number() };
                call.change(|sim| sim.change_filter(call.fields(), seconds))
            },
        ),
    ],
};

fn source(call: &Call) -> (Vec2, Rgba) {
    let Source { x, y, color } = Source::of(call.fields());
    (Vec2::new(x, y), color.rgba())
}

fn burst(call: &Call) -> mlua::Result<Val> {
    let Particles { w, h, count, speed, size, life, gravity, glow, image, angle, spread, spin, fade_to, blend } =
        Particles::of(call.fields());
    let ((at, color), area) = (source(call), Vec2::new(w, h));
    let size = size.unwrap_or(if image.is_some() { 16.0 } else { 5.0 });
    let cone = (angle, spread.unwrap_or(if call.fields().has("angle") { 30.0 } else { 360.0 }));
    let (count, fade_to, blend) = (count as u32, fade_to.map(|color| color.rgba()), Blend::named(&blend));
    call.show(Cue::Burst(Burst {
        at,
        area,
        color,
        count,
        speed,
        size,
        life,
        gravity,
        glow,
        image,
        cone,
        spin,
        fade_to,
        blend,
    }))
}
