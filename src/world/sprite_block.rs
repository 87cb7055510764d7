//! Stores the numbers by which sprites move in columns, so that the processor can move several sprites at once.

use super::arena::Id;
use super::geometry::{Rect, Vec2};

/// The sprites in a block. Each has the lane that its slot gives it.
pub const LANES: usize = 8;

#[derive(Clone, Copy, Debug)]
#[allow(dead_code, reason = "Some columns are reached only as the second of a pair.")]
pub enum Column {
    X,
    Y,
    Vx,
    Vy,
    /// The position when the tick began, unless `Sprites::are_still`.
    PreviousX,
    PreviousY,
    /// The displacement that the sprite's velocity caused in this tick.
    StepX,
    StepY,
    HalfW,
    HalfH,
    Gravity,
    /// The share of the speed that the drag leaves in a tick.
    Kept,
    /// The seconds since the sprite got its image, which drive its animation.
    ShownFor,
    Pull,
    /// The point that the sprite is pulled to, or NaN. For an object, it is set before each move.
    TargetX,
    TargetY,
    /// This and the lifetime, in seconds from now, are infinite unless they are set.
    MaxSpeed,
    Lifetime,
    Spin,
    Angle,
}

const COLUMNS: usize = Column::Angle as usize + 1;

/// What a sprite does at the field's edge.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Edges {
    #[default]
    Pass,
    Remove,
    Bounce,
    Wrap,
}

impl Edges {
    pub const ALL: [Self; 4] = [Self::Pass, Self::Remove, Self::Bounce, Self::Wrap];
    pub const NAMES: [&str; 4] = ["pass", "remove", "bounce", "wrap"];
}

#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub struct Block {
    pub(super) numbers: [[f64; LANES]; COLUMNS],
    /// The object that each sprite is pulled to, packed, or 0.
    pub(super) followed: [i64; LANES],
    pub(super) ids: [Id; LANES],
    pub(super) edges: [Edges; LANES],
    /// The lanes of the living sprites, and of those that have ended and are not reaped yet, as bits.
    pub(super) living: u8,
    pub(super) ended: u8,
    /// Whether any lane may have a speed limit, a lifetime or a spin. Otherwise their columns are not read.
    pub(super) has_extras: bool,
    /// Whether any lane may be pulled to a point or to an object.
    pub(super) has_targets: bool,
}

impl Default for Block {
    fn default() -> Self {
        let mut numbers = [[0.0; LANES]; COLUMNS];
        numbers[Column::Kept as usize] = [1.0; LANES];
        numbers[Column::TargetX as usize..=Column::TargetY as usize].fill([f64::NAN; LANES]);
        numbers[Column::MaxSpeed as usize..=Column::Lifetime as usize].fill([f64::INFINITY; LANES]);
        let (edges, living, ended, has_extras, has_targets, followed, ids) = Default::default();
        Self { edges, living, ended, has_extras, has_targets, followed, numbers, ids }
    }
}

/// Returns the index of a sprite's block, and its lane there.
#[inline(always)]
pub fn place_of(id: Id) -> (usize, usize) {
    (id.slot() as usize / LANES, id.slot() as usize % LANES)
}

/// Returns the lanes whose bits are set.
#[inline(always)]
pub fn lanes_in(mut bits: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lane
    })
}

impl Block {
    #[inline(always)]
    pub fn get(&self, column: Column, lane: usize) -> f64 {
        self.numbers[column as usize][lane % LANES]
    }

    #[inline(always)]
    pub fn set(&mut self, column: Column, lane: usize, number: f64) {
        self.numbers[column as usize][lane % LANES] = number;
    }

    /// Reads a column as the x of a vector, and the next as its y.
    #[inline(always)]
    pub fn pair(&self, first: Column, lane: usize) -> Vec2 {
        Vec2::new(self.get(first, lane), self.numbers[first as usize + 1][lane % LANES])
    }

    #[inline(always)]
    pub fn set_pair(&mut self, first: Column, lane: usize, pair: Vec2) {
        self.set(first, lane, pair.x);
        self.numbers[first as usize + 1][lane % LANES] = pair.y;
    }

    #[inline(always)]
    pub fn rect(&self, lane: usize) -> Rect {
        Rect { center: self.pair(Column::X, lane), half: self.pair(Column::HalfW, lane) }
    }

    #[inline(always)]
    pub fn note_positions(&mut self) {
        self.numbers.copy_within(Column::X as usize..=Column::Y as usize, Column::PreviousX as usize);
    }

    /// Gives a lane the values of a lane in another block.
    pub fn copy(&mut self, lane: usize, other: &Self, other_lane: usize) {
        for (column, others) in self.numbers.iter_mut().zip(&other.numbers) {
            column[lane] = others[other_lane];
        }
        (self.edges[lane], self.followed[lane]) = (other.edges[other_lane], other.followed[other_lane]);
        (self.has_extras, self.has_targets) =
            (self.has_extras | other.has_extras, self.has_targets | other.has_targets);
    }
}
