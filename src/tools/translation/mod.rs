//! Finds the texts of a pack, writes them into catalogues, and checks the translations.

mod review;
#[cfg(test)]
mod tests;
mod texts;
mod update;

pub use review::review;
pub use texts::{ShownTexts, Texts};
pub use update::updated_catalogue;
