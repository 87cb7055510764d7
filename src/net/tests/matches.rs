//! Plays seeded matches in which everything goes wrong that can, and compares the machines' hashes.

use rand::{RngExt, SeedableRng};

use super::machines::{GuestMachine, HostMachine, sources};
use super::simulated::Simulated;
use crate::input::{InputKind, Key};
use crate::net::Controller;
use crate::play::Session;
use crate::world::Rng;

fn press_something(rng: &mut Rng, controller: &mut Controller, session: Option<&Session>) {
    let key = Key(["left", "right", "space", "q", "a"][rng.random_range(0..5)]);
    match (rng.random_range(0..12), session.and_then(|it| it.game.sim().choice().map(|choice| choice.serial))) {
        (0..=3, Some(serial)) => controller.answer(serial, rng.random_range(0..4)),
        (0 | 1, _) => controller.take(InputKind::Press(key, key.default_action())),
        (2..=4, _) => controller.take(InputKind::Release(key)),
        (5, _) => controller.take(InputKind::Point(rng.random_range(0.0..800.0), rng.random_range(0.0..600.0))),
        (6, _) => controller.take(InputKind::Stick(rng.random_range(0..2), rng.random_range(-1.0..1.0))),
        _ => {}
    }
}

fn disturb(rng: &mut Rng, network: &Simulated, host: &mut HostMachine) {
    let line = rng.random_range(0..network.0.borrow().lines.len());
    match rng.random_range(0..100) {
        0 => network.cut(line),
        1 => network.stall(line, rng.random_range(0.0..3.0)),
        2..=9 => network.0.borrow_mut().lines[line].delay = rng.random_range(0.0..0.1),
        10 => assert!(host.session.reload(sources(rng.random_range(2..99))).problems.is_empty()),
        11 => _ = host.session.evaluate("game.score = game.score + 7").unwrap(),
        12 => {
            let tick = rng.random_range(0..=host.session.confirmed_tick());
            host.session.rewind_to(tick).and_then(|()| host.session.end_rewind()).unwrap();
        }
        13 => host.session.go_to(0).unwrap(),
        14 => host.is_paused = true,
        15..=40 => host.is_paused = false,
        _ => {}
    }
}

/// Returns the number of updates in which a guest showed a prediction.
fn play_match(seed: u64, updates: u32) -> u32 {
    let (rng, mut predictions) = (&mut Rng::seed_from_u64(seed), 0);
    let network = Simulated::with_round_trip(rng.random_range(0.0..0.2));
    let mut host = HostMachine::new(&network, seed);
    let mut guests = vec![GuestMachine::new(&network, &host)];
    for update in 0..updates + 2000 {
        let (seconds, is_over) = (rng.random_range(0.01..0.06), update >= updates);
        network.pass(seconds);
        press_something(rng, &mut host.controller, Some(&host.session));
        host.is_paused |= is_over;
        host.update(seconds);
        for guest in &mut guests {
            press_something(rng, &mut guest.controller, guest.session.as_ref());
            guest.update(seconds * rng.random_range(0.9..1.1));
            // One whose line is cut before the first answer is told so, and opens the link again.
            if guest.guest.ending().is_some() && !guest.guest.has_been_in() {
                *guest = GuestMachine::new(&network, &host);
            }
            assert_eq!((guest.differences, guest.guest.ending()), (0, None), "in match {seed}");
            predictions += u32::from(guest.session.as_ref().is_some_and(|session| session.predicted_ticks() > 0));
        }
        let state = |session: &Session| (session.game.tick_count(), session.game.hash().unwrap());
        if !is_over {
            disturb(rng, &network, &mut host);
            guests.extend(
                (guests.len() < 5 && rng.random_range(0..updates) == 0).then(|| GuestMachine::new(&network, &host)),
            );
        } else if update % 8 == 0
            && guests.iter().all(|it| it.session.as_ref().map(state) == Some(state(&host.session)))
        {
            return predictions;
        }
    }
    panic!("the guests of match {seed} never came to the host's hash");
}

#[test]
fn a_thousand_matches_end_with_equal_hashes() {
    let predictions: u32 = (0..1000).map(|seed| play_match(seed, 36)).sum();
    assert!(predictions > 10_000, "only {predictions} updates were predicted");
}

#[test]
fn long_matches_end_with_equal_hashes() {
    (1000..1008).for_each(|seed| assert!(play_match(seed, 700) > 100));
}
