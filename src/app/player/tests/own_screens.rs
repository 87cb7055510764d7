//! Tests the screens that a pack draws itself.

use super::test_app::{LEVEL, TestApp};
use crate::app::host::Scene;
use crate::app::input_event::{InputEvent, TouchPhase};
use crate::app::launch::Launch;
use crate::world::Vec2;

/// Returns a level whose `on_screen` has this body. `button(text, row, column)` places a button in a grid.
fn level(body: &str) -> String {
    format!(
        "local function button(text, row, column, disabled)
          return screen.button {{ x = 100 + 200 * (column or 1), y = 60 * row, w = 180, text = text, disabled = disabled }}
        end
        local function say(text) draw.text {{ x = 400, y = 580, text = tostring(text) }} end
        return Level {{ rules = {{}}, on_screen = function(self, name, time) {body} end, on_key = function(_, key)
          if key == 'l' then game.saved.gold = (game.saved.gold or 0) + 5 game.lose() end
          if key == 'c' then game.choose {{ options = {{ {{ label = 'a', disabled = true }}, 'b', 'c' }}, on_pick = function(i) game.score = i end }} end
        end }}"
    )
}

fn opened(screens: &str, body: &str) -> TestApp {
    TestApp::with_game(&format!("screens = {{ {screens} }}"), &level(body), Launch::default())
}

fn focused(test: &TestApp) -> String {
    test.run().own.focused().unwrap().text.as_ref().unwrap().template.to_string()
}

#[test]
fn the_focus_goes_by_place_and_skips_disabled_controls() {
    let mut test = opened(
        "",
        "button('off', 1, 1, true) button('a', 2, 1) button('b', 2, 2) button('x', 3, 1, true) button('c', 4, 1) button('d', 4, 2)",
    );
    let visited = ["j", "right", "down", "pad_left", "up", "up", "left", "tab", "pad_down"].map(|key| {
        test.tap(key);
        focused(&test)
    });
    assert_eq!(visited.concat(), "abdcacdac");

    for (at, expected) in [([500.0, 120.0], "b"), ([300.0, 180.0], "b"), ([300.0, 240.0], "c")] {
        [Vec2::ZERO, at.into()].into_iter().for_each(|at| test.app.input_event(InputEvent::Pointer(at)));
        test.frames(1);
        assert_eq!(focused(&test), expected);
    }
}

#[test]
fn a_slider_follows_keys_the_mouse_and_a_finger() {
    let body = "screen.settings.volume = screen.slider { x = 400, y = 300, w = 400, bare = true, value = screen.settings.volume }";
    let volume = |test: &TestApp| test.app.ctx.persistence.profile.settings.data.volume;
    let mut test = opened("", body);
    test.tap("left left return");
    assert_eq!(volume(&test), 5);
    test.drag([500.0, 300.0], [280.0, 20.0]);
    test.app.input_event(InputEvent::Pointer(Vec2::new(600.0, 300.0)));
    assert_eq!(volume(&test), 2);
    test.touch(1, TouchPhase::Start, [300.0, 300.0]);
    test.touch(1, TouchPhase::Move, [560.0, 330.0]);
    assert_eq!(volume(&test.reopen()), 9);
}

#[test]
fn a_finger_hits_a_control_that_is_too_small_for_it() {
    let mut test =
        opened("", "if screen.button { x = 400, y = 300, w = 10, h = 10, text = '>' } then screen.play() end")
            .on_phone([360.0, 620.0]);
    test.tap_at(test.window / 2.0 + 60.0);
    assert_eq!(test.screen(), "title");
    test.tap_at(test.window / 2.0 + 40.0);
    assert_eq!(test.screen(), "playing");
}

#[test]
fn back_retraces_own_screens_and_the_engines() {
    let mut test = opened(
        "'shop', 'pause'",
        "say(name) if button('Shop', 1) then screen.open 'shop' end if button('Settings', 2) then screen.open 'settings' end
        if button('Play', 3) then screen.play() end",
    );
    for (keys, shown) in [
        ("escape", "title"),
        ("return", "shop"),
        ("return down return", "Reduced motion"),
        ("up up return", "Reset"),
        ("pad_b", "Reduced motion"),
        ("escape", "shop"),
        ("return", "Reduced motion"),
        ("escape escape", "title"),
        ("up return escape", "pause"),
        ("return", "shop"),
        ("pad_b", "pause"),
    ] {
        test.tap(keys);
        assert!(test.shows(shown), "after {keys}: {:?}", test.texts());
    }
    test.tap("pad_b");
    assert_eq!(test.screen(), "playing");
}

