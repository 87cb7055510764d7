//! Implements the command line. Each subcommand has its own file.

mod check;
pub mod commands;
mod common;
mod export;
mod host;
mod import;
mod join;
mod new;
mod play;
#[cfg(not(target_os = "emscripten"))]
mod relay;
mod replay;
mod run;
mod stock;
mod test;
mod translate;
mod video;
