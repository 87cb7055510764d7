//! What the players do, and what they hold down.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::bindings::Bindings;
use super::keys::{ACTIONS, Key};
use crate::world::{Digest, MAX_PLAYERS, Steering, Vec2};

/// Something that a player, a file or the bot does at the start of a tick. Players count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Input {
    /// Of player 1, with the action that it is bound to.
    Press(Key, Option<Key>),
    /// Of player 1's gamepad, or of the keyboard or the mouse whoever has pressed it.
    Release(Key),
    /// Player 1's stick, from -1 to 1.
    Axis(f64),
    /// The mouse, in the field.
    Point(f64, f64),
    /// The player has changed `Bindings`: the places of an action and a device, and their key now.
    Bind(u8, u8, Option<Key>),
    /// `Press` for any player.
    Push(u8, Key, Option<Key>),
    /// `Release` for any player.
    Lift(u8, Key),
    /// `Axis` for any player, across with 0 and down with 1.
    Stick(u8, u8, f64),
    /// The bot steers its paddle with this serial.
    Steer(u64, f64),
    /// The bot lets the balls on that paddle go.
    Serve(u64),
    /// Picks an option of `game.choose`, counted from 1.
    Choose(u8),
}

/// These use player 1's short forms where they can.
impl Input {
    pub fn press(player: u8, key: Key, action: Option<Key>) -> Self {
        if player == 1 { Self::Press(key, action) } else { Self::Push(player, key, action) }
    }

    pub fn release(player: u8, key: Key) -> Self {
        if player == 1 { Self::Release(key) } else { Self::Lift(player, key) }
    }

    pub fn stick(player: u8, axis: usize, amount: f64) -> Self {
        if (player, axis) == (1, 0) { Self::Axis(amount) } else { Self::Stick(player, axis as u8, amount) }
    }
}

/// A key that is down.
#[derive(Clone, Copy, Debug)]
pub struct Hold {
    pub key: Key,
    pub action: Option<Key>,
    pub player: u8,
}

impl Hold {
    /// Each player has a gamepad, and all share the keyboard and the mouse.
    fn is(&self, player: u8, key: Key) -> bool {
        self.key == key && (self.player == player || !key.is_on_pad())
    }
}

/// The actions that go along each axis.
const WAYS: [[&str; 2]; 2] = [["left", "right"], ["up", "down"]];

#[derive(Clone, Debug, Default)]
pub struct Controls {
    pub players: u8,
    held: SmallVec<[Hold; 4]>,
    /// Pressed in this tick, so that a tap counts as down however short it is.
    pressed: SmallVec<[Hold; 2]>,
    sticks: [Vec2; MAX_PLAYERS as usize],
    pub bindings: Bindings,
    pub mouse: Vec2,
    /// For each axis, whether the mouse has moved since a key or a stick of player 1 last steered.
    follows_mouse: [bool; 2],
}

impl Controls {
    pub fn begin_tick(&mut self) {
        self.pressed.clear();
    }

    /// While there is one player, every device is theirs.
    fn owner(&self, player: u8) -> u8 {
        if self.players > 1 { player.clamp(1, MAX_PLAYERS) } else { 1 }
    }

    /// Returns a key that has gone down.
    pub fn apply(&mut self, input: Input) -> Option<Hold> {
        match input {
            Input::Press(key, action) => return self.apply(Input::Push(1, key, action)),
            Input::Release(key) => return self.apply(Input::Lift(1, key)),
            Input::Axis(amount) => return self.apply(Input::Stick(1, 0, amount)),
            Input::Push(player, key, action) if !self.held.iter().any(|held| held.is(self.owner(player), key)) => {
                let hold = Hold { key, action, player: self.owner(player) };
                self.held.push(hold);
                self.pressed.push(hold);
                for (follows, ways) in self.follows_mouse.iter_mut().zip(WAYS).filter(|_| hold.player == 1) {
                    *follows &= action.is_none_or(|action| !ways.contains(&action.0));
                }
                return Some(hold);
            }
            Input::Bind(action, device, key) => self.bindings.set(action, device, key)?,
            Input::Lift(player, key) => {
                let owner = self.owner(player);
                self.held.retain(|held| !held.is(player, key) && !held.is(owner, key));
            }
            Input::Stick(player, axis, amount) => {
                let (player, axis) = (self.owner(player), usize::from(axis.min(1)));
                self.sticks[usize::from(player - 1)][axis] = amount.clamp(-1.0, 1.0);
                self.follows_mouse[axis] &= amount == 0.0 || player > 1;
            }
            Input::Point(x, y) => {
                self.mouse = Vec2::new(x, y).clamp(Vec2::splat(-1e6), Vec2::splat(1e6));
                self.follows_mouse = [true; 2];
            }
            Input::Push(..) | Input::Steer(..) | Input::Serve(_) | Input::Choose(_) => {}
        }
        None
    }

