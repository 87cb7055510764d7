//! Tests entering a name for a high score.

use super::test_app::{LEVEL, TestApp};
use crate::app::host::Scene;
use crate::app::input_event::{InputEvent, Press};
use crate::app::launch::Launch;

fn naming(on_screen: &str) -> TestApp {
    let level =
        format!("return Level {{ on_key = function() game.score = 5 game.lose() end, on_screen = {on_screen} }}");
    let mut test = TestApp::new(&[(LEVEL, &level)], Launch { skips_title: true, ..Launch::default() });
    test.tap("j");
    test.frames(40);
    test
}

fn name(test: &TestApp) -> String {
    test.scores()[0].0.clone()
}

#[test]
fn only_typing_changes_the_name_and_only_done_ends_it() {
    let mut test = naming("nil");
    let text_box = test.frames(1).text_box.unwrap();
    test.drag([text_box.x + 9.0, text_box.y + 9.0], [text_box.x + 9.0, text_box.y + 9.0]);
    test.tap("backspace right right up a b c backspace");
    test.app.input_event(InputEvent::Composing("한".into()));
    assert_eq!((test.screen(), &*test.frames(1).text_box.unwrap().text), ("naming", "ab"));
    test.drag(test.find("Done"), test.find("Done"));
    assert_eq!((test.screen(), &*name(&test)), ("scores", "ab한"));
}

#[test]
fn a_host_may_set_the_whole_text() {
    let mut test = naming("nil");
    test.app.input_event(InputEvent::Text("  a\u{1b}name that is far too long".into()));
    test.tap("return");
    assert_eq!(name(&test), "aname that is");
}

#[test]
fn a_gamepad_spells_on_the_screen() {
    let mut test = naming("nil");
    for key in "pad_down pad_a pad_right pad_a pad_a pad_b pad_left pad_up pad_a".split(' ') {
        test.app.input_event(InputEvent::Down(Press::of(key)));
        test.frames(1);
        assert!(test.screen() != "naming" || test.texts().contains(&"Q"));
    }
    assert_eq!((test.screen(), &*name(&test)), ("scores", "JA"));
}

#[test]
fn a_game_with_its_own_ending_asks_unless_it_has_its_own_title() {
    let drawing =
        |condition| format!("function(_, name) if {condition} then draw.text {{ x = 9, y = 9, text = name }} end end");
    let mut test = naming(&drawing("name ~= 'title'"));
    test.tap("x return");
    assert!(name(&test) == "x" && test.screen() == "over" && test.texts().contains(&"lost"));
    assert_eq!(naming(&drawing("true")).screen(), "over");
}
