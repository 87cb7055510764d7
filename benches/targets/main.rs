//! Measures the real binary against the project's targets. `make bench` runs it, and docs/performance.md has the
//! method.

mod baseline;
mod bodies;
mod frames;
mod headless;
mod online;
mod page;
mod peer;
mod scripts;
mod window;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Output};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

const REPEATS: usize = 9;

static MISSES: AtomicUsize = AtomicUsize::new(0);

fn hotbrick(args: &[&str]) -> Command {
    in_scratch(Path::new(env!("CARGO_BIN_EXE_hotbrick")), args)
}

fn in_scratch(binary: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(binary);
    command.args(args).current_dir(scratch()).env("XDG_DATA_HOME", scratch().join("data"));
    // Without this variable, the Vulkan driver complains as it looks for Wayland.
    command.env("XDG_RUNTIME_DIR", std::env::var_os("XDG_RUNTIME_DIR").unwrap_or(scratch().into()));
    command
}

fn scratch() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("targets")
}

/// Writes a scene with its sizes changed, and returns its file's name.
fn scene(name: &str, sizes: &[(&str, &str)]) -> String {
    let source = std::fs::read_to_string(format!("benches/scenes/{name}.lua")).unwrap();
    let changes: String = sizes.iter().flat_map(|(_, to)| to.chars()).filter(char::is_ascii_alphanumeric).collect();
    let file = format!("{name}{changes}.lua");
    std::fs::write(scratch().join(&file), sizes.iter().fold(source, |source, (from, to)| source.replacen(from, to, 1)))
        .unwrap();
    file
}

/// Runs a command that must succeed, and returns its output and the seconds that it took.
fn timed(command: &mut Command) -> (Output, f64) {
    let started = Instant::now();
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    (output, started.elapsed().as_secs_f64())
}

fn last_json(bytes: &[u8]) -> serde_json::Value {
    serde_json::from_str(String::from_utf8_lossy(bytes).lines().last().unwrap()).unwrap()
}

fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Measures two things alternately, so that a drift in the machine's speed affects both alike.
fn turns<T>(count: usize, mut first: impl FnMut() -> T, mut second: impl FnMut() -> f64) -> (Vec<T>, Vec<f64>) {
    (0..count).map(|_| (first(), second())).unzip()
}

/// Measures two things alternately, `REPEATS` times each, and returns their medians.
fn by_turns(first: impl FnMut() -> f64, second: impl FnMut() -> f64) -> (f64, f64) {
    let (firsts, seconds) = turns(REPEATS, first, second);
    (median(firsts), median(seconds))
}

fn report(is_met: bool, text: String) {
    MISSES.fetch_add(usize::from(!is_met), Relaxed);
    println!("{}  {text}", if is_met { "met   " } else { "MISSED" });
}

fn main() -> ExitCode {
    let names: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    _ = std::fs::remove_dir_all(scratch());
    std::fs::create_dir_all(scratch()).unwrap();
    let benchmarks: [(&str, fn()); 21] = [
        ("storm", headless::storm),
        ("shapes", headless::shapes),
        ("scale", headless::scale),
        ("still", headless::still),
        ("moving", headless::moving),
        ("bodies", bodies::all),
        ("handlers", scripts::handlers),
        ("swarm", scripts::swarm),
        ("online", online::game),
        ("relay", online::relay),
        ("campaign", headless::campaign),
        ("baseline", baseline::all),
        ("page", page::storm),
        ("start", window::start),
        ("reload", window::reload),
        ("drawing", frames::storm),
        ("bricks", frames::still_bricks),
        ("sprites", frames::sprites),
        ("rest", window::rest),
        ("scrubbing", window::scrubbing),
        ("snapshots", window::snapshots),
    ];
    if let Some(unknown) = names.iter().find(|wanted| benchmarks.iter().all(|(name, _)| name != wanted)) {
        eprintln!("there is no benchmark `{unknown}`; they are {}", benchmarks.map(|(name, _)| name).join(", "));
        return ExitCode::from(2);
    }
    benchmarks
        .iter()
        .filter(|(name, _)| names.is_empty() || names.iter().any(|wanted| wanted == name))
        .for_each(|(_, run)| run());
    let misses = MISSES.load(Relaxed);
    println!("targets missed: {misses}");
    if misses == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
