//! What each screen offers, and what choosing it does.

use super::{Player, Screen};
use crate::app::menu::{Layout, Menu, Nav};
use crate::app::picker::Picker;
use crate::app::profile::Settings;
use crate::app::signal::Press;
use crate::app::ui;
use crate::play::Setup;
use crate::script::Difficulty;
use crate::script::api::input::{ACTIONS, KEYS, Key};
use crate::script::output::{Cue, Tone, Wave};

pub const LONGEST_NAME: usize = 14;
/// The end of a game ignores keys for this long, since fire may still be hammered.
const GRACE: f64 = 0.5;
/// What a gamepad can spell a name with.
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

#[derive(Clone, Copy)]
pub enum Action {
    Open(Screen),
    Back,
    Play,
    Continue,
    Resume,
    Restart,
    ToTitle,
    Quit,
    /// Takes the way in which the value goes: -1, 1, or 0 for onward and round.
    Adjust(fn(&mut Settings, i8)),
}

fn stepped(volume: u8, way: i8) -> u8 {
    if way == 0 { (volume.min(10) + 1) % 11 } else { volume.saturating_add_signed(way).min(10) }
}

fn keys_of(settings: &Settings, action: &str) -> Vec<&'static str> {
    KEYS.iter().copied().filter(|key| settings.action_of(Key(key)).is_some_and(|bound| bound.0 == action)).collect()
}

fn settings_menu(settings: &Settings) -> Menu<Action> {
    let bar = |steps: u8| (0..10).map(|step| if step < steps { '■' } else { '□' }).collect::<String>();
    let switch = |is_on| if is_on { "On" } else { "Off" };
    Menu::new(Layout::Column(-120.0, 440.0))
        .setting(
            "Volume",
            bar(settings.volume),
            Action::Adjust(|settings, way| settings.volume = stepped(settings.volume, way)),
        )
        .setting(
            "Music",
            bar(settings.music),
            Action::Adjust(|settings, way| settings.music = stepped(settings.music, way)),
        )
        .setting("Fullscreen", switch(settings.fullscreen), Action::Adjust(|settings, _| settings.fullscreen ^= true))
        .setting(
            "Reduced motion",
            switch(settings.reduced_motion),
            Action::Adjust(|settings, _| settings.reduced_motion ^= true),
        )
        .setting(
            "Colour-blind patterns",
            switch(settings.patterns),
            Action::Adjust(|settings, _| settings.patterns ^= true),
        )
        .item("Keys", Action::Open(Screen::Keys))
        .item("Back", Action::Back)
}

impl Player {
    pub(super) fn menu(&self) -> Menu<Action> {
        let settings = &self.profile.settings.data;
        match self.screen {
            Screen::Title => self.title_menu(),
            Screen::Settings => settings_menu(settings),
            Screen::Keys | Screen::Binding(_) => {
                let with_action = |menu: Menu<Action>, (index, action): (usize, &&str)| {
                    let keys = if self.screen == Screen::Binding(index) {
                        "press a key…".into()
                    } else {
                        keys_of(settings, action).join(", ")
                    };
                    menu.setting(
                        action[..1].to_uppercase() + &action[1..],
                        keys.replace('_', " "),
                        Action::Open(Screen::Binding(index)),
                    )
                };
                let menu = ACTIONS.iter().enumerate().fold(Menu::new(Layout::Column(-120.0, 440.0)), with_action);
                menu.item("Reset", Action::Adjust(|settings, _| settings.keys.clear())).item("Back", Action::Back)
            }
            Screen::Scores => Menu::new(Layout::Column(230.0, 200.0)).item("Back", Action::Back),
            Screen::Paused if self.rewind.is_none() => Menu::new(Layout::Row(22.0))
                .item("Resume", Action::Resume)
                .item("Restart level", Action::Restart)
                .item("Settings", Action::Open(Screen::Settings))
                .item("Quit to title", Action::ToTitle),
            Screen::Over if self.cover.is_empty() => Menu::new(Layout::Column(70.0, 260.0))
                .item("Play again", Action::Play)
                .item("High scores", Action::Open(Screen::Scores))
                .item("Title", Action::ToTitle),
            _ => Menu::new(Layout::Row(0.0)),
        }
    }