#[test]
fn only_purchases_outside_a_game_are_stored() {
    let shop =
        "say(game.saved.gold) if button('Buy', 1) then game.saved.gold, self.bought = game.saved.gold - 1, true end
        if button('Play', 2) then screen.play() end";
    let mut test = opened("'pause'", shop);
    test.tap("down return l");
    test.frames(40);
    test.tap("return");
    assert!(test.screen() == "over" && test.shows("4"), "{:?}", test.texts());

    let mut test = test.reopen();
    test.tap("return");
    test.save(LEVEL, &level(&format!("{shop} ")));
    test.tap("return down return escape return");
    assert!(test.screen() == "paused" && test.shows("1"), "{:?}", test.texts());
    test.tap("escape");
    assert_eq!(test.eval("game.saved.gold, level.bought"), "2  nil");
}

#[test]
fn an_own_choice_keeps_its_state_and_picks_once() {
    let body = "if name ~= 'choice' then return end self.frames = (self.frames or 0) + 1 say(self.frames > 30)
        for i, card in ipairs(screen.choice.options) do if button(card.label, i, 1, card.disabled) then screen.pick(i) end end";
    let mut test = opened("'choice'", body);
    test.tap("return c return");
    test.frames(40);
    assert!(test.screen() == "choosing" && test.shows("true"));
    test.tap("escape escape");
    test.frames(40);
    test.tap("down return");
    test.frames(1);
    assert_eq!((test.screen(), test.eval("game.score, level.frames").as_str()), ("playing", "3  nil"));
}

#[test]
fn the_engines_cards_skip_a_disabled_one() {
    let mut test = opened("", "");
    test.tap("return c");
    test.frames(40);
    test.tap("1 left return");
    assert_eq!(test.eval("game.score"), "3");
}

#[test]
fn a_mistake_leaves_the_engines_screen_until_a_save_mends_it() {
    let body = "if button('Buy', 1) then game.saved.gold = 9 oops() end";
    let mut test = opened("'pause'", body);
    test.tap("return");
    assert!(test.shows("New game") && test.shows("oops"));
    test.tap("return escape return");
    assert!(test.shows("Quit to title") && test.shows("oops"));
    test.save(LEVEL, &level("say 'mended'"));
    assert!(test.shows("mended") && !test.shows("oops"));
    test.tap("return");
    assert_eq!((test.screen(), test.eval("game.saved.gold").as_str()), ("playing", "nil"));
}

#[test]
fn screens_that_open_each_other_without_end_do_not_hang() {
    let mut test = opened("'a', 'b'", "say(name) screen.open(name == 'a' and 'b' or 'a')");
    test.frames(50);
    assert!(test.screen() == "own" && test.run().trail.len() < 3);
}

#[test]
fn a_screen_knows_the_scores_and_the_levels_that_were_reached() {
    let title = "if name ~= 'title' then return end local levels, best = screen.levels(), screen.scores()[1]
        say(('%s %s %s %s'):format(levels[2].reached, levels[4].reached, best and best.score, screen.can_continue))
        if button('Play', 1) then screen.play { level = 2 } end";
    let other = "return Level { rules = {}, on_key = function() game.score = 7 game.next_level() end }";
    let mut test = TestApp::new(
        &[(LEVEL, &level(title)), ("levels/2.lua", other), ("levels/3.lua", other), ("levels/4.lua", other)],
        Launch::default(),
    );
    test.frames(1);
    assert!(test.shows("false false nil false"));
    test.tap("return j");
    let mut test = test.reopen();
    test.frames(1);
    assert!(test.shows("true false 7 true"), "{:?}", test.texts());
}

#[test]
fn a_screen_reads_and_stores_the_players_choices() {
    let body = "local own = screen.settings say(('%s %s %s %s'):format(own.difficulty, own.patterns, screen.option 'size', screen.can_quit))
        if button('Set', 1) then own.difficulty, own.patterns = 'hard', true screen.option('size', 2) end
        if button('Play', 2) then screen.play() end";
    let mut test =
        TestApp::with_game("options = { { name = 'size', values = { 1, 2 } } }", &level(body), Launch::default());
    assert!(test.shows("normal false 1 true"));
    test.tap("return");
    let mut test = test.reopen();
    test.tap("down");
    assert!(test.shows("hard true 2 true"), "{:?}", test.texts());
    test.tap("return");
    assert_eq!(test.eval("game.difficulty, game.options.size"), "\"hard\"  2");
}

#[test]
fn a_screens_filter_ends_with_it() {
    let mut test = opened(
        "'pause'",
        "if name == 'pause' then fx.filter({ blur = 1 }, 5) if button('a', 1) then screen.open 'scores' end end",
    );
    let blurs = ["return escape", "return", "escape", "escape"].map(|keys| {
        test.tap(keys);
        test.run().game().sim().filter().blur
    });
    assert_eq!(blurs, [1.0, 0.0, 1.0, 0.0]);
}
