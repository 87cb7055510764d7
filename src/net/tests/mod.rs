//! Tests network play in simulated time. tests/network.rs does so over real sockets.

mod fuzz;
mod links;
mod machines;
mod matches;
pub mod simulated;
