//! Balls and bricks share these properties of matter: mass, friction and damping.

use std::f64::consts::PI;

use super::form::Form;
use super::geometry::Vec2;
use super::polygon::edges_of;
use super::units::DT;

/// The mass of a square pixel, unless a script sets the mass.
pub const DENSITY: f64 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    pub mass: Option<f64>,
    pub friction: f64,
    /// The speed falls by the factor e^-drag in a second.
    pub drag: f64,
    /// The speed falls by this many pixels per second in a second.
    pub brake: f64,
}

impl Material {
    pub const OF_BALL: Self = Self { mass: None, friction: 0.0, drag: 0.0, brake: 0.0 };
    pub const OF_BRICK: Self = Self { friction: 1.0, ..Self::OF_BALL };

    /// Returns whether a ball of this material loses speed between its bounces.
    #[inline]
    pub fn is_lossy(&self) -> bool {
        self.friction != 0.0 || self.is_damped()
    }

    #[inline]
    pub fn is_damped(&self) -> bool {
        self.drag != 0.0 || self.brake != 0.0
    }

    /// Returns a velocity and a spin, in degrees per second, after a tick of drag and brake. The brake slows the spin
    /// as it does a point that is `radius` from the centre.
    pub fn damped(&self, velocity: Vec2, spin: f64, radius: f64) -> (Vec2, f64) {
        let (factor, loss) = (libm::exp(-self.drag * DT), self.brake * DT);
        let slower = |speed: f64, loss: f64| (speed * factor - loss).max(0.0);
        let spin = slower(spin.abs(), (loss / radius).to_degrees()) * spin.signum();
        // Adding 0 turns a negative zero into the one that scripts print as "0.0".
        (velocity.normalize_or_zero() * slower(velocity.length(), loss) + 0.0, spin + 0.0)
    }
}

/// How the area of a shape is spread.
pub struct Inertia {
    pub area: f64,
    /// The centre of mass, relative to the shape's centre and before its rotation.
    pub centroid: Vec2,
    /// The moment of inertia about the centroid, for a mass of 1.
    pub moment: f64,
}

impl Inertia {
    pub fn of(form: &Form) -> Self {
        let (corners, radius) = form.core();
        if radius > 0.0 {
            let (half, ends) = (corners[0].length(), PI * radius * radius);
            let middle = 4.0 * half * radius;
            let of_ends = ends * (radius * radius / 2.0 + half * half + 8.0 * half * radius / (3.0 * PI));
            let moment = (of_ends + middle * (half * half + radius * radius) / 3.0) / (ends + middle);
            return Self { area: ends + middle, centroid: Vec2::ZERO, moment };
        }
        // The sums are taken about a corner, since the polygon may lie far from the origin.
        let (origin, mut area, mut first, mut second) = (corners[0], 0.0, Vec2::ZERO, 0.0);
        for [a, b] in edges_of(&corners).map(|ends| ends.map(|end| end - origin)) {
            let part = a.perp_dot(b) / 2.0;
            area += part;
            first += part * (a + b) / 3.0;
            second += part * (a.dot(a) + a.dot(b) + b.dot(b)) / 6.0;
        }
        let area = area.max(1e-12);
        let centroid = first / area;
        Self { area, centroid: origin + centroid, moment: (second / area - centroid.length_squared()).max(1e-9) }
    }
}
