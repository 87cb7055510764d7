//! Finds what is wrong with a pack, by loading it and having the bot play it.

mod exercise;
mod games;
mod layout;
mod loading;
mod reach;
mod report;
mod screens;
#[cfg(test)]
mod tests;
mod trial;

pub use games::TrialOptions;
#[cfg(test)]
pub use games::in_parallel;
pub use report::{Balance, Report, check};
