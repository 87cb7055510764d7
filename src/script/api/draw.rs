//! Declares the `draw` table, whose functions append to the draw list.

use std::rc::Rc;

use super::call::{Call, Class, function, param, refuse};
use crate::output::{Align, Drawing, Figure};
use crate::pack::AssetKind;
use crate::schema::Effect::Draws;
use crate::schema::{Field, NOT_NEGATIVE, NUMBER, Preset, Record, Ty, Val, fields, of};
use crate::script::bridge::SHORT_TEXT;
use crate::sim::fields::look::{BLEND, FRAME};
use crate::sim::fields::wording::Wording;
use crate::world::{Blend, Color, Image, Rect, Rgba, Vec2};

const MOST_DRAWINGS: usize = 200_000;
/// A fade may overshoot 1 a little. A much larger alpha is probably on a scale of 0 to 255.
const MOST_ALPHA: f64 = 2.0;
pub const TEXT_SIZE: Ty = Ty::Number(0.0, 1024.0);
const ANGLE: Field = of(NUMBER, "The clockwise rotation, in degrees.").or(0.0);
const OUTLINE: Field = of(NOT_NEGATIVE, "Draws only an outline of this thickness.");

fields! {
    struct Center {
        x: f64 = of(NUMBER, "The x of the drawing's centre.").required(),
        y: f64 = of(NUMBER, "The y of the drawing's centre.").required(),
    }

    struct Paint {
        color: Color = of(Ty::Color, "The drawing's colour, or an image's tint.").or_preset(Preset::White),
        alpha: f64 = of(NUMBER, "The opacity, from 0 to 1.").or(1.0),
        layer: f64 = of(
            NUMBER,
            "Higher layers cover lower ones. Objects lie under layer 0 and over the layers below it; particles are at 10.",
        ).or(0.0),
        follow: Val = of(Ty::OrFalse(&Ty::Object), "An object that the drawing follows smoothly between ticks.")
            .derived("`self` in a brick's or sprite's `on_draw`"),
        fixed: bool = of(Ty::Bool, "Uses view coordinates, as the HUD does, instead of field coordinates."),
        blend: Option<Rc<str>> = BLEND.derived("`\"alpha\"`"),
        clip: Val = of(Ty::Record(&CLIP), "A rectangle outside which nothing is drawn, in the drawing's own coordinates."),
    }

    struct Clip {
        x: f64 = of(NUMBER, "The x of the rectangle's centre.").required(),
        y: f64 = of(NUMBER, "The y of the rectangle's centre.").required(),
        w: f64 = of(NUMBER, "The rectangle's width.").required(),
        h: f64 = of(NUMBER, "The rectangle's height.").required(),
    }

    struct DrawRect {
        w: f64 = of(NOT_NEGATIVE, "The rectangle's width.").required(),
        h: f64 = of(NOT_NEGATIVE, "The rectangle's height.").required(),
        radius: f64 = of(NOT_NEGATIVE, "The corner radius.").or(0.0),
        fade_to: Option<Color> = of(Ty::Color, "The bottom colour of a vertical gradient."),
        outline: f64 = OUTLINE,
        angle: f64 = ANGLE,
    }

    struct DrawCircle {
        radius: f64 = of(NOT_NEGATIVE, "The circle's radius.").required(),
        outline: f64 = OUTLINE,
        glow: bool = of(Ty::Bool, "Draws a soft glow instead of a solid circle."),
    }

    struct DrawLine {
        x1: f64 = of(NUMBER, "The x of the line's start.").required(),
        y1: f64 = of(NUMBER, "The y of the line's start.").required(),
        x2: f64 = of(NUMBER, "The x of the line's end.").required(),
        y2: f64 = of(NUMBER, "The y of the line's end.").required(),
        width: f64 = of(NOT_NEGATIVE, "The line's thickness.").or(1.0),
    }

    struct DrawPolygon {
        vertices: Val = of(Ty::Outline { is_solid: false }, "3 to 64 corners, relative to `x, y`. The polygon may be concave.").required(),
        x: f64 = of(NUMBER, "The x that the vertices are relative to.").or(0.0),
        y: f64 = of(NUMBER, "The y that the vertices are relative to.").or(0.0),
        outline: f64 = OUTLINE,
        angle: f64 = ANGLE,
    }

    struct DrawText {
        text: Rc<str> = of(Ty::Text, "The text, in any writing system. `\\n` starts a new line.").required(),
        size: f64 = of(TEXT_SIZE, "The font size, in pixels.").or(16.0),
        align: Rc<str> =
            of(Ty::Choice(&["left", "center", "right"]), "The text's alignment relative to `x`.").or_preset(Preset::Text("center")),
        font: Option<Rc<str>> = of(Ty::Asset(AssetKind::Font), "A font in `assets/`.").derived("the `font` setting"),
        width: Option<f64> = of(NOT_NEGATIVE, "The width at which the text wraps. `y` is the middle of all its lines."),
        outline: Option<Color> = of(Ty::Color, "The colour of a line around each letter."),
        shadow: Option<Color> = of(Ty::Color, "The colour of a shadow below and to the right of the text."),
        angle: f64 = ANGLE,
    }

    struct DrawImage {
        image: Option<Rc<Image>> = of(Ty::Image, "An image in `assets/`, or a sprite sheet.").required(),
        w: Option<f64> = of(NOT_NEGATIVE, "The image's width. With only `w` or `h`, it keeps its aspect ratio."),
        h: Option<f64> = of(NOT_NEGATIVE, "The image's height."),
        frame: Option<f64> = of(FRAME, "The frame of a sprite sheet, counted from 1.").derived("what the sheet's `fps` has reached"),
        flip: bool = of(Ty::Bool, "Mirrors the image."),
        angle: f64 = ANGLE,
    }
}