    fn continued_level(&self) -> Option<usize> {
        let progress = self.profile.progress()?;
        self.game()?.vm.program().levels.iter().position(|level| *level.def.name == progress.level)
    }

    fn title_menu(&self) -> Menu<Action> {
        let mut menu = Menu::new(Layout::Column(-10.0, 280.0));
        if let Some(index) = self.continued_level() {
            menu = menu.item(format!("Continue at level {}", index + 1), Action::Continue);
        }
        let harder = |settings: &mut Settings, way: i8| {
            settings.difficulty = Difficulty::ALL[(settings.difficulty as usize + if way < 0 { 2 } else { 1 }) % 3]
        };
        menu.item("New game", Action::Play)
            .setting("Difficulty", format!("‹ {} ›", self.new_setup(None).difficulty.name()), Action::Adjust(harder))
            .item("Levels", Action::Open(Screen::Levels))
            .item("High scores", Action::Open(Screen::Scores))
            .item("Settings", Action::Open(Screen::Settings))
            .item("Quit", Action::Quit)
    }

    /// Moves the cursor to what the pointer is on, and returns whether there is anything.
    pub(super) fn hover(&mut self) -> bool {
        let (point, screen) = (ui::view(self.window).locate(self.pointer.unwrap_or_default()), ui::size(self.window));
        if let Some(picker) = &mut self.picker {
            return picker.under(point, screen).inspect(|index| picker.chosen = *index).is_some();
        }
        !matches!(self.screen, Screen::Binding(_))
            && self.menu().under(point, screen).inspect(|index| self.cursor = *index).is_some()
    }

    pub(super) fn press_in_menu(&mut self, press: &Press) {
        let action =
            Key::named(press.key).ok().and_then(|key| self.profile.settings.data.action_of(key)).map(|action| action.0);
        let is_own = self.screen == Screen::OwnTitle || !self.cover.is_empty();
        let nav = match press.key {
            "mouse_left" if !is_own => self.hover().then_some(Nav::Choose),
            key => Nav::of(key, action).filter(|nav| !press.is_repeat || !matches!(nav, Nav::Choose | Nav::Back)),
        };
        match (self.screen, nav, &mut self.picker) {
            (Screen::Over | Screen::Naming, ..) if self.shown_for < GRACE => {}
            (Screen::Naming, ..) => self.type_name(press),
            (Screen::Binding(index), ..) if !press.is_repeat => self.bind(index, press.key),
            (Screen::Binding(_), ..) => {}
            (_, Some(Nav::Back), _) => self.act(Action::Back, 0),
            (_, Some(Nav::Choose), Some(picker)) => {
                let chosen = picker.chosen;
                self.start_at(chosen);
            }
            (_, Some(nav), Some(picker)) => picker.navigate(nav),
            (_, None, Some(picker)) => picker.turn_page(
                isize::from(["pagedown", "pad_r"].contains(&press.key))
                    - isize::from(["pageup", "pad_l"].contains(&press.key)),
            ),
            (_, Some(Nav::Choose), _) if is_own => self.act(Action::Play, 0),
            (_, Some(nav), _) if !is_own => {
                if let Some((action, way)) = self.menu().navigate(&mut self.cursor, nav) {
                    self.act(action, way);
                }
                self.click(if nav == Nav::Choose { 660.0 } else { 440.0 });
            }
            _ => {}
        }
    }

    fn click(&mut self, hertz: f64) {
        let tone = Tone { wave: Wave::Triangle, from: hertz, to: hertz, duration: 0.06, delay: 0.0, volume: 0.3 };
        self.theater.audio.play(&[Cue::Tone(tone)], &self.sources);
    }

