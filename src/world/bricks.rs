//! `Bricks` stores the bricks and keeps their broad-phase grid, caches and counts up to date. A brick that stays still
//! costs no time per tick.

use std::rc::Rc;

use super::arena::{Arena, Id};
use super::brick::{Brick, HitData, Mover};
use super::coarse_grid::{CoarseGrid, CoarseHits};
use super::geometry::{Rect, Vec2};
use super::grid::{Grid, GridEntry};
use super::hit_cache::HitDataCache;
use super::journal::Journal;
use super::processor::prefetch;
use super::ray::Ray;
use super::solid::Solid;
use super::units::DT;

/// A brick's displacement in one tick, in pixels, and its rotation, in degrees.
#[derive(Clone, Copy, Debug, Default)]
pub struct Glide {
    pub step: Vec2,
    pub turn: f64,
}

#[derive(Clone, Debug)]
pub struct Bricks {
    /// The bricks themselves. Like `grid`, they are shared with snapshots until a brick changes.
    arena: Rc<Arena<Brick>>,
    grid: Rc<Grid>,
    hit_cache: HitDataCache,
    coarse_grid: CoarseGrid,
    remaining: usize,
    /// The bricks that have a velocity or a spin.
    driven: Rc<Vec<Id>>,
    /// Whether any brick may be something other than an axis-aligned box.
    has_shapes: bool,
    /// Whether every brick is known to be `Brick::is_plain`. Like `has_shapes`, it saves most games an arena lookup.
    are_plain: bool,
    dynamic: usize,
    /// The bricks whose changes the rigid-body solver has yet to take over. It is `None` while there is no solver.
    changed: Option<Vec<Id>>,
    tick: u64,
    /// A counter that rises whenever a free path may have become blocked.
    version: u64,
    version_at_tick_start: u64,
    /// The farthest that any point of a brick has moved in this tick, in pixels.
    longest_glide: f64,
    journal: Journal,
}

impl Bricks {
    pub(super) fn new(field: Vec2) -> Self {
        Self {
            arena: Rc::default(),
            grid: Grid::new(field).into(),
            hit_cache: HitDataCache::default(),
            coarse_grid: CoarseGrid::default(),
            remaining: 0,
            tick: 1,
            driven: Rc::default(),
            has_shapes: false,
            are_plain: true,
            dynamic: 0,
            changed: None,
            version: 1,
            version_at_tick_start: 0,
            longest_glide: 0.0,
            journal: Journal::default(),
        }
    }

