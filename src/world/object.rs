//! Handles identify the objects in a world, and `Origin` records what created them.

use slotmap::{Key, KeyData};

use super::arena::Id;

/// The bits of a packed object that hold its type. No arena comes near 2^29 slots, so an id leaves them free.
const TAG: u64 = 0b111 << 29;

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

    /// Packs the object's type and id into one integer, which is never 0.
    #[inline]
    pub fn pack(self) -> i64 {
        let tag = match self {
            Self::Paddle(_) => 1,
            Self::Ball(_) => 2,
            Self::Brick(_) => 3,
            Self::Sprite(_) => 4,
            Self::Joint(_) => 5,
        };
        (self.id().data().as_ffi() & !TAG | tag << TAG.trailing_zeros()) as i64
    }

    #[inline]
    pub fn unpack(code: i64) -> Option<Self> {
        let id = KeyData::from_ffi(code as u64 & !TAG).into();
        match (code as u64 & TAG) >> TAG.trailing_zeros() {
            1 => Some(Self::Paddle(id)),
            2 => Some(Self::Ball(id)),
            3 => Some(Self::Brick(id)),
            4 => Some(Self::Sprite(id)),
            5 => Some(Self::Joint(id)),
            _ => None,
        }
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
