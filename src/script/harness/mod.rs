//! Runs a pack's tests. The tests run in their own sandbox and drive games from outside.

mod driven;
mod library;
mod runner;

pub use driven::{START, StartOptions, TestGame, Testbed};
pub use runner::Harness;
