//! Measures the storm in Chromium against the desktop.

use std::process::Command;

use super::headless::tick_seconds;
use super::{hotbrick, median, report, scene, scratch, timed, turns};

/// A browser optimises the engine while it runs, which takes part of the first ticks.
const FIRST: u32 = 1200;
const LAST: u32 = 6000;

pub fn storm() {
    let file = scene("storm", &[]);
    let players = concat!(env!("CARGO_MANIFEST_DIR"), "/target/web/players");
    timed(hotbrick(&["export", &file, "--as", "page", "--out", "storm.html"]).env("HOTBRICK_PLAYERS", players));
    let run_ms = |ticks: u32| -> f64 {
        let address = format!("file://{}/storm.html#run&seed=1&ticks={ticks}", scratch().display());
        let (output, _) = timed(Command::new("node").args(["web/time-page.js", &address]));
        String::from_utf8(output.stdout).unwrap().trim().parse().unwrap()
    };
    let (pages, desktop) = turns(5, || [0, FIRST, LAST].map(run_ms), || tick_seconds(&file, LAST).0 * 1e3);
    let first = median(pages.iter().map(|[none, first, _]| (first - none) / f64::from(FIRST)));
    let later = median(pages.iter().map(|[_, first, last]| (last - first) / f64::from(LAST - FIRST)));
    let desktop = median(desktop);
    let text = format!("page: {later:.3} ms a tick of the storm, the desktop {desktop:.3} ms: {:.1}×", later / desktop);
    report(later <= 2.0 * desktop, text);
    println!("        page: {first:.3} ms a tick in the first ten seconds: {:.1}×", first / desktop);
}
