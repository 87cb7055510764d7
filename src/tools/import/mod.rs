//! LBreakout's level sets.

mod convert;
mod parse;
#[cfg(test)]
mod tests;

pub use convert::import;
