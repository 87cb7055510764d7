//! No pack and no run of keys makes the menus panic.

use super::seat::{LEVEL, QUICK_WIN, Seat};
use crate::app::host::Show;
use crate::app::launch::Launch;
use crate::app::signal::{Press, Signal};
use crate::world::{Rng, Vec2};

/// Levels that go wrong in each way, at each moment.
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
        let mut seat = Seat::new(&[(LEVEL, "return Level { map = 'r' }"), ("levels/2.lua", level)], Launch::default());
        seat.tap("down down return");
        seat.frames(3);
        assert_eq!(seat.screen(), "levels");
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
        let mut seat = Seat::new(&[(LEVEL, levels[0]), ("levels/2.lua", levels[1])], Launch::default());
        for step in 1..=400 {
            if seed >= 8 && step % 50 == 0 {
                let source = FAULTY.iter().chain(&levels).nth(rng.random_range(0..10)).unwrap();
                seat.save([LEVEL, "levels/2.lua"].choose(rng).unwrap(), source);
            }
            // The editor would copy a built-in game into the current folder.
            let would_copy = seat.screen() == "editing" && seat.player.desk.launch.pack.root().is_none();
            let key = if would_copy { "escape" } else { *keys.choose(rng).unwrap() };
            seat.player.signal(match rng.random_range(0..10) {
                0 => Signal::Pointer(Vec2::new(rng.random_range(-50.0..850.0), rng.random_range(-50.0..650.0))),
                1 => [Signal::Focus(rng.random()), Signal::Wheel(1), Signal::Up("backspace")]
                    .choose(rng)
                    .unwrap()
                    .clone(),
                2 | 3 => Signal::Up(key),
                _ => Signal::Down(Press { text: "가".into(), is_repeat: rng.random_bool(0.1), ..Press::of(key) }),
            });
            seat.frames(2);
            screens.extend((!screens.contains(&seat.screen())).then_some(seat.screen()));
        }
    }
    assert!(screens.len() >= 10, "{screens:?}");
}
