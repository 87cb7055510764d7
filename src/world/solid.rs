//! `Solid` gives every collision shape the same queries. Axis-aligned boxes take a faster path than general hulls.

use std::borrow::Cow;

use super::geometry::{Impact, Rect, SLOP, Vec2};
use super::hull::Hull;

/// A circle is moved out of one face after another at most this often. That frees it from a wedge of 25 degrees.
pub const MOST_PROJECTIONS: usize = 200;

#[derive(Clone, Copy, Debug)]
pub enum Solid<'a> {
    Upright(Rect),
    Shaped(&'a Hull),
}

impl<'a> Solid<'a> {
    pub fn bounds(self) -> Rect {
        match self {
            Self::Upright(rect) => rect,
            Self::Shaped(hull) => hull.bounds(),
        }
    }

    pub fn is_concave(self) -> bool {
        matches!(self, Self::Shaped(hull) if hull.is_concave)
    }

    #[inline]
    pub fn overlaps_circle(self, center: Vec2, radius: f64) -> bool {
        match self {
            Self::Upright(rect) => rect.overlaps_circle(center, radius),
            Self::Shaped(hull) => hull.overlaps_circle(center, radius),
        }
    }

    #[inline(always)]
    pub fn sweep(self, from: Vec2, step: Vec2, radius: f64) -> Option<Impact> {
        match self {
            Self::Upright(rect) => rect.sweep(from, step, radius),
            Self::Shaped(hull) => hull.sweep(from, step, radius),
        }
    }

    /// Returns the distance from the shape to a point, which is 0 inside the shape.
    pub fn distance(self, point: Vec2) -> f64 {
        match self {
            Self::Upright(rect) => rect.distance_squared(point).sqrt(),
            Self::Shaped(hull) => hull.nearest(point).0.max(0.0),
        }
    }

    /// Returns the nearest position at which a penetrating circle only touches the shape, and the normal there.
    pub fn nearest_exit(self, center: Vec2, radius: f64) -> (Vec2, Vec2) {
        match self {
            Self::Upright(rect) => rect.nearest_exit(center, radius),
            Self::Shaped(hull) => {
                let exit = |from: Vec2| {
                    let (distance, normal) = hull.nearest(from);
                    (from + normal * (radius - distance), normal)
                };
                // In a dent, the way out of one face may lead into another.
                let again = |(spot, _): &(Vec2, Vec2)| {
                    (hull.is_concave && hull.overlaps_circle(*spot, radius + SLOP / 2.0)).then(|| exit(*spot))
                };
                std::iter::successors(Some(exit(center)), again).take(MOST_PROJECTIONS).last().unwrap_or_default()
            }
        }
    }

    /// Returns how far a circle must move along the axis direction `way` to be past the shape.
    pub fn passed_after(self, from: Vec2, way: Vec2, radius: f64) -> f64 {
        let bounds = self.bounds();
        let far = (bounds.center - from).dot(way) + bounds.half.dot(way.abs()) + radius;
        let Self::Shaped(hull) = self else { return far };
        hull.sweep(from + way * far, -way * far, radius).map_or(far, |back| far * (1.0 - back.at))
    }

    /// Returns how far a penetrating circle must move along the unit vector `way` to be out of the shape.
    pub fn exit_along(self, from: Vec2, way: Vec2, radius: f64) -> f64 {
        let bounds = self.bounds();
        let far = (bounds.center - from).dot(way) + bounds.half.dot(way.abs()) + radius + 1.0;
        self.sweep(from + way * far, -way * far, radius).map_or(far, |back| far * (1.0 - back.at))
    }

    /// Returns whether a point that starts outside the shape enters it while moving by `step`.
    pub fn is_crossed(self, from: Vec2, step: Vec2) -> bool {
        match self {
            Self::Upright(rect) => rect.crossing(from, step).is_some(),
            Self::Shaped(hull) => hull.sweep(from, step, 0.0).is_some(),
        }
    }

    fn hull(self) -> Cow<'a, Hull> {
        match self {
            Self::Upright(rect) => Cow::Owned(Hull::of_box(rect, Vec2::ZERO)),
            Self::Shaped(hull) => Cow::Borrowed(hull),
        }
    }

    /// Returns the separation between two shapes, which is negative if they overlap.
    pub fn gap_to(self, other: Solid) -> f64 {
        self.hull().gap_to(&other.hull())
    }

    /// Returns whether two shapes overlap. Shapes that only touch do not.
    pub fn overlaps(self, other: Solid) -> bool {
        match (self, other) {
            (Self::Upright(own), Solid::Upright(other)) => own.overlaps(&other),
            _ => self.gap_to(other) < -SLOP,
        }
    }

    /// Returns the fraction of `step` at which a moving box enters the shape, which is negative if it starts inside.
    pub fn entered_by(self, rect: Rect, step: Vec2) -> Option<f64> {
        let hull = match self {
            Self::Upright(own) => {
                let grown = Rect { half: own.half + rect.half, ..own };
                return grown.crossing(rect.center, step).map(|(near, _)| near.max_element());
            }
            Self::Shaped(hull) => hull,
        };
        let is_met_by = |share: f64| hull.gap_to(&Hull::of_box(rect, step * share)) < -SLOP;
        let halved = |at: f64, width: f64| if is_met_by(at - width) { at - width } else { at };
        let first = || (1..=16).fold(1.0, |at, depth| halved(at, 1.0 / f64::from(1 << depth)));
        is_met_by(1.0).then(|| if is_met_by(0.0) { -1.0 } else { first() })
    }
}
