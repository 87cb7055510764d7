//! Runs a pack's `tests/*_test.lua`.

mod games;
mod log;
mod screens;
mod suite;
mod testbed;

pub use suite::{TestResult, run_tests};
