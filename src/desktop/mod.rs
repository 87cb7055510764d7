//! The desktop's host: a ggez window, the devices, the sound output, the data folder and the watcher.

pub mod data_folder;
mod gamepads;
mod gpu;
#[cfg(test)]
mod gpu_tests;
mod keyboard;
pub mod launcher;
mod mouse;
mod speaker;
mod surface;
mod watcher;
#[cfg(test)]
mod watcher_tests;
mod window;