    pub fn arena(&self) -> &Arena<Brick> {
        &self.arena
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    pub fn remaining(&self) -> usize {
        self.remaining
    }

    pub fn add(&mut self, mut brick: Brick) -> Id {
        let (rect, is_driven) = (brick.rect, brick.is_driven());
        self.remaining += usize::from(brick.is_required());
        (self.has_shapes, brick.is_listed) = (self.has_shapes || brick.shape.is_some(), is_driven);
        self.are_plain &= brick.is_plain();
        self.dynamic += usize::from(brick.is_dynamic());
        (brick.has_copy, brick.is_noted) = (true, self.changed.is_some());
        let id = Rc::make_mut(&mut self.arena).add(brick);
        self.note_for_solver(id);
        if let Some(brick) = self.arena.get(id) {
            self.hit_cache.copy(id, brick);
        }
        Rc::make_mut(&mut self.grid).insert(id, rect);
        if is_driven {
            Rc::make_mut(&mut self.driven).push(id);
        }
        self.journal.note(id);
        self.invalidate_clearances();
        id
    }

    /// Changes a living brick.
    pub fn edit<R>(&mut self, id: Id, change: impl FnOnce(&mut Brick) -> R) -> Option<R> {
        self.change(id, Mover::Script, change)
    }

    /// Changes a living brick for a tween. The move is swept if it stays within the limits on speed and spin.
    #[inline]
    pub fn tween<R>(&mut self, id: Id, change: impl FnOnce(&mut Brick) -> R) -> Option<R> {
        self.change(id, Mover::Tween, change)
    }

    /// Changes only a brick's position, and returns whether the brick is alive. For an upright box that keeps moving,
    /// this skips most of the work of `change`.
    #[inline(always)]
    pub fn slide(&mut self, id: Id, mover: Mover, place: impl FnOnce(Vec2) -> Vec2) -> bool {
        let Some(brick) = Rc::make_mut(&mut self.arena).living_mut(id) else { return false };
        if brick.shape.is_some() || brick.body.is_some() || brick.has_copy || self.changed.is_some() {
            let to = place(brick.position());
            self.move_to(id, mover, to);
            return true;
        }
        let rect = brick.rect;
        let to = place(rect.center);
        brick.rect.center = to;
        if to != rect.center {
            let glide = brick.moved.note(self.tick, mover, [(rect.center, 0.0), (to, 0.0)], 0.0);
            if glide > self.longest_glide {
                self.longest_glide = glide;
            }
            Rc::make_mut(&mut self.grid).slide(id, rect.center, Rect { center: to, ..rect });
            self.version += 1;
        }
        self.journal.note(id);
        true
    }

    #[inline(never)]
    fn move_to(&mut self, id: Id, mover: Mover, to: Vec2) {
        self.change(id, mover, |brick| brick.reform(|form| form.rect.center = to));
    }

    /// Changes a dynamic brick to what the rigid-body solver has found.
    pub(super) fn follow_solver(&mut self, id: Id, change: impl FnOnce(&mut Brick)) {
        self.change(id, Mover::Solver, change);
    }

    #[inline]
    fn change<R>(&mut self, id: Id, mover: Mover, change: impl FnOnce(&mut Brick) -> R) -> Option<R> {
        let brick = Rc::make_mut(&mut self.arena).living_mut(id)?;
        let (rect, required, substance) = (brick.rect, brick.is_required(), (brick.solid, brick.breakable));
        let (shape, from, angle) = (brick.shape.clone(), brick.position(), brick.angle());
        let was_dynamic = brick.is_dynamic();
        let result = change(brick);
        self.journal.note(id);
        self.remaining = self.remaining + usize::from(brick.is_required()) - usize::from(required);
        let has_moved = brick.rect != rect || brick.shape.as_ref().map(Rc::as_ptr) != shape.as_ref().map(Rc::as_ptr);
        if brick.has_copy {
            brick.has_copy = !has_moved || brick.moved.tick + 1 != self.tick || brick.moved.tick == 0;
            if brick.has_copy { self.hit_cache.copy(id, brick) } else { self.hit_cache.forget(id) }
        }
        if has_moved {
            self.longest_glide = self.longest_glide.max(brick.note_move(self.tick, mover, from, angle));
            self.has_shapes |= brick.shape.is_some();
            Rc::make_mut(&mut self.grid).relocate(id, rect, brick.rect);
        }

        self.are_plain &= brick.is_plain();
        let is_changed = has_moved || (brick.solid, brick.breakable) != substance;
        if mover != Mover::Solver && brick.body.is_some() {
            self.dynamic = self.dynamic + usize::from(brick.is_dynamic()) - usize::from(was_dynamic);
            brick.is_asleep &= !is_changed && brick.velocity == Vec2::ZERO && brick.spin == 0.0;
        }
        if let Some(changed) = &mut self.changed
            && mover != Mover::Solver
            && (is_changed || brick.body.is_some() && !brick.is_asleep)
            && !std::mem::replace(&mut brick.is_noted, true)
        {
            changed.push(id);
        }
        if brick.is_driven() && !std::mem::replace(&mut brick.is_listed, true) {
            Rc::make_mut(&mut self.driven).push(id);
        }
        self.version += u64::from(is_changed || brick.is_dynamic() != was_dynamic);
        Some(result)
    }

    /// Moves and turns each brick by a tick of its velocity and spin.
    pub fn drive(&mut self) {
        if self.driven.is_empty() {
            return;
        }
        let drive = |brick: &mut Brick| {
            if !brick.is_dynamic() {
                let (step, turn) = (brick.velocity * DT, brick.spin * DT);
                brick.reform(|form| (form.rect.center, form.angle) = (form.rect.center + step, form.angle + turn));
                if brick.body().material.is_damped() {
                    (brick.velocity, brick.spin) = brick.damped_by(brick.body().material);
                }
            }
            brick.is_listed = brick.is_driven();
            brick.is_listed
        };
        let mut driven = Rc::unwrap_or_clone(std::mem::take(&mut self.driven));
        driven.retain(|&id| self.change(id, Mover::Velocity, drive) == Some(true));
        self.driven = driven.into();
    }

    #[inline]
    pub(super) fn bounciness(&self, id: Id) -> f64 {
        if self.are_plain { 1.0 } else { self.arena.get(id).map_or(1.0, |brick| brick.bounciness) }
    }

    #[inline]
    pub(super) fn is_plain(&self, id: Id) -> bool {
        self.are_plain || self.arena.get(id).is_none_or(Brick::is_plain)
    }

    pub fn dynamic_count(&self) -> usize {
        self.dynamic
    }

    /// Returns a brick if it is alive and dynamic.
    #[inline]
    pub fn dynamic(&self, id: Id) -> Option<&Brick> {
        if self.dynamic == 0 { None } else { self.arena.living(id).filter(|brick| brick.is_dynamic()) }
    }

    fn note_for_solver(&mut self, id: Id) {
        self.changed.iter_mut().for_each(|changed| changed.push(id));
    }

    pub(super) fn has_changes(&self) -> bool {
        self.changed.as_ref().is_some_and(|changed| !changed.is_empty())
    }

    /// Returns the bricks that were added, changed or ended since the last call, oldest first. Further changes are
    /// noted only if `go_on` is true.
    pub(super) fn take_changes(&mut self, go_on: bool) -> Vec<Id> {
        let mut changed = std::mem::replace(&mut self.changed, go_on.then(Vec::new)).unwrap_or_default();
        self.arena.sort(&mut changed);
        for id in &changed {
            if let Some(brick) = Rc::make_mut(&mut self.arena).living_mut(*id) {
                brick.is_noted = false;
            }
        }
        changed
    }

    pub(super) fn has_shapes(&self) -> bool {
        self.has_shapes
    }

    /// Returns the data that a hit needs from a brick, or `None` if the brick has ended.
    #[inline(always)]
    pub fn hit_data(&self, id: Id) -> Option<HitData<'_>> {
        self.hit_cache.get(id).or_else(|| self.arena.living(id).map(Brick::hit_data))
    }

