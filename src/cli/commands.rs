//! Chooses the subcommand, and reports its failure.

use std::path::Path;
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue};
use clap::{CommandFactory, Parser, Subcommand};

use super::check::CheckArgs;
use super::export::ExportArgs;
use super::host::HostArgs;
use super::import::ImportArgs;
use super::join::JoinArgs;
use super::new::NewArgs;
use super::play::PlayArgs;
use super::replay::ReplayArgs;
use super::run::RunArgs;
use super::stock::StockArgs;
use super::test::TestArgs;
use super::translate::TranslateArgs;
use crate::play::{LEVEL_FLAG, OPTION_FLAG};
use crate::problem::closest;
use crate::terminal;

/// A brick-breaker that is scripted in Lua and edited while it runs. Without a command, it plays.
#[derive(Parser)]
#[command(name = "hotbrick", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: PlayArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Play a pack or one level in a window, and reload on save
    Play(PlayArgs),
    /// Play without a window, as fast as it goes, and print the result as JSON
    Run(RunArgs),
    /// Load and play every level, and report what is wrong
    Check(CheckArgs),
    /// Run a pack's tests
    Test(TestArgs),
    /// Write or update the catalogue of a pack's texts for a language
    Translate(TranslateArgs),
    /// Make one file of a pack to give away: an archive, a program or a web page
    Export(ExportArgs),
    /// Make a pack to start from
    New(NewArgs),
    /// List the stock scripts, or copy one into a pack to change it
    Stock(StockArgs),
    /// Turn an LBreakout level set into a pack
    Import(ImportArgs),
    /// Show a recording, render it as a video, or re-run it without a window and compare
    Replay(ReplayArgs),
    /// Play a pack together with others, who join by a link
    Host(HostArgs),
    /// Play or watch the game at a link
    Join(JoinArgs),
    /// Pass messages between hosts and guests who cannot reach each other
    #[cfg(not(target_os = "emscripten"))]
    Relay(super::relay::RelayArgs),
}

/// Returns the subcommand that the first argument resembles, if that argument is neither a subcommand nor a path.
fn meant_command() -> Option<String> {
    let first = std::env::args_os().nth(1)?.into_string().ok()?;
    let cli = Cli::command();
    let names = cli.get_subcommands().map(clap::Command::get_name).chain(["help"]);
    let is_stray = first.chars().all(char::is_alphabetic) && !Path::new(&first).exists();
    closest(&first, names).filter(|meant| is_stray && *meant != first).map(String::from)
}

pub fn main() -> ExitCode {
    #[cfg(windows)]
    terminal::windows::attach_to_parent();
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
        Command::Test(command) => command.run(),
        Command::Translate(command) => command.run(),
        Command::Export(command) => command.run(),
        Command::New(command) => command.run(),
        Command::Stock(command) => command.run(),
        Command::Import(command) => command.run(),
        Command::Replay(command) => command.run(),
        Command::Host(command) => command.run(),
        Command::Join(command) => command.run(),
        #[cfg(not(target_os = "emscripten"))]
        Command::Relay(command) => command.run(),
    };
    outcome.unwrap_or_else(|mut problem| {
        problem.message.extend(meant_command().map(|meant| format!("; did you mean `hotbrick {meant}`?")));
        terminal::print_error(problem.in_full());
        #[cfg(windows)]
        terminal::windows::show_if_unseen(&problem);
        ExitCode::from(if [LEVEL_FLAG, OPTION_FLAG].contains(&&*problem.file) { 2 } else { 1 })
    })
}
