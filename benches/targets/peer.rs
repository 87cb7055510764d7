//! LÖVE, which the storm and the sprites are timed beside.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::timed;

pub fn has_love() -> bool {
    Command::new("love").arg("--version").output().is_ok()
}

/// The storm's folder, if it and LÖVE are at hand.
pub fn love_storm() -> Option<PathBuf> {
    let folder = std::env::var_os("HOTBRICK_BASELINES").filter(|folder| !folder.is_empty() && has_love());
    folder.map(|folder| PathBuf::from(folder).join("love_storm"))
}

/// The number that a LÖVE program prints before a unit.
pub fn love(folder: &Path, args: &[&str], unit: &str) -> f64 {
    let text = String::from_utf8(timed(Command::new("love").arg(folder).args(args)).0.stdout).unwrap();
    text.split(&format!(" {unit}")).next().and_then(|start| start.rsplit(' ').next()?.parse().ok()).unwrap()
}
