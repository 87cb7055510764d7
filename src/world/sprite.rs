//! Sprites are free-moving boxes. They detect overlaps, but have no collision response.

use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use super::geometry::{Rect, Vec2};
use super::look::{Blend, Color, Image};
use super::object::{Object, Origin};
use super::sprite_block::{Block, Column, Edges};
use super::units::DT;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Rect,
    Circle,
    Capsule,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Object(Object),
    Point(Vec2),
}

/// The part of a sprite that moving it does not read. The rest is in a lane of a `Block`.
#[derive(Clone, Debug)]
pub struct SpriteTraits {
    pub kind: Option<Rc<str>>,
    pub color: Color,
    pub image: Option<Rc<Image>>,
    pub frame: Option<u32>,
    pub shape: Shape,
    pub label: Option<Rc<str>>,
    pub scale: f64,
    pub alpha: f64,
    pub blend: Blend,
    pub flip: bool,
    pub visible: bool,
    pub layer: f64,
    pub(super) drag: f64,
    /// The power-up that a capsule carries.
    pub powerup: Option<Rc<str>>,
    pub origin: Origin,
    /// The objects that the sprite overlapped at the end of the last tick.
    pub(super) touching: Vec<Object>,
}

/// A sprite that is in no world yet. It has the first lane of its block.
pub struct NewSprite {
    pub(super) traits: SpriteTraits,
    pub(super) block: Block,
}

impl NewSprite {
    pub fn new(size: Vec2) -> Self {
        let traits = SpriteTraits {
            kind: None,
            color: Color::white(),
            image: None,
            frame: None,
            shape: Shape::Rect,
            label: None,
            scale: 1.0,
            alpha: 1.0,
            blend: Blend::Alpha,
            flip: false,
            visible: true,
            layer: 0.0,
            drag: 0.0,
            powerup: None,
            origin: Origin::Play,
            touching: Vec::new(),
        };
        let mut block = Block::default();
        block.set_pair(Column::HalfW, 0, size / 2.0);
        Self { traits, block }
    }

    pub fn get(&self) -> Sprite<'_> {
        Sprite { traits: &self.traits, block: &self.block, lane: 0 }
    }

    pub fn get_mut(&mut self) -> SpriteMut<'_> {
        SpriteMut { traits: &mut self.traits, block: &mut self.block, lane: 0 }
    }
}

/// Refers to both parts of a sprite.
#[derive(Clone, Copy)]
pub struct Sprite<'a> {
    pub(super) traits: &'a SpriteTraits,
    pub(super) block: &'a Block,
    pub(super) lane: usize,
}

impl Sprite<'_> {
    #[inline(always)]
    pub fn number(self, column: Column) -> f64 {
        self.block.get(column, self.lane)
    }

    #[inline]
    pub fn rect(self) -> Rect {
        self.block.rect(self.lane)
    }

    pub fn velocity(self) -> Vec2 {
        self.block.pair(Column::Vx, self.lane)
    }

    pub fn drag(self) -> f64 {
        self.traits.drag
    }

    pub fn edges(self) -> Edges {
        self.block.edges[self.lane]
    }

    pub fn toward(self) -> Option<Target> {
        let point = Some(self.block.pair(Column::TargetX, self.lane)).filter(|point| !point.is_nan());
        Object::unpack(self.block.followed[self.lane]).map(Target::Object).or(point.map(Target::Point))
    }

    /// Returns the frame of its image that the sprite shows.
    pub fn current_frame(self) -> u32 {
        let animated = |image: &Rc<Image>| image.frame_at(self.frame, self.number(Column::ShownFor));
        self.image.as_ref().map_or(self.frame.unwrap_or(1), animated)
    }
}

impl Deref for Sprite<'_> {
    type Target = SpriteTraits;

    fn deref(&self) -> &SpriteTraits {
        self.traits
    }
}

pub struct SpriteMut<'a> {
    pub(super) traits: &'a mut SpriteTraits,
    pub(super) block: &'a mut Block,
    pub(super) lane: usize,
}

impl SpriteMut<'_> {
    pub fn get(&self) -> Sprite<'_> {
        Sprite { traits: self.traits, block: self.block, lane: self.lane }
    }

    #[inline(always)]
    pub fn set(&mut self, column: Column, number: f64) {
        if matches!(column, Column::MaxSpeed | Column::Lifetime | Column::Spin) {
            self.block.has_extras = true;
        }
        self.block.set(column, self.lane, number);
    }

    pub fn set_drag(&mut self, drag: f64) {
        self.traits.drag = drag;
        self.set(Column::Kept, libm::exp(-drag * DT));
    }

    pub fn set_edges(&mut self, edges: Edges) {
        self.block.edges[self.lane] = edges;
    }

    pub fn set_toward(&mut self, target: Option<Target>) {
        let (followed, point) = match target {
            Some(Target::Object(object)) => (object.pack(), Vec2::NAN),
            Some(Target::Point(point)) => (0, point),
            None => (0, Vec2::NAN),
        };
        self.block.followed[self.lane] = followed;
        self.block.has_targets |= target.is_some();
        self.block.set_pair(Column::TargetX, self.lane, point);
    }
}

impl Deref for SpriteMut<'_> {
    type Target = SpriteTraits;

    fn deref(&self) -> &SpriteTraits {
        self.traits
    }
}

impl DerefMut for SpriteMut<'_> {
    fn deref_mut(&mut self) -> &mut SpriteTraits {
        self.traits
    }
}
