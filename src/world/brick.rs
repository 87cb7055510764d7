//! Bricks, with the grid and the counts that follow them. Nothing here costs time for a brick that stays still.

use std::rc::Rc;

use super::arena::{Arena, Id};
use super::geometry::{Rect, Vec2};
use super::grid::Grid;
use super::look::{Color, Image};
use super::object::Origin;
use super::units::MAX_GLIDE;

#[derive(Clone, Debug)]
pub struct Brick {
    pub rect: Rect,
    pub hp: f64,
    pub max_hp: f64,
    pub points: f64,
    pub color: Color,
    pub image: Option<Rc<Image>>,
    pub label: Option<Rc<str>>,
    pub kind: Option<Rc<str>>,
    /// `None` leaves it to chance; `Some(None)` is never.
    pub drops: Option<Option<Rc<str>>>,
    pub breakable: bool,
    /// `None` follows `breakable`.
    pub required: Option<bool>,
    pub visible: bool,
    pub alpha: f64,
    pub solid: bool,
    pub row: Option<i32>,
    pub col: Option<i32>,
    pub origin: Origin,
    /// The tick of its last move, and where it stood before that tick.
    moved: (u64, Vec2),
}

impl Brick {
    pub fn new(rect: Rect) -> Self {
        Self {
            rect,
            hp: 1.0,
            max_hp: 1.0,
            points: 10.0,
            color: Color::white(),
            image: None,
            label: None,
            kind: None,
            drops: None,
            breakable: true,
            required: None,
            visible: true,
            alpha: 1.0,
            solid: true,
            row: None,
            col: None,
            origin: Origin::Play,
            moved: (0, rect.center),
        }
    }

    pub fn is_required(&self) -> bool {
        self.required.unwrap_or(self.breakable)
    }
}

#[derive(Clone, Debug)]
pub struct Bricks {
    /// Shared with snapshots until a brick changes, like `grid`.
    arena: Rc<Arena<Brick>>,
    grid: Rc<Grid>,
    remaining: usize,
    tick: u64,
    /// Rises whenever a path that was free may have ceased to be.
    version: u64,
    version_at_tick_start: u64,
    /// How far any brick has moved in this tick.
    longest_glide: f64,
}

impl Bricks {
    pub(super) fn new(field: Vec2) -> Self {
        Self {
            arena: Rc::default(),
            grid: Grid::new(field).into(),
            remaining: 0,
            tick: 1,
            version: 1,
            version_at_tick_start: 0,
            longest_glide: 0.0,
        }
    }

    pub fn arena(&self) -> &Arena<Brick> {
        &self.arena
    }

    pub fn remaining(&self) -> usize {
        self.remaining
    }

    pub fn add(&mut self, brick: Brick) -> Id {
        let rect = brick.rect;
        self.remaining += usize::from(brick.is_required());
        let id = Rc::make_mut(&mut self.arena).add(brick);
        Rc::make_mut(&mut self.grid).insert(id, rect);
        self.disturb();
        id
    }

    /// Changes a living brick.
    pub fn edit<R>(&mut self, id: Id, change: impl FnOnce(&mut Brick) -> R) -> Option<R> {
        let brick = Rc::make_mut(&mut self.arena).living_mut(id)?;
        let (rect, required, substance) = (brick.rect, brick.is_required(), (brick.solid, brick.breakable));
        let result = change(brick);
        self.remaining = self.remaining + usize::from(brick.is_required()) - usize::from(required);
        if brick.rect != rect {
            if brick.moved.0 != self.tick {
                brick.moved = (self.tick, rect.center);
            }
            let glide = (brick.rect.center - brick.moved.1).abs().max_element();
            self.longest_glide = self.longest_glide.max(glide.min(MAX_GLIDE));
            Rc::make_mut(&mut self.grid).relocate(id, rect, brick.rect);
        }
        self.version += u64::from(brick.rect != rect || (brick.solid, brick.breakable) != substance);
        Some(result)
    }

    /// Takes hit points from a breakable brick. Returns whether that ended it.
    pub fn damage(&mut self, id: Id, amount: f64) -> bool {
        let is_breakable = self.arena.living(id).is_some_and(|brick| brick.breakable);
        let Some(brick) = is_breakable.then(|| Rc::make_mut(&mut self.arena).living_mut(id)).flatten() else {
            return false;
        };
        // Ten hits of 0.1 must break a brick of 1.
        brick.hp = if brick.hp - amount < 1e-9 { 0.0 } else { brick.hp - amount };
        brick.hp == 0.0 && self.end(id)
    }

    pub fn end(&mut self, id: Id) -> bool {
        let Some(brick) = self.arena.living(id) else { return false };
        self.remaining -= usize::from(brick.is_required());
        Rc::make_mut(&mut self.grid).remove(id, brick.rect);
        Rc::make_mut(&mut self.arena).end(id)
    }

    /// Whether it has moved, jumped or changed its size in this tick.
    pub(super) fn has_moved(&self, brick: &Brick) -> bool {
        brick.moved.0 == self.tick
    }

    /// How far a brick has moved in this tick; nothing for a jump.
    pub fn glide(&self, brick: &Brick) -> Vec2 {
        let step = brick.rect.center - brick.moved.1;
        if brick.moved.0 == self.tick && step.abs().max_element() <= MAX_GLIDE { step } else { Vec2::ZERO }
    }

    /// The living bricks that meet an area and pass a test, in order of creation.
    pub fn find(&self, area: Rect, mut keep: impl FnMut(&Rect) -> bool) -> Vec<Id> {
        let mut found = Vec::new();
        self.grid.visit(area, |entry| found.extend(keep(&entry.rect).then_some(entry.id)));
        self.arena.sort(&mut found);
        found
    }

    /// Whether any living brick that meets an area passes a test.
    pub fn any(&self, area: Rect, mut test: impl FnMut(Id, &Brick) -> bool) -> bool {
        self.grid.any(area, |entry| self.arena.get(entry.id).is_some_and(|brick| test(entry.id, brick)))
    }

    pub(super) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(super) fn version(&self) -> u64 {
        self.version
    }

    pub(super) fn is_calm(&self) -> bool {
        self.version == self.version_at_tick_start
    }

    pub(super) fn longest_glide(&self) -> f64 {
        self.longest_glide
    }

    pub(super) fn disturb(&mut self) {
        self.version += 1;
    }

    pub(super) fn begin_tick(&mut self) {
        self.tick += 1;
        self.version_at_tick_start = self.version;
        self.longest_glide = 0.0;
    }

    pub(super) fn regrid(&mut self, field: Vec2) {
        self.grid = Grid::new(field).into();
        self.arena.iter().for_each(|(id, brick)| Rc::make_mut(&mut self.grid).insert(id, brick.rect));
    }

    /// Ends every brick, without searching the grid for each.
    pub(super) fn end_all(&mut self, field: Vec2) {
        Rc::make_mut(&mut self.arena).end_all();
        self.remaining = 0;
        self.regrid(field);
    }

    pub(super) fn reap(&mut self, gone: impl FnMut(Id)) {
        if self.arena.count() < self.arena.order().len() {
            Rc::make_mut(&mut self.arena).reap(gone);
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.arena.bytes() + self.grid.bytes()
    }
}
