//! Produces the game's sound as samples that a host plays.

mod cues;
mod mix;
mod synth;
#[cfg(test)]
mod tests;
mod voice;

pub use cues::Audio;
pub use mix::{CHANNELS, Mix, SAMPLE_RATE};
