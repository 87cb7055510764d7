//! `World` holds the field, its walls and every object on it.

use super::arena::{Arena, Id, Life};
use super::balls::Balls;
use super::bricks::Bricks;
use super::contact::Side;
use super::geometry::{Rect, Vec2};
use super::joint::{Joint, Joints};
use super::modifiers::Modifiers;
use super::object::Object;
use super::paddle::Paddle;
use super::rigid::Bodies;
use super::sprites::Sprites;

/// The settings that make a bounce differ from a mirror reflection. All are in degrees.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounce {
    pub paddle_angle: Option<f64>,
    pub min_angle: f64,
    pub jitter: f64,
}

/// The coordinates of the walls' inner faces, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Walls {
    pub left: f64,
    pub right: f64,
    pub top: f64,
    pub bottom: f64,
    /// Whether balls can leave the field through each side, indexed by `Side`.
    pub open: [bool; 4],
}

impl Walls {
    #[inline]
    pub fn face(&self, side: Side) -> f64 {
        [self.left, self.right, self.top, self.bottom][side as usize]
    }

    pub fn span(&self, axis: usize) -> [f64; 2] {
        [[self.left, self.right], [self.top, self.bottom]][axis]
    }

    /// Clamps a coordinate so that an object of half length `half` fits between the walls on an axis. Returns the
    /// midpoint of the walls if the object is too long.
    pub fn confine(&self, axis: usize, at: f64, half: f64) -> f64 {
        let [low, high] = self.span(axis);
        let half = half.min((high - low) / 2.0);
        at.max(low + half).min(high - half)
    }
}

#[derive(Clone, Debug)]
pub struct World {
    pub(super) size: Vec2,
    pub(super) walls: Walls,
    /// The area that is inside both the walls and the field.
    pub(super) room: Rect,
    pub(super) modifiers: Modifiers,
    pub bounce: Bounce,
    /// All paddles. The first comes from the level's settings; scripts can always reach it, so it is marked absent
    /// instead of being ended.
    pub paddles: Arena<Paddle>,
    pub balls: Balls,
    pub bricks: Bricks,
    pub sprites: Sprites,
    pub joints: Joints,
    pub bodies: Bodies,
    /// Whether this is a `static_copy`, in which nothing gives way to a ball.
    pub(super) is_forecast: bool,
    /// Whether balls in a crowd pass through each other, as they do from simulation 3 on.
    pub thins_crowds: bool,
}

impl World {
    pub fn new(size: Vec2) -> Self {
        Self {
            size,
            walls: Walls {
                left: 0.0,
                right: size.x,
                top: 0.0,
                bottom: size.y,
                open: Side::ALL.map(|side| side == Side::Bottom),
            },
            paddles: Arena::with_first(Paddle::absent()),
            modifiers: Modifiers::default(),
            bounce: Bounce::default(),
            balls: Balls::default(),
            bricks: Bricks::new(size),
            sprites: Sprites::new(size),
            joints: Joints::default(),
            bodies: Bodies::default(),
            is_forecast: false,
            thins_crowds: true,
            room: Rect::new(size / 2.0, size),
        }
    }

    pub fn size(&self) -> Vec2 {
        self.size
    }

    pub fn walls(&self) -> Walls {
        self.walls
    }

    pub fn set_field(&mut self, size: Vec2, walls: Walls) {
        if size != self.size {
            self.bricks.regrid(size);
            self.sprites.regrid(size);
        }
        let (low, high) =
            (Vec2::new(walls.left, walls.top).max(Vec2::ZERO), Vec2::new(walls.right, walls.bottom).min(size));
        (self.size, self.walls, self.room) = (size, walls, Rect::new(low.midpoint(high), high - low));
        self.bricks.invalidate_clearances();
    }

    pub fn modifiers(&self) -> &Modifiers {
        &self.modifiers
    }

    pub fn set_modifiers(&mut self, modifiers: Modifiers) {
        if modifiers != self.modifiers {
            self.modifiers = modifiers;
            self.bricks.invalidate_clearances();
            self.confine_paddles();
        }
    }

    #[inline]
    pub fn is_open(&self, side: Side) -> bool {
        self.walls.open[side as usize] && !(side == Side::Bottom && self.modifiers.floor)
    }

