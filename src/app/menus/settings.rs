//! Shows the settings page and the page of key bindings.

use super::action::{MenuAction, MenuContext};
use crate::app::stored::{Preferences, Profile};
use crate::app::ui::theme::TARGET;
use crate::app::ui::{Menu, theme};
use crate::input::{ACTIONS, KEYS, Key};
use crate::language::{Phrase, name_of};
use crate::render::Painter;
use crate::world::{MAX_PLAYERS, Vec2};

const HEADER: f64 = 56.0;

/// Returns the top of a page, which stays where it is whether the page has a few items more or fewer.
fn top(screen: Vec2) -> f64 {
    theme::centered_top(screen, HEADER + 10.0 * TARGET)
}

fn page_menu(screen: Vec2) -> Menu<MenuAction> {
    Menu::column(screen, [top(screen) + HEADER, screen.y - 4.0], 440.0)
}

fn stepped(volume: u8, direction: i8) -> u8 {
    if direction == 0 { (volume.min(10) + 1) % 11 } else { volume.saturating_add_signed(direction).min(10) }
}

/// Returns the keys bound to an action. `player` is `None` in a single-player game. All gamepads share their bindings.
fn keys_of(settings: &Preferences, player: Option<u8>, action: &'static str) -> Vec<&'static str> {
    let (own, players) = player.map_or((1, 1), |player| (player, MAX_PLAYERS));
    KEYS.iter().copied().filter(|key| settings.use_of(Key(key), own - 1, players) == (own, Some(Key(action)))).collect()
}

fn paint_page(painter: &mut Painter, heading: &str) {
    theme::dim(painter, 225);
    let top = top(theme::begin(painter));
    theme::heading(painter, top + HEADER / 2.0, heading);
}

#[derive(Default)]
pub struct SettingsPage {
    pub cursor: usize,
}

impl SettingsPage {
    pub fn menu(context: &MenuContext) -> Menu<MenuAction> {
        let settings = &context.profile.settings.data;
        let bar =
            |steps: u8| Phrase::verbatim((0..10).map(|step| if step < steps { '■' } else { '□' }).collect::<String>());
        let switch = |is_on| if is_on { "On" } else { "Off" };
        let menu = page_menu(context.screen);
        // The engine's title would have had these.
        let menu = if context.has_own_title { context.with_choices(menu) } else { menu };
        menu.stepper(
            "Volume",
            bar(settings.volume),
            MenuAction::Adjust(|it, direction| it.volume = stepped(it.volume, direction)),
        )
        .stepper(
            "Music",
            bar(settings.music),
            MenuAction::Adjust(|it, direction| it.music = stepped(it.music, direction)),
        )
        .setting("Fullscreen", switch(settings.fullscreen), MenuAction::Adjust(|it, _| it.fullscreen ^= true))
        .setting(
            "Reduced motion",
            switch(settings.reduced_motion),
            MenuAction::Adjust(|it, _| it.reduced_motion ^= true),
        )
        .setting("Colour-blind patterns", switch(settings.patterns), MenuAction::Adjust(|it, _| it.patterns ^= true))
        .stepper("Language", Phrase::verbatim(name_of(context.language)), MenuAction::ChangeLanguage)
        .item("Credits", MenuAction::ShowCredits)
        .item("Keys", MenuAction::ShowKeys)
        .item("Back", MenuAction::Back)
    }

    pub fn paint(painter: &mut Painter) {
        paint_page(painter, "Settings");
    }
}

pub struct KeysPage {
    pub cursor: usize,
    /// The player whose keys are shown, or `None` for the single-player bindings.
    player: Option<u8>,
    /// The index in `ACTIONS` of the action that the next key is bound to.
    pub waiting: Option<usize>,
}

impl KeysPage {
    pub fn new(players: u8) -> Self {
        Self { cursor: 1, player: (players > 1).then_some(1), waiting: None }
    }

    pub fn change_player(&mut self, direction: i8) {
        let next = (self.player.unwrap_or(0) + if direction < 0 { MAX_PLAYERS } else { 1 }) % (MAX_PLAYERS + 1);
        self.player = (next > 0).then_some(next);
    }
    pub fn menu(&self, settings: &Preferences, screen: Vec2) -> Menu<MenuAction> {
        let with_action = |menu: Menu<MenuAction>, (index, action): (usize, &&'static str)| {
            let keys = if self.waiting == Some(index) {
                "press a key…".into()
            } else {
                Phrase::verbatim(keys_of(settings, self.player, action).join(", ").replace('_', " "))
            };
            menu.setting(["Left", "Right", "Up", "Down", "Fire"][index], keys, MenuAction::Rebind(index))
        };
        let whose = self
            .player
            .map_or("playing alone".into(), |player| Phrase::from("player {player} of several").with("player", player));
        let menu = page_menu(screen).stepper("For", whose, MenuAction::ChangeKeysPlayer);
        let reset = MenuAction::Adjust(|settings, _| (settings.keys, settings.shared_keys) = Default::default());
        ACTIONS.iter().enumerate().fold(menu, with_action).item("Reset", reset).item("Back", MenuAction::Back)
    }

    /// Binds a key to the waiting action, replacing that action's other keys on the same device. Escape cancels.
    pub fn bind(&mut self, name: &'static str, profile: &mut Profile) -> Result<(), &'static str> {
        let Some(action) = self.waiting.map(|index| ACTIONS[index]) else { return Ok(()) };
        if KEYS.contains(&name) && name != "p" {
            let player = self.player;
            profile.settings.change(move |settings| {
                let replaced =
                    keys_of(settings, player, action).into_iter().filter(|key| Key(key).device() == Key(name).device());
                for (key, action) in replaced.map(|key| (key, "")).chain([(name, action)]) {
                    match player.filter(|_| !Key(key).is_on_pad()) {
                        Some(player) => _ = settings.shared_keys.insert(key.into(), (player, action.into())),
                        None => _ = settings.keys.insert(key.into(), action.into()),
                    }
                }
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
