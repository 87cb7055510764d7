//! Colours and images keep the form in which a script wrote them, so that it reads the same value back.

use std::rc::Rc;

use super::geometry::Vec2;

/// A colour's sRGB channels and its alpha.
pub type Rgba = [u8; 4];

#[derive(Debug, PartialEq)]
pub enum Written {
    Text(String),
    Channels(Vec<f64>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Color(Rc<(Rgba, Written)>);

impl Color {
    pub fn new(rgba: Rgba, written: Written) -> Self {
        Self(Rc::new((rgba, written)))
    }

    /// Creates a colour as if a script had written it in hexadecimal.
    pub fn of(rgba: Rgba) -> Self {
        let digits = format!("#{:08x}", u32::from_be_bytes(rgba));
        Self::new(rgba, Written::Text(digits[..if rgba[3] == 255 { 7 } else { 9 }].into()))
    }

    pub fn white() -> Self {
        thread_local!(static WHITE: Color = Color::new([255; 4], Written::Text("white".into())));
        WHITE.with(Color::clone)
    }

    pub fn rgba(&self) -> Rgba {
        self.0.0
    }

    pub fn written(&self) -> &Written {
        &self.0.1
    }
}

/// A picture, or a sheet of equal frames counted from 1, row by row.
#[derive(Debug, PartialEq)]
pub struct Image {
    /// The file name that the script gave.
    pub file: String,
    /// The file's path in the pack.
    pub path: String,
    pub is_sheet: bool,
    pub frames: u32,
    pub rows: u32,
    /// The animation's rate, in frames per second. At 0 it stays on the frame `first`.
    pub fps: f64,
    pub first: u32,
    pub last: u32,
    pub loops: bool,
    /// Whether the image is smoothed when it is scaled. With `None`, its size decides.
    pub smooth: Option<bool>,
}

impl Image {
    /// Creates an image that shows the whole picture at a path as one frame.
    pub fn whole(path: String) -> Self {
        Self {
            file: path.clone(),
            path,
            is_sheet: false,
            frames: 1,
            rows: 1,
            fps: 0.0,
            first: 1,
            last: 1,
            loops: false,
            smooth: None,
        }
    }

    /// Returns the size of one frame, given the size of the whole picture.
    pub fn frame_size(&self, whole: Vec2) -> Vec2 {
        whole / Vec2::new(self.columns().into(), self.rows.into())
    }

    pub fn columns(&self) -> u32 {
        self.frames.div_ceil(self.rows)
    }

    /// Returns the frame to show: `chosen` if it is set, or else the animation's frame after `seconds`.
    pub fn frame_at(&self, chosen: Option<u32>, seconds: f64) -> u32 {
        match chosen {
            Some(frame) => (frame - 1) % self.frames + 1,
            None if self.loops => self.first + (seconds * self.fps) as u32 % (self.last - self.first + 1),
            None => self.first + ((seconds * self.fps) as u32).min(self.last - self.first),
        }
    }
}

/// How a drawing's colour is combined with what lies under it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Blend {
    #[default]
    Alpha,
    Add,
    Multiply,
}

impl Blend {
    pub const NAMES: [&str; 3] = ["alpha", "add", "multiply"];

    pub fn named(name: &str) -> Self {
        match name {
            "add" => Self::Add,
            "multiply" => Self::Multiply,
            _ => Self::Alpha,
        }
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}
