//! Tests games over the network while all goes well.

use super::party::{COURT, Party, online_app};
use super::test_app::{LEVEL, TestApp};
use crate::app::host::Scene;
use crate::app::input_event::InputEvent;
use crate::app::launch::{Edition, Launch};
use crate::net::tests::simulated::Simulated;
use crate::pack::{Layer, Pack};
use crate::play::tests::Folder;
use crate::play::{Recording, Replay};
use crate::world::Driver;

fn paddle_x(app: &TestApp, player: u8) -> f64 {
    let sim = app.run().game().sim();
    sim.world.paddles().find(|(_, paddle)| paddle.driver == Driver::Player(player)).unwrap().1.position.x
}

fn built_in(name: &str) -> Party {
    let mut party = Party::hosting(Folder::with(&[]), Layer::built_in(name).map(Pack::from).unwrap_or_default());
    party.join();
    party
}

#[test]
fn each_paddle_answers_at_once_and_both_may_hold_the_same_key() {
    let mut party = Party::playing(COURT);
    party.press(0, "left");
    party.press(1, "left");
    party.frames(1);
    assert!(paddle_x(&party.apps[0], 1) < 400.0 && paddle_x(&party.apps[1], 2) < 400.0);
    assert_eq!([paddle_x(&party.apps[0], 2), paddle_x(&party.apps[1], 1)], [400.0; 2]);
    party.frames(15);
    assert!(paddle_x(&party.apps[0], 2) < 350.0 && paddle_x(&party.apps[1], 1) < 350.0);
    party.assert_in_step();
}

#[test]
fn a_round_trip_of_150_ms_shows_new_ticks_in_every_frame_and_each_delay() {
    let mut party = Party::playing(COURT);
    party.frames(200);
    for frame in 0..120 {
        let before = [0, 1].map(|index| party.apps[index].tick());
        for app in &mut party.apps {
            app.app.input_event(InputEvent::Pointer([f64::from(frame) * 5.0, 300.0].into()));
        }
        party.frames(1);
        let steps = [0, 1].map(|index| party.apps[index].tick() - before[index]);
        assert!(steps.iter().all(|step| (1..=3).contains(step)), "{steps:?} in frame {frame}");
    }
    assert!(party.apps[0].tick().abs_diff(party.apps[1].tick()) <= 4);
    let delay = party.apps[1].app.ctx.online.as_ref().unwrap().roster().players[1].as_ref().unwrap().delay.unwrap();
    assert!((150..200).contains(&delay));
    assert!(party.apps[1].shows(&format!("1 Player: host  ·  2 You: {delay} ms")), "{:?}", party.apps[1].texts());
}

#[test]
fn a_rollback_repeats_no_effect_and_no_print() {
    let mut party = Party::playing(COURT);
    let mut rings = [0; 2];
    for frame in 0..60 {
        party.apps[0].app.input_event(InputEvent::Pointer([f64::from(frame) * 5.0, 300.0].into()));
        party.apps.iter_mut().for_each(|app| app.app.ctx.presenter.effects.clear());
        if frame < 12 && frame % 2 == 0 {
            party.tap(frame as usize / 2 % 2, "up")
        } else {
            party.frames(1)
        }
        (0..2).for_each(|index| rings[index] += party.apps[index].app.ctx.presenter.effects.count());
    }
    assert_eq!((party.scores(), rings), (vec![33, 33], [6, 6]));
    party.tap(0, "`");
    assert_eq!(party.apps[0].texts().iter().filter(|text| text.starts_with("up")).count(), 6);
}

#[test]
fn no_game_ends_on_a_prediction_and_a_guest_stores_nothing() {
    // The host predicts that the guest holds Down for too long.
    let level = COURT.replace(
        "on_key",
        "on_tick = function(self) self.held = input.down('down', 2) and (self.held or 0) + 1 or 0
      if self.held > 45 then game.saved.lost = true game.score = 5 game.lose() end end, on_key",
    );
    let mut party = Party::playing(&level);
    party.press(1, "down");
    party.frames(21);
    party.apps[1].app.input_event(InputEvent::Up("down"));
    for _ in 0..40 {
        party.frames(1);
        assert_eq!([0, 1].map(|index| party.apps[index].screen()), ["playing"; 2]);
    }
    party.press(1, "down");
    party.frames(60);
    assert_eq!([0, 1].map(|index| party.apps[index].screen()), ["naming", "over"]);
    party.apps[1].app.finish().unwrap();
    let saved = party.apps.iter_mut().map(|app| app.app.ctx.persistence.profile.saved.read()["lost"] == true);
    assert_eq!(saved.collect::<Vec<_>>(), [true, false]);
    assert_eq!([0, 1].map(|index| party.apps[index].scores().len()), [1, 0]);
}

