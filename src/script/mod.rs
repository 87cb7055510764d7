//! Binds a game to Lua. This folder calls the scripts, `api` is what they call, and `bridge` serves both.

pub mod api;
mod bridge;
mod console;
mod digest;
mod dispatch;
mod explain;
mod listeners;
mod load;
mod require;
mod run_file;
mod services;
mod states;
mod vm;

pub use bridge::Scripts;
pub use console::completions;
pub use listeners::HandlerCosts;
pub use vm::{Snapshot, Vm};
