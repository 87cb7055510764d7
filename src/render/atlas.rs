//! Manages the single texture atlas. Glyphs and pictures are added to it when they are first drawn.

use std::sync::Arc;

use etagere::{AtlasAllocator, size2};
use image::{RgbaImage, imageops};
use rustc_hash::FxHashMap;

use super::color::premultiplied;
use super::fonts::Glyph;
use crate::pack::{File, picture};
use crate::problem::Problem;
use crate::world::{Image, Vec2};

const FIRST_SIDE: u32 = 1024;
const LARGEST_SIDE: u32 = 8192;
const MOST_DECODED_BYTES: usize = 192 << 20;

/// A cache of the most recently decoded pictures, so that their other frames and sizes are quick to make.
#[derive(Default)]
pub struct Pictures {
    /// The cached pictures, oldest first. A damaged picture has `None` for its pixels.
    decoded: Vec<(Arc<File>, Option<RgbaImage>)>,
    pub failures: Vec<Problem>,
}

impl Pictures {
    fn pixels(&mut self, file: &Arc<File>) -> Option<&RgbaImage> {
        let known = self.decoded.iter().position(|(known, _)| known.same_as(file)).map(|at| self.decoded.remove(at).1);
        let pixels = known.unwrap_or_else(|| {
            let decoded = picture::decode(file.bytes().ok()?);
            decoded.map_err(|reason| self.failures.push(file.problem(None, reason))).ok()
        });
        while self.decoded.iter().flat_map(|(_, pixels)| pixels).map(|pixels| pixels.len()).sum::<usize>()
            > MOST_DECODED_BYTES
        {
            self.decoded.remove(0);
        }
        self.decoded.push((file.clone(), pixels));
        self.decoded.last()?.1.as_ref()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum PatchKey {
    /// A glyph, its size in pixels, and its subpixel shift to the right in quarters of a pixel.
    Glyph(Glyph, u16, u8),
    /// A picture file's address, the sheet's columns and rows, the frame, and the number of times that it is halved.
    Picture(usize, u32, u32, u32, u32),
}

/// A region of the atlas, measured in texels.
#[derive(Clone, Copy)]
pub struct Patch {
    pub corner: Vec2,
    pub size: Vec2,
    /// The offset from a glyph's origin to the patch's corner.
    pub offset: Vec2,
    /// Whether the patch has colours of its own, as an emoji does.
    pub is_colored: bool,
}

pub struct Atlas {
    space: AtlasAllocator,
    patches: FxHashMap<PatchKey, Option<Patch>>,
    /// The files whose addresses are in keys. Holding them keeps other files from reusing those addresses.
    files: Vec<Arc<File>>,
    pub uploads: Vec<([u32; 2], RgbaImage)>,
    /// The largest side that the device allows. The atlas never grows beyond it.
    largest_side: u32,
    pub is_full: bool,
    pub pictures: Pictures,
    /// A counter that increases each time the atlas is emptied.
    pub(super) edition: u64,
}

impl Default for Atlas {
    fn default() -> Self {
        Self::with_side(FIRST_SIDE)
    }
}

impl Atlas {
    fn with_side(side: u32) -> Self {
        let space = AtlasAllocator::new(size2(side as i32, side as i32));
        let (patches, files, uploads, pictures) = Default::default();
        Self { space, patches, files, uploads, largest_side: LARGEST_SIDE, is_full: false, pictures, edition: 0 }
    }

    pub fn side(&self) -> u32 {
        self.space.size().width as u32
    }

    /// Limits the atlas to `side`, the side of the largest texture that the device can make.
    #[cfg_attr(not(target_os = "emscripten"), allow(dead_code))]
    pub fn limit(&mut self, side: u32) {
        self.largest_side = 1 << side.clamp(FIRST_SIDE, LARGEST_SIDE).ilog2();
        if self.side() > self.largest_side {
            self.renew(false);
        }
    }

    /// Empties the atlas, and doubles its side if `grow` is true. Returns false and does nothing if it should grow but
    /// cannot.
    pub fn renew(&mut self, grow: bool) -> bool {
        let can_help = !grow || self.side() < self.largest_side;
        if can_help {
            *self = Self {
                pictures: std::mem::take(&mut self.pictures),
                edition: self.edition + 1,
                largest_side: self.largest_side,
                ..Self::with_side(self.largest_side.min(self.side() << u32::from(grow)))
            };
        }
        can_help
    }

    /// Returns the patch for a key, and calls `make` if it is not cached. `make` returns premultiplied pixels with a
    /// one-pixel border, the offset of the area inside the border, and `is_colored`.
    pub fn patch(&mut self, key: PatchKey, make: impl FnOnce() -> Option<(RgbaImage, Vec2, bool)>) -> Option<Patch> {
        if let Some(known) = self.patches.get(&key) {
            return *known;
        }
        let patch = make().and_then(|(pixels, offset, is_colored)| {
            let place = self.space.allocate(size2(pixels.width() as i32, pixels.height() as i32));
            self.is_full |= place.is_none();
            let corner = place?.rectangle.min;
            let size = Vec2::new(pixels.width().into(), pixels.height().into()) - 2.0;
            self.uploads.push(([corner.x as u32, corner.y as u32], pixels));
            Some(Patch { corner: Vec2::new(corner.x.into(), corner.y.into()) + 1.0, size, offset, is_colored })
        });
        self.patches.insert(key, patch);
        patch
    }

    /// Returns the patch for a frame of a picture, with enough resolution to be shown `shrink` times smaller.
    pub fn picture(
        &mut self,
        file: &Arc<File>,
        whole: [u32; 2],
        image: &Image,
        frame: u32,
        shrink: f64,
    ) -> Option<Patch> {
        let (columns, rows) = (image.columns(), image.rows);
        let (width, height) = (whole[0] / columns, whole[1] / rows);
        // A frame with a longer side than this is scaled down, so that four frames fit in the atlas.
        let largest = self.largest_side * 125 / 256;
        let halvings = (shrink.max(1.0).log2() as u32)
            .max(width.max(height).div_ceil(largest).next_power_of_two().ilog2())
            .min(14);
        let key = PatchKey::Picture(Arc::as_ptr(file) as usize, columns, rows, frame, halvings);
        if let Some(known) = self.patches.get(&key) {
            return *known;
        }
        self.files.push(file.clone());
        let part = self.pictures.pixels(file).map(|pixels| {
            // A very large picture is decoded at a reduced size, so the frame's rectangle is scaled to match.
            let scaled = |length: u32| (u64::from(length) * u64::from(pixels.width()) / u64::from(whole[0])) as u32;
            let (left, top) = ((frame - 1) % columns * width, (frame - 1) / columns * height);
            imageops::crop_imm(pixels, scaled(left), scaled(top), scaled(width), scaled(height)).to_image()
        });
        self.patch(key, || {
            let mut part = part.filter(|part| !part.is_empty())?;
            part.pixels_mut().for_each(|pixel| pixel.0 = premultiplied(pixel.0));
            if width >> halvings < part.width() {
                part = imageops::thumbnail(&part, (width >> halvings).max(1), (height >> halvings).max(1));
            }
            let inner = |at: u32, side: u32| at.clamp(1, side) - 1;
            let bordered = RgbaImage::from_fn(part.width() + 2, part.height() + 2, |x, y| {
                part[(inner(x, part.width()), inner(y, part.height()))]
            });
            Some((bordered, Vec2::ZERO, true))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_picture_fits_a_device_with_small_textures() {
        let file = Arc::new(File::new("a.png".into(), None, Ok(picture::tests::vast_png(3000).into()), false));
        let (mut atlas, image) = (Atlas::default(), Image::whole("a.png".into()));
        atlas.limit(2048);
        while atlas.renew(true) {}
        let patch = atlas.picture(&file, [3000; 2], &image, 1, 1.0).unwrap();
        assert_eq!((atlas.side(), patch.size), (2048, Vec2::splat(750.0)));
    }
}
