//! Tests the command line, without a window.

mod common;

use common::{TestDir, own};
use serde_json::json;

fn assert_clean(dir: &TestDir, args: &[&str]) -> serde_json::Value {
    let checked = dir.run(&[&["check", "--json"], args].concat());
    let report = checked.json();
    assert_eq!((checked.code, &report["errors"], &report["warnings"]), (0, &json!([]), &json!([])), "{args:?}");
    report
}

#[test]
fn twenty_processes_give_one_hash_and_another_seed_another() {
    let (dir, level) = (TestDir::with(&[]), own("tests/restless.lua"));
    let hash = |seed| dir.run(&["run", &level, "--bot", "--seed", seed, "--ticks", "1500"]).json()["hash"].clone();
    let first = hash("7");
    assert!((1..20).all(|_| hash("7") == first));
    assert_ne!(hash("8"), first);
    assert!(!dir.path("data").exists());
}

#[test]
fn run_takes_inputs_levels_and_mods() {
    let dir = TestDir::with(&[
        ("levels/2_a.lua", "return Level { map = 'r' }"),
        ("levels/10_b.lua", "return Level { name = 'B \"\\27', map = 'gg', rules = {}, paddle = { speed = 120 } }"),
        ("mod/scripts/rules/x.lua", "return Rule { on_tick = function() game.score = paddle.x // 1 end }"),
        ("keys", "11 press left\n41 release left\n"),
    ]);
    let mut summary = dir.run(&["run", "--level", "2", "--mod", "mod", "--input", "keys", "--ticks", "60"]).json();
    assert_eq!(summary["hash"].take().as_str().unwrap().len(), 16);
    let expected = json!({ "status": "playing", "tick": 60, "level": "B \"\x1b", "score": 370, "lives": 3, "bricks": 2, "balls": 0, "hash": null });
    assert_eq!(summary, expected);
}

#[test]
fn a_faulty_file_exits_with_1_and_a_wrong_call_with_2() {
    let dir =
        TestDir::with(&[("bad.lua", "return Level {\n on_tick = function() oops() end }"), ("keys", "\n5 push left")]);
    for (args, code, message) in [
        (&["run", "bad.lua"][..], 1, "bad.lua:2: "),
        (&["check", "bad.lua"], 1, "bad.lua:2: "),
        (&["run", "--input", "keys"], 1, "keys:2: "),
        (&["run", "nowhere"], 1, "nowhere: "),
        (&["replay", "keys", "--verify"], 1, "keys: "),
        (&["import", "keys", "--out", "pack"], 1, "keys:1: "),
        (&["run", "--level", "99"], 2, "--level: "),
        (&["run", "--ticks", "many"], 2, "error: "),
    ] {
        let ran = dir.run(args);
        assert!(ran.code == code && ran.err.starts_with(message), "{args:?}: {} {}", ran.code, ran.err);
    }
    assert_eq!(dir.run(&["run", "bad.lua"]).json()["status"], "error");
}

#[test]
fn a_recorded_run_verifies() {
    let dir = TestDir::with(&[]);
    let played = dir.run(&["run", "--bot", "--ticks", "2000", "--record", "game.hbr"]);
    assert_eq!(dir.run(&["replay", "game.hbr", "--verify"]).json(), played.json());
}

#[test]
fn a_new_pack_is_sound_and_nothing_is_overwritten() {
    let dir = TestDir::with(&[]);
    assert_eq!(dir.run(&["new", "my \"pack\""]).code, 0);
    assert_eq!(dir.read("my \"pack\"/types/hotbrick.lua"), std::fs::read_to_string(own("types/hotbrick.lua")).unwrap());
    assert!(dir.run(&["stock"]).out.contains("scripts/rules/scoring.lua"));
    assert_eq!(dir.run(&["stock", "scoring", "--into", "my \"pack\""]).code, 0);
    assert_clean(&dir, &["my \"pack\""]);
    for (file, args) in
        [("levels/01_first.lua", &["new"][..]), ("scripts/rules/scoring.lua", &["stock", "scoring", "--into"])]
    {
        dir.write(&format!("my \"pack\"/{file}"), "mine");
        assert_eq!(dir.run(&[args, &["my \"pack\""]].concat()).code, 1);
        assert_eq!(dir.read(&format!("my \"pack\"/{file}")), "mine");
    }
}

#[test]
fn the_stock_pack_checks_clean() {
    assert_eq!(assert_clean(&TestDir::with(&[]), &["--seeds", "3"])["levels"].as_array().unwrap().len(), 21);
}

#[test]
fn the_bot_wins_the_campaign_on_most_seeds() {
    let dir = TestDir::with(&[]);
    let wins =
        ["1", "2", "3"].into_iter().filter(|seed| dir.run(&["run", "--bot", "--seed", seed]).json()["status"] == "won");
    assert_eq!(wins.take(2).count(), 2);
}

#[test]
fn the_examples_and_the_mods_check_clean() {
    let dir = TestDir::with(&[]);
    for name in ["classic", "portrait", "bounce", "snake", "platformer"] {
        assert_clean(&dir, &[&own(&format!("examples/{name}"))]);
    }
    let mods = std::fs::read_dir(own("examples/mods"))
        .unwrap()
        .map(|entry| format!("--mod={}", entry.unwrap().path().display()));
    let args: Vec<String> = mods.chain([own("levels/01_sunrise.lua")]).collect();
    assert_eq!(args.len(), 4);
    assert_clean(&dir, &args.iter().map(String::as_str).collect::<Vec<_>>());
}

