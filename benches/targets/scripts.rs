//! Measures sprites against the same work on plain tables, in Lua 5.4 and in LuaJIT.

use std::process::Command;

use super::headless::tick_seconds;
use super::{by_turns, report, scene, scratch, timed};

/// Runs a script of `benches/plain`, which prints the milliseconds of its tick.
fn plain(interpreter: &str, name: &str) -> f64 {
    let (output, _) = timed(Command::new(interpreter).arg(format!("benches/plain/{name}.lua")));
    String::from_utf8(output.stdout).unwrap().trim().parse().unwrap()
}

pub fn handlers() {
    timed(Command::new("cp").args(["-r", "benches/scenes/scripts"]).arg(scratch()));
    let file = scene("sprites", &[]);
    let (ours, theirs) = by_turns(|| tick_seconds(&file, 300).0 * 1e3, || plain("lua5.4", "motes"));
    report(
        ours <= 2.0 * theirs,
        format!("handlers: {ours:.2} ms a tick, Lua 5.4 {theirs:.2} ms: {:.2}×", ours / theirs),
    );
    let compiled = plain("luajit", "motes");
    println!("        handlers: LuaJIT {compiled:.3} ms: {:.0}×", ours / compiled);
    std::fs::remove_dir_all(scratch().join("scripts")).unwrap();
}

pub fn swarm() {
    let file = scene("swarm", &[]);
    let (ours, theirs) = by_turns(|| tick_seconds(&file, 3000).0 * 1e3, || plain("luajit", "swarm"));
    report(ours <= theirs, format!("swarm: {ours:.3} ms a tick, LuaJIT {theirs:.3} ms: {:.2}×", ours / theirs));
}
