//! What the command line has asked for.

use std::path::PathBuf;

use crate::pack::Pack;
use crate::play::Setup;
use crate::play::inputs::InputScript;
use crate::sim::Difficulty;

/// How the game has come to its player.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Edition {
    #[default]
    Engine,
    /// These two play one game.
    Program,
    Page,
}

#[derive(Default)]
pub struct Launch {
    pub edition: Edition,
    /// Whether the designer's keys are off. Rewind stays.
    pub lacks_tools: bool,
    pub pack: Pack,
    pub setup: Setup,
    pub skips_title: bool,
    /// Whether every game has the seed of the first.
    pub keeps_seed: bool,
    pub difficulty: Option<Difficulty>,
    pub ticks: Option<u64>,
    pub script: Option<InputScript>,
    pub record: Option<PathBuf>,
    /// Where `game.saved` is kept, in place of the player's own data.
    pub saved: Option<PathBuf>,
    /// The game gets a copy of what is stored under these keys, unless it has data of its own.
    pub inherits: Vec<String>,
    pub screenshot: Option<PathBuf>,
    pub mute: bool,
}

impl Launch {
    /// Whether the bot or a file plays, rather than a person.
    pub fn is_automatic(&self) -> bool {
        self.setup.bot || self.script.is_some()
    }

    /// A game that flags direct neither depends on what is stored nor adds to it.
    pub fn is_directed(&self) -> bool {
        self.is_automatic() || self.ticks.is_some()
    }
}
