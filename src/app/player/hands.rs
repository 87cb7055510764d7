//! What the player's hands are doing, whatever the game has been told of that.

use crate::app::signal::{MOST_PADS, Signal};
use crate::app::stored::Preferences;
use crate::input::{Controls, Hold, Input, Key, player_of_pad};
use crate::world::Vec2;

#[derive(Default)]
pub struct Hands {
    /// Each with its gamepad, or 0.
    pub keys: Vec<(u8, Key)>,
    pub sticks: [Vec2; MOST_PADS],
    /// In the window's pixels.
    pub pointer: Option<Vec2>,
    pub steers_by_mouse: bool,
    /// `None` until the window has had the focus.
    pub has_focus: Option<bool>,
    /// What an input method has put together so far.
    pub composing: String,
}

impl Hands {
    /// Returns whether the signal tells of something that the player has done.
    pub fn note(&mut self, signal: &Signal) -> bool {
        match *signal {
            Signal::Down(ref press) => {
                let held = Key::named(press.key).ok().map(|key| (press.pad, key));
                self.keys.extend(held.filter(|held| !self.keys.contains(held)))
            }
            Signal::Up(name) => self.keys.retain(|(_, key)| key.0 != name),
            Signal::PadUp(pad, name) => self.keys.retain(|(own, key)| (*own, key.0) != (pad, name)),
            // The first report, and the one after the pointer is placed, tell of no movement.
            Signal::Pointer(at) => return self.pointer.replace(at).is_some_and(|before| before.distance(at) >= 1.0),
            Signal::Stick { pad, axis, amount } if amount == self.sticks[usize::from(pad)][axis] => return false,
            Signal::Stick { pad, axis, amount } => {
                self.sticks[usize::from(pad)][axis] = amount;
                self.steers_by_mouse &= pad > 0;
            }
            Signal::Focus(false) if self.has_focus.is_none() => return false,
            Signal::Focus(has_focus) => {
                self.has_focus = Some(has_focus);
                self.keys.retain(|_| has_focus);
            }
            Signal::Composing(ref text) => self.composing.clone_from(text),
            Signal::Wheel(_) | Signal::Dropped(_) => {}
        }
        true
    }

    pub fn is_away(&self) -> bool {
        self.has_focus == Some(false)
    }

    /// The inputs that have a game hold what is held now, whatever it held when it was paused or wound back to.
    pub fn catch_up(&self, controls: &Controls, settings: &Preferences) -> Vec<Input> {
        let players = controls.players;
        let uses: Vec<_> = self.keys.iter().map(|&(pad, key)| (key, settings.use_of(key, pad, players))).collect();
        let is_held = |held: &Hold| uses.iter().any(|(key, (player, _))| (*key, *player) == (held.key, held.player));
        let released = controls.held().filter(|held| !is_held(held)).map(|held| Input::release(held.player, held.key));
        let steering = uses.iter().filter(|(_, (_, action))| action.is_some_and(|action| action.0 != "fire"));
        let steering = steering.map(|&(key, (player, action))| Input::press(player, key, action));
        let sticks = (1..=players).flat_map(|player| [(player, 0), (player, 1)]).filter_map(|(player, axis)| {
            let own = (0..).zip(self.sticks).filter(|(pad, _)| player_of_pad(*pad, players) == player);
            let amount = own.fold(0.0, |sum, (_, stick)| sum + stick[axis]);
            (amount != controls.stick(player)[axis]).then(|| Input::stick(player, axis, amount))
        });
        released.chain(steering).chain(sticks).chain(controls.bindings.changes_to(settings.bindings(players))).collect()
    }
}
