//! Measures startup, hot reload, idle CPU use, scrubbing and snapshots in the real window.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::{REPEATS, hotbrick, last_json, median, report, scene, scratch, timed};

const SAVES: u32 = 41;

/// Creates three packs and returns their folders: the stock game as files, and imports of 5 and of 278 full levels.
fn packs() -> [&'static str; 3] {
    if !scratch().join("campaign").exists() {
        std::fs::create_dir(scratch().join("campaign")).unwrap();
        timed(Command::new("cp").args(["-r", "levels", "scripts"]).arg(scratch().join("campaign")));
        let (bricks, bonuses) = ("abcdefghijk*#x\n".repeat(18), "..0...+...p...\n".repeat(18));
        for count in [5, 278] {
            let set = format!("Level:\nA\nB\nBricks:\n{bricks}Bonus:\n{bonuses}").repeat(count);
            std::fs::write(scratch().join("set"), set).unwrap();
            timed(&mut hotbrick(&["import", "set", "--out", &format!("{count}-levels")]));
        }
    }
    ["campaign", "5-levels", "278-levels"]
}

pub fn start() {
    for pack in packs() {
        let ms = median((0..REPEATS).map(|_| timed(&mut hotbrick(&[pack, "--ticks", "0"])).1 * 1e3));
        report(ms < 300.0, format!("start: {ms:.0} ms to open {pack}, show a frame and exit"));
    }
}

pub fn reload() {
    let [campaign, small, large] = packs().map(|pack| {
        let save = |number: u32| {
            let source = format!(
                "return Rule {{ on_tick = function(self) if self.n ~= {number} then self.n = {number} print() end end }}"
            );
            std::fs::create_dir_all(scratch().join("probe/scripts/rules")).unwrap();
            std::fs::write(scratch().join("probe/scripts/rules/probe.lua"), source).unwrap();
        };
        save(0);
        let mut game =
            hotbrick(&[pack, "--mod", "probe", "--bot", "--seed", "1"]).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(game.stdout.take().unwrap()).lines();
        lines.next();
        // Recently written files are read again on each save, so the benchmark waits for the pack's files to age.
        std::thread::sleep(Duration::from_secs(4));
        let times: Vec<f64> = (1..=SAVES)
            .map(|number| {
                std::thread::sleep(Duration::from_millis(200 + u64::from(number) * 7 % 50));
                let saved = Instant::now();
                save(number);
                lines.next().unwrap().unwrap();
                saved.elapsed().as_secs_f64() * 1e3
            })
            .collect();
        game.kill().and_then(|()| game.wait()).unwrap();
        let (worst, ms) = (times.iter().copied().fold(0.0, f64::max), median(times));
        report(
            ms <= 45.0,
            format!("reload: {ms:.0} ms from a save to the new code running in {pack}, {worst:.0} ms at worst"));
        ms
    });
    report(large / small <= 1.25, format!("reload: {:.2}× with 278 levels against 5", large / small));
    println!("        reload: {:.2}× against the campaign, which has fewer rules", large / campaign);
}

pub fn timings(args: &[&str]) -> serde_json::Value {
    last_json(&timed(hotbrick(args).env("HOTBRICK_TIMINGS", "1")).0.stderr)
}

/// Returns the seconds of CPU time that all threads of a process have used, as Linux reports them.
fn processor_seconds(process: u32) -> f64 {
    let of_thread = |thread: std::fs::DirEntry| {
        std::fs::read_to_string(thread.path().join("stat")).ok().map(|stat| {
            stat.rsplit(") ")
                .next()
                .unwrap()
                .split(' ')
                .skip(11)
                .take(2)
                .map(|it| it.parse::<f64>().unwrap())
                .sum::<f64>()
        })
    };
    std::fs::read_dir(format!("/proc/{process}/task")).unwrap().flatten().filter_map(of_thread).sum::<f64>() / 100.0
}

/// Waits for the game's window, focuses it, and runs `xdotool` commands.
fn xdotool(commands: &str) {
    timed(
        Command::new("xdotool")
            .args("search --sync --onlyvisible --name Hotbrick windowmove 0 0 windowfocus".split(' ')),
    );
    timed(Command::new("xdotool").args(commands.split(' ')));
}

pub fn scrubbing() {
    let storm = scene("storm", &[]);
    for (what, args) in [("the stock game", &["--bot", "--seed", "1"][..]), ("the storm", &[&storm])] {
        let game = hotbrick(args).env("HOTBRICK_TIMINGS", "1").stderr(Stdio::piped()).spawn().unwrap();
        let drag: String =
            (1..200).map(|step| format!(" mousemove {} 690 sleep 0.04", 20 + step * 337 % 920)).collect();
        xdotool(&format!("sleep 20 key Escape sleep 1 mousemove 900 690 sleep 0.3 mousedown 1{drag} mouseup 1"));
        timed(Command::new("kill").arg(game.id().to_string()));
        let all = last_json(&game.wait_with_output().unwrap().stderr);
        let [jumps, total, longest] =
            ["jumps", "jumping_ms", "longest_jump_ms"].map(|name| all["game"][name].as_f64().unwrap());
        let text =
            format!("scrubbing: {:.1} ms a jump in {what}, and {longest:.1} ms at worst of {jumps}", total / jumps);
        if args.len() > 1 { report(longest < 1000.0 / 60.0, text) } else { println!("        {text}") }
    }
}

pub fn rest() {
    const SECONDS: u64 = 10;
    let storm = scene("storm", &[]);
    for (what, pack, key) in
        [("paused", "campaign", "Escape"), ("the storm paused", &storm, "Escape"), ("in the editor", "campaign", "F2")]
    {
        packs();
        let mut game = hotbrick(&[pack, "--level", "1"]).spawn().unwrap();
        xdotool(&format!("sleep 1 key {key} sleep 4"));
        let before = processor_seconds(game.id());
        std::thread::sleep(Duration::from_secs(SECONDS));
        let percent = (processor_seconds(game.id()) - before) * 100.0 / SECONDS as f64;
        game.kill().and_then(|()| game.wait()).unwrap();
        report(percent <= 3.0, format!("rest: {percent:.1}% of a core, {what}"));
    }
}

/// Measures the time and memory that snapshots take, in games long enough for the rewind history to fill.
pub fn snapshots() {
    let costs = |args: &[&str]| {
        let all = timings(&[args, &["--seed", "1", "--ticks", "12000"]].concat());
        ["total_ms", "longest_ms", "most_bytes"].map(|name| all["game"][name].as_f64().unwrap())
    };
    let [total, _, bytes] = costs(&["--bot"]);
    let (percent, mib) = (total / 1000.0, bytes / 1048576.0);
    report(
        percent < 2.0 && mib < 256.0,
        format!("snapshots: {percent:.2}% of a core and {mib:.0} MiB in the stock game"),
    );
    let [_, longest, bytes] = costs(&[&scene("storm", &[])]);
    let mib = bytes / 1048576.0;
    report(longest < 8.0 && mib < 256.0, format!("snapshots: {longest:.1} ms at worst and {mib:.0} MiB in the storm"));
}
