//! A form is a brick's shape as a script describes it. The collision hull is built from it.

use std::rc::Rc;

use smallvec::{SmallVec, smallvec};

use super::geometry::{Rect, SLOP, Vec2, heading_of};
use super::hull::Hull;

pub const MOST_CORNERS: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub enum Outline {
    Rect,
    Circle,
    Capsule,
    /// A convex polygon, with its corners in the order in which the script wrote them.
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

/// Returns twice a polygon's signed area, which is positive if the corners run clockwise on screen.
pub fn winding(corners: &[Vec2]) -> f64 {
    corners.windows(2).map(|pair| (pair[0] - corners[0]).perp_dot(pair[1] - corners[0])).sum()
}

/// Checks that the corners form a convex polygon, and describes the fault if not. Consecutive corners must differ.
/// `number_of` maps an index to the number by which the script knows that corner.
pub fn check_convex(corners: &[Vec2], number_of: impl Fn(usize) -> usize) -> Result<(), String> {
    let count = corners.len();
    let way = |index: usize| corners[(index + 1) % count] - corners[index];
    let inward = |edge: usize, corner: usize| way(edge).normalize().perp_dot(corners[corner] - corners[edge]);
    if (0..count).all(|corner| inward(0, corner).abs() < SLOP) {
        return Err("is flat, since its corners lie on one line; for a thin wall, use a turned box".into());
    }
    let sign = winding(corners).signum();
    match (0..count).find(|&corner| inward((corner + count - 1) % count, (corner + 1) % count) * sign < -SLOP) {
        Some(index) => Err(format!(
            "is concave at corner {}, {{ {}, {} }}; make it of several convex bricks",
            number_of(index),
            corners[index].x,
            corners[index].y
        )),
        None if (0..count * count).any(|pair| inward(pair / count, pair % count) * sign < -1e-3) => {
            Err("crosses itself; list its corners in their order around it".into())
        }
        None => Ok(()),
    }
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
