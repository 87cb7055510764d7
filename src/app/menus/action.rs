//! What a menu is told, and what it can ask for.

use crate::app::launch::Launch;
use crate::app::stored::{Preferences, Profile};
use crate::play::Session;
use crate::sim::Difficulty;

/// What the menus show and depend on.
pub struct MenuContext<'a> {
    pub launch: &'a Launch,
    pub profile: &'a Profile,
    pub session: &'a Session,
    /// That of the next new game.
    pub difficulty: Difficulty,
}

impl MenuContext<'_> {
    /// The level, from 0, at which Continue goes on.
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
    /// Forgets the run in progress, and then acts as `Play` or `PlayFrom`.
    ReplaceRun(Option<usize>),
    Resume,
    Restart,
    Quit,
    Back,
    ShowTitle,
    ShowLevels,
    ShowScores,
    ShowLibrary,
    /// Plays the game that is chosen there.
    PlayFromLibrary,
    ShowSettings,
    ShowKeys,
    /// Waits for a key to give to one of the `ACTIONS`.
    Rebind(usize),
    ChangeKeysPlayer,
    ChangeDifficulty,
    /// Takes the way in which the value goes: -1, 1, or 0 for onward and round.
    Adjust(fn(&mut Preferences, i8)),
}
