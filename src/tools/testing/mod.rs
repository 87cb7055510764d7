//! Runs a pack's `tests/*_test.lua`.

mod games;
mod suite;

pub use suite::{TestResult, run_tests};
