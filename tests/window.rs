//! Tests the real window under Xvfb, driven by xdotool. The Lua scripts print what the tests need to see.
#![cfg(all(target_os = "linux", feature = "window"))]

mod common;

use std::io::Read;
use std::process::{Command, Stdio};
use std::sync::mpsc::channel;
use std::time::Duration;

use common::desktop::{Display, Running, TIMEOUT, Window, wait_until};
use common::{TestDir, finish, own};

#[test]
fn keys_play_and_a_save_changes_the_running_game() {
    let rule = |word: &str| {
        format!(
            "return Rule {{ state = {{ n = 0 }}, on_key = function(self, key) self.n = self.n + 1 print({word}, self.n, key) end }}"
        )
    };
    let level = |color: &str| {
        format!(
            "return Level {{ map = '999', floor = true, background = '{color}', on_start = function() print 'started' end, on_tick = function() if paddle.x < 99 then print 'at the wall' paddle.x = 400 end end }}"
        )
    };
    let window = Window::open(
        TestDir::with(&[("levels/1.lua", &level("#800000")), ("scripts/rules/mine.lua", &rule("'old'"))]),
        &[],
    );
    window.act("key Return");
    window.expect("started");
    window.act("key space");
    window.expect("old\t1\tspace");
    window.act("keydown Left");
    window.expect("at the wall");
    window.act("keyup Left");
    assert!(window.background()[0] > 120);

    window.dir.write("scripts/rules/mine.lua", "\nreturn Rule { != }");
    window.expect("scripts/rules/mine.lua:2: ");
    window.act("key x");
    window.expect("old\t3\tx");
    window.dir.write("scripts/rules/mine.lua", &format!("print 'loaded' {}", rule("'new'")));
    window.expect("loaded");
    window.act("key y");
    window.expect("new\t4\ty");

    window.act("key Escape");
    window.dir.write("levels/1.lua", &format!("print 'paused' {}", level("#000080")));
    window.expect("paused");
    assert!(matches!(window.background(), [0..5, 0..5, 120..=255]));
}

#[test]
fn the_editor_paints_and_rewrites_only_the_map() {
    let source = "-- mine\r\nreturn Level { -- too\r\n  grid = { left = 0, top = 100, w = 200, h = 50, gap = 0 },\r\n  map = [[\r\n    r...\r\n    .rr.\r\n  ]],\r\n  on_key = function() print(bricks.count() .. ' bricks') end }";
    let window = Window::open(TestDir::with(&[("levels/1.lua", source)]), &["--level", "1"]);
    window.act("key x");
    window.expect("3 bricks");
    let click = |col: u32, row: u32, button: u32| {
        window.act(&format!(
            "search --name Hotbrick mousemove --window %1 {} {} sleep 0.05 click {button}",
            120 + 240 * col,
            150 + 60 * row
        ));
    };
    window.act("key F2");
    click(1, 1, 3);
    click(2, 0, 1);
    window.act("key ctrl+z m");
    click(0, 2, 1);
    window.act("key F2 x");
    window.expect("4 bricks");
    assert_eq!(window.dir.read("levels/1.lua"), source.replace("    .rr.\r\n", "    ..r.\r\n    r..r\r\n"));
}

#[test]
fn a_window_changes_nothing_muted_or_not() {
    let (dir, display, level) = (TestDir::with(&[]), Display::start(), own("tests/restless.lua"));
    let args = [&*level, "--bot", "--seed", "4", "--ticks", "240"];
    let expected = dir.run(&[&["run"], &args[..]].concat()).json();
    for more in [&["--mute"][..], &["--screenshot", "last.png"]] {
        let played = finish(dir.command(&[&args[..], more].concat()).env("DISPLAY", &display.name));
        assert_eq!((played.json(), played.code, played.err.as_str()), (expected.clone(), 0, ""));
    }
    assert_eq!(image::image_dimensions(dir.path("last.png")).unwrap(), (960, 720));
}

#[test]
fn a_dense_display_gets_all_its_pixels() {
    let (dir, display) = (TestDir::with(&[]), Display::start());
    let mut command = dir.command(&["--ticks", "5", "--screenshot", "dense.png"]);
    assert_eq!(finish(command.env("DISPLAY", &display.name).env("WINIT_X11_SCALE_FACTOR", "2")).code, 0);
    assert_eq!(image::image_dimensions(dir.path("dense.png")).unwrap(), (1920, 1440));
}

