//! Tests the player by driving an `App` with input events, as a host would.

mod debugging;
mod exports;
mod faults;
mod hidden_pages;
mod languages;
mod memory;
mod names;
mod online;
mod online_faults;
mod options;
mod own_screens;
mod packs;
mod party;
mod phones;
mod play;
mod screens;
mod several;
mod shapes;
mod test_app;
mod theme;
mod time;
