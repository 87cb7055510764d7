//! Defines what one player holds in one frame, and turns that into a tick's inputs.
//!
//! A pad is a state and not a list of events, since the best guess for a pad that has not arrived is the one before.
//! It cannot name a player, so nobody can send another's inputs.

use serde::{Deserialize, Serialize};

use crate::input::{ACTIONS, Controls, Device, Input, InputKind, KEYS, Key};
use crate::play::Game;
use crate::world::{MAX_PLAYERS, Skill};

pub const PLACES: usize = MAX_PLAYERS as usize;
pub(super) const STICK_STEPS: f64 = 1000.0;
pub(super) const STEPS_PER_PIXEL: f64 = 4.0;

/// Every field has a fixed size, which the rollback library requires.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pad {
    /// The codes of each held key and of its action. A code of 0 stands for none.
    pub keys: [[u8; 2]; 6],
    pub stick: [i16; 2],
    pub pointer: [i32; 2],
    /// This changes whenever the pointer is reported, even at the same position.
    pub pointer_moves: u8,
    pub device: u8,
    /// The serial of a choice, and the option that is picked from it. Option 0 is no answer.
    pub answer: (u32, u8),
    /// This is 0 for a person, and otherwise 1 more than the skill of the bot that plays.
    pub bot: u8,
}

/// One pad for each place.
pub type Pads = [Pad; PLACES];

fn names() -> impl Iterator<Item = &'static str> {
    KEYS.iter().chain(&ACTIONS).copied()
}

pub(super) fn code_of(key: Key) -> u8 {
    names().position(|name| name == key.0).map_or(0, |index| index as u8 + 1)
}

fn key_of(code: u8) -> Option<Key> {
    names().nth(usize::from(code).checked_sub(1)?).map(Key)
}

impl Pad {
    pub fn of_bot(skill: Skill) -> Self {
        Self { bot: skill as u8 + 1, ..Self::default() }
    }

    /// Returns the pad of a place that nobody plays.
    pub fn vacant() -> Self {
        Self::of_bot(Skill::Expert)
    }

    pub fn skill(&self) -> Option<Skill> {
        Skill::NAMES.get(usize::from(self.bot).checked_sub(1)?).map(|name| Skill::named(name))
    }

    fn held(&self) -> impl Iterator<Item = (Key, Option<Key>)> {
        let action_of = |code| key_of(code).filter(|action| ACTIONS.contains(&action.0));
        self.keys.into_iter().filter_map(move |[key, action]| Some((key_of(key)?, action_of(action))))
    }

    fn releases(&self, controls: &Controls, player: u8) -> impl Iterator<Item = InputKind> {
        let gone = controls.held().filter(move |it| it.player == player && self.held().all(|(key, _)| key != it.key));
        gone.map(|held| InputKind::Release(held.key))
    }

    /// Returns what brings a player's controls in line with this pad. The pointer moves before a click.
    fn changes(&self, before: &Self, controls: &Controls, player: u8) -> impl Iterator<Item = InputKind> {
        let known_device = controls.devices[usize::from(player - 1)];
        let device = Device::ALL.get(usize::from(self.device)).filter(|device| **device != known_device);
        let [x, y] = self.pointer.map(|steps| f64::from(steps) / STEPS_PER_PIXEL);
        let point =
            (self.pointer_moves != before.pointer_moves && self.pointer_moves > 0).then_some(InputKind::Point(x, y));
        let leans = self.stick.map(|steps| (f64::from(steps) / STICK_STEPS).clamp(-1.0, 1.0));
        let sticks = (0..2).filter(move |&axis| leans[axis] != controls.stick(player)[axis]);
        let is_down = move |key| controls.held().any(|held| (held.player, held.key) == (player, key));
        let presses = self.held().filter(move |(key, _)| !is_down(*key));
        (device.map(|device| InputKind::Device(*device)).into_iter().chain(point))
            .chain(sticks.map(move |axis| InputKind::Stick(axis as u8, leans[axis])))
            .chain(self.releases(controls, player))
            .chain(presses.map(|(key, action)| InputKind::Press(key, action)))
    }
}

/// Returns the answer to the open choice. Of two in one frame, that of the lower place counts.
pub fn answer_in(game: &Game, pads: &Pads) -> Option<Input> {
    let sim = game.sim();
    let choice = sim.choice()?;
    let counts =
        |(serial, option): (u32, u8)| serial == choice.serial as u32 && choice.check_option(option.into()).is_ok();
    (1..).zip(pads).find(|(_, pad)| counts(pad.answer)).map(|(player, pad)| InputKind::Choose(pad.answer.1).by(player))
}

/// Returns the inputs of the game's next tick. `before` has the pads of the frame before.
pub fn inputs_of(game: &Game, before: &Pads, pads: &Pads) -> Vec<Input> {
    let (controls, mut inputs) = (&game.sim().controls, Vec::from_iter(answer_in(game, pads)));
    for (player, (before, pad)) in (1..).zip(before.iter().zip(pads)) {
        let is_in_play = player <= controls.players;
        let (stand_in, former) = (pad.skill().filter(|_| is_in_play), game.stand_in(player));
        inputs.extend((stand_in != former).then_some(InputKind::StandIn(stand_in).by(player)));
        if is_in_play && stand_in.is_none() {
            inputs.extend(pad.changes(before, controls, player).map(|kind| kind.by(player)));
        } else if !is_in_play || former.is_none() {
            inputs.extend(Pad::default().releases(controls, player).map(|kind| kind.by(player)));
        }
    }
    inputs
}
