//! Packs are embedded, so a change to one must rebuild the binary. `HOTBRICK_ENGINE` tells one state of the engine's
//! sources from another, so that a page's player can be matched with the program that exports it.

use std::path::Path;

/// FNV-1a, which is the same under every version of Rust.
fn digest(path: &Path, hash: u64) -> u64 {
    let Ok(entries) = std::fs::read_dir(path) else {
        let bytes = std::fs::read(path).unwrap_or_default();
        return bytes.iter().fold(hash, |hash, byte| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3));
    };
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths.iter().fold(hash, |hash, path| digest(path, hash))
}

fn main() {
    for folder in ["levels", "scripts", "templates", "examples", "src", "lua"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let hash = ["src", "lua"].iter().fold(0xcbf2_9ce4_8422_2325, |hash, folder| digest(Path::new(folder), hash));
    println!("cargo::rustc-env=HOTBRICK_ENGINE=engine-{hash:016x}");
}
