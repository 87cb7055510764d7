//! Checks and decodes images, sounds and fonts, so that a damaged one is found when it loads, with or without a window.

use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use crate::world::MAX_SIDE;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AssetKind {
    Image,
    Sound,
    Font,
}

impl AssetKind {
    pub const ALL: [Self; 3] = [Self::Image, Self::Sound, Self::Font];

    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            "png" => Some(Self::Image),
            "wav" | "ogg" => Some(Self::Sound),
            "ttf" | "otf" | "ttc" => Some(Self::Font),
            _ => None,
        }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Image => "image",
            Self::Sound => "sound",
            Self::Font => "font",
        }
    }
}

#[derive(Debug)]
pub enum Asset {
    Image(image::RgbaImage),
    /// Still encoded: it is decoded as it plays.
    Sound(Arc<[u8]>),
    Font(ab_glyph::FontArc),
}

impl Asset {
    pub(super) fn decode(kind: AssetKind, bytes: &[u8]) -> Result<Self, String> {
        match kind {
            AssetKind::Image => decode_image(bytes).map(Self::Image),
            AssetKind::Sound => {
                let bytes: Arc<[u8]> = bytes.into();
                let first_sample = || rodio::Decoder::new(Cursor::new(bytes.clone())).ok()?.next();
                // The decoders assert on some impossible headers, such as a sample rate of 0.
                let plays = std::panic::catch_unwind(first_sample).ok().flatten().is_some();
                if plays {
                    Ok(Self::Sound(bytes))
                } else {
                    Err("this sound is damaged, empty, or neither WAV nor Ogg Vorbis".into())
                }
            }
            AssetKind::Font => ab_glyph::FontArc::try_from_vec(bytes.to_vec())
                .map(Self::Font)
                .map_err(|_| "this font is damaged, or neither TrueType nor OpenType".into()),
        }
    }
}

fn decode_image(bytes: &[u8]) -> Result<image::RgbaImage, String> {
    let reader = || {
        let mut reader = image::ImageReader::with_format(Cursor::new(bytes), image::ImageFormat::Png);
        reader.no_limits();
        reader
    };
    let damaged = |_| "this image is damaged, or is not a PNG".to_owned();
    let (width, height) = reader().into_dimensions().map_err(damaged)?;
    if f64::from(width.max(height)) > MAX_SIDE {
        return Err(format!("this image is {width}×{height}, and the limit is 16,384 px a side"));
    }
    Ok(reader().decode().map_err(damaged)?.into_rgba8())
}
