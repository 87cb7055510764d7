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
mod fitted_grid;
mod flight;
mod foresight;
mod form;
mod geometry;
mod grid;
mod hit_cache;
mod hull;
mod impulse;
mod joint;
mod journal;
mod kinematic_push;
mod look;
mod lookahead;
#[cfg(test)]
mod lookahead_tests;
mod material;
mod model;
mod modifiers;
mod object;
mod paddle;
#[cfg(test)]
mod placement_tests;
mod polygon;
mod processor;
mod ray;
mod rebound;
mod rigid;
mod rolling;
mod search;
#[cfg(test)]
mod shape_tests;
#[cfg(test)]
mod slide_tests;
mod solid;
mod sparse_grid;
mod sprite;
mod sprite_block;
mod sprite_motion;
mod sprites;
mod squeeze;
#[cfg(test)]
mod squeeze_tests;
mod steering;
mod sweep_state;
#[cfg(test)]
mod tests;
mod touches;
mod units;
mod work_time;

pub use arena::Id;
pub use ball::Ball;
pub use brick::{Brick, Mover};
pub use bricks::Glide;
pub use contact::{Contact, Side};
pub use digest::Digest;
pub use flight::Flight;
pub use form::{Form, Outline};
pub use geometry::{Rect, SLOP, Vec2, degrees_of, heading_of};
pub use joint::{Anchor, Constraint, Joint, JointType};
pub use journal::JournalMark;
pub use look::{Blend, Color, Image, Rgba, Written};
pub use material::Material;
pub use model::{Bounce, Walls, World};
pub use modifiers::Modifiers;
pub use object::{Object, Origin};
pub use paddle::{Driver, Paddle, Skill, Steering};
pub use polygon::{MOST_CORNERS, check_outline, edges_of, is_concave, triangles, winding};
pub use rigid::{BodyEvent, TOO_MANY_BODIES};
pub use solid::Solid;
pub use sprite::{NewSprite, Shape, Sprite, SpriteMut, Target};
pub use sprite_block::{Column, Edges};
pub use units::{
    DT, MAX_BALL_SPEED, MAX_BALLS, MAX_BODIES, MAX_BRICKS, MAX_JOINTS, MAX_PADDLES, MAX_PLAYERS, MAX_SIDE, MAX_SPIN,
    MAX_SPRITES, MIN_RADIUS, Rng, SIMULATION, TICKS_PER_SECOND,
};
pub use work_time::WorkTime;
