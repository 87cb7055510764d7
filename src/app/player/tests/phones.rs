//! Tests the menus and the game under fingers, on a phone that is upright or sideways.

use super::party::{COURT, Party};
use super::test_app::{LEVEL, TestApp};
use crate::app::host::Scene;
use crate::app::input_event::{InputEvent, TouchPhase};
use crate::app::launch::{Edition, Launch};
use crate::input::Key;
use crate::world::{Rect, Vec2};

const UPRIGHT: [f64; 2] = [360.0, 620.0];
const SIDEWAYS: [f64; 2] = [740.0, 320.0];
const ENDS_ON_FIRE: &str = "return Level { rules = {}, on_key = function(self)
    if self.has_chosen then game.score = 1234567 game.lose() return end
    self.has_chosen = true
    local card = { label = 'A wider paddle', text = 'Your paddle grows by a third, until the end of the next level.' }
    game.choose { title = 'Take one', options = { card, card, card }, on_pick = function() end } end }";

fn page(files: &[(&str, &str)], size: [f64; 2]) -> TestApp {
    TestApp::new(files, Launch { edition: Edition::Page, lacks_tools: true, ..Launch::default() }).on_phone(size)
}

fn started(files: &[(&str, &str)]) -> TestApp {
    let mut test = page(files, SIDEWAYS);
    test.tap_on("New game");
    test
}

/// Checks the sizes and the places of all that is on the screen.
fn assert_fits(test: &mut TestApp, screen: &str) {
    test.frames(40);
    assert_eq!(test.screen(), screen);
    let (window, texts) = (Rect::new(test.window / 2.0, test.window), &test.painter.texts);
    for (index, (text, area, size)) in texts.iter().enumerate() {
        let place = format!("`{text}` on {screen} in {}", test.window);
        assert!(*size >= 27.99 && !text.ends_with('…'), "{place} has the size {}", size / 2.0);
        assert!(area.min().cmpge(window.min()).all() && area.max().cmple(window.max()).all(), "{place} sticks out");
        // The title's name is painted several times, for depth.
        let below = texts[..index].iter().find(|(other, below, _)| other != text && below.overlaps(area));
        assert_eq!(below.map(|(other, ..)| other), None, "{place} overlaps");
        assert!(!["Enter", "Esc", "Backspace", "Space"].iter().any(|key| text.contains(key)), "{place} names a key");
    }
    if let Some(menu) = test.app.ctx.menu(test.run()) {
        for area in (0..menu.items.len()).map(|index| menu.place(index)) {
            assert!(
                area.size().min_element() >= 44.0 && area.max().cmple(test.window / 2.0).all(),
                "{screen}: {area:?}"
            );
        }
    }
}

#[test]
fn every_screen_fits_a_phone_and_is_reached_by_taps() {
    for size in [UPRIGHT, SIDEWAYS] {
        let levels: Vec<_> = (1..=12).map(|number| format!("levels/{number}.lua")).collect();
        let mut test = page(&levels.iter().map(|key| (key.as_str(), ENDS_ON_FIRE)).collect::<Vec<_>>(), size);
        assert_fits(&mut test, "title");
        let middle = test.window / 2.0;
        #[rustfmt::skip]
        let steps = [
            ("Settings", "settings"), ("Keys", "settings"), ("Back", "settings"), ("Back", "title"), ("Levels", "levels"),
            ("▶", "levels"), ("Back", "title"), ("New game", "playing"), ("escape", "paused"), ("Restart", "confirming"),
            ("Keep playing", "playing"), ("", "choosing"), ("A wider", "playing"), ("", "naming"), ("Done", "scores"),
            ("Back", "over"), ("Title", "title"),
        ];
        for (words, screen) in steps {
            match words {
                "" => test.tap_at(middle),
                "escape" => test.tap("escape"),
                words => test.tap_on(words),
            }
            assert_fits(&mut test, screen);
        }
    }
}

#[test]
fn the_online_page_fits_the_phones_of_a_host_and_of_a_guest() {
    for size in [UPRIGHT, SIDEWAYS] {
        let mut party = Party::playing(COURT);
        party.apps = party.apps.into_iter().map(|app| app.on_phone(size)).collect();
        party.tap(1, "escape");
        assert_fits(&mut party.apps[1], "online");
        party.tap(0, "escape");
        assert_fits(&mut party.apps[0], "paused");
        party.apps[0].tap_on("Players");
        assert_fits(&mut party.apps[0], "online");
    }
}

#[test]
fn a_setting_steps_both_ways_and_a_tap_is_never_bound_as_a_key() {
    let mut test = page(&[(LEVEL, "return Level {}")], UPRIGHT);
    test.tap_on("Settings");
    let volume = |test: &TestApp| test.app.ctx.persistence.profile.settings.data.volume;
    let before = volume(&test);
    ["◀", "◀", "◀", "▶"].into_iter().for_each(|arrow| test.tap_on(arrow));
    assert_eq!(volume(&test), before - 2);
    ["Keys", "Left", "Right"].into_iter().for_each(|words| test.tap_on(words));
    assert!(test.app.ctx.persistence.profile.settings.data.keys.is_empty() && !test.texts().contains(&"press a key…"));
}

