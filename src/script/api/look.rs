//! The types of images and backgrounds.

use crate::script::schema::{Record, Ty, field};

/// An image, or `false` to take one away.
pub const IMAGE: Ty = Ty::OrFalse(&Ty::Image);
pub const IMAGE_OR_NIL: Ty = Ty::OrNil(&IMAGE);
pub const FRAME: Ty = Ty::Integer(1, 1 << 30);
const FRAMES: Ty = Ty::Integer(1, 4096);

pub static SHEET: Record = Record {
    name: "hb.Sheet",
    groups: &[&[
        field("file", Ty::Text, "A PNG, JPEG or WebP in `assets/`: one picture, or equal frames.").required(),
        field("frames", FRAMES, "How many frames it has, row by row."),
        field("rows", FRAMES, "How many rows they lie in. The default is 1."),
        field("fps", Ty::Number(0.0, 1000.0), "Frames a second. Without it the first frame stays."),
        field("first", FRAMES, "The frame at which the animation starts, from 1."),
        field("last", FRAMES, "The frame after which it repeats."),
        field("loop", Ty::Bool, "With false, the animation stays on its last frame."),
        field("smooth", Ty::Bool, "Whether it is blurred when enlarged. By default, frames over 256 px are."),
    ]],
};

pub static FADE: Record = Record {
    name: "hb.Fade",
    groups: &[&[
        field("top", Ty::Color, "The colour at the top.").required(),
        field("bottom", Ty::Color, "The colour at the bottom.").required(),
    ]],
};
