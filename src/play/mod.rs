//! The game without a window: ticks, levels, reloads, history, recordings and the bot.

mod bot;
mod flow;
mod game;
mod history;
pub mod inputs;
mod preview;
mod rebuild;
mod recording;
mod reload;
mod replay;
mod retune;
mod rows;
mod session;
#[cfg(test)]
pub mod tests;

pub use game::{Game, LEVEL_FLAG, Setup, Summary};
pub use history::Depth;
pub use recording::{Recorder, Recording};
pub use replay::Replay;
pub use session::Session;