    /// Returns the open edge that a point lies more than `margin` pixels beyond, if any.
    #[inline]
    pub fn edge_passed(&self, point: Vec2, margin: f64) -> Option<Side> {
        let Vec2 { x, y } = point;
        let is_past = [x < -margin, x > self.size.x + margin, y < -margin, y > self.size.y + margin];
        Side::ALL.into_iter().find(|&side| is_past[side as usize] && self.is_open(side))
    }

    /// Records the current positions, so that this tick's moves can be told apart from earlier ones.
    pub fn begin_tick(&mut self) {
        self.paddles.values_mut().for_each(|paddle| paddle.previous = paddle.position);
        self.bricks.begin_tick();
        self.sprites.are_still = true;
    }

    /// Returns an object's liveness and serial number, or `None` once it has been reaped.
    pub fn life(&self, object: Object) -> Option<&Life> {
        match object {
            Object::Ball(id) => self.balls.life(id),
            Object::Brick(id) => self.bricks.arena().life(id),
            Object::Sprite(id) => self.sprites.arena().life(id),
            Object::Paddle(id) => self.paddles.life(id),
            Object::Joint(id) => self.joints.arena().life(id),
        }
    }

    pub fn is_alive(&self, object: Object) -> bool {
        match object {
            Object::Paddle(id) => self.paddles.living(id).is_some_and(|paddle| paddle.present),
            Object::Joint(id) => self.joints.arena().living(id).is_some_and(|joint| joint.is_held(&self.bricks)),
            _ => self.life(object).is_some_and(|life| life.alive),
        }
    }

    /// Ends an object. It stays readable until `reap`. Returns whether it was alive.
    pub fn end(&mut self, object: Object) -> bool {
        match object {
            Object::Ball(id) => self.balls.end(id),
            Object::Brick(id) => self.bricks.end(id),
            Object::Sprite(id) => self.sprites.end(id),
            Object::Paddle(id) if id == Id::first() => std::mem::take(&mut self.own_paddle_mut().present),
            Object::Paddle(id) => self.paddles.end(id),
            Object::Joint(id) => self.joints.arena_mut().end(id),
        }
    }

    /// Ends every ball, brick, sprite, joint and added paddle, without searching the grids for each.
    pub fn end_all(&mut self) {
        self.balls.end_all();
        self.paddles.ids().into_iter().skip(1).for_each(|id| _ = self.paddles.end(id));
        self.bricks.end_all(self.size);
        self.sprites.end_all(self.size);
        self.joints.arena_mut().end_all();
        self.bodies = Bodies::default();
    }

    /// Returns every living ball, brick, sprite, added paddle and joint.
    pub fn objects(&self) -> impl Iterator<Item = Object> + '_ {
        let balls = self.balls.iter().map(|(id, _)| Object::Ball(id));
        let bricks = self.bricks.arena().iter().map(|(id, _)| Object::Brick(id));
        let sprites = self.sprites.arena().iter().map(|(id, _)| Object::Sprite(id));
        let paddles = self.paddles.iter().skip(1).map(|(id, _)| Object::Paddle(id));
        balls.chain(bricks).chain(sprites).chain(paddles).chain(self.joints().map(|(id, _)| Object::Joint(id)))
    }

    /// Returns the living joints, oldest first.
    pub fn joints(&self) -> impl Iterator<Item = (Id, &Joint)> {
        self.joints.arena().iter().filter(|(_, joint)| joint.is_held(&self.bricks))
    }

    /// Drops the objects that have ended, and returns them.
    pub fn reap(&mut self) -> Vec<Object> {
        let mut gone = Vec::new();
        self.balls.reap(|id| gone.push(Object::Ball(id)));
        self.joints.reap(&self.bricks, |id| gone.push(Object::Joint(id)));
        self.bricks.reap(|id| gone.push(Object::Brick(id)));
        self.sprites.reap(|id| gone.push(Object::Sprite(id)));
        self.paddles.reap(|id| gone.push(Object::Paddle(id)));
        gone
    }

    /// Estimates the memory that a clone takes, in bytes.
    pub fn bytes(&self) -> usize {
        self.balls.bytes()
            + self.bricks.bytes()
            + self.sprites.bytes()
            + self.joints.arena().bytes()
            + self.bodies.bytes()
    }
}