#[test]
fn weston_without_a_gpu_shows_the_game_and_survives() {
    let dir = TestDir::with(&[]);
    let args = "--backend=headless-backend.so --use-pixman --width=1280 --height=800 --no-config --socket=weston";
    let mut weston = Command::new("weston");
    weston.args(args.split(' ')).env("XDG_RUNTIME_DIR", dir.path("")).stderr(Stdio::null());
    let mut weston = Running(weston.spawn().expect("`make test` installs Weston"));
    wait_until("Weston", || dir.path("weston").exists());
    let ran = finish(dir.command(&["--ticks", "240"]).env("WAYLAND_DISPLAY", "weston").env("WAYLAND_DEBUG", "1"));
    assert_eq!((ran.code, weston.0.try_wait().unwrap()), (0, None));
    // The title bar's parts are attached too, but they ask for no frame.
    assert!(ran.err.matches(".frame(").count() > 1, "{}", ran.err);
}

#[test]
fn without_a_display_or_a_driver_it_says_what_to_do() {
    let (dir, display) = (TestDir::with(&[]), Display::start());
    let blind = dir.run(&[]);
    assert!(blind.code == 1 && blind.err.contains("no display"), "{}", blind.err);
    let no_drivers = ["VK_DRIVER_FILES", "VK_ICD_FILENAMES"].map(|name| (name, dir.path("none.json")));
    let driverless = finish(dir.command(&[]).env("DISPLAY", &display.name).envs(no_drivers));
    assert!(driverless.code == 1 && driverless.err.contains("mesa-vulkan-drivers"), "{}", driverless.err);
}

const ECHO: &str = "return Level { rules = {}, on_key = function(_, key) print('key', key) end }";

/// Keys are given by their X key codes, which are physical positions: 49 is below Escape, 13 is the digit 4, and 83 is
/// the numpad's 4.
#[test]
fn the_console_and_the_digits_work_on_other_layouts() {
    for layout in ["de", "tr", "hu", "br", "fr"] {
        let window =
            Window::on(Display::with_layout(layout), TestDir::with(&[("levels/1.lua", ECHO)]), &["--level", "1"]);
        window.act("key 13");
        window.expect("key\t4");
        window.act("key 49 sleep 0.3 key Num_Lock type print\"a0");
        window.act("key 83");
        window.act("type \"");
        window.act("key Return");
        window.expect("a04");
    }
}

#[test]
fn a_window_that_is_too_large_to_draw_on_is_brought_back() {
    let window = Window::open(TestDir::with(&[("levels/1.lua", ECHO)]), &["--level", "1"]);
    window.act("search --name Hotbrick windowsize 9000 130 sleep 0.5 key x");
    window.expect("key\tx");
    window.act("key F12");
    let path = window.dir.path("hotbrick-1.png");
    wait_until("the screenshot", || path.exists());
    assert_eq!(image::image_dimensions(path).unwrap(), (8192, 130));
}

/// ALSA plays into a pipe, and closing the pipe simulates unplugging the device.
#[test]
fn sound_comes_back_after_the_device_has_gone() {
    let dir =
        TestDir::with(&[("levels/1.lua", "return Level { rules = {}, on_start = function() sound.music 'a' end }")]);
    std::fs::create_dir(dir.path("assets")).unwrap();
    std::fs::copy(own("tests/sounds/stereo.ogg"), dir.path("assets/a.ogg")).unwrap();
    let pipe = dir.path("speaker");
    assert_eq!(finish(Command::new("mkfifo").arg(&pipe)).code, 0);
    dir.write(".asoundrc", &format!("pcm.!default {{ type file; slave.pcm null; file {pipe:?}; format raw }}"));
    let (_window, (heard, hearings)) = (Window::open(dir, &["--bot"]), channel());
    std::thread::spawn(move || {
        loop {
            let (mut speaker, mut block) = (std::fs::File::open(&pipe).unwrap(), [0; 16_384]);
            while speaker.read_exact(&mut block).is_ok() && block.iter().filter(|byte| **byte != 0).count() < 4000 {
                std::thread::sleep(Duration::from_millis(20));
            }
            drop(speaker);
            if block.iter().any(|byte| *byte != 0) && heard.send(()).is_err() {
                break;
            }
            std::thread::sleep(Duration::from_secs(2));
        }
    });
    (0..2).for_each(|_| hearings.recv_timeout(TIMEOUT).unwrap());
}

