//! Defines the arguments and the text helpers that several subcommands share.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rand::TryRng;
use rand::rngs::SysRng;

use crate::files;
use crate::language::parse_code;
use crate::pack::{Layer, Pack};
use crate::play::inputs::InputScript;
use crate::play::{Setup, parse_date};
use crate::problem::{Problem, ShownPath};
use crate::sim::Difficulty;
use crate::world::Skill;

#[derive(clap::Args)]
pub struct PackArgs {
    /// A pack's folder or archive, a level file, or a built-in game such as `pong` [default: the current folder if it is a pack, else the stock game]
    pub path: Option<PathBuf>,
    /// Lay a folder or an archive of scripts, or a built-in mod, over the pack; may be repeated
    #[arg(long = "mod", value_name = "DIR")]
    pub mods: Vec<PathBuf>,
}

impl PackArgs {
    pub fn open(&self) -> Result<Pack, Problem> {
        let pack = Pack::open(self.path.as_deref(), &self.mods)?;
        Ok(Layer::carried()?
            .filter(|_| self.path.is_none())
            .map(|own| Pack::from(own).with_mods(pack.mods().into()))
            .unwrap_or(pack))
    }
}

#[derive(clap::Args)]
pub struct SkillArg {
    /// How well the bot plays
    #[arg(long, value_parser = Skill::NAMES, default_value = "perfect")]
    skill: String,
}

impl SkillArg {
    pub fn get(&self) -> Skill {
        Skill::named(&self.skill)
    }
}

/// What `play` and `run` both take.
#[derive(clap::Args)]
pub struct GameArgs {
    #[command(flatten)]
    pub pack: PackArgs,
    /// Start at this level
    #[arg(long, value_name = "N|NAME")]
    pub level: Option<String>,
    /// Seed the random numbers [default: by chance]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Stop after this many ticks, of 120 a second
    #[arg(long, value_name = "N")]
    pub ticks: Option<u64>,
    /// Let the bot play
    #[arg(long)]
    pub bot: bool,
    #[command(flatten)]
    skill: SkillArg,
    /// Press keys from a file of lines such as `120 press left`
    #[arg(long, value_name = "FILE")]
    pub input: Option<PathBuf>,
    /// Write a recording
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// What `game.difficulty` says
    #[arg(long, value_parser = ["easy", "normal", "hard"])]
    pub difficulty: Option<String>,
    /// Set one of the game's options; may be repeated
    #[arg(long = "option", value_name = "NAME=VALUE", value_parser = parse_option)]
    options: Vec<(String, String)>,
    /// Show texts in this language, such as `ko` [default: the player's, else the system's]
    #[arg(long, value_name = "CODE", value_parser = parse_code)]
    pub language: Option<String>,
    /// Keep `game.saved` in this file
    #[arg(long, value_name = "FILE")]
    pub saved: Option<PathBuf>,
    /// What `game.date` says
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date)]
    pub date: Option<String>,
}

fn parse_option(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=').map(|(name, value)| (name.into(), value.into())).ok_or("write it as in `--option pace=wild`")
}

impl GameArgs {
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty.as_deref().and_then(Difficulty::named)
    }

    pub fn setup(&self) -> Setup {
        let seed = self.seed.unwrap_or_else(|| SysRng.try_next_u32().unwrap_or(1).into());
        Setup {
            seed,
            level: self.level.clone(),
            difficulty: self.difficulty().unwrap_or_default(),
            options: self.options.iter().cloned().collect(),
            date: self.date.clone(),
            bot: self.bot,
            skill: self.skill.get(),
            ..Setup::default()
        }
    }

    pub fn script(&self) -> Result<InputScript, Problem> {
        self.input.as_deref().map_or(Ok(InputScript::default()), InputScript::read)
    }
}

/// The result of a subcommand. `main` prints an `Err`, so a subcommand that has printed its own failure returns an exit
/// code instead.
pub type Exit = Result<ExitCode, Problem>;

/// Returns the user's data folder, or `None` if the user has no home folder or the build has no window.
pub fn data_folder() -> Option<PathBuf> {
    #[cfg(feature = "window")]
    return crate::desktop::data_folder::of_user();
    #[cfg(not(feature = "window"))]
    None
}

/// Returns the folders to search for the web players that `make web` builds. A downloaded Hotbrick has them beside
/// it. For any other they are in the data folder, or in the source tree that this binary was built from.
pub fn player_folders() -> Vec<PathBuf> {
    if cfg!(target_os = "emscripten") {
        // The playground puts its own players in the current folder.
        return vec![".".into()];
    }
    let downloaded = std::env::current_exe().map(|path| files::whole(&path).with_file_name("players"));
    let built = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/web/players");
    match std::env::var_os("HOTBRICK_PLAYERS") {
        Some(chosen) => vec![chosen.into()],
        None => downloaded.into_iter().chain(data_folder().map(|it| it.join("players"))).chain([built]).collect(),
    }
}

/// Returns a progress bar, which is drawn only in a terminal and disappears when it is dropped.
pub fn progress_bar(template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear)
}

/// Returns a bar that shows how many of the bot's games are done.
pub fn games_bar() -> ProgressBar {
    progress_bar("{bar:40} {pos}/{len} games, {eta} left")
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Returns a path as text that can be pasted into a shell, quoted if necessary.
pub fn as_argument(path: &Path) -> String {
    let text = crate::problem::printable(&path.shown());
    let punctuation = if cfg!(windows) { "\\:._-" } else { "/._-" };
    match text.chars().all(|c| c.is_alphanumeric() || punctuation.contains(c)) {
        true => text,
        // Both of Windows' shells take double quotes, and no path there has one.
        false if cfg!(windows) => format!("\"{text}\""),
        false => format!("'{}'", text.replace('\'', "'\\''")),
    }
}

#[cfg(not(any(feature = "window", target_os = "emscripten")))]
pub fn no_window() -> Exit {
    Err(Problem::new("hotbrick", None, "this build has no window; build it with the default features"))
}