#[test]
fn two_fingers_steer_two_players_and_a_tap_fires_for_its_own() {
    let level = "return Level { rules = {}, paddle = { side = 'left' }, state = { shots = '' },
        on_start = function() paddles.add { side = 'right', player = 2 } end,
        on_key = function(self, _, action, player) self.shots = self.shots .. action .. player end }";
    let mut test = started(&[(LEVEL, level), ("scripts/game.lua", "return Game { players = 2 }")]);
    let view = test.run().view(test.window);
    let at = |x, y| view.to_window(Vec2::new(x, y));
    test.touch(1, TouchPhase::Start, at(100.0, 300.0));
    test.touch(2, TouchPhase::Start, at(700.0, 300.0));
    test.touch(1, TouchPhase::Move, at(500.0, 150.0));
    test.touch(2, TouchPhase::Move, at(700.0, 450.0));
    test.frames(30);
    test.touch(2, TouchPhase::End, at(700.0, 450.0));
    assert_eq!(test.eval("paddle.y, paddles.all()[2].y, level.shots"), "150  450  \"\"");
    test.tap_at(at(650.0, 450.0));
    test.tap_at(at(50.0, 50.0));
    assert_eq!(test.eval("paddle.y, level.shots, input.device(2)"), "150  \"fire2fire1\"  \"touch\"");
}

#[test]
fn buttons_lie_in_the_view_or_beside_it_and_hints_name_them() {
    let game = "return Game { touch = { { action = 'left', x = 100, y = 300, w = 200, h = 600 },
        { action = 'up', x = 700, y = 100, w = 10, h = 10, label = 'Up' }, { action = 'down', label = 'Cabin' } } }";
    let mut test = started(&[(LEVEL, "return Level { rules = {} }"), ("scripts/game.lua", game)]);
    let outer: Vec<_> = test.frames(1).touch_buttons.into_iter().map(|button| (button.action, button.label)).collect();
    assert_eq!(outer, [("down", "Cabin".to_owned())]);
    let held = "input.down 'left', input.down 'up', input.down 'down'";
    test.touch(1, TouchPhase::Start, test.run().view(test.window).to_window(Vec2::new(50.0, 550.0)));
    test.touch(2, TouchPhase::Start, test.find("Up") + 42.0);
    test.app.input_event(InputEvent::TouchButton { action: Key("down"), player: 1, is_down: true });
    test.frames(2);
    assert_eq!(test.eval(held), "true  true  true");
    test.touch(2, TouchPhase::Cancel, Vec2::ZERO);
    test.frames(2);
    assert_eq!(test.eval(held), "true  false  true");
    let hints = "input.hint 'down', input.hint 'fire', input.hint 'right'";
    assert_eq!(test.eval(hints), "\"Cabin\"  \"Tap\"  \"Drag\"");
    test.tap("j");
    assert!(test.eval(hints).contains("Space or click") && test.frames(1).touch_buttons.is_empty());

    let mut test = started(&[(LEVEL, "return Level { rules = {}, paddle = false }")]);
    assert_eq!(test.frames(1).touch_buttons.len(), 5);
}

#[test]
fn the_view_follows_the_phone_and_the_recording_knows_it() {
    let folder = crate::play::tests::Folder::with(&[(
        LEVEL,
        "return Level { rules = {}, height = 1600, view = { 800, 600 }, upright_view = { 800, 1600 },
            on_tick = function() game.score = game.score + camera.h + #input.device() end }",
    )]);
    let path = folder.path("r.hbr");
    let mut test =
        TestApp::in_folder(folder, Launch { record: Some(path.clone()), ..Launch::default() }).on_phone(UPRIGHT);
    test.tap_on("New game");
    assert_eq!(test.run().game().sim().camera.view.y, 1600.0);
    let mut test = test.on_phone(SIDEWAYS);
    test.tap("j");
    assert_eq!(test.run().game().sim().camera.view.y, 600.0);
    test.app.finish().unwrap();
    assert_eq!(crate::play::tests::recordings::verify(&path), Ok(test.run().game().summary().unwrap()));
}

#[test]
fn no_high_score_is_forfeited_without_a_word() {
    let mut test = started(&[(LEVEL, "return Level { map = 'r' }")]);
    test.frames(60);
    test.tap("backspace");
    assert!(test.screen() == "confirming" && test.run().session.is_fair);
    test.tap_on("Allow rewinding");
    test.tap("backspace");
    assert_eq!(test.screen(), "paused");

    let mut test = TestApp::playing("return Level { map = 'r' }");
    test.tap("escape right return");
    assert!(test.screen() == "confirming" && test.run().session.is_fair);
    test.tap("return f5");
    assert!(test.app.ctx.presenter.toasts.text().contains("can no longer set a high score"));
}
