//! A copy of what a hit reads of each brick. A field's worth of these fits the processor's cache, where the bricks would not.

use std::rc::Rc;

use super::arena::Id;
use super::brick::{Brick, Gist};
use super::form::Form;
use super::geometry::Rect;
use super::hull::Hull;
use super::processor::prefetch;
use super::solid::Solid;

#[derive(Clone, Debug)]
#[repr(align(64))]
struct GistCopy {
    id: Id,
    rect: Rect,
    shape: Option<Rc<(Form, Hull)>>,
    solid: bool,
    breakable: bool,
    has_kind: bool,
}

/// By slot, and shared with snapshots until one changes.
#[derive(Clone, Debug, Default)]
pub struct Gists(Rc<Vec<Option<GistCopy>>>);

impl Gists {
    pub fn copy(&mut self, id: Id, brick: &Brick) {
        let (copies, slot) = (Rc::make_mut(&mut self.0), id.slot() as usize);
        let Brick { rect, solid, breakable, .. } = *brick;
        copies.resize(copies.len().max(slot + 1), None);
        copies[slot] =
            Some(GistCopy { id, rect, shape: brick.shape.clone(), solid, breakable, has_kind: brick.kind.is_some() });
    }

    pub fn forget(&mut self, id: Id) {
        Rc::make_mut(&mut self.0)[id.slot() as usize] = None;
    }

    #[inline(always)]
    pub fn get(&self, id: Id) -> Option<Gist<'_>> {
        let copy = self.0.get(id.slot() as usize)?.as_ref().filter(|copy| copy.id == id)?;
        let GistCopy { rect, solid, breakable, has_kind, .. } = *copy;
        let shape = copy.shape.as_ref().map_or(Solid::Upright(rect), |shape| Solid::Shaped(&shape.1));
        Some(Gist { shape, solid, breakable, has_kind })
    }

    #[inline(always)]
    pub fn warm(&self, id: Id) {
        self.0.get(id.slot() as usize).into_iter().for_each(prefetch);
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }
}
