//! What the player's hands are doing, whatever the game has been told of that.

use crate::app::signal::Signal;
use crate::app::stored::Preferences;
use crate::input::{Controls, Input, Key};
use crate::world::Vec2;

#[derive(Default)]
pub struct Hands {
    pub keys: Vec<Key>,
    pub stick: f64,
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
                self.keys.extend(Key::named(press.key).ok().filter(|key| !self.keys.contains(key)))
            }
            Signal::Up(name) => self.keys.retain(|key| key.0 != name),
            // The first report, and the one after the pointer is placed, tell of no movement.
            Signal::Pointer(at) => return self.pointer.replace(at).is_some_and(|before| before.distance(at) >= 1.0),
            Signal::Stick(amount) if amount == self.stick => return false,
            Signal::Stick(amount) => (self.stick, self.steers_by_mouse) = (amount, false),
            Signal::Focus(false) if self.has_focus.is_none() => return false,
            Signal::Focus(has_focus) => {
                self.has_focus = Some(has_focus);
                self.keys.retain(|_| has_focus);
            }
            Signal::Composing(ref text) => self.composing.clone_from(text),
            Signal::Wheel(_) => {}
        }
        true
    }

    pub fn is_away(&self) -> bool {
        self.has_focus == Some(false)
    }

    /// The inputs that have a game hold what is held now, whatever it held when it was paused or wound back to.
    pub fn catch_up(&self, controls: &Controls, settings: &Preferences) -> Vec<Input> {
        let released = controls.held().filter(|key| !self.keys.contains(key)).map(Input::Release);
        let pressed = self.keys.iter().map(|key| Input::Press(*key, settings.action_of(*key)));
        let steering = pressed.filter(|press| matches!(press, Input::Press(_, Some(action)) if action.0 != "fire"));
        let stick = (controls.axis != self.stick).then_some(Input::Axis(self.stick));
        released.chain(steering).chain(stick).chain(controls.bindings.changes_to(settings.bindings())).collect()
    }
}
