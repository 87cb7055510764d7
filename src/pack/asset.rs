//! Tells images, sounds and fonts apart and checks them, so that a damaged one is found with or without a window.

use std::path::Path;

use bytes::Bytes;

use super::{font, picture, sound};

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

    /// Returns whether a file has a primary format. Files in other formats are often only the originals of such files,
    /// so a primary file of the same name takes precedence, and they are not read until a script names them.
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

/// An asset file that has passed its check. It is decoded only when it is shown or played.
#[derive(Debug)]
pub enum Asset {
    /// An image, with its width and height in pixels.
    Image([u32; 2]),
    /// A sound, with the bytes to pass to `sound::decode`.
    Sound(Bytes),
    Font,
}

impl Asset {
    pub(super) fn check(kind: AssetKind, bytes: &Bytes) -> Result<Self, String> {
        let damaged = || format!("this {} is damaged, empty, or not {}", kind.noun(), kind.formats());
        match kind {
            AssetKind::Image => picture::check(bytes).map(Self::Image),
            AssetKind::Sound => sound::check(bytes)?.map(Self::Sound).ok_or_else(damaged),
            AssetKind::Font => font::weight_of(bytes).map(|_| Self::Font).ok_or_else(damaged),
        }
    }
}
