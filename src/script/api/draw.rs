//! `draw`.

use super::look::FRAME;
use super::{Call, function, param, position, refuse};
use crate::pack::AssetKind;
use crate::script::output::{Align, Drawing, Figure};
use crate::script::schema::{Class, Effect::Draws, Field, NOT_NEGATIVE, NUMBER, Record, Ty, Val, field};
use crate::world::{Rgba, Vec2};

const MOST_DRAWINGS: usize = 200_000;
pub const TEXT_SIZE: Ty = Ty::Number(0.0, 1024.0);

static CENTER: &[Field] = &[field("x", NUMBER, "Its centre.").required(), field("y", NUMBER, "Its centre.").required()];
static STYLE: &[Field] = &[
    field("color", Ty::Color, "Its colour, or an image's tint. The default is white."),
    field("alpha", NUMBER, "How opaque it is, from 0 to 1."),
    field(
        "layer",
        NUMBER,
        "Higher layers cover lower ones. Objects lie under layer 0 and over the layers below it; particles are at 10.",
    ),
    field(
        "follow",
        Ty::OrFalse(&Ty::Object),
        "An object that it moves smoothly with. In a brick's or sprite's `on_draw` the default is `self`.",
    ),
];
const ANGLE: Field = field("angle", NUMBER, "Degrees by which it is turned, clockwise.");
const OUTLINE: Field = field("outline", NOT_NEGATIVE, "Draws only an edge this thick.");

static RECT: Record = Record {
    name: "hb.DrawRect",
    groups: &[
        CENTER,
        &[
            field("w", NOT_NEGATIVE, "Its width.").required(),
            field("h", NOT_NEGATIVE, "Its height.").required(),
            field("radius", NOT_NEGATIVE, "Rounds its corners."),
            field("fade_to", Ty::Color, "Its colour at the bottom."),
            OUTLINE,
            ANGLE,
        ],
        STYLE,
    ],
};
static CIRCLE: Record = Record {
    name: "hb.DrawCircle",
    groups: &[
        CENTER,
        &[
            field("radius", NOT_NEGATIVE, "Its radius.").required(),
            OUTLINE,
            field("glow", Ty::Bool, "Draws a soft light instead."),
        ],
        STYLE,
    ],
};
static LINE: Record = Record {
    name: "hb.DrawLine",
    groups: &[
        &[
            field("x1", NUMBER, "One end.").required(),
            field("y1", NUMBER, "One end.").required(),
            field("x2", NUMBER, "The other end.").required(),
            field("y2", NUMBER, "The other end.").required(),
            field("width", NOT_NEGATIVE, "How thick it is. The default is 1."),
        ],
        STYLE,
    ],
};
static TEXT: Record = Record {
    name: "hb.DrawText",
    groups: &[
        CENTER,
        &[
            field("text", Ty::Text, "In any script. `\\n` starts a line.").required(),
            field("size", TEXT_SIZE, "Its height. The default is 16."),
            field(
                "align",
                Ty::Choice(&["left", "center", "right"]),
                "Which part of it stands at `x`. The default is the centre.",
            ),
            field("font", Ty::Asset(AssetKind::Font), "A font in `assets/`. The default is the `font` setting."),
            ANGLE,
        ],
        STYLE,
    ],
};
static IMAGE: Record = Record {
    name: "hb.DrawImage",
    groups: &[
        CENTER,
        &[
            field("image", Ty::Image, "A picture in `assets/`, or a sheet.").required(),
            field("w", NOT_NEGATIVE, "Its width. With one side given, it keeps its shape."),
            field("h", NOT_NEGATIVE, "Its height."),
            field("frame", FRAME, "The frame of a sheet, from 1. The default follows the sheet's `fps`."),
            field("flip", Ty::Bool, "Mirrors it."),
            ANGLE,
        ],
        STYLE,
    ],
};

