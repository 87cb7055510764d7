//! The command line, one file a subcommand.

mod check;
mod import;
mod new;
mod play;
mod replay;
mod run;
mod stock;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue};
use clap::{Args, CommandFactory, Parser, Subcommand};
use rand::TryRng;

use crate::pack::Pack;
use crate::play::inputs::Script;
use crate::play::{LEVEL_FLAG, Setup};
use crate::problem::{Problem, closest};
use crate::script::Difficulty;
use crate::terminal;

/// A brick-breaker that is scripted in Lua and edited while it runs. Without a command, it plays.
#[derive(Parser)]
#[command(name = "hotbrick", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Play,
}

#[derive(Subcommand)]
enum Command {
    /// Play a pack or one level in a window, and reload on save
    Play(play::Play),
    /// Play without a window, as fast as it goes, and print the result as JSON
    Run(run::Run),
    /// Load and play every level, and report what is wrong
    Check(check::Check),
    /// Make a pack to start from
    New(new::New),
    /// List the stock scripts, or copy one into a pack to change it
    Stock(stock::Stock),
    /// Turn an LBreakout level set into a pack
    Import(import::Import),
    /// Show a recording, or re-run it without a window and compare
    Replay(replay::Replay),
}

#[derive(Args)]
struct PackArgs {
    /// A pack's folder or a level file [default: the current folder if it is a pack, else the stock game]
    path: Option<PathBuf>,
    /// Lay a folder of scripts over the pack; may be repeated
    #[arg(long = "mod", value_name = "DIR")]
    mods: Vec<PathBuf>,
}

impl PackArgs {
    fn open(&self) -> Result<Pack, Problem> {
        Pack::open(self.path.as_deref(), &self.mods)
    }
}

/// What `play` and `run` both take.
#[derive(Args)]
struct GameArgs {
    #[command(flatten)]
    pack: PackArgs,
    /// Start at this level
    #[arg(long, value_name = "N|NAME")]
    level: Option<String>,
    /// Seed the random numbers [default: by chance]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Stop after this many ticks, of 120 a second
    #[arg(long, value_name = "N")]
    ticks: Option<u64>,
    /// Let the bot play
    #[arg(long)]
    bot: bool,
    /// Press keys from a file of lines such as `120 press left`
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Write a recording
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// What `game.difficulty` says
    #[arg(long, value_parser = ["easy", "normal", "hard"])]
    difficulty: Option<String>,
}

impl GameArgs {
    fn difficulty(&self) -> Option<Difficulty> {
        Difficulty::ALL.into_iter().find(|known| Some(known.name()) == self.difficulty.as_deref())
    }

    fn setup(&self) -> Setup {
        let seed = self.seed.unwrap_or_else(|| rand::rngs::SysRng.try_next_u32().unwrap_or(1).into());
        Setup {
            seed,
            level: self.level.clone(),
            difficulty: self.difficulty().unwrap_or_default(),
            bot: self.bot,
            ..Setup::default()
        }
    }

    fn script(&self) -> Result<Script, Problem> {
        self.input.as_deref().map_or(Ok(Script::default()), Script::read)
    }
}

/// A command's failure, if it has not told of it itself, is printed for it.
type Outcome = Result<ExitCode, Problem>;

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A path as it can be pasted into a shell.
fn as_argument(path: &std::path::Path) -> String {
    let text = crate::problem::printable(&path.display().to_string());
    let is_plain = text.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c));
    if is_plain { text } else { format!("'{}'", text.replace('\'', "'\\''")) }
}

#[cfg(not(feature = "window"))]
fn no_window() -> Outcome {
    Err(Problem::new("hotbrick", None, "this build has no window; build it with the default features"))
}

/// The command that the first argument looks like, where it is neither a command nor a path.
fn meant_command() -> Option<String> {
    let first = std::env::args_os().nth(1)?.into_string().ok()?;
    let cli = Cli::command();
    let names = cli.get_subcommands().map(clap::Command::get_name).chain(["help"]);
    let is_stray = first.chars().all(char::is_alphabetic) && !std::path::Path::new(&first).exists();
    closest(&first, names).filter(|meant| is_stray && *meant != first).map(String::from)
}

pub fn main() -> ExitCode {
    let cli = Cli::try_parse().unwrap_or_else(|mut error| {
        if let Some(meant) = meant_command() {
            error.insert(ContextKind::SuggestedSubcommand, ContextValue::String(meant));
        }
        error.exit()
    });
    let outcome = match cli.command.unwrap_or(Command::Play(cli.play)) {
        Command::Play(command) => command.run(),
        Command::Run(command) => command.run(),
        Command::Check(command) => command.run(),
        Command::New(command) => command.run(),
        Command::Stock(command) => command.run(),
        Command::Import(command) => command.run(),
        Command::Replay(command) => command.run(),
    };
    outcome.unwrap_or_else(|mut problem| {
        problem.message.extend(meant_command().map(|meant| format!("; did you mean `hotbrick {meant}`?")));
        terminal::complain(problem.in_full());
        ExitCode::from(if problem.file == LEVEL_FLAG { 2 } else { 1 })
    })
}
