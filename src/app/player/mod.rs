//! `hotbrick play` is a game with its menus and its tools.
//!
//! `App` owns a `Context`, which lasts as long as the program, and one `ActiveGame` at a time. Each job is a type that
//! borrows the two for one call. They call each other in one direction only: `InputRouter` and `Frame` are on top, and
//! `Playback` is at the bottom.

mod active_game;
mod app;
mod context;
mod editor_actions;
mod frame;
mod game_factory;
mod game_switcher;
mod guest_frame;
mod held_input;
mod history_queries;
mod host_frame;
mod hot_reload;
mod input_router;
mod menu_actions;
mod menu_controller;
mod online_actions;
mod online_input;
mod own_screen;
mod own_screen_input;
mod own_screen_runner;
mod pack_files;
mod pack_switcher;
mod paint;
mod persistence;
mod playback;
mod screen;
#[cfg(test)]
mod tests;
mod time_travel;
mod tool_keys;
mod touch;

pub use app::App;
