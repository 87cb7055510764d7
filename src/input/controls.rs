//! Tracks which keys the players hold down, and where their sticks and pointers are.

use smallvec::SmallVec;

use super::bindings::Bindings;
use super::event::{Input, InputKind};
use super::keys::{ACTIONS, Device, Key};
use crate::world::{Digest, MAX_PLAYERS, Steering, Vec2};

/// A key that is down.
#[derive(Clone, Copy, Debug)]
pub struct Hold {
    pub key: Key,
    pub action: Option<Key>,
    pub player: u8,
}

impl Hold {
    /// Returns whether this is `player`'s `key`. Each player has a gamepad, but those at one machine share the keyboard
    /// and the mouse.
    fn is(&self, player: u8, key: Key, is_online: bool) -> bool {
        self.key == key && (self.player == player || !key.is_on_pad() && !is_online)
    }
}

/// The actions for the negative and positive direction of each axis.
const AXIS_ACTIONS: [[&str; 2]; 2] = [["left", "right"], ["up", "down"]];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Pointer {
    /// The pointer's position, in field coordinates.
    at: Vec2,
    /// For each axis, whether the pointer has moved since its player last steered with a key or a stick.
    steers: [bool; 2],
}

#[derive(Clone, Debug, Default)]
pub struct Controls {
    pub players: u8,
    /// Whether each player is at a machine of their own.
    pub is_online: bool,
    held: SmallVec<[Hold; 4]>,
    /// The keys pressed in this tick. They count as down for the whole tick, however short the tap was.
    pressed: SmallVec<[Hold; 2]>,
    sticks: [Vec2; MAX_PLAYERS as usize],
    pub bindings: Bindings,
    pub devices: [Device; MAX_PLAYERS as usize],
    pub is_upright: bool,
    pointers: [Pointer; MAX_PLAYERS as usize],
}

impl Controls {
    pub fn of_one_player() -> Self {
        Self { players: 1, ..Self::default() }
    }

    pub fn begin_tick(&mut self) {
        self.pressed.clear();
    }

    /// Returns the player who receives an input from `player`'s device. In a one-player game, that is always player 1.
    fn owner(&self, player: u8) -> u8 {
        if self.players > 1 { player.clamp(1, MAX_PLAYERS) } else { 1 }
    }

    /// Applies an input, and returns the key if one has gone down or up.
    pub fn apply(&mut self, input: Input) -> Option<Hold> {
        let player = self.owner(input.player);
        let is_online = self.is_online;
        let pointer = &mut self.pointers[usize::from(player - 1)];
        match input.kind {
            InputKind::Press(key, action) if !self.held.iter().any(|held| held.is(player, key, is_online)) => {
                let hold = Hold { key, action, player };
                self.held.push(hold);
                self.pressed.push(hold);
                for (steers, ways) in pointer.steers.iter_mut().zip(AXIS_ACTIONS) {
                    *steers &= action.is_none_or(|action| !ways.contains(&action.0));
                }
                return Some(hold);
            }
            InputKind::Bind(action, device, key) => self.bindings.set(input.player, action, device, key)?,
            InputKind::Release(key) => {
                let is_it = |held: &Hold| held.is(input.player, key, is_online) || held.is(player, key, is_online);
                let released = self.held.iter().copied().find(is_it);
                self.held.retain(|held| !is_it(held));
                return released;
            }
            InputKind::Stick(axis, amount) => {
                let axis = usize::from(axis.min(1));
                self.sticks[usize::from(player - 1)][axis] = amount.clamp(-1.0, 1.0);
                pointer.steers[axis] &= amount == 0.0;
            }
            InputKind::Point(x, y) => {
                *pointer = Pointer { at: Vec2::new(x, y).clamp(Vec2::splat(-1e6), Vec2::splat(1e6)), steers: [true; 2] }
            }
            InputKind::Device(device) => self.devices[usize::from(player - 1)] = device,
            InputKind::Upright(is_upright) => self.is_upright = is_upright,
            InputKind::Press(..)
            | InputKind::Steer(..)
            | InputKind::Serve(_)
            | InputKind::Choose(_)
            | InputKind::StandIn(_) => {}
        }
        None
    }

