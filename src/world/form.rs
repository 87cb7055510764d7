//! A form is a brick's shape as a script describes it. The collision hull is built from it.

use std::rc::Rc;

use smallvec::{SmallVec, smallvec};

use super::geometry::{Rect, Vec2, heading_of};
use super::hull::Hull;
use super::polygon::winding;

#[derive(Clone, Debug, PartialEq)]
pub enum Outline {
    Rect,
    Circle,
    Capsule,
    /// A polygon, with its corners in the order in which the script wrote them.
    Polygon(Rc<[Vec2]>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    /// The pivot's position on the field, and the shape's size before rotation.
    pub rect: Rect,
    pub outline: Outline,
    pub angle: f64,
    pub pivot: Vec2,
}

impl Form {
    pub fn upright(rect: Rect) -> Self {
        Self { rect, outline: Outline::Rect, angle: 0.0, pivot: Vec2::ZERO }
    }

    pub fn is_upright(&self) -> bool {
        self.outline == Outline::Rect && self.angle == 0.0 && self.pivot == Vec2::ZERO
    }

    /// Makes the form a polygon, and sets its size to that of the corners' bounding box.
    pub fn set_corners(&mut self, corners: Rc<[Vec2]>) {
        self.rect.half = Rect::holding(corners.iter().copied()).half;
        self.outline = Outline::Polygon(corners);
    }

    /// Sets the form's length on an axis. A polygon's corners are scaled to match.
    pub fn resize(&mut self, axis: usize, length: f64) {
        let mut stretch = Vec2::ONE;
        stretch[axis] = length / 2.0 / self.rect.half[axis];
        self.rect.half[axis] = length / 2.0;
        if let Outline::Polygon(corners) = &mut self.outline {
            *corners = corners.iter().map(|corner| corner * stretch).collect();
        }
    }

    /// Returns the corners relative to the shape's centre, in clockwise order, and the rounding radius around them.
    pub fn core(&self) -> (SmallVec<[Vec2; 4]>, f64) {
        let (half, radius) = (self.rect.half, self.rect.half.min_element());
        match &self.outline {
            Outline::Rect => (smallvec![-half, half * Vec2::new(1.0, -1.0), half, half * Vec2::new(-1.0, 1.0)], 0.0),
            Outline::Capsule if half.x != half.y => (smallvec![radius - half, half - radius], radius),
            Outline::Circle | Outline::Capsule => (smallvec![Vec2::ZERO], radius),
            Outline::Polygon(corners) if winding(corners) < 0.0 => (corners.iter().rev().copied().collect(), 0.0),
            Outline::Polygon(corners) => (corners.iter().copied().collect(), 0.0),
        }
    }

    /// Transforms a point from the shape's local coordinates to field coordinates.
    pub fn to_field(&self, point: Vec2) -> Vec2 {
        self.rect.center + heading_of(self.angle).rotate(point - self.pivot)
    }

    pub fn hull(&self) -> Hull {
        let (corners, radius) = self.core();
        Hull::new(&corners, radius, heading_of(self.angle), self.to_field(Vec2::ZERO))
    }
}
