//! A ray describes a ball's straight path for a lookahead.

use super::ball::Ball;
use super::geometry::{Rect, Vec2};
use super::modifiers::Modifiers;

/// A lookahead adds this many pixels to the ball's radius, so that rounding, even in single precision, cannot make it
/// miss a contact that the exact sweep finds.
const MARGIN: f64 = 0.01;

#[derive(Clone, Copy)]
pub struct Ray {
    pub from: Vec2,
    pub velocity: Vec2,
    pub radius: f64,
}

impl Ray {
    #[inline(always)]
    pub fn of(ball: &Ball, modifiers: &Modifiers) -> Self {
        Self { from: ball.position, velocity: ball.velocity(modifiers), radius: ball.radius(modifiers) }
    }

    /// Returns the ball's radius plus the margin.
    #[inline(always)]
    pub fn reach(&self) -> f64 {
        self.radius + MARGIN
    }

    /// Returns the sign of the velocity on each axis, as 1 or -1.
    #[inline(always)]
    pub fn signs(&self) -> Vec2 {
        Vec2::ONE.copysign(self.velocity)
    }

    /// Returns the inverse velocity on each axis, in seconds per pixel.
    #[inline(always)]
    pub fn pace(&self) -> Vec2 {
        self.signs() / self.velocity.abs().max(Vec2::splat(1e-9))
    }

    /// Returns the seconds for which a ball inside a box stays clear of the box's sides.
    #[inline(always)]
    pub fn seconds_in(&self, area: Rect) -> f64 {
        ((area.center - self.from + self.signs() * (area.half - self.reach())) * self.pace()).min_element()
    }
}
