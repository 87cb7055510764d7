//! What scripts send out: drawings, effects, sound and text. None of it feeds back into the game.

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
    /// The object that it moves with between two ticks.
    pub follow: Option<Object>,
    /// Whether it is placed in the view, and not in the field.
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

/// Something to show or sound once.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    Burst(Burst),
    Ring { at: Vec2, radius: f64, color: Rgba },
    Text { at: Vec2, text: Rc<str>, color: Rgba, size: f64 },
    Shake(f64),
    Play { path: Rc<str>, volume: f64, pitch: f64 },
    Tone(Tone),
}

/// A part of a song: its notes, whose `delay` is their start, and the seconds after which they repeat.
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

/// What should be playing. It is state rather than a cue, so that it is right after a rewind.
#[derive(Clone, Debug, Default)]
pub struct Music {
    pub tune: Option<Rc<Tune>>,
    pub volume: f64,
    /// Seconds over which the tune before this one fades.
    pub fade: f64,
}

/// What has come out since the host last took it.
#[derive(Debug, Default)]
pub struct Output {
    pub printed: Vec<u8>,
    pub cues: Vec<Cue>,
    pub warnings: Vec<Problem>,
}
