//! Passes keys and the pointer to the open menu, and carries out the menu's actions.

use super::active_game::ActiveGame;
use super::context::Context;
use super::game_switcher::GameSwitcher;
use super::pack_switcher::PackSwitcher;
use super::playback::Playback;
use super::screen::{Backdrop, Page, PlayState, Screen};
use crate::app::input_event::Press;
use crate::app::launch::Edition;
use crate::app::menus::{
    Cards, ConfirmPage, GRACE, KeysPage, MenuAction, NameOutcome, Question, ScoresPage, SettingsPage, Title,
};
use crate::app::ui::Nav;
use crate::input::{InputKind, player_of_pad};
use crate::output::{Cue, Tone, Wave};
use crate::sim::{Difficulty, ThemeSounds};

pub struct MenuController<'a> {
    pub ctx: &'a mut Context,
    pub active: &'a mut ActiveGame,
}

impl MenuController<'_> {
    /// Moves the cursor to the item under the pointer, and returns whether there is one.
    pub fn hover(&mut self) -> bool {
        let (point, pixel) = (self.ctx.ui_pointer(), self.ctx.held_input.pointer.unwrap_or_default());
        let under = match self.active.screen.cards() {
            Some(_) => self.active.game().sim().choice().and_then(|it| Cards::under(it, point, self.ctx.screen())),
            None => self.ctx.menu(self.active).and_then(|menu| menu.under(point)),
        };
        match &mut self.active.screen {
            Screen::Levels(picker) => picker.under(point).inspect(|index| picker.chosen = *index).is_some(),
            Screen::Library(library) => {
                library.under(pixel, self.ctx.viewport()).inspect(|index| library.chosen = *index).is_some()
            }
            Screen::Page(Page::Keys(KeysPage { waiting: Some(_), .. }), _) => false,
            screen => under.zip(screen.cursor()).map(|(index, cursor)| *cursor = index).is_some(),
        }
    }

    pub fn press_in_menu(&mut self, press: &Press) {
        let is_own = matches!(self.active.screen, Screen::OwnTitle(_)) || !self.active.screen.cover().is_empty();
        let (menu, pointer) = (self.ctx.menu(self.active), self.ctx.ui_pointer());
        let nav = match press.key {
            "mouse_left" if !is_own => {
                self.hover().then(|| menu.as_ref().and_then(|menu| menu.click(pointer)).unwrap_or(Nav::Choose))
            }
            key => Nav::of(key, self.ctx.persistence.profile.settings.data.action_named(key))
                .filter(|nav| !press.is_repeat || !matches!(nav, Nav::Choose | Nav::Back)),
        };
        match (&mut self.active.screen, nav) {
            (Screen::Game { play_state: PlayState::Over(_), .. } | Screen::NameEntry(_), _)
                if self.active.shown_for < GRACE => {}
            (Screen::Game { play_state: PlayState::Choosing(_), .. }, _) if self.ctx.launch.is_automatic() => {}
            (Screen::Game { play_state: PlayState::Choosing(_), .. }, _) => self.press_on_cards(press, nav),
            (Screen::NameEntry(name_entry), _) => {
                let outcome = name_entry.press(press, pointer, self.ctx.screen());
                if outcome != NameOutcome::Editing {
                    self.active.score = Some(name_entry.keep(&mut self.ctx.persistence.profile));
                    self.active.show(Screen::paused_or_over(self.active.game()));
                    self.playback().draw_own_screen();
                    if outcome == NameOutcome::Done && self.active.screen.cover().is_empty() {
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
            (Screen::Levels(level_picker), _) => {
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
            (Screen::Title(_) | Screen::OwnTitle(_), None)
                if press.key == "m" && self.ctx.launch.edition == Edition::Engine =>
            {
                self.perform(MenuAction::ShowLibrary, 0)
            }
            (_, Some(Nav::Choose)) if is_own => self.perform(MenuAction::Play, 0),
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
        let program = self.active.game().program();
        let sounds = ThemeSounds::of(&program.theme.sounds);
        let (own, hertz) = match nav {
            Nav::Choose => (sounds.pick, Some(660.0)),
            Nav::Back => (sounds.back, None),
            _ => (sounds.r#move, Some(440.0)),
        };
        let beep =
            |hertz| Tone { wave: Wave::Triangle, from: hertz, to: hertz, duration: 0.06, delay: 0.0, volume: 0.3 };
        let cue = own.map(|path| Cue::Play { path, volume: 1.0, pitch: 1.0 }).or(hertz.map(beep).map(Cue::Tone));
        self.ctx.presenter.audio.play(cue.as_slice(), program.sources());
    }

    fn ask(&mut self, question: Question) {
        self.show_page(Page::Confirm(ConfirmPage::new(question)));
    }

    fn show_page(&mut self, page: Page) {
        self.active
            .show(Screen::Page(page, if self.active.screen.is_title() { Backdrop::Title } else { Backdrop::Game }));
    }

    /// Carries out a menu action. `direction` is the direction in which a setting changes: -1, 1, or 0 if it was chosen.
    fn perform(&mut self, action: MenuAction, direction: i8) {
        let mut done = Ok(());
        let would_lose_run = self.active.game().program().has_permadeath
            && self.ctx.menu_context(self.active).continued_level().is_some();
        match action {
            MenuAction::Play if would_lose_run => self.ask(Question::ReplaceRun(None)),
            MenuAction::PlayFrom(index) if would_lose_run => self.ask(Question::ReplaceRun(Some(index))),
            MenuAction::Restart if self.active.has_score_at_stake() => self.ask(Question::Restart),
            MenuAction::AllowRewind => {
                self.active.knows_of_forfeit = true;
                self.go_back();
            }
            MenuAction::ReplaceRun(level) => {
                self.ctx.persistence.profile.set_progress(None);
                self.perform(level.map_or(MenuAction::Play, MenuAction::PlayFrom), 0);
            }
            MenuAction::Play => {
                // The level that `--level` names may have been renamed since.
                let level = self.ctx.launch.setup.level.clone();
                let level = level.filter(|level| self.active.game().program().find_level(level).is_ok());
                let setup = self.ctx.new_setup(level);
                done = self.game_switcher().start(setup)
            }
            MenuAction::Continue => done = self.game_switcher().continue_run(),
            MenuAction::PlayFrom(index) => self.game_switcher().go_to(index),
            MenuAction::Resume => self.playback().resume(),
            MenuAction::Restart | MenuAction::RestartAnyway => {
                self.active.knows_of_forfeit = true;
                let index = self.active.level_index();
                self.game_switcher().go_to(index)
            }
            MenuAction::Quit => self.ctx.requests.is_done = true,
            MenuAction::Back => self.go_back(),
            MenuAction::ShowTitle => done = self.game_switcher().open_title(),
            MenuAction::ShowLevels => self
                .active
                .show_levels(self.ctx.menu_context(self.active).continued_level().unwrap_or(0), self.ctx.screen()),
            MenuAction::ShowScores => {
                self.show_page(Page::Scores(ScoresPage { cursor: 0, newest: self.active.score.clone() }))
            }
            MenuAction::ShowLibrary => self.pack_switcher().show_library(),
            MenuAction::PlayFromLibrary => self.pack_switcher().leave_library(true),
            MenuAction::ShowSettings => self.show_page(Page::Settings(SettingsPage::default())),
            MenuAction::ShowKeys => self.show_page(Page::Keys(KeysPage::new(self.active.game().players()))),
            MenuAction::Rebind(action) => {
                if let Screen::Page(Page::Keys(page), _) = &mut self.active.screen {
                    page.waiting = (direction == 0).then_some(action);
                }
            }
            MenuAction::ChangeKeysPlayer => {
                if let Screen::Page(Page::Keys(page), _) = &mut self.active.screen {
                    page.change_player(direction);
                }
            }
            MenuAction::ChangeDifficulty => {
                self.ctx.launch.difficulty = None;
                let step = if direction < 0 { 2 } else { 1 };
                self.ctx
                    .persistence
                    .profile
                    .settings
                    .change(move |it| it.difficulty = Difficulty::ALL[(it.difficulty as usize + step) % 3]);
            }
            MenuAction::Adjust(adjust) => {
                self.ctx.persistence.profile.settings.change(move |settings| adjust(settings, direction))
            }
        }
        done.unwrap_or_else(|problem| self.playback().fail(problem));
    }

    fn go_back(&mut self) {
        let last_item = self.ctx.menu(self.active).map_or(0, |menu| menu.items.len() - 1);
        match &mut self.active.screen {
            Screen::Page(Page::Keys(_), _) => self.perform(MenuAction::ShowSettings, 0),
            Screen::Game { play_state: PlayState::Over(_), .. } => self.perform(MenuAction::ShowTitle, 0),
            Screen::Title(title) => title.cursor = last_item,
            Screen::Rewinding(_) => {}
            Screen::Library(_) => self.pack_switcher().leave_library(false),
            screen if screen.is_title() => self.active.show(Screen::Title(Title::default())),
            _ => {
                self.active.show(Screen::paused_or_over(self.active.game()));
                // Nobody is still pressing fire by now.
                self.active.shown_for = GRACE;
            }
        }
    }

    fn game_switcher(&mut self) -> GameSwitcher<'_> {
        GameSwitcher { ctx: self.ctx, active: self.active }
    }

    fn playback(&mut self) -> Playback<'_> {
        Playback { ctx: self.ctx, active: self.active }
    }

    fn pack_switcher(&mut self) -> PackSwitcher<'_> {
        PackSwitcher { ctx: self.ctx, active: self.active }
    }
}
