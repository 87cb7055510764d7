//! Gamepads, as signals.

use gilrs::{Axis, Button, EventType};

use crate::app::signal::{Press, Signal, Stick};
use crate::input::KEYS;

fn pad_name(button: Button) -> &'static str {
    match button {
        Button::South => "pad_a",
        Button::East => "pad_b",
        Button::West => "pad_x",
        Button::North => "pad_y",
        Button::LeftTrigger | Button::LeftTrigger2 => "pad_l",
        Button::RightTrigger | Button::RightTrigger2 => "pad_r",
        Button::DPadLeft => "pad_left",
        Button::DPadRight => "pad_right",
        Button::DPadUp => "pad_up",
        Button::DPadDown => "pad_down",
        Button::Start => "escape",
        Button::Select => "backspace",
        _ => "",
    }
}

/// Where the system has no support for gamepads, there simply are none.
pub struct Gamepads(Option<gilrs::Gilrs>, Stick);

impl Gamepads {
    pub fn open() -> Self {
        Self(gilrs::Gilrs::new().ok(), Stick::default())
    }

    pub fn poll(&mut self) -> Vec<Signal> {
        let mut signals = Vec::new();
        while let Some(event) = self.0.as_mut().and_then(gilrs::Gilrs::next_event) {
            match event.event {
                EventType::ButtonPressed(button, _) => signals.push(Signal::Down(Press::of(pad_name(button)))),
                EventType::ButtonReleased(button, _) => signals.push(Signal::Up(pad_name(button))),
                EventType::AxisChanged(Axis::LeftStickX, amount, _) => self.1.moved(0, amount.into(), &mut signals),
                EventType::AxisChanged(Axis::LeftStickY, amount, _) => self.1.moved(1, amount.into(), &mut signals),
                EventType::Disconnected => {
                    (0..2).for_each(|axis| self.1.moved(axis, 0.0, &mut signals));
                    signals.extend(KEYS.iter().filter(|key| key.starts_with("pad_")).map(|key| Signal::Up(key)));
                }
                _ => {}
            }
        }
        signals
    }
}
