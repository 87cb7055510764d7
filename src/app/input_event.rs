//! Describes input from the keyboard, the mouse and gamepads as one type of event.

use std::path::PathBuf;

use crate::input::{KEYS, Key};
use crate::world::Vec2;

const DEAD_ZONE: f64 = 0.15;
pub const MOST_PADS: usize = 8;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Press {
    /// The key's name. It is empty for a key that only types text.
    pub key: &'static str,
    pub text: String,
    pub is_repeat: bool,
    pub ctrl: bool,
    pub shift: bool,
    /// The index of the gamepad that the button is on, counted from 0.
    pub pad: u8,
    /// Whether a finger has made it, on the game or on one of a page's buttons.
    pub is_touch: bool,
}

impl Press {
    pub fn of(key: &'static str) -> Self {
        Self { key, ..Self::default() }
    }

    /// Returns the key that `signs` gives for the typed character, or else the physical key. Keyboard layouts put
    /// characters such as `+` on different keys.
    pub fn logical_key(&self, signs: &[(&str, &'static str)]) -> &'static str {
        signs.iter().find(|(sign, _)| *sign == self.text).map_or(self.key, |(_, key)| key)
    }

    /// Returns the key's name for a text field. It is empty if the key types text, so a numpad's 4 does not also move
    /// the cursor.
    pub fn editing_key(&self) -> &'static str {
        if self.text.is_empty() { self.key } else { "" }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TouchPhase {
    Start,
    Move,
    End,
    Cancel,
}

#[derive(Clone, Debug, PartialEq)]
#[allow(dead_code, reason = "each host sends only some of the events")]
pub enum InputEvent {
    Down(Press),
    Up(&'static str),
    PadUp(u8, &'static str),
    /// The pointer has moved to this position, in window pixels.
    Pointer(Vec2),
    /// The wheel has turned by this many notches. Positive is up.
    Wheel(isize),
    /// The text that an input method has composed so far. The finished text arrives in a `Press`.
    Composing(String),
    /// The clipboard's text, which `WindowRequests::pastes` has asked for.
    Pasted(String),
    /// A gamepad's stick has moved. Axis 0 points right and axis 1 points down.
    Stick {
        pad: u8,
        axis: usize,
        amount: f64,
    },
    /// A finger, at a position in window pixels.
    Touch {
        id: i64,
        phase: TouchPhase,
        at: Vec2,
    },
    /// A finger presses or leaves one of `WindowRequests::touch_buttons`.
    TouchButton {
        action: Key,
        player: u8,
        is_down: bool,
    },
    /// The host's own input has changed the text of `WindowRequests::text_box`.
    Text(String),
    /// The display has this many pixels to a logical one, and may be a touch screen above all.
    Display {
        density: f64,
        is_touch: bool,
    },
    Focus(bool),
    /// A file or a folder has been dropped on the window.
    Dropped(PathBuf),
}

/// The key that the left stick holds on each axis while it is tilted far. These keys navigate menus.
type StickKeys = [Option<&'static str>; 2];

/// The connected gamepads, by the host's ids for them. Each keeps its slot, and a new one takes the first free slot.
pub struct Pads<T> {
    places: [Option<(T, StickKeys)>; MOST_PADS],
    pub input_events: Vec<InputEvent>,
}

impl<T: Copy + PartialEq> Pads<T> {
    pub fn new() -> Self {
        Self { places: [None; MOST_PADS], input_events: Vec::new() }
    }

    pub fn plug(&mut self, name: T) -> Option<u8> {
        let known = self.places.iter().position(|place| place.is_some_and(|(known, _)| known == name));
        let place = known.or_else(|| self.places.iter().position(Option::is_none))?;
        self.places[place].get_or_insert((name, [None; 2]));
        Some(place as u8)
    }

    pub fn unplug(&mut self, name: T) -> Option<()> {
        (0..2).try_for_each(|axis| self.lean(name, axis, 0.0))?;
        KEYS.iter().filter(|key| Key(key).is_on_pad()).try_for_each(|key| self.button(name, key, false))?;
        let place = self.plug(name)?;
        self.places[usize::from(place)].take().map(drop)
    }

    pub fn button(&mut self, name: T, key: &'static str, is_down: bool) -> Option<()> {
        let pad = self.plug(name)?;
        self.input_events.push(if is_down {
            InputEvent::Down(Press { pad, ..Press::of(key) })
        } else {
            InputEvent::PadUp(pad, key)
        });
        Some(())
    }

    pub fn lean(&mut self, name: T, axis: usize, amount: f64) -> Option<()> {
        let pad = self.plug(name)?;
        let beyond = ((amount.abs() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0);
        self.input_events.push(InputEvent::Stick {
            pad,
            axis,
            amount: (beyond.copysign(amount) * 64.0).round() / 64.0 + 0.0,
        });
        let key = [["stick_left", "stick_right"], ["pad_up", "pad_down"]][axis][usize::from(amount > 0.0)];
        let pressed = &mut self.places[usize::from(pad)].as_mut()?.1[axis];
        let now = (amount.abs() > if *pressed == Some(key) { 0.4 } else { 0.65 }).then_some(key);
        let before = std::mem::replace(pressed, now);
        let changes = [(before, false), (now, true)].into_iter().filter(|_| before != now);
        changes
            .filter_map(|(key, is_down)| Some((key?, is_down)))
            .try_for_each(|(key, is_down)| self.button(name, key, is_down))
    }
}

/// Accumulates a touchpad's many small movements into wheel notches.
#[derive(Default)]
pub struct Wheel(f64);

impl Wheel {
    /// How far a touchpad scrolls for one notch, in logical pixels.
    pub const NOTCH: f64 = 60.0;

    /// Adds a movement in notches, and returns an event for any whole ones. A mostly sideways movement is ignored.
    pub fn turn(&mut self, by: Vec2) -> Option<InputEvent> {
        if by.y.abs() <= by.x.abs() {
            return None;
        }
        self.0 = by.y + if by.y * self.0 > 0.0 { self.0 } else { 0.0 };
        let notches = (self.0 + 1e-6_f64.copysign(self.0)).trunc();
        self.0 -= notches;
        (notches != 0.0).then_some(InputEvent::Wheel(notches.clamp(-100.0, 100.0) as isize))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_touchpad_scrolls_by_distance_and_never_sideways() {
        let mut wheel = Wheel::default();
        let mut swipe = |x, y| (0..30).filter_map(|_| wheel.turn(Vec2::new(x, y) / Wheel::NOTCH)).collect::<Vec<_>>();
        assert_eq!(swipe(0.0, 5.0), [InputEvent::Wheel(1), InputEvent::Wheel(1)]);
        assert_eq!(swipe(9.0, 4.0), []);
        assert_eq!(swipe(1.0, -2.0), [InputEvent::Wheel(-1)]);
        assert_eq!(wheel.turn(Vec2::Y * 3.0), Some(InputEvent::Wheel(3)));
    }
}
