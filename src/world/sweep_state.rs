//! The sweep state tracks a ball's progress through one tick.

use super::contact::Contact;
use super::geometry::Vec2;
use super::units::DT;

/// A ball forfeits the rest of its tick after this many contacts, which bounds the work for a wedged ball.
pub const MOST_CONTACTS: u32 = 256;

/// A surface on which a ball rests.
#[derive(Clone, Copy)]
pub struct Support {
    pub contact: Contact,
    pub normal: Vec2,
    pub is_still: bool,
}

pub struct SweepState {
    /// The time left in the ball's tick, in seconds.
    pub seconds: f64,
    pub contacts: u32,
    /// Whether depenetration found no free spot, in which case the ball ignores the shapes that it penetrates.
    pub wedged: bool,
    pub supports: Vec<Support>,
    /// A position correction that is added to the ball's own move. It subtracts a kinematic push that was already
    /// applied, and separates the ball from other balls.
    pub owed: Vec2,
    /// The ball's positions before and after a kinematic push at the start of the tick.
    pub pushed: Option<[Vec2; 2]>,
}

impl SweepState {
    pub fn new() -> Self {
        Self { seconds: DT, contacts: 0, wedged: false, supports: Vec::new(), owed: Vec2::ZERO, pushed: None }
    }

    /// Resets the state for another ball, keeping its allocation.
    #[inline]
    pub fn restart(&mut self) {
        self.supports.clear();
        (self.seconds, self.contacts, self.wedged, self.owed, self.pushed) = (DT, 0, false, Vec2::ZERO, None);
    }

    /// Returns the part of a displacement or an acceleration that points into none of the supports.
    pub fn allowed(&self, wish: Vec2) -> Vec2 {
        let is_free = |way: &Vec2| self.supports.iter().all(|it| way.dot(it.normal) >= -1e-14 * wish.length());
        let against = self.supports.iter().filter(|it| wish.dot(it.normal) < 0.0);
        let along = against.map(|it| it.normal.perp() * it.normal.perp_dot(wish));
        [wish].into_iter().chain(along).find(is_free).unwrap_or_default()
    }
}
