//! Tests the errors and warnings that `hotbrick check` reports for small packs.

use indicatif::ProgressBar;

use super::games::TrialOptions;
use super::report::check;
use crate::play::tests::Folder;

/// Checks a pack with these files, and returns the errors followed by the warnings.
fn findings(files: &[(&str, &str)]) -> Vec<String> {
    let folder = Folder::with(files);
    let report =
        check(folder.pack().scan(), &TrialOptions { seeds: 2, ..TrialOptions::default() }, &ProgressBar::hidden());
    let warnings = report.warnings.iter().map(|warning| warning.as_warning());
    report.errors.iter().cloned().chain(warnings).map(|problem| folder.shown(&problem)).collect()
}

fn assert_finds(files: &[(&str, &str)], beginnings: &[&str]) {
    let found = findings(files);
    let is_alike =
        found.len() == beginnings.len() && found.iter().zip(beginnings).all(|(found, start)| found.starts_with(start));
    assert!(is_alike, "{found:#?}");
}

fn level(fields: &str, rows: &str) -> String {
    format!("return Level {{ {fields} map = [[\n{}\n]] }}", rows.replace(' ', "\n"))
}

#[test]
fn shaped_bricks_overlap_by_their_shapes_and_at_their_lines() {
    let disc = |x, y| format!("{{ x = {x}, y = {y}, w = 40, h = 40, shape = 'circle' }},\n");
    let level = format!("return Level {{ bricks = {{\n{}{}{} }} }}", disc(300, 200), disc(330, 230), disc(350, 230));
    assert_finds(&[("levels/1.lua", &level)], &["levels/1.lua:4: warning: entry 3 of `bricks`"]);
}

#[test]
fn a_level_is_not_tried_with_stock_bricks_that_it_lacks() {
    let handler = "on_brick_hit = function(_, brick) game.score = brick.col * 2 end,";
    assert_finds(&[("levels/1.lua", &level(handler, "rr"))], &[]);
}

#[test]
fn data_that_cannot_be_stored_is_an_error() {
    assert_finds(
        &[("levels/1.lua", &level("on_start = function()\ngame.saved.f = print end,", "r"))],
        &["levels/1.lua:2: `game.saved` cannot be stored: `game.saved.f` is a function"],
    );
}

#[test]
fn every_faulty_file_is_reported_and_the_other_levels_are_played() {
    assert_finds(
        &[
            ("levels/1.lua", "\nreturn Level { mpa = 'r' }"),
            ("levels/2.lua", "return Level { map = 'rrr',\n\n on_brick_break = function() oops() end }"),
            ("levels/3.lua", "return Level { map = 'Q' }"),
            (
                "levels/4.lua",
                "return Level { map = 'rr', on_key = function(_, key)\n if key == 'z' then sound.play('boom') end end }",
            ),
        ],
        &[
            "levels/1.lua:2: in this Level",
            "levels/2.lua:3: `oops`",
            "levels/3.lua:1: `Q`",
            "levels/4.lua:2: there is no sound \"boom\"",
        ],
    );
}

#[test]
fn powerups_and_kinds_that_no_level_uses_are_exercised() {
    assert_finds(
        &[
            ("levels/1.lua", &level("", "rrr")),
            ("scripts/bricks/a.lua", "return Brick { on_break = function(_, ball)\n ball.speed = 9 end }"),
            (
                "scripts/powerups/b.lua",
                "return Powerup { weight = 0, duration = 20, on_stop = function()\n oops() end }",
            ),
        ],
        &["scripts/bricks/a.lua:2:", "scripts/powerups/b.lua:2:"],
    );
}

#[test]
fn a_column_off_the_field_is_an_error_unless_it_comes_in() {
    let (grid, rows) = ("grid = { left = 50, w = 80, gap = 5 },", "rrrrrrrrrr ........gg");
    let outside = [
        "levels/1.lua:2: the brick in column 10 is required, but stays outside",
        "levels/1.lua:3: the brick in column 10",
    ];
    assert_finds(&[("levels/1.lua", &level(grid, rows))], &outside);
    let slide =
        "on_tick = function() for _, b in ipairs(bricks.all()) do b.x = b.x - (game.tick < 500 and 0.15 or 0) end end,";
    assert_finds(&[("levels/1.lua", &level(&format!("{grid} {slide}"), rows))], &[]);
}

