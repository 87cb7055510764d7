//! Gives a host and a guest damaged copies of real messages. Neither may panic or hang, and the game must go on.

use rand::{RngExt, SeedableRng};

use super::machines::{GuestMachine, HostMachine};
use super::simulated::Simulated;
use crate::input::{InputKind, Key};
use crate::net::exchange::Exchange;
use crate::net::log::Entry;
use crate::net::pad::{Pad, inputs_of};
use crate::net::protocol::{ToGuest, ToHost, decode, encode};
use crate::net::room::LARGEST_GUEST_MESSAGE;
use crate::net::socket::Network;
use crate::world::Rng;

const FRAME: f64 = 1.0 / 60.0;

/// Returns the messages of a short match: the guest's, and the host's.
fn real_messages() -> [Vec<Vec<u8>>; 2] {
    let network = Simulated::with_round_trip(0.05);
    network.0.borrow_mut().tapped = Some(Default::default());
    let mut host = HostMachine::new(&network, 1);
    let mut guest = GuestMachine::new(&network, &host);
    for update in 0..40 {
        guest.controller.take(InputKind::Point(f64::from(update), 9.0));
        host.controller.take(InputKind::Press(Key("left"), None));
        network.pass(FRAME);
        host.update(FRAME);
        guest.update(FRAME);
    }
    assert!(guest.guest.is_playing());
    network.0.borrow_mut().tapped.take().unwrap()
}

fn damaged(rng: &mut Rng, bytes: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..rng.random_range(1..4) {
        let at = rng.random_range(0..=bytes.len());
        match rng.random_range(0..8) {
            0 => bytes.truncate(at),
            1 => _ = bytes.splice(at..at, [0xff; 9].into_iter().take(rng.random_range(1..10))),
            2 => bytes.iter_mut().skip(at).take(4).for_each(|byte| *byte = 0x7f),
            3 => bytes.iter_mut().skip(at).take(4).for_each(|byte| *byte = 0xff),
            _ => bytes.iter_mut().skip(at).take(1).for_each(|byte| *byte = rng.random()),
        }
    }
    bytes.truncate(LARGEST_GUEST_MESSAGE);
    bytes
}

#[test]
fn a_host_plays_on_whatever_a_guest_sends() {
    let ([messages, _], rng) = (real_messages(), &mut Rng::seed_from_u64(1));
    let network = Simulated::default();
    let mut host = HostMachine::new(&network, 1);
    for _ in 0..150 {
        let (mut socket, before) = (network.connect(""), host.session.confirmed_tick());
        for message in &messages {
            socket.send(if rng.random_range(0..8) == 0 { damaged(rng, message) } else { message.clone() });
            network.pass(FRAME);
            host.update(FRAME);
        }
        drop(socket);
        network.pass(FRAME);
        host.update(FRAME);
        assert!(host.session.confirmed_tick() > before + 30);
    }
}

#[test]
fn a_guest_survives_whatever_a_host_sends() {
    let ([_, messages], rng, mut outcomes) = (real_messages(), &mut Rng::seed_from_u64(2), [0; 2]);
    let host = HostMachine::new(&Simulated::default(), 1);
    for _ in 0..300 {
        let network = Simulated::default();
        let _room = network.listen(None);
        let mut guest = GuestMachine::new(&network, &host);
        guest.update(FRAME);
        for message in &messages {
            network.inject(0, if rng.random_range(0..30) == 0 { damaged(rng, message) } else { message.clone() });
            guest.update(FRAME);
        }
        outcomes[usize::from(guest.guest.ending().is_some())] += 1;
    }
    assert!(outcomes.iter().all(|count| *count > 10), "{outcomes:?}");
}

#[test]
fn the_decoders_take_any_bytes() {
    let (messages, rng, mut decoded) = (real_messages().concat(), &mut Rng::seed_from_u64(3), 0);
    let mut exchange = Exchange::new(1, true).unwrap();
    for message in messages.iter().cycle().take(100_000) {
        let bytes = damaged(rng, message);
        if let Some(ToHost::Packets(_, packets)) = decode(&bytes) {
            exchange.receive(&packets);
            exchange.poll(FRAME);
        }
        decoded += usize::from(decode::<ToGuest>(&bytes).is_some())
            + usize::from(decode::<Entry>(bytes.get(6..).unwrap_or(&[])).is_some());
    }
    assert!(decoded > 10_000);
}

#[test]
fn any_pad_gives_inputs_of_its_own_player_alone() {
    let (mut host, rng) = (HostMachine::new(&Simulated::default(), 1), &mut Rng::seed_from_u64(4));
    let (mut before, mut count) = ([Pad::default(); 4], 0);
    for _ in 0..3000 {
        let Some(pad) = decode(&damaged(rng, &encode(&before[1]))) else { continue };
        let pads = [before[0], pad, before[2], before[3]];
        let inputs = inputs_of(&host.session.game, &before, &pads);
        assert!(inputs.iter().all(|input| input.player == 2), "{inputs:?}");
        host.session.tick(&inputs).unwrap();
        (before, count) = (pads, count + inputs.len());
    }
    assert!(count > 200);
}
