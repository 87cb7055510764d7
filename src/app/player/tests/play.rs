//! Playing, saving and the tools.

use super::seat::{LEVEL, QUICK_WIN, Seat, WINDOW};
use crate::app::host::Show;
use crate::app::launch::Launch;
use crate::app::signal::{Pads, Press, Signal};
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
        let mut seat = Seat::new(
            &files,
            Launch { setup: setup.clone(), skips_title: true, ticks: Some(1500), ..Launch::default() },
        );
        while !seat.player.update(1.0 / rate, WINDOW).is_done {
            seat.painter.frame(WINDOW, |painter| seat.player.paint(painter));
        }
        assert_eq!(seat.run().game().summary(), without_window.session.game.summary());
    }
}

#[test]
fn losing_the_focus_pauses_and_frees_the_mouse_and_the_paddle_stays_on_resume() {
    let mut seat = Seat::playing("return Level { map = 'r' }");
    [300.0, 200.0].into_iter().for_each(|x| seat.player.signal(Signal::Pointer(Vec2::new(x, 300.0))));
    assert!(seat.frames(30).holds_mouse);
    seat.player.signal(Signal::Focus(false));
    let paused_at = seat.tick();
    seat.player.signal(Signal::Pointer(Vec2::new(700.0, 300.0)));
    assert!(!seat.frames(30).holds_mouse);
    assert_eq!((seat.tick(), seat.screen()), (paused_at, "paused"));
    seat.player.signal(Signal::Focus(true));
    seat.tap(".");
    assert_eq!(seat.tick(), paused_at + 1);
    seat.tap("p");
    seat.frames(30);
    assert_eq!((seat.paddle_x(), seat.player.desk.hands.pointer.unwrap().x, seat.screen()), (200.0, 200.0, "playing"));
}

#[test]
fn a_save_shows_in_a_pause_and_a_fix_resumes() {
    let mut seat = Seat::playing("return Level { map = 'r', on_tick = function() assert(game.tick < 10) end }");
    seat.frames(30);
    assert_eq!((seat.tick(), seat.screen(), seat.run().fault.is_some()), (9, "paused", true));
    seat.save(LEVEL, "return Level { map = 'r' ");
    assert_eq!((seat.tick(), seat.player.desk.status.rejections.len()), (9, 1));
    seat.save(LEVEL, "return Level { map = 'rr' }");
    assert!(seat.tick() > 9 && seat.player.desk.status.rejections.is_empty() && seat.run().fault.is_none());
    seat.tap("escape");
    seat.save("levels/2.lua", "return Level { map = 'ggg' }");
    assert!(seat.player.desk.presenter.toasts.text().contains("Reloaded levels/2.lua"));
    seat.tap("f3");
    assert_eq!(seat.run().game().summary().unwrap().bricks, 3);
}

#[test]
fn a_pack_may_go_without_a_title_and_is_told_of_a_rule_that_it_leaves_out() {
    let game = ("scripts/game.lua", "return Game { title_screen = false, rules = { 'serve' } }");
    let mut seat = Seat::new(&[game], Launch::default());
    seat.save("scripts/rules/mine.lua", "return Rule {}");
    assert_eq!(seat.screen(), "playing");
    assert!(seat.player.desk.presenter.toasts.text().contains("mine does not run here"));
}

#[test]
fn a_jump_that_fails_is_made_after_the_fix() {
    let mut seat = Seat::playing("return Level { map = 'r' }");
    seat.save("levels/2.lua", "return Level { map = 'gg', build = function() oops() end }");
    seat.tap("f3");
    assert!(seat.run().fault.is_some());
    seat.save("levels/2.lua", "return Level { map = 'gg' }");
    assert_eq!((seat.run().game().summary().unwrap().bricks, seat.screen()), (2, "playing"));
}

