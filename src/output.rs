//! Defines the scripts' output: drawings, effects, sound and text. None of it feeds back into the game.

use std::rc::Rc;

use crate::language::Phrase;
use crate::problem::Problem;
use crate::world::{Blend, Image, Object, Rect, Rgba, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Rect {
        size: Vec2,
        radius: f64,
        outline: f64,
        fade_to: Option<Rgba>,
    },
    Circle {
        radius: f64,
        outline: f64,
        glow: bool,
    },
    Line {
        to: Vec2,
        width: f64,
    },
    Polygon {
        corners: Rc<[Vec2]>,
        outline: f64,
    },
    Text {
        text: Phrase,
        size: f64,
        align: Align,
        font: Option<Rc<str>>,
        width: Option<f64>,
        outline: Option<Rgba>,
        shadow: Option<Rgba>,
    },
    /// A button or a slider, which the engine paints in the game's theme.
    Control(Rc<Control>),
    Image {
        image: Rc<Image>,
        w: Option<f64>,
        h: Option<f64>,
        frame: Option<u32>,
        flip: bool,
    },
}

/// A button or a slider of a game's own screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    /// Its place in the view.
    pub area: Rect,
    pub text: Option<Phrase>,
    /// A slider's value, from 0 to 1.
    pub value: Option<f64>,
    pub is_disabled: bool,
    /// Whether the script draws it.
    pub is_bare: bool,
    pub has_focus: bool,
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
    pub blend: Blend,
    /// The area outside which nothing of it is drawn.
    pub clip: Option<Rc<Rect>>,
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

#[derive(Clone, Debug, PartialEq)]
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
    pub image: Option<Rc<Image>>,
    /// The middle of the cone in which the particles leave, and its width, in degrees.
    pub cone: (f64, f64),
    /// The fastest rotation, in degrees per second.
    pub spin: Option<f64>,
    pub fade_to: Option<Rgba>,
    pub blend: Blend,
}

/// How a sound is heard. All of it can change while the sound plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Voicing {
    pub volume: f64,
    pub pitch: f64,
    /// The place from left to right, from -1 to 1.
    pub pan: f64,
}

impl Voicing {
    pub const PLAIN: Self = Self { volume: 1.0, pitch: 1.0, pan: 0.0 };

    /// Returns this voicing with the volume, the pitch and the pan that are given.
    pub fn with(self, [volume, pitch, pan]: [Option<f64>; 3]) -> Self {
        Self { volume: volume.unwrap_or(self.volume), pitch: pitch.unwrap_or(self.pitch), pan: pan.unwrap_or(self.pan) }
    }
}

/// A sound that repeats. Like music it is state rather than a cue, so that it is correct after a rewind.
#[derive(Clone, Debug, PartialEq)]
pub struct SoundLoop {
    pub id: Rc<str>,
    pub path: Rc<str>,
    pub voicing: Voicing,
    /// Whether a screen has started it, so that it is heard while the game stands still.
    pub is_of_screen: bool,
}

/// A one-shot visual effect or sound.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    Burst(Burst),
    Ring {
        at: Vec2,
        radius: f64,
        color: Rgba,
    },
    Text {
        at: Vec2,
        text: Phrase,
        color: Rgba,
        size: f64,
    },
    Shake(f64),
    Play {
        path: Rc<str>,
        voicing: Voicing,
        id: Option<Rc<str>>,
    },
    /// A tone, and its pan.
    Tone(Tone, f64),
    /// A change to the voicing of the sound with this id.
    Set(Rc<str>, [Option<f64>; 3]),
    /// The sound with this id fades out over this many seconds.
    Stop(Rc<str>, f64),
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
