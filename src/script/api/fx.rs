//! `fx`.

use super::draw::TEXT_SIZE;
use super::{Call, function, param, position};
use crate::script::output::{Burst, Cue};
use crate::script::schema::{Class, Effect::Reads, Field, NOT_NEGATIVE, NUMBER, Record, Ty, Val, field};
use crate::world::Vec2;

static SOURCE: &[Field] = &[
    field("x", NUMBER, "Where it appears.").required(),
    field("y", NUMBER, "Where it appears.").required(),
    field("color", Ty::Color, "The default is white."),
];
static BURST: Record = Record {
    name: "hb.Burst",
    groups: &[
        SOURCE,
        &[
            field("w", NOT_NEGATIVE, "The width of the area that they start in."),
            field("h", NOT_NEGATIVE, "Its height."),
            field("count", Ty::Number(0.0, 10_000.0), "How many. The default is 14."),
            field("speed", NOT_NEGATIVE, "The speed of the fastest. The default is 180."),
            field("size", NOT_NEGATIVE, "The size of the largest. The default is 5."),
            field("life", Ty::Number(0.0, 60.0), "Seconds that they last. The default is 0.6."),
            field("gravity", NUMBER, "The default is 400."),
            field("glow", Ty::Bool, "Makes sparks of light in place of chips."),
        ],
    ],
};
static RING: Record = Record {
    name: "hb.Ring",
    groups: &[SOURCE, &[field("radius", NOT_NEGATIVE, "How far it spreads. The default is 40.")]],
};
static TEXT: Record = Record {
    name: "hb.PopUp",
    groups: &[
        SOURCE,
        &[field("text", Ty::Text, "What it says.").required(), field("size", TEXT_SIZE, "The default is 14.")],
    ],
};

pub static FX: Class = Class {
    name: "fx",
    doc: "Effects that play out by themselves and never change the game.",
    members: Record { name: "hb.fx", groups: &[] },
    functions: &[
        function("burst", &[param("fields", Ty::Record(&BURST))], "", Reads, "Throws particles.", burst),
        function("ring", &[param("fields", Ty::Record(&RING))], "", Reads, "A ring that spreads and fades.", |call| {
            let fields = call.fields();
            show(
                call,
                Cue::Ring {
                    at: position(fields),
                    radius: fields.number("radius", 40.0),
                    color: fields.get("color").color().rgba(),
                },
            )
        }),
        function("text", &[param("fields", Ty::Record(&TEXT))], "", Reads, "Text that rises and fades.", |call| {
            let fields = call.fields();
            let (text, color) = (fields.get("text").text().unwrap_or_default(), fields.get("color").color().rgba());
            show(call, Cue::Text { at: position(fields), text, color, size: fields.number("size", 14.0) })
        }),
        function(
            "shake",
            &[param("amount", Ty::OrNil(&NOT_NEGATIVE))],
            "",
            Reads,
            "Shakes the field by some pixels, 4 by default.",
            |call| show(call, Cue::Shake(call.args[0].as_number().unwrap_or(4.0))),
        ),
    ],
};

pub(super) fn show(call: &Call, cue: Cue) -> mlua::Result<Val> {
    call.host.cue(cue);
    Ok(Val::Nil)
}

fn burst(call: &Call) -> mlua::Result<Val> {
    let fields = call.fields();
    let burst = Burst {
        at: position(fields),
        area: Vec2::new(fields.number("w", 0.0), fields.number("h", 0.0)),
        color: fields.get("color").color().rgba(),
        count: fields.number("count", 14.0) as u32,
        speed: fields.number("speed", 180.0),
        size: fields.number("size", 5.0),
        life: fields.number("life", 0.6),
        gravity: fields.number("gravity", 400.0),
        glow: fields.get("glow").is_true(),
    };
    show(call, Cue::Burst(burst))
}
