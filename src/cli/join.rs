//! Implements `hotbrick join`, which plays or watches the game at a link.

use std::path::PathBuf;

use super::common::{Exit, SkillArg};
use super::play::{edition_of, play};
use crate::app::{Launch, OnlineStart};
use crate::language::parse_code;
use crate::pack::{Layer, Pack};
use crate::play::Setup;
use crate::play::inputs::InputScript;
use crate::problem::Problem;

#[derive(clap::Args)]
pub struct JoinArgs {
    /// The link that the host was given
    link: String,
    /// Let the bot play
    #[arg(long)]
    bot: bool,
    #[command(flatten)]
    skill: SkillArg,
    /// Press keys from a file of lines such as `120 press left`
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Write a recording
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Show texts in this language, such as `ko` [default: the player's, else the system's]
    #[arg(long, value_name = "CODE", value_parser = parse_code)]
    language: Option<String>,
    /// Play in real time without a window, and print the result as JSON
    #[arg(long)]
    no_window: bool,
    /// Play no sound
    #[arg(long)]
    mute: bool,
}

impl JoinArgs {
    pub fn run(self) -> Exit {
        let link = self.link.parse().map_err(|reason: &str| Problem::new("hotbrick", None, reason))?;
        // The pack only says where the player's settings are.
        let pack = Layer::carried()?.map(Pack::from).unwrap_or_default();
        play(Launch {
            edition: edition_of(&pack),
            pack,
            lacks_tools: true,
            setup: Setup { bot: self.bot, skill: self.skill.get(), ..Setup::default() },
            language: self.language,
            system_language: sys_locale::get_locale().unwrap_or_default(),
            script: self.input.as_deref().map(InputScript::read).transpose()?,
            record: self.record,
            mute: self.mute || self.no_window,
            is_headless: self.no_window,
            online: Some(OnlineStart::Join(link)),
            ..Launch::default()
        })
    }
}