/// Each Lua block of the manual starts with its file's path. A page's blocks are saved into one pack, in order.
#[test]
fn every_documented_example_runs() {
    let pages = std::fs::read_dir(own("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut count = 0;
    for page in pages.filter(|page| page.is_file()).chain([own("README.md").into()]) {
        let (dir, text) = (TestDir::with(&[]), std::fs::read_to_string(&page).unwrap());
        if page.ends_with("lbreakout.md") {
            let rows = "..............\n".repeat(18);
            dir.write("set", &format!("Level:\n\n\nBricks:\n{rows}Bonus:\n{rows}"));
            assert_eq!(dir.run(&["import", "set", "--out", "."]).code, 0);
        } else {
            assert_eq!(dir.run(&["new", "."]).code, 0);
        }
        for block in text.split("```lua\n").skip(1).map(|rest| rest.split("```").next().unwrap()) {
            let path =
                block.lines().next().and_then(|line| line.strip_prefix("-- ")).filter(|path| path.ends_with(".lua"));
            dir.write(path.unwrap_or_else(|| panic!("{page:?} has a block without a path:\n{block}")), block);
            // Each example of the reference is a file of its own, so one check at the end plays them all.
            if !page.ends_with("api.md") {
                assert_clean(&dir, &["--seeds", "2"]);
            }
            count += 1;
        }
        assert_clean(&dir, &["--seeds", "2"]);
    }
    assert!(count >= 28);
}

#[test]
fn a_misspelt_command_and_mods_that_clash_are_named() {
    let rule = |points| format!("return Rule {{ order = {points} }}");
    let dir = TestDir::with(&[
        ("levels/1.lua", "return Level { map = 'r' }"),
        ("a/scripts/rules/scoring.lua", &rule(1)),
        ("b/scripts/rules/scoring.lua", &rule(2)),
        ("a/scripts/game.lua", "return Game { lives = 1 }"),
        ("b/scripts/game.lua", "return Game { lives = 2 }"),
    ]);
    let warnings = dir.run(&["check", "--json", "--mod", "a", "--mod", "b"]).json()["warnings"].clone();
    let message = "this file is not loaded: a later mod has b/scripts/rules/scoring.lua";
    assert_eq!(warnings, json!([{ "file": "a/scripts/rules/scoring.lua", "line": null, "message": message }]));
    assert!(dir.run(&["chek", "."]).err.contains("'check'"));
    #[cfg(feature = "window")]
    assert!(dir.run(&["chek"]).err.contains("did you mean `hotbrick check`?"));
    assert!(!dir.run(&["run", "nowhere"]).err.contains("did you mean"));
}

#[test]
fn a_recording_is_watched_and_played_on_a_changed_pack() {
    let level = "return Level { rules = {}, on_key = function()\ngame.score = game.score + 1\ngame.score = game.score * 2 end }";
    let dir = TestDir::with(&[("p/levels/1.lua", level), ("keys", "5 press x\n20 press right\n21 release right\n")]);
    let played = dir.run(&["run", "p", "--input", "keys", "--ticks", "40", "--seed", "1", "--record", "r.hbr"]).json();
    let watch = |expression| dir.run(&["replay", "r.hbr", "--watch", expression]);
    assert_eq!(
        watch("game.score").out,
        "5 levels/1.lua:2 1\n5 levels/1.lua:3 2\n20 levels/1.lua:2 3\n20 levels/1.lua:3 6\n"
    );
    assert_eq!(watch("{ paddle.x }").out, "20 engine { 406 }\n");
    assert!(watch("game.scor").err.starts_with("--watch: ") && watch("1 +").code == 1);
    let with = || dir.run(&["replay", "r.hbr", "--with", "p"]);
    assert_eq!((with().json(), with().err), (played, String::new()));
    dir.write("p/levels/1.lua", &level.replace("* 2", "* (game.tick > 9 and 3 or 2)"));
    assert!(with().err.contains("from tick 20 on") && with().json()["score"] == 9 && with().code == 0);
}

#[test]
fn check_ranks_the_levels_and_names_those_out_of_order() {
    let dir = TestDir::with(&[]);
    for (number, lost) in [(1, "game.difficulty == 'hard' and 2 or 0"), (2, "0"), (3, "0"), (4, "1")] {
        let losing = format!("for _ = 1, {lost} do game.lose_life() end after({number}, game.win)");
        dir.write(
            &format!("levels/{number}.lua"),
            &format!("return Level {{ rules = {{}}, on_start = function() {losing} end }}"),
        );
    }
    let ranks = |args: &[&str]| {
        let report = dir.run(&[&["check", "--json", "--seeds", "1"], args].concat()).json();
        report["levels"].as_array().unwrap().iter().map(|level| level["rank"].as_u64().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(
        [ranks(&[]), ranks(&["--difficulty", "hard"]), ranks(&["--level", "3"])],
        [&[1, 2, 3, 4][..], &[4, 1, 2, 3], &[1]]
    );
    let table = dir.run(&["check", "--seeds", "1", "--difficulty", "hard"]).out;
    assert!(table.ends_with("\nLevel 1 is out of order: too hard for its place\n"), "{table}");
    assert_eq!(dir.run(&["check", "--level", "9"]).code, 2);
}