    pub fn digest(&self, digest: &mut Digest) {
        // The caller hashes `players`, each tick clears `pressed`, and the bindings only name keys in hints.
        let Self { held, sticks, mouse, follows_mouse, players: _, pressed: _, bindings: _ } = self;
        for Hold { key, action, player } in held {
            digest.since_3("key", true, |digest| {
                digest.texts(&[Some(key.0), action.map(|action| action.0)]);
                digest.whole((*player).into());
            });
        }
        digest.since_3("sticks", sticks.iter().any(|stick| *stick != Vec2::ZERO), |digest| {
            sticks.iter().for_each(|stick| digest.numbers(&stick.to_array()))
        });
        digest.since_3("mouse", *mouse != Vec2::ZERO || follows_mouse.contains(&true), |digest| {
            digest.numbers(&mouse.to_array());
            digest.flags(follows_mouse);
        });
    }

    pub fn held(&self) -> impl Iterator<Item = Hold> {
        self.held.iter().copied()
    }

    pub fn stick(&self, player: u8) -> Vec2 {
        self.sticks[usize::from(player - 1)]
    }

    /// The inputs that let go of every key.
    pub fn releases(&self) -> impl Iterator<Item = Input> {
        self.held().map(|held| Input::release(held.player, held.key))
    }

    fn down_for(&self, player: Option<u8>) -> impl Iterator<Item = &Hold> {
        self.held.iter().chain(&self.pressed).filter(move |held| player.is_none_or(|player| held.player == player))
    }

    fn is_acting(&self, action: &str, player: Option<u8>) -> bool {
        self.down_for(player).any(|held| held.action.is_some_and(|held| held.0 == action))
    }

    /// Whatever it is bound to.
    pub fn is_key_down(&self, name: &str, player: Option<u8>) -> bool {
        self.down_for(player).any(|held| held.key.0 == name)
    }

    /// An action or a key, of one player or else of any.
    pub fn is_down(&self, name: &str, player: Option<u8>) -> bool {
        if !ACTIONS.contains(&name) {
            return self.is_key_down(name, player);
        }
        let way = ["left", "right", "up", "down"].iter().position(|way| *way == name);
        let leans = |stick: Vec2| way.is_some_and(|way| stick[way / 2] * [-1.0, 1.0][way % 2] > 0.5);
        let mut asked = (1..=MAX_PLAYERS).filter(|each| player.is_none_or(|player| player == *each));
        self.is_acting(name, player) || asked.any(|player| leans(self.stick(player)))
    }

    /// How a player's keys and stick lean along an axis, from -1 to 1.
    pub fn lean(&self, player: u8, axis: usize) -> f64 {
        let [back, on] = WAYS[axis].map(|way| f64::from(self.is_acting(way, Some(player))));
        (on - back + self.stick(player)[axis]).clamp(-1.0, 1.0)
    }

    pub fn steering(&self, player: u8, axis: usize) -> Steering {
        match self.lean(player, axis) {
            0.0 if player == 1 && self.follows_mouse[axis] => Steering::Follow(self.mouse[axis]),
            push => Steering::Push(push),
        }
    }

    /// Leaves the paddle where it is until the mouse moves again.
    pub fn let_go_of_mouse(&mut self) {
        self.follows_mouse = [false; 2];
    }
}
