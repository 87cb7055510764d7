//! Takes keys and the pointer to the menu that is up, and carries out what it asks for.

use super::screen::{Behind, Moment, Page, Screen};
use super::state::Sitting;
use crate::app::launch::Edition;
use crate::app::menus::{Cards, ConfirmPage, GRACE, KeysPage, Order, Picker, ScoresPage, SettingsPage, Title};
use crate::app::signal::Press;
use crate::app::ui::{Nav, theme};
use crate::input::Input;
use crate::output::{Cue, Tone, Wave};
use crate::sim::Difficulty;

impl Sitting<'_> {
    /// Moves the cursor to what the pointer is on, and returns whether there is anything.
    pub fn hover(&mut self) -> bool {
        let window = self.desk.window;
        let (point, size) =
            (theme::view(window).locate(self.desk.hands.pointer.unwrap_or_default()), theme::size(window));
        let under = match self.run.screen.cards() {
            Some(_) => self.run.game().sim().choice().and_then(|choice| Cards::under(choice, point, size)),
            None => self.menu().and_then(|menu| menu.under(point, size)),
        };
        match &mut self.run.screen {
            Screen::Levels(picker) => picker.under(point, size).inspect(|index| picker.chosen = *index).is_some(),
            Screen::Shelf(shelf) => shelf.under(point, size).inspect(|index| shelf.chosen = *index).is_some(),
            Screen::Page(Page::Keys(KeysPage { waiting: Some(_), .. }), _) => false,
            screen => under.zip(screen.cursor()).map(|(index, cursor)| *cursor = index).is_some(),
        }
    }

    pub fn press_in_menu(&mut self, press: &Press) {
        let is_own = matches!(self.run.screen, Screen::OwnTitle(_)) || !self.run.screen.cover().is_empty();
        let nav = match press.key {
            "mouse_left" if !is_own => self.hover().then_some(Nav::Choose),
            key => Nav::of(key, self.desk.profile.settings.data.action_named(key))
                .filter(|nav| !press.is_repeat || !matches!(nav, Nav::Choose | Nav::Back)),
        };
        let menu = self.menu();
        match (&mut self.run.screen, nav) {
            (Screen::Game { moment: Moment::Over(_), .. } | Screen::Naming(_), _) if self.run.shown_for < GRACE => {}
            (Screen::Game { moment: Moment::Choosing(_), .. }, _) if self.desk.launch.is_automatic() => {}
            (Screen::Game { moment: Moment::Choosing(_), .. }, _) => self.press_on_cards(press, nav),
            (Screen::Naming(naming), _) => {
                let Some(score) = naming.press(press).then(|| naming.keep(&mut self.desk.profile)) else { return };
                self.run.score = Some(score);
                self.obey(Order::ShowScores, 0);
            }
            (Screen::Page(Page::Keys(page @ KeysPage { waiting: Some(_), .. }), _), _) => {
                if let Some(Err(refusal)) = (!press.is_repeat).then(|| page.bind(press.key, &mut self.desk.profile)) {
                    self.desk.presenter.toasts.warn(refusal);
                }
            }
            (_, Some(Nav::Back)) => self.obey(Order::Back, 0),
            (Screen::Levels(picker), _) => {
                picker.press(press.key, nav).into_iter().for_each(|order| self.obey(order, 0))
            }
            (Screen::Shelf(shelf), _) => {
                shelf.press(press.key, nav).into_iter().for_each(|order| self.obey(order, 0));
                nav.into_iter().for_each(|_| self.click(440.0));
            }
            (Screen::Title(_) | Screen::OwnTitle(_), None)
                if press.key == "m" && self.desk.launch.edition == Edition::Engine =>
            {
                self.obey(Order::ShowShelf, 0)
            }
            (_, Some(Nav::Choose)) if is_own => self.obey(Order::Play, 0),
            (screen, Some(nav)) => {
                let Some((menu, cursor)) = menu.zip(screen.cursor()) else { return };
                menu.navigate(cursor, nav).into_iter().for_each(|(order, way)| self.obey(order, way));
                self.click(if nav == Nav::Choose { 660.0 } else { 440.0 });
            }
            _ => {}
        }
    }

    fn press_on_cards(&mut self, press: &Press, nav: Option<Nav>) {
        let (count, age) = (self.run.game().sim().choice().map_or(0, |choice| choice.cards.len()), self.run.shown_for);
        let Screen::Game { moment: Moment::Choosing(cards), .. } = &mut self.run.screen else { return };
        let before = cards.cursor;
        if let Some(option) = cards.press(press, nav, count, age) {
            self.run.inputs.push(Input::Choose(option));
            self.click(660.0);
        } else if cards.cursor != before {
            self.click(440.0);
        }
    }

    fn click(&mut self, hertz: f64) {
        let tone = Tone { wave: Wave::Triangle, from: hertz, to: hertz, duration: 0.06, delay: 0.0, volume: 0.3 };
        self.desk.presenter.audio.play(&[Cue::Tone(tone)], &self.desk.sources);
    }

    fn show_page(&mut self, page: Page) {
        self.run.show(Screen::Page(page, if self.run.screen.is_front() { Behind::Title } else { Behind::Game }));
    }

    pub fn show_levels(&mut self, chosen: usize) {
        let picker = Picker::new(self.run.session.sources().clone(), chosen);
        self.run.show(picker.map_or(Screen::Title(Title::default()), |picker| Screen::Levels(picker.into())));
    }

    /// `way` is that in which a setting's value goes.
    fn obey(&mut self, order: Order, way: i8) {
        let mut done = Ok(());
        let would_lose_run = self.run.game().program().has_permadeath && self.situation().continued_level().is_some();
        match order {
            Order::Play if would_lose_run => self.show_page(Page::Confirm(ConfirmPage { cursor: 0, level: None })),
            Order::PlayFrom(index) if would_lose_run => {
                self.show_page(Page::Confirm(ConfirmPage { cursor: 0, level: Some(index) }))
            }
            Order::ReplaceRun(level) => {
                self.desk.profile.set_progress(None);
                self.obey(level.map_or(Order::Play, Order::PlayFrom), 0);
            }
            Order::Play => {
                // The level that `--level` names may have been renamed since.
                let level = self.desk.launch.setup.level.clone();
                let level = level.filter(|level| self.run.game().program().find_level(level).is_ok());
                done = self.start(self.desk.new_setup(level))
            }
            Order::Continue => done = self.continue_run(),
            Order::PlayFrom(index) => self.go_to(index),
            Order::Resume => self.resume(),
            Order::Restart => self.go_to(self.run.level_index()),
            Order::Quit => self.desk.wishes.is_done = true,
            Order::Back => self.go_back(),
            Order::ShowTitle => done = self.open_title(),
            Order::ShowLevels => self.show_levels(self.situation().continued_level().unwrap_or(0)),
            Order::ShowScores => self.show_page(Page::Scores(ScoresPage { cursor: 0, newest: self.run.score.clone() })),
            Order::ShowShelf => self.show_shelf(),
            Order::PlayFromShelf => self.leave_shelf(true),
            Order::ShowSettings => self.show_page(Page::Settings(SettingsPage::default())),
            Order::ShowKeys => self.show_page(Page::Keys(KeysPage::new(self.run.game().players()))),
            Order::Rebind(action) => {
                if let Screen::Page(Page::Keys(page), _) = &mut self.run.screen {
                    page.waiting = (way == 0).then_some(action);
                }
            }
            Order::ChangeKeysPlayer => {
                if let Screen::Page(Page::Keys(page), _) = &mut self.run.screen {
                    page.change_player(way);
                }
            }
            Order::ChangeDifficulty => {
                self.desk.launch.difficulty = None;
                let step = if way < 0 { 2 } else { 1 };
                self.desk
                    .profile
                    .settings
                    .change(move |it| it.difficulty = Difficulty::ALL[(it.difficulty as usize + step) % 3]);
            }
            Order::Adjust(adjust) => self.desk.profile.settings.change(move |settings| adjust(settings, way)),
        }
        done.unwrap_or_else(|problem| self.fail(problem));
    }

    fn go_back(&mut self) {
        let last_item = self.menu().map_or(0, |menu| menu.items.len() - 1);
        match &mut self.run.screen {
            Screen::Page(Page::Keys(_), _) => self.obey(Order::ShowSettings, 0),
            Screen::Game { moment: Moment::Over(_), .. } => self.obey(Order::ShowTitle, 0),
            Screen::Title(title) => title.cursor = last_item,
            Screen::Rewinding(_) => {}
            Screen::Shelf(_) => self.leave_shelf(false),
            screen if screen.is_front() => self.run.show(Screen::Title(Title::default())),
            _ => self.run.show(Screen::at_rest(self.run.game())),
        }
    }
}
