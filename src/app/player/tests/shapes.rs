//! The level editor's bricks that lie freely.

use super::seat::{LEVEL, Seat, WINDOW};
use crate::app::host::Show;
use crate::app::player::screen::Screen;
use crate::app::signal::{Press, Signal};
use crate::world::Vec2;

const SOURCE: &str =
    "local gold = 'gold'\nreturn Level {\n  key = { a = { color = 'red' } }, grid = { w = 40, h = 20 },
  bricks = {\n    { x = 100, y = 100, color = gold }, -- first\n    {x=200,y=100},\n  },\n}\n";

fn pixel(seat: &Seat, x: f64, y: f64) -> Vec2 {
    let Screen::Editing(editor) = &seat.run().screen else { panic!("the editor is closed") };
    editor.view(WINDOW).to_window(Vec2::new(x, y))
}

fn editing() -> Seat {
    let mut seat = Seat::playing(SOURCE);
    seat.tap("f2");
    seat
}

fn click(seat: &mut Seat, x: f64, y: f64, keys: &'static str) {
    seat.player.signal(Signal::Pointer(pixel(seat, x, y)));
    seat.tap(keys);
}

fn drag(seat: &mut Seat, [from, to]: [[f64; 2]; 2]) {
    seat.drag(pixel(seat, from[0], from[1]), pixel(seat, to[0], to[1]));
}

/// Saves, and returns the lines of the list.
fn saved(seat: &mut Seat) -> Vec<String> {
    seat.tap("s");
    let source = seat.folder.read(LEVEL);
    let (head, tail) = (SOURCE.split("    {").next().unwrap(), "  },\n}\n");
    let list = source.strip_prefix(head).and_then(|rest| rest.strip_suffix(tail)).unwrap_or_else(|| panic!("{source}"));
    assert_eq!(seat.run().game().sim().world.bricks.arena().count(), list.lines().count());
    list.lines().map(|line| line.trim().into()).collect()
}

#[test]
fn a_brick_is_dragged_turned_and_resized_and_only_its_line_changes() {
    let mut seat = editing();
    drag(&mut seat, [[102.0, 101.0], [305.0, 203.0]]);
    assert_eq!(saved(&mut seat), ["{ x = 300, y = 200, color = gold }, -- first", "{x=200,y=100},"]);
    drag(&mut seat, [[328.0, 218.0], [348.0, 223.0]]);
    drag(&mut seat, [[300.0, 156.0], [400.0, 203.0]]);
    assert_eq!(saved(&mut seat)[0], "{ x = 300, y = 200, color = gold, w = 80, h = 30, angle = 90 }, -- first");
    seat.tap("z z z");
    assert_eq!(saved(&mut seat)[0], "{ x = 100, y = 100, color = gold }, -- first");
}

#[test]
fn a_box_selects_several_to_copy_reshape_and_delete_with_undo_across_saves() {
    let mut seat = editing();
    drag(&mut seat, [[50.0, 50.0], [190.0, 95.0]]);
    seat.tap("d down 2");
    assert_eq!(saved(&mut seat)[3], "{ x = 210, y = 120, shape = \"circle\", w = 20, h = 20 },");
    seat.tap("escape");
    click(&mut seat, 190.0, 95.0, "mouse_left m");
    click(&mut seat, 190.0, 95.0, "mouse_left delete");
    assert_eq!(saved(&mut seat)[3], "{ x = 600, y = 100 },");
    seat.tap("z");
    assert_eq!(saved(&mut seat)[3..], ["{ x = 600, y = 100 },", "{ x = 200, y = 100 },"]);
}

#[test]
fn three_clicks_lay_an_arc() {
    let mut seat = editing();
    click(&mut seat, 300.0, 400.0, "a mouse_left");
    click(&mut seat, 500.0, 400.0, "mouse_left");
    click(&mut seat, 400.0, 300.0, "- - mouse_left");
    let lines = saved(&mut seat);
    assert_eq!(lines.len(), 7);
    assert!(lines[3].starts_with("{ x = 329.29, y = 329.29, ") && lines[3].ends_with(", angle = -45 },"), "{lines:?}");
}

#[test]
fn the_panel_takes_a_value_or_says_what_is_wrong_with_it() {
    let mut seat = editing();
    click(&mut seat, 200.0, 100.0, "mouse_left");
    seat.drag([700.0, 62.0], [700.0, 62.0]);
    seat.type_line("oops(");
    let notice = seat.player.run.as_mut().unwrap().screen.editor().unwrap().notice.clone();
    assert!(notice.unwrap().starts_with("`x` must be a number"));
    seat.tap("delete 5 0 up up up up up up up up");
    seat.type_line("te\"al");
    assert_eq!(saved(&mut seat)[1], "{ x = 50, y = 100, label = \"te\\\"al\" },");
}

#[test]
fn a_list_that_another_program_has_changed_is_not_overwritten() {
    let mut seat = editing();
    click(&mut seat, 400.0, 300.0, "mouse_right");
    seat.save(LEVEL, &SOURCE.replace("x=200", "x=250"));
    seat.tap("s");
    assert_eq!(seat.folder.read(LEVEL), SOURCE.replace("x=200", "x=250"));
    seat.tap("n");
    assert!(seat.folder.read("levels/02_new.lua").contains("{ x = 400, y = 300"));
}

#[test]
fn a_click_with_shift_held_adds_to_the_selection() {
    let mut seat = editing();
    click(&mut seat, 100.0, 100.0, "mouse_left");
    seat.player.signal(Signal::Down(Press::of("shift")));
    click(&mut seat, 200.0, 100.0, "mouse_left");
    seat.player.signal(Signal::Up("shift"));
    seat.tap("down");
    assert_eq!(saved(&mut seat).iter().filter(|line| line.contains("110")).count(), 2);
}
