//! Drives a host and a guest as an app does, but on a bare game, which loads quickly.

use std::rc::Rc;
use std::sync::Arc;

use super::simulated::Simulated;
use crate::net::socket::Network;
use crate::net::{Controller, Followed, Guest, Host, HostConnection, Phase};
use crate::pack::{File, Sources};
use crate::play::{Depth, Session, Setup};

/// Every input changes its hash, and it opens a choice now and then.
const LEVEL: &str = "return Level { rules = {}, map = 'rrrr', key = { r = {} }, floor = true,
  on_start = function() game.players = 3 balls.add { x = 400, y = 300, angle = 50 }
    paddles.add { side = 'top', player = 2, y = 60 } paddles.add { side = 'left', player = 3, x = 40 } end,
  on_key = function(_, key, _, player)
    game.score = (game.score * 3 + player * FACTOR + math.random(9)) % 100003
    if key == 'q' then game.choose { options = { 'a', 'b' }, on_pick = function(n) game.score = game.score + n end } end
  end }";

pub fn sources(factor: u32) -> Sources {
    let level = LEVEL.replace("FACTOR", &factor.to_string());
    let file = File::new("levels/1.lua".into(), None, Ok(level.into()), false);
    Sources { files: [("levels/1.lua".into(), Arc::new(file))].into(), ..Sources::default() }
}

pub struct HostMachine {
    pub host: Host,
    pub controller: Controller,
    pub session: Session,
    pub is_paused: bool,
}

impl HostMachine {
    pub fn new(network: &Simulated, seed: u64) -> Self {
        let (socket, link) = network.listen(None).unwrap();
        let connection = HostConnection::new(Rc::new(network.clone()), socket, link, Box::new(Vec::new));
        let mut session =
            Session::start(sources(1), Setup { seed, is_online: true, ..Setup::default() }, Depth::Rewind).unwrap();
        session.list_changes();
        Self { host: Host::new(connection, "Host"), controller: Controller::default(), session, is_paused: false }
    }

    pub fn update(&mut self, seconds: f64) {
        self.host.poll(seconds, 1.0, &mut self.controller);
        if self.is_paused {
            self.session.settle();
        } else {
            while let Some(inputs) = self.host.next_tick(&mut self.session, false) {
                self.session.confirm(&inputs, &mut |_| {}).unwrap();
            }
            self.host.predict(&mut self.session, u64::MAX, &mut |_| {}).unwrap();
        }
        self.host.publish(Some(&mut self.session), if self.is_paused { Phase::Paused } else { Phase::Playing });
    }
}

pub struct GuestMachine {
    pub guest: Guest,
    pub controller: Controller,
    pub session: Option<Session>,
    pub differences: u32,
}

impl GuestMachine {
    pub fn new(network: &Simulated, host: &HostMachine) -> Self {
        let guest = Guest::new(Rc::new(network.clone()), host.host.connection.link.clone(), "Guest");
        Self { guest, controller: Controller::default(), session: None, differences: 0 }
    }

    pub fn update(&mut self, seconds: f64) {
        self.guest.poll(seconds, 1.0, &mut self.controller);
        match self.guest.follow(self.session.as_mut(), &mut |_| {}) {
            Ok(Some(Followed::Begun(session))) => self.session = Some(*session),
            Ok(Some(Followed::Ended)) => self.session = None,
            Ok(None) => self.session.iter_mut().for_each(|session| self.guest.predict(session, &mut |_| {}).unwrap()),
            Err(_) => self.differences += 1,
        }
        self.guest.send();
    }
}
