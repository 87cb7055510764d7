//! Holds the options that the game was launched with.

use std::net::SocketAddr;
use std::path::PathBuf;

use crate::net::{Link, Relay};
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

/// The part in a game over the network that the command line asks for.
#[derive(Clone)]
pub enum OnlineStart {
    Host {
        listen: Option<SocketAddr>,
        /// The game begins by itself once this many players are in.
        players: usize,
    },
    Join(Link),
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
    /// Whether it runs in real time without a window, and ends with the game.
    pub is_headless: bool,
    pub online: Option<OnlineStart>,
    /// Whether the game on screen is another machine's.
    pub is_guest: bool,
    pub relay: Option<Relay>,
    /// The folders in which to look for the page that guests are served.
    pub player_folders: Vec<PathBuf>,
}

impl Launch {
    pub fn may_rewind(&self, program: &Program) -> bool {
        !self.is_guest && (!self.lacks_tools || program.allows_rewind)
    }

    pub fn has_summary(&self) -> bool {
        self.ticks.is_some() || self.is_headless
    }

    /// Whether the bot or a file plays, rather than a person.
    pub fn is_automatic(&self) -> bool {
        self.setup.bot || self.script.is_some()
    }

    /// Whether flags control the game. Such a game neither reads nor changes the player's stored data.
    pub fn is_flag_driven(&self) -> bool {
        self.is_automatic() || self.ticks.is_some() || self.is_headless
    }
}
