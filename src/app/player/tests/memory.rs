//! Tests choices, and the data that one game stores for the next.

use std::rc::Rc;

use super::test_app::{LEVEL, QUICK_WIN, TestApp};
use crate::app::host::{Scene, Storage};
use crate::app::input_event::InputEvent;
use crate::app::launch::Launch;
use crate::app::stored::memory::Memory;
use crate::play::tests::Folder;
use crate::world::Vec2;

fn eval(test: &mut TestApp, lua: &str) -> String {
    test.app.active.as_mut().unwrap().session.game.evaluate(lua).unwrap()
}

#[test]
fn cards_take_keys_a_gamepad_and_the_mouse_but_not_at_once() {
    let mut test = TestApp::playing(
        "local function ask() game.choose { options = { 'a', 'b', 'c', 'd', 'e', 'f' }, on_pick = function(i) game.score = i end } end
        return Level { map = 'r', on_key = function(_, key) if key == 'c' then ask() end end }",
    );
    for (keys, picked) in
        [("right down return", 5), ("left pad_up pad_a", 3), ("4", 4), ("escape escape space", 1), ("mouse_left", 2)]
    {
        test.tap("c space");
        assert!(test.screen() == "choosing" && !test.frames(30).holds_mouse);
        if keys == "mouse_left" {
            [1.0, 400.0].into_iter().for_each(|x| test.app.input_event(InputEvent::Pointer(Vec2::new(x, 270.0))));
        }
        for key in keys.split(' ') {
            test.tap(key);
            test.frames(30);
        }
        assert_eq!((test.screen(), test.run().game().sim().score), ("playing", picked), "{keys}");
        assert_eq!(eval(&mut test, "balls.all()[1].held"), "true");
    }
}

#[test]
fn continue_brings_back_rules_and_power_ups_until_a_game_is_lost() {
    let second = "return Level { map = 'r', on_key = function() game.lose() end }";
    let rule = "return Rule { continues = true, state = { starts = 0, fresh = true }, on_start = function(self)
        self.starts, self.fresh, game.lives = self.starts + 1, nil, game.lives + 1 end,
        on_launch = function() powerups.grant 'p' powerups.grant 'wide' end }";
    let powerup = "return Powerup { lasts = 'game', stack = 'stack', modify = { score = 3 },
        on_start = function(self) self.n, self.ball = (self.n or 0) + 1, balls.all()[1] end,
        on_event = function(self) game.score = self.n end }";
    let files = [
        (LEVEL, QUICK_WIN),
        ("levels/2.lua", second),
        ("scripts/rules/r.lua", rule),
        ("scripts/powerups/p.lua", powerup),
    ];
    let mut test = TestApp::new(&files, Launch::default());
    test.tap("return space");
    test.folder.replace("scripts/rules/r.lua", "starts = 0", "starts = 0, added = 7");
    let mut test = test.reopen();
    test.tap("return");
    let seen = "rules.r, game.lives, #powerups.all(), game.add_score(1)";
    assert_eq!(eval(&mut test, seen), "{ added = 7, starts = 2 }  5  1  3");
    eval(&mut test, "game.emit 'tell'");
    assert_eq!(eval(&mut test, "game.score"), "1");
    test.tap("x");
    let mut test = test.reopen();
    test.tap("return");
    assert_eq!(eval(&mut test, seen), "{ added = 7, starts = 1 }  4  0  1");
}

const COUNTING: &str =
    "return Level { map = 'r', on_start = function() game.saved.games = (game.saved.games or 0) + 1 end,
    on_key = function(_, key) game.saved.bad = key == 'b' and print or nil game.score = 9 end }";

#[test]
fn saved_data_outlasts_the_program_and_neither_the_title_nor_a_mistake_changes_it() {
    let mut test = TestApp::new(&[(LEVEL, COUNTING)], Launch::default());
    test.tap("return b");
    let mut test = test.reopen().reopen();
    test.tap("return");
    assert_eq!(eval(&mut test, "game.saved"), "{ games = 2 }");
    assert_eq!(eval(&mut test, "game.date"), format!("{:?}", crate::play::today()));
}

