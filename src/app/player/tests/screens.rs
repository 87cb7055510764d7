//! Tests what each screen paints, mostly against snapshots.

use std::path::Path;
use std::process::ExitCode;
use std::rc::Rc;

use super::test_app::{TestApp, WINDOW, platform};
use crate::app::host::Scene;
use crate::app::input_event::{InputEvent, Press};
use crate::app::launch::Launch;
use crate::app::player::app::App;
use crate::app::stored::memory::Memory;
use crate::app::viewer::Viewer;
use crate::play::tests::Folder;
use crate::play::{Recording, Replay};
use crate::render::Painter;
use crate::world::Vec2;

/// Compares a frame with its snapshot in `tests/screens`. `make snapshots` writes the snapshots.
fn assert_looks_as_kept(painter: &Painter, name: &str) {
    let (path, frame) = (format!("tests/screens/{name}.txt"), painter.described().join("\n") + "\n");
    if std::env::var_os("HOTBRICK_WRITE_SNAPSHOTS").is_some() {
        std::fs::write(&path, &frame).unwrap();
    }
    let kept = std::fs::read_to_string(&path).unwrap();
    let first = frame.lines().zip(kept.lines()).find(|(now, kept)| now != kept);
    assert!(frame == kept, "{path} differs, first at {first:#?}; if that is meant, run `make snapshots`");
}

#[test]
fn each_screen_looks_as_kept() {
    for (name, level, keys) in [
        ("title", None, ""),
        ("levels", None, "down down return right"),
        ("no-scores", None, "down down down return"),
        ("library", None, "m down down return"),
        ("settings", None, "up up return left down"),
        ("keys", None, "up up return up up return down return"),
        ("playing", None, "return space s"),
        ("paused", None, "return space escape right"),
        ("restarting", None, "return space escape right return"),
        ("rewinding", None, "return space . . +backspace"),
        ("cards", None, "return c . right"),
        ("many-cards", None, "return m . down"),
        ("fault", None, "return e"),
        ("console", None, "return f4 1 + 1 return x return p"),
        ("editor", None, "return f2 right m ="),
        ("shapes", None, "return f2 tab a"),
        ("loop", None, "return space . . +backspace f6"),
        ("naming", None, "return s l . . . . a"),
        ("scores", None, "return s l . . . . a return"),
        ("over", None, "return l . . down"),
        ("own-title", Some("2_own.lua"), ""),
        ("own-ending", Some("2_own.lua"), "return x"),
    ] {
        let (folder, pack) = (Folder::with(&[]), std::path::Path::new("tests/screens/pack"));
        let path = level.map_or(pack.to_owned(), |level| pack.join("levels").join(level));
        let launch = Launch { pack: crate::pack::Pack::open(Some(&path), &[]).unwrap(), ..Launch::default() };
        let app = App::new(launch, platform(Rc::new(Memory::default()))).unwrap();
        let mut test = TestApp { app, folder, painter: Painter::default(), window: WINDOW };
        // Each frame runs one tick, so that a busy machine drops none.
        let wait = |test: &mut TestApp| (0..24).for_each(|_| _ = test.app.update(1.0 / 120.0, WINDOW));
        wait(&mut test);
        for key in keys.split_whitespace() {
            match key.strip_prefix('+').filter(|held| !held.is_empty()) {
                Some(held) => test.app.input_event(InputEvent::Down(Press::of(held))),
                None => test.type_with(key, if key.len() == 1 { key } else { "" }),
            }
            wait(&mut test);
        }
        test.painter.frame(WINDOW, |painter| test.app.paint(painter));
        assert_looks_as_kept(&test.painter, name);
    }
}

#[test]
fn the_inspector_outlines_each_object_and_lists_the_one_under_the_pointer() {
    let mut test =
        TestApp::playing("return Level { rules = {}, grid = { left = 100, top = 100, w = 80, h = 20 }, map = 'r' }");
    let outlines = |test: &TestApp, color: &str| {
        test.painter
            .described()
            .into_iter()
            .filter(|quad| quad.contains(color) && quad.contains("flat"))
            .collect::<Vec<_>>()
    };
    test.tap("escape f1");
    assert_eq!(outlines(&test, "#3ddc84ff").len(), 2);
    assert!(outlines(&test, "#3ddc84ff")[0].starts_with("[100, 100] #3ddc84ff [181, 121]"));
    let plain = test.painter.shown().len();
    test.app.input_event(InputEvent::Pointer(Vec2::new(140.0, 110.0)));
    test.frames(1);
    assert_eq!(outlines(&test, "#3ddc84ff").len(), 1);
    assert!(test.painter.shown().len() > plain + 100);
}

#[test]
fn the_viewer_plays_pauses_steps_and_looks_as_kept() {
    let path = Path::new("tests/recordings/format-1-edited.hbr");
    let mut viewer =
        Viewer::new(Replay::start(Recording::read(path).unwrap()).unwrap(), platform(Rc::new(Memory::default())));
    let mut play = |keys: &'static str, frames: u32| {
        keys.split_whitespace().for_each(|key| viewer.input_event(InputEvent::Down(Press::of(key))));
        // At most one tick is due in a frame, so that a busy machine drops none.
        let is_idle = (0..frames).map(|_| viewer.update(1.0 / 240.0, WINDOW).is_idle).last();
        let mut painter = Painter::default();
        painter.frame(WINDOW, |painter| viewer.paint(painter));
        (viewer.ticks_played(), is_idle, painter)
    };
    assert!(matches!(play("", 201), (100, Some(false), _)));
    assert!(matches!(play("right", 100), (200, Some(false), _)));
    let (ticks, is_idle, painter) = play("space . .", 50);
    assert_eq!((ticks, is_idle), (202, Some(true)));
    assert_looks_as_kept(&painter, "viewer");
    assert!(matches!(play("space", 3000), (2360, Some(true), _)));
    assert_eq!(viewer.finish(), Ok(ExitCode::SUCCESS));
}
