//! Tests shapes, bodies, paddles and the camera across saves, rewinds and recordings. It also tests the bot's skill.

use super::recordings::verify;
use super::{Folder, Rig};
use crate::play::Recorder;
use crate::play::setup::Setup;
use crate::world::Skill;

const LEVEL: &str = "levels/1.lua";

fn busy(setup: Setup) -> Rig {
    Rig::in_folder(Folder::with(&[(LEVEL, include_str!("../../../tests/fairground.lua"))]), setup)
}

#[test]
fn it_all_rewinds_and_replays_without_the_bot() {
    for bot in [false, true] {
        let mut rig = busy(Setup { seed: 3, bot, skill: Skill::Average, ..Setup::default() });
        let path = rig.folder.path("game.hbr");
        rig.session.record_with(Recorder::create(&path).unwrap());
        rig.play("5 press fire\n20 p2 press left\n60 p2 release left\n70 mouse 500 300", 900);
        let straight = rig.hash();
        rig.session.rewind_to(333).unwrap();
        rig.session.end_rewind().unwrap();
        rig.play("", 900);
        assert_eq!(rig.hash(), straight);
        assert_eq!(rig.eval("{ level.pairs > 5, level.advised, level.rival.y ~= 300 }"), "{ true, 0, true }");
        rig.edit(LEVEL, "gravity = 200", "gravity = 300");
        rig.run(100);
        rig.session.take_recorder().unwrap().finish().unwrap();
        assert_eq!(verify(&path).unwrap().hash, rig.session.game.summary().unwrap().hash);
    }
}

#[test]
fn a_save_reshapes_what_is_in_play() {
    let mut rig = Rig::level(
        "return Level { map = 'ab', paddle = { side = 'bottom' }, ball = { gravity = 0 }, view = { 800, 600 },
           key = { a = { spin = 120, hp = 3 }, b = { vertices = { { 0, -9 }, { 9, 9 }, { -9, 9 } } } } }",
    );
    rig.run(10);
    rig.eval("a, b = table.unpack(bricks.all()) a:damage()");
    for (from, to) in
        [("spin = 120", "spin = 0, shape = 'capsule'"), ("{ 0, -9 }", "{ 0, -20 }"), ("'bottom'", "'left'")]
    {
        rig.edit(LEVEL, from, to);
    }
    rig.edit(LEVEL, "gravity = 0 }, view = { 800, 600 }", "gravity = 50 }, view = { 400, 300 }");
    assert_eq!(rig.eval("{ a.shape, a.angle, a.spin, a.hp, b.h }"), r#"{ "capsule", 10, 0, 2, 29 }"#);
    assert_eq!(rig.eval("{ paddle.x, paddle.h, balls.all()[1].gravity, camera.w }"), "{ 40, 110, 50, 400 }");
}

#[test]
fn a_bad_outline_in_a_key_is_named_with_its_line() {
    let level = "return Level { map = 'a',\nkey = {\na = { vertices = { { 0, 0 }, { 1, 1 }, { 2, 2 } } } } }";
    let said = super::error_in(&Folder::with(&[(LEVEL, level)]));
    assert!(said.starts_with("levels/1.lua:3: ") && said.contains("`key.a.vertices` is flat"), "{said}");
}

#[test]
fn each_skill_misses_less_than_the_one_below() {
    let level = "return Level { rules = {}, ball = { speed = 650 },
        on_start = function() balls.add { angle = -50 } end,
        on_ball_lost = function() game.add_score(1) balls.add { angle = math.random(-140, -40) } end }";
    let misses = [Skill::Novice, Skill::Average, Skill::Expert, Skill::Perfect].map(|skill| {
        let mut rig = Rig::in_folder(Folder::with(&[(LEVEL, level)]), Setup { bot: true, skill, ..Setup::default() });
        rig.run(100_000);
        rig.session.game.sim().score
    });
    assert!(misses.is_sorted_by(|worse, better| worse > better) && misses[3] == 0, "{misses:?}");
}
