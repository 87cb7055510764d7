//! Choices, and what a game keeps for the next.

use super::seat::{LEVEL, QUICK_WIN, Seat};
use crate::app::host::Show;
use crate::app::launch::Launch;
use crate::app::signal::Signal;
use crate::play::tests::Folder;
use crate::world::Vec2;

fn eval(seat: &mut Seat, lua: &str) -> String {
    seat.player.run.as_mut().unwrap().session.game.evaluate(lua).unwrap()
}

#[test]
fn cards_take_keys_a_gamepad_and_the_mouse_but_not_at_once() {
    let mut seat = Seat::playing(
        "local function ask() game.choose { options = { 'a', 'b', 'c', 'd', 'e', 'f' }, on_pick = function(i) game.score = i end } end
        return Level { map = 'r', on_key = function(_, key) if key == 'c' then ask() end end }",
    );
    for (keys, picked) in
        [("right down return", 5), ("left pad_up pad_a", 3), ("4", 4), ("escape escape space", 1), ("mouse_left", 2)]
    {
        seat.tap("c space");
        assert!(seat.screen() == "choosing" && !seat.frames(30).holds_mouse);
        if keys == "mouse_left" {
            [1.0, 400.0].into_iter().for_each(|x| seat.player.signal(Signal::Pointer(Vec2::new(x, 270.0))));
        }
        for key in keys.split(' ') {
            seat.tap(key);
            seat.frames(30);
        }
        assert_eq!((seat.screen(), seat.run().game().sim().score), ("playing", picked), "{keys}");
        assert_eq!(eval(&mut seat, "balls.all()[1].held"), "true");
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
    let mut seat = Seat::new(&files, Launch::default());
    seat.tap("return space");
    seat.folder.replace("scripts/rules/r.lua", "starts = 0", "starts = 0, added = 7");
    let mut seat = seat.reopen();
    seat.tap("return");
    let seen = "rules.r, game.lives, #powerups.all(), game.add_score(1)";
    assert_eq!(eval(&mut seat, seen), "{ added = 7, starts = 2 }  5  1  3");
    eval(&mut seat, "game.emit 'tell'");
    assert_eq!(eval(&mut seat, "game.score"), "1");
    seat.tap("x");
    let mut seat = seat.reopen();
    seat.tap("return");
    assert_eq!(eval(&mut seat, seen), "{ added = 7, starts = 1 }  4  0  1");
}

const COUNTING: &str =
    "return Level { map = 'r', on_start = function() game.saved.games = (game.saved.games or 0) + 1 end,
    on_key = function(_, key) game.saved.bad = key == 'b' and print or nil game.score = 9 end }";

#[test]
fn saved_data_outlasts_the_program_and_neither_the_title_nor_a_mistake_changes_it() {
    let mut seat = Seat::new(&[(LEVEL, COUNTING)], Launch::default());
    seat.tap("return b");
    let mut seat = seat.reopen().reopen();
    seat.tap("return");
    assert_eq!(eval(&mut seat, "game.saved"), "{ games = 2 }");
    assert_eq!(eval(&mut seat, "game.date"), format!("{:?}", crate::play::today()));
}

#[test]
fn an_id_takes_what_the_folder_had_to_wherever_the_pack_goes() {
    let game = ("scripts/game.lua", "return Game { id = '../../a + b' }");
    let mut seat = Seat::new(&[(LEVEL, COUNTING)], Launch::default());
    seat.tap("return x");
    seat.folder.write(game.0, game.1);
    let storage = seat.reopen().player.desk.storage;
    let mut moved = Seat::with_storage(Folder::with(&[(LEVEL, COUNTING), game]), Launch::default(), storage.clone());
    moved.tap("return");
    assert_eq!(eval(&mut moved, "game.saved.games, game.high_score"), "2  9");
    let mut other = Seat::with_storage(Folder::with(&[(LEVEL, COUNTING)]), Launch::default(), storage);
    other.tap("return");
    assert_eq!(eval(&mut other, "game.saved.games, game.high_score"), "1  0");
}
