//! The types of images and backgrounds.

use std::rc::Rc;

use crate::schema::{Preset, Record, Ty, fields, of};
use crate::world::Color;

/// An image, or `false` to take one away.
pub const IMAGE: Ty = Ty::OrFalse(&Ty::Image);
pub const IMAGE_OR_NIL: Ty = Ty::OrNil(&IMAGE);
pub const FRAME: Ty = Ty::Integer(1, 1 << 30);
const FRAMES: Ty = Ty::Integer(1, 4096);

fields! {
    pub struct Sheet {
        file: Rc<str> = of(Ty::Text, "A PNG, JPEG or WebP in `assets/`: one picture, or equal frames.").required(),
        frames: f64 = of(FRAMES, "How many frames it has, row by row.").or(1.0),
        rows: f64 = of(FRAMES, "How many rows they lie in.").or(1.0),
        fps: f64 = of(Ty::Number(0.0, 1000.0), "Frames a second. At 0 the first frame stays.").or(0.0),
        first: f64 = of(FRAMES, "The frame at which the animation starts, from 1.").or(1.0),
        last: Option<f64> = of(FRAMES, "The frame after which it repeats.").derived("`frames`"),
        r#loop: bool = of(Ty::Bool, "With false, the animation stays on its last frame.").or_preset(Preset::Bool(true)),
        smooth: Option<bool> = of(Ty::Bool, "Whether it is blurred when enlarged.").derived("true for frames over 256 px"),
    }

    pub struct Fade {
        top: Color = of(Ty::Color, "The colour at the top.").required(),
        bottom: Color = of(Ty::Color, "The colour at the bottom.").required(),
    }
}

pub static SHEET: Record = Record { name: "hb.Sheet", groups: &[Sheet::FIELDS] };
pub static FADE: Record = Record { name: "hb.Fade", groups: &[Fade::FIELDS] };
