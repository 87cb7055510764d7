//! Drives a host's and several guests' apps over a simulated network.

use std::rc::Rc;

use super::test_app::{LEVEL, TestApp, WINDOW, platform};
use crate::app::host::{Platform, Scene};
use crate::app::input_event::{InputEvent, Press};
use crate::app::launch::{Launch, OnlineStart};
use crate::app::player::App;
use crate::app::stored::memory::Memory;
use crate::net::tests::simulated::Simulated;
use crate::pack::Pack;
use crate::play::tests::Folder;

/// Each press of Up by player N scores 10 to the power of N - 1.
pub const COURT: &str = "return Level { rules = {}, map = 'r',
  on_start = function() game.players = 2 paddles.add { side = 'top', player = 2, y = 60 } end,
  on_key = function(_, _, action, player)
    if action == 'up' then game.score = game.score + math.tointeger(10 ^ (player - 1)) print('up', player) fx.ring { x = 1, y = 1 } end
  end }";

pub struct Party {
    pub network: Simulated,
    /// The host is the first.
    pub apps: Vec<TestApp>,
}

pub fn online_app(network: &Simulated, folder: Folder, launch: Launch) -> TestApp {
    let platform = Platform { network: Some(Rc::new(network.clone())), ..platform(Rc::new(Memory::default())) };
    let mut app = App::new(launch, platform).unwrap();
    app.input_event(InputEvent::Focus(true));
    TestApp { app, folder, painter: Default::default(), window: WINDOW }
}

impl Party {
    /// Hosts a pack with a round trip of 150 ms. Its game begins with the second player.
    pub fn hosting(folder: Folder, pack: Pack) -> Self {
        let network = Simulated::with_round_trip(0.15);
        let launch = Launch { pack, online: Some(OnlineStart::Host { listen: None, players: 2 }), ..Launch::default() };
        let mut party = Self { apps: vec![online_app(&network, folder, launch)], network };
        party.frames(1);
        party
    }

    /// Returns a host and a guest whose game has begun.
    pub fn playing(level: &str) -> Self {
        let folder = Folder::with(&[(LEVEL, level)]);
        let pack = folder.pack();
        let mut party = Self::hosting(folder, pack);
        party.join();
        party
    }

    pub fn join(&mut self) {
        let online = Some(OnlineStart::Join(self.apps[0].app.ctx.online.as_ref().unwrap().link().unwrap().clone()));
        self.apps.push(online_app(
            &self.network,
            Folder::with(&[]),
            Launch { online, lacks_tools: true, ..Launch::default() },
        ));
        self.frames(120);
    }

    /// Runs frames on these apps alone, as if the others had stopped.
    pub fn frames_of(&mut self, indices: &[usize], count: u32) {
        for _ in 0..count {
            self.network.pass(1.0 / 60.0);
            indices.iter().for_each(|&index| _ = self.apps[index].app.update(1.0 / 60.0, WINDOW));
        }
    }

    pub fn frames(&mut self, count: u32) {
        self.frames_of(&Vec::from_iter(0..self.apps.len()), count - 1);
        self.network.pass(1.0 / 60.0);
        self.apps.iter_mut().for_each(|app| _ = app.frames(1));
    }

    pub fn press(&mut self, index: usize, key: &'static str) {
        self.apps[index].app.input_event(InputEvent::Down(Press::of(key)));
    }

    pub fn tap(&mut self, index: usize, key: &'static str) {
        self.press(index, key);
        self.apps[index].app.input_event(InputEvent::Up(key));
        self.frames(1);
    }

    pub fn scores(&self) -> Vec<i64> {
        self.apps.iter().map(|app| app.run().game().sim().score).collect()
    }

    /// Pauses for a moment, in which all must show the same game.
    pub fn assert_in_step(&mut self) {
        self.tap(0, "escape");
        self.frames(40);
        let states: Vec<_> = self.apps.iter().map(|app| (app.tick(), app.run().game().hash().unwrap())).collect();
        assert!(states.iter().all(|state| *state == states[0]), "{states:?}");
        self.tap(0, "escape");
        self.frames(20);
    }
}
