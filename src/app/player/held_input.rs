//! Tracks the current state of the keys, the sticks and the pointer, whether or not the game has received it.

use crate::app::input_event::{InputEvent, MOST_PADS};
use crate::app::stored::Preferences;
use crate::input::{Controls, Device, Hold, Input, InputKind, Key, player_of_pad};
use crate::world::{MAX_PLAYERS, Vec2};

/// What a finger does until it is lifted.
#[derive(Clone, Copy, PartialEq)]
pub enum FingerRole {
    /// It moves a player's pointer, and a tap fires.
    Steer(u8),
    /// It holds a key with an action for a player.
    Hold(u8, Key, Key),
    /// It picks from a menu by a tap, and turns a page by a swipe.
    Menu,
    /// It acts as the mouse with its left button down.
    Drag,
}

#[derive(Clone, Copy)]
pub struct Finger {
    pub id: i64,
    pub role: FingerRole,
    /// Where it came down, in window pixels, and how many seconds ago.
    pub start: Vec2,
    pub age: f64,
}

#[derive(Default)]
pub struct HeldInput {
    /// The keys that are held, each with the index of its gamepad, or 0 if it is not on one.
    pub keys: Vec<(u8, Key)>,
    pub sticks: [Vec2; MOST_PADS],
    /// The pointer's position, in window pixels.
    pub pointer: Option<Vec2>,
    pub steers_by_mouse: bool,
    /// Whether the window has the focus. It is `None` until the window first gets it.
    pub has_focus: Option<bool>,
    /// The text that an input method has composed so far.
    pub composing: String,
    pub fingers: Vec<Finger>,
    /// The device that anybody has last used, and the one that each player has.
    pub device: Device,
    pub devices: [Device; MAX_PLAYERS as usize],
}

impl HeldInput {
    /// Records an event, and returns whether it reports a real change.
    pub fn note(&mut self, input_event: &InputEvent) -> bool {
        match *input_event {
            InputEvent::Down(ref press) => {
                let held = Key::named(press.key).ok().map(|key| (press.pad, key));
                self.keys.extend(held.filter(|held| !self.keys.contains(held)))
            }
            InputEvent::Up(name) => self.keys.retain(|(_, key)| key.0 != name),
            InputEvent::PadUp(pad, name) => self.keys.retain(|(own, key)| (*own, key.0) != (pad, name)),
            // The first position, and the one that follows a pointer warp, do not count as movement.
            InputEvent::Pointer(at) => {
                return self.pointer.replace(at).is_some_and(|before| before.distance(at) >= 1.0);
            }
            InputEvent::Stick { pad, axis, amount } if amount == self.sticks[usize::from(pad)][axis] => return false,
            InputEvent::Stick { pad, axis, amount } => {
                self.sticks[usize::from(pad)][axis] = amount;
                self.steers_by_mouse &= pad > 0;
            }
            InputEvent::Focus(false) if self.has_focus.is_none() => return false,
            InputEvent::Focus(has_focus) => {
                self.has_focus = Some(has_focus);
                self.keys.retain(|_| has_focus);
                self.fingers.retain(|_| has_focus);
            }
            InputEvent::Composing(ref text) => self.composing.clone_from(text),
            InputEvent::Display { is_touch: true, .. } | InputEvent::Touch { .. } | InputEvent::TouchButton { .. } => {
                (self.device, self.steers_by_mouse) = (Device::Touch, false);
                self.devices.fill(Device::Touch);
            }
            InputEvent::Wheel(_)
            | InputEvent::Dropped(_)
            | InputEvent::Display { .. }
            | InputEvent::Text(_)
            | InputEvent::Pasted(_) => {}
        }
        true
    }

    pub fn use_device(&mut self, player: u8, device: Device) {
        (self.device, self.devices[usize::from(player - 1)]) = (device, device);
    }

    /// Returns the inputs that tell a game of each player's new device.
    pub fn device_changes(&self, controls: &Controls) -> impl Iterator<Item = Input> + use<> {
        let both = (1..=controls.players).zip(self.devices.into_iter().zip(controls.devices));
        both.filter(|(_, (now, known))| now != known).map(|(player, (now, _))| InputKind::Device(now).by(player))
    }

    pub fn is_away(&self) -> bool {
        self.has_focus == Some(false)
    }

    /// Returns the inputs that bring a game's controls in line with what is held, after a pause or a rewind.
    pub fn catch_up(&self, controls: &Controls, settings: &Preferences) -> Vec<Input> {
        let players = controls.players;
        let uses: Vec<_> = self.keys.iter().map(|&(pad, key)| (key, settings.use_of(key, pad, players))).collect();
        let is_held = |held: &Hold| uses.iter().any(|(key, (player, _))| (*key, *player) == (held.key, held.player));
        let released =
            controls.held().filter(|held| !is_held(held)).map(|held| InputKind::Release(held.key).by(held.player));
        let steering = uses.iter().filter(|(_, (_, action))| action.is_some_and(|action| action.0 != "fire"));
        let steering = steering.map(|&(key, (player, action))| InputKind::Press(key, action).by(player));
        let sticks = (1..=players).flat_map(|player| [(player, 0), (player, 1)]).filter_map(|(player, axis)| {
            let own = (0..).zip(self.sticks).filter(|(pad, _)| player_of_pad(*pad, players) == player);
            let amount = own.fold(0.0, |sum, (_, stick)| sum + stick[axis]);
            (amount != controls.stick(player)[axis]).then(|| InputKind::Stick(axis as u8, amount).by(player))
        });
        released.chain(steering).chain(sticks).chain(controls.bindings.changes_to(settings.bindings(players))).collect()
    }
}
