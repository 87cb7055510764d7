//! Sprites are free-moving boxes. They detect overlaps, but have no collision response.

use std::cell::OnceCell;
use std::rc::Rc;

use super::arena::{Arena, Id};
use super::geometry::{Rect, Vec2};
use super::grid::Grid;
use super::look::{Blend, Color, Image};
use super::object::{Object, Origin};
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

/// What a sprite does at the field's edge.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Edges {
    #[default]
    Pass,
    Remove,
    Bounce,
    Wrap,
}

impl Edges {
    pub const ALL: [Self; 4] = [Self::Pass, Self::Remove, Self::Bounce, Self::Wrap];
    pub const NAMES: [&str; 4] = ["pass", "remove", "bounce", "wrap"];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    drag: f64,
    /// The share of the speed that the drag leaves in a tick.
    pub(super) kept: f64,
    pub spin: f64,
    pub toward: Option<Target>,
    pub pull: f64,
    /// This and the lifetime, in seconds from now, are infinite unless they are set.
    pub max_speed: f64,
    pub lifetime: f64,
    pub edges: Edges,
}

impl Motion {
    pub const NONE: Self = Self {
        drag: 0.0,
        kept: 1.0,
        spin: 0.0,
        toward: None,
        pull: 0.0,
        max_speed: f64::INFINITY,
        lifetime: f64::INFINITY,
        edges: Edges::Pass,
    };

    pub fn drag(&self) -> f64 {
        self.drag
    }

    pub fn set_drag(&mut self, drag: f64) {
        (self.drag, self.kept) = (drag, libm::exp(-drag * DT));
    }
}

/// The fields that each tick touches come first, so that they share few cache lines.
#[derive(Clone, Debug)]
#[repr(C)]
pub struct Sprite {
    pub rect: Rect,
    /// The position when the tick began, unless `Sprites::are_still`.
    pub(super) previous: Vec2,
    pub velocity: Vec2,
    /// The displacement that the sprite's velocity caused in this tick.
    pub(super) step: Vec2,
    pub gravity: f64,
    /// The seconds since the sprite got its image, which drive its animation.
    pub shown_for: f64,
    pub motion: Motion,
    pub kind: Option<Rc<str>>,
    pub color: Color,
    pub image: Option<Rc<Image>>,
    pub frame: Option<u32>,
    pub shape: Shape,
    pub label: Option<Rc<str>>,
    pub angle: f64,
    pub scale: f64,
    pub alpha: f64,
    pub blend: Blend,
    pub flip: bool,
    pub visible: bool,
    pub layer: f64,
    /// The power-up that a capsule carries.
    pub powerup: Option<Rc<str>>,
    pub origin: Origin,
    /// The objects that the sprite overlapped at the end of the last tick.
    pub(super) touching: Vec<Object>,
}

impl Sprite {
    pub fn new(rect: Rect) -> Self {
        Self {
            rect,
            previous: rect.center,
            velocity: Vec2::ZERO,
            gravity: 0.0,
            motion: Motion::NONE,
            color: Color::white(),
            image: None,
            frame: None,
            shown_for: 0.0,
            shape: Shape::Rect,
            label: None,
            angle: 0.0,
            scale: 1.0,
            alpha: 1.0,
            blend: Blend::Alpha,
            flip: false,
            visible: true,
            layer: 0.0,
            kind: None,
            powerup: None,
            origin: Origin::Play,
            touching: Vec::new(),
            step: Vec2::ZERO,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Sprites {
    pub(super) arena: Arena<Sprite>,
    field: Vec2,
    /// Whether no sprite has changed in this tick. The first change notes all positions.
    pub(super) are_still: bool,
    /// The sprites' broad phase, which is built on the first overlap query and maintained from then on.
    pub(super) grid: OnceCell<Grid>,
}

impl Sprites {
    pub(super) fn new(field: Vec2) -> Self {
        Self { arena: Arena::default(), field, are_still: true, grid: OnceCell::new() }
    }

    pub(super) fn grid(&self) -> &Grid {
        self.grid.get_or_init(|| {
            let mut grid = Grid::new(self.field);
            self.arena.iter().for_each(|(id, sprite)| grid.insert(id, sprite.rect));
            grid
        })
    }

    pub fn arena(&self) -> &Arena<Sprite> {
        &self.arena
    }

    pub fn add(&mut self, mut sprite: Sprite) -> Id {
        let rect = sprite.rect;
        sprite.previous = rect.center;
        let id = self.arena.add(sprite);
        if let Some(grid) = self.grid.get_mut() {
            grid.insert(id, rect);
        }
        id
    }

    /// Changes a living sprite.
    #[inline]
    pub fn edit<R>(&mut self, id: Id, change: impl FnOnce(&mut Sprite) -> R) -> Option<R> {
        if self.are_still {
            self.note_positions();
        }
        let sprite = self.arena.living_mut(id)?;
        let rect = sprite.rect;
        let result = change(sprite);
        if let Some(grid) = self.grid.get_mut().filter(|_| sprite.rect != rect) {
            grid.relocate(id, rect, sprite.rect);
        }
        Some(result)
    }

    pub fn end(&mut self, id: Id) -> bool {
        let Some(sprite) = self.arena.living(id) else { return false };
        if let Some(grid) = self.grid.get_mut() {
            grid.remove(id, sprite.rect);
        }
        self.arena.end(id)
    }

    /// Returns a sprite's displacement in this tick, whatever has caused it.
    pub fn displacement(&self, sprite: &Sprite) -> Vec2 {
        if self.are_still { Vec2::ZERO } else { sprite.rect.center - sprite.previous }
    }

    #[cold]
    fn note_positions(&mut self) {
        self.are_still = false;
        self.arena.values_mut().for_each(|sprite| sprite.previous = sprite.rect.center);
    }

    pub(super) fn regrid(&mut self, field: Vec2) {
        (self.field, self.grid) = (field, OnceCell::new());
    }

    pub(super) fn end_all(&mut self, field: Vec2) {
        self.arena.end_all();
        self.regrid(field);
    }

    pub(super) fn reap(&mut self, gone: impl FnMut(Id)) {
        self.arena.reap(gone);
    }

    pub(super) fn bytes(&self) -> usize {
        self.arena.bytes() + self.grid.get().map_or(0, Grid::bytes)
    }
}
