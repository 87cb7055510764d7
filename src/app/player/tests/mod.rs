mod faults;
mod memory;
mod packs;
mod play;
mod screens;
mod seat;
mod several;
