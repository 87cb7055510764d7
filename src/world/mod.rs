//! What moves and collides, as plain data that can be cloned. No rule of any game lives here.

mod arena;
mod ball;
mod brick;
mod contact;
mod escape;
mod flight;
mod geometry;
mod grid;
mod look;
mod lookahead;
mod model;
mod modifiers;
mod object;
mod paddle;
mod sprite;
mod steering;
#[cfg(test)]
mod tests;
mod touches;
mod units;

pub use arena::Id;
pub use ball::Ball;
pub use brick::Brick;
pub use contact::{Contact, Side};
pub use flight::Flight;
pub use geometry::{Rect, Vec2, degrees_of, heading_of};
pub use look::{Color, Image, Rgba, Written};
pub use model::{Bounce, Walls, World};
pub use modifiers::Modifiers;
pub use object::{Object, Origin};
pub use paddle::{Paddle, Steering};
pub use sprite::{Shape, Sprite};
pub use units::{
    DT, MAX_BALL_SPEED, MAX_BALLS, MAX_BRICKS, MAX_GLIDE, MAX_SIDE, MAX_SPRITES, MIN_RADIUS, Rng, TICKS_PER_SECOND,
};