    /// Casts a ray through the coarse grid. See `CoarseGrid::look`.
    #[inline(always)]
    pub(super) fn look_ahead_coarsely(&mut self, ray: &Ray, left: u32) -> Option<CoarseHits> {
        self.coarse_grid.look(&self.grid, self.version, ray, left)
    }

    /// Prefetches a brick's hit data into the processor's cache.
    #[inline(always)]
    pub(super) fn prefetch_hit_data(&self, id: Id) {
        self.hit_cache.prefetch(id);
    }

    #[inline(always)]
    pub(super) fn prefetch_shape(&self, id: Id) {
        if let Some(HitData { shape: Solid::Shaped(hull), .. }) = self.hit_cache.get(id) {
            prefetch(hull);
        }
    }

    #[inline(always)]
    pub(super) fn prefetch_coarse(&self, ray: &Ray) {
        self.coarse_grid.prefetch(ray);
    }

    /// Returns the collision shape of a grid entry.
    #[inline]
    pub(super) fn solid_of(&self, entry: &GridEntry) -> Solid<'_> {
        let hit_data = if self.has_shapes { self.hit_data(entry.id) } else { None };
        hit_data.map_or(Solid::Upright(entry.rect), |hit_data| hit_data.shape)
    }

    /// Takes hit points from a breakable brick. Returns whether that ended it.
    #[inline(always)]
    pub fn damage(&mut self, id: Id, amount: f64) -> bool {
        self.hit_data(id).is_some_and(|hit_data| hit_data.breakable) && self.reduce_hp(id, amount)
    }

    fn reduce_hp(&mut self, id: Id, amount: f64) -> bool {
        let Some(brick) = Rc::make_mut(&mut self.arena).living_mut(id) else { return false };
        self.journal.note(id);
        // Ten hits of 0.1 must break a brick of 1.
        brick.hp = if brick.hp - amount < 1e-9 { 0.0 } else { brick.hp - amount };
        brick.hp == 0.0 && self.end(id)
    }

    pub fn end(&mut self, id: Id) -> bool {
        let Some(brick) = self.arena.living(id) else { return false };
        self.remaining -= usize::from(brick.is_required());
        self.dynamic -= usize::from(brick.is_dynamic());
        Rc::make_mut(&mut self.grid).remove(id, brick.rect);
        self.coarse_grid.erase(brick.rect);
        self.journal.note(id);
        self.hit_cache.forget(id);
        self.note_for_solver(id);
        Rc::make_mut(&mut self.arena).end(id)
    }

    /// Returns whether a brick has moved, teleported or changed its shape in this tick.
    pub(super) fn has_moved(&self, brick: &Brick) -> bool {
        brick.moved.tick == self.tick
    }

    /// Returns a brick's displacement and rotation in this tick, which are zero if it teleported.
    pub fn glide(&self, brick: &Brick) -> Glide {
        let glide = Glide { step: brick.position() - brick.moved.from, turn: brick.angle() - brick.moved.angle };
        if self.has_moved(brick) && brick.moved.is_swept { glide } else { Glide::default() }
    }

    /// Returns the living bricks whose boxes touch an area and that pass a test, in order of creation.
    pub fn find(&self, area: Rect, mut keep: impl FnMut(&Brick) -> bool) -> Vec<Id> {
        let mut found = Vec::new();
        self.grid
            .visit(area, |entry| found.extend(self.arena.get(entry.id).is_some_and(&mut keep).then_some(entry.id)));
        self.arena.sort(&mut found);
        found
    }

    /// Returns whether any living brick whose box touches an area passes a test.
    pub fn any(&self, area: Rect, mut test: impl FnMut(Id, &Brick) -> bool) -> bool {
        self.grid.any(area, |entry| self.arena.get(entry.id).is_some_and(|brick| test(entry.id, brick)))
    }

    pub(super) fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Returns the low bits of the version, with the top bit set so that the stamp is never 0. They are enough to tell
    /// this version from those of the last few ticks.
    #[inline]
    pub(super) fn stamp(&self) -> u32 {
        self.version as u32 | 1 << 31
    }

    pub(super) fn is_at_rest(&self) -> bool {
        self.version == self.version_at_tick_start
    }

    pub fn longest_glide(&self) -> f64 {
        self.longest_glide
    }

    pub(super) fn invalidate_clearances(&mut self) {
        self.version += 1;
    }

    pub(super) fn begin_tick(&mut self) {
        self.tick += 1;
        self.version_at_tick_start = self.version;
        self.longest_glide = 0.0;
    }

    pub(super) fn regrid(&mut self, field: Vec2) {
        (self.grid, self.coarse_grid) = (Grid::new(field).into(), CoarseGrid::default());
        self.arena.iter().for_each(|(id, brick)| Rc::make_mut(&mut self.grid).insert(id, brick.rect));
    }

    /// Ends every brick, without searching the grid for each.
    pub(super) fn end_all(&mut self, field: Vec2) {
        Rc::make_mut(&mut self.arena).end_all();
        (self.remaining, self.has_shapes, self.are_plain, self.dynamic, self.changed) = (0, false, true, 0, None);
        (self.journal, self.hit_cache) = Default::default();
        self.regrid(field);
    }

    pub(super) fn reap(&mut self, gone: impl FnMut(Id)) {
        if self.arena.has_ended() {
            Rc::make_mut(&mut self.arena).reap(gone);
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.arena.bytes() + self.grid.bytes() + self.hit_cache.bytes()
    }
}