    fn act(&mut self, action: Action, way: i8) {
        let mut done = Ok(());
        match action {
            Action::Open(Screen::Levels) => {
                self.picker = self
                    .session
                    .as_ref()
                    .and_then(|session| Picker::new(session.sources().clone(), self.continued_level().unwrap_or(0)));
                self.show(if self.picker.is_some() { Screen::Levels } else { Screen::Title });
            }
            Action::Open(screen @ Screen::Binding(_)) if way == 0 => self.screen = screen,
            Action::Open(Screen::Binding(_)) => {}
            Action::Open(screen) => self.show(screen),
            Action::Back => {
                self.picker = None;
                match self.screen {
                    Screen::Keys => self.show(Screen::Settings),
                    Screen::Over => done = self.open_title(),
                    Screen::Title => self.cursor = self.menu().items.len() - 1,
                    _ if self.is_backdrop => self.show(Screen::Title),
                    _ => self.show(if self.game().is_some_and(|game| game.is_over()) {
                        Screen::Over
                    } else {
                        Screen::Paused
                    }),
                }
            }
            Action::Play => done = self.start(self.new_setup(self.launch.setup.level.clone())),
            Action::Continue => {
                let (Some(progress), Some(index)) = (self.profile.progress().cloned(), self.continued_level()) else {
                    return;
                };
                let (difficulty, carried) = (progress.difficulty, Some((progress.score, progress.lives)));
                done = self.start(Setup { difficulty, carried, ..self.new_setup(Some((index + 1).to_string())) });
                self.session.iter_mut().for_each(|session| session.is_fair &= progress.is_fair);
                self.listed_at = progress.listed_at;
            }
            Action::Resume => self.resume(),
            Action::Restart => self.go_to(self.game().map_or(0, |game| game.vm.sim().stage.index)),
            Action::ToTitle => done = self.open_title(),
            Action::Quit => self.wishes.is_done = true,
            Action::Adjust(adjust) => {
                self.launch.difficulty.take_if(|_| self.screen == Screen::Title);
                self.profile.settings.change(|settings| adjust(settings, way));
            }
        }
        done.unwrap_or_else(|problem| self.fail(problem));
    }

    /// A key takes the place of the action's other keys on the same device.
    fn bind(&mut self, index: usize, name: &'static str) {
        if KEYS.contains(&name) && name != "p" {
            self.profile.settings.change(|settings| {
                let replaced =
                    keys_of(settings, ACTIONS[index]).into_iter().filter(|key| Key(key).device() == Key(name).device());
                settings.keys.extend(
                    replaced
                        .map(|key| (key.to_owned(), String::new()))
                        .chain([(name.to_owned(), ACTIONS[index].to_owned())]),
                );
            });
        } else if name != "escape" {
            return self.theater.toasts.warn("That key cannot be bound; press another, or Esc");
        }
        self.screen = Screen::Keys;
    }

    /// Gives the new score the name that has been typed so far.
    pub(super) fn keep_name(&mut self) {
        let name = self.typed_name.take().filter(|name| !name.trim().is_empty());
        if let Some((score, name)) = self.new_score.as_mut().zip(name) {
            self.profile.rename_score(score, name.trim());
        }
    }

    fn type_name(&mut self, press: &Press) {
        let name = self.typed_name.get_or_insert_default();
        match press.editing_key() {
            "return" | "escape" | "pad_a" | "mouse_left" => {
                self.keep_name();
                return self.show(Screen::Scores);
            }
            "backspace" | "left" | "pad_left" | "stick_left" | "pad_b" => _ = name.pop(),
            "right" | "pad_right" | "stick_right" => name.push('A'),
            "up" | "pad_up" | "down" | "pad_down" => {
                let step = if press.key.ends_with("up") { 1 } else { LETTERS.len() - 1 };
                let next = name.pop().and_then(|last| LETTERS.find(last)).map_or(0, |at| (at + step) % LETTERS.len());
                name.push_str(&LETTERS[next..=next]);
            }
            _ => name.push_str(&press.text),
        }
        *name = name.trim_start().chars().take(LONGEST_NAME).collect();
    }
}
