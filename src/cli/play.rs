//! `hotbrick play`.

use std::path::PathBuf;

use super::common::{Exit, GameArgs};
use crate::app::Launch;

#[derive(clap::Args)]
pub struct PlayArgs {
    #[command(flatten)]
    game: GameArgs,
    /// Save the last frame as a PNG
    #[arg(long, value_name = "FILE")]
    screenshot: Option<PathBuf>,
    /// Play no sound
    #[arg(long)]
    mute: bool,
}

impl PlayArgs {
    #[cfg(feature = "window")]
    pub fn run(self) -> Exit {
        let game = &self.game;
        let pack = game.pack.open()?;
        let is_directed = game.level.is_some() || game.ticks.is_some() || game.bot || game.input.is_some();
        crate::desktop::launcher::play(Launch {
            skips_title: is_directed || pack.single_level().is_some(),
            pack,
            setup: game.setup(),
            keeps_seed: game.seed.is_some(),
            difficulty: game.difficulty(),
            ticks: game.ticks,
            script: game.input.as_ref().map(|_| game.script()).transpose()?,
            record: game.record.clone(),
            saved: game.saved.clone(),
            screenshot: self.screenshot,
            mute: self.mute,
        })
    }

    #[cfg(not(feature = "window"))]
    pub fn run(self) -> Exit {
        super::common::no_window()
    }
}
