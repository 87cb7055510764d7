//! The bot predicts where the balls will land, tries the shots that it has from there, and steers with a stick.

mod driver;
mod forecast;
mod handicap;
mod pilot;

pub use driver::Bot;
