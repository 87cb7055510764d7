//! Measures the storm in Chromium against the desktop.

use std::process::Command;

use super::headless::tick_seconds;
use super::{hotbrick, median, report, scene, scratch, timed, turns};

const TICKS: u32 = 1200;

pub fn storm() {
    let file = scene("storm", &[]);
    let players = concat!(env!("CARGO_MANIFEST_DIR"), "/target/web/players");
    timed(hotbrick(&["export", &file, "--as", "page", "--out", "storm.html"]).env("HOTBRICK_PLAYERS", players));
    let run_ms = |ticks: u32| -> f64 {
        let address = format!("file://{}/storm.html#run&seed=1&ticks={ticks}", scratch().display());
        let (output, _) = timed(Command::new("node").args(["web/time-page.js", &address]));
        String::from_utf8(output.stdout).unwrap().trim().parse().unwrap()
    };
    let (page, desktop) =
        turns(5, || (run_ms(TICKS) - run_ms(0)) / f64::from(TICKS), || tick_seconds(&file, TICKS).0 * 1e3);
    let (page, desktop) = (median(page), median(desktop));
    let text = format!("page: {page:.3} ms a tick of the storm, the desktop {desktop:.3} ms: {:.1}×", page / desktop);
    report(page <= 2.0 * desktop, text);
}
