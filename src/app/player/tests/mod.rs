mod faults;
mod play;
mod screens;
mod seat;
mod several;
