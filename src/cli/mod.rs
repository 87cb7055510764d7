//! The command line, one file a subcommand.

mod check;
pub mod commands;
mod common;
mod export;
mod import;
mod new;
mod play;
mod replay;
mod run;
mod stock;
mod test;
