//! Tests the More games screen, dropped packs, and the tools that an exported game leaves out.

use std::rc::Rc;

use super::test_app::{LEVEL, QUICK_WIN, TestApp};
use crate::app::host::Scene;
use crate::app::input_event::InputEvent;
use crate::app::launch::{Edition, Launch};
use crate::app::stored::Disk;
use crate::pack::{Bundle, Pack, archive};
use crate::play::tests::{Folder, Rig};
use crate::tools::catalog::listings;

fn title(test: &TestApp) -> String {
    test.run().game().program().title.to_string()
}

#[test]
fn every_built_in_game_has_a_picture_and_a_line_about_it() {
    let games = listings(false, None, &[], &mut Vec::new());
    assert_eq!(games.len(), 13);
    for game in games {
        assert!(
            crate::pack::picture::decode(&game.cover.unwrap_or_default()).is_ok() && game.about.ends_with('.'),
            "{}",
            game.title
        );
    }
}

#[test]
fn more_games_has_the_players_own_packs_and_mods_and_leads_back() {
    let data = Folder::with(&[
        ("packs/a/scripts/game.lua", "return Game { title = 'Own' }"),
        ("packs/b/scripts/game.lua", "return Game { title = 'Broken', lives = 'x' }"),
        ("mods/m/scripts/game.lua", "return Game { lives = 9 }"),
    ]);
    let first = Folder::with(&[(LEVEL, QUICK_WIN), ("scripts/game.lua", "return Game { title = 'First' }")]);
    let mut test = TestApp::with_storage(first, Launch::default(), Rc::new(Disk::Folder(data.root().into())));
    test.tap("m left return");
    assert!(test.screen() == "library" && test.app.ctx.presenter.toasts.text().contains("game.lua:1: "));
    test.tap("pagedown return up left left return");
    assert_eq!((test.screen(), title(&test), test.run().game().program().lives), ("title", "Own".into(), 9));
    test.tap("m pagedown down return escape");
    assert_eq!((title(&test), test.run().game().program().lives), ("Own".into(), 3));
    test.tap("m right right return");
    assert_eq!(title(&test), "First");
}

#[test]
fn a_dropped_pack_plays_and_anything_else_leaves_the_run_alone() {
    let other =
        Folder::with(&[("scripts/game.lua", "return Game { title = 'Dropped' }"), ("bad.lua", "("), ("a.txt", "")]);
    let mut test = TestApp::playing("return Level { map = 'r', on_start = function() game.score = 5 end }");
    test.frames(5);
    for name in ["bad.lua", "a.txt"] {
        test.app.input_event(InputEvent::Dropped(other.path(name)));
        assert!(test.tick() > 0 && test.app.ctx.presenter.toasts.text().contains(name));
    }
    test.app.input_event(InputEvent::Dropped(other.root().into()));
    assert_eq!((test.screen(), title(&test), test.scores()), ("title", "Dropped".into(), vec![]));
    assert_eq!(test.reopen().scores(), [("Player".into(), 5)]);
}

#[test]
fn an_exported_game_keeps_rewind_and_no_other_tool() {
    let launch = Launch { edition: Edition::Program, lacks_tools: true, ..Launch::default() };
    let mut test = TestApp::new(&[(LEVEL, QUICK_WIN)], launch);
    test.tap("m return f4 f2 f1");
    assert!(test.screen() == "playing" && test.app.ctx.inspector.is_none());
    test.tap("backspace");
    assert_eq!(test.screen(), "paused");
}

#[test]
fn an_archive_reloads_when_it_changes_and_plays_on_while_it_is_broken() {
    let mut rig = Rig::level("return Level {}");
    let zipped = |name: &str| {
        let level = format!("return Level {{ name = '{name}' }}").into_bytes();
        let mut zip = Vec::new();
        archive::zip(&Bundle([(LEVEL.into(), level.to_owned().into())].into()), &mut zip).unwrap();
        zip
    };
    rig.folder.write("a.zip", zipped("a"));
    let mut pack = Pack::open(Some(&rig.folder.path("a.zip")), &[]).unwrap();
    for (bytes, name, problems) in [(zipped("a"), "\"a\"", 0), (b"PK".into(), "\"a\"", 1), (zipped("b"), "\"b\"", 0)] {
        rig.folder.write("a.zip", bytes);
        assert_eq!((rig.session.reload(pack.scan()).problems.len(), &*rig.eval("game.level.name")), (problems, name));
    }
}

#[test]
fn slow_motion_plays_fewer_ticks_and_a_lost_game_may_end_for_good() {
    let second =
        "return Level { on_start = function() game.speed = 0.25 end, on_key = function() game.lose 'Gone' end }";
    let files =
        [(LEVEL, QUICK_WIN), ("levels/2.lua", second), ("scripts/game.lua", "return Game { permadeath = true }")];
    let mut test = TestApp::new(&files, Launch::default());
    test.tap("return space");
    let before = test.tick();
    test.frames(40);
    assert!((19..=21).contains(&(test.tick() - before)) && test.app.ctx.persistence.profile.progress().is_some());
    test.tap("x x x");
    assert_eq!(
        (test.app.ctx.persistence.profile.progress(), test.run().game().sim().headline.as_deref()),
        (None, Some("Gone"))
    );
}
