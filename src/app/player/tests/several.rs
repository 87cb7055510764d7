//! Several players, and the camera.

use super::seat::{Seat, WINDOW};
use crate::app::host::Show;
use crate::app::player::screen::{Page, Screen};
use crate::app::signal::{Pads, Press, Signal};
use crate::input::Key;
use crate::world::Vec2;

const FOUR: &str = "return Level { rules = {}, map = 'r', on_start = function() game.players = 4
    for player, side in ipairs { 'left', 'top', 'right' } do paddles.add { side = side, player = player + 1 } end end }";

/// Which way each paddle goes along its edge after some signals.
fn ways(seat: &mut Seat, signals: Vec<Signal>) -> Vec<i8> {
    signals.into_iter().for_each(|signal| seat.player.signal(signal));
    seat.frames(3);
    let sim = seat.run().game().sim();
    sim.world.paddles().map(|(_, paddle)| paddle.side.local(paddle.glide()).x.clamp(-1.0, 1.0) as i8).collect()
}

fn down(key: &'static str) -> Signal {
    Signal::Down(Press::of(key))
}

#[test]
fn each_gamepad_is_a_player_and_keeps_its_place_when_another_goes() {
    let (mut seat, mut pads) = (Seat::playing(FOUR), Pads::new());
    seat.frames(1);
    "abc".chars().for_each(|pad| _ = pads.plug(pad));
    pads.lean('b', 1, 0.6);
    pads.button('a', "pad_left", true);
    pads.button('c', "pad_left", true);
    assert_eq!(ways(&mut seat, std::mem::take(&mut pads.signals)), [-1, 1, -1, 0]);
    pads.unplug('a');
    assert_eq!(ways(&mut seat, std::mem::take(&mut pads.signals)), [0, 1, -1, 0]);
    pads.button('d', "pad_right", true);
    pads.lean('e', 1, -1.0);
    assert_eq!(ways(&mut seat, std::mem::take(&mut pads.signals)), [1, 1, -1, -1]);
    seat.tap("escape escape");
    assert_eq!(ways(&mut seat, Vec::new()), [1, 1, -1, -1]);
}

#[test]
fn players_share_the_keyboard_and_rebind_their_own_keys() {
    let mut seat = Seat::playing(FOUR);
    seat.frames(1);
    assert_eq!(ways(&mut seat, vec![down("d"), down("up")]), [1, -1, 0, 0]);
    assert_eq!(ways(&mut seat, vec![Signal::Up("d"), Signal::Up("up")]), [0; 4]);
    seat.tap("escape right right return up up return");
    assert!(matches!(seat.run().screen, Screen::Page(Page::Keys(_), _)));
    seat.tap("up right right down return j escape escape escape");
    assert_eq!(ways(&mut seat, vec![down("j")]), [0, 0, -1, 0]);
    let settings = seat.reopen().player.desk.profile.settings;
    let uses = [1, 3].map(|players| settings.data.use_of(Key("j"), 0, players));
    assert_eq!(uses, [(1, None), (3, Some(Key("left")))]);
}

#[test]
fn the_pointer_keeps_its_place_in_a_view_that_moves() {
    let mut seat = Seat::playing(
        "return Level { rules = {}, map = 'r', width = 4000, view = { 400, 300 },
           on_key = function() camera.x, camera.zoom = 1000, 2 end }",
    );
    seat.frames(1);
    ways(&mut seat, [WINDOW / 2.0, Vec2::new(600.0, 300.0)].map(Signal::Pointer).into());
    assert_eq!(seat.run().game().sim().controls.mouse, Vec2::new(2100.0, 450.0));
    seat.tap("k");
    assert_eq!(seat.run().game().sim().controls.mouse, Vec2::new(1050.0, 450.0));
}

#[test]
fn the_camera_glides_between_ticks_and_leaves_fixed_drawings_alone() {
    let mut seat = Seat::playing(
        "return Level { rules = {}, paddle = false, width = 4000, view = { w = 800, h = 600 },
           on_tick = function() camera.x = camera.x + 40 end,
           on_draw = function()
             draw.rect { x = 2200, y = 100, w = 20, h = 20, color = '#010203' }
             draw.rect { x = 100, y = 100, w = 20, h = 20, color = '#040506', fixed = true } end }",
    );
    seat.player.update(1.25 / 120.0, WINDOW);
    let frames = [0.0, 0.5].map(|ticks| {
        seat.player.update(ticks / 120.0, WINDOW);
        seat.painter.frame(WINDOW, |painter| seat.player.paint(painter));
        let quads = seat.painter.described();
        let x_of =
            |color| quads.iter().find(|quad| quad.contains(color)).unwrap()[1..].split(',').next().unwrap().to_owned();
        ["#010203", "#040506"].map(x_of)
    });
    assert_eq!(frames, [["580", "90"], ["560", "90"]]);
}
