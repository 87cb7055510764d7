//! Declares the API's types for images and backgrounds.

use std::rc::Rc;

use crate::schema::{Field, Preset, Record, Ty, field, fields, of};
use crate::world::{Blend, Color};

/// The type of a field that takes an image, or `false` to remove one.
pub const IMAGE: Ty = Ty::OrFalse(&Ty::Image);
pub const IMAGE_OR_NIL: Ty = Ty::OrNil(&IMAGE);
pub const FRAME: Ty = Ty::Integer(1, 1 << 30);
pub const BLEND: Field = field(
    "blend",
    Ty::Choice(&Blend::NAMES),
    "How the colour meets what is under it. `\"add\"` brightens, as light does, and `\"multiply\"` darkens.",
);
const FRAMES: Ty = Ty::Integer(1, 4096);

fields! {
    pub struct Sheet {
        file: Rc<str> = of(Ty::Text, "A PNG, JPEG or WebP file in `assets/`, holding one image or a grid of equal frames.").required(),
        frames: f64 = of(FRAMES, "The number of frames in the sheet. They are read row by row.").or(1.0),
        rows: f64 = of(FRAMES, "The number of rows of frames in the sheet.").or(1.0),
        fps: f64 = of(Ty::Number(0.0, 1000.0), "The animation's speed, in frames per second. At 0 it stays on the first frame.").or(0.0),
        first: f64 = of(FRAMES, "The frame at which the animation starts, from 1.").or(1.0),
        last: Option<f64> = of(FRAMES, "The last frame of the animation, after which it repeats.").derived("`frames`"),
        r#loop: bool = of(Ty::Bool, "Whether the animation repeats. If false, it stays on its last frame.").or_preset(Preset::Bool(true)),
        smooth: Option<bool> = of(Ty::Bool, "Whether the image is smoothed when it is enlarged.").derived("true for frames over 256 px"),
    }

    pub struct Fade {
        top: Color = of(Ty::Color, "The colour at the top.").required(),
        bottom: Color = of(Ty::Color, "The colour at the bottom.").required(),
    }
}

pub static SHEET: Record = Record { name: "hb.Sheet", groups: &[Sheet::FIELDS] };
pub static FADE: Record = Record { name: "hb.Fade", groups: &[Fade::FIELDS] };
