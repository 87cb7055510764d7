//! Tests games over the network in which something goes wrong.

use super::party::{COURT, Party};
use crate::app::host::Scene;

fn has_stand_in(party: &Party) -> bool {
    party.apps[0].run().game().stand_in(2).is_some()
}

#[test]
fn a_stalled_guest_holds_the_game_up_for_two_seconds_and_then_comes_back() {
    let mut party = Party::playing(COURT);
    let before = party.apps[0].tick();
    party.frames_of(&[0], 5 * 60);
    let lost = 5 * 120 - (party.apps[0].tick() - before);
    assert!((120..240).contains(&lost) && has_stand_in(&party), "{lost} ticks were lost");
    party.frames(120);
    party.tap(1, "up");
    party.frames(30);
    assert_eq!((party.scores(), has_stand_in(&party)), (vec![10; 2], false));
    party.assert_in_step();
}

#[test]
fn a_hidden_tab_holds_nobody_up_and_a_bot_plays_for_it() {
    let mut party = Party::playing(COURT);
    let before = party.apps[0].tick();
    for _ in 0..120 {
        party.frames_of(&[0], 1);
        party.apps[1].app.update_hidden(1.0 / 60.0);
    }
    assert!(party.apps[0].tick() - before >= 239 && has_stand_in(&party));
    party.frames(30);
    assert!(!has_stand_in(&party));
}

#[test]
fn a_cut_line_and_the_link_both_give_the_place_back() {
    let mut party = Party::playing(COURT);
    party.join();
    party.network.cut(0);
    party.frames(20);
    assert!(has_stand_in(&party) && party.apps[1].shows("Connecting…"));
    party.frames(120);
    party.tap(1, "up");
    party.frames(30);
    assert_eq!(party.scores(), [10; 3]);

    party.apps.remove(1);
    party.frames(20);
    party.join();
    party.tap(2, "up");
    party.frames(30);
    assert_eq!(party.scores(), [20; 3]);
    party.assert_in_step();
}

#[test]
fn a_guest_that_differs_is_brought_back_in_step() {
    let mut party = Party::playing(COURT);
    let session = &mut party.apps[1].app.active.as_mut().unwrap().session;
    session.settle();
    session.game.evaluate("game.score = 666").unwrap();
    party.frames(100);
    assert!(party.apps[0].shows("Player fell out of step"));
    party.frames(120);
    party.tap(1, "up");
    party.frames(30);
    assert_eq!(party.scores(), [10; 2]);
    party.assert_in_step();
    let kept = party.apps[0].app.ctx.persistence.storage.read("out-of-step.hbr").unwrap();
    assert!(crate::play::Recording::parse(&kept.unwrap()).is_ok());
}

#[test]
fn guests_are_told_when_the_host_leaves_or_vanishes() {
    let mut party = Party::playing(COURT);
    party.apps[0].app.finish().unwrap();
    party.frames_of(&[1], 10);
    party.apps[1].frames(1);
    assert!(party.apps[1].shows("The host has left"));
    assert_eq!(party.apps[0].run().game().hash(), party.apps[1].run().game().hash());

    let mut party = Party::playing(COURT);
    party.apps.remove(0);
    party.frames(12 * 60);
    assert!(party.apps[0].shows("the host has left, or cannot be reached"));
}

#[test]
fn a_name_stays_short_plain_text() {
    let mut party = Party::playing(COURT);
    party.apps.pop();
    let link = party.apps[0].app.ctx.online.as_ref().unwrap().link().unwrap().clone();
    let mut guest =
        crate::net::Guest::new(std::rc::Rc::new(party.network.clone()), link, "\x1b[2J{name}\n<b>and much more");
    guest.poll(0.0, 1.0, &mut Default::default());
    party.frames(20);
    assert!(party.apps[0].shows("[2J{name}<b>and  has joined"), "{:?}", party.apps[0].texts());
}
