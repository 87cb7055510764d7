//! Tells images, sounds and fonts apart and checks them, so that a damaged one is found with or without a window.

use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use cosmic_text::fontdb;
use rodio::Source;

use super::picture;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AssetKind {
    Image,
    Sound,
    Font,
}

fn extension(path: &Path) -> Option<String> {
    Some(path.extension()?.to_str()?.to_lowercase())
}

impl AssetKind {
    pub const ALL: [Self; 3] = [Self::Image, Self::Sound, Self::Font];

    pub fn of(path: &Path) -> Option<Self> {
        match extension(path)?.as_str() {
            "png" | "jpg" | "jpeg" | "webp" => Some(Self::Image),
            "wav" | "ogg" | "oga" | "mp3" | "flac" => Some(Self::Sound),
            "ttf" | "otf" | "ttc" => Some(Self::Font),
            _ => None,
        }
    }

    /// Files of the other formats often lie in a pack only as the originals of these. So they lose to one of these with
    /// the same name, and a fault in one waits until a script names it.
    pub fn is_primary(key: &str) -> bool {
        matches!(extension(Path::new(key)).as_deref(), Some("png" | "wav" | "ogg" | "ttf" | "otf" | "ttc"))
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Image => "image",
            Self::Sound => "sound",
            Self::Font => "font",
        }
    }

    pub fn formats(self) -> &'static str {
        match self {
            Self::Image => "PNG, JPEG or WebP",
            Self::Sound => "WAV, Ogg Vorbis, MP3 or FLAC",
            Self::Font => "TrueType or OpenType",
        }
    }
}

/// A file that has been found sound. Each is decoded only when it is shown or played.
#[derive(Debug)]
pub enum Asset {
    /// Its width and height.
    Image([u32; 2]),
    Sound(Arc<[u8]>),
    Font,
}

impl Asset {
    pub(super) fn check(kind: AssetKind, bytes: &[u8]) -> Result<Self, String> {
        let damaged = || format!("this {} is damaged, empty, or not {}", kind.noun(), kind.formats());
        match kind {
            AssetKind::Image => picture::check(bytes).map(Self::Image),
            AssetKind::Sound => {
                let bytes: Arc<[u8]> = bytes.into();
                let rate_if_it_plays = || {
                    let mut decoder = rodio::Decoder::new(Cursor::new(bytes.clone())).ok()?;
                    decoder.next().map(|_| decoder.sample_rate().get())
                };
                // The decoders assert on some impossible headers, such as a sample rate of 0.
                match std::panic::catch_unwind(rate_if_it_plays).ok().flatten() {
                    Some(..=768_000) => Ok(Self::Sound(bytes)),
                    Some(_) => Err("this sound has more samples a second than the limit, 768,000".into()),
                    None => Err(damaged()),
                }
            }
            AssetKind::Font => {
                let mut fonts = fontdb::Database::new();
                fonts.load_font_data(bytes.to_vec());
                if fonts.is_empty() { Err(damaged()) } else { Ok(Self::Font) }
            }
        }
    }
}
