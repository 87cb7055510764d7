//! The paddle.

use std::rc::Rc;

use super::geometry::Vec2;
use super::look::{Color, Image};

#[derive(Clone, Debug)]
pub struct Paddle {
    pub present: bool,
    pub position: Vec2,
    pub previous: Vec2,
    /// Before modifiers, like `speed`.
    pub size: Vec2,
    pub speed: f64,
    /// How many times its speed it may go to keep up with a pointer.
    pub mouse_factor: f64,
    pub color: Color,
    pub image: Option<Rc<Image>>,
    pub solid: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Steering {
    /// From -1, full speed left, to 1.
    Push(f64),
    /// Toward an x.
    Follow(f64),
}

impl Paddle {
    pub fn absent() -> Self {
        Self {
            present: false,
            position: Vec2::ZERO,
            previous: Vec2::ZERO,
            size: Vec2::ZERO,
            speed: 0.0,
            mouse_factor: 1.0,
            color: Color::white(),
            image: None,
            solid: true,
        }
    }
}
