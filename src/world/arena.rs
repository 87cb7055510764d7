//! An arena stores objects under generational ids and iterates over them in order of creation.

use slotmap::{Key, KeyData, SlotMap};

slotmap::new_key_type! {
    pub struct Id;
}

impl Id {
    /// The short id that stands for no object.
    pub(super) const NO_SHORT: u32 = 0;

    /// Returns the id of the item that `Arena::with_first` is given.
    #[inline]
    pub fn first() -> Self {
        Self::from_short(1)
    }

    /// Returns the id that the item at an index gets in a new arena.
    pub fn nth(index: usize) -> Self {
        Self::from_short(index as u32 + 1)
    }

    /// Returns the id's slot, a small positive number that is reused once the object is gone.
    pub fn slot(self) -> u32 {
        self.data().as_ffi() as u32
    }

    /// Packs the id into 32 bits that are never 0. Returns `None` if it does not fit, as when its slot has been reused
    /// thousands of times.
    #[inline]
    pub(super) fn short(self) -> Option<u32> {
        let (slot, uses) = (self.slot(), (self.data().as_ffi() >> 33) as u32);
        (slot < 1 << 20 && uses < 1 << 12).then_some(uses << 20 | slot)
    }

    #[inline]
    pub(super) fn from_short(short: u32) -> Self {
        KeyData::from_ffi(u64::from(short >> 20) << 33 | u64::from(short % (1 << 20))).into()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Life {
    pub alive: bool,
    /// The object's serial number, which rises with each object that the arena creates.
    pub serial: u64,
}

#[derive(Clone, Debug)]
pub struct Arena<T> {
    slots: SlotMap<Id, (Life, T)>,
    order: Vec<Id>,
    ended: Vec<Id>,
    made: u64,
}

impl<T> Default for Arena<T> {
    fn default() -> Self {
        Self { slots: SlotMap::with_key(), order: Vec::new(), ended: Vec::new(), made: 0 }
    }
}

impl<T> Arena<T> {
    /// Creates an arena with one item, which gets `Id::first()` and the serial number 0.
    pub fn with_first(item: T) -> Self {
        let mut slots = SlotMap::with_key();
        let id = slots.insert((Life { alive: true, serial: 0 }, item));
        assert_eq!(id, Id::first());
        Self { slots, order: vec![id], ended: Vec::new(), made: 0 }
    }

    pub fn add(&mut self, item: T) -> Id {
        self.made += 1;
        let id = self.slots.insert((Life { alive: true, serial: self.made }, item));
        self.order.push(id);
        id
    }

    /// Returns the number of living objects.
    pub fn count(&self) -> usize {
        self.order.len() - self.ended.len()
    }

    /// Returns whether an object has ended and is not reaped yet.
    pub fn has_ended(&self) -> bool {
        !self.ended.is_empty()
    }

    /// Returns every id in order of creation, including those of the objects that ended in this tick.
    pub fn order(&self) -> &[Id] {
        &self.order
    }

    pub fn life(&self, id: Id) -> Option<&Life> {
        self.slots.get(id).map(|(life, _)| life)
    }

    /// Returns an object, even one that has ended, until it is reaped.
    pub fn get(&self, id: Id) -> Option<&T> {
        self.slots.get(id).map(|(_, item)| item)
    }

    pub fn living(&self, id: Id) -> Option<&T> {
        self.slots.get(id).filter(|(life, _)| life.alive).map(|(_, item)| item)
    }

    pub fn living_mut(&mut self, id: Id) -> Option<&mut T> {
        self.slots.get_mut(id).filter(|(life, _)| life.alive).map(|(_, item)| item)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id, &T)> {
        self.order.iter().filter_map(|&id| Some((id, self.living(id)?)))
    }

    /// Returns the items in no particular order, including those that ended in this tick.
    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.slots.values_mut().map(|(_, item)| item)
    }

    pub fn ids(&self) -> Vec<Id> {
        self.iter().map(|(id, _)| id).collect()
    }

    /// Puts ids in order of creation and drops repeats.
    pub fn sort(&self, ids: &mut Vec<Id>) {
        ids.sort_by_cached_key(|&id| self.life(id).map(|life| life.serial));
        ids.dedup();
    }

    /// Ends an object, and returns whether it was alive.
    pub fn end(&mut self, id: Id) -> bool {
        let was_alive = self.slots.get_mut(id).is_some_and(|(life, _)| std::mem::take(&mut life.alive));
        if was_alive {
            self.ended.push(id);
        }
        was_alive
    }

    pub fn end_all(&mut self) {
        self.ids().into_iter().for_each(|id| _ = self.end(id));
    }

    pub fn reap(&mut self, mut gone: impl FnMut(Id)) {
        if self.ended.is_empty() {
            return;
        }
        for id in self.ended.drain(..) {
            self.slots.remove(id);
            gone(id);
        }
        self.order.retain(|&id| self.slots.contains_key(id));
    }

    pub fn bytes(&self) -> usize {
        self.slots.capacity() * (size_of::<(Life, T)>() + 8) + self.order.len() * size_of::<Id>()
    }
}
