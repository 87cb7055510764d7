//! Defines the plan of a frame's draw calls. Both hosts only carry this plan out, so they draw alike.

use std::ops::Range;

use crate::world::{Blend, Rect, Vec2};

/// An entry point of `quads.wgsl` or `filters.wgsl`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shader {
    Backdrop,
    Paint,
    Shrink,
    Blur,
    Present,
}

impl Shader {
    pub fn name(self) -> &'static str {
        ["backdrop", "paint", "shrink", "blur", "present"][self as usize]
    }
}

/// How quads are put on the picture.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DrawState {
    pub blend: Blend,
    /// The area to draw in, in shares of the picture's width and height.
    pub clip: Option<Rect>,
}

/// One draw call.
#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    pub shader: Shader,
    /// Without one, the quads replace what is under them.
    pub blend: Option<Blend>,
    /// The index of the earlier pass whose picture it reads. Without one, it reads the atlas.
    pub source: Option<usize>,
    /// The left, the top, the width and the height of the area to draw in, in pixels.
    pub clip: Option<[u32; 4]>,
    /// Whether `quads` indexes the brick cache, and not the frame's own quads.
    pub is_bricks: bool,
    pub quads: Range<usize>,
}

impl Batch {
    pub(super) fn new(shader: Shader, blend: Option<Blend>, source: Option<usize>, quads: Range<usize>) -> Self {
        Self { shader, blend, source, clip: None, is_bricks: false, quads }
    }
}

/// The draw calls for one picture, which begins black. The last pass of a frame draws the window's.
#[derive(Clone, Debug, PartialEq)]
pub struct Pass {
    pub size: Vec2,
    pub batches: Vec<Batch>,
}

impl Pass {
    /// Returns how many batches draw the bricks and what lies under them.
    pub fn underlay_len(&self) -> usize {
        self.batches.iter().position(|batch| batch.is_bricks).map_or(0, |bricks| bricks + 1)
    }
}
