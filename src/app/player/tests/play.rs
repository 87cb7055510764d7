//! Tests playing, hot reloading and the designer's tools.

use super::test_app::{LEVEL, QUICK_WIN, TestApp, WINDOW};
use crate::app::host::Scene;
use crate::app::input_event::{InputEvent, Pads, Press};
use crate::app::launch::Launch;
use crate::play::Setup;
use crate::play::tests::{Folder, Rig};
use crate::world::Vec2;

#[test]
fn the_frame_rate_does_not_change_the_game() {
    let (files, setup) =
        ([(LEVEL, include_str!("../../../../tests/restless.lua"))], Setup { seed: 9, bot: true, ..Setup::default() });
    let mut without_window = Rig::in_folder(Folder::with(&files), setup.clone());
    without_window.run(1500);
    for rate in [30.0, 60.0, 144.0] {
        let mut test = TestApp::new(
            &files,
            Launch { setup: setup.clone(), skips_title: true, ticks: Some(1500), ..Launch::default() },
        );
        while !test.app.update(1.0 / rate, WINDOW).is_done {
            test.painter.frame(WINDOW, |painter| test.app.paint(painter));
        }
        assert_eq!(test.run().game().summary(), without_window.session.game.summary());
    }
}

#[test]
fn losing_the_focus_pauses_and_frees_the_mouse_and_the_paddle_stays_on_resume() {
    let mut test = TestApp::playing("return Level { map = 'r' }");
    [300.0, 200.0].into_iter().for_each(|x| test.app.input_event(InputEvent::Pointer(Vec2::new(x, 300.0))));
    assert!(test.frames(30).holds_mouse);
    test.app.input_event(InputEvent::Focus(false));
    let paused_at = test.tick();
    test.app.input_event(InputEvent::Pointer(Vec2::new(700.0, 300.0)));
    assert!(!test.frames(30).holds_mouse);
    assert_eq!((test.tick(), test.screen()), (paused_at, "paused"));
    test.app.input_event(InputEvent::Focus(true));
    test.tap(".");
    assert_eq!(test.tick(), paused_at + 1);
    test.tap("p");
    test.frames(30);
    assert_eq!((test.paddle_x(), test.app.ctx.held_input.pointer.unwrap().x, test.screen()), (200.0, 200.0, "playing"));
}

#[test]
fn a_save_shows_in_a_pause_and_a_fix_resumes() {
    let mut test = TestApp::playing("return Level { map = 'r', on_tick = function() assert(game.tick < 10) end }");
    test.frames(30);
    assert_eq!((test.tick(), test.screen(), test.run().fault.is_some()), (9, "paused", true));
    test.save(LEVEL, "return Level { map = 'r' ");
    assert_eq!((test.tick(), test.app.ctx.status.rejections.len()), (9, 1));
    test.save(LEVEL, "return Level { map = 'rr' }");
    assert!(test.tick() > 9 && test.app.ctx.status.rejections.is_empty() && test.run().fault.is_none());
    test.tap("escape");
    test.save("levels/2.lua", "return Level { map = 'ggg' }");
    assert!(test.app.ctx.presenter.toasts.text().contains("Reloaded levels/2.lua"));
    test.tap("f3");
    assert_eq!(test.run().game().summary().unwrap().bricks, 3);
}

#[test]
fn a_pack_may_go_without_a_title_and_is_told_of_a_rule_that_it_leaves_out() {
    let game = ("scripts/game.lua", "return Game { title_screen = false, rules = { 'serve' } }");
    let mut test = TestApp::new(&[game], Launch::default());
    test.save("scripts/rules/mine.lua", "return Rule {}");
    assert_eq!(test.screen(), "playing");
    assert!(test.app.ctx.presenter.toasts.text().contains("mine does not run here"));
}

#[test]
fn a_jump_that_fails_is_made_after_the_fix() {
    let mut test = TestApp::playing("return Level { map = 'r' }");
    test.save("levels/2.lua", "return Level { map = 'gg', build = function() oops() end }");
    test.tap("f3");
    assert!(test.run().fault.is_some());
    test.save("levels/2.lua", "return Level { map = 'gg' }");
    assert_eq!((test.run().game().summary().unwrap().bricks, test.screen()), (2, "playing"));
}

