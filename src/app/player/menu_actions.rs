//! Carries out what menus ask for, and goes from one menu to another.

use std::rc::Rc;

use super::active_game::{ActiveGame, Return};
use super::context::Context;
use super::game_switcher::GameSwitcher;
use super::online_actions;
use super::pack_switcher::PackSwitcher;
use super::playback::Playback;
use super::screen::{Page, PlayState, Screen};
use crate::app::launch::Edition;
use crate::app::menus::{
    ConfirmPage, CreditsPage, GRACE, KeysPage, LicensesPage, MenuAction, OnlinePage, Question, ScoresPage,
    SettingsPage, Title,
};
use crate::language::offered;
use crate::pack::licenses;
use crate::play::Setup;
use crate::script::screen::NewGame;
use crate::sim::Difficulty;

/// Returns the index that follows another in a direction, in a list that wraps around.
fn stepped(index: usize, direction: i8, count: usize) -> usize {
    (index + if direction < 0 { count - 1 } else { 1 }) % count
}

pub struct MenuActions<'a> {
    pub ctx: &'a mut Context,
    pub active: &'a mut ActiveGame,
}

impl MenuActions<'_> {
    /// Carries out a menu action. `direction` is the direction in which a setting changes: -1, 1, or 0 if it was chosen.
    pub fn perform(&mut self, action: MenuAction, direction: i8) {
        let mut done = Ok(());
        match action {
            MenuAction::ShowTitle if self.ctx.launch.is_guest => self.open("online"),
            _ if action.is_for_host() && self.ctx.launch.is_guest => self.refuse_guest(),
            MenuAction::Play if self.active.screen.is_title() => self.new_game(NewGame::default()),
            MenuAction::Play => self.new_game(self.active.request.clone()),
            MenuAction::PlayFrom(index) => self.new_game(NewGame { level: Some(index), ..NewGame::default() }),
            MenuAction::ReplaceRun => {
                self.ctx.persistence.profile.set_progress(None);
                self.new_game(self.active.unconfirmed.clone());
            }
            MenuAction::Continue => done = self.game_switcher().continue_run(),
            MenuAction::Resume => self.playback().resume(),
            MenuAction::Restart if self.active.has_score_at_stake() => self.ask(Question::Restart),
            MenuAction::Restart | MenuAction::RestartAnyway => {
                self.active.knows_of_forfeit = true;
                let index = self.active.level_index();
                self.game_switcher().go_to(index)
            }
            MenuAction::AllowRewind => {
                self.active.knows_of_forfeit = true;
                self.go_back();
            }
            MenuAction::Quit => self.ctx.requests.is_done = true,
            MenuAction::Back => self.go_back(),
            MenuAction::ShowTitle => done = self.game_switcher().open_title(),
            MenuAction::ShowLibrary => self.pack_switcher().show_library(),
            MenuAction::PlayFromLibrary => self.pack_switcher().leave_library(true),
            MenuAction::ShowLevels => self.open("levels"),
            MenuAction::ShowScores => self.open("scores"),
            // A page has no other choice than to host.
            MenuAction::ShowOnline if self.ctx.launch.edition == Edition::Page && self.ctx.online.is_none() => {
                online_actions::host(self.ctx, self.active)
            }
            MenuAction::ShowOnline => self.push_page(Page::Online(OnlinePage::default())),
            MenuAction::Host => online_actions::host(self.ctx, self.active),
            MenuAction::Join => self.ctx.requests.pastes = true,
            MenuAction::CopyLink => {
                self.ctx.requests.copies = self.ctx.online.as_ref().and_then(|it| Some(it.link()?.to_string()))
            }
            MenuAction::GoOffline if self.ctx.launch.is_guest => online_actions::leave(self.ctx),
            MenuAction::GoOffline => {
                online_actions::stop_hosting(self.ctx);
                self.ctx.launch.online = None;
                self.go_back();
            }
            MenuAction::ShowSettings => self.open("settings"),
            MenuAction::ShowKeys => self.push_page(Page::Keys(KeysPage::new(self.active.local_players()))),
            MenuAction::ShowCredits => self.push_page(Page::Credits(CreditsPage::default())),
            MenuAction::ShowLicenses => {
                self.active.trail.push((Return::Page("credits".into()), 0));
                self.push_page(Page::Licenses(LicensesPage::new(licenses::text(&self.ctx.launch.pack))));
            }
            other => self.adjust(other, direction),
        }
        done.unwrap_or_else(|problem| self.playback().fail(problem));
    }

    /// Carries out an action that stays on its page.
    fn adjust(&mut self, action: MenuAction, direction: i8) {
        let screen = self.ctx.screen();
        let (program, profile) = (self.active.game().program(), &mut self.ctx.persistence.profile);
        match (action, &mut self.active.screen) {
            (MenuAction::Rebind(action), Screen::Page(Page::Keys(page), _)) => {
                page.waiting = (direction == 0).then_some(action)
            }
            (MenuAction::ChangeKeysPlayer, Screen::Page(Page::Keys(page), _)) => page.change_player(direction),
            (MenuAction::TurnCreditsPage, Screen::Page(Page::Credits(page), _)) => page.turns += 1,
            (MenuAction::TurnLicensesPage(is_forward), Screen::Page(Page::Licenses(page), _)) => {
                page.turn(is_forward, screen)
            }
            (MenuAction::Adjust(adjust), _) => profile.settings.change(move |settings| adjust(settings, direction)),
            (MenuAction::ChangeDifficulty, _) => {
                self.ctx.launch.difficulty = None;
                profile
                    .settings
                    .change(move |it| it.difficulty = Difficulty::ALL[stepped(it.difficulty as usize, direction, 3)]);
            }
            (MenuAction::ChangeOption(index), _) => {
                let option = &program.options.0[index];
                let next = stepped(option.index_in(&self.ctx.chosen_options()), direction, option.values.len());
                self.ctx.launch.setup.options.remove(&*option.name);
                self.ctx.persistence.profile.set_option(option.name.to_string(), option.values[next].spelled());
            }
            (MenuAction::ChangeLanguage, _) => {
                let codes = Vec::from_iter(offered(program.sources()));
                let present = codes.iter().position(|code| *code == self.ctx.presenter.translator.code).unwrap_or(0);
                self.ctx.set_language(codes[stepped(present, direction, codes.len())].clone(), self.active);
            }
            _ => {}
        }
    }

    /// Begins a new game, after asking if that would end a run for good.
    pub fn new_game(&mut self, request: NewGame) {
        if self.ctx.launch.is_guest {
            return self.refuse_guest();
        }
        let program = self.active.game().program();
        if program.has_permadeath && self.ctx.menu_context(self.active).continued_level().is_some() {
            self.active.unconfirmed = request;
            return self.ask(Question::ReplaceRun);
        }
        // The level that `--level` names may have been renamed since.
        let flagged = self.ctx.launch.setup.level.clone().filter(|level| program.find_level(level).is_ok());
        let usual = self.ctx.new_setup(request.level.map(|index| (index + 1).to_string()).or(flagged));
        let (difficulty, options) = (request.difficulty.unwrap_or(usual.difficulty), request.options.clone());
        match self.game_switcher().start(Setup { difficulty, options, players: request.players, ..usual }) {
            Ok(()) => self.active.request = request,
            Err(problem) => self.playback().fail_toward(problem, request.level),
        }
    }

    fn refuse_guest(&mut self) {
        self.ctx.presenter.toasts.warn("Only the host can do that");
    }

    fn ask(&mut self, question: Question) {
        self.push_page(Page::Confirm(ConfirmPage::new(question)));
    }

    /// Shows a page from which Back returns to the present screen.
    fn push_page(&mut self, page: Page) {
        let (mut trail, active) = (std::mem::take(&mut self.active.trail), &mut *self.active);
        let present = match (&active.screen, active.screen.name(active.game())) {
            (Screen::Page(..), name) => name.map(|name| Return::Page(name.into())),
            (Screen::Game { play_state: PlayState::Choosing(_), .. }, _) => Some(Return::Choice),
            _ => Some(Return::Base),
        };
        trail.extend(present.map(|present| (present, active.own.focus)));
        active.show_page(page);
        let shown = active.screen.name(active.game()).map(|name| Return::Page(name.into()));
        trail.truncate(trail.iter().position(|(earlier, _)| Some(earlier) == shown.as_ref()).unwrap_or(usize::MAX));
        active.trail = trail;
    }

    fn page_named(&self, name: &str) -> Option<Page> {
        Some(match name {
            "settings" => Page::Settings(SettingsPage::default()),
            "scores" => Page::Scores(ScoresPage { cursor: 0, newest: self.active.score.clone() }),
            "levels" => self
                .active
                .levels_page(self.ctx.menu_context(self.active).continued_level().unwrap_or(0), self.ctx.screen())?,
            name if self.active.game().program().has_screen(name) => Page::Own(Rc::from(name)),
            "keys" => Page::Keys(KeysPage::new(self.active.local_players())),
            "credits" => Page::Credits(CreditsPage::default()),
            _ => return None,
        })
    }

    /// Goes to a screen by its name, whether the engine or the pack draws it.
    pub fn open(&mut self, name: &str) {
        let screen = &self.active.screen;
        match name {
            _ if screen.name(self.active.game()) == Some(name) => {}
            "title" if screen.is_title() => self.active.show(Screen::Title(Title::default())),
            "title" => self.perform(MenuAction::ShowTitle, 0),
            "online" if !self.active.game().program().has_screen(name) => match self.ctx.online {
                None if !screen.is_title() || !self.ctx.can_go_online() => {
                    self.ctx.presenter.toasts.warn("Playing online is not possible here")
                }
                _ => self.perform(MenuAction::ShowOnline, 0),
            },
            "pause" if self.active.is_off_game() => {}
            "pause" => self.active.show(Screen::paused_or_over(self.active.game())),
            name => self.page_named(name).into_iter().for_each(|page| self.push_page(page)),
        }
    }

    fn go_back(&mut self) {
        let last_item = self.ctx.menu(self.active).map_or(0, |menu| menu.items.len() - 1);
        let (own, mut trail) = (&self.active.own, std::mem::take(&mut self.active.trail));
        let (is_own, has_controls) = (own.is_shown(), own.focused().is_some());
        let (earlier, focus) = trail.pop().unzip();
        match (&mut self.active.screen, earlier) {
            (Screen::Page(..), Some(Return::Page(name))) => {
                // A save may have removed that page.
                let page = self.page_named(&name);
                let is_gone = page.map(|page| self.active.show_page(page)).is_none();
                self.active.trail = trail;
                if is_gone {
                    self.go_back();
                }
            }
            (Screen::Page(..), Some(Return::Choice)) | (Screen::Game { play_state: PlayState::Paused(_), .. }, _) => {
                self.playback().resume()
            }
            (Screen::Game { play_state: PlayState::Over(_), .. }, _) => self.perform(MenuAction::ShowTitle, 0),
            (Screen::Title(_), _) if has_controls => {}
            // A title without controls has no other way to the settings.
            (Screen::Title(_), _) if is_own => self.active.show(Screen::Title(Title { cursor: 0, is_forced: true })),
            (Screen::Title(title), _) => title.cursor = last_item,
            (Screen::Rewinding(_), _) => {}
            (Screen::Library(_), _) => self.pack_switcher().leave_library(false),
            (screen, _) if screen.is_title() => self.active.show(Screen::Title(Title::default())),
            _ => {
                self.active.show(Screen::paused_or_over(self.active.game()));
                // Nobody is still pressing fire by now.
                self.active.shown_for = GRACE;
            }
        }
        self.active.own.focus = focus.unwrap_or(self.active.own.focus);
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
