//! Tests what saving a script keeps, and what it changes.

use super::{Folder, Rig, STILL};
use crate::play::setup::Setup;

const RULE: &str = "scripts/rules/mine.lua";
const POWERUP: &str = "scripts/powerups/mine.lua";

fn with_rule(source: &str) -> Rig {
    Rig::new(&[("levels/1.lua", "return Level { rules = { 'mine' }, map = 'rrr' }"), (RULE, source)])
}

#[test]
fn saves_that_change_nothing_leave_the_run_as_it_was() {
    let hashes = [false, true].map(|edits| {
        let folder = Folder::with(&[]);
        crate::tools::scaffold::stock_files().iter().for_each(|(key, bytes)| folder.write(key, bytes));
        let mut rig = Rig::in_folder(folder, Setup { bot: true, seed: 3, ..Setup::default() });
        for _ in 0..8 {
            rig.run(400);
            for (key, _) in crate::tools::scaffold::stock_files().iter().filter(|_| edits) {
                rig.folder.write(key, rig.folder.read(key) + "-- saved\n");
            }
            rig.reload();
        }
        assert!(rig.session.game.sim().score > 0);
        rig.hash()
    });
    assert_eq!(hashes[0], hashes[1]);
}

#[test]
fn state_and_played_locals_survive_and_constants_follow_the_source() {
    let mut rig = with_rule(
        "local STEP, count, seen = 1, 0, {}
         return Rule { state = { ticks = 0 }, on_start = function() print('start') end,
           on_tick = function(self)
             count, self.ticks, seen[#seen + 1] = count + STEP, self.ticks + 1, true
             if game.tick == 15 then print(count, self.ticks, #seen, self.extra) end
           end }",
    );
    rig.run(10);
    rig.folder.replace(RULE, "ticks = 0", "ticks = 500, extra = 'new'");
    rig.edit(RULE, "= 1, 0, {}", "= 100, 7, {}");
    rig.run(5);
    assert_eq!(rig.printed(), "start\n510\t15\t15\tnew\n");
}

#[test]
fn a_running_powerup_keeps_its_time_and_takes_its_new_modifier() {
    let mut rig = Rig::new(&[
        ("levels/1.lua", STILL),
        (POWERUP, "return Powerup { duration = 10, modify = { paddle_width = 2 } }"),
    ]);
    rig.eval("paddle.w = 100 powerups.grant('mine')");
    rig.run(240);
    rig.edit(POWERUP, "= 2", "= 3");
    assert_eq!(rig.eval("paddle.w, powerups.time_left('mine')"), "300  8");
    std::fs::remove_file(rig.folder.path(POWERUP)).unwrap();
    rig.reload();
    assert_eq!(rig.eval("paddle.w, #powerups.all()"), "100  0");
}

#[test]
fn an_interval_runs_the_newest_code_and_a_timer_its_own() {
    let mut rig = with_rule(
        "return Rule { interval = 10, on_interval = function() print('old interval', game.tick) end,
           on_start = function() after(1, function() print('old timer', game.tick) end) end }",
    );
    rig.run(30);
    rig.folder.replace(RULE, "= 10", "= 0.75");
    rig.edit(RULE, "old", "new");
    rig.run(100);
    assert_eq!(rig.printed(), "new interval\t90\nold timer\t120\n");
}

#[test]
fn settings_and_kinds_apply_to_what_is_in_play() {
    let mut rig = Rig::new(&[
        ("levels/1.lua", "return Level { rules = {}, key = { k = 'mine' }, map = 'k' }"),
        ("scripts/game.lua", "return Game { paddle = { w = 80 }, ball = { speed = 100 } }"),
        ("scripts/bricks/mine.lua", "return Brick { hp = 5, color = 'red' }"),
    ]);
    rig.eval("brick, ball = bricks.all()[1], balls.add {} brick:damage(2)");
    rig.edit("scripts/game.lua", "80 }, ball = { speed = 100", "200 }, ball = { speed = 250");
    rig.edit(
        "scripts/bricks/mine.lua",
        "5, color = 'red'",
        "8, color = 'blue', on_tick = function() print('ticks') end",
    );
    rig.run(1);
    assert_eq!(rig.eval("paddle.w, ball.speed, brick.hp, brick.color"), "200  250  6  \"blue\"");
    assert_eq!(rig.printed(), "ticks\n");
}

#[test]
fn added_renamed_and_deleted_rules_take_effect() {
    let mut rig = Rig::level("return Level { map = 'rrr' }");
    rig.folder.write(
        RULE,
        "return Rule { state = { n = 0 }, on_tick = function(self) self.n = self.n + 1 print(self.n) end }",
    );
    rig.reload();
    rig.run(2);
    std::fs::rename(rig.folder.path(RULE), rig.folder.path("scripts/rules/other.lua")).unwrap();
    rig.reload();
    rig.run(1);
    std::fs::remove_file(rig.folder.path("scripts/rules/other.lua")).unwrap();
    rig.reload();
    rig.run(1);
    assert_eq!(rig.printed(), "1\n2\n3\n");
}

#[test]
fn only_a_changed_module_and_those_that_require_it_run_again() {
    let mut rig = Rig::new(&[
        ("levels/1.lua", "print('level') return Level { rules = { 'mine' } }"),
        (RULE, "local a = require 'a' return Rule { on_tick = function() game.score = a.value end }"),
        ("scripts/lib/a.lua", "return { value = require('deep.b') + 1 }"),
        ("scripts/lib/deep/b.lua", "return require 'c' * 10"),
        ("scripts/lib/c.lua", "print('c') return 1"),
    ]);
    rig.printed();
    rig.edit("scripts/lib/c.lua", "1", "4");
    rig.run(1);
    assert_eq!((rig.printed().as_str(), rig.eval("game.score").as_str()), ("c\n", "41"));
}

#[test]
fn a_brick_scores_once_and_memory_is_flat_after_a_thousand_saves() {
    let source = "local ballast = ('x'):rep(20000) return Rule { on_brick_break = function() game.add_score(#ballast // 2000) end }";
    let mut rig = with_rule(source);
    let mut memory = Vec::new();
    for save in 0..1000 {
        rig.folder.write(RULE, format!("{source} -- {save}"));
        rig.reload();
        if save == 99 || save == 999 {
            rig.session.game.vm.collect_garbage();
            memory.push(rig.session.game.used_memory());
        }
    }
    assert!(memory[1] < memory[0] + 100_000, "{memory:?}");
    assert_eq!([rig.eval("bricks.all()[1]:destroy()"), rig.eval("game.score")], ["", "10"]);
}

#[test]
fn a_faulty_save_keeps_its_old_code_and_holds_no_other_up() {
    let mut rig = with_rule("return Rule { on_tick = function() game.score = 1 end }");
    rig.folder.write(RULE, "math.pi = 3\nreturn Rule { on_tik = function() end }");
    rig.folder.replace("levels/1.lua", "rrr", "rrrr");
    assert_eq!(
        rig.try_reload(),
        ["scripts/rules/mine.lua:2: in this Rule, `on_tik` is not one of its handlers; did you mean `on_tick`?"]
    );
    rig.run(1);
    assert_eq!(rig.eval("game.score, bricks.count(), math.pi"), "1  4  3.14159");
    rig.edit(RULE, "on_tik = function()", "on_tick = function() game.score = 2");
    rig.run(1);
    assert_eq!(rig.eval("game.score"), "2");
}

#[test]
fn an_error_undoes_its_whole_tick_and_a_fix_goes_on_from_there() {
    let source = "local count, log = 0, {}
        return Rule { state = { n = 0 }, on_tick = function(self)
          count, self.n, log[#log + 1] = count + 1, self.n + math.random(9), game.tick
          balls.add {} game.add_score(1) after(5, print) print('tick', game.tick) sound.tone {}
          if game.tick == 100 then bricks.all()[1]:destroy() BAD() end
        end }";
    let [mut failing, mut straight] = [source, &source.replace("BAD()", "")].map(with_rule);
    failing.run(99);
    let before = (failing.hash(), failing.printed());
    let problem = failing.try_run(1).unwrap_err();
    assert_eq!((problem.line, problem.source.as_deref().unwrap().contains("BAD()")), (Some(5), true));
    let output = failing.session.game.take_output();
    assert_eq!(
        (output.printed.as_slice(), output.cues.len(), failing.hash()),
        (b"tick\t100\n".as_slice(), 0, before.0)
    );
    failing.edit(RULE, "BAD()", "");
    failing.run(21);
    straight.run(120);
    assert_eq!(failing.hash(), straight.hash());
}

#[test]
fn a_fix_gets_past_a_timer_that_keeps_its_faulty_code() {
    for fault in ["error('no')", "while true do end"] {
        let mut rig = with_rule(&format!(
            "return Rule {{ interval = 1, on_interval = function() after(0.5, function() game.add_score(1) {fault} end) end }}"
        ));
        let path = rig.folder.path("game.hbr");
        rig.session.record_with(crate::play::Recorder::create(&path).unwrap());
        assert!(rig.try_run(200).is_err());
        rig.edit("levels/1.lua", "rrr", "rr");
        assert!(rig.try_run(1).is_err());
        rig.edit(RULE, fault, "");
        rig.run(121);
        assert!(rig.session.game.take_output().warnings[0].message.contains("dropped"));
        rig.session.take_recorder().unwrap().finish().unwrap();
        let played = rig.session.game.summary().unwrap();
        assert_eq!((played.tick, played.score, super::recordings::verify(&path)), (300, 1, Ok(played.clone())));
    }
}

#[test]
fn rewinding_never_brings_old_code_back() {
    let mut rig = with_rule("local n = 0 return Rule { on_tick = function() n = n + 1 game.score = n end }");
    rig.run(200);
    rig.edit(RULE, "n + 1", "n + 1000");
    rig.run(50);
    rig.session.rewind_to(90).unwrap();
    rig.session.end_rewind().unwrap();
    rig.run(1);
    assert_eq!(rig.eval("game.score"), "1090");
}

#[test]
fn the_preview_follows_a_save_and_leaves_no_trace() {
    let mut rig = with_rule(
        "local n = 0 return Rule { on_tick = function() n = n + math.random() print(n) balls.all()[1].vx = 0 end }",
    );
    rig.eval("balls.add { x = 100, y = 500, vy = -50 }");
    let end_of_path = |rig: &mut Rig| {
        let before = rig.hash();
        let paths = rig.session.game.paths(std::time::Duration::MAX).unwrap();
        assert_eq!((rig.hash(), rig.printed().as_str()), (before, ""));
        paths[0].points.last().unwrap().round().to_array()
    };
    assert_eq!(end_of_path(&mut rig), [100.0, 350.0]);
    rig.edit(RULE, "vx = 0", "vx = 20");
    assert_eq!(end_of_path(&mut rig), [160.0, 350.0]);
}
