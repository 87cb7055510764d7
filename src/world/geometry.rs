//! This module has axis-aligned boxes, headings, and the sweep of a circle against a box. Trigonometry comes from libm,
//! which gives the same results on every system.

pub use glam::DVec2 as Vec2;

/// The collision tolerance, in pixels. A smaller overlap is treated as rounding error.
pub const SLOP: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub center: Vec2,
    pub half: Vec2,
}

/// The first contact of a moving circle with a shape.
#[derive(Clone, Copy, Debug)]
pub struct Impact {
    /// The time of impact as a fraction of the move, in 0..=1.
    pub at: f64,
    pub normal: Vec2,
    /// Whether the contact is with a corner or a curve rather than a flat face.
    pub is_corner: bool,
}

impl Rect {
    pub fn new(center: Vec2, size: Vec2) -> Self {
        Self { center, half: size / 2.0 }
    }

    pub fn around(center: Vec2, reach: f64) -> Self {
        Self { center, half: Vec2::splat(reach) }
    }

    /// Returns the bounding box of some points.
    pub fn holding(points: impl Iterator<Item = Vec2>) -> Self {
        let (low, high) = points.fold((Vec2::MAX, Vec2::MIN), |(low, high), point| (low.min(point), high.max(point)));
        Self::new(low.midpoint(high), high - low)
    }

    /// Returns the box that contains this one throughout a move.
    pub fn swept(self, step: Vec2) -> Self {
        Self { center: self.center + step * 0.5, half: self.half + step.abs() * 0.5 }
    }

    pub fn size(&self) -> Vec2 {
        self.half * 2.0
    }

    pub fn min(&self) -> Vec2 {
        self.center - self.half
    }

    pub fn max(&self) -> Vec2 {
        self.center + self.half
    }

    /// Returns whether two boxes overlap or touch.
    pub fn meets(&self, other: &Rect) -> bool {
        let gap = (self.center - other.center).abs() - (self.half + other.half);
        (gap.x <= 0.0) & (gap.y <= 0.0)
    }

    /// Returns whether two boxes overlap by more than the slop. Boxes that only touch do not.
    pub fn overlaps(&self, other: &Rect) -> bool {
        ((self.center - other.center).abs() - (self.half + other.half)).max_element() < -SLOP
    }

    pub fn distance_squared(&self, point: Vec2) -> f64 {
        ((point - self.center).abs() - self.half).max(Vec2::ZERO).length_squared()
    }

    /// Returns whether a circle penetrates the box by more than the slop.
    pub fn overlaps_circle(&self, center: Vec2, radius: f64) -> bool {
        self.distance_squared(center) < (radius - SLOP) * (radius - SLOP)
    }

    /// Returns the nearest position at which a penetrating circle only touches the box, and the normal there.
    pub fn nearest_exit(&self, center: Vec2, radius: f64) -> (Vec2, Vec2) {
        let nearest = center.clamp(self.min(), self.max());
        if let Some(normal) = (center - nearest).try_normalize() {
            return (nearest + normal * radius, normal);
        }
        let offset = center - self.center;
        let depth = self.half - offset.abs();
        let normal = if depth.x < depth.y {
            Vec2::new(offset.x.signum(), 0.0)
        } else {
            Vec2::new(0.0, if offset.y > 0.0 { 1.0 } else { -1.0 })
        };
        (center + normal * (depth.min_element() + radius), normal)
    }

    /// Returns the fractions of `step` at which a moving point enters the box's slab on each axis, and the fraction at
    /// which it leaves the box. Returns `None` on a miss.
    #[inline]
    pub fn crossing(&self, from: Vec2, step: Vec2) -> Option<(Vec2, f64)> {
        let (offset, edge) = (from - self.center, self.half.copysign(step));
        let (mut nears, mut fars) = ((-edge - offset) / step, (edge - offset) / step);
        if step.cmpeq(Vec2::ZERO).any() {
            for axis in (0..2).filter(|&axis| step[axis] == 0.0) {
                let is_inside = offset[axis].abs() < self.half[axis] - SLOP;
                (nears[axis], fars[axis]) = (if is_inside { f64::NEG_INFINITY } else { f64::INFINITY }, f64::INFINITY);
            }
        }
        let (near, far) = (nears.max_element(), fars.min_element());
        ((near <= far) & (near <= 1.0) & (far > 0.0)).then_some((nears, far))
    }

    /// Returns a lower bound on the fraction of `step` that a circle can move without touching the box. It treats
    /// corners as square and has no branches, so it is several times cheaper than `sweep`. `pace` is `step.recip()`.
    #[inline]
    pub fn free_fraction(&self, from: Vec2, step: Vec2, pace: Vec2, radius: f64, margin: f64) -> f64 {
        let offset = from - self.center;
        let away = offset - offset.clamp(-self.half, self.half);
        let is_leaving = (away.dot(step) > 0.0) & (away.length_squared() >= (radius - SLOP) * (radius - SLOP));
        let edge = (self.half + (radius + margin)).copysign(step);
        let (near, far) = (((-edge - offset) * pace).max_element(), ((edge - offset) * pace).min_element());
        std::hint::select_unpredictable(is_leaving | (near > far) | (far < 0.0), f64::INFINITY, near)
    }

    /// Sweeps a circle that starts outside the box by `step`, and returns its first impact. A circle that touches the
    /// box and moves away from it, or slides along it, has no impact.
    #[inline(always)]
    pub fn sweep(&self, from: Vec2, step: Vec2, radius: f64) -> Option<Impact> {
        let (near, _) = Rect { center: self.center, half: self.half + radius }.crossing(from, step)?;
        let at = near.max_element().max(0.0);
        let offset = from - self.center;
        let entry = offset + step * at;
        let beyond = entry.abs() - self.half;
        if beyond.min_element() <= 0.0 {
            let faces = (Vec2::new(entry.x.signum(), 0.0), Vec2::new(0.0, entry.y.signum()));
            let normal = std::hint::select_unpredictable(beyond.x > beyond.y, faces.0, faces.1);
            return (step.dot(normal) < 0.0).then_some(Impact { at, normal, is_corner: false });
        }
        let from_corner = offset - self.half.copysign(entry);
        let (length, approach) = (step.length_squared(), from_corner.dot(step));
        let discriminant = approach * approach - length * (from_corner.length_squared() - radius * radius);
        // A graze shallower than the slop is a miss. Otherwise a ball skimming a flush wall would get ghost collisions
        // at its seams.
        if approach >= 0.0 || discriminant <= length * radius * SLOP {
            return None;
        }
        let at = ((-approach - discriminant.sqrt()) / length).max(0.0);
        let normal = (from_corner + step * at).try_normalize()?;
        (at <= 1.0).then_some(Impact { at, normal, is_corner: normal.x != 0.0 && normal.y != 0.0 })
    }
}

/// Returns the unit vector at an angle in degrees, where 0 is right and -90 is up. The result is exact on the axes.
pub fn heading_of(degrees: f64) -> Vec2 {
    let turn = degrees.rem_euclid(360.0);
    if turn % 90.0 == 0.0 {
        return [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y][(turn / 90.0) as usize % 4];
    }
    let (sin, cos) = libm::sincos(turn.to_radians());
    Vec2::new(cos, sin)
}

pub fn degrees_of(heading: Vec2) -> f64 {
    libm::atan2(heading.y, heading.x).to_degrees()
}
