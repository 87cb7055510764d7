//! Tests what the tools tell a designer of an error or a change, and that they lose no work.

use super::test_app::{LEVEL, TestApp};
use crate::app::host::Scene;
use crate::app::launch::{Edition, Launch};

fn playing(files: &[(&str, &str)], edition: Edition) -> TestApp {
    TestApp::new(files, Launch { skips_title: true, edition, ..Launch::default() })
}

fn answer(test: &mut TestApp, line: &str) -> String {
    test.type_line(line);
    test.app.ctx.console.text().last().unwrap().replace(&format!("{}/", test.folder.root().display()), "")
}

#[test]
fn an_error_shows_its_locals_and_the_nearest_line_of_the_users_own() {
    for (call, is_in_stock) in [("error 'no'", false), ("paddle.w = list", false), ("sides.obeys(nil, 1)", true)] {
        let level = format!(
            "local sides = require 'stock.sides' return Level {{ on_tick = function(self)
                local count, list, name = 3, {{ 1, {{}} }}, 'a\\nb'
                {call}
                count = 4 end }}"
        );
        let mut test = TestApp::playing(&level);
        test.frames(2);
        let problem = test.app.problems().remove(0);
        assert_eq!(problem.own_place.as_ref().map(|(file, line)| (file.ends_with(LEVEL), *line)), Some((true, 3)));
        let expected: &[&str] = if is_in_stock {
            &["owner = nil", "player = 1"]
        } else {
            &["self = {}", "count = 3", "list = { 1, {} }", "name = \"a\\nb\""]
        };
        assert_eq!(*problem.locals, expected);
        assert!(test.texts().iter().any(|text| text.contains(expected[1])) && problem.in_full().contains(expected[1]));
    }
}

#[test]
fn the_console_reads_the_locals_of_files_and_why_names_the_callers() {
    let level = "local WIDTH, ticks, twin = 2, 0, 'level'
        local function add(points) game.score = game.score + points end
        local function reward() add(5) end
        return Level { map = ('r'):rep(WIDTH), on_tick = function() ticks = ticks + 1
            if ticks == 7 then reward() end end }";
    let rule = |value| format!("local twin, shared = 'rule', {value} return Rule {{}}");
    let files = [(LEVEL, level), ("scripts/rules/a.lua", &rule(1)), ("scripts/rules/b.lua", &rule(2))];
    let mut test = playing(&files, Edition::Engine);
    test.frames(10);
    test.tap("f4");
    assert_eq!(answer(&mut test, "WIDTH, ticks, twin"), format!("2  {}  \"level\"", test.tick()));
    assert!(answer(&mut test, "shared").contains("a local of both scripts/rules/a.lua and scripts/rules/b.lua"));
    assert_eq!(answer(&mut test, "locals('b').shared"), "2");
    assert!(
        answer(&mut test, "locals 'c'").contains("there is no script")
            && answer(&mut test, "nope").contains("not defined")
    );
    assert_eq!(answer(&mut test, "when ticks == 9"), "first at tick 9");
    let callers = "levels/1.lua:2, called from levels/1.lua:3, called from levels/1.lua:5";
    assert_eq!(answer(&mut test, "why game.score"), format!("0 → 5 at tick 7, by {callers}"));
}

#[test]
fn why_answers_in_a_loop_as_it_does_while_paused() {
    let level =
        "return Level { map = 'r', on_tick = function()\nif game.tick % 100 == 0 then game.score = game.tick end end }";
    let answers = [false, true].map(|loops| {
        let mut test = TestApp::playing(level);
        test.frames(140);
        test.tap("escape");
        if loops {
            test.drag([700.0, 575.0], [100.0, 575.0]);
            test.tap("f6");
            test.frames(5);
            assert!(test.screen() == "looping" && test.tick() < 100);
        }
        test.tap("f4");
        answer(&mut test, "why game.score")
    });
    assert_eq!(answers, ["100 → 200 at tick 200, by levels/1.lua:2"; 2]);
}

#[test]
fn painting_goes_on_after_a_typo_and_shows_what_build_makes() {
    let level = |map| {
        format!(
            "return Level {{ map = '{map}', build = function() bricks.add {{ x = 400, y = 300, label = 'built' }} end }}"
        )
    };
    let mut test = playing(&[(LEVEL, &level("r."))], Edition::Page);
    test.tap("f2");
    assert!(test.texts().contains(&"built") && !test.texts().contains(&"Ctrl+S"));
    let cell = test.run().game().sim().level().layout.rect(0.0, 1.0).center;
    let paint = |test: &mut TestApp| {
        test.drag(cell, cell);
        test.app.save_painting();
    };
    test.save(LEVEL, &level("r?"));
    paint(&mut test);
    assert_eq!(test.folder.read(LEVEL), level("r?"));
    test.save(LEVEL, &level("g."));
    paint(&mut test);
    assert!(
        test.folder.read(LEVEL).contains("g") && !test.folder.read(LEVEL).contains("g."),
        "{}",
        test.folder.read(LEVEL)
    );
}

#[test]
fn a_value_that_is_typed_in_the_panel_is_kept_by_a_click_elsewhere_and_by_leaving() {
    let mut test = TestApp::playing("return Level { bricks = { { x = 400, y = 300, w = 200, h = 200 } } }");
    test.tap("f2");
    test.drag([300.0, 250.0], [300.0, 250.0]);
    for (field, value) in [("w", "150"), ("h", "90")] {
        let row = test.painter.texts.iter().find(|(text, ..)| text == field).unwrap().1.center;
        test.drag(row, row);
        test.type_with("", value);
    }
    test.tap("f2");
    assert!(
        test.screen() == "playing" && test.folder.read(LEVEL).contains("w = 150, h = 90"),
        "{}",
        test.folder.read(LEVEL)
    );
}

#[test]
fn the_playground_opens_the_level_of_a_file() {
    let mut test =
        TestApp::new(&[("levels/10.lua", "return Level {}"), ("levels/2.lua", "return Level {}")], Launch::default());
    for name in ["2", "10"] {
        let file = test.folder.path(&format!("levels/{name}.lua")).display().to_string();
        test.app.open_level(&file);
        assert_eq!((test.screen(), test.app.tool_state().level), ("playing", Some(file)));
    }
}