#[test]
fn a_recording_is_whole_up_to_a_pause_and_a_game_that_is_over_can_be_rewound() {
    let folder = Folder::with(&[(LEVEL, QUICK_WIN)]);
    let path = folder.path("game.hbr");
    let mut test =
        TestApp::in_folder(folder, Launch { skips_title: true, record: Some(path.clone()), ..Launch::default() });
    test.frames(20);
    test.tap("space");
    let mut replay = crate::play::Replay::start(crate::play::Recording::read(&path).unwrap()).unwrap();
    while replay.advance().unwrap() {}
    assert_eq!((replay.session.game.summary(), test.screen()), (test.run().game().summary(), "naming"));
    test.frames(40);
    test.tap("escape");
    test.app.input_event(InputEvent::Down(Press::of("backspace")));
    test.frames(5);
    assert!(!test.run().game().is_over());
}

#[test]
fn the_editor_adds_no_column_beyond_a_wall() {
    let mut test =
        TestApp::playing("return Level { walls = { right = 100 }, grid = { left = 0, w = 200, gap = 0 }, map = 'rr' }");
    test.tap("f2 = = = s");
    assert!(test.folder.read(LEVEL).contains("\"rr.\""));
}

#[test]
fn a_pack_that_does_not_load_starts_once_it_is_fixed() {
    let mut test = TestApp::playing("return Levle {}");
    test.tap("space f1 f2 backspace `");
    test.save(LEVEL, "return Level { map = 'r' }");
    assert!(test.frames(5).holds_mouse && test.tick() > 0);
}

#[test]
fn a_gamepad_alone_plays_a_game_and_names_its_score() {
    let mut test = TestApp::new(&[(LEVEL, QUICK_WIN)], Launch::default());
    test.tap("pad_a");
    let mut pads = Pads::new();
    pads.lean((), 0, 0.575);
    pads.input_events.into_iter().for_each(|input_event| test.app.input_event(input_event));
    let start = (test.tick(), test.paddle_x());
    test.frames(10);
    assert_eq!((test.paddle_x() - start.1) / (test.tick() - start.0) as f64, 3.0);
    test.tap("pad_a");
    test.frames(40);
    test.tap("pad_down pad_a pad_up pad_a");
    let scores = test.reopen().app.ctx.persistence.profile.scores(&Default::default()).to_vec();
    assert_eq!((scores.len(), &*scores[0].name, scores[0].score), (1, "J", 50));
}

#[test]
fn a_run_that_was_helped_sets_no_high_score() {
    let helps: [fn(&mut TestApp); 5] = [
        |_| {},
        |test| test.tap("` 1 return escape"),
        |test| {
            test.frames(9);
            test.app.input_event(InputEvent::Down(Press::of("backspace")));
            test.frames(3);
            test.tap("backspace p");
        },
        |test| test.tap("pagedown"),
        |test| test.save("scripts/lib/new.lua", "return 1"),
    ];
    for (number, help) in helps.iter().enumerate() {
        let mut test = TestApp::playing(QUICK_WIN);
        help(&mut test);
        test.tap("space space");
        assert!(test.run().game().is_over());
        assert_eq!(
            test.app.ctx.persistence.profile.scores(&Default::default()).len(),
            usize::from(number == 0),
            "help {number}"
        );
    }
}

#[test]
fn progress_and_bindings_outlast_the_program() {
    let mut test =
        TestApp::new(&[(LEVEL, QUICK_WIN), ("levels/2.lua", "return Level { map = 'gg' }")], Launch::default());
    test.tap("up up return up up return return j escape escape return space space");
    let mut test = test.reopen();
    test.tap("return");
    test.app.input_event(InputEvent::Down(Press::of("j")));
    test.frames(10);
    let summary = test.run().game().summary().unwrap();
    assert_eq!((summary.level.as_str(), summary.score, test.paddle_x() < 400.0), ("2", 50, true));
}

