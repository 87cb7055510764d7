//! The time machine.

use std::time::Duration;

use super::seat::{LEVEL, Seat};
use crate::app::host::Show;
use crate::app::launch::Launch;
use crate::app::signal::{Press, Signal};
use crate::play::tests::Folder;
use crate::play::tests::recordings::verify;
use crate::play::{Mark, Recording, Replay};
use crate::world::Vec2;

const SOURCE: &str = "return Level { rules = { 'serve' }, floor = true, ball = { speed = 300 },
  bricks = { { x = 100, y = 100, w = 80, h = 40, hp = 9 } },
  on_key = function(self, key)
    if key == 'l' then game.lose_life() end
    if key == 'h' then bricks.all()[1]:damage(1) end
    if key == 'x' then game.add_score(5) end
  end }";

/// A game in which the ball flies, the paddle has moved and each key of `SOURCE` was pressed. It is paused.
fn played() -> Seat {
    let folder = Folder::with(&[(LEVEL, SOURCE)]);
    let launch = Launch { skips_title: true, record: Some(folder.path("r.hbr")), ..Launch::default() };
    let mut seat = Seat::in_folder(folder, launch);
    for key in ["x", "h", "space", "left", "x", "l"] {
        seat.frames(20);
        seat.tap(key);
    }
    seat.frames(20);
    seat.tap("escape");
    seat
}

fn hash(seat: &Seat) -> u64 {
    seat.run().game().hash().unwrap()
}

fn assert_verifies(mut seat: Seat) {
    seat.tap("escape");
    seat.frames(5);
    seat.player.finish().unwrap();
    assert_eq!(verify(&seat.folder.path("r.hbr")), Ok(seat.run().game().summary().unwrap()));
}

fn answer(seat: &mut Seat, line: &str) -> String {
    seat.type_line(line);
    seat.player.desk.console.text().last().unwrap().replace(&format!("{}/", seat.folder.root().display()), "")
}

#[test]
fn the_timeline_is_dragged_back_and_forward_again_to_the_same_game() {
    let mut seat = played();
    let (end, at_end) = (seat.tick(), hash(&seat));
    seat.drag([700.0, 575.0], [205.0, 500.0]);
    assert!(seat.screen() == "paused" && seat.tick().abs_diff(end / 4) <= 1);
    assert_eq!(seat.run().session.marks.values().collect::<Vec<_>>(), [&Mark::LostLife]);
    seat.tap(".");
    seat.drag([300.0, 575.0], [799.0, 575.0]);
    assert_eq!((seat.tick(), hash(&seat)), (end, at_end));
    seat.drag([300.0, 575.0], [205.0, 575.0]);
    seat.tap("escape escape");
    assert_eq!((seat.run().session.span().1, seat.run().session.marks.len()), (seat.tick(), 0));
    assert_verifies(seat);
}

#[test]
fn a_loop_plays_each_save_on_the_kept_inputs_beside_a_ghost_until_a_key_takes_over() {
    let mut seat = played();
    let (end, paddle) = (seat.tick(), seat.paddle_x());
    let ball = |seat: &Seat| seat.run().game().sim().world.balls.iter().next().unwrap().1.position();
    let before = ball(&seat);
    seat.drag([700.0, 575.0], [205.0, 575.0]);
    let from = seat.tick();
    seat.tap("f6");
    seat.player.signal(Signal::Focus(false));
    let pass = |seat: &mut Seat| {
        assert!((0..400).any(|_| seat.frames(1).is_idle || seat.tick() == end) && seat.screen() == "looping")
    };
    for _ in 0..2 {
        pass(&mut seat);
        assert_eq!((ball(&seat), seat.paddle_x()), (before, paddle));
        seat.frames(30);
        assert!(seat.tick() < from + 30);
    }
    seat.save(LEVEL, &SOURCE.replace("game.lose_life()", "oops()"));
    seat.frames(200);
    assert!(seat.screen() == "paused" && seat.run().fault.is_some());
    seat.save(LEVEL, SOURCE);
    seat.save(LEVEL, &SOURCE.replace("300", "100"));
    pass(&mut seat);
    assert!(ball(&seat).distance(before) > 100.0 && seat.paddle_x() == paddle);
    assert_eq!(seat.run().ghost[0].points.last(), Some(&before));
    assert_eq!(seat.run().looping.as_ref().unwrap().paths[0].points.last(), Some(&ball(&seat)));
    assert!(seat.painter.described().iter().filter(|quad| quad.contains("#78787878")).count() > 30);
    seat.frames(30);
    seat.player.signal(Signal::Down(Press::of("right")));
    seat.frames(200);
    assert!(seat.screen() == "playing" && seat.tick() > end && seat.paddle_x() > 700.0);
    seat.tap("escape");
    assert_verifies(seat);
}

#[test]
fn why_names_the_line_or_the_engine_and_when_finds_the_first_tick() {
    let mut seat = played();
    let end = seat.tick();
    seat.tap("f4");
    assert!(answer(&mut seat, "why game.width").starts_with("it has not changed"));
    assert!(answer(&mut seat, "why game.scor").contains("did you mean `score`"));
    assert!(answer(&mut seat, "why game.add_score(1)").contains("changes the world"));
    assert!(seat.tick() == end && seat.run().session.is_fair);
    assert!(answer(&mut seat, "why balls.all()[1].y").ends_with(&format!("at tick {end}, by the engine")));
    answer(&mut seat, "b = bricks.all()[1] game.lives = 7");
    assert_eq!(
        answer(&mut seat, "why game.lives"),
        format!("2 → 7 at tick {end}, by a save, the console or a change of level")
    );
    assert_eq!(answer(&mut seat, "why b.hp"), format!("9 → 8 at tick {}, by levels/1.lua:5", seat.tick()));
    let second = answer(&mut seat, "when game.score > 5");
    assert_eq!(second, format!("first at tick {}", seat.tick()));
    assert_eq!(answer(&mut seat, "why game.score"), format!("5 → 10 at tick {}, by levels/1.lua:6", seat.tick()));
    assert_eq!(answer(&mut seat, "why game.score"), format!("0 → 5 at tick {}, by levels/1.lua:6", seat.tick()));
    assert!(answer(&mut seat, "when math.random() > 1").starts_with("it has not held"));
    assert_eq!([answer(&mut seat, "why = 4"), answer(&mut seat, "why + 1")][1], "5");
    seat.tap("escape");
    assert_verifies(seat);
}

#[test]
fn a_click_on_a_field_in_the_inspector_asks_why() {
    let mut seat = played();
    seat.tap("f1");
    seat.drag([100.0, 100.0], [100.0, 100.0]);
    let brick = crate::world::Object::Brick(seat.run().game().sim().world.bricks.arena().ids()[0]);
    let row = seat.run().game().describe(brick).iter().position(|line| line == "hp = 8").unwrap();
    let at = Vec2::new(140.0, 132.0 + 14.0 * row as f64);
    seat.drag(at, at);
    let toast = seat.player.desk.presenter.toasts.text();
    assert!(
        toast.starts_with(&format!("brick.hp: 9 → 8 at tick {}", seat.tick())) && toast.ends_with("1.lua:5"),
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
