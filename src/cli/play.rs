//! Implements `hotbrick play`, which plays a pack in a window or a web page.

use std::path::PathBuf;
use std::process::ExitCode;

use super::common::{Exit, GameArgs, player_folders};
use crate::app::{Edition, Launch};
use crate::pack::{Layer, Pack, licenses};
use crate::problem::Problem;
use crate::terminal;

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
    /// Give an exported program or page the designer's keys
    #[arg(long)]
    tools: bool,
    /// Print the licences of the game, of Hotbrick and of its dependencies
    #[arg(long)]
    licenses: bool,
    /// Copy the data that is stored under this key, unless the game has its own. The playground uses it
    #[arg(long, hide = true, value_name = "KEY")]
    inherit: Vec<String>,
}

impl PlayArgs {
    pub fn run(self) -> Exit {
        if self.licenses {
            terminal::print_line(licenses::text(&self.game.pack.open()?));
            return Ok(ExitCode::SUCCESS);
        }
        play(Launch {
            inherits: self.inherit,
            screenshot: self.screenshot,
            ..launch(&self.game, self.tools, self.mute)?
        })
    }
}

#[cfg_attr(not(any(feature = "window", target_os = "emscripten")), expect(unused_variables))]
pub fn play(launch: Launch) -> Exit {
    #[cfg(feature = "window")]
    return crate::desktop::launcher::play(launch);
    #[cfg(target_os = "emscripten")]
    return crate::web::launcher::play(launch);
    #[cfg(not(any(feature = "window", target_os = "emscripten")))]
    super::common::no_window()
}

pub fn edition_of(pack: &Pack) -> Edition {
    match pack.base().is_some_and(Layer::is_carried) {
        _ if cfg!(target_os = "emscripten") => Edition::Page,
        true => Edition::Program,
        false => Edition::Engine,
    }
}

pub fn launch(game: &GameArgs, has_tools: bool, mute: bool) -> Result<Launch, Problem> {
    let pack = game.pack.open()?;
    let is_flag_driven = game.level.is_some() || game.ticks.is_some() || game.bot || game.input.is_some();
    let edition = edition_of(&pack);
    Ok(Launch {
        edition,
        lacks_tools: edition != Edition::Engine && !has_tools,
        skips_title: is_flag_driven || pack.single_level().is_some(),
        relay: pack.base().and_then(|base| base.contents.relay.as_ref()?.parse().ok()),
        pack,
        setup: game.setup(),
        keeps_seed: game.seed.is_some(),
        difficulty: game.difficulty(),
        language: game.language.clone(),
        system_language: sys_locale::get_locale().unwrap_or_default(),
        ticks: game.ticks,
        script: game.input.as_ref().map(|_| game.script()).transpose()?,
        record: game.record.clone(),
        saved: game.saved.clone(),
        mute,
        player_folders: player_folders(),
        ..Launch::default()
    })
}
