//! Unpacks the archives that `make dist` has written.

use std::process::Command;

use super::{TestDir, finish, own};

pub const ARCHIVES: &str = "target/dist/archives";

/// Unpacks a system's archive into the folder `download`.
pub fn unpack(dir: &TestDir, system: &str) {
    let name = format!("hotbrick-{}-{system}", env!("CARGO_PKG_VERSION"));
    let (tool, flag, ending) = if system == "linux" { ("tar", "-xzf", "tar.gz") } else { ("unzip", "-q", "zip") };
    let ran =
        finish(Command::new(tool).args([flag, &own(&format!("{ARCHIVES}/{name}.{ending}"))]).current_dir(dir.path("")));
    assert_eq!(ran.code, 0, "{}", ran.err);
    std::fs::rename(dir.path(&name), dir.path("download")).unwrap();
}
