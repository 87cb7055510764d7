//! Runs the game without a window. It covers ticks, levels, reloads, history, recordings and the bot.

mod bot;
mod changes;
mod cue_filter;
mod flow;
mod game;
mod history;
pub mod inputs;
mod inspect;
mod prediction;
mod preview;
mod rebuild;
mod recorder;
mod recording;
mod recording_v2;
mod redo;
mod reload;
mod replay;
mod rows;
mod screens;
mod session;
mod setup;
mod summary;
#[cfg(test)]
pub mod tests;
mod tick;
mod timeline;
mod watching;

pub use changes::Change;
pub use game::Game;
pub use history::Depth;
pub use preview::BallPath;
pub use recorder::{Draft, Recorder};
pub use recording::{Recording, Step};
pub use redo::{Mark, Marks};
pub use replay::Replay;
pub use screens::{SavedChange, ScreenVisit};
pub use session::{Reloaded, Session};
pub use setup::{LEVEL_FLAG, OPTION_FLAG, Setup, parse_date, today};
pub use summary::print_failure;
pub use timeline::{Cause, Culprit};
pub use watching::watch_replay;
