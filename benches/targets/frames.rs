//! Measures what a frame costs in the real window.

use std::process::Command;

use super::headless::tick_seconds;
use super::peer::love;
use super::window::timings;
use super::{by_turns, hotbrick, last_json, report, scene, scratch, timed};

fn figure(file: &str, name: &str) -> f64 {
    timings(&[file, "--ticks", "300"])[name].as_f64().unwrap()
}

pub fn storm() {
    let file = scene("storm", &[]);
    let peer = || love("love_storm", &["drawn", "2000", "400"], "ms");
    let (ours, theirs) = by_turns(|| figure(&file, "frame_ms"), peer);
    report(ours / theirs <= 2.25, format!("drawing: {ours:.1} ms a frame, LÖVE {theirs:.1} ms: {:.2}×", ours / theirs));

    // The quads are drawn into a texture, and ggez's copy to the window is left out.
    let own_share = || {
        let (output, _) = timed(hotbrick(&[&file, "--ticks", "300"]).env("HOTBRICK_TIMINGS", "own"));
        last_json(&output.stderr)["frame_ms"].as_f64().unwrap()
    };
    let (ours, theirs) = by_turns(own_share, peer);
    report(ours < theirs, format!("drawing: {ours:.1} ms of it our own, LÖVE {theirs:.1} ms: {:.2}×", ours / theirs));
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
        let (ours, theirs) = by_turns(ours, || love("love_sprites", &[], unit));
        println!("        sprites: {ours:.2} {unit}, LÖVE {theirs:.3}: {:.1}×", ours / theirs);
    }
    std::fs::remove_dir_all(scratch().join("scripts")).unwrap();
}
