//! What a frame costs in the real window.

use std::path::Path;
use std::process::Command;

use super::headless::tick_seconds;
use super::peer::{has_love, love, love_storm};
use super::window::timings;
use super::{REPEATS, by_turns, median, report, scene, scratch, timed};

fn figure(file: &str, name: &str) -> f64 {
    timings(&[file, "--ticks", "300"])[name].as_f64().unwrap()
}

pub fn storm() {
    let file = scene("storm", &[]);
    if let Some(folder) = love_storm() {
        let (ours, theirs) = by_turns(|| figure(&file, "frame_ms"), || love(&folder, &["drawn", "2000", "400"], "ms"));
        report(
            ours / theirs <= 1.25,
            format!("drawing: {ours:.1} ms a frame, LÖVE {theirs:.1} ms: {:.2}×", ours / theirs),
        );
    } else {
        println!("        drawing: {:.1} ms a frame", median((0..REPEATS).map(|_| figure(&file, "frame_ms"))));
    }
}

pub fn still_bricks() {
    let (few, many) = (scene("still", &[("250, 200", "10, 5")]), scene("still", &[]));
    for (name, what) in [("paint_ms", "to paint"), ("frame_ms", "a frame")] {
        let (few, many) = by_turns(|| figure(&few, name), || figure(&many, name));
        report(
            many / few <= 1.25,
            format!("bricks: {few:.3} ms {what} with 50 still bricks, {many:.3} ms with 50,000"),
        );
    }
}

pub fn sprites() {
    timed(Command::new("cp").args(["-r", "benches/scenes/scripts"]).arg(scratch()));
    let file = scene("sprites", &[]);
    let ours: [(_, &dyn Fn() -> f64); 2] =
        [("ms a tick", &|| tick_seconds(&file, 300).0 * 1e3), ("ms a frame", &|| figure(&file, "frame_ms"))];
    for (unit, ours) in ours {
        if has_love() {
            let (ours, theirs) = by_turns(ours, || love(Path::new("benches/love_sprites"), &[], unit));
            println!("        sprites: {ours:.2} {unit}, LÖVE {theirs:.3}: {:.1}×", ours / theirs);
        } else {
            println!("        sprites: {:.2} {unit}", median((0..REPEATS).map(|_| ours())));
        }
    }
    std::fs::remove_dir_all(scratch().join("scripts")).unwrap();
}
