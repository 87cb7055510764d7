//! Defines the scripts' output: drawings, effects, sound and text. None of it feeds back into the game.

use std::rc::Rc;

use crate::problem::Problem;
use crate::world::{Image, Object, Rgba, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Rect { size: Vec2, radius: f64, outline: f64, fade_to: Option<Rgba> },
    Circle { radius: f64, outline: f64, glow: bool },
    Line { to: Vec2, width: f64 },
    Polygon { corners: Rc<[Vec2]>, outline: f64 },
    Text { text: Rc<str>, size: f64, align: Align, font: Option<Rc<str>>, width: Option<f64> },
    Image { image: Rc<Image>, w: Option<f64>, h: Option<f64>, frame: Option<u32>, flip: bool },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub figure: Figure,
    pub at: Vec2,
    pub color: Rgba,
    pub angle: f64,
    pub layer: f64,
    /// The object whose interpolated motion the drawing follows between two ticks.
    pub follow: Option<Object>,
    /// Whether the drawing is positioned in view coordinates instead of field coordinates.
    pub is_fixed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    Saw,
    Noise,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    pub wave: Wave,
    pub from: f64,
    pub to: f64,
    pub duration: f64,
    pub delay: f64,
    pub volume: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Burst {
    pub at: Vec2,
    pub area: Vec2,
    pub color: Rgba,
    pub count: u32,
    pub speed: f64,
    pub size: f64,
    pub life: f64,
    pub gravity: f64,
    pub glow: bool,
}

/// A one-shot visual effect or sound.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    Burst(Burst),
    Ring { at: Vec2, radius: f64, color: Rgba },
    Text { at: Vec2, text: Rc<str>, color: Rgba, size: f64 },
    Shake(f64),
    Play { path: Rc<str>, volume: f64, pitch: f64 },
    Tone(Tone),
}

/// One track of a song. Each note's `delay` is its start time, and the track repeats after `length` seconds.
#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    pub notes: Vec<Tone>,
    pub length: f64,
}

#[derive(Debug, PartialEq)]
pub enum Tune {
    File(Rc<str>),
    Song(Vec<Track>),
}

/// The music that should be playing. Music is state rather than a cue, so that it is correct after a rewind.
#[derive(Clone, Debug, Default)]
pub struct Music {
    pub tune: Option<Rc<Tune>>,
    pub volume: f64,
    /// The time over which the previous tune fades out, in seconds.
    pub fade: f64,
}

/// The output that scripts have produced since the host last collected it.
#[derive(Debug, Default)]
pub struct Output {
    pub printed: Vec<u8>,
    pub cues: Vec<Cue>,
    pub warnings: Vec<Problem>,
}