#[test]
fn walled_in_bricks_are_found_unless_play_gets_at_them() {
    let walled_in = "levels/1.lua:3: warning: the brick in column 3 is required, but the ball cannot reach it";
    assert_finds(&[("levels/1.lua", &level("", "r.#..r r#g#.r r.#..r"))], &[walled_in]);
    assert_finds(&[("levels/1.lua", &level("", "r.#..r r#g#.r r*#..r"))], &[]);
    let gate = "key = { G = 'gate' }, on_start = function() after(3, function() bricks.all()[7]:remove() end) end,";
    assert_finds(&[("levels/1.lua", &level(gate, "..###. r.#g#. ...G.."))], &[]);
}

#[test]
fn overlaps_slow_handlers_and_unwinnable_levels_are_warnings() {
    assert_finds(
        &[
            (
                "levels/1.lua",
                "return Level {\n build = function() for x = 400, 410, 10 do bricks.add { x = x, y = 90 } end end }",
            ),
            ("rules/a.lua", "return Rule {}"),
            ("scripts/powerups/a.lua", "return Powerup {\n modify = { pierce = true } }"),
            ("levels/2.lua", "return Level { map = '9', key = { ['9'] = { hp = 1e6 } } }"),
            (
                "levels/3.lua",
                "return Level { map = 'r',\n interval = 1, on_interval = function() for _ = 1, 2e7 do end end, without = { 'serve' } }",
            ),
        ],
        &[
            "levels/1.lua:2: warning: the brick at x = 410, y = 90 overlaps",
            "levels/2.lua:1: warning: the bot never cleared",
            "levels/3.lua:2: warning: `on_interval` takes",
            "rules/: warning: this folder is not loaded",
            "scripts/powerups/a.lua:2: warning: `modify` does nothing",
        ],
    );
}

#[test]
fn an_empty_level_a_waiting_error_and_a_foreign_file_are_found() {
    assert_finds(
        &[
            ("levels/1.lua", "return Level {\n map = '##' }"),
            ("levels/2.lua", "return Level { map = '', without = { 'clear' } }"),
            ("levels/3.lua", "return Level { map = 'r',\n on_life_lost = function() return { image = 'a.bmp' } end }"),
            ("assets/a.bmp", ""),
            ("assets/b.jpg", ""),
            ("scripts/lib/a.lua", "\nerror 'no'"),
        ],
        &[
            "levels/3.lua:2: assets/a.bmp is in a format",
            "assets/b.jpg: warning: this image is damaged",
            "levels/1.lua:2: warning: this level has no required brick",
            "scripts/lib/a.lua:2: warning: no",
        ],
    );
}

#[test]
fn a_stack_of_bricks_is_reported_without_going_through_each_pair() {
    let level = "return Level { build = function()
        for i = 1, 60000 do bricks.add { x = 400, y = 200, w = 470, h = 300, breakable = i == 1 } end end }";
    let found = findings(&[("levels/1.lua", level)]);
    assert!(found.iter().any(|finding| finding.contains("overlaps another brick; likewise 999 more")), "{found:?}");
}

#[test]
fn every_screen_is_visited_and_its_buttons_are_pressed() {
    let game = "return Game { screens = { 'shop', 'choice', 'secret' } }";
    for (handler, finding) in [
        ("if name == 'shop' and self.is_welcome and press() then oops() end", "levels/1.lua:3: `oops`"),
        (
            "if name == 'shop' then if self.tab and press(9) then oops() elseif press() then self.tab = true end end",
            "levels/1.lua:3: `oops`",
        ),
        ("if name == 'choice' and press() then screen.pick(3) end", "levels/1.lua:3: in `screen.pick`"),
        ("if name == 'secret' then oops() end", "levels/1.lua:3: warning: `oops`"),
    ] {
        let level = format!(
            "local function press(x) return screen.button {{ x = x or 1, y = 1 }} end
            return Level {{ map = 'r', on_screen = function(self, name)
              {handler}
              if name == 'title' and press() then self.is_welcome = true screen.open 'shop' end
            end, on_start = function() game.choose {{ options = {{ 'a' }}, on_pick = function() end }} end }}"
        );
        assert_finds(&[("levels/1.lua", &level), ("scripts/game.lua", game)], &[finding]);
    }
}
