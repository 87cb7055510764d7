//! Runs a pack's tests. They live in a sandbox of their own, and drive games from outside.

mod driven;
mod library;
mod runner;

pub use driven::{START, StartOptions, TestGame, Testbed};
pub use runner::Harness;
