//! Defines the state that menus read, and the actions that they can ask for.

use crate::app::launch::Launch;
use crate::app::stored::{Preferences, Profile};
use crate::play::Session;
use crate::sim::Difficulty;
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
}

impl MenuContext<'_> {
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
    /// Forgets the run in progress, and then acts as `Play` or `PlayFrom`.
    ReplaceRun(Option<usize>),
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
    ShowSettings,
    ShowKeys,
    /// Waits for a key, and binds it to the entry of `ACTIONS` with this index.
    Rebind(usize),
    ChangeKeysPlayer,
    ChangeDifficulty,
    /// Changes a setting. The function gets a direction: -1 lowers, 1 raises, and 0 steps up and wraps around.
    Adjust(fn(&mut Preferences, i8)),
}
