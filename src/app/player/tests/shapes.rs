//! Tests the level editor's freely placed bricks.

use super::test_app::{LEVEL, TestApp, WINDOW};
use crate::app::host::Scene;
use crate::app::input_event::{InputEvent, Press};
use crate::app::player::screen::Screen;
use crate::world::Vec2;

const SOURCE: &str =
    "local gold = 'gold'\nreturn Level {\n  key = { a = { color = 'red' } }, grid = { w = 40, h = 20 },
  bricks = {\n    { x = 100, y = 100, color = gold }, -- first\n    {x=200,y=100},\n  },\n}\n";

fn pixel(test: &TestApp, x: f64, y: f64) -> Vec2 {
    let Screen::Editing(editor) = &test.run().screen else { panic!("the editor is closed") };
    editor.view(crate::render::Viewport::of(WINDOW)).to_window(Vec2::new(x, y))
}

fn editing() -> TestApp {
    let mut test = TestApp::playing(SOURCE);
    test.tap("f2");
    test
}

fn click(test: &mut TestApp, x: f64, y: f64, keys: &'static str) {
    test.app.input_event(InputEvent::Pointer(pixel(test, x, y)));
    test.tap(keys);
}

fn drag(test: &mut TestApp, [from, to]: [[f64; 2]; 2]) {
    test.drag(pixel(test, from[0], from[1]), pixel(test, to[0], to[1]));
}

/// Saves the level, and returns the lines of its `bricks` list.
fn saved(test: &mut TestApp) -> Vec<String> {
    test.tap("s");
    let source = test.folder.read(LEVEL);
    let (head, tail) = (SOURCE.split("    {").next().unwrap(), "  },\n}\n");
    let list = source.strip_prefix(head).and_then(|rest| rest.strip_suffix(tail)).unwrap_or_else(|| panic!("{source}"));
    assert_eq!(test.run().game().sim().world.bricks.arena().count(), list.lines().count());
    list.lines().map(|line| line.trim().into()).collect()
}

#[test]
fn a_brick_is_dragged_turned_and_resized_and_only_its_line_changes() {
    let mut test = editing();
    drag(&mut test, [[102.0, 101.0], [305.0, 203.0]]);
    assert_eq!(saved(&mut test), ["{ x = 300, y = 200, color = gold }, -- first", "{x=200,y=100},"]);
    drag(&mut test, [[328.0, 218.0], [348.0, 223.0]]);
    drag(&mut test, [[300.0, 156.0], [400.0, 203.0]]);
    assert_eq!(saved(&mut test)[0], "{ x = 300, y = 200, color = gold, w = 80, h = 30, angle = 90 }, -- first");
    test.tap("z z z");
    assert_eq!(saved(&mut test)[0], "{ x = 100, y = 100, color = gold }, -- first");
}

#[test]
fn a_box_selects_several_to_copy_reshape_and_delete_with_undo_across_saves() {
    let mut test = editing();
    drag(&mut test, [[50.0, 50.0], [190.0, 95.0]]);
    test.tap("d down 2");
    assert_eq!(saved(&mut test)[3], "{ x = 210, y = 120, shape = \"circle\", w = 20, h = 20 },");
    test.tap("escape");
    click(&mut test, 190.0, 95.0, "mouse_left m");
    click(&mut test, 190.0, 95.0, "mouse_left delete");
    assert_eq!(saved(&mut test)[3], "{ x = 600, y = 100 },");
    test.tap("z");
    assert_eq!(saved(&mut test)[3..], ["{ x = 600, y = 100 },", "{ x = 200, y = 100 },"]);
}

#[test]
fn three_clicks_lay_an_arc() {
    let mut test = editing();
    click(&mut test, 300.0, 400.0, "a mouse_left");
    click(&mut test, 500.0, 400.0, "mouse_left");
    click(&mut test, 400.0, 300.0, "- - mouse_left");
    let lines = saved(&mut test);
    assert_eq!(lines.len(), 7);
    assert!(lines[3].starts_with("{ x = 329.29, y = 329.29, ") && lines[3].ends_with(", angle = -45 },"), "{lines:?}");
}

