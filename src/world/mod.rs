//! The physics moves and collides balls, bricks, paddles and sprites. Its state is plain data that can be cloned, and
//! it contains no game rules.

mod arena;
mod ball;
mod ball_collisions;
mod balls;
mod brick;
mod bricks;
mod coarse_grid;
mod coasting;
mod contact;
mod digest;
mod escape;
mod falling;
mod flight;
mod foresight;
mod form;
mod geometry;
mod grid;
mod hit_cache;
mod hull;
mod journal;
mod kinematic_push;
mod look;
mod lookahead;
#[cfg(test)]
mod lookahead_tests;
mod model;
mod modifiers;
mod object;
mod paddle;
mod processor;
mod ray;
mod rebound;
mod search;
#[cfg(test)]
mod shape_tests;
mod solid;
mod sparse_grid;
mod sprite;
mod squeeze;
#[cfg(test)]
mod squeeze_tests;
mod steering;
mod sweep_state;
#[cfg(test)]
mod tests;
mod touches;
mod units;

pub use arena::Id;
pub use ball::{Ball, Body};
pub use brick::Brick;
pub use bricks::Glide;
pub use contact::{Contact, Side};
pub use digest::Digest;
pub use flight::Flight;
pub use form::{Form, MOST_CORNERS, Outline, check_convex, winding};
pub use geometry::{Rect, SLOP, Vec2, degrees_of, heading_of};
pub use journal::JournalMark;
pub use look::{Blend, Color, Image, Rgba, Written};
pub use model::{Bounce, Walls, World};
pub use modifiers::Modifiers;
pub use object::{Object, Origin};
pub use paddle::{Driver, Paddle, Skill, Steering};
pub use solid::Solid;
pub use sprite::{Shape, Sprite};
pub use units::{
    DT, MAX_BALL_SPEED, MAX_BALLS, MAX_BRICKS, MAX_PADDLES, MAX_PLAYERS, MAX_SIDE, MAX_SPIN, MAX_SPRITES, MIN_RADIUS,
    Rng, SIMULATION, TICKS_PER_SECOND,
};
