//! The designer's tools that need no window.

pub mod level_file;
pub mod luals;
pub mod scaffold;
