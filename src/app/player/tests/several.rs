//! Tests local multiplayer and the camera.

use super::test_app::{TestApp, WINDOW};
use crate::app::host::Scene;
use crate::app::input_event::{InputEvent, Pads, Press};
use crate::app::player::screen::{Page, Screen};
use crate::input::Key;
use crate::world::Vec2;

const FOUR: &str = "return Level { rules = {}, map = 'r', on_start = function() game.players = 4
    for player, side in ipairs { 'left', 'top', 'right' } do paddles.add { side = side, player = player + 1 } end end }";

/// Sends input events, and returns the direction in which each paddle then moves along its edge.
fn ways(test: &mut TestApp, input_events: Vec<InputEvent>) -> Vec<i8> {
    input_events.into_iter().for_each(|input_event| test.app.input_event(input_event));
    test.frames(3);
    let sim = test.run().game().sim();
    sim.world.paddles().map(|(_, paddle)| paddle.side.local(paddle.glide()).x.clamp(-1.0, 1.0) as i8).collect()
}

fn down(key: &'static str) -> InputEvent {
    InputEvent::Down(Press::of(key))
}

#[test]
fn each_gamepad_is_a_player_and_keeps_its_place_when_another_goes() {
    let (mut test, mut pads) = (TestApp::playing(FOUR), Pads::new());
    test.frames(1);
    "abc".chars().for_each(|pad| _ = pads.plug(pad));
    pads.lean('b', 1, 0.6);
    pads.button('a', "pad_left", true);
    pads.button('c', "pad_left", true);
    assert_eq!(ways(&mut test, std::mem::take(&mut pads.input_events)), [-1, 1, -1, 0]);
    pads.unplug('a');
    assert_eq!(ways(&mut test, std::mem::take(&mut pads.input_events)), [0, 1, -1, 0]);
    pads.button('d', "pad_right", true);
    pads.lean('e', 1, -1.0);
    assert_eq!(ways(&mut test, std::mem::take(&mut pads.input_events)), [1, 1, -1, -1]);
    test.tap("escape escape");
    assert_eq!(ways(&mut test, Vec::new()), [1, 1, -1, -1]);
}

#[test]
fn players_share_the_keyboard_and_rebind_their_own_keys() {
    let mut test = TestApp::playing(FOUR);
    test.frames(1);
    assert_eq!(ways(&mut test, vec![down("d"), down("up")]), [1, -1, 0, 0]);
    assert_eq!(ways(&mut test, vec![InputEvent::Up("d"), InputEvent::Up("up")]), [0; 4]);
    test.tap("escape right right return up up return");
    assert!(matches!(test.run().screen, Screen::Page(Page::Keys(_), _)));
    test.tap("up right right down return j escape escape escape");
    assert_eq!(ways(&mut test, vec![down("j")]), [0, 0, -1, 0]);
    let settings = test.reopen().app.ctx.persistence.profile.settings;
    let uses = [1, 3].map(|players| settings.data.use_of(Key("j"), 0, players));
    assert_eq!(uses, [(1, None), (3, Some(Key("left")))]);
}

#[test]
fn the_pointer_keeps_its_place_in_a_view_that_moves() {
    let mut test = TestApp::playing(
        "return Level { rules = {}, map = 'r', width = 4000, view = { 400, 300 },
           on_key = function() camera.x, camera.zoom = 1000, 2 end }",
    );
    test.frames(1);
    ways(&mut test, [WINDOW / 2.0, Vec2::new(600.0, 300.0)].map(InputEvent::Pointer).into());
    assert_eq!(test.run().game().sim().controls.pointer(1), Vec2::new(2100.0, 450.0));
    test.tap("k");
    assert_eq!(test.run().game().sim().controls.pointer(1), Vec2::new(1050.0, 450.0));
}

#[test]
fn the_camera_glides_between_ticks_and_leaves_fixed_drawings_alone() {
    let mut test = TestApp::playing(
        "return Level { rules = {}, paddle = false, width = 4000, view = { w = 800, h = 600 },
           on_tick = function() camera.x = camera.x + 40 end,
           on_draw = function()
             draw.rect { x = 2200, y = 100, w = 20, h = 20, color = '#010203' }
             draw.rect { x = 100, y = 100, w = 20, h = 20, color = '#040506', fixed = true } end }",
    );
    test.app.update(1.25 / 120.0, WINDOW);
    let frames = [0.0, 0.5].map(|ticks| {
        test.app.update(ticks / 120.0, WINDOW);
        test.painter.frame(WINDOW, |painter| test.app.paint(painter));
        let quads = test.painter.described();
        let x_of =
            |color| quads.iter().find(|quad| quad.contains(color)).unwrap()[1..].split(',').next().unwrap().to_owned();
        ["#010203", "#040506"].map(x_of)
    });
    assert_eq!(frames, [["580", "90"], ["560", "90"]]);
}
