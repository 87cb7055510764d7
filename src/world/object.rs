//! Handles identify the objects in a world, and `Origin` records what created them.

use super::arena::Id;

/// A handle to any object that a script can refer to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Object {
    Ball(Id),
    Brick(Id),
    Sprite(Id),
    Paddle(Id),
    Joint(Id),
}

impl Object {
    /// Returns the paddle that the level's settings create, which scripts can use even while it is not alive.
    pub fn own_paddle() -> Self {
        Self::Paddle(Id::first())
    }

    pub fn id(self) -> Id {
        let (Self::Ball(id) | Self::Brick(id) | Self::Sprite(id) | Self::Paddle(id) | Self::Joint(id)) = self;
        id
    }
    pub fn type_name(self) -> &'static str {
        match self {
            Self::Ball(_) => "ball",
            Self::Brick(_) => "brick",
            Self::Sprite(_) => "sprite",
            Self::Paddle(_) => "paddle",
            Self::Joint(_) => "joint",
        }
    }
}

/// What created an object, which decides what an edit of the level does to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Map,
    Build,
    Play,
}
