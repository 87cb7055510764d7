//! Tests tweens, sequences, choices and listed bricks across saves and rewinds.

use super::{Folder, Rig, error_in};

const BOSS: &str = "scripts/bricks/k.lua";

fn boss(sequences: &str) -> Rig {
    let kind = format!("return Brick {{ sequences = {{ {sequences} }} }}");
    Rig::new(&[("levels/1.lua", "return Level { rules = {}, key = { k = 'k' }, map = 'k' }"), (BOSS, &kind)])
}

#[test]
fn a_save_changes_a_running_sequence_without_restarting_it() {
    let mut rig = boss("start = { function() print 'begin' end, 1, function() print('old', game.tick) end, 9 }");
    rig.run(60);
    rig.edit(BOSS, "'old'", "'new'");
    rig.run(120);
    assert_eq!(rig.printed(), "begin\nnew\t121\n");
    rig.edit(BOSS, "start = {", "start = { 'other' }, other = { function() print 'other' end }, gone = {");
    rig.run(1);
    assert_eq!(rig.printed(), "other\n");
}

#[test]
fn a_start_that_a_save_brings_begins() {
    let mut rig = boss("");
    rig.edit(BOSS, "sequences = {", "sequences = { start = { function() print 'here' end }");
    rig.run(2);
    assert_eq!(rig.printed(), "here\n");
}

#[test]
fn a_rewind_gives_the_same_game_again() {
    let mut rig = boss(
        "start = { function(self)
            game.saved.turns = (game.saved.turns or 0) + 1
            self.state.n = 0
            tween(self.state, 0.7, { n = math.random() }, 'out_elastic')
            return tween(self, 0.4, { x = math.random(700), color = { math.random(), 0, 1 } }, 'in_out_back')
        end, function() game.choose { options = { 'a', 'b' }, on_pick = function(i) game.add_score(i) end } end,
        0.1, 'start' }",
    );
    let picks: String = (1..9).map(|turn| format!("{} choose {}\n", turn * 100, turn % 2 + 1)).collect();

    rig.play(&picks, 850);
    let (hash, score) = (rig.hash(), rig.session.game.sim().score);
    assert_eq!(score, 12);
    for tick in [799, 512, 333, 75] {
        rig.session.rewind_to(tick).and_then(|()| rig.session.end_rewind()).unwrap();
        rig.play(&picks, 850);
        assert_eq!(rig.hash(), hash, "from {tick}");
    }
}

#[test]
fn a_tween_goes_on_in_a_table_that_a_save_has_replaced() {
    let mut rig = Rig::level(
        "local t = { n = 0 } return Level { rules = {}, on_start = function() tween(t, 1, { n = 120 }) end,
        on_tick = function() game.score = t.n // 1 end } -- a",
    );
    rig.run(30);
    rig.edit("levels/1.lua", "-- a", "-- b");
    rig.run(90);
    assert_eq!(rig.eval("game.score"), "120");
}

#[test]
fn a_save_treats_listed_bricks_as_cells() {
    for build in ["", "build = function() bricks.add { x = 9, y = 9 + #bricks.all() }:remove() end,"] {
        let entries = "{ x = 100, y = 99, hp = 3 }, { x = 200, y = 99 }, { x = 300, y = 99 }";
        let mut rig = Rig::level(&format!("return Level {{ rules = {{}}, {build} bricks = {{ {entries} }} }}"));
        rig.eval("bricks.at(100, 99):damage(1) bricks.at(200, 99):destroy()");
        rig.edit("levels/1.lua", "{ x = 100, y = 99, hp = 3 }", "{ x = 500, y = 99 }, { x = 100, y = 99, hp = 5 }");
        rig.edit("levels/1.lua", ", { x = 300, y = 99 }", "");
        assert_eq!(rig.eval("bricks.count(), bricks.at(100, 99).hp, bricks.at(500, 99).hp"), "2  4  1", "{build}");
    }
}

#[test]
fn a_mistake_in_a_list_has_the_line_of_its_entry() {
    for (fields, error) in [
        ("bricks = {\n{ x = 1, y = 1 },\n{ x = 2 } }", "3: in entry 2 of `bricks`, `y` is missing"),
        ("bricks = {\n{ x = 1, y = 1, hp = 1 },\n{ x = 2, y = 2,\nhp = -1 } }", "4: in this Level, `bricks.2.hp` must"),
        ("sequences = { start = {\n1,\ntrue } }", "3: in this Level, `sequences.start.2` must be seconds"),
        ("sequences = {\nstart = { 'strat' } }", "2: `1` has no sequence \"strat\"; did you mean `start`?"),
    ] {
        let found = error_in(&Folder::with(&[("levels/1.lua", &format!("return Level {{ {fields} }}"))]));
        assert!(found.starts_with(&format!("levels/1.lua:{error}")), "{found}");
    }
}

#[test]
fn no_chain_of_waits_drifts_off_the_beat() {
    for chain in [
        "sequences = { start = { BEAT, beat, 'start' } }",
        "sequences = { start = { BEAT / 3, BEAT / 3, BEAT / 3, beat, function(self) sequence.start(self, 'start') end } }",
        "sequences = { start = { function(self) return tween(self, BEAT, { x = 1 }) end, beat, 'start' } }",
        "sequences = { start = { function() return after(BEAT, beat) end, 'start' } }",
        "on_start = function() local function again() beat() after(BEAT, again) end after(BEAT, again) end",
        "interval = BEAT, on_interval = beat",
    ] {
        let mut rig = Rig::level(&format!(
            "local BEAT = 60 / 130 local function beat() print(game.tick) end
            return Level {{ rules = {{}}, state = {{ x = 0 }}, {chain} }}"
        ));
        rig.run(3610);
        let beats: Vec<f64> = rig.printed().lines().map(|line| line.parse().unwrap()).collect();
        assert_eq!(beats.len(), 65, "{chain}");
        for (index, tick) in (1..).zip(&beats) {
            // A sequence's first function runs in the tick after the start.
            let late = tick - f64::from(index) * 120.0 * 60.0 / 130.0;
            assert!((-1e-6..2.0).contains(&late), "{chain}: beat {index} is {late} ticks late");
        }
    }
}
