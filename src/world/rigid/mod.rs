//! Rapier moves the dynamic bricks, and the slow balls that lie against those or against each other. The world's own
//! objects remain the truth: each tick copies their changes into Rapier, steps it, and copies the result back. A game
//! without such bodies has no solver at all.

mod balls;
mod bodies;
mod bounds;
mod bricks;
mod impacts;
mod joints;
mod shapes;
#[cfg(test)]
pub mod soak_tests;
mod solver;
mod step;
#[cfg(test)]
mod tests;
#[cfg(not(target_os = "emscripten"))]
mod threads;

pub use bodies::{Bodies, BodyEvent};
pub use step::TOO_MANY_BODIES;
