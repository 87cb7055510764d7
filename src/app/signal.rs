//! The keyboard, the mouse and gamepads, as one kind of signal.

use crate::world::Vec2;

const DEAD_ZONE: f64 = 0.15;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Press {
    /// Empty for a key that only types text.
    pub key: &'static str,
    pub text: String,
    pub is_repeat: bool,
    pub ctrl: bool,
    pub shift: bool,
}

impl Press {
    pub fn of(key: &'static str) -> Self {
        Self { key, ..Self::default() }
    }

    /// The key that a character which it types stands for, or else its own. Such signs lie anywhere on a layout.
    pub fn meant(&self, signs: &[(&str, &'static str)]) -> &'static str {
        signs.iter().find(|(sign, _)| *sign == self.text).map_or(self.key, |(_, key)| key)
    }

    /// The key as a text field takes it: one that types, such as a numpad's 4, does nothing else.
    pub fn editing_key(&self) -> &'static str {
        if self.text.is_empty() { self.key } else { "" }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Signal {
    Down(Press),
    Up(&'static str),
    /// In the window's pixels.
    Pointer(Vec2),
    /// Whole notches. Positive is up.
    Wheel(isize),
    /// What an input method has put together so far. Once it is done, it comes as the text of a `Press`.
    Composing(String),
    Stick(f64),
    Focus(bool),
}

/// The left stick. Pushed far, it also presses a key, which is how it moves through menus.
#[derive(Default)]
pub struct Stick {
    pressed: [Option<&'static str>; 2],
}

impl Stick {
    /// Axis 0 runs right and axis 1 up.
    pub fn moved(&mut self, axis: usize, amount: f64, signals: &mut Vec<Signal>) {
        if axis == 0 {
            let beyond = ((amount.abs() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0);
            signals.push(Signal::Stick((beyond.copysign(amount) * 64.0).round() / 64.0 + 0.0));
        }
        let key = [["stick_left", "stick_right"], ["pad_down", "pad_up"]][axis][usize::from(amount > 0.0)];
        let now = (amount.abs() > if self.pressed[axis] == Some(key) { 0.4 } else { 0.65 }).then_some(key);
        let before = std::mem::replace(&mut self.pressed[axis], now);
        if before != now {
            signals.extend(before.map(Signal::Up).into_iter().chain(now.map(|key| Signal::Down(Press::of(key)))));
        }
    }
}

/// Adds a touchpad's many small moves up to a wheel's notches.
#[derive(Default)]
pub struct Wheel(f64);

impl Wheel {
    /// How far a touchpad scrolls for one notch, in logical pixels.
    pub const NOTCH: f64 = 60.0;

    /// Takes a move in notches. One that is mostly sideways does nothing.
    pub fn turn(&mut self, by: Vec2) -> Option<Signal> {
        if by.y.abs() <= by.x.abs() {
            return None;
        }
        self.0 = by.y + if by.y * self.0 > 0.0 { self.0 } else { 0.0 };
        let notches = (self.0 + 1e-6_f64.copysign(self.0)).trunc();
        self.0 -= notches;
        (notches != 0.0).then_some(Signal::Wheel(notches.clamp(-100.0, 100.0) as isize))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_touchpad_scrolls_by_distance_and_never_sideways() {
        let mut wheel = Wheel::default();
        let mut swipe = |x, y| (0..30).filter_map(|_| wheel.turn(Vec2::new(x, y) / Wheel::NOTCH)).collect::<Vec<_>>();
        assert_eq!(swipe(0.0, 5.0), [Signal::Wheel(1), Signal::Wheel(1)]);
        assert_eq!(swipe(9.0, 4.0), []);
        assert_eq!(swipe(1.0, -2.0), [Signal::Wheel(-1)]);
        assert_eq!(wheel.turn(Vec2::Y * 3.0), Some(Signal::Wheel(3)));
    }
}
