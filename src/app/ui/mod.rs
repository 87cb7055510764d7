//! What the engine's own screens are made of.

mod menu;
pub mod overlays;
pub mod theme;
pub mod timeline;

pub use menu::{Arrangement, Menu, Nav};
