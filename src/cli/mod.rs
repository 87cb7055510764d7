//! Implements the command line. Each subcommand has its own file.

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
mod translate;
mod video;