#[test]
fn a_recording_is_whole_up_to_a_pause_and_the_name_prompt_can_be_rewound() {
    let folder = Folder::with(&[(LEVEL, QUICK_WIN)]);
    let path = folder.path("game.hbr");
    let mut seat =
        Seat::in_folder(folder, Launch { skips_title: true, record: Some(path.clone()), ..Launch::default() });
    seat.frames(20);
    seat.tap("space");
    let mut replay = crate::play::Replay::start(crate::play::Recording::read(&path).unwrap()).unwrap();
    while replay.advance().unwrap() {}
    assert_eq!((replay.session.game.summary(), seat.screen()), (seat.run().game().summary(), "naming"));
    seat.player.signal(Signal::Down(Press::of("backspace")));
    seat.frames(5);
    assert!(!seat.run().game().is_over());
}

#[test]
fn the_editor_adds_no_column_beyond_a_wall() {
    let mut seat =
        Seat::playing("return Level { walls = { right = 100 }, grid = { left = 0, w = 200, gap = 0 }, map = 'rr' }");
    seat.tap("f2 = = = s");
    assert!(seat.folder.read(LEVEL).contains("\"rr.\""));
}

#[test]
fn a_pack_that_does_not_load_starts_once_it_is_fixed() {
    let mut seat = Seat::playing("return Levle {}");
    seat.tap("space f1 f2 backspace `");
    seat.save(LEVEL, "return Level { map = 'r' }");
    assert!(seat.frames(5).holds_mouse && seat.tick() > 0);
}

#[test]
fn a_gamepad_alone_plays_a_game_and_names_its_score() {
    let mut seat = Seat::new(&[(LEVEL, QUICK_WIN)], Launch::default());
    seat.tap("pad_a");
    let mut pads = Pads::new();
    pads.lean((), 0, 0.575);
    pads.signals.into_iter().for_each(|signal| seat.player.signal(signal));
    let start = (seat.tick(), seat.paddle_x());
    seat.frames(10);
    assert_eq!((seat.paddle_x() - start.1) / (seat.tick() - start.0) as f64, 3.0);
    seat.tap("pad_a");
    seat.frames(40);
    seat.tap("pad_up pad_up pad_right pad_down pad_a");
    let scores = seat.reopen().player.desk.profile.scores().to_vec();
    assert_eq!((scores.len(), &*scores[0].name, scores[0].score), (1, "B9", 50));
}

#[test]
fn a_run_that_was_helped_sets_no_high_score() {
    let helps: [fn(&mut Seat); 5] = [
        |_| {},
        |seat| seat.tap("` 1 return escape"),
        |seat| {
            seat.frames(9);
            seat.player.signal(Signal::Down(Press::of("backspace")));
            seat.frames(3);
            seat.tap("backspace p");
        },
        |seat| seat.tap("pagedown"),
        |seat| seat.save("scripts/lib/new.lua", "return 1"),
    ];
    for (number, help) in helps.iter().enumerate() {
        let mut seat = Seat::playing(QUICK_WIN);
        help(&mut seat);
        seat.tap("space space");
        assert!(seat.run().game().is_over());
        assert_eq!(seat.player.desk.profile.scores().len(), usize::from(number == 0), "help {number}");
    }
}

#[test]
fn progress_and_bindings_outlast_the_program() {
    let mut seat = Seat::new(&[(LEVEL, QUICK_WIN), ("levels/2.lua", "return Level { map = 'gg' }")], Launch::default());
    seat.tap("up up return up up return return j escape escape return space space");
    let mut seat = seat.reopen();
    seat.tap("return");
    seat.player.signal(Signal::Down(Press::of("j")));
    seat.frames(10);
    let summary = seat.run().game().summary().unwrap();
    assert_eq!((summary.level.as_str(), summary.score, seat.paddle_x() < 400.0), ("2", 50, true));
}

#[test]
fn the_console_completes_recalls_and_shows_prints() {
    let mut seat = Seat::playing("return Level { map = 'r' }");
    seat.tap("` p r i tab ( g a tab . l i tab ) return up return { x = { 1 } } return");
    let once = ["> print(game.lives)", "3"];
    assert_eq!(seat.player.desk.console.text(), [&once[..], &once, &["> {x={1}}", "{ x = { 1 } }"]].concat());
}

