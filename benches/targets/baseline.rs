//! Measures this build against the earlier one that `dev/baseline.sh` has built.

use std::path::Path;
use std::process::Command;

use super::headless::seconds_per_tick;
use super::{by_turns, hotbrick, in_scratch, last_json, median, report, scene, timed, turns};

type Build = fn(&[&str]) -> Command;

fn baseline(args: &[&str]) -> Command {
    in_scratch(&Path::new(env!("CARGO_MANIFEST_DIR")).join("target/baseline/hotbrick"), args)
}

fn report_share(what: &str, (ours, theirs): (f64, f64), most: f64) {
    let share = ours / theirs;
    report(share <= most, format!("baseline: {what} takes {ours:.3} ms, against {theirs:.3} ms: {share:.2}×"));
}

pub fn all() {
    // Two runs of one binary differ by a few percent, which the storm's bound allows for.
    for (name, ticks, most) in [("moving", 400, 1.0 / 3.0), ("tweened", 400, 0.5), ("storm", 1200, 1.05)] {
        let file = scene(name, &[]);
        let ms = |build: Build| seconds_per_tick(build, &file, ticks).0 * 1e3;
        report_share(&format!("a tick of {name}.lua"), by_turns(|| ms(hotbrick), || ms(baseline)), most);
    }

    let storm = scene("storm", &[]);
    let snapshot_ms = |build: Build| {
        let (output, _) = timed(build(&[&storm, "--seed", "1", "--ticks", "1200"]).env("HOTBRICK_TIMINGS", "1"));
        last_json(&output.stderr)["game"]["longest_ms"].as_f64().unwrap()
    };
    let (ours, theirs) = turns(3, || snapshot_ms(hotbrick), || snapshot_ms(baseline));
    report_share("the storm's slowest snapshot", (median(ours), median(theirs)), 0.25);

    let second_ms = |build: Build| {
        let (output, took) = timed(&mut build(&["run", "--bot", "--seed", "1"]));
        took * 1e3 * 120.0 / last_json(&output.stdout)["tick"].as_f64().unwrap()
    };
    let (ours, theirs) = turns(3, || second_ms(hotbrick), || second_ms(baseline));
    report_share("a second of the campaign", (median(ours), median(theirs)), 0.5);
}
