//! The player as its window drives it, but with time and signals made up.

use super::{Player, Screen};
use crate::app::Launch;
use crate::app::gfx::Painter;
use crate::app::host::{Show, Wishes};
use crate::app::signal::{Press, Signal, Stick};
use crate::play::Setup;
use crate::play::tests::{Folder, Rig};
use crate::world::Vec2;

const WINDOW: Vec2 = Vec2::new(800.0, 600.0);
const LEVEL: &str = "levels/1.lua";
const QUICK_WIN: &str = "return Level { map = 'r', on_launch = function() game.add_score(50) game.next_level() end }";

struct Seat {
    player: Player,
    folder: Folder,
    painter: Painter,
}

impl Seat {
    fn new(files: &[(&str, &str)], launch: Launch) -> Self {
        Self::in_folder(Folder::with(files), launch)
    }

    fn in_folder(folder: Folder, launch: Launch) -> Self {
        let player = Player::new(
            Launch { pack: folder.pack(), mute: true, ..launch },
            Some(folder.path("data")),
            Default::default(),
        )
        .unwrap();
        let mut seat = Self { player, folder, painter: Painter::default() };
        seat.player.signal(Signal::Focus(true));
        seat
    }

    fn playing(level: &str) -> Self {
        Self::new(&[(LEVEL, level)], Launch { skips_title: true, ..Launch::default() })
    }

    fn frames(&mut self, count: u32) -> Wishes {
        let wishes = (0..count).map(|_| self.player.update(1.0 / 60.0, WINDOW)).last().unwrap();
        self.painter.frame(WINDOW, |painter| self.player.paint(painter));
        wishes
    }

    /// Presses and releases each key, a frame apart.
    fn tap(&mut self, keys: &'static str) {
        for key in keys.split(' ') {
            let text = if key.len() == 1 { key.into() } else { String::new() };
            self.player.signal(Signal::Down(Press { text, ..Press::of(key) }));
            self.player.signal(Signal::Up(key));
            self.frames(1);
        }
    }

    /// Presses a key that types something else than its name.
    fn type_with(&mut self, key: &'static str, text: &str) {
        self.player.signal(Signal::Down(Press { text: text.into(), ..Press::of(key) }));
        self.player.signal(Signal::Up(key));
    }

    /// Closes the window, and opens it again at the title.
    fn reopen(mut self) -> Self {
        self.player.finish().unwrap();
        Self::in_folder(self.folder, Launch::default())
    }

    fn scores(&self) -> Vec<(String, i64)> {
        self.player.profile.scores().iter().map(|entry| (entry.name.clone(), entry.score)).collect()
    }

    fn save(&mut self, key: &str, text: &str) {
        self.folder.write(key, text);
        self.player.rescan();
        self.frames(1);
    }

    fn tick(&self) -> u64 {
        self.player.game().unwrap().tick_count()
    }

    fn paddle_x(&self) -> f64 {
        self.player.game().unwrap().vm.sim().world.paddle.position.x
    }
}

#[test]
fn the_frame_rate_does_not_change_the_game() {
    let (files, setup) =
        ([(LEVEL, include_str!("../../../tests/restless.lua"))], Setup { seed: 9, bot: true, ..Setup::default() });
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
        assert_eq!(seat.player.game().unwrap().summary(), without_window.session.game.summary());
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
    assert_eq!((seat.tick(), seat.player.screen), (paused_at, Screen::Paused));
    seat.player.signal(Signal::Focus(true));
    seat.tap(".");
    assert_eq!(seat.tick(), paused_at + 1);
    seat.tap("p");
    seat.frames(30);
    assert_eq!((seat.paddle_x(), seat.player.pointer.unwrap().x, seat.player.screen), (200.0, 200.0, Screen::Playing));
}

#[test]
fn a_save_shows_in_a_pause_and_a_fix_resumes() {
    let mut seat = Seat::playing("return Level { map = 'r', on_tick = function() assert(game.tick < 10) end }");
    seat.frames(30);
    assert_eq!((seat.tick(), seat.player.screen, seat.player.fault.is_some()), (9, Screen::Paused, true));
    seat.save(LEVEL, "return Level { map = 'r' ");
    assert_eq!((seat.tick(), seat.player.rejections.len()), (9, 1));
    seat.save(LEVEL, "return Level { map = 'rr' }");
    assert!(seat.tick() > 9 && seat.player.rejections.is_empty() && seat.player.fault.is_none());
    seat.tap("escape");
    seat.save("levels/2.lua", "return Level { map = 'ggg' }");
    assert!(seat.player.theater.toasts.text().contains("Reloaded levels/2.lua"));
    seat.tap("f3");
    assert_eq!(seat.player.game().unwrap().summary().unwrap().bricks, 3);
}

#[test]
fn a_pack_may_go_without_a_title_and_is_told_of_a_rule_that_it_leaves_out() {
    let game = ("scripts/game.lua", "return Game { title_screen = false, rules = { 'serve' } }");
    let mut seat = Seat::new(&[game], Launch::default());
    seat.save("scripts/rules/mine.lua", "return Rule {}");
    assert_eq!(seat.player.screen, Screen::Playing);
    assert!(seat.player.theater.toasts.text().contains("mine does not run here"));
}

