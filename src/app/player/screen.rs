//! Which screen is up. Each holds what only it needs, so that no two can be half open at once.

use crate::app::designer::Rewind;
use crate::app::designer::editor::Editor;
use crate::app::menus::{
    Cards, ConfirmPage, Ending, KeysPage, Naming, Order, Pause, Picker, ScoresPage, SettingsPage, Shelf, Situation,
    Title,
};
use crate::app::ui::Menu;
use crate::output::Drawing;
use crate::play::Game;

/// How a game stands, where no menu or tool has taken its place.
pub enum Moment {
    Playing,
    /// Its ticks go on, but it is held until a card is picked.
    Choosing(Cards),
    /// It plays the run's `Loop`.
    Looping,
    Paused(Pause),
    Over(Ending),
}

/// A page that is reached both from the title and from a game.
pub enum Page {
    Confirm(ConfirmPage),
    Scores(ScoresPage),
    Settings(SettingsPage),
    Keys(KeysPage),
}

/// What a page lies over, and goes back to.
#[derive(Clone, Copy, PartialEq)]
pub enum Behind {
    Title,
    Game,
}

pub enum Screen {
    /// A title that the pack draws itself, with what it has drawn.
    OwnTitle(Vec<Drawing>),
    Title(Title),
    Levels(Box<Picker>),
    Shelf(Box<Shelf>),
    Page(Page, Behind),
    Game {
        moment: Moment,
        has_console: bool,
    },
    Rewinding(Rewind),
    Naming(Naming),
    Editing(Box<Editor>),
}

impl Screen {
    /// A game that does not run.
    pub fn at_rest(game: &Game) -> Self {
        let moment = if game.is_over() { Moment::Over(Ending::default()) } else { Moment::Paused(Pause::default()) };
        Self::Game { moment, has_console: false }
    }

    /// Whether the game is only there to be seen behind the title.
    pub fn is_front(&self) -> bool {
        matches!(
            self,
            Self::OwnTitle(_) | Self::Title(_) | Self::Shelf(_) | Self::Levels(_) | Self::Page(_, Behind::Title)
        )
    }

    pub fn moment(&self) -> Option<&Moment> {
        if let Self::Game { moment, .. } = self { Some(moment) } else { None }
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.moment(), Some(Moment::Playing | Moment::Choosing(_)))
    }

    pub fn is_looping(&self) -> bool {
        matches!(self.moment(), Some(Moment::Looping))
    }

    pub fn cards(&self) -> Option<&Cards> {
        if let Some(Moment::Choosing(cards)) = self.moment() { Some(cards) } else { None }
    }

    pub fn pause(&mut self) -> Option<&mut Pause> {
        if let Self::Game { moment: Moment::Paused(pause), .. } = self { Some(pause) } else { None }
    }

    pub fn editor(&mut self) -> Option<&mut Editor> {
        if let Self::Editing(editor) = self { Some(editor) } else { None }
    }

    pub fn has_console(&self) -> bool {
        matches!(self, Self::Game { has_console: true, .. })
    }

    /// Whether time stands still in a game that is not over.
    pub fn is_halted(&self) -> bool {
        matches!(self, Self::Game { moment: Moment::Paused(_), .. } | Self::Rewinding(_) | Self::Editing(_))
    }

    /// What the pack's `on_screen` has drawn.
    pub fn cover(&self) -> &[Drawing] {
        match self {
            Self::OwnTitle(cover) | Self::Game { moment: Moment::Over(Ending { cover, .. }), .. } => cover,
            _ => &[],
        }
    }

    pub fn menu(&self, situation: &Situation) -> Option<Menu<Order>> {
        let settings = &situation.profile.settings.data;
        match self {
            Self::Title(_) => Some(Title::menu(situation)),
            Self::Page(Page::Confirm(page), _) => Some(page.menu(situation)),
            Self::Page(Page::Scores(_), _) => Some(ScoresPage::menu()),
            Self::Page(Page::Settings(_), _) => Some(SettingsPage::menu(settings)),
            Self::Page(Page::Keys(page), _) => Some(page.menu(settings)),
            Self::Game { moment: Moment::Paused(_), .. } => Some(Pause::menu()),
            Self::Game { moment: Moment::Over(ending), .. } => ending.menu(),
            _ => None,
        }
    }

    /// That of its `menu`.
    pub fn cursor(&mut self) -> Option<&mut usize> {
        match self {
            Self::Title(Title { cursor })
            | Self::Page(Page::Confirm(ConfirmPage { cursor, .. }), _)
            | Self::Page(Page::Scores(ScoresPage { cursor, .. }), _)
            | Self::Page(Page::Settings(SettingsPage { cursor }), _)
            | Self::Page(Page::Keys(KeysPage { cursor, .. }), _)
            | Self::Game { moment: Moment::Choosing(Cards { cursor, .. }), .. }
            | Self::Game { moment: Moment::Paused(Pause { cursor, .. }), .. }
            | Self::Game { moment: Moment::Over(Ending { cursor, .. }), .. } => Some(cursor),
            _ => None,
        }
    }
}
