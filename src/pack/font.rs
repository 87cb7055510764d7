//! Reads the weight of a pack's font for the renderer. The font's names are not read, since many fonts lack some.

use ttf_parser::{Face, Tag};

const REGULAR: f32 = 400.0;

/// Returns the weight to draw a font in, or `None` for a damaged one. A variable font's default is often its thinnest,
/// so it gets the weight that is nearest to regular.
pub fn weight_of(bytes: &[u8]) -> Option<u16> {
    let face = Face::parse(bytes, 0).ok()?;
    let axis = face.variation_axes().into_iter().find(|axis| axis.tag == Tag::from_bytes(b"wght"));
    Some(axis.map_or(face.weight().to_number(), |axis| REGULAR.max(axis.min_value).min(axis.max_value) as u16))
}