const CLIP: Record = Record { name: "hb.Clip", groups: &[Clip::FIELDS] };
static RECT: Record = Record { name: "hb.DrawRect", groups: &[Center::FIELDS, DrawRect::FIELDS, Paint::FIELDS] };
static CIRCLE: Record = Record { name: "hb.DrawCircle", groups: &[Center::FIELDS, DrawCircle::FIELDS, Paint::FIELDS] };
static LINE: Record = Record { name: "hb.DrawLine", groups: &[DrawLine::FIELDS, Paint::FIELDS] };
static POLYGON: Record = Record { name: "hb.DrawPolygon", groups: &[DrawPolygon::FIELDS, Paint::FIELDS] };
static TEXT: Record =
    Record { name: "hb.DrawText", groups: &[Center::FIELDS, DrawText::FIELDS, Paint::FIELDS, Wording::FIELDS] };
static IMAGE: Record = Record { name: "hb.DrawImage", groups: &[Center::FIELDS, DrawImage::FIELDS, Paint::FIELDS] };

pub static DRAW: Class = Class {
    name: "draw",
    doc: "Drawing functions, which work only in `on_draw` and `on_screen`.",
    members: Record { name: "hb.draw", groups: &[] },
    properties: &[],
    functions: &[
        function("rect", &[param("fields", Ty::Record(&RECT))], "", Draws, "Draws a rectangle.", |call| {
            draw(call, rect)
        }),
        function("circle", &[param("fields", Ty::Record(&CIRCLE))], "", Draws, "Draws a circle.", |call| {
            draw(call, circle)
        }),
        function("line", &[param("fields", Ty::Record(&LINE))], "", Draws, "Draws a straight line.", |call| {
            draw(call, line)
        }),
        function("polygon", &[param("fields", Ty::Record(&POLYGON))], "", Draws, "Draws a polygon.", |call| {
            draw(call, polygon)
        }),
        function("text", &[param("fields", Ty::Record(&TEXT))], "", Draws, "Draws text.", |call| draw(call, text)),
        function("image", &[param("fields", Ty::Record(&IMAGE))], "", Draws, "Draws an image.", |call| {
            draw(call, image)
        }),
    ],
};

fn faded(color: &Color, alpha: f64) -> Rgba {
    let mut rgba = color.rgba();
    rgba[3] = (f64::from(rgba[3]) * alpha.clamp(0.0, 1.0)).round() as u8;
    rgba
}

fn center(call: &Call) -> Vec2 {
    let Center { x, y } = Center::of(call.fields());
    Vec2::new(x, y)
}

/// Returns whether a field could cause no warning or error once it has passed its type's check.
fn is_harmless(name: &str, value: &Val) -> bool {
    match value {
        Val::Number(alpha) => *alpha <= MOST_ALPHA || name != "alpha",
        // A long text counts against a limit for as long as a drawing holds it.
        Val::Text(text) => text.len() <= SHORT_TEXT && name != "plural",
        Val::Named(values) => values.values().all(|value| is_harmless("", value)),
        _ => true,
    }
}

