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

    /// Files of the other formats often lie in a pack only as the originals of these. So they lose to one of these with
    /// the same name, and are not read until a script names them.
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
    /// These are the bytes to give to `sound::decode`.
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
