//! Tests how the command line runs a pack's tests and stores its saved data.

mod common;

use common::TestDir;

#[test]
fn saved_data_comes_back_with_its_keys_and_types() {
    let level = r#"local data = { 1, 2.0, -0.0, 1e300, math.mininteger, math.huge, "\255\0", [-1] = { {} }, [1.5] = false,
        ["1"] = "가", ["[1]"] = { [true] = 0.1, [math.huge] = 1 }, ["\200"] = { ["[float]"] = "inf" }, [""] = { [2] = 2 } }
      local function same(a, b)
        if type(a) ~= "table" or type(b) ~= "table" then return tostring(a) == tostring(b) and a == b end
        for key in pairs(b) do if a[key] == nil then return false end end
        for key in pairs(a) do if not same(a[key], b[key]) then return false end end
        return true
      end
      return Level { on_start = function() print(same(game.saved, data), game.date, game.seed) game.saved = data end }"#;
    let dir = TestDir::with(&[("1.lua", level)]);
    let run = |more: &[&str]| {
        dir.run(&[&["run", "1.lua", "--ticks", "5", "--seed", "3", "--saved", "s.json"], more].concat())
    };
    assert!(run(&[]).out.starts_with("false\t2000-01-01\t3\n"));
    let second = run(&["--date", "2024-02-29", "--record", "r.hbr"]);
    assert!(second.out.starts_with("true\t2024-02-29\t3\n"), "{}", dir.read("s.json"));
    assert_eq!(dir.run(&["replay", "r.hbr", "--verify"]).out, second.out);
    assert_eq!(run(&["--date", "2023-02-29"]).code, 2);
    assert!(!dir.path("data").exists());
}

#[test]
fn what_cannot_be_stored_names_its_key_and_the_old_data_stays() {
    let old = r#"{"version":1,"saved":{"":{"best":7}}}"#;
    let dir = TestDir::with(&[("s.json", old)]);
    for (value, words) in [
        ("{ 1, print }", "`game.saved.top[2]` is a function"),
        ("{ [{}] = 1 }", "`game.saved.top` has a table as a key"),
        ("{ ball = paddle }", "`game.saved.top.ball` is a paddle"),
        ("game.saved", "`game.saved.top` leads back"),
        ("('x'):rep(1 << 20)", "1 MiB"),
        ("(function() local t = {} for _ = 1, 90 do t = { t, t } end return t end)()", "1 MiB"),
        ("(function() local t = {} for _ = 1, 1e5 do t = { t } end return t end)()", "100 tables"),
    ] {
        dir.write(
            "1.lua",
            &format!("return Level {{ on_start = function() print(game.saved.best)\ngame.saved.top = {value} end }}"),
        );
        let ran = dir.run(&["run", "1.lua", "--ticks", "5", "--saved", "s.json"]);
        assert!(ran.code == 1 && ran.err.starts_with("1.lua:2: ") && ran.err.contains(words), "{}", ran.err);
        assert!(ran.out.starts_with("7\n") && dir.read("s.json") == old);
    }
    let level = dir.read("1.lua");
    assert_eq!((dir.run(&["run", "--saved", "1.lua"]).code, dir.read("1.lua")), (1, level));
}

#[test]
fn a_new_pack_passes_its_tests_and_a_failure_leaves_a_recording() {
    let dir = TestDir::with(&[]);
    dir.run(&["new", "p"]);
    assert!(dir.run(&["test", "p"]).out.ends_with("\n2 passed, 0 failed\n"));
    let wrong = "test('../wrong', function()\nlocal g = start { bot = true } g:run(99) g:eval 'game.lives = 8'\ng:run(1)\nequal(g:eval 'game.lives', 9) end)";
    dir.write("p/tests/a_test.lua", wrong);
    let ran = dir.run(&["test", "p"]);
    assert!(ran.code == 1 && ran.out.ends_with("\n2 passed, 1 failed\n"));
    assert!(ran.err.starts_with("p/tests/a_test.lua:4: expected 9, got 8\n"), "{}", ran.err);
    let replayed = dir.run(&["replay", "p/tests/failed/a-1-wrong.hbr", "--verify"]).json();
    assert_eq!((&replayed["tick"], &replayed["lives"]), (&100.into(), &8.into()));
    assert!(dir.run(&["test", "p", "--only", "LAUNCH"]).out.ends_with("\n1 passed, 0 failed\n"));
    assert_eq!(dir.run(&["test", "p", "--only", "nothing"]).code, 1);
}

#[test]
fn tests_stay_in_the_sandbox_and_come_to_an_end() {
    let bodies = [
        ("io.open 'x'", "`io` is not available"),
        ("start { pack = '..' }", "not a folder inside this pack"),
        ("start { sed = 1 }", "did you mean `seed`"),
        ("while true do end", "over 5 seconds"),
        ("start {}:eval 'while true do end'", "over a second"),
        ("local all = {} for i = 1, 99 do all[i] = start {} end", "limit, 32"),
    ];
    let tests: String = bodies.iter().map(|(body, _)| format!("test('t', function() {body} end)\n")).collect();
    let dir = TestDir::with(&[
        ("p/levels/1.lua", "return Level {}"),
        ("p/tests/a_test.lua", &tests),
        ("p/tests/b_test.lua", "test("),
    ]);
    let ran = dir.run(&["test", "p"]);
    for (line, (_, words)) in (1..).zip(bodies) {
        let start = format!("p/tests/a_test.lua:{line}: ");
        assert!(ran.err.lines().any(|it| it.starts_with(&start) && it.contains(words)), "{words}: {}", ran.err);
    }
    assert!(ran.err.contains("p/tests/b_test.lua:1: ") && ran.out.ends_with("0 passed, 7 failed\n"));
}
