//! Runs the tests that are written in Lua, as `hotbrick test` does.

use std::path::Path;

use crate::pack::Pack;
use crate::tools::testing::run_tests;

/// Runs the Lua tests in `tests`, which is a folder of the pack at `root`.
fn run(root: &str, tests: &str) {
    let mut pack = Pack::open(Some(Path::new(root)), &[]).unwrap();
    let (tests, mut count, mut failures) = (pack.tests_in(&format!("{tests}/")), 0, Vec::new());
    run_tests(pack, tests, "", Path::new("target/failed"), |result| {
        count += 1;
        failures.extend(result.failure.map(|failure| format!("{}: {}", result.name, failure.in_full())));
    });
    assert!(count > 0 && failures.is_empty(), "{}", failures.join("\n\n"));
}

#[test]
fn api() {
    run(".", "tests/scripted/api");
}

#[test]
fn stock() {
    run(".", "tests/scripted/stock");
}

#[test]
fn examples() {
    run(".", "tests/scripted/examples");
}

#[test]
fn lbreakout() {
    run(".", "tests/scripted/lbreakout");
}

#[test]
fn pong() {
    run("pong", "tests");
}

#[test]
fn pegs() {
    run("pegs", "tests");
}

#[test]
fn pinball() {
    run("pinball", "tests");
}

#[test]
fn rogue() {
    run("rogue", "tests");
}

#[test]
fn golf() {
    run("golf", "tests");
}

#[test]
fn topple() {
    run("topple", "tests");
}

#[test]
fn merge() {
    run("merge", "tests");
}
