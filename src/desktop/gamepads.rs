//! Turns gamepad activity into input events. It uses gilrs directly, because ggez's `gamepad` feature fails the whole
//! `Context` on a system without gamepad support, and looks for gamepads before the first frame.

use gilrs::{Axis, Button, EventType};

use crate::app::input_event::{InputEvent, Pads};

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

/// The connected gamepads. On a system without gamepad support, there are none.
pub struct Gamepads(Option<gilrs::Gilrs>, Pads<gilrs::GamepadId>);

impl Gamepads {
    pub fn open() -> Self {
        let (system, mut pads) = (gilrs::Gilrs::new().ok(), Pads::new());
        system.iter().flat_map(gilrs::Gilrs::gamepads).for_each(|(id, _)| _ = pads.plug(id));
        Self(system, pads)
    }

    pub fn poll(&mut self) -> Vec<InputEvent> {
        let Self(system, pads) = self;
        while let Some(gilrs::Event { id, event, .. }) = system.as_mut().and_then(gilrs::Gilrs::next_event) {
            match event {
                EventType::ButtonPressed(button, _) => pads.button(id, pad_name(button), true),
                EventType::ButtonReleased(button, _) => pads.button(id, pad_name(button), false),
                EventType::AxisChanged(Axis::LeftStickX, amount, _) => pads.lean(id, 0, amount.into()),
                EventType::AxisChanged(Axis::LeftStickY, amount, _) => pads.lean(id, 1, (-amount).into()),
                EventType::Connected => pads.plug(id).map(drop),
                EventType::Disconnected => pads.unplug(id),
                _ => None,
            };
        }
        std::mem::take(&mut pads.input_events)
    }
}
