//! Tests the pixels and the samples of videos and clips. ffmpeg decodes them.
#![cfg(all(target_os = "linux", feature = "window"))]

mod common;

use std::process::Command;

use common::desktop::{Window, wait_until};
use common::{TestDir, finish};

/// The field is red in even seconds and blue in odd ones. A white square crosses it, and a tone sounds from 1.5 to 1.7 s.
const LEVEL: &str = r##"
local ticks = 0
return Level {
  map = "r",
  on_tick = function()
    ticks = ticks + 1
    if ticks == 180 then sound.tone { freq = 440, duration = 0.2 } end
    if ticks % 120 == 0 then print("second " .. ticks // 120) end
  end,
  on_draw = function()
    draw.rect { x = 400, y = 300, w = 800, h = 200, color = ticks // 120 % 2 == 0 and "#c80000" or "#0000c8" }
    draw.rect { x = 40 + ticks % 360 * 2, y = 350, w = 40, h = 40, color = "#ffffff" }
  end,
}"##;

fn with_recording() -> TestDir {
    let dir = TestDir::with(&[("p/levels/1.lua", LEVEL), ("p/scripts/rules/music.lua", "return false")]);
    let ran = dir.run(&["run", "p", "--ticks", "360", "--record", "a.hbr"]);
    assert_eq!(ran.code, 0, "{}", ran.err);
    dir
}

fn decoded(dir: &TestDir, name: &str, format: &str) -> Vec<u8> {
    let output =
        Command::new("ffmpeg").arg("-i").arg(dir.path(name)).args(format.split(' ')).arg("-").output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

fn frames(dir: &TestDir, name: &str, [width, height]: [u32; 2]) -> Vec<image::RgbImage> {
    let (bytes, each) = (decoded(dir, name, "-f rawvideo -pix_fmt rgb24"), (3 * width * height) as usize);
    assert_eq!(bytes.len() % each, 0);
    bytes.chunks(each).map(|frame| image::RgbImage::from_raw(width, height, frame.into()).unwrap()).collect()
}

/// Returns `r` or `b` for the colour of the stripe, and the middle of the square in units of the field.
fn read(frame: &image::RgbImage) -> (char, f64) {
    let (scale, [red, green, blue]) =
        (f64::from(frame.width()) / 800.0, frame[(frame.width() / 2, frame.height() * 2 / 5)].0);
    assert!(red.max(blue).abs_diff(200) < 12 && red.min(blue).max(green) < 12, "{red} {green} {blue}");
    let white: Vec<u32> = (0..frame.width()).filter(|x| frame[(*x, (350.0 * scale) as u32)][1] > 128).collect();
    assert!((white.len() as f64 / scale - 40.0).abs() < 8.0, "the square is {} pixels wide", white.len());
    (if red > blue { 'r' } else { 'b' }, (f64::from(white[0] + white[white.len() - 1]) + 1.0) / 2.0 / scale)
}

#[test]
fn a_gif_shows_the_chosen_seconds_in_real_time() {
    let dir = with_recording();
    let ran = dir.run(&["replay", "a.hbr", "--video", "a.gif", "--from", "0.5", "--to", "2.5", "--width", "200"]);
    assert_eq!((ran.code, &*ran.out), (0, "wrote a.gif\n"), "{}", ran.err);
    let frames = frames(&dir, "a.gif", [200, 150]);
    assert!((50..=51).contains(&frames.len()), "{}", frames.len());
    assert_eq!([2, 25, 47].map(|at| read(&frames[at]).0), ['r', 'b', 'r']);
    for (index, frame) in frames.iter().enumerate() {
        let wanted = 40.0 + 240.0 * (0.52 + 0.04 * index as f64);
        assert!((read(frame).1 - wanted).abs() < 8.0, "frame {index}: {:?}", read(frame));
    }
}

#[test]
fn an_mp4_has_its_sound_at_the_moment_of_its_picture() {
    let dir = with_recording();
    let ran = dir.run(&["replay", "a.hbr", "--video=-a b.MP4", "--from", "1", "--width", "321"]);
    assert_eq!(ran.code, 0, "{}", ran.err);
    let frames = frames(&dir, "-a b.MP4", [320, 240]);
    assert!((120..=121).contains(&frames.len()), "{}", frames.len());
    assert_eq!([5, 65].map(|at| read(&frames[at]).0), ['b', 'r']);
    let samples = decoded(&dir, "-a b.MP4", "-f s16le -ac 1 -ar 8000");
    let samples = samples.chunks(2).map(|pair| i16::from_le_bytes([pair[0], pair[1]]));
    let loud: Vec<f64> =
        samples.enumerate().filter(|(_, it)| it.abs() > 300).map(|(at, _)| at as f64 / 8000.0).collect();
    let (first, last) = (loud[0], loud[loud.len() - 1]);
    assert!((first - 0.5).abs() < 0.04 && (0.6..0.75).contains(&last), "it is heard from {first} to {last}");
}

#[test]
fn a_video_that_cannot_be_made_says_why_and_leaves_the_old_one() {
    let dir = with_recording();
    dir.write("a.mp4", "old");
    let without = finish(dir.command(&["replay", "a.hbr", "--video", "a.mp4"]).env("PATH", ""));
    assert!(without.code == 1 && without.err.contains("needs ffmpeg"), "{}", without.err);
    assert!(dir.run(&["replay", "a.hbr", "--video", "a.mp4", "--from", "9"]).err.contains("it lasts 3.00 seconds"));
    for flags in
        [["--video", "p/levels/1.lua"], ["--video=a.gif", "--width=0"], ["--video=a.gif", "--to=nan"], ["--to", "1"]]
    {
        assert_eq!(dir.run(&[&["replay", "a.hbr"], &flags[..]].concat()).code, 2);
    }
    assert_eq!(dir.read("a.mp4"), "old");
}

#[test]
fn f9_saves_the_last_ten_seconds_while_the_game_goes_on() {
    let fast = LEVEL.replace("map = \"r\",", "map = 'r', on_start = function() game.speed = 4 end,");
    let level = fast.replace("if ticks == 180", "if ticks == 240 then game.speed = 1 end if ticks == 180");
    let window = Window::open(TestDir::with(&[("p/levels/1.lua", &level)]), &["p", "--level", "1", "--mute"]);
    window.expect("second 13");
    window.act("key F9");
    window.expect("second 15");
    wait_until("the clip", || window.dir.path("hotbrick-1.gif").exists());
    let frames = frames(&window.dir, "hotbrick-1.gif", [640, 480]);
    assert!((250..=251).contains(&frames.len()), "{}", frames.len());
    let changes = frames.windows(2).filter(|pair| read(&pair[0]).0 != read(&pair[1]).0).count();
    assert!((9..=10).contains(&changes), "{changes}");
}
