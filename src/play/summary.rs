//! Defines the line of JSON that is printed at the end of a run.

use serde::Serialize;

use crate::terminal;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Summary {
    pub status: &'static str,
    pub tick: u64,
    pub level: String,
    pub score: i64,
    pub lives: i64,
    pub bricks: usize,
    pub balls: usize,
    pub hash: String,
}

/// Prints the summary of a run that failed, with whatever is known of the game.
pub fn print_failure(summary: Option<Summary>) {
    terminal::print_json(&Summary {
        status: "error",
        ..summary.unwrap_or_else(|| Summary { hash: "0".repeat(16), ..Summary::default() })
    });
}
