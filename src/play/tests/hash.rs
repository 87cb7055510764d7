//! Tests that every part of a game's state affects its hash.

use std::collections::BTreeSet;

use super::{Folder, Rig};
use crate::script::api::classes;

const LEVEL: &str = "return Level { rules = {}, map = 'r', width = 2000, height = 2000, view = { w = 800, h = 600 },
    interval = 1, on_interval = function() end,
    on_start = function() balls.add { x = 300, y = 300, angle = 20 } sprites.add { x = 50, y = 50 } camera.y = 900 end }";
#[rustfmt::skip]
const VALUES: &[&str] = &[
    "2", "0.5", "700", "true", "false", "'teal'", "'a.png'", "'circle'", "'left'", "'novice'", "'wide'", "{ 3, 4 }",
    "{ x = 1 }", "paddle", "'add'", "'wrap'", "{ { 0, 0 }, { 9, 0 }, { 0, 9 } }",
];

fn rig() -> Rig {
    let folder = Folder::with(&[("levels/1.lua", LEVEL)]);
    folder.write("assets/a.png", crate::pack::picture::tests::two_colors(image::ImageFormat::Png));
    let mut rig = Rig::in_folder(folder, Default::default());
    rig.eval("ball, brick, sprite = balls.all()[1], bricks.all()[1], sprites.all()[1]");
    rig.eval(
        "hinge, spring = joints.add { type = 'hinge', a = brick }, joints.add { type = 'spring', a = brick, y = 0 }",
    );
    rig
}

/// Returns the hash after a line of Lua, which is then undone. It is `None` if the line fails.
fn hash_after(rig: &mut Rig, line: &str) -> Option<u64> {
    rig.session.game.dry_run(|game| game.evaluate(line).and_then(|_| game.hash()).ok()).unwrap()
}

#[test]
fn each_field_that_a_script_can_write_changes_the_hash() {
    let (mut rig, mut checked) = (rig(), 0);
    let before = rig.hash();
    // The player's settings are no part of a game.
    for class in classes().filter(|class| class.name != "screen.settings") {
        for (field, _) in class.fields().filter(|(_, is_writable)| *is_writable) {
            let owner = match (class.name, field.name) {
                ("joint", "motor" | "limits") => "hinge",
                ("joint", _) => "spring",
                (name, _) => name,
            };
            let place = format!("{owner}.{}", field.name);
            let writes =
                VALUES.iter().map(|value| format!("local old = {place} {place} = {value} assert({place} ~= old)"));
            let hashes: Vec<u64> = writes.filter_map(|line| hash_after(&mut rig, &line)).collect();
            assert!(!hashes.is_empty(), "`VALUES` has nothing for {place}");
            assert!(!hashes.contains(&before), "{place} does not reach the hash");
            checked += 1;
        }
    }
    assert!(checked > 60, "{checked}");
}

#[test]
fn games_that_will_go_on_differently_have_different_hashes() {
    let mut rig = rig();
    let lines = [
        "nil",
        "tween(ball, 1, { x = 0 })",
        "tween(ball, 1, { y = 0 })",
        "after(1, print)",
        "after(1, print, brick)",
        "after(0.999, print)",
        "game.win()",
        "game.lose()",
        "game.win 'Well done'",
        "game.choose { options = { 'a' }, on_pick = print }",
        "game.choose { options = { { label = 'a', text = 'b' } }, on_pick = print }",
        "sprite.image = { file = 'a.png', frames = 2 }",
        "sprite.image = { file = 'a.png', frames = 2, fps = 5 }",
        "level.set = { [{ 1 }] = true }",
        "level.set = { [{ 2 }] = true }",
    ];
    let hashes: BTreeSet<u64> = lines.iter().map(|line| hash_after(&mut rig, line).unwrap()).collect();
    assert_eq!(hashes.len(), lines.len());
}

#[test]
fn the_clock_of_an_interval_and_a_held_key_reach_the_hash() {
    let hash_of = |interval: &str, inputs: &str| {
        let mut rig = Rig::level(&LEVEL.replace("interval = 1", interval));
        rig.play(inputs, 100);
        rig.hash()
    };
    let usual = hash_of("interval = 0.5", "");
    assert!(usual != hash_of("interval = 0.6", "") && usual != hash_of("interval = 0.5", "1 press x"));
}
