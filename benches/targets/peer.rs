//! Runs the LÖVE programs that the benchmarks are compared with.

use std::process::Command;

use super::timed;

/// Returns the number that a LÖVE program in `benches/` prints before a unit.
pub fn love(program: &str, args: &[&str], unit: &str) -> f64 {
    let (output, _) = timed(Command::new("love").arg(format!("benches/{program}")).args(args));
    let text = String::from_utf8(output.stdout).unwrap();
    text.split(&format!(" {unit}")).next().and_then(|start| start.rsplit(' ').next()?.parse().ok()).unwrap()
}
