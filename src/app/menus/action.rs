//! Defines the state that menus read, and the actions that they can ask for.

use crate::app::launch::Launch;
use crate::app::online::Online;
use crate::app::stored::{Preferences, Profile, Score};
use crate::app::ui::Menu;
use crate::language::{Phrase, Translator};
use crate::play::Session;
use crate::schema::Val;
use crate::sim::{Chosen, Difficulty, GameOption};
use crate::world::Vec2;

/// The state that the menus show and depend on.
pub struct MenuContext<'a> {
    pub launch: &'a Launch,
    pub profile: &'a Profile,
    pub session: &'a Session,
    /// The window's size, in UI units.
    pub screen: Vec2,
    /// The difficulty of the next new game.
    pub difficulty: Difficulty,
    /// The options that are not at their defaults, of the game in progress or else of the next one.
    pub options: Chosen,
    /// Whether the pack's own title is behind the menu.
    pub has_own_title: bool,
    /// The code of the language in use.
    pub language: &'a str,
    pub offers_online: bool,
    pub online: Option<&'a Online>,
}

impl MenuContext<'_> {
    pub fn scores(&self) -> &[Score] {
        self.profile.scores(&self.options)
    }

    /// Returns each option's label and value.
    fn shown_options(&self) -> Vec<(Phrase, Phrase)> {
        let shown = |option: &GameOption| match &option.values[option.index_in(&self.options)] {
            Val::Bool(is_on) => if *is_on { "On" } else { "Off" }.into(),
            value => value.spelled().as_str().into(),
        };
        self.session
            .game
            .program()
            .options
            .0
            .iter()
            .map(|option| (option.label.clone().into(), shown(option)))
            .collect()
    }

    /// Adds a stepper for the difficulty, and one for each of the game's options.
    pub fn with_choices(&self, mut menu: Menu<MenuAction>) -> Menu<MenuAction> {
        if self.session.game.program().offers("difficulty") {
            menu = menu.stepper("Difficulty", self.difficulty.name(), MenuAction::ChangeDifficulty);
        }
        let options = self.shown_options().into_iter().enumerate();
        options.fold(menu, |menu, (index, (label, value))| menu.stepper(label, value, MenuAction::ChangeOption(index)))
    }

    /// Returns the options' values in one line.
    pub fn options_line(&self, translator: &Translator) -> String {
        let words =
            |(label, value): &(Phrase, Phrase)| format!("{}: {}", translator.words(label), translator.words(value));
        self.shown_options().iter().map(words).collect::<Vec<_>>().join("  ·  ")
    }

    /// Returns the level at which Continue resumes, counted from 0.
    pub fn continued_level(&self) -> Option<usize> {
        self.session.game.program().index_of(&self.profile.progress()?.level)
    }
}

#[derive(Clone, Copy)]
pub enum MenuAction {
    Play,
    Continue,
    /// Begins a game at a level, counted from 0.
    PlayFrom(usize),
    /// Forgets the run in progress, and begins the game that was asked for.
    ReplaceRun,
    Resume,
    /// Restarts the level, after asking if that would cost the run its high score.
    Restart,
    RestartAnyway,
    /// Lets a finger rewind a run, although that costs it its high score.
    AllowRewind,
    Quit,
    Back,
    ShowTitle,
    ShowLevels,
    ShowScores,
    ShowLibrary,
    /// Plays the game that is selected in the library.
    PlayFromLibrary,
    ShowOnline,
    Host,
    /// Joins the game whose link is on the clipboard.
    Join,
    CopyLink,
    /// Stops hosting, or leaves the host's game.
    GoOffline,
    ShowSettings,
    ShowKeys,
    /// Waits for a key, and binds it to the entry of `ACTIONS` with this index.
    Rebind(usize),
    ChangeKeysPlayer,
    ShowCredits,
    TurnCreditsPage,
    ShowLicenses,
    /// Turns to the next page of the licences if true, and otherwise to the one before.
    TurnLicensesPage(bool),
    ChangeDifficulty,
    /// Changes the game's option with this index.
    ChangeOption(usize),
    ChangeLanguage,
    /// Changes a setting. The function gets a direction: -1 lowers, 1 raises, and 0 steps up and wraps around.
    Adjust(fn(&mut Preferences, i8)),
}

impl MenuAction {
    /// Whether it begins or changes a game, which a guest may not.
    pub fn is_for_host(self) -> bool {
        use MenuAction::*;
        matches!(
            self,
            Play | Continue | PlayFrom(_) | ReplaceRun | Restart | RestartAnyway | ShowLibrary | PlayFromLibrary
        )
    }
}
