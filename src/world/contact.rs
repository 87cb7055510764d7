//! This module defines the sides of the field and the contacts that a ball can make.

use super::arena::Id;
use super::geometry::{Rect, Vec2};
use super::object::Object;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Left,
    Right,
    Top,
    Bottom,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Top, Self::Bottom];
    pub const NAMES: [&str; 4] = ["left", "right", "top", "bottom"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn named(name: &str) -> Self {
        Self::ALL.into_iter().find(|side| side.name() == name).unwrap_or(Self::Bottom)
    }

    /// Returns the axis that runs along this side: 0 for x, or 1 for y.
    #[inline]
    pub fn along(self) -> usize {
        usize::from(matches!(self, Self::Left | Self::Right))
    }

    /// Transforms a point or a heading from field coordinates to a frame in which this side is the bottom.
    #[inline]
    pub fn local(self, of_field: Vec2) -> Vec2 {
        let Vec2 { x, y } = of_field;
        match self {
            Self::Left => Vec2::new(y, -x),
            Self::Right => Vec2::new(y, x),
            Self::Top => Vec2::new(x, -y),
            Self::Bottom => of_field,
        }
    }

    pub fn local_rect(self, rect: Rect) -> Rect {
        Rect { center: self.local(rect.center), half: self.local(rect.half).abs() }
    }

    /// Transforms a point or a heading back to field coordinates. It is the inverse of `local`.
    #[inline]
    pub fn field(self, local: Vec2) -> Vec2 {
        if self == Self::Left { Vec2::new(-local.y, local.x) } else { self.local(local) }
    }

    /// Returns how far a point lies beyond this edge of a field, which is negative on the inner side.
    #[inline]
    pub fn beyond(self, point: Vec2, field: Vec2) -> f64 {
        self.local(point).y - self.local(field).y.max(0.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contact {
    Wall(Side),
    Paddle(Id),
    Brick(Id),
    Ball(Id),
    /// The ball has left by an open edge.
    Lost(Side),
}

impl Contact {
    /// Returns the object that was touched, or `None` for an edge.
    pub fn object(self) -> Option<Object> {
        match self {
            Self::Wall(_) | Self::Lost(_) => None,
            Self::Paddle(id) => Some(Object::Paddle(id)),
            Self::Brick(id) => Some(Object::Brick(id)),
            Self::Ball(id) => Some(Object::Ball(id)),
        }
    }
}
