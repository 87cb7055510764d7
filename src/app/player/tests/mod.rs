//! Tests the player by driving an `App` with input events, as a host would.

mod faults;
mod memory;
mod packs;
mod play;
mod screens;
mod several;
mod shapes;
mod test_app;
mod time;
