//! Holds the options that the game was launched with.

use std::path::PathBuf;

use crate::pack::Pack;
use crate::play::Setup;
use crate::play::inputs::InputScript;
use crate::sim::{Difficulty, Program};

/// The form in which the game is distributed.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Edition {
    #[default]
    Engine,
    /// An exported executable. Like `Page`, the exported web page, it plays only one game.
    Program,
    Page,
}

#[derive(Default)]
pub struct Launch {
    pub edition: Edition,
    /// Whether the game is in a player's hands, and shows nothing that is meant for its designer.
    pub lacks_tools: bool,
    pub pack: Pack,
    pub setup: Setup,
    pub skips_title: bool,
    /// Whether every new game reuses the first game's seed.
    pub keeps_seed: bool,
    pub difficulty: Option<Difficulty>,
    /// The language that a flag has chosen.
    pub language: Option<String>,
    pub system_language: String,
    pub ticks: Option<u64>,
    pub script: Option<InputScript>,
    pub record: Option<PathBuf>,
    /// The file that holds `game.saved`, in place of the player's profile.
    pub saved: Option<PathBuf>,
    /// The game gets a copy of what is stored under these keys, unless it has data of its own.
    pub inherits: Vec<String>,
    pub screenshot: Option<PathBuf>,
    pub mute: bool,
}

impl Launch {
    pub fn may_rewind(&self, program: &Program) -> bool {
        !self.lacks_tools || program.allows_rewind
    }

    /// Whether the bot or a file plays, rather than a person.
    pub fn is_automatic(&self) -> bool {
        self.setup.bot || self.script.is_some()
    }

    /// Whether flags control the game. Such a game neither reads nor changes the player's stored data.
    pub fn is_flag_driven(&self) -> bool {
        self.is_automatic() || self.ticks.is_some()
    }
}