    pub fn digest(&self, digest: &mut Digest) {
        // The caller hashes `players`, each tick clears `pressed`, the bindings only name keys in hints, and
        // `is_online` never changes.
        let Self { held, sticks, pointers, devices, is_upright, players: _, pressed: _, bindings: _, is_online: _ } =
            self;
        digest.since_3("upright", *is_upright, |_| {});
        digest.since_3("devices", devices.iter().any(|device| *device != Device::Keyboard), |digest| {
            digest.texts(&devices.map(|device| Some(device.name())))
        });
        for Hold { key, action, player } in held {
            digest.since_3("key", true, |digest| {
                digest.texts(&[Some(key.0), action.map(|action| action.0)]);
                digest.whole((*player).into());
            });
        }
        digest.since_3("sticks", sticks.iter().any(|stick| *stick != Vec2::ZERO), |digest| {
            sticks.iter().for_each(|stick| digest.numbers(&stick.to_array()))
        });
        for (player, Pointer { at, steers }) in (1..).zip(pointers).filter(|(_, it)| **it != Pointer::default()) {
            digest.since_3("pointer", true, |digest| {
                digest.numbers(&[player.into(), at.x, at.y]);
                digest.flags(steers);
            });
        }
    }

    /// Returns where a player's pointer is in the field.
    pub fn pointer(&self, player: u8) -> Vec2 {
        self.pointers[usize::from(player - 1)].at
    }

    pub fn move_pointers(&mut self, moved: impl Fn(Vec2) -> Vec2) {
        self.pointers.iter_mut().for_each(|pointer| pointer.at = moved(pointer.at));
    }

    pub fn held(&self) -> impl Iterator<Item = Hold> {
        self.held.iter().copied()
    }

    pub fn stick(&self, player: u8) -> Vec2 {
        self.sticks[usize::from(player - 1)]
    }

    /// Returns the inputs that release every held key.
    pub fn releases(&self) -> impl Iterator<Item = Input> {
        self.held().map(|held| InputKind::Release(held.key).by(held.player))
    }

    fn down_for(&self, player: Option<u8>) -> impl Iterator<Item = &Hold> {
        self.held.iter().chain(&self.pressed).filter(move |held| player.is_none_or(|player| held.player == player))
    }

    fn is_acting(&self, action: &str, player: Option<u8>) -> bool {
        self.down_for(player).any(|held| held.action.is_some_and(|held| held.0 == action))
    }

    /// Returns whether a key is down, regardless of the action that it is bound to.
    pub fn is_key_down(&self, name: &str, player: Option<u8>) -> bool {
        self.down_for(player).any(|held| held.key.0 == name)
    }

    /// Returns whether an action or a key is down for `player`, or for any player if `player` is `None`.
    pub fn is_down(&self, name: &str, player: Option<u8>) -> bool {
        if !ACTIONS.contains(&name) {
            return self.is_key_down(name, player);
        }
        let way = ["left", "right", "up", "down"].iter().position(|way| *way == name);
        let leans = |stick: Vec2| way.is_some_and(|way| stick[way / 2] * [-1.0, 1.0][way % 2] > 0.5);
        let mut asked = (1..=MAX_PLAYERS).filter(|each| player.is_none_or(|player| player == *each));
        self.is_acting(name, player) || asked.any(|player| leans(self.stick(player)))
    }

    /// Returns the combined input of a player's keys and stick along an axis, from -1 to 1.
    pub fn axis_value(&self, player: u8, axis: usize) -> f64 {
        let [back, on] = AXIS_ACTIONS[axis].map(|way| f64::from(self.is_acting(way, Some(player))));
        (on - back + self.stick(player)[axis]).clamp(-1.0, 1.0)
    }

    pub fn steering(&self, player: u8, axis: usize) -> Steering {
        let pointer = self.pointers[usize::from(player - 1)];
        match self.axis_value(player, axis) {
            0.0 if pointer.steers[axis] => Steering::Follow(pointer.at[axis]),
            push => Steering::Push(push),
        }
    }

    /// Leaves the paddle where it is until the mouse moves again.
    pub fn release_mouse(&mut self) {
        self.pointers.iter_mut().for_each(|pointer| pointer.steers = [false; 2]);
    }
}
