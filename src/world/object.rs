//! Names for the things in a world.

use super::arena::Id;

/// Anything that a script can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Object {
    Ball(Id),
    Brick(Id),
    Sprite(Id),
    Paddle,
}

impl Object {
    pub fn type_name(self) -> &'static str {
        match self {
            Self::Ball(_) => "ball",
            Self::Brick(_) => "brick",
            Self::Sprite(_) => "sprite",
            Self::Paddle => "paddle",
        }
    }
}

/// Who made a brick or a sprite, which decides what an edit of the level does to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Map,
    Build,
    Play,
}
