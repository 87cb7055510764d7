//! The settings, and the keys.

use super::order::Order;
use crate::app::stored::{Preferences, Profile};
use crate::app::ui::{Arrangement, Menu, theme};
use crate::input::{ACTIONS, KEYS, Key};
use crate::render::Painter;

const COLUMN: Arrangement = Arrangement::Column(-120.0, 440.0);

fn stepped(volume: u8, way: i8) -> u8 {
    if way == 0 { (volume.min(10) + 1) % 11 } else { volume.saturating_add_signed(way).min(10) }
}

fn keys_of(settings: &Preferences, action: &str) -> Vec<&'static str> {
    KEYS.iter().copied().filter(|key| settings.action_named(key) == Some(action)).collect()
}

fn paint_page(painter: &mut Painter, heading: &str) {
    theme::dim(painter, 225);
    theme::heading(painter, 190.0, heading);
}

#[derive(Default)]
pub struct SettingsPage {
    pub cursor: usize,
}

impl SettingsPage {
    pub fn menu(settings: &Preferences) -> Menu<Order> {
        let bar = |steps: u8| (0..10).map(|step| if step < steps { '■' } else { '□' }).collect::<String>();
        let switch = |is_on| if is_on { "On" } else { "Off" };
        Menu::new(COLUMN)
            .setting("Volume", bar(settings.volume), Order::Adjust(|it, way| it.volume = stepped(it.volume, way)))
            .setting("Music", bar(settings.music), Order::Adjust(|it, way| it.music = stepped(it.music, way)))
            .setting("Fullscreen", switch(settings.fullscreen), Order::Adjust(|it, _| it.fullscreen ^= true))
            .setting(
                "Reduced motion",
                switch(settings.reduced_motion),
                Order::Adjust(|it, _| it.reduced_motion ^= true),
            )
            .setting("Colour-blind patterns", switch(settings.patterns), Order::Adjust(|it, _| it.patterns ^= true))
            .item("Keys", Order::ShowKeys)
            .item("Back", Order::Back)
    }

    pub fn paint(painter: &mut Painter) {
        paint_page(painter, "Settings");
    }
}

#[derive(Default)]
pub struct KeysPage {
    pub cursor: usize,
    /// The one of the `ACTIONS` that the next key is given to.
    pub waiting: Option<usize>,
}

impl KeysPage {
    pub fn menu(&self, settings: &Preferences) -> Menu<Order> {
        let with_action = |menu: Menu<Order>, (index, action): (usize, &&str)| {
            let keys = if self.waiting == Some(index) {
                "press a key…".into()
            } else {
                keys_of(settings, action).join(", ")
            };
            menu.setting(action[..1].to_uppercase() + &action[1..], keys.replace('_', " "), Order::Rebind(index))
        };
        let menu = ACTIONS.iter().enumerate().fold(Menu::new(COLUMN), with_action);
        menu.item("Reset", Order::Adjust(|settings, _| settings.keys.clear())).item("Back", Order::Back)
    }

    /// The key takes the place of the action's other keys on the same device. Escape gives up.
    pub fn bind(&mut self, name: &'static str, profile: &mut Profile) -> Result<(), &'static str> {
        let Some(action) = self.waiting.map(|index| ACTIONS[index]) else { return Ok(()) };
        if KEYS.contains(&name) && name != "p" {
            profile.settings.change(|settings| {
                let replaced =
                    keys_of(settings, action).into_iter().filter(|key| Key(key).device() == Key(name).device());
                settings
                    .keys
                    .extend(replaced.map(|key| (key.into(), String::new())).chain([(name.into(), action.into())]));
            });
        } else if name != "escape" {
            return Err("That key cannot be bound; press another, or Esc");
        }
        self.waiting = None;
        Ok(())
    }

    pub fn paint(painter: &mut Painter) {
        paint_page(painter, "Keys");
    }
}
