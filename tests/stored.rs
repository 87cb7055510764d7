//! Tests what the windowed game stores, and under which name.
#![cfg(all(target_os = "linux", feature = "window"))]

mod common;

use std::process::Command;

use common::desktop::{Display, Window};
use common::{TestDir, finish};

const COUNTS: &str = "return Level { rules = {},
    on_start = function() game.saved.starts = (game.saved.starts or 0) + 1 print('start', game.saved.starts, game.saved.j) end,
    on_key = function(_, key) game.saved[key] = true print('key', key) end }";

fn export(dir: &TestDir, pack: &str) {
    assert_eq!(dir.run(&["export", pack, "--as", "program"]).code, 0);
}

/// Starts an exported program, waits until it prints a line that starts with `expected`, and ends it.
fn play((display, dir): (Display, TestDir), program: &str, expected: &str) -> (Display, TestDir) {
    let mut command = Command::new(dir.path(program));
    command.args(["--level", "1", "--mute"]).env("XDG_DATA_HOME", dir.path("data")).env_remove("WAYLAND_DISPLAY");
    let window = Window::of(command, display, dir);
    window.expect(expected);
    window.end_by("-TERM")
}

#[test]
fn programs_of_one_title_keep_apart_and_each_gets_a_copy_of_what_the_release_stored() {
    let game = "return Game { title = 'Alpha' }";
    let files = [
        ("a/levels/1.lua", COUNTS),
        ("a/scripts/game.lua", game),
        ("b/levels/1.lua", COUNTS),
        ("b/scripts/game.lua", game),
    ];
    let dir = TestDir::with(&files);
    // Hotbrick 0.1 wrote this file for a program with that title.
    let former = "data/hotbrick/programs/Alpha-8e0193b26978f132/saved-95025bb542518394204074a76601b673.json";
    let stored = r#"{"version":1,"pack":"carried","saved":{"":{"starts":40}}}"#;
    dir.write(former, stored);
    ["a", "b"].iter().for_each(|pack| export(&dir, pack));
    let both = play(play((Display::start(), dir), "a-game", "start\t41"), "a-game", "start\t42");
    let (display, dir) = play(both, "b-game", "start\t41");
    dir.write("a/scripts/game.lua", &dir.read("a/scripts/game.lua").replace("Alpha", "Beta"));
    std::fs::rename(dir.path("a"), dir.path("moved")).unwrap();
    export(&dir, "moved");
    let (_, dir) = play((display, dir), "moved-game", "start\t43");
    assert_eq!(dir.read(former), stored);
}

#[test]
fn closing_the_terminal_stores_the_data() {
    let window = Window::open(TestDir::with(&[("levels/1.lua", COUNTS)]), &["--level", "1", "--mute"]);
    window.act("key j");
    window.expect("key\tj");
    let (display, dir) = window.end_by("-HUP");
    Window::on(display, dir, &["--level", "1", "--mute"]).expect("start\t2\ttrue");
}

#[test]
fn a_lost_graphics_device_is_named_and_costs_no_data() {
    let dir = TestDir::with(&[("levels/1.lua", COUNTS)]);
    let mut command = dir.command(&["--level", "1", "--mute", "--record", "a.hbr"]);
    command.env("HOTBRICK_LOSE_DEVICE", "1");
    let mut window = Window::of(command, Display::start(), dir);
    window.act("key j");
    window.expect("key\tj");
    window.act("key F12");
    window.expect("hotbrick: cannot show the window: the graphics card has stopped");
    assert_eq!(window.game.0.wait().unwrap().code(), Some(1));
    let verified = finish(&mut window.dir.command(&["replay", "a.hbr", "--verify"]));
    assert_eq!((verified.code, &*verified.err), (0, ""));
    Window::on(window.display, window.dir, &["--level", "1", "--mute"]).expect("start\t2\ttrue");
}
