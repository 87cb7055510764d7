mod faults;
mod memory;
mod play;
mod screens;
mod seat;
mod several;
