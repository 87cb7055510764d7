//! Hosts the game on the desktop, with a ggez window, input devices, sound output, a data folder and a file watcher.

mod advice;
mod clipboard;
pub mod data_folder;
mod gamepads;
mod gpu;
#[cfg(test)]
mod gpu_tests;
mod graphics;
mod headless;
mod keyboard;
pub mod launcher;
#[cfg(test)]
mod look_tests;
mod mouse;
mod pipelines;
mod shutdown;
mod speaker;
pub mod video;
mod watcher;
#[cfg(test)]
mod watcher_tests;
mod window;
#[cfg(windows)]
mod windows_messages;
