//! The one texture, filled with glyphs and pictures as they are first drawn.

use std::sync::Arc;

use etagere::{AtlasAllocator, size2};
use image::{RgbaImage, imageops};
use rustc_hash::FxHashMap;

use crate::pack::File;
use crate::world::{Image, Vec2};

const FIRST_SIDE: u32 = 1024;
const LARGEST_SIDE: u32 = 8192;
/// A larger frame of a picture is scaled down.
const LARGEST_PICTURE: u32 = 4000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Key {
    /// Font, glyph, size in pixels, and quarters of a pixel to the right.
    Glyph(usize, u16, u16, u8),
    /// The file's address, the sheet's columns and rows, the frame, and how often it is halved.
    Picture(usize, u32, u32, u32, u32),
}

/// In texels.
#[derive(Clone, Copy)]
pub struct Patch {
    pub corner: Vec2,
    pub size: Vec2,
    /// From a glyph's origin to its corner.
    pub offset: Vec2,
}

pub struct Atlas {
    space: AtlasAllocator,
    patches: FxHashMap<Key, Option<Patch>>,
    /// Held so that no other file takes an address that is in a key.
    files: Vec<Arc<File>>,
    pub uploads: Vec<([u32; 2], RgbaImage)>,
    pub is_full: bool,
}

impl Default for Atlas {
    fn default() -> Self {
        Self::with_side(FIRST_SIDE)
    }
}

impl Atlas {
    fn with_side(side: u32) -> Self {
        let space = AtlasAllocator::new(size2(side as i32, side as i32));
        Self { space, patches: FxHashMap::default(), files: Vec::new(), uploads: Vec::new(), is_full: false }
    }

    pub fn side(&self) -> u32 {
        self.space.size().width as u32
    }

    /// Empties it, and doubles it if `grow`. False if that cannot help.
    pub fn renew(&mut self, grow: bool) -> bool {
        let can_help = !grow || self.side() < LARGEST_SIDE;
        if can_help {
            *self = Self::with_side(self.side() << u32::from(grow));
        }
        can_help
    }

    /// `make` gives premultiplied pixels with a border of one, and the offset of what is inside it.
    pub fn patch(&mut self, key: Key, make: impl FnOnce() -> Option<(RgbaImage, Vec2)>) -> Option<Patch> {
        if let Some(known) = self.patches.get(&key) {
            return *known;
        }
        let patch = make().and_then(|(pixels, offset)| {
            let place = self.space.allocate(size2(pixels.width() as i32, pixels.height() as i32));
            self.is_full |= place.is_none();
            let corner = place?.rectangle.min;
            let size = Vec2::new(pixels.width().into(), pixels.height().into()) - 2.0;
            self.uploads.push(([corner.x as u32, corner.y as u32], pixels));
            Some(Patch { corner: Vec2::new(corner.x.into(), corner.y.into()) + 1.0, size, offset })
        });
        self.patches.insert(key, patch);
        patch
    }

    /// A frame of a picture, fine enough to be shown `shrink` times smaller than it is.
    pub fn picture(
        &mut self,
        file: &Arc<File>,
        pixels: &RgbaImage,
        image: &Image,
        frame: u32,
        shrink: f64,
    ) -> Option<Patch> {
        let (columns, rows) = (image.columns(), image.rows);
        let (width, height) = (pixels.width() / columns, pixels.height() / rows);
        let halvings = (shrink.max(1.0).log2() as u32)
            .max(width.max(height).div_ceil(LARGEST_PICTURE).next_power_of_two().ilog2())
            .min(14);
        let mut is_new = false;
        let patch = self.patch(Key::Picture(Arc::as_ptr(file) as usize, columns, rows, frame, halvings), || {
            is_new = true;
            let mut part = imageops::crop_imm(
                pixels,
                (frame - 1) % columns * width,
                (frame - 1) / columns * height,
                width,
                height,
            )
            .to_image();
            if part.is_empty() {
                return None;
            }
            for pixel in part.pixels_mut() {
                let alpha = u32::from(pixel[3]);
                pixel.0[..3].iter_mut().for_each(|channel| *channel = (u32::from(*channel) * alpha / 255) as u8);
            }
            if halvings > 0 {
                part = imageops::thumbnail(&part, (width >> halvings).max(1), (height >> halvings).max(1));
            }
            let inner = |at: u32, side: u32| at.clamp(1, side) - 1;
            let bordered = RgbaImage::from_fn(part.width() + 2, part.height() + 2, |x, y| {
                part[(inner(x, part.width()), inner(y, part.height()))]
            });
            Some((bordered, Vec2::ZERO))
        });
        self.files.extend(is_new.then(|| file.clone()));
        patch
    }
}
