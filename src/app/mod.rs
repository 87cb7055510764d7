//! Implements the screens, the controls and the designer's tools. It takes input events, and produces quads, audio
//! samples and window requests.

mod designer;
pub mod film;
pub mod host;
pub mod input_event;
mod launch;
mod menus;
mod online;
pub mod player;
mod presenter;
pub mod stored;
mod ui;
mod viewer;

pub use launch::{Edition, Launch, OnlineStart};
pub use viewer::Viewer;
