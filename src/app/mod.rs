//! Screens, controls and the designer's tools. Signals come in; quads, samples and wishes go out.

mod designer;
pub mod host;
pub mod input_event;
mod launch;
mod menus;
pub mod player;
mod presenter;
pub mod stored;
mod ui;
mod viewer;

pub use launch::{Edition, Launch};
pub use viewer::Viewer;