#[test]
fn the_editor_never_overwrites_a_map_that_was_changed_meanwhile() {
    let mut seat = Seat::playing("return Level { map = 'r' }");
    seat.tap("f2 =");
    seat.folder.write(LEVEL, "return Level { map = 'ggg' }");
    seat.tap("s");
    assert!(
        seat.player
            .run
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
    seat.tap("n");
    assert_eq!(
        [LEVEL, "levels/02_new.lua"].map(|key| seat.folder.read(key)),
        ["return Level { map = 'ggg' }", "return Level { map = \"r.\" }"]
    );
}

#[test]
fn the_console_takes_what_any_layout_or_input_method_types() {
    let mut seat = Seat::playing("return Level { map = 'r' }");
    assert_eq!(seat.frames(1).typing_at, None);
    seat.type_with("`", "\"");
    assert!(seat.frames(1).typing_at.is_some());
    seat.player.signal(Signal::Composing("ㅎ".into()));
    for (key, text) in
        [("`", "\""), ("", "한글"), ("left", "4"), ("delete", "."), ("`", "0"), ("`", "\""), ("`", "~"), ("=", "= 1")]
    {
        seat.type_with(key, text);
    }
    seat.tap("return");
    assert_eq!(seat.player.desk.console.text(), ["> \"한글4.0\"~= 1", "true"]);
    seat.type_with("`", "\\");
    assert_eq!(seat.frames(1).typing_at, None);
}

#[test]
fn the_editor_takes_its_signs_wherever_they_lie() {
    let mut seat = Seat::playing("return Level { map = 'r' }");
    seat.tap("f2");
    [("0", "="), ("]", "+"), ("", "+"), ("6", "-")].into_iter().for_each(|(key, text)| seat.type_with(key, text));
    seat.tap("s");
    assert!(seat.folder.read(LEVEL).contains("\"r..\""));
}

#[test]
fn the_banner_names_the_key_that_is_bound_also_in_the_recording() {
    let folder = Folder::with(&[(
        LEVEL,
        "return Level { map = 'r', on_tick = function(self) self.hint = input.hint 'fire' end }",
    )]);
    let path = folder.path("game.hbr");
    let mut seat =
        Seat::in_folder(folder, Launch { skips_title: true, record: Some(path.clone()), ..Launch::default() });
    let says = |seat: &mut Seat, hint: &str| {
        seat.frames(20);
        format!("{:?}", *seat.run().game().drawings()).contains(hint)
    };
    assert!(says(&mut seat, "\"Space or click to launch"));
    seat.tap("escape right right return up up return up up up up return j escape escape escape");
    assert!(says(&mut seat, "\"J or click to launch"));
    let mut seat = seat.reopen();
    assert!(crate::play::tests::recordings::verify(&path).is_ok());
    seat.tap("return");
    assert!(says(&mut seat, "\"J or click to launch"));
}

#[test]
fn a_run_that_is_broken_off_keeps_one_place_in_the_table() {
    let last =
        "return Level { map = 'r', on_key = function(_, key) game.add_score(7) if key == 'w' then game.win() end end }";
    let mut seat = Seat::new(&[(LEVEL, QUICK_WIN), ("levels/2.lua", last)], Launch::default());
    seat.tap("return space x x");
    let mut seat = seat.reopen();
    assert_eq!(seat.scores(), [("Player".into(), 64)]);
    seat.tap("return x escape left return");
    assert_eq!(seat.scores(), [("Player".into(), 64)]);
    seat.tap("return x x w");
    seat.frames(40);
    [("", "김"), ("left", "4")].into_iter().for_each(|(key, text)| seat.type_with(key, text));
    assert_eq!(seat.reopen().scores(), [("김4".into(), 71)]);
}
