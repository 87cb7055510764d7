//! The field and all that is on it.

use super::arena::{Arena, Life};
use super::ball::Ball;
use super::brick::Bricks;
use super::geometry::Vec2;
use super::modifiers::Modifiers;
use super::object::Object;
use super::paddle::Paddle;
use super::sprite::Sprites;

/// How a bounce departs from a mirror, in degrees.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounce {
    pub paddle_angle: Option<f64>,
    pub min_angle: f64,
    pub jitter: f64,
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
    pub(super) size: Vec2,
    pub(super) walls: Walls,
    pub(super) floor: bool,
    pub(super) modifiers: Modifiers,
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
