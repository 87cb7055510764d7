//! Holds what the engine's own screens need to know of the display and of the game's look.

use super::color::mixed;
use super::fonts::BOLD;
use super::text::TextStyle;
use crate::world::{Rgba, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The window's size, in the display's own pixels.
    pub size: Vec2,
    /// How many of those pixels make a logical pixel, which a page calls a CSS pixel.
    pub density: f64,
    /// Whether a finger was the last device used.
    pub is_touch: bool,
}

impl Viewport {
    pub fn of(size: Vec2) -> Self {
        Self { size, density: 1.0, is_touch: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme {
    /// The colour that dims the game behind a menu.
    pub background: Rgba,
    pub panel: Rgba,
    pub text: Rgba,
    pub dim: Rgba,
    pub accent: Rgba,
    pub radius: f64,
    pub font: usize,
}

impl Theme {
    pub const DEFAULT: Self = Self {
        background: [8, 8, 22, 255],
        panel: [13, 12, 30, 255],
        text: [242, 240, 255, 255],
        dim: [154, 150, 196, 255],
        accent: [255, 145, 61, 255],
        radius: 6.0,
        font: BOLD,
    };

    pub fn style(&self, size: f64, color: Rgba) -> TextStyle {
        TextStyle { font: self.font, ..TextStyle::new(size, color) }
    }

    pub fn edge(&self) -> Rgba {
        mixed(self.panel, self.dim, 0.42)
    }

    /// Returns the colour of text on the accent: whichever of the panel's and the text's stands out more.
    pub fn on_accent(&self) -> Rgba {
        let brightness = |[r, g, b, _]: Rgba| 3 * i32::from(r) + 6 * i32::from(g) + i32::from(b);
        let contrast = |color: Rgba| (brightness(color) - brightness(self.accent)).abs();
        let [r, g, b, _] = if contrast(self.panel) >= contrast(self.text) { self.panel } else { self.text };
        [r, g, b, 255]
    }
}
