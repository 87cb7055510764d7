//! Provides the widgets and the theme that the engine's own screens are built from.

pub mod hints;
mod menu;
pub mod overlays;
pub mod qr_code;
pub mod roster;
pub mod theme;
pub mod timeline;
pub mod touch_buttons;

pub use menu::{Menu, Nav};
