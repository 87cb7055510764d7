//! This module holds the level designer's tools that need no window.

pub mod brick_list;
pub mod catalog;
pub mod check;
pub mod export;
pub mod import;
pub mod level_file;
pub mod luals;
#[cfg(test)]
mod reference;
pub mod scaffold;
pub mod testing;
pub mod translation;
