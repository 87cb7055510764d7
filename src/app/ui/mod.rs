//! Provides the widgets and the theme that the engine's own screens are built from.

mod menu;
pub mod overlays;
pub mod theme;
pub mod timeline;

pub use menu::{Arrangement, Menu, Nav};
