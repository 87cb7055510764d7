//! Tests the timeline, the loop, history queries and seeking in a replay.

use std::time::Duration;

use super::test_app::{LEVEL, TestApp};
use crate::app::host::Scene;
use crate::app::input_event::{InputEvent, Press};
use crate::app::launch::Launch;
use crate::play::tests::Folder;
use crate::play::tests::recordings::verify;
use crate::play::{Mark, Recording, Replay};

const SOURCE: &str = "return Level { rules = { 'serve' }, floor = true, ball = { speed = 300 },
  bricks = { { x = 100, y = 100, w = 80, h = 40, hp = 9 } },
  on_key = function(self, key)
    if key == 'l' then game.lose_life() end
    if key == 'h' then bricks.all()[1]:damage(1) end
    if key == 'x' then game.add_score(5) end
  end }";

/// Returns a paused game in which the ball is in flight, the paddle has moved and each key of `SOURCE` was pressed.
fn played() -> TestApp {
    let folder = Folder::with(&[(LEVEL, SOURCE)]);
    let launch = Launch { skips_title: true, record: Some(folder.path("r.hbr")), ..Launch::default() };
    let mut test = TestApp::in_folder(folder, launch);
    for key in ["x", "h", "space", "left", "x", "l"] {
        test.frames(20);
        test.tap(key);
    }
    test.frames(20);
    test.tap("escape");
    test
}

fn hash(test: &TestApp) -> u64 {
    test.run().game().hash().unwrap()
}

fn assert_verifies(mut test: TestApp) {
    test.tap("escape");
    test.frames(5);
    test.app.finish().unwrap();
    assert_eq!(verify(&test.folder.path("r.hbr")), Ok(test.run().game().summary().unwrap()));
}

fn answer(test: &mut TestApp, line: &str) -> String {
    test.type_line(line);
    test.app.ctx.console.text().last().unwrap().replace(&format!("{}/", test.folder.root().display()), "")
}

#[test]
fn the_timeline_is_dragged_back_and_forward_again_to_the_same_game() {
    let mut test = played();
    let (end, at_end) = (test.tick(), hash(&test));
    test.drag([700.0, 575.0], [205.0, 500.0]);
    assert!(test.screen() == "paused" && test.tick().abs_diff(end / 4) <= 1);
    assert_eq!(test.run().session.marks.values().collect::<Vec<_>>(), [&Mark::LostLife]);
    test.tap(".");
    test.drag([300.0, 575.0], [799.0, 575.0]);
    assert_eq!((test.tick(), hash(&test)), (end, at_end));
    test.drag([300.0, 575.0], [205.0, 575.0]);
    test.tap("escape escape");
    assert_eq!((test.run().session.span().1, test.run().session.marks.len()), (test.tick(), 0));
    assert_verifies(test);
}

#[test]
fn a_loop_plays_each_save_on_the_kept_inputs_beside_a_ghost_until_a_key_takes_over() {
    let mut test = played();
    let (end, paddle) = (test.tick(), test.paddle_x());
    let ball = |test: &TestApp| test.run().game().sim().world.balls.iter().next().unwrap().1.position();
    let before = ball(&test);
    test.drag([700.0, 575.0], [205.0, 575.0]);
    let from = test.tick();
    test.tap("f6");
    test.app.input_event(InputEvent::Focus(false));
    let pass = |test: &mut TestApp| {
        assert!((0..400).any(|_| test.frames(1).is_idle || test.tick() == end) && test.screen() == "looping")
    };
    for _ in 0..2 {
        pass(&mut test);
        assert_eq!((ball(&test), test.paddle_x()), (before, paddle));
        test.frames(30);
        assert!(test.tick() < from + 30);
    }
    test.save(LEVEL, &SOURCE.replace("game.lose_life()", "oops()"));
    test.frames(200);
    assert!(test.screen() == "paused" && test.run().fault.is_some());
    test.save(LEVEL, SOURCE);
    test.save(LEVEL, &SOURCE.replace("300", "100"));
    pass(&mut test);
    assert!(ball(&test).distance(before) > 100.0 && test.paddle_x() == paddle);
    assert_eq!(test.run().ghost[0].points.last(), Some(&before));
    assert_eq!(test.run().looping.as_ref().unwrap().paths[0].points.last(), Some(&ball(&test)));
    assert!(test.painter.described().iter().filter(|quad| quad.contains("#78787878")).count() > 30);
    test.frames(30);
    test.app.input_event(InputEvent::Down(Press::of("right")));
    test.frames(200);
    assert!(test.screen() == "playing" && test.tick() > end && test.paddle_x() > 700.0);
    test.tap("escape");
    assert_verifies(test);
}

#[test]
fn why_names_the_line_or_the_engine_and_when_finds_the_first_tick() {
    let mut test = played();
    let end = test.tick();
    test.tap("f4");
    assert!(answer(&mut test, "why game.width").starts_with("it has not changed"));
    assert!(answer(&mut test, "why game.scor").contains("did you mean `score`"));
    assert!(answer(&mut test, "why game.add_score(1)").contains("changes the world"));
    assert!(test.tick() == end && test.run().session.is_fair);
    assert!(answer(&mut test, "why balls.all()[1].y").ends_with(&format!("at tick {end}, by the engine")));
    answer(&mut test, "b = bricks.all()[1] game.lives = 7");
    assert_eq!(
        answer(&mut test, "why game.lives"),
        format!("2 → 7 at tick {end}, by a save, the console or a change of level")
    );
    assert_eq!(answer(&mut test, "why b.hp"), format!("9 → 8 at tick {}, by levels/1.lua:5", test.tick()));
    let second = answer(&mut test, "when game.score > 5");
    assert_eq!(second, format!("first at tick {}", test.tick()));
    assert_eq!(answer(&mut test, "why game.score"), format!("5 → 10 at tick {}, by levels/1.lua:6", test.tick()));
    assert_eq!(answer(&mut test, "why game.score"), format!("0 → 5 at tick {}, by levels/1.lua:6", test.tick()));
    assert!(answer(&mut test, "when math.random() > 1").starts_with("it has not held"));
    assert_eq!([answer(&mut test, "why = 4"), answer(&mut test, "why + 1")][1], "5");
    test.tap("escape");
    assert_verifies(test);
}

#[test]
fn a_click_on_a_field_in_the_inspector_asks_why() {
    let mut test = played();
    test.tap("f1");
    test.drag([100.0, 100.0], [100.0, 100.0]);
    let at = test.find("hp = 8");
    test.drag(at, at);
    let toast = test.app.ctx.presenter.toasts.text();
    assert!(
        toast.starts_with(&format!("brick.hp: 9 → 8 at tick {}", test.tick())) && toast.contains("1.lua:5"),
        "{toast}"
    );
}

#[test]
fn a_replay_seeks_both_ways_across_saves_and_rewinds() {
    let mut replay = Replay::start(Recording::read("tests/recordings/format-1-edited.hbr".as_ref()).unwrap()).unwrap();
    replay.keep_keyframes();
    let mut hashes = vec![replay.session.game.hash().unwrap()];
    while replay.advance().unwrap() {
        hashes.push(replay.session.game.hash().unwrap());
    }
    for played in [2000, 3, 1500, 700, 2360, 0, 1499, 2359] {
        replay.seek(played, Duration::MAX).unwrap();
        assert_eq!(
            (replay.session.game.hash().unwrap(), &replay.difference),
            (hashes[played as usize], &None),
            "{played}"
        );
    }
}
