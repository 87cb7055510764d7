//! Tests that a game's `theme` restyles the engine's screens.

use std::rc::Rc;

use super::test_app::{LEVEL, TestApp, WINDOW, platform};
use crate::app::host::Platform;
use crate::app::launch::Launch;
use crate::app::player::App;
use crate::app::stored::memory::Memory;
use crate::play::tests::Folder;
use crate::render::audio::Audio;
use crate::render::{Painter, Theme};

const CHOOSING: &str = "return Level { rules = {}, background = 'black', paddle = false, on_key = function(self)
    if self.has_chosen then game.score = 1 game.lose() return end
    self.has_chosen = true game.choose { options = { 'a', 'b' }, on_pick = function() end } end }";

#[test]
fn no_screen_keeps_the_engines_colours() {
    let game = "return Game { theme = { background = '#102010', panel = '#204020', text = '#f0fff0', dim = '#80a080',
        accent = '#00ff80', radius = 0 } }";
    let mut test = TestApp::new(&[(LEVEL, CHOOSING), ("scripts/game.lua", game)], Launch::default());
    let usual = Theme::DEFAULT;
    let usual = [usual.text, usual.dim, usual.accent].map(|[r, g, b, _]| format!("#{r:02x}{g:02x}{b:02x}"));
    let steps =
        [("up", "title"), ("up return", "settings"), ("escape down down return", "levels"), ("return j", "choosing")];
    for (keys, screen) in steps.into_iter().chain([("1 j", "naming"), ("return", "scores"), ("return", "over")]) {
        test.tap(keys);
        test.frames(40);
        let quads = test.painter.described().join("\n");
        assert_eq!(test.screen(), screen);
        assert!(quads.contains("#00ff80") || quads.contains("#f0fff0"), "{screen}: {quads}");
        assert_eq!(usual.iter().find(|color| quads.contains(*color)), None, "{screen}: {quads}");
    }
}

#[test]
fn going_back_plays_the_themes_sound() {
    for (theme, is_heard) in [("{}", false), ("{ sounds = { back = 'a' } }", true)] {
        let folder =
            Folder::with(&[(LEVEL, CHOOSING), ("scripts/game.lua", &format!("return Game {{ theme = {theme} }}"))]);
        folder.write("assets/a.ogg", std::fs::read("tests/sounds/stereo.ogg").unwrap());
        let (audio, mut mix) = Audio::new();
        let platform = Platform { audio, ..platform(Rc::new(Memory::default())) };
        let app = App::new(Launch { pack: folder.pack(), ..Launch::default() }, platform).unwrap();
        let mut test = TestApp { app, folder, painter: Painter::default(), window: WINDOW };
        test.frames(1);
        test.tap("escape");
        assert_eq!((0..40).flat_map(|_| mix.block()).any(|sample| sample.abs() > 0.01), is_heard);
    }
}