pub static DRAW: Class = Class {
    name: "draw",
    doc: "Drawing, in `on_draw` and `on_screen`.",
    members: Record { name: "hb.draw", groups: &[] },
    functions: &[
        function("rect", &[param("fields", Ty::Record(&RECT))], "", Draws, "A rectangle.", rect),
        function("circle", &[param("fields", Ty::Record(&CIRCLE))], "", Draws, "A circle.", circle),
        function("line", &[param("fields", Ty::Record(&LINE))], "", Draws, "A straight line.", line),
        function("text", &[param("fields", Ty::Record(&TEXT))], "", Draws, "Text.", text),
        function("image", &[param("fields", Ty::Record(&IMAGE))], "", Draws, "An image.", image),
    ],
};

fn faded(call: &Call, color: &Val) -> Rgba {
    let (mut rgba, alpha) = (color.color().rgba(), call.fields().number("alpha", 1.0));
    // A little over 1 is how a fade overshoots. Far over it is a number from 0 to 255.
    if alpha > 2.0 {
        call.host.warn_here(call.lua, "`alpha` goes from 0 to 1, and more is drawn as 1; divide 0-255 values by 255");
    }
    rgba[3] = (f64::from(rgba[3]) * alpha.clamp(0.0, 1.0)).round() as u8;
    rgba
}

fn put(call: &Call, at: Vec2, figure: Figure) -> mlua::Result<Val> {
    let (fields, drawings) = (call.fields(), &mut *call.host.drawings.borrow_mut());
    if drawings.len() >= MOST_DRAWINGS {
        return refuse("there would be more drawings in one tick than the limit, 200,000");
    }
    let follow = match fields.get("follow") {
        Val::Object(object) => Some(*object),
        Val::Nil => call.host.drawer.get(),
        _ => None,
    };
    let (angle, layer) = (fields.number("angle", 0.0), fields.number("layer", 0.0));
    drawings.push(Drawing { figure, at, color: faded(call, fields.get("color")), angle, layer, follow });
    Ok(Val::Nil)
}

fn rect(call: &Call) -> mlua::Result<Val> {
    let fields = call.fields();
    let (size, radius) = (Vec2::new(fields.number("w", 0.0), fields.number("h", 0.0)), fields.number("radius", 0.0));
    let fade_to = fields.has("fade_to").then(|| faded(call, fields.get("fade_to")));
    put(call, position(fields), Figure::Rect { size, radius, outline: fields.number("outline", 0.0), fade_to })
}

fn circle(call: &Call) -> mlua::Result<Val> {
    let fields = call.fields();
    let (radius, outline) = (fields.number("radius", 0.0), fields.number("outline", 0.0));
    put(call, position(fields), Figure::Circle { radius, outline, glow: fields.get("glow").is_true() })
}

fn line(call: &Call) -> mlua::Result<Val> {
    let [x1, y1, x2, y2] = ["x1", "y1", "x2", "y2"].map(|name| call.fields().number(name, 0.0));
    put(call, Vec2::new(x1, y1), Figure::Line { to: Vec2::new(x2, y2), width: call.fields().number("width", 1.0) })
}

fn text(call: &Call) -> mlua::Result<Val> {
    let fields = call.fields();
    let align = match fields.get("align").str() {
        "left" => Align::Left,
        "right" => Align::Right,
        _ => Align::Center,
    };
    let font = fields.get("font").text().or_else(|| call.sim().level().settings.font.clone());
    let text = fields.get("text").text().unwrap_or_default();
    put(call, position(fields), Figure::Text { text, size: fields.number("size", 16.0), align, font })
}

fn image(call: &Call) -> mlua::Result<Val> {
    let fields = call.fields();
    let Some(image) = fields.get("image").image() else { return Ok(Val::Nil) };
    let [w, h, frame] = ["w", "h", "frame"].map(|name| fields.get(name).as_number());
    put(
        call,
        position(fields),
        Figure::Image { image, w, h, frame: frame.map(|frame| frame as u32), flip: fields.get("flip").is_true() },
    )
}
