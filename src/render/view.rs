//! A view maps a space, such as a game's field, to the window.

use crate::sim::Camera;
use crate::world::{Rect, Vec2};

/// A transform from some space, such as the field's, to the window's pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct View {
    pub scale: f64,
    pub origin: Vec2,
}

impl View {
    /// Returns the view that centres a space in an area of the window, as large as it fits.
    pub fn fitting(size: Vec2, area: Rect) -> Self {
        let scale = (area.size() / size).min_element();
        Self { scale, origin: (area.center - size * scale / 2.0).round() }
    }

    pub fn in_window(size: Vec2, window: Vec2) -> Self {
        Self::fitting(size, Rect::new(window / 2.0, window))
    }

    /// Returns the view of the field through a camera.
    pub fn through(camera: &Camera, window: Vec2) -> Self {
        let Self { scale, origin } = Self::in_window(camera.view, window);
        Self { scale: scale * camera.zoom, origin: origin - camera.area().min() * scale * camera.zoom }
    }

    pub fn to_window(self, point: Vec2) -> Vec2 {
        self.origin + point * self.scale
    }

    pub fn locate(self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) / self.scale
    }
}