#[test]
fn an_id_takes_what_the_folder_had_to_wherever_the_pack_goes() {
    let game = ("scripts/game.lua", "return Game { id = '../../a + b' }");
    let mut test = TestApp::new(&[(LEVEL, COUNTING)], Launch::default());
    test.tap("return x");
    test.folder.write(game.0, game.1);
    let storage = test.reopen().app.ctx.persistence.storage;
    let mut moved = TestApp::with_storage(Folder::with(&[(LEVEL, COUNTING), game]), Launch::default(), storage.clone());
    moved.tap("return");
    assert_eq!(eval(&mut moved, "game.saved.games, game.high_score"), "2  9");
    let mut other = TestApp::with_storage(Folder::with(&[(LEVEL, COUNTING)]), Launch::default(), storage);
    other.tap("return");
    assert_eq!(eval(&mut other, "game.saved.games, game.high_score"), "1  0");
}

#[test]
fn what_a_folder_had_is_copied_once_and_stays_and_a_new_game_there_gets_none() {
    let mut test = TestApp::new(&[(LEVEL, QUICK_WIN), ("levels/2.lua", COUNTING)], Launch::default());
    test.tap("return space x");
    let seen = |test: TestApp, game: &str| {
        test.folder.write("scripts/game.lua", game);
        let test = test.reopen();
        let known = (test.scores().len(), test.app.ctx.persistence.profile.progress().is_some());
        (test, known)
    };
    let (mut test, known) = seen(test, "return Game { id = 'mine' }");
    assert_eq!(known, (1, true));
    test.app.ctx.persistence.profile.set_progress(None);
    let (test, known) = seen(test, "return Game { id = 'mine' }");
    assert_eq!(known, (1, false));
    let (test, known) = seen(test, "return Game { id = 'new-1' }");
    assert_eq!(known, (0, false));
    assert_eq!(seen(test, "return Game {}").1, (1, true));
}

#[test]
fn two_windows_each_keep_what_they_have_changed() {
    let level =
        "return Level { map = 'r', on_key = function(_, key) game.saved[key] = not game.saved[key] or nil end }";
    let storage: Rc<dyn Storage> = Rc::new(Memory::default());
    let open = || {
        let folder = Folder::with(&[(LEVEL, level), ("scripts/game.lua", "return Game { id = 'one' }")]);
        TestApp::with_storage(folder, Launch { skips_title: true, ..Launch::default() }, storage.clone())
    };
    let mut first = open();
    first.tap("x y");
    first.app.store_now();
    let mut second = open();
    first.tap("j x");
    second.tap("k");
    for test in [&mut first, &mut second] {
        test.app.store_now();
    }
    first.app.finish().unwrap();
    assert_eq!(eval(&mut open(), "game.saved"), "{ j = true, k = true, y = true }");
}

#[test]
fn a_run_with_permadeath_keeps_its_checkpoint_and_its_losses_and_is_not_replaced_unasked() {
    let second = "return Level { map = 'r', on_key = function(_, key)
        if key == 'c' then powerups.grant 'p' game.checkpoint() else game.lose_life() end end }";
    let files = [
        (LEVEL, QUICK_WIN),
        ("levels/2.lua", second),
        ("scripts/game.lua", "return Game { permadeath = true }"),
        ("scripts/powerups/p.lua", "return Powerup { lasts = 'game' }"),
    ];
    let mut test = TestApp::new(&files, Launch::default());
    test.tap("return space c x");
    let mut test = test.reopen();
    test.tap("down return");
    assert_eq!(test.screen(), "confirming");
    test.tap("return");
    assert_eq!(eval(&mut test, "game.level.index, game.lives, #powerups.all()"), "2  2  1");
    let mut test = test.reopen();
    test.tap("down return down return");
    assert_eq!((&*eval(&mut test, "game.level.index"), test.app.ctx.persistence.profile.progress()), ("1", None));
}
