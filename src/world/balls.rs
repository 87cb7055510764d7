//! `Balls` stores the balls contiguously in order of creation, since every tick iterates over all of them.

use super::arena::{Arena, Id, Life};
use super::ball::{Ball, BallTraits};

#[derive(Clone, Debug, Default)]
pub struct Balls {
    /// Each ball's index in `packed`, which is also its index in `order`.
    places: Arena<usize>,
    packed: Vec<Ball>,
}

impl Balls {
    pub fn add(&mut self, mut ball: Ball) -> Id {
        ball.forget_clearance();
        if ball.body().is_rigid {
            ball.body_mut().is_rigid = false;
        }
        self.packed.push(ball);
        self.places.add(self.packed.len() - 1)
    }

    /// Returns the number of living balls.
    pub fn count(&self) -> usize {
        self.places.count()
    }

    /// Returns every id in order of creation, including those of the balls that ended in this tick.
    pub fn order(&self) -> &[Id] {
        self.places.order()
    }

    /// Returns the balls, at the same indices as their ids in `order`.
    pub(super) fn packed(&self) -> &[Ball] {
        &self.packed
    }

    pub(super) fn packed_mut(&mut self) -> &mut [Ball] {
        &mut self.packed
    }

    pub fn life(&self, id: Id) -> Option<&Life> {
        self.places.life(id)
    }

    /// Returns a ball, even one that has ended, until it is reaped.
    pub fn get(&self, id: Id) -> Option<&Ball> {
        self.packed.get(*self.places.get(id)?)
    }

    pub fn living(&self, id: Id) -> Option<&Ball> {
        self.packed.get(*self.places.living(id)?)
    }

    pub fn living_mut(&mut self, id: Id) -> Option<&mut Ball> {
        self.packed.get_mut(*self.places.living(id)?)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id, &Ball)> {
        self.places.iter().map(|(id, &place)| (id, &self.packed[place]))
    }

    pub fn ids(&self) -> Vec<Id> {
        self.places.ids()
    }

    /// Ends a ball, and returns whether it was alive.
    pub(super) fn end(&mut self, id: Id) -> bool {
        self.living_mut(id).map(Ball::forget_clearance).is_some() && self.places.end(id)
    }

    pub(super) fn end_all(&mut self) {
        self.packed.iter_mut().for_each(Ball::forget_clearance);
        self.places.end_all();
    }

    pub(super) fn reap(&mut self, gone: impl FnMut(Id)) {
        if self.count() == self.packed.len() {
            return;
        }
        let (places, mut next) = (&mut self.places, 0..);
        let mut order = places.order().iter();
        self.packed.retain(|_| order.next().is_some_and(|&id| places.living(id).is_some()));
        places.reap(gone);
        for id in places.ids() {
            if let Some(place) = places.living_mut(id)
                && let Some(index) = next.next()
            {
                *place = index;
            }
        }
    }

    /// Estimates the memory that a clone takes once it shares nothing, in bytes.
    pub(super) fn bytes(&self) -> usize {
        self.places.bytes() + self.packed.len() * size_of::<(Ball, BallTraits)>()
    }
}
