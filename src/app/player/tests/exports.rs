//! Tests that an export shows its players nothing that is meant for its designer.

use super::test_app::TestApp;
use crate::app::host::Scene;
use crate::app::input_event::{InputEvent, Press};
use crate::app::launch::{Edition, Launch};
use crate::play::tests::recordings::verify;

const FAILING: &str = "return Level { map = 'r',
  on_key = function(_, key) if key == 'e' then oops() end end,
  on_screen = function(_, name) if name == 'pause' then mistake() end end }";

fn exported(settings: &str) -> TestApp {
    let launch = Launch { edition: Edition::Program, lacks_tools: true, ..Launch::default() };
    TestApp::with_game(&format!("title = 'Mine', {settings}"), FAILING, launch)
}

fn hold_backspace(test: &mut TestApp) {
    test.app.input_event(InputEvent::Down(Press::of("backspace")));
    test.frames(20);
}

#[test]
fn only_the_credits_name_the_engine() {
    let mut test = exported("credits = { 'Art by us' }");
    let mut seen = test.texts().join("\n");
    for keys in ["return space", "escape", "escape +", "j", "return", "e", "f1 f2 f3 f4 f6 ."] {
        keys.split(' ').for_each(|key| if key == "+" { hold_backspace(&mut test) } else { test.tap(key) });
        seen += &(test.texts().join("\n") + &test.frames(30).title);
        assert!(!test.painter.described().concat().contains("#78e6ff"), "a ball's path is shown after {keys}");
        test.app.input_event(InputEvent::Up("backspace"));
    }
    assert!(["Paused", "s back", "go on", "Sorry"].iter().all(|words| seen.contains(words)), "{seen}");
    assert_eq!(
        ["Hotbrick", "tick", ".lua", "oops", "More games", "F6"].iter().find(|it| seen.contains(*it)),
        None,
        "{seen}"
    );

    test.tap_on("Settings");
    test.tap_on("Credits");
    assert!(test.shows("Art by us") && test.shows("Made with Hotbrick"));
    test.tap_on("Licences");
    assert!(test.shows("== Hotbrick ==") && !test.shows("Lua.org"));
    test.tap_on("▶");
    assert!(test.shows("Lua.org") && !test.shows("== Hotbrick =="));
    test.tap_on("◀");
    assert!(test.shows("== Hotbrick =="));
    test.tap_on("Back");
    assert!(test.shows("Art by us"));
    test.tap_on("Back");
    assert!(test.shows("Volume"));
}

#[test]
fn rewinding_follows_the_games_setting() {
    for (settings, expected) in [
        ("", true),
        ("rewind = false", false),
        ("permadeath = true", false),
        ("permadeath = true, rewind = true", true),
    ] {
        let mut test = exported(settings);
        assert_eq!(test.shows("Backspace"), expected, "{settings}");
        test.tap("return");
        assert_eq!(test.frames(60).may_rewind, expected);
        hold_backspace(&mut test);
        assert_eq!(test.tick() < 120, expected, "{settings}");
    }
}

#[test]
fn an_error_leaves_a_recording_that_leads_to_it() {
    for (settings, keys, expected) in
        [("", "e", "`oops`"), ("screens = { 'pause' }", "escape", "levels/1.lua:3: `mistake`")]
    {
        let mut test = exported(settings);
        test.tap("return space");
        test.frames(400);
        test.tap(keys);
        assert!(test.shows("Sorry") && test.shows("error-recording.hbr") && test.shows("Resume"), "{:?}", test.texts());

        test.folder.write("r.hbr", test.app.ctx.persistence.storage.read("error-recording.hbr").unwrap().unwrap());
        let problem = verify(&test.folder.path("r.hbr")).unwrap_err();
        assert!(problem.contains(expected), "{problem}");
    }
}
