//! Hotbrick, a brick-breaker engine that is scripted in Lua and edited while it runs.
//!
//! Its interfaces are the command line and the Lua API. The Rust library offers only [`main`].

// Much of the engine serves only the window.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

#[cfg(feature = "window")]
mod app;
mod cli;
#[cfg(feature = "window")]
mod desktop;
mod files;
mod pack;
mod play;
mod problem;
mod script;
mod terminal;
mod tools;
mod world;

/// Runs the `hotbrick` command with the arguments of the process.
pub fn main() -> std::process::ExitCode {
    cli::main()
}
