//! A player. It works out where the balls will land, tries the shots that it has from there, and steers with a stick.

mod faults;
mod forecast;
mod pilot;
mod seats;

pub use seats::Bot;
