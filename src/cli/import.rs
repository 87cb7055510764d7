//! Implements `hotbrick import`, which turns an LBreakout level set into a pack.

use std::path::PathBuf;
use std::process::ExitCode;

use super::common::{Exit, as_argument, counted};
use crate::terminal;
use crate::tools::import::import;

#[derive(clap::Args)]
pub struct ImportArgs {
    /// A level set of LBreakout2 or LBreakoutHD
    file: PathBuf,
    /// The pack to make. Nothing in it is overwritten
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

impl ImportArgs {
    pub fn run(self) -> Exit {
        let imported = import(&self.file, &self.out)?;
        imported.warnings.iter().for_each(terminal::warn);
        imported.damaged.iter().for_each(terminal::print_error);
        let (levels, damaged) = (counted(imported.levels, "level"), imported.damaged.len());
        let left_out = if damaged > 0 { format!(", and left out {damaged} damaged") } else { String::new() };
        terminal::print_line(format!("Imported {levels}{left_out}."));
        if imported.levels > 0 {
            terminal::print_line(format!("To play:\n  hotbrick {}", as_argument(&self.out)));
        }
        Ok(ExitCode::from(u8::from(damaged > 0)))
    }
}
