//! Passes keys and the pointer to the open menu.

use super::active_game::ActiveGame;
use super::context::Context;
use super::menu_actions::MenuActions;
use super::own_screen_input::OwnScreenInput;
use super::own_screen_runner::OwnScreenRunner;
use super::screen::{Page, PlayState, Screen};
use crate::app::input_event::Press;
use crate::app::launch::Edition;
use crate::app::menus::{Cards, GRACE, INPUT_DELAY, KeysPage, MenuAction, NameOutcome, OnlinePage};
use crate::app::ui::{Nav, theme};
use crate::input::{InputKind, player_of_pad};

pub struct MenuController<'a> {
    pub ctx: &'a mut Context,
    pub active: &'a mut ActiveGame,
}

impl MenuController<'_> {
    /// Moves the cursor to the item under the pointer, and returns whether there is one.
    pub fn hover(&mut self) -> bool {
        if self.active.own.is_shown() {
            return self.own_screen_input().hover();
        }
        let (point, pixel) = (self.ctx.ui_pointer(), self.ctx.held_input.pointer.unwrap_or_default());
        let under = match self.active.screen.cards() {
            Some(_) => self.active.game().sim().choice().and_then(|it| Cards::under(it, point, self.ctx.screen())),
            None => self.ctx.menu(self.active).and_then(|menu| menu.under(point)),
        };
        match &mut self.active.screen {
            Screen::Page(Page::Levels(picker), _) => {
                picker.under(point).inspect(|index| picker.chosen = *index).is_some()
            }
            Screen::Library(library) => {
                library.under(pixel, self.ctx.viewport()).inspect(|index| library.chosen = *index).is_some()
            }
            Screen::Page(Page::Keys(KeysPage { waiting: Some(_), .. }), _) => false,
            screen => under.zip(screen.cursor()).map(|(index, cursor)| *cursor = index).is_some(),
        }
    }

    pub fn press_in_menu(&mut self, press: &Press) {
        self.own_screen_runner().settle();
        let (is_own, has_controls) = (self.active.own.is_shown(), self.active.own.focused().is_some());
        let is_hint = self.ctx.launch.lacks_tools && self.active.screen.pause().is_some_and(|pause| pause.shows_game);
        let (menu, pointer) = (self.ctx.menu(self.active), self.ctx.ui_pointer());
        let nav = match press.key {
            "mouse_left" if is_own || is_hint => Some(Nav::Choose),
            "mouse_left" => {
                self.hover().then(|| menu.as_ref().and_then(|menu| menu.click(pointer)).unwrap_or(Nav::Choose))
            }
            key => Nav::of(key, self.ctx.persistence.profile.settings.data.action_named(key))
                .filter(|nav| !press.is_repeat || !matches!(nav, Nav::Choose | Nav::Back)),
        };
        let is_on_button =
            press.key == "mouse_left" && theme::holds(OnlinePage::button_area(self.ctx.screen()), pointer);
        let goes_online =
            is_own && self.ctx.offers_online(self.active) && (is_on_button || ["o", "pad_y"].contains(&press.key));
        match (&mut self.active.screen, nav) {
            (Screen::Title(_), _) if goes_online => self.perform(MenuAction::ShowOnline, 0),
            (Screen::Game { play_state: PlayState::Over(_), .. } | Screen::NameEntry(_), _)
                if self.active.shown_for < GRACE => {}
            (Screen::Game { play_state: PlayState::Choosing(_), .. }, _) if self.ctx.launch.is_automatic() => {}
            (Screen::Game { play_state: PlayState::Choosing(cards), .. }, Some(Nav::Choose))
                if cards.is_picked || self.active.shown_for < INPUT_DELAY => {}
            (Screen::Title(_), None) if press.key == "m" && self.ctx.launch.edition == Edition::Engine => {
                self.perform(MenuAction::ShowLibrary, 0)
            }
            (_, nav) if has_controls && nav != Some(Nav::Back) => self.own_screen_input().press(press, nav),
            (Screen::Game { play_state: PlayState::Choosing(_), .. }, nav) if nav != Some(Nav::Back) || !is_own => {
                self.press_on_cards(press, nav)
            }
            (Screen::NameEntry(name_entry), _) => {
                let outcome = name_entry.press(press, pointer, self.ctx.screen());
                if outcome != NameOutcome::Editing {
                    self.active.score = Some(name_entry.keep(&mut self.ctx.persistence.profile));
                    self.active.show(Screen::paused_or_over(self.active.game()));
                    self.own_screen_runner().settle();
                    if outcome == NameOutcome::Done && !self.active.own.is_shown() {
                        self.perform(MenuAction::ShowScores, 0);
                    }
                }
            }
            // A finger is no key.
            (Screen::Page(Page::Keys(KeysPage { waiting: waiting @ Some(_), .. }), _), _) if press.is_touch => {
                *waiting = None
            }
            (Screen::Page(Page::Keys(page @ KeysPage { waiting: Some(_), .. }), _), _) => {
                if let Some(Err(refusal)) =
                    (!press.is_repeat).then(|| page.bind(press.key, &mut self.ctx.persistence.profile))
                {
                    self.ctx.presenter.toasts.warn(refusal);
                }
            }
            (_, Some(Nav::Back)) => {
                self.perform(MenuAction::Back, 0);
                self.play_sound(Nav::Back);
            }
            (Screen::Game { play_state: PlayState::Paused(_), .. }, Some(Nav::Choose)) if is_own || is_hint => {
                self.perform(MenuAction::Resume, 0)
            }
            (Screen::Page(page, _), Some(Nav::Choose)) if is_own || matches!(page, Page::Own(_)) => {
                self.perform(MenuAction::Back, 0)
            }
            (_, Some(Nav::Choose)) if is_own => self.perform(MenuAction::Play, 0),
            _ if is_own => {}
            (Screen::Page(Page::Levels(level_picker), _), _) => {
                if let Some(action) = level_picker.press(press.key, nav, pointer) {
                    self.perform(action, 0);
                }
            }
            (Screen::Library(library), _) => {
                if let Some(action) = library.press(press.key, nav) {
                    self.perform(action, 0);
                }
                if nav.is_some() {
                    self.play_sound(Nav::Right);
                }
            }
            (screen, Some(nav)) => {
                let Some((menu, cursor)) = menu.zip(screen.cursor()) else { return };
                if let Some((action, direction)) = menu.navigate(cursor, nav) {
                    self.perform(action, direction);
                }
                self.play_sound(nav);
            }
            _ => {}
        }
    }

    fn press_on_cards(&mut self, press: &Press, nav: Option<Nav>) {
        let (choice, age) = (self.active.game().sim().choice().cloned(), self.active.shown_for);
        let Screen::Game { play_state: PlayState::Choosing(cards), .. } = &mut self.active.screen else { return };
        let before = cards.cursor;
        if let Some(option) = choice.and_then(|choice| cards.press(press, nav, &choice, self.ctx.screen(), age)) {
            let player = player_of_pad(press.pad, self.active.game().players());
            self.active.inputs.push(InputKind::Choose(option).by(player));
            self.play_sound(Nav::Choose);
        } else if cards.cursor != before {
            self.play_sound(Nav::Right);
        }
    }

    fn play_sound(&mut self, nav: Nav) {
        self.ctx.play_menu_sound(nav, self.active);
    }

    fn perform(&mut self, action: MenuAction, direction: i8) {
        MenuActions { ctx: self.ctx, active: self.active }.perform(action, direction);
    }

    fn own_screen_input(&mut self) -> OwnScreenInput<'_> {
        OwnScreenInput { ctx: self.ctx, active: self.active }
    }

    fn own_screen_runner(&mut self) -> OwnScreenRunner<'_> {
        OwnScreenRunner { ctx: self.ctx, active: self.active }
    }
}
