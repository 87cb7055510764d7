//! Caches the bricks' quads between frames, and repaints only the bricks that have changed.

use std::ops::Range;
use std::rc::{Rc, Weak};

use bytemuck::Zeroable;
use rustc_hash::FxHashMap;

use super::looks::Looks;
use super::painter::{MOST_QUADS, Painter, Quad};
use super::view::View;
use crate::language::Translator;
use crate::sim::{Program, Sim};
use crate::world::{Glide, Id, JournalMark, Rect, Vec2};

/// If more ranges than this have changed, they are merged and uploaded as one.
const MOST_CHANGES: usize = 64;
/// The furthest that a brick's quads may reach outside its bounding box, in pixels of the field.
const OVERHANG: f64 = 64.0;

/// The state on which every brick's quads depend. A change to it invalidates the cache.
#[derive(Clone, Copy, PartialEq)]
struct CacheKey {
    view: View,
    window: Vec2,
    atlas_edition: u64,
    has_patterns: bool,
}

#[derive(Clone, Copy)]
struct BrickSource<'a> {
    sim: &'a Sim,
    looks: Looks<'a>,
    lag: f64,
}

#[derive(Default)]
pub struct BrickCache {
    /// The quads, in the bricks' order. A brick that needs fewer quads than before leaves empty ones.
    pub quads: Vec<Quad>,
    /// The ranges of `quads` that have changed since a host last took this list.
    pub changes: Vec<Range<usize>>,
    /// A counter that increases with each change to `quads`.
    pub(super) version: u64,
    /// The end index in `quads` of each brick that has quads, in order.
    ends: Vec<usize>,
    places: FxHashMap<Id, usize>,
    last_serial: u64,
    /// The most quads that there may be before a full repaint removes the empty ones.
    room: usize,
    /// The moving and animated bricks, which are repainted in every frame.
    animated: Vec<Id>,
    viewing: Option<CacheKey>,
    program: Weak<Program>,
    translator: Weak<Translator>,
    read: JournalMark,
}

impl BrickCache {
    /// Puts a scene's bricks over what has been painted so far.
    pub(super) fn paint(painter: &mut Painter, sim: &Sim, looks: Looks, lag: f64) {
        let scene = &BrickSource { sim, looks, lag };
        let (mut brick_cache, under) = (std::mem::take(&mut painter.brick_cache), std::mem::take(&mut painter.quads));
        let (journal, program) = (scene.sim.world.bricks.journal(), Rc::downgrade(&scene.sim.program));
        let viewing = Some(CacheKey {
            view: painter.view,
            window: painter.window(),
            atlas_edition: painter.atlas.edition,
            has_patterns: scene.looks.has_patterns,
        });
        let changed = journal
            .since(brick_cache.read)
            .filter(|_| brick_cache.viewing == viewing && brick_cache.program.ptr_eq(&program))
            .filter(|_| brick_cache.translator.as_ptr() == Rc::as_ptr(&painter.translator));
        brick_cache.translator = Rc::downgrade(&painter.translator);
        if changed.and_then(|changed| brick_cache.update(painter, scene, changed)).is_none() {
            brick_cache.paint_all(painter, scene);
        }
        (brick_cache.viewing, brick_cache.program, brick_cache.read) = (viewing, program, journal.bookmark());
        (painter.bricks_at, painter.brick_cache, painter.quads) = (Some(under.len()), brick_cache, under);
    }

    fn paint_brick(&mut self, painter: &mut Painter, scene: &BrickSource, id: Id) {
        let bricks = &scene.sim.world.bricks;
        let Some(brick) = bricks.arena().living(id).filter(|brick| brick.visible) else { return };
        let (mut form, Glide { step, turn }) = (brick.form(), bricks.glide(brick));
        (form.rect.center, form.angle) = (form.rect.center - step * scene.lag, form.angle - turn * scene.lag);
        scene.looks.brick(painter, brick, &form, id.slot().into());
        if step != Vec2::ZERO || turn != 0.0 || brick.image.as_ref().is_some_and(|image| image.fps > 0.0) {
            self.animated.push(id);
        }
    }

    fn note_last(&mut self, scene: &BrickSource, id: Id, end: usize) {
        self.places.insert(id, self.ends.len());
        self.ends.push(end);
        self.last_serial = scene.sim.world.bricks.arena().life(id).map_or(0, |life| life.serial);
    }

    fn note_change(&mut self, change: Range<usize>) {
        self.version += 1;
        self.changes.push(change);
        if self.changes.len() > MOST_CHANGES {
            let whole = self.changes.drain(..).reduce(|a, b| a.start.min(b.start)..a.end.max(b.end));
            self.changes.extend(whole);
        }
    }

    fn paint_all(&mut self, painter: &mut Painter, scene: &BrickSource) {
        let (world, view) = (&scene.sim.world, painter.view);
        let reach = OVERHANG + world.bricks.longest_glide();
        let shown = Rect::new(view.locate(painter.window() / 2.0), painter.window() / view.scale + 2.0 * reach);
        let is_mostly_hidden = shown.size().min(world.size()).element_product() < world.size().element_product() / 4.0;
        let ids = if is_mostly_hidden { world.bricks.find(shown, |_| true) } else { world.bricks.arena().ids() };

        painter.quads = std::mem::take(&mut self.quads);
        painter.quads.clear();
        self.ends.clear();
        self.places.clear();
        self.animated.clear();
        self.changes.clear();
        self.last_serial = 0;
        for id in ids {
            let start = painter.quads.len();
            self.paint_brick(painter, scene, id);
            if painter.quads.len() > start {
                self.note_last(scene, id, painter.quads.len());
            }
        }
        self.quads = std::mem::take(&mut painter.quads);
        self.room = (2 * self.quads.len() + 1024).min(MOST_QUADS);
        self.note_change(0..self.quads.len());
    }

    /// Repaints the changed and the animated bricks. Returns `None` if a full repaint is needed or would be faster.
    fn update(&mut self, painter: &mut Painter, scene: &BrickSource, changed: &[Id]) -> Option<()> {
        let (arena, mut due) = (scene.sim.world.bricks.arena(), [&self.animated, changed].concat());
        if due.len() > self.ends.len() + 16 {
            return None;
        }
        arena.sort(&mut due);
        self.animated.clear();
        let mut may_grow = MOST_CHANGES;
        for id in due {
            painter.quads.clear();
            self.paint_brick(painter, scene, id);
            if !self.places.contains_key(&id) {
                if painter.quads.is_empty() {
                    continue;
                }
                arena.life(id).filter(|life| life.serial > self.last_serial)?;
                self.note_last(scene, id, self.quads.len());
            }
            // Making room moves all later quads.
            may_grow = may_grow.checked_sub(usize::from(self.replace(self.places[&id], &mut painter.quads)))?;
        }
        (self.quads.len() <= self.room).then_some(())
    }

    /// Replaces one brick's quads. Returns whether later quads had to move to make room.
    fn replace(&mut self, place: usize, quads: &mut Vec<Quad>) -> bool {
        let old = place.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[place];
        quads.resize(quads.len().max(old.len()), Quad::zeroed());
        let growth = quads.len() - old.len();
        if growth > 0 {
            self.ends[place..].iter_mut().for_each(|end| *end += growth);
            self.quads.splice(old.clone(), quads.drain(..));
            self.note_change(old.start..self.quads.len());
        } else if self.quads[old.clone()] != **quads {
            self.quads[old.clone()].copy_from_slice(quads);
            self.note_change(old);
        }
        growth > 0
    }
}
