//! This module keeps a compact copy of each brick's hit data. A whole field of copies fits in the processor's cache,
//! which the bricks themselves would not.

use std::rc::Rc;

use super::arena::Id;
use super::brick::{Brick, HitData};
use super::form::Form;
use super::geometry::Rect;
use super::hull::Hull;
use super::processor::prefetch;
use super::solid::Solid;

#[derive(Clone, Debug)]
#[repr(align(64))]
struct HitDataLine {
    id: Id,
    rect: Rect,
    shape: Option<Rc<(Form, Hull)>>,
    solid: bool,
    breakable: bool,
    has_kind: bool,
}

/// The bricks' hit data, indexed by slot. It is shared with snapshots until an entry changes.
#[derive(Clone, Debug, Default)]
pub struct HitDataCache(Rc<Vec<Option<HitDataLine>>>);

impl HitDataCache {
    pub fn copy(&mut self, id: Id, brick: &Brick) {
        let (copies, slot) = (Rc::make_mut(&mut self.0), id.slot() as usize);
        let Brick { rect, solid, breakable, .. } = *brick;
        copies.resize(copies.len().max(slot + 1), None);
        copies[slot] = Some(HitDataLine {
            id,
            rect,
            shape: brick.shape.clone(),
            solid,
            breakable,
            has_kind: brick.kind.is_some(),
        });
    }

    pub fn forget(&mut self, id: Id) {
        Rc::make_mut(&mut self.0)[id.slot() as usize] = None;
    }

    #[inline(always)]
    pub fn get(&self, id: Id) -> Option<HitData<'_>> {
        let copy = self.0.get(id.slot() as usize)?.as_ref().filter(|copy| copy.id == id)?;
        let HitDataLine { rect, solid, breakable, has_kind, .. } = *copy;
        let shape = copy.shape.as_ref().map_or(Solid::Upright(rect), |shape| Solid::Shaped(&shape.1));
        Some(HitData { shape, solid, breakable, has_kind })
    }

    #[inline(always)]
    pub fn prefetch(&self, id: Id) {
        if let Some(it) = self.0.get(id.slot() as usize) {
            prefetch(it);
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }
}
