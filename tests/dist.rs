//! Tests the archives of `make dist`, and the one for Linux in use.
#![cfg(target_os = "linux")]

mod common;

use std::process::Command;

use common::desktop::Display;
use common::download::{ARCHIVES, unpack};
use common::{TestDir, finish, own};

#[test]
#[ignore = "needs the archives; `make test-windows` runs it"]
fn the_checksums_are_those_of_the_archives() {
    let ran = finish(Command::new("sha256sum").args(["--check", "SHA256SUMS"]).current_dir(own(ARCHIVES)));
    assert!(
        ran.code == 0 && ran.out.contains("linux.tar.gz: OK") && ran.out.contains("windows.zip: OK"),
        "{}",
        ran.out
    );
}

#[test]
#[ignore = "needs the archives; `make test-windows` runs it"]
fn the_linux_archive_plays_and_exports_in_every_way() {
    let (dir, display) = (TestDir::with(&[]), Display::start());
    unpack(&dir, "linux");
    let run = |program: &str, args: &str| {
        let mut command = Command::new(dir.path(program));
        command.args(args.split(' ')).current_dir(dir.path("")).env_clear().env("HOME", dir.path(""));
        let ran = finish(command.env("DISPLAY", &display.name).env("XDG_RUNTIME_DIR", dir.path("")));
        assert_eq!((ran.code, &*ran.err), (0, ""), "{args}");
        ran.out
    };
    let played = run("download/hotbrick", "pong --bot --seed 3 --ticks 120 --mute");
    assert_eq!(played, dir.run(&["run", "pong", "--bot", "--seed", "3", "--ticks", "120"]).out);
    // The checkout has players too, so this shows which were used.
    dir.write("download/players/player.html", &(dir.read("download/players/player.html") + "<!-- downloaded -->"));
    for form in ["pack", "page", "page --edit --out edit.html", "program --for linux", "program --for windows"] {
        run("download/hotbrick", &format!("export pong --as {form}"));
    }
    assert!(dir.read("pong.html").ends_with("<!-- downloaded -->") && dir.path("pong.exe").exists());
    assert_eq!(run("pong-game", "run --bot --seed 3 --ticks 120"), played);
    assert_eq!(run("download/hotbrick", "run pong.hotbrick --bot --seed 3 --ticks 120"), played);
    assert_eq!(dir.run(&["export", "pong", "--as", "program", "--for", "linux", "--out", "from-checkout"]).err, "");
    assert!(std::fs::read(dir.path("from-checkout")).unwrap() == std::fs::read(dir.path("pong-game")).unwrap());
}
