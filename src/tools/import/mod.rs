//! Imports LBreakout level sets as packs.

mod convert;
mod parse;
#[cfg(test)]
mod tests;

pub use convert::import;
