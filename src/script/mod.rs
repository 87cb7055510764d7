//! Binds a game to Lua. This module calls the scripts, `api` holds what the scripts call, and `bridge` holds what both
//! share.

pub mod api;
mod bridge;
mod console;
mod digest;
mod dispatch;
mod explain;
mod file_locals;
mod harness;
mod json;
mod load;
mod persistence;
mod require;
mod run_file;
mod services;
mod states;
mod tick_loop;
mod timing;
mod vm;
mod watch;

pub use bridge::{HandlerCosts, Scripts, screen};
pub use console::completions;
pub use harness::{Harness, START, StartOptions, TestGame, Testbed};
pub use vm::{Snapshot, Vm};
pub use watch::{Change, Reading, Watch};