/// In a game that nobody sees, a drawing that has been checked is only counted.
#[inline(always)]
fn draw(call: &Call, make: fn(&Call) -> mlua::Result<Val>) -> mlua::Result<Val> {
    match call.bridge.unseen_drawings.get() {
        Some(count) if call.fields().0.iter().all(|(name, value)| is_harmless(name, value)) => {
            check_room(call)?;
            call.bridge.unseen_drawings.set(Some(count + 1));
            Ok(Val::Nil)
        }
        _ => make(call),
    }
}

fn check_room(call: &Call) -> mlua::Result<()> {
    match call.bridge.drawings.borrow().len() + call.bridge.unseen_drawings.get().unwrap_or(0) {
        MOST_DRAWINGS.. => refuse("there would be more drawings in one tick than the limit, 200,000"),
        _ => Ok(()),
    }
}

pub(super) fn append(call: &Call, drawing: Drawing) -> mlua::Result<Val> {
    check_room(call)?;
    call.bridge.drawings.borrow_mut().push(drawing);
    Ok(Val::Nil)
}

fn put(call: &Call, at: Vec2, angle: f64, figure: Figure) -> mlua::Result<Val> {
    let Paint { color, alpha, layer, follow, fixed, blend, clip } = Paint::of(call.fields());
    if alpha > MOST_ALPHA {
        call.bridge.warn_here(call.lua, "`alpha` goes from 0 to 1, and more is drawn as 1; divide 0-255 values by 255");
    }
    let follow = match follow {
        Val::Object(object) => Some(object),
        Val::Nil if !fixed => call.bridge.drawing_object.get(),
        _ => None,
    };
    let blend = blend.map_or(Blend::Alpha, |name| Blend::named(&name));
    let clip = matches!(clip, Val::Record(_)).then(|| {
        let Clip { x, y, w, h } = Clip::of(clip.record());
        Rect::new(Vec2::new(x, y), Vec2::new(w, h).max(Vec2::ZERO)).into()
    });
    append(
        call,
        Drawing { figure, at, color: faded(&color, alpha), angle, layer, follow, is_fixed: fixed, blend, clip },
    )
}

fn rect(call: &Call) -> mlua::Result<Val> {
    let DrawRect { w, h, radius, fade_to, outline, angle } = DrawRect::of(call.fields());
    let fade_to = fade_to.map(|color| faded(&color, Paint::of(call.fields()).alpha));
    put(call, center(call), angle, Figure::Rect { size: Vec2::new(w, h), radius, outline, fade_to })
}

fn circle(call: &Call) -> mlua::Result<Val> {
    let DrawCircle { radius, outline, glow } = DrawCircle::of(call.fields());
    put(call, center(call), 0.0, Figure::Circle { radius, outline, glow })
}

fn line(call: &Call) -> mlua::Result<Val> {
    let DrawLine { x1, y1, x2, y2, width } = DrawLine::of(call.fields());
    put(call, Vec2::new(x1, y1), 0.0, Figure::Line { to: Vec2::new(x2, y2), width })
}

fn polygon(call: &Call) -> mlua::Result<Val> {
    let DrawPolygon { vertices, x, y, outline, angle } = DrawPolygon::of(call.fields());
    put(call, Vec2::new(x, y), angle, Figure::Polygon { corners: vertices.points(), outline })
}

fn text(call: &Call) -> mlua::Result<Val> {
    let DrawText { text, size, align, font, width, outline, shadow, angle } = DrawText::of(call.fields());
    let align = match &*align {
        "left" => Align::Left,
        "right" => Align::Right,
        _ => Align::Center,
    };
    let font = font.or_else(|| call.sim().level().settings.font.clone());
    let [outline, shadow] = [outline, shadow].map(|it| it.map(|color| faded(&color, Paint::of(call.fields()).alpha)));
    put(call, center(call), angle, Figure::Text { text: call.phrase(text)?, size, align, font, width, outline, shadow })
}

fn image(call: &Call) -> mlua::Result<Val> {
    let DrawImage { image: Some(image), w, h, frame, flip, angle } = DrawImage::of(call.fields()) else {
        return Ok(Val::Nil);
    };
    put(call, center(call), angle, Figure::Image { image, w, h, frame: frame.map(|frame| frame as u32), flip })
}
