//! Tests that the watcher detects a saved file, however the editor writes it.

use std::fs;
use std::time::Duration;

use super::watcher::FileWatcher;
use crate::pack::Pack;
use crate::play::tests::{Folder, STILL};

const LEVEL: &str = "levels/1.lua";
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

fn watch(mut pack: Pack, use_events: bool) -> FileWatcher {
    let known = pack.scan();
    FileWatcher::with_events(pack, known, use_events)
}

/// Waits for a report in which a file has this text.
fn expect(watcher: &FileWatcher, key: &str, text: &str) {
    let has_it =
        |sources: &crate::pack::Sources| sources.files.get(key).is_some_and(|file| file.bytes() == Ok(text.as_ref()));
    assert!(std::iter::from_fn(|| watcher.wait(PATIENCE)).any(|sources| has_it(&sources)), "{key} never became {text}");
}

#[test]
fn every_way_of_saving_is_found() {
    let folder = Folder::with(&[(LEVEL, STILL)]);
    let (watcher, path) = (watch(folder.pack(), true), folder.path(LEVEL));
    let ways: [&dyn Fn(&str); 5] = [
        &|text| folder.write(LEVEL, text),
        &|text| {
            let mut file = fs::File::create(&path).unwrap();
            std::thread::sleep(Duration::from_millis(30));
            std::io::Write::write_all(&mut file, text.as_bytes()).unwrap();
        },
        &|text| {
            folder.write("levels/1.lua.tmp", text);
            fs::rename(folder.path("levels/1.lua.tmp"), &path).unwrap();
        },
        &|text| {
            fs::remove_dir_all(folder.path("levels")).unwrap();
            folder.write(LEVEL, text);
        },
        &|text| {
            (0..200).for_each(|number| folder.write(&format!("scripts/lib/new/{number}.lua"), text));
            folder.write(LEVEL, text);
        },
    ];
    for (number, save) in ways.iter().cycle().take(10).enumerate() {
        save(&format!("-- {number}"));
        expect(&watcher, LEVEL, &format!("-- {number}"));
    }
}

#[cfg(unix)]
#[test]
fn a_linked_file_and_a_relative_path_are_followed() {
    let (folder, elsewhere) = (Folder::with(&[]), Folder::with(&[("real.lua", STILL)]));
    std::os::unix::fs::symlink(elsewhere.path("real.lua"), folder.path(LEVEL)).unwrap();
    let up: std::path::PathBuf = std::env::current_dir().unwrap().iter().skip(1).map(|_| "..").collect();
    let watcher = watch(Pack::open(Some(&up.join(folder.root().strip_prefix("/").unwrap())), &[]).unwrap(), true);
    elsewhere.write("real.lua", "-- saved");
    expect(&watcher, LEVEL, "-- saved");
}

#[test]
fn the_poll_finds_what_no_event_tells() {
    let folder = Folder::with(&[(LEVEL, STILL)]);
    let watcher = watch(folder.pack(), false);
    for text in ["-- first", "-- other"] {
        folder.write(LEVEL, text);
        expect(&watcher, LEVEL, text);
    }
}

#[test]
fn reads_and_debris_are_no_change() {
    let folder = Folder::with(&[(LEVEL, STILL)]);
    let (known, watcher) = (folder.pack().scan(), watch(folder.pack(), true));
    for name in [".1.lua.swp", "1.lua~", "._1.lua", "#1.lua#", ".#1.lua", "1.lua.bak", "4913"] {
        folder.write(&format!("levels/{name}"), "not Lua");
    }
    folder.write(LEVEL, folder.read(LEVEL));
    std::thread::sleep(Duration::from_millis(50));
    crate::files::replace(&folder.path("scripts/lib/last.lua"), b"return 1").unwrap();
    let first = watcher.wait(PATIENCE).unwrap();
    assert_eq!((first.changed_since(&known), first.warnings), (vec!["scripts/lib/last.lua".to_owned()], Vec::new()));
}