/// While nothing reads the pipe, the game runs as far ahead as it would on a real device. The silence that is left
/// beyond the pipe's own 64 KiB is therefore how long a sound has to wait.
#[test]
fn a_sound_waits_for_no_more_than_a_few_short_buffers() {
    let level = "return Level { rules = {}, on_key = function(_, key)
        if key == 'x' then sound.tone { wave = 'square', duration = 1 } end
        print(key) end }";
    let dir = TestDir::with(&[("levels/1.lua", level), ("scripts/game.lua", "return Game { title_screen = false }")]);
    let pipe = dir.path("speaker");
    assert_eq!(finish(Command::new("mkfifo").arg(&pipe)).code, 0);
    dir.write(".asoundrc", &format!("pcm.!default {{ type file; slave.pcm null; file {pipe:?}; format wav }}"));
    let window = Window::open(dir, &[]);
    let (mut speaker, mut header) = (std::fs::File::open(&pipe).unwrap(), [0; 44]);
    speaker.read_exact(&mut header).unwrap();
    let bytes_per_second = u32::from_le_bytes(header[28..32].try_into().unwrap());
    for key in ["z", "x", "z"] {
        window.act(&format!("key {key}"));
        window.expect(key);
    }
    let silence = std::io::BufReader::new(speaker).bytes().take(1 << 20).position(|byte| byte.unwrap() != 0).unwrap();
    let wait_ms = (silence as f64 - 65_536.0) / f64::from(bytes_per_second) * 1e3;
    println!("a sound waits {wait_ms:.1} ms");
    assert!(wait_ms < 25.0, "{wait_ms} ms");
}

#[test]
fn there_is_one_window_and_it_shows_the_colours_as_written() {
    let level = "return Level { rules = {}, on_draw = function() draw.rect { x = 400, y = 300, w = 999, h = 999, color = '#c8640a' } end }";
    let window = Window::open(TestDir::with(&[("levels/1.lua", level)]), &["--level", "1"]);
    let on_display = |program: &str, args: &str| {
        finish(Command::new(program).args(args.split(' ')).env("DISPLAY", &window.display.name)).out
    };
    assert_eq!(on_display("xdotool", "search --class hotbrick").lines().count(), 1);
    wait_until("the colour", || {
        on_display("import", "-window root -crop 1x1+300+300 -depth 8 txt:-").contains("#C8640A")
    });
}

#[test]
fn an_action_lasts_while_either_of_its_keys_is_down() {
    let level = "return Level { rules = {}, on_key = function(_, key) print(key, input.down 'shift') end }";
    let window = Window::open(TestDir::with(&[("levels/1.lua", level)]), &["--level", "1"]);
    // The key codes 50 and 62 are the two Shift keys, and 53 is X.
    window.act("keydown 50 keydown 62 sleep 0.1 keyup 50 sleep 0.2 key 53");
    window.expect("x\ttrue");
    window.act("keyup 62 sleep 0.2 key 53");
    window.expect("x\tfalse");
}

#[test]
fn scripts_do_not_follow_the_locale_that_the_window_sets() {
    let level = r"return Level { on_key = function() print('upper', ('i\228'):upper():byte(1, 2)) end }";
    let dir = TestDir::with(&[("levels/1.lua", level)]);
    let made = finish(Command::new("localedef").args(["-i", "tr_TR", "-f", "ISO-8859-9"]).arg(dir.path("turkish")));
    assert_eq!(made.code, 0, "`make test` installs the locales: {}", made.err);
    std::fs::rename(dir.path("turkish"), dir.path("tr_TR.ISO8859-9")).unwrap();
    let mut command = dir.command(&["--level", "1"]);
    command.env("LOCPATH", dir.path("")).env("LC_ALL", "tr_TR.ISO8859-9");
    let window = Window::of(command, Display::start(), dir);
    window.act("key x");
    window.expect("upper\t73\t228");
}
