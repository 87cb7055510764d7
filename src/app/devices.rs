//! The keyboard, the mouse and gamepads, as one kind of signal.

use ggez::input::keyboard::KeyInput;
use ggez::winit::event::MouseButton;
use ggez::winit::keyboard::{Key, PhysicalKey};
use ggez::winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use gilrs::{Axis, Button, EventType};

use crate::script::api::input::KEYS;
use crate::world::Vec2;

const DEAD_ZONE: f64 = 0.15;
/// The keys that belong to the engine, besides those that scripts can see.
const OWN_KEYS: &[&str] =
    &["escape", "backspace", "pageup", "pagedown", ".", "`", "f1", "f2", "f3", "f5", "f11", "f12"];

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
}

#[derive(Clone, Debug, PartialEq)]
pub enum Signal {
    Down(Press),
    Up(&'static str),
    /// In the window's pixels.
    Pointer(Vec2),
    /// Positive is up.
    Wheel(f64),
    Stick(f64),
    Focus(bool),
}

fn known(name: &str) -> Option<&'static str> {
    let name = name.to_lowercase();
    let name = match name.trim_start_matches("arrow") {
        "enter" => "return",
        "control" => "ctrl",
        name => name,
    };
    KEYS.iter().chain(OWN_KEYS).copied().find(|key| *key == name)
}

/// A key is named by what is printed on it, and by its place where that is no Latin character.
pub fn key_name(input: &KeyInput) -> &'static str {
    let printed = match input.event.key_without_modifiers() {
        Key::Named(named) => known(&format!("{named:?}")),
        Key::Character(text) => known(&text),
        _ => None,
    };
    let placed = || {
        let PhysicalKey::Code(code) = input.event.physical_key else { return None };
        known(
            format!("{code:?}")
                .replace("Backquote", "`")
                .replace("Period", ".")
                .trim_start_matches("Key")
                .trim_start_matches("Digit"),
        )
    };
    printed.or_else(placed).unwrap_or("")
}

pub fn press(input: &KeyInput, is_repeat: bool) -> Press {
    // AltGr arrives as Ctrl with Alt on some systems, and types.
    let ctrl = (input.mods.control_key() && !input.mods.alt_key()) || input.mods.super_key();
    let text = input.event.text.iter().flat_map(|text| text.chars()).filter(|c| !c.is_control() && !ctrl).collect();
    Press { key: key_name(input), text, is_repeat, ctrl, shift: input.mods.shift_key() }
}

pub fn button_name(button: MouseButton) -> &'static str {
    match button {
        MouseButton::Left => "mouse_left",
        MouseButton::Right => "mouse_right",
        MouseButton::Middle => "mouse_middle",
        _ => "",
    }
}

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