#[test]
fn the_panel_takes_a_value_or_says_what_is_wrong_with_it() {
    let mut test = editing();
    click(&mut test, 200.0, 100.0, "mouse_left");
    test.drag([700.0, 62.0], [700.0, 62.0]);
    test.type_line("oops(");
    let notice = test.app.active.as_mut().unwrap().screen.editor().unwrap().notice.clone();
    assert!(notice.unwrap().starts_with("`x` must be a number"));
    test.tap("delete 5 0 up up up up up up up up");
    test.type_line("te\"al");
    assert_eq!(saved(&mut test)[1], "{ x = 50, y = 100, label = \"te\\\"al\" },");
}

#[test]
fn a_list_that_another_program_has_changed_is_not_overwritten() {
    let mut test = editing();
    click(&mut test, 400.0, 300.0, "mouse_right");
    test.save(LEVEL, &SOURCE.replace("x=200", "x=250"));
    test.tap("s");
    assert_eq!(test.folder.read(LEVEL), SOURCE.replace("x=200", "x=250"));
    test.tap("n");
    assert!(test.folder.read("levels/02_new.lua").contains("{ x = 400, y = 300"));
}

#[test]
fn a_click_with_shift_held_adds_to_the_selection() {
    let mut test = editing();
    click(&mut test, 100.0, 100.0, "mouse_left");
    test.app.input_event(InputEvent::Down(Press::of("shift")));
    click(&mut test, 200.0, 100.0, "mouse_left");
    test.app.input_event(InputEvent::Up("shift"));
    test.tap("down");
    assert_eq!(saved(&mut test).iter().filter(|line| line.contains("110")).count(), 2);
}

#[test]
fn bricks_are_made_dynamic_and_joined_and_their_joint_follows_them() {
    let mut test = editing();
    let joints = |test: &mut TestApp| {
        test.tap("s");
        let source = test.folder.read(LEVEL);
        let list = source.split_once("joints = {").map_or("", |(_, list)| list);
        let entries: Vec<String> =
            list.lines().map(str::trim).filter(|line| line.starts_with('{')).map(Into::into).collect();
        assert_eq!(test.run().game().sim().world.joints().count(), entries.len(), "{source}");
        entries
    };
    click(&mut test, 100.0, 100.0, "mouse_left f");
    assert_eq!(saved(&mut test)[0], "{ x = 100, y = 100, color = gold, dynamic = true }, -- first");
    click(&mut test, 400.0, 300.0, "escape mouse_right");
    drag(&mut test, [[170.0, 50.0], [450.0, 350.0]]);
    click(&mut test, 212.0, 99.0, "j");
    assert_eq!(joints(&mut test), ["{ type = \"hinge\", a = 3, b = 2, x = 210, y = 100 },"]);
    test.tap("down");
    click(&mut test, 100.0, 100.0, "mouse_left delete");
    assert_eq!(joints(&mut test), ["{ type = \"hinge\", a = 2, b = 1, x = 210, y = 110 },"]);
    drag(&mut test, [[170.0, 50.0], [450.0, 350.0]]);
    test.tap("j j j");
    assert_eq!(joints(&mut test), ["{ type = \"rope\", a = 2, b = 1, color = \"white\" },"]);
    test.tap("d");
    assert_eq!(joints(&mut test)[1], "{ type = \"rope\", a = 4, b = 3, color = \"white\" },");
    test.tap("j j");
    assert_eq!(joints(&mut test).len(), 1);
    test.tap("delete");
    click(&mut test, 200.0, 110.0, "escape mouse_left delete");
    assert_eq!(joints(&mut test).len(), 0);
    test.tap("z");
    assert_eq!(joints(&mut test).len(), 1);
}