#[test]
fn a_jump_that_fails_is_made_after_the_fix() {
    let mut seat = Seat::playing("return Level { map = 'r' }");
    seat.save("levels/2.lua", "return Level { map = 'gg', build = function() oops() end }");
    seat.tap("f3");
    assert!(seat.player.fault.is_some());
    seat.save("levels/2.lua", "return Level { map = 'gg' }");
    assert_eq!((seat.player.game().unwrap().summary().unwrap().bricks, seat.player.screen), (2, Screen::Playing));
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
    assert_eq!(
        (replay.session.game.summary(), seat.player.screen),
        (seat.player.game().unwrap().summary(), Screen::Naming)
    );
    seat.player.signal(Signal::Down(Press::of("backspace")));
    seat.frames(5);
    assert!(!seat.player.game().unwrap().is_over());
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
    let mut signals = Vec::new();
    Stick::default().moved(0, 0.575, &mut signals);
    signals.into_iter().for_each(|signal| seat.player.signal(signal));
    let start = (seat.tick(), seat.paddle_x());
    seat.frames(10);
    assert_eq!((seat.paddle_x() - start.1) / (seat.tick() - start.0) as f64, 3.0);
    seat.tap("pad_a");
    seat.frames(40);
    seat.tap("pad_up pad_up pad_right pad_down pad_a");
    let scores = Seat::in_folder(seat.folder, Launch::default()).player.profile.scores().to_vec();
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
        assert!(seat.player.game().unwrap().is_over());
        assert_eq!(seat.player.profile.scores().len(), usize::from(number == 0), "help {number}");
    }
}

#[test]
fn progress_and_bindings_outlast_the_program() {
    let mut seat = Seat::new(&[(LEVEL, QUICK_WIN), ("levels/2.lua", "return Level { map = 'gg' }")], Launch::default());
    seat.tap("up up return up up return return j escape escape return space space");
    let mut seat = Seat::in_folder(seat.folder, Launch::default());
    seat.tap("return");
    seat.player.signal(Signal::Down(Press::of("j")));
    seat.frames(10);
    let summary = seat.player.game().unwrap().summary().unwrap();
    assert_eq!((summary.level.as_str(), summary.score, seat.paddle_x() < 400.0), ("2", 50, true));
}

#[test]
fn the_console_completes_recalls_and_shows_prints() {
    let mut seat = Seat::playing("return Level { map = 'r' }");
    seat.tap("` p r i tab ( g a tab . l i tab ) return up return { x = { 1 } } return");
    let once = ["> print(game.lives)", "3"];
    assert_eq!(seat.player.console.text(), [&once[..], &once, &["> {x={1}}", "{ x = { 1 } }"]].concat());
}

#[test]
fn the_editor_never_overwrites_a_map_that_was_changed_meanwhile() {
    let mut seat = Seat::playing("return Level { map = 'r' }");
    seat.tap("f2 =");
    seat.folder.write(LEVEL, "return Level { map = 'ggg' }");
    seat.tap("s");
    assert!(seat.player.editor.as_ref().unwrap().notice.as_ref().unwrap().contains("changed in another program"));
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
    assert_eq!(seat.player.console.text(), ["> \"한글4.0\"~= 1", "true"]);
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
        format!("{:?}", seat.player.game().unwrap().vm.drawings()).contains(hint)
    };
    assert!(says(&mut seat, "\"Space or click to launch"));
    seat.tap("escape right right return up up return up up up return j escape escape escape");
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
        assert_eq!(seat.player.screen, Screen::Levels);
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
        let rng = &mut crate::script::Rng::seed_from_u64(seed);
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
            let key = *keys.choose(rng).unwrap();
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
            screens.extend((!screens.contains(&seat.player.screen)).then_some(seat.player.screen));
        }
    }
    assert!(screens.len() >= 7, "{screens:?}");
}

/// Compares a frame with the one kept in `tests/screens`. `make snapshots` writes those.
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
        ("settings", None, "up up return left down"),
        ("keys", None, "up up return up up return down return"),
        ("playing", None, "return space s"),
        ("paused", None, "return space escape right"),
        ("rewinding", None, "return space . . +backspace"),
        ("fault", None, "return e"),
        ("console", None, "return f4 1 + 1 return x return p"),
        ("editor", None, "return f2 right m ="),
        ("naming", None, "return s l . . . . a"),
        ("scores", None, "return s l . . . . a return"),
        ("over", None, "return l . . down"),
        ("own-title", Some("2_own.lua"), ""),
        ("own-ending", Some("2_own.lua"), "return x"),
    ] {
        let (folder, pack) = (Folder::with(&[]), std::path::Path::new("tests/screens/pack"));
        let path = level.map_or(pack.to_owned(), |level| pack.join("levels").join(level));
        let launch = Launch { pack: crate::pack::Pack::open(Some(&path), &[]).unwrap(), ..Launch::default() };
        let player = Player::new(launch, Some(folder.path("data")), Default::default()).unwrap();
        let mut seat = Seat { player, folder, painter: Painter::default() };
        // One tick a frame, so that a busy machine drops none.
        let wait = |seat: &mut Seat| (0..24).for_each(|_| _ = seat.player.update(1.0 / 120.0, WINDOW));
        wait(&mut seat);
        for key in keys.split_whitespace() {
            match key.strip_prefix('+').filter(|held| !held.is_empty()) {
                Some(held) => seat.player.signal(Signal::Down(Press::of(held))),
                None => seat.type_with(key, if key.len() == 1 { key } else { "" }),
            }
            wait(&mut seat);
        }
        seat.painter.frame(WINDOW, |painter| seat.player.paint(painter));
        assert_looks_as_kept(&seat.painter, name);
    }
}
