//! Turns key events into input events, and gives the keys their names on any keyboard layout.

use ggez::winit::event::KeyEvent;
use ggez::winit::keyboard::{Key, KeyCode, ModifiersState, PhysicalKey};
use ggez::winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use rustc_hash::FxHashMap;

use crate::app::input_event::{InputEvent, Press};
use crate::input::{KEYS, RESERVED_KEYS};

fn known(name: &str) -> Option<&'static str> {
    let name = name.to_lowercase();
    let name = match name.trim_start_matches("arrow") {
        "enter" => "return",
        "control" => "ctrl",
        name => name,
    };
    KEYS.iter().chain(RESERVED_KEYS).copied().find(|key| *key == name)
}

/// Returns the name of the key that a US keyboard has at a physical position.
fn name_of_place(place: KeyCode) -> Option<&'static str> {
    Some(match place {
        KeyCode::Backquote => "`",
        KeyCode::Minus => "-",
        KeyCode::Equal => "=",
        KeyCode::BracketLeft => "[",
        KeyCode::BracketRight => "]",
        KeyCode::Backslash => "\\",
        KeyCode::Semicolon => ";",
        KeyCode::Quote => "'",
        KeyCode::Comma => ",",
        KeyCode::Period => ".",
        KeyCode::Slash => "/",
        _ => return known(format!("{place:?}").trim_start_matches("Key").trim_start_matches("Digit")),
    })
}

/// Returns a key's name. The digits and the key below Escape are named by position, and other keys by their label if
/// the engine has a name for it.
fn name(printed: &Key, place: PhysicalKey) -> &'static str {
    let placed = if let PhysicalKey::Code(place) = place { name_of_place(place) } else { None };
    let printed = match printed {
        Key::Named(named) => known(&format!("{named:?}")),
        Key::Character(text) => known(text),
        _ => None,
    };
    let is_fixed = |name: &&str| name.starts_with(|c: char| c == '`' || c.is_ascii_digit());
    placed.filter(is_fixed).or(printed).or(placed).unwrap_or("")
}

#[derive(Default)]
pub struct Keyboard {
    pub modifiers: ModifiersState,
    /// The keys that are down, each with the name it had when pressed, since the layout may change before the release.
    down: FxHashMap<PhysicalKey, &'static str>,
}

impl Keyboard {
    pub fn take(&mut self, event: &KeyEvent) -> Option<InputEvent> {
        let key = name(&event.key_without_modifiers(), event.physical_key);
        if !event.state.is_pressed() {
            let key = self.down.remove(&event.physical_key).unwrap_or(key);
            // Two keys can share a name, as the Shift keys do, so only the last release counts.
            return self.down.values().all(|other| *other != key).then_some(InputEvent::Up(key));
        }
        // A key that goes down as the window gains the focus is reported twice.
        let is_repeat = self.down.insert(event.physical_key, key).is_some() || event.repeat;
        // AltGr arrives as Ctrl with Alt on some systems, and must still type text.
        let ctrl = (self.modifiers.control_key() && !self.modifiers.alt_key()) || self.modifiers.super_key();
        let text = event.text.iter().flat_map(|text| text.chars()).filter(|c| !c.is_control() && !ctrl).collect();
        Some(InputEvent::Down(Press {
            key,
            text,
            is_repeat,
            ctrl,
            shift: self.modifiers.shift_key(),
            ..Press::default()
        }))
    }

    /// Forgets which keys are down. Call it when their releases may go to another window or to an input method.
    pub fn forget_held(&mut self) {
        self.down.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_have_their_names_on_any_layout() {
        let printed = |text: &str| Key::Character(text.into());
        for (layout, key, place, expected) in [
            ("German", Key::Dead(Some('^')), KeyCode::Backquote, "`"),
            ("Italian", printed("\\"), KeyCode::Backquote, "`"),
            ("Brazilian", printed("'"), KeyCode::Backquote, "`"),
            ("Hungarian", printed("0"), KeyCode::Backquote, "`"),
            ("Hungarian", printed("ö"), KeyCode::Digit0, "0"),
            ("French", printed("'"), KeyCode::Digit4, "4"),
            ("French", printed("-"), KeyCode::Digit6, "6"),
            ("French", printed("a"), KeyCode::KeyQ, "a"),
            ("German", Key::Dead(Some('´')), KeyCode::Equal, "="),
            ("German", printed("-"), KeyCode::Slash, "-"),
            ("Russian", printed("ф"), KeyCode::KeyA, "a"),
            ("Russian", printed("х"), KeyCode::BracketLeft, "["),
        ] {
            assert_eq!(name(&key, PhysicalKey::Code(place)), expected, "{layout}");
        }
    }
}
