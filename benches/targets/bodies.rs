//! Measures rigid bodies against love.physics, at rest, and at ten times their number.

use std::path::Path;
use std::process::Command;

use super::peer::love;
use super::{hotbrick, in_scratch, median, report, scene, timed, turns};

const TEN_COPIES: (&str, &str) = ("1, true", "10, true");

fn on_one_core(args: &[&str]) -> Command {
    in_scratch(Path::new("taskset"), &[&["--cpu-list", "0", env!("CARGO_BIN_EXE_hotbrick")], args].concat())
}

/// Returns the milliseconds that the ticks from `first` to `last` take each, with the snapshots for rewinding.
fn tick_ms(start: fn(&[&str]) -> Command, file: &str, [first, last]: [u32; 2]) -> f64 {
    let run = |ticks: u32| timed(start(&["run", file, "--ticks", &ticks.to_string()]).env("HOTBRICK_TIMINGS", "1")).1;
    (run(last) - run(first)) * 1e3 / f64::from(last - first)
}

/// Compares two scenes in their first ticks, since later some piles rest while others do not.
fn growth(start: fn(&[&str]) -> Command, small: &str, large: &str) -> (f64, String) {
    let (one, ten) = turns(5, || tick_ms(start, small, [0, 180]), || tick_ms(start, large, [0, 180]));
    let (one, ten) = (median(one), median(ten));
    (ten / one, format!("{one:.2} ms a tick awake, and {ten:.1} ms at 10×: {:.1}×", ten / one))
}

pub fn all() {
    let one_pyramid = [("CRATES = 1000", "CRATES = 10000")];
    let one_heap = [TEN_COPIES, ("IS_DIVIDED = true", "IS_DIVIDED = false")];
    for (name, one_pile) in [("pyramid", &one_pyramid[..]), ("heap", &one_heap)] {
        let (file, left_alone) = (scene(name, &[]), scene(name, &[("1, true", "1, false")]));
        let (ours, theirs) =
            turns(3, || tick_ms(hotbrick, &file, [0, 1200]), || love("love_bodies", &[name, "1200"], "ms"));
        let (ours, theirs) = (median(ours), median(theirs));
        report(
            ours <= theirs,
            format!("{name}: {ours:.2} ms a tick, love.physics {theirs:.2} ms: {:.2}×", ours / theirs),
        );

        let resting = tick_ms(hotbrick, &left_alone, [1200, 241_200]);
        report(resting <= ours / 20.0, format!("{name}: {:.1} µs a tick at rest", resting * 1e3));

        let copies = scene(name, &[TEN_COPIES]);
        for (form, large) in [("ten piles", &copies), ("one pile", &scene(name, one_pile))] {
            let (ratio, text) = growth(hotbrick, &file, large);
            report(ratio <= 15.0, format!("{name}, {form}: {text}"));
        }
        println!("        {name}, ten piles on one core: {}", growth(on_one_core, &file, &copies).1);
    }
}
