//! The Lua side: the VM and its guards, the definitions that files return, and the API that they call.

pub mod api;
mod console;
mod definition;
mod digest;
mod dispatch;
mod explain;
mod handle;
mod host;
mod load;
pub mod map;
pub mod output;
mod program;
mod read;
mod require;
pub mod schema;
mod settings;
mod sim;
mod stdlib;
mod vm;
mod watchdog;

pub use console::completions;
pub use definition::{DEFINITIONS, Def, Definition, HANDLERS, Hook};
pub use dispatch::{Event, Profile};
pub use host::Phase;
pub use program::{Level, Program};
pub use settings::{Background, Layout, Settings};
pub use sim::{Actor, Difficulty, Entry, Outcome, Rng, Sim, Stage, Status, Ticker};
pub use vm::{Snapshot, Vm};
