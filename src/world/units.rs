//! The clock, the limits and the dice.

pub const TICKS_PER_SECOND: u64 = 120;

/// Seconds in a tick.
pub const DT: f64 = 1.0 / TICKS_PER_SECOND as f64;
pub const MAX_BRICKS: usize = 200_000;
pub const MAX_BALLS: usize = 50_000;
pub const MAX_SPRITES: usize = 50_000;
pub const MAX_PADDLES: usize = 64;
pub const MAX_PLAYERS: u8 = 4;
/// Degrees a second, which is half a turn in a tick.
pub const MAX_SPIN: f64 = 21_600.0;
pub const MAX_BALL_SPEED: f64 = 100_000.0;
pub const MAX_SIDE: f64 = 16_384.0;
pub const MIN_RADIUS: f64 = 0.1;

/// A move of up to this many pixels in one tick is motion, which shoves balls along. A longer one is a jump.
pub const MAX_GLIDE: f64 = 64.0;

pub type Rng = rand::rngs::Xoshiro256PlusPlus;

/// The simulation number rises when a correction makes some games come out differently.
pub const SIMULATION: u32 = 3;
