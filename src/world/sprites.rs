//! `Sprites` stores the sprites and keeps their broad-phase grid up to date.

use std::cell::OnceCell;
use std::rc::Rc;

use super::arena::{Arena, Id};
use super::geometry::Vec2;
use super::grid::Grid;
use super::sprite::{NewSprite, Sprite, SpriteMut, SpriteTraits};
use super::sprite_block::{Block, Column, place_of};

#[derive(Clone, Debug)]
pub struct Sprites {
    pub(super) arena: Arena<SpriteTraits>,
    pub(super) blocks: Vec<Block>,
    /// The sprites that have a kind, with that kind, oldest first.
    with_kind: Vec<(Id, Rc<str>)>,
    field: Vec2,
    /// Whether no sprite has changed in this tick. The first change notes all positions.
    pub(super) are_still: bool,
    /// The sprites' broad phase, which is built on the first overlap query and maintained from then on.
    pub(super) grid: OnceCell<Grid>,
}

impl Sprites {
    pub(super) fn new(field: Vec2) -> Self {
        let (arena, blocks, with_kind, grid) = Default::default();
        Self { arena, blocks, with_kind, field, are_still: true, grid }
    }

    pub(super) fn grid(&self) -> &Grid {
        self.grid.get_or_init(|| {
            let mut grid = Grid::new(self.field);
            self.iter().for_each(|(id, sprite)| grid.insert(id, sprite.rect()));
            grid
        })
    }

    pub fn arena(&self) -> &Arena<SpriteTraits> {
        &self.arena
    }

    #[inline(always)]
    fn whole<'a>(&'a self, id: Id, traits: &'a SpriteTraits) -> Sprite<'a> {
        let (index, lane) = place_of(id);
        Sprite { traits, block: &self.blocks[index], lane }
    }

    /// Returns a sprite, even one that has ended, until it is reaped.
    #[inline(always)]
    pub fn get(&self, id: Id) -> Option<Sprite<'_>> {
        self.arena.get(id).map(|traits| self.whole(id, traits))
    }

    pub fn living(&self, id: Id) -> Option<Sprite<'_>> {
        self.arena.living(id).map(|traits| self.whole(id, traits))
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id, Sprite<'_>)> {
        self.arena.iter().map(|(id, traits)| (id, self.whole(id, traits)))
    }

    /// Returns the living sprites whose kind passes a test, oldest first.
    pub fn of_kinds(&self, passes: impl Fn(&str) -> bool) -> Vec<Id> {
        let runs = self.with_kind.chunk_by(|one, next| Rc::ptr_eq(&one.1, &next.1));
        let found = runs.filter(|run| passes(&run[0].1)).flatten().map(|(id, _)| *id);
        found.filter(|id| self.arena.living(*id).is_some()).collect()
    }

    pub fn add(&mut self, NewSprite { traits, mut block }: NewSprite) -> Id {
        let kind = traits.kind.clone();
        let id = self.arena.add(traits);
        let (index, lane) = place_of(id);
        self.with_kind.extend(kind.map(|kind| (id, kind)));
        self.blocks.resize_with(self.blocks.len().max(index + 1), Block::default);
        block.note_positions();
        let own = &mut self.blocks[index];
        own.copy(lane, &block, 0);
        (own.ids[lane], own.living) = (id, own.living | 1 << lane);
        if let Some(grid) = self.grid.get_mut() {
            grid.insert(id, block.rect(0));
        }
        id
    }

    /// Changes a living sprite.
    #[inline(always)]
    pub fn edit<R>(&mut self, id: Id, change: impl FnOnce(&mut SpriteMut) -> R) -> Option<R> {
        if self.are_still {
            self.note_positions();
        }
        let (traits, (index, lane)) = (self.arena.living_mut(id)?, place_of(id));
        let block = &mut self.blocks[index];
        let before = self.grid.get_mut().map(|grid| (grid, block.rect(lane)));
        let result = change(&mut SpriteMut { traits, block, lane });
        if let Some((grid, rect)) = before.filter(|(_, rect)| *rect != block.rect(lane)) {
            grid.relocate(id, rect, block.rect(lane));
        }
        Some(result)
    }

    pub fn end(&mut self, id: Id) -> bool {
        if !self.arena.end(id) {
            return false;
        }
        let (index, lane) = place_of(id);
        let block = &mut self.blocks[index];
        (block.living, block.ended) = (block.living & !(1 << lane), block.ended | 1 << lane);
        if let Some(grid) = self.grid.get_mut() {
            grid.remove(id, block.rect(lane));
        }
        true
    }

    /// Returns a sprite's displacement in this tick, whatever has caused it.
    pub fn displacement(&self, sprite: Sprite) -> Vec2 {
        let previous = sprite.block.pair(Column::PreviousX, sprite.lane);
        if self.are_still { Vec2::ZERO } else { sprite.rect().center - previous }
    }

    #[cold]
    fn note_positions(&mut self) {
        self.are_still = false;
        self.blocks.iter_mut().for_each(Block::note_positions);
    }

    pub(super) fn regrid(&mut self, field: Vec2) {
        (self.field, self.grid) = (field, OnceCell::new());
    }

    pub(super) fn end_all(&mut self, field: Vec2) {
        self.regrid(field);
        self.arena.ids().into_iter().for_each(|id| _ = self.end(id));
    }

    pub(super) fn reap(&mut self, mut gone: impl FnMut(Id)) {
        if !self.arena.has_ended() {
            return;
        }
        let blank = Block::default();
        self.arena.reap(|id| {
            let (index, lane) = place_of(id);
            self.blocks[index].copy(lane, &blank, 0);
            self.blocks[index].ended &= !(1 << lane);
            gone(id);
        });
        self.with_kind.retain(|(id, _)| self.arena.get(*id).is_some());
        self.blocks.truncate(self.blocks.iter().rposition(|block| block.living != 0).map_or(0, |last| last + 1));
    }

    pub(super) fn bytes(&self) -> usize {
        self.arena.bytes() + size_of_val(&self.blocks[..]) + self.grid.get().map_or(0, Grid::bytes)
    }
}