#[test]
fn saves_mistakes_the_console_and_rewinds_reach_everyone_and_the_recordings_verify() {
    let mut party = Party::playing(COURT);
    party.apps[0].save(LEVEL, &COURT.replace("10 ^", "1000 ^"));
    party.tap(1, "up");
    party.frames(30);
    assert_eq!(party.scores(), [1000; 2]);

    party.apps[0].save(LEVEL, &COURT.replace("print('up', player)", "error('oops')"));
    party.tap(1, "up");
    party.frames(40);
    assert!(party.apps[1].shows("has met an error: levels/1.lua:4: oops"), "{:?}", party.apps[1].texts());
    assert_eq!((party.apps[0].screen(), party.apps[0].tick()), ("paused", party.apps[1].tick()));
    party.apps[0].save(LEVEL, COURT);
    party.frames(30);
    assert!(!party.apps[1].shows("error"));

    ["`", "backspace", "f2", "f5"].into_iter().for_each(|key| party.tap(1, key));
    assert_eq!(party.apps[1].screen(), "playing");
    party.tap(0, "`");
    party.apps[0].type_line("game.score = 77");
    party.tap(0, "`");
    party.frames(30);
    assert_eq!(party.scores(), [77; 2]);
    party.press(0, "backspace");
    party.frames(45);
    assert!(party.apps[1].shows("Waiting for the host"));
    party.tap(0, "backspace");
    party.tap(0, "escape");
    party.frames(30);
    assert!(party.scores()[1] != 77 && party.apps[0].screen() == "playing");
    party.assert_in_step();

    for app in &mut party.apps {
        let mut replay = Replay::start(Recording::parse(&app.app.recording().unwrap()).unwrap()).unwrap();
        while replay.advance().unwrap() {}
        assert_eq!(replay.session.game.hash(), app.run().game().hash());
    }
}

#[test]
fn four_play_and_others_watch_and_all_may_come_late() {
    let mut party = Party::playing(COURT);
    party.tap(1, "up");
    party.apps[0].save(LEVEL, &COURT.replace("map = 'r'", "map = 'rr'"));
    (0..3).for_each(|_| party.join());
    (2..5).for_each(|index| party.tap(index, "up"));
    party.frames(40);
    assert_eq!(party.scores(), [10; 5], "places above `game.players` steer nothing");
    party.apps[0].app.active.as_mut().unwrap().session.evaluate("game.players = 4").unwrap();
    party.frames(20);
    (0..5).for_each(|index| party.tap(index, "up"));
    party.frames(40);
    assert_eq!(party.scores(), [1121; 5]);
    assert!(party.apps[4].shows("Watching: 1, with you"));
    let steps = (0..60).map(|_| (party.apps[4].tick(), party.frames(1), party.apps[4].tick())).map(|it| it.2 - it.0);
    assert!(steps.max() <= Some(4), "a spectator's game jumps");
    party.assert_in_step();
}

#[test]
fn a_guest_picks_cards_in_pong_and_in_fathom() {
    for name in ["pong", "rogue"] {
        let mut party = built_in(name);
        assert_eq!([0, 1].map(|index| party.apps[index].screen()), ["choosing"; 2], "{name}");
        party.tap(1, if name == "pong" { "4" } else { "return" });
        party.frames(30);
        assert_eq!([0, 1].map(|index| party.apps[index].screen()), ["playing"; 2], "{name}");
        assert!(name != "pong" || party.apps[1].run().game().players() == 2);
        party.tap(0, "space");
        party.frames(200);
        party.assert_in_step();
    }
}

#[test]
fn the_title_hosts_and_joins_and_a_guest_gets_its_own_game_back() {
    let network = Simulated::with_round_trip(0.05);
    let apps = [(); 2].map(|()| online_app(&network, Folder::with(&[]), Launch::default()));
    let mut party = Party { network, apps: apps.into() };
    party.frames(1);
    party.apps.iter_mut().for_each(|app| app.tap_on("Play online"));
    party.apps[0].tap_on("Host a game");
    let at = party.apps[0].find("Copy link");
    party.apps[0].app.input_event(InputEvent::Pointer(at));
    party.press(0, "mouse_left");
    let link = party.apps[0].frames(1).copies.unwrap();
    assert!(party.apps[0].shows(&link));
    party.apps[1].app.input_event(InputEvent::Pasted(link));
    party.frames(40);
    assert!(party.apps[1].shows("Waiting for the host"));
    party.apps[0].tap_on("Start");
    party.frames(40);
    party.assert_in_step();

    party.tap(1, "escape");
    party.apps[1].tap_on("Leave");
    party.frames(20);
    assert_eq!([0, 1].map(|index| party.apps[index].screen()), ["playing", "title"]);
    assert!(party.apps[0].shows("Player has left"));
}

#[test]
fn an_export_offers_no_network_without_a_relay() {
    for relay in [None, "wss://example.com".parse().ok()] {
        let (network, has_relay) = (Simulated::default(), relay.is_some());
        let mut app =
            online_app(&network, Folder::with(&[]), Launch { edition: Edition::Program, relay, ..Launch::default() });
        app.frames(2);
        assert_eq!((app.shows("Play online"), network.0.borrow().lines.len()), (has_relay, 0));
    }
}
