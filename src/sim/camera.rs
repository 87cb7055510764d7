//! Defines the camera, which selects the part of the field that is shown.

use super::settings::LevelSettings;
use crate::world::{Rect, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub center: Vec2,
    pub zoom: f64,
    /// The size of the view, in pixels. Fixed drawings are positioned within it.
    pub view: Vec2,
}

impl Camera {
    /// Returns the nearest camera that shows nothing outside the field, except for letterbox bars on one axis.
    pub fn inside(self, field: Vec2) -> Self {
        let zoom = self.zoom.max((self.view / field).min_element().min(1.0));
        let half = (self.view / zoom).min(field) / 2.0;
        Self { center: self.center.clamp(half, field - half), zoom, ..self }
    }

    pub fn area(&self) -> Rect {
        Rect::new(self.center, self.view / self.zoom)
    }

    /// Interpolates toward an earlier camera by the fraction `share`. A cut is not interpolated.
    pub fn back_toward(self, earlier: Self, share: f64) -> Self {
        let is_cut =
            (earlier.center - self.center).abs().cmpgt(self.area().half / 2.0).any() || earlier.view != self.view;
        let (center, zoom) = (self.center.lerp(earlier.center, share), self.zoom + (earlier.zoom - self.zoom) * share);
        if is_cut || self == earlier { self } else { Self { center, zoom, ..self } }
    }
}

impl LevelSettings {
    /// Returns the level's initial camera, which is centred on the paddle if there is one.
    pub fn camera(&self, is_upright: bool) -> Camera {
        let center = if self.paddle.present { self.paddle.position } else { self.size / 2.0 };
        Camera { center, zoom: 1.0, view: self.view_for(is_upright) }.inside(self.size)
    }

    pub fn view_for(&self, is_upright: bool) -> Vec2 {
        self.upright_view.filter(|_| is_upright).unwrap_or(self.view)
    }
}
