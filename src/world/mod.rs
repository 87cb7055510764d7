//! What moves and collides, as plain data that can be cloned. No rule of any game lives here.

mod arena;
mod ball;
mod brick;
mod escape;
mod flight;
mod foresight;
mod geometry;
mod grid;
mod look;
mod modifiers;
mod paddle;
mod sprite;
#[cfg(test)]
mod tests;

pub use arena::{Arena, Id, Life};
pub use ball::Ball;
pub use brick::{Brick, Bricks, Origin};
pub use flight::{Contact, Flight, Side};
pub use geometry::{Rect, Vec2, degrees_of, heading_of};
pub use look::{Color, Image, Rgba, Written};
pub use modifiers::Modifiers;
pub use paddle::{Paddle, Steering};
pub use sprite::{Shape, Sprite, Sprites};

pub const TICKS_PER_SECOND: u64 = 120;
/// Seconds in a tick.
pub const DT: f64 = 1.0 / TICKS_PER_SECOND as f64;

pub const MAX_BRICKS: usize = 200_000;
pub const MAX_BALLS: usize = 50_000;
pub const MAX_SPRITES: usize = 50_000;
pub const MAX_BALL_SPEED: f64 = 100_000.0;
pub const MAX_SIDE: f64 = 16_384.0;
pub const MIN_RADIUS: f64 = 0.1;
/// A move of up to this many pixels in one tick is motion, which shoves balls along. A longer one is a jump.
pub const MAX_GLIDE: f64 = 64.0;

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

/// How a bounce departs from a mirror, in degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounce {
    pub paddle_angle: Option<f64>,
    pub min_angle: f64,
    pub jitter: f64,
}

impl Default for Bounce {
    fn default() -> Self {
        Self { paddle_angle: Some(60.0), min_angle: 15.0, jitter: 1.0 }
    }
}

/// Where the inner faces of the three walls are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Walls {
    pub left: f64,
    pub right: f64,
    pub top: f64,
}

impl Walls {
    /// The nearest x at which something of this half width fits between them, or else the middle.
    pub fn confine(&self, x: f64, half: f64) -> f64 {
        let half = half.min((self.right - self.left) / 2.0);
        x.max(self.left + half).min(self.right - half)
    }
}

#[derive(Clone, Debug)]
pub struct World {
    size: Vec2,
    walls: Walls,
    floor: bool,
    modifiers: Modifiers,
    pub bounce: Bounce,
    pub paddle: Paddle,
    pub balls: Arena<Ball>,
    pub bricks: Bricks,
    pub sprites: Sprites,
}

impl World {
    pub fn new(size: Vec2) -> Self {
        Self {
            size,
            walls: Walls { left: 0.0, right: size.x, top: 0.0 },
            floor: false,
            modifiers: Modifiers::default(),
            bounce: Bounce::default(),
            paddle: Paddle::absent(),
            balls: Arena::default(),
            bricks: Bricks::new(size),
            sprites: Sprites::new(size),
        }
    }

    pub fn size(&self) -> Vec2 {
        self.size
    }

    pub fn walls(&self) -> Walls {
        self.walls
    }

    pub fn set_field(&mut self, size: Vec2, walls: Walls, floor: bool) {
        if size != self.size {
            self.bricks.regrid(size);
            self.sprites.regrid(size);
        }
        (self.size, self.walls, self.floor) = (size, walls, floor);
        self.bricks.disturb();
    }

    pub fn modifiers(&self) -> &Modifiers {
        &self.modifiers
    }

    pub fn set_modifiers(&mut self, modifiers: Modifiers) {
        if modifiers != self.modifiers {
            self.modifiers = modifiers;
            self.bricks.disturb();
            self.confine_paddle();
        }
    }

    pub fn has_floor(&self) -> bool {
        self.floor || self.modifiers.floor
    }

    /// Notes where things stand, so that this tick's moves can be told from earlier ones.
    pub fn begin_tick(&mut self) {
        self.paddle.previous = self.paddle.position;
        self.bricks.begin_tick();
        self.sprites.begin_tick();
    }

    /// `None` once the object is gone for good.
    pub fn life(&self, object: Object) -> Option<&Life> {
        match object {
            Object::Ball(id) => self.balls.life(id),
            Object::Brick(id) => self.bricks.arena().life(id),
            Object::Sprite(id) => self.sprites.arena().life(id),
            Object::Paddle => None,
        }
    }

    pub fn is_alive(&self, object: Object) -> bool {
        match object {
            Object::Paddle => self.paddle.present,
            _ => self.life(object).is_some_and(|life| life.alive),
        }
    }

    /// Ends an object. It stays readable until `reap`. Returns whether it was alive.
    pub fn end(&mut self, object: Object) -> bool {
        match object {
            Object::Ball(id) => self.balls.end(id),
            Object::Brick(id) => self.bricks.end(id),
            Object::Sprite(id) => self.sprites.end(id),
            Object::Paddle => false,
        }
    }

    /// Ends every ball, brick and sprite, without searching the grids for each.
    pub fn end_all(&mut self) {
        self.balls.end_all();
        self.bricks.end_all(self.size);
        self.sprites.end_all(self.size);
    }

    /// Every living ball, brick and sprite.
    pub fn objects(&self) -> impl Iterator<Item = Object> + '_ {
        let balls = self.balls.iter().map(|(id, _)| Object::Ball(id));
        let bricks = self.bricks.arena().iter().map(|(id, _)| Object::Brick(id));
        balls.chain(bricks).chain(self.sprites.arena().iter().map(|(id, _)| Object::Sprite(id)))
    }

    /// Drops the objects that have ended, and returns them.
    pub fn reap(&mut self) -> Vec<Object> {
        let mut gone = Vec::new();
        self.balls.reap(|id| gone.push(Object::Ball(id)));
        self.bricks.reap(|id| gone.push(Object::Brick(id)));
        self.sprites.reap(|id| gone.push(Object::Sprite(id)));
        gone
    }

    /// About how much memory a clone takes.
    pub fn bytes(&self) -> usize {
        self.balls.bytes() + self.bricks.bytes() + self.sprites.bytes()
    }
}
