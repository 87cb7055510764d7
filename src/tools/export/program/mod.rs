//! Writes a game as a program for Linux, Windows or macOS.

mod macos;
mod runtime;
mod windows;

pub use macos::write_app;
pub use runtime::Runtime;
