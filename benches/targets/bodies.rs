//! Measures rigid bodies against love.physics, at rest, and at ten times their number.

use super::peer::love;
use super::{hotbrick, median, report, scene, timed, turns};

/// Returns the milliseconds that the ticks from `first` to `last` take each, with the snapshots for rewinding.
fn tick_ms(file: &str, [first, last]: [u32; 2]) -> f64 {
    let run =
        |ticks: u32| timed(hotbrick(&["run", file, "--ticks", &ticks.to_string()]).env("HOTBRICK_TIMINGS", "1")).1;
    (run(last) - run(first)) * 1e3 / f64::from(last - first)
}

pub fn all() {
    for name in ["pyramid", "heap"] {
        let (file, left_alone) = (scene(name, &[]), scene(name, &[("1, true", "1, false")]));
        let (ours, theirs) = turns(3, || tick_ms(&file, [0, 1200]), || love("love_bodies", &[name, "1200"], "ms"));
        let (ours, theirs) = (median(ours), median(theirs));
        report(
            ours <= theirs,
            format!("{name}: {ours:.2} ms a tick, love.physics {theirs:.2} ms: {:.2}×", ours / theirs),
        );

        let resting = tick_ms(&left_alone, [1200, 241_200]);
        report(resting <= ours / 20.0, format!("{name}: {:.1} µs a tick at rest", resting * 1e3));

        let large = scene(name, &[("1, true", "10, true")]);
        let (one, ten) = turns(3, || tick_ms(&file, [0, 180]), || tick_ms(&large, [0, 180]));
        let (one, ten) = (median(one), median(ten));
        report(
            ten <= 15.0 * one,
            format!("{name}: {one:.2} ms a tick awake, and {ten:.1} ms at 10×: {:.1}×", ten / one),
        );
    }
}
