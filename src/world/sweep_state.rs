//! How far a ball has got in its tick.

use super::geometry::Vec2;
use super::units::DT;

/// A wedged ball gives up the rest of its tick after this many contacts.
pub const MOST_CONTACTS: u32 = 256;

/// A surface that a ball lies on.
#[derive(Clone, Copy)]
pub struct Support {
    pub normal: Vec2,
    pub is_still: bool,
}

pub struct SweepState {
    /// Those that are left.
    pub seconds: f64,
    pub contacts: u32,
    /// No free spot was found, so the ball flies out of what it is in.
    pub wedged: bool,
    pub supports: Vec<Support>,
    /// What it must move besides its own flight: less what it has been pushed already, and out of other balls.
    pub owed: Vec2,
    /// Where it was before and after something pushed it at the start of the tick.
    pub shoved: Option<[Vec2; 2]>,
}

impl SweepState {
    pub fn new() -> Self {
        Self { seconds: DT, contacts: 0, wedged: false, supports: Vec::new(), owed: Vec2::ZERO, shoved: None }
    }

    /// Makes it as new, and keeps its memory.
    #[inline]
    pub fn restart(&mut self) {
        self.supports.clear();
        (self.seconds, self.contacts, self.wedged, self.owed, self.shoved) = (DT, 0, false, Vec2::ZERO, None);
    }

    /// As much of a move or a pull as goes into none of the supports.
    pub fn allowed(&self, wish: Vec2) -> Vec2 {
        let is_free = |way: &Vec2| self.supports.iter().all(|it| way.dot(it.normal) >= -1e-14 * wish.length());
        let against = self.supports.iter().filter(|it| wish.dot(it.normal) < 0.0);
        let along = against.map(|it| it.normal.perp() * it.normal.perp_dot(wish));
        [wish].into_iter().chain(along).find(is_free).unwrap_or_default()
    }
}
