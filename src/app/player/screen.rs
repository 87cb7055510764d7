//! Defines the screens. Each variant holds its own state, so that two screens can never be half open at once.

use std::rc::Rc;

use crate::app::designer::Rewind;
use crate::app::designer::editor::Editor;
use crate::app::menus::{
    Cards, ConfirmPage, CreditsPage, GameOver, KeysPage, LevelPicker, Library, LicensesPage, MenuAction, MenuContext,
    NameEntry, OnlinePage, Pause, ScoresPage, SettingsPage, Title,
};
use crate::app::ui::Menu;
use crate::play::Game;

/// The state of a game that no full-screen menu or tool has replaced.
pub enum PlayState {
    Playing,
    /// Ticks still run, but the world is frozen until a card is picked.
    Choosing(Cards),
    /// The active game's `Loop` is playing.
    Looping,
    Paused(Pause),
    Over(GameOver),
}

/// A page that is reached both from the title and from a game.
pub enum Page {
    Confirm(ConfirmPage),
    Scores(ScoresPage),
    Settings(SettingsPage),
    Keys(KeysPage),
    Credits(CreditsPage),
    Licenses(LicensesPage),
    Levels(Box<LevelPicker>),
    Online(OnlinePage),
    /// A screen that only the pack has, by its name.
    Own(Rc<str>),
}

/// The screen that a page is shown over, and returns to.
#[derive(Clone, Copy, PartialEq)]
pub enum Backdrop {
    Title,
    Game,
}

pub enum Screen {
    Title(Title),
    Library(Box<Library>),
    Page(Page, Backdrop),
    Game { play_state: PlayState, has_console: bool },
    Rewinding(Rewind),
    NameEntry(NameEntry),
    Editing(Box<Editor>),
}

impl Screen {
    /// Returns the screen for a game that is not running: the end screen if it is over, or else the pause.
    pub fn paused_or_over(game: &Game) -> Self {
        let play_state =
            if game.is_over() { PlayState::Over(GameOver::default()) } else { PlayState::Paused(Pause::default()) };
        Self::Game { play_state, has_console: false }
    }

    /// Whether this is one of the title screens, where the game is only a backdrop.
    pub fn is_title(&self) -> bool {
        matches!(self, Self::Title(_) | Self::Library(_) | Self::Page(_, Backdrop::Title))
    }

    pub fn play_state(&self) -> Option<&PlayState> {
        if let Self::Game { play_state, .. } = self { Some(play_state) } else { None }
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.play_state(), Some(PlayState::Playing | PlayState::Choosing(_)))
    }

    pub fn is_looping(&self) -> bool {
        matches!(self.play_state(), Some(PlayState::Looping))
    }

    pub fn cards(&self) -> Option<&Cards> {
        if let Some(PlayState::Choosing(cards)) = self.play_state() { Some(cards) } else { None }
    }

    pub fn pause(&mut self) -> Option<&mut Pause> {
        if let Self::Game { play_state: PlayState::Paused(pause), .. } = self { Some(pause) } else { None }
    }

    pub fn editor(&mut self) -> Option<&mut Editor> {
        if let Self::Editing(editor) = self { Some(editor) } else { None }
    }

    pub fn has_console(&self) -> bool {
        matches!(self, Self::Game { has_console: true, .. })
    }

    /// Whether time stands still in a game that is not over.
    pub fn is_halted(&self) -> bool {
        matches!(self, Self::Game { play_state: PlayState::Paused(_), .. } | Self::Rewinding(_) | Self::Editing(_))
    }

    pub fn is_own_page(&self) -> bool {
        matches!(self, Self::Page(Page::Own(_), _))
    }

    pub fn level_picker(&mut self) -> Option<&mut LevelPicker> {
        if let Self::Page(Page::Levels(level_picker), _) = self { Some(level_picker) } else { None }
    }

    /// Returns the name by which a pack knows the screen.
    pub fn name<'a>(&'a self, game: &Game) -> Option<&'a str> {
        Some(match self {
            Self::Title(_) => "title",
            Self::Page(Page::Own(name), _) => name,
            Self::Page(Page::Settings(_), _) => "settings",
            Self::Page(Page::Scores(_), _) => "scores",
            Self::Page(Page::Levels(_), _) => "levels",
            Self::Game { play_state: PlayState::Paused(_), .. } => "pause",
            Self::Game { play_state: PlayState::Choosing(_), .. } => "choice",
            Self::Game { play_state: PlayState::Over(_), .. } => game.sim().status.name(),
            _ => return None,
        })
    }

    pub fn menu(&self, menu_context: &MenuContext) -> Option<Menu<MenuAction>> {
        let (settings, screen) = (&menu_context.profile.settings.data, menu_context.screen);
        match self {
            Self::Title(_) => Some(Title::menu(menu_context)),
            Self::Page(Page::Confirm(page), _) => Some(page.menu(menu_context)),
            Self::Page(Page::Online(_), backdrop) => Some(OnlinePage::menu(menu_context, *backdrop == Backdrop::Title)),
            Self::Page(Page::Scores(_), _) => Some(ScoresPage::menu(screen)),
            Self::Page(Page::Credits(_), _) => Some(CreditsPage::menu(menu_context)),
            Self::Page(Page::Licenses(_), _) => Some(LicensesPage::menu(screen)),
            Self::Page(Page::Settings(_), _) => Some(SettingsPage::menu(menu_context)),
            Self::Page(Page::Keys(page), _) => Some(page.menu(settings, screen)),
            Self::Game { play_state: PlayState::Paused(pause), .. } => {
                let has_tools = !menu_context.launch.lacks_tools;
                (has_tools || !pause.shows_game).then(|| Pause::menu(screen, has_tools, menu_context.online.is_some()))
            }
            Self::Game { play_state: PlayState::Over(_), .. } => Some(GameOver::menu(menu_context)),
            _ => None,
        }
    }

    /// Returns the cursor of the screen's menu or cards.
    pub fn cursor(&mut self) -> Option<&mut usize> {
        match self {
            Self::Title(Title { cursor, .. })
            | Self::Page(Page::Credits(CreditsPage { cursor, .. }), _)
            | Self::Page(Page::Licenses(LicensesPage { cursor, .. }), _)
            | Self::Page(Page::Confirm(ConfirmPage { cursor, .. }), _)
            | Self::Page(Page::Scores(ScoresPage { cursor, .. }), _)
            | Self::Page(Page::Settings(SettingsPage { cursor }), _)
            | Self::Page(Page::Online(OnlinePage { cursor }), _)
            | Self::Page(Page::Keys(KeysPage { cursor, .. }), _)
            | Self::Game { play_state: PlayState::Choosing(Cards { cursor, .. }), .. }
            | Self::Game { play_state: PlayState::Paused(Pause { cursor, .. }), .. }
            | Self::Game { play_state: PlayState::Over(GameOver { cursor, .. }), .. } => Some(cursor),
            _ => None,
        }
    }
}