#[test]
fn the_console_completes_recalls_and_shows_prints() {
    let mut test = TestApp::playing("return Level { map = 'r' }");
    test.tap("` p r i tab ( g a tab . l i tab ) return up return { x = { 1 } } return");
    let once = ["> print(game.lives)", "3"];
    assert_eq!(test.app.ctx.console.text(), [&once[..], &once, &["> {x={1}}", "{ x = { 1 } }"]].concat());
}

#[test]
fn the_editor_never_overwrites_a_map_that_was_changed_meanwhile() {
    let mut test = TestApp::playing("return Level { map = 'r' }");
    test.tap("f2 =");
    test.folder.write(LEVEL, "return Level { map = 'ggg' }");
    test.tap("s");
    assert!(
        test.app
            .active
            .as_mut()
            .unwrap()
            .screen
            .editor()
            .unwrap()
            .notice
            .as_ref()
            .unwrap()
            .contains("changed in another program")
    );
    test.tap("n");
    assert_eq!(
        [LEVEL, "levels/02_new.lua"].map(|key| test.folder.read(key)),
        ["return Level { map = 'ggg' }", "return Level { map = \"r.\" }"]
    );
}

#[test]
fn the_console_takes_what_any_layout_or_input_method_types() {
    let mut test = TestApp::playing("return Level { map = 'r' }");
    assert_eq!(test.frames(1).typing_at, None);
    test.type_with("`", "\"");
    assert!(test.frames(1).typing_at.is_some());
    test.app.input_event(InputEvent::Composing("ㅎ".into()));
    for (key, text) in
        [("`", "\""), ("", "한글"), ("left", "4"), ("delete", "."), ("`", "0"), ("`", "\""), ("`", "~"), ("=", "= 1")]
    {
        test.type_with(key, text);
    }
    test.tap("return");
    assert_eq!(test.app.ctx.console.text(), ["> \"한글4.0\"~= 1", "true"]);
    test.type_with("`", "\\");
    assert_eq!(test.frames(1).typing_at, None);
}

#[test]
fn the_editor_takes_its_signs_wherever_they_lie() {
    let mut test = TestApp::playing("return Level { map = 'r' }");
    test.tap("f2");
    [("0", "="), ("]", "+"), ("", "+"), ("6", "-")].into_iter().for_each(|(key, text)| test.type_with(key, text));
    test.tap("s");
    assert!(test.folder.read(LEVEL).contains("\"r..\""));
}

#[test]
fn the_banner_names_the_key_that_is_bound_also_in_the_recording() {
    let folder = Folder::with(&[(
        LEVEL,
        "return Level { map = 'r', on_tick = function(self) self.hint = input.hint 'fire' end }",
    )]);
    let path = folder.path("game.hbr");
    let mut test =
        TestApp::in_folder(folder, Launch { skips_title: true, record: Some(path.clone()), ..Launch::default() });
    let says = |test: &mut TestApp, hint: &str| {
        test.frames(20);
        test.shows(hint)
    };
    assert!(says(&mut test, "Space or click to launch"));
    test.tap("escape right right return up up return up up up up return j escape escape escape");
    assert!(says(&mut test, "J or click to launch"));
    let mut test = test.reopen();
    assert!(crate::play::tests::recordings::verify(&path).is_ok());
    test.tap("return");
    assert!(says(&mut test, "J or click to launch"));
}

#[test]
fn a_run_that_is_broken_off_keeps_one_place_in_the_table() {
    let last =
        "return Level { map = 'r', on_key = function(_, key) game.add_score(7) if key == 'w' then game.win() end end }";
    let mut test = TestApp::new(&[(LEVEL, QUICK_WIN), ("levels/2.lua", last)], Launch::default());
    test.tap("return space x x");
    let mut test = test.reopen();
    assert_eq!(test.scores(), [("Player".into(), 64)]);
    test.tap("return x escape left return");
    assert_eq!(test.scores(), [("Player".into(), 64)]);
    test.tap("return x x w");
    test.frames(40);
    [("", "김"), ("left", "4")].into_iter().for_each(|(key, text)| test.type_with(key, text));
    assert_eq!(test.reopen().scores(), [("김4".into(), 71)]);
}
