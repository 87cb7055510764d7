//! Hotbrick, a brick-breaker engine that is scripted in Lua and edited while it runs.
//!
//! Its interfaces are the command line and the Lua API. The Rust library offers only [`main`].

// Without the `window` feature, only the tests call the screens and the drawing code.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

mod app;
mod cli;
#[cfg(feature = "window")]
mod desktop;
mod files;
mod input;
mod language;
#[cfg(test)]
mod layout_tests;
mod net;
mod output;
mod pack;
mod play;
mod problem;
mod render;
mod sandbox;
mod schema;
mod script;
mod sim;
mod terminal;
mod tools;
#[cfg(target_os = "emscripten")]
mod web;
mod world;

/// Scripts make and drop many small tables in every tick, which this allocator serves faster than the system's.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Runs the `hotbrick` command with the arguments of the process.
pub fn main() -> std::process::ExitCode {
    cli::commands::main()
}
