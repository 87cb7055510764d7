//! Tests that no pack and no sequence of keys makes the menus panic.

use super::test_app::{LEVEL, QUICK_WIN, TestApp};
use crate::app::host::Scene;
use crate::app::input_event::{InputEvent, Press};
use crate::app::launch::Launch;
use crate::world::{Rng, Vec2};

/// Levels that fail in different ways and at different stages.
const FAULTY: [&str; 8] = [
    "local slots = { 1, nil, nil, nil, nil, nil, nil, 8 } return Level { map = 'rrr', on_start = function() slots[8] = nil slots.used = true end }",
    "return Level { map = 'r', build = error }",
    "return Level { map = 'r', on_start = error }",
    "return Level { map = 'r', on_key = error, on_stop = error }",
    "return Level { map = 'r', on_draw = function() assert(game.level.time < 0.1) end }",
    "return Level { map = 'r', on_launch = game.lose, on_screen = function(_, _, time) assert(time < 0.1) draw.circle { x = 1, y = 1, radius = 9 } end }",
    "return Level { paddle = false, width = 1, height = 1, on_start = function() game.win() end }",
    "return Level {",
];

#[test]
fn the_level_picker_opens_on_any_faulty_level() {
    for level in &FAULTY[..7] {
        let mut test =
            TestApp::new(&[(LEVEL, "return Level { map = 'r' }"), ("levels/2.lua", level)], Launch::default());
        test.tap("down down return");
        test.frames(3);
        assert_eq!(test.screen(), "levels");
    }
}

#[test]
fn no_run_of_keys_and_clicks_panics() {
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};
    let keys: Vec<&str> =
        "escape return space up down left right backspace . ` f1 f2 f3 f5 pageup pagedown tab p n c s z y f m - = \
        mouse_left mouse_right mouse_middle pad_a pad_b home delete"
            .split(' ')
            .collect();
    let mut screens = Vec::new();
    for seed in 0..24 {
        let rng = &mut Rng::seed_from_u64(seed);
        let mut levels = ["return Level { map = 'r*' }", QUICK_WIN];
        if seed >= 8 {
            levels[seed as usize / 16] = FAULTY[seed as usize % 8];
        }
        let mut test = TestApp::new(&[(LEVEL, levels[0]), ("levels/2.lua", levels[1])], Launch::default());
        for step in 1..=400 {
            if seed >= 8 && step % 50 == 0 {
                let source = FAULTY.iter().chain(&levels).nth(rng.random_range(0..10)).unwrap();
                test.save([LEVEL, "levels/2.lua"].choose(rng).unwrap(), source);
            }
            // The editor would copy a built-in game into the current folder.
            let would_copy = test.screen() == "editing" && test.app.ctx.launch.pack.root().is_none();
            let key = if would_copy { "escape" } else { *keys.choose(rng).unwrap() };
            test.app.input_event(match rng.random_range(0..10) {
                0 => InputEvent::Pointer(Vec2::new(rng.random_range(-50.0..850.0), rng.random_range(-50.0..650.0))),
                1 => [InputEvent::Focus(rng.random()), InputEvent::Wheel(1), InputEvent::Up("backspace")]
                    .choose(rng)
                    .unwrap()
                    .clone(),
                2 | 3 => InputEvent::Up(key),
                _ => InputEvent::Down(Press { text: "가".into(), is_repeat: rng.random_bool(0.1), ..Press::of(key) }),
            });
            test.frames(2);
            screens.extend((!screens.contains(&test.screen())).then_some(test.screen()));
        }
    }
    assert!(screens.len() >= 10, "{screens:?}");
}
