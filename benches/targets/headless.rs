//! Measures the simulation through `hotbrick run`.

use std::process::{Command, Stdio};

use super::peer::love;
use super::{REPEATS, by_turns, hotbrick, last_json, median, report, scene, timed, turns};

const LUAJIT_HITS: f64 = 283_893.0;

/// Returns the seconds per tick, without the time to load the scene, and the final score.
pub fn tick_seconds(file: &str, ticks: u32) -> (f64, f64) {
    seconds_per_tick(hotbrick, file, ticks)
}

/// Does the same for any build.
pub fn seconds_per_tick(build: fn(&[&str]) -> Command, file: &str, ticks: u32) -> (f64, f64) {
    let run = |ticks: u32| timed(&mut build(&["run", file, "--seed", "1", "--ticks", &ticks.to_string()]));
    let ((_, loading), (output, whole)) = (run(0), run(ticks));
    ((whole - loading) / f64::from(ticks), last_json(&output.stdout)["score"].as_f64().unwrap())
}

pub fn storm() {
    let file = scene("storm", &[]);
    let ours = || tick_seconds(&file, 1200).0 * 1e9 / 2000.0;
    let hits = tick_seconds(&file, 1200).1;
    report((hits / LUAJIT_HITS - 1.0).abs() < 0.02, format!("storm: {hits} hits, against LuaJIT's {LUAJIT_HITS}"));
    let (own, peers) = turns(31, ours, || love("love_storm", &["handwritten"], "ns"));
    let fastest = |all: &[f64]| all.iter().copied().fold(f64::INFINITY, f64::min);
    let pairs = [("at best", fastest(&own), fastest(&peers)), ("at the median", median(own), median(peers))];
    for (when, ours, theirs) in pairs {
        let text = format!("storm: {ours:.0} ns a ball and tick {when}, LuaJIT {theirs:.0} ns: {:.1}×", theirs / ours);
        report(theirs / ours >= 4.0, text);
    }
    let (ours, theirs) = by_turns(ours, || love("love_storm", &["box2d", "2000", "120"], "ns"));
    report(theirs / ours >= 80.0, format!("storm: {ours:.0} ns, love.physics {theirs:.0} ns: {:.0}×", theirs / ours));
}

pub fn shapes() {
    let (upright, mixed) = (scene("storm", &[]), scene("storm", &[("IS_MIXED = false", "IS_MIXED = true")]));
    let cost = |file: &str| tick_seconds(file, 1200).0 * 1e9 / 2000.0;
    let (upright, mixed) = by_turns(|| cost(&upright), || cost(&mixed));
    let ratio = mixed / upright;
    report(ratio <= 2.0, format!("shapes: {mixed:.0} ns a ball and tick, upright boxes {upright:.0} ns: {ratio:.2}×"));
}

/// Runs a scene and returns its peak resident memory in MiB, as Linux reports it.
fn peak_memory(file: &str) -> f64 {
    let mut child = hotbrick(&["run", file, "--ticks", "4000"]).stdout(Stdio::null()).spawn().unwrap();
    let mut peak = f64::NAN;
    while child.try_wait().unwrap().is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let kib = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse::<f64>().ok());
        peak = kib.map_or(peak, |kib| kib / 1024.0);
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    peak
}

pub fn scale() {
    let (small, large) = (scene("storm", &[]), scene("storm", &[("80, 50, 2000", "250, 160, 20000")]));
    let (one, ten) =
        by_turns(|| tick_seconds(&small, 1200).0 * 1e9 / 2000.0, || tick_seconds(&large, 1200).0 * 1e9 / 20_000.0);
    report(ten / one <= 1.25, format!("scale: {one:.0} ns a ball and tick, and {ten:.0} ns at 10×: {:.2}×", ten / one));
    let (one, ten) = (peak_memory(&small), peak_memory(&large));
    report(ten / one <= 10.0, format!("scale: {one:.0} MiB, and {ten:.0} MiB at 10×: {:.1}×", ten / one));
}

pub fn still() {
    let (few, many) = (scene("still", &[("250, 200", "10, 5")]), scene("still", &[]));
    let (few, many) = by_turns(|| tick_seconds(&few, 2_000_000).0 * 1e9, || tick_seconds(&many, 2_000_000).0 * 1e9);
    report(
        many / few <= 2.0,
        format!("still: {few:.0} ns a tick with 50 bricks, {many:.0} ns with 50,000: {:.2}×", many / few),
    );
}

pub fn moving() {
    let file = scene("moving", &[]);
    let ms = median((0..REPEATS).map(|_| tick_seconds(&file, 400).0 * 1e3));
    report(ms < 4.0, format!("moving: {ms:.2} ms a tick for 5,000 bricks"));
    let file = scene("tweened", &[]);
    let tweened = median((0..REPEATS).map(|_| tick_seconds(&file, 400).0 * 1e3));
    report(tweened <= 0.4, format!("moving: {tweened:.2} ms a tick by tweens, {:.2} of that", tweened / ms));
}

pub fn campaign() {
    let games: Vec<_> =
        (1..=10).map(|seed| timed(&mut hotbrick(&["run", "--bot", "--seed", &seed.to_string()]))).collect();
    let seconds = || games.iter().map(|(output, _)| last_json(&output.stdout)["tick"].as_f64().unwrap() / 120.0);
    let pace = seconds().sum::<f64>() / games.iter().map(|(_, took)| took).sum::<f64>();
    let wins = games.iter().filter(|(output, _)| last_json(&output.stdout)["status"] == "won").count();
    report(
        pace >= 200.0,
        format!("campaign: {pace:.0}× real time; the bot won {wins} of 10, in {:.0} min", median(seconds()) / 60.0),
    );
}
