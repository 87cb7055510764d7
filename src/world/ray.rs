//! Where a ball is going, as a look ahead reads it.

use super::ball::Ball;
use super::geometry::{Rect, Vec2};
use super::modifiers::Modifiers;

/// A look ahead takes the ball to be so many pixels fatter, so that rounding, also that of single precision, cannot make
/// it miss what the exact search finds.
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

    /// The radius with its margin.
    #[inline(always)]
    pub fn reach(&self) -> f64 {
        self.radius + MARGIN
    }

    /// 1 or -1 for each axis.
    #[inline(always)]
    pub fn signs(&self) -> Vec2 {
        Vec2::ONE.copysign(self.velocity)
    }

    /// The seconds to a pixel on each axis.
    #[inline(always)]
    pub fn pace(&self) -> Vec2 {
        self.signs() / self.velocity.abs().max(Vec2::splat(1e-9))
    }

    /// For how long a ball that is in a box stays clear of its sides.
    #[inline(always)]
    pub fn seconds_in(&self, area: Rect) -> f64 {
        ((area.center - self.from + self.signs() * (area.half - self.reach())) * self.pace()).min_element()
    }
}
