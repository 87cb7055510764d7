//! What a ball can run into.

use super::arena::Id;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Left,
    Right,
    Top,
    Bottom,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contact {
    Wall(Side),
    Paddle,
    Brick(Id),
    /// The ball has left by the bottom edge.
    Lost,
}
