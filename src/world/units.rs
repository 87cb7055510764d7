//! This module defines the time step, the simulation's limits and the random generator.

pub const TICKS_PER_SECOND: u64 = 120;

/// The length of a tick, in seconds.
pub const DT: f64 = 1.0 / TICKS_PER_SECOND as f64;
pub const MAX_BRICKS: usize = 200_000;
pub const MAX_BALLS: usize = 50_000;
pub const MAX_SPRITES: usize = 50_000;
/// The limit on dynamic bricks, and likewise on the balls that lie in heaps.
pub const MAX_BODIES: usize = 20_000;
pub const MAX_JOINTS: usize = 20_000;
/// The highest speed of a dynamic brick, in pixels per second.
pub const MAX_BODY_SPEED: f64 = 6000.0;
/// A body that stays slower than this, in pixels per second, comes to rest.
pub const REST_SPEED: f64 = 1.0;
/// The share of its radius that a ball among bodies keeps clear of every solid shape. Any deeper, the sweep takes over.
pub const CLEAR: f64 = 0.75;
pub const MAX_PADDLES: usize = 64;
pub const MAX_PLAYERS: u8 = 4;
/// The highest angular velocity, in degrees per second. It equals half a turn per tick.
pub const MAX_SPIN: f64 = 21_600.0;
pub const MAX_BALL_SPEED: f64 = 100_000.0;
pub const MAX_SIDE: f64 = 16_384.0;
pub const MIN_RADIUS: f64 = 0.1;

/// The longest move in one tick, in pixels, that is swept and pushes balls. A longer move is a teleport.
pub const MAX_SWEPT_MOVE: f64 = 64.0;

pub type Rng = rand::rngs::Xoshiro256PlusPlus;

/// The simulation number, which rises whenever a fix changes the outcome of some games.
pub const SIMULATION: u32 = 3;
