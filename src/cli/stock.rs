//! Implements `hotbrick stock`, which lists the stock scripts, or copies one or the type definitions into a pack.

use std::path::PathBuf;
use std::process::ExitCode;

use super::common::Exit;
use crate::pack::Pack;
use crate::problem::{Problem, ShownPath};
use crate::terminal;
use crate::tools::catalog::summary;
use crate::tools::scaffold;

#[derive(clap::Args)]
pub struct StockArgs {
    /// The script to copy, such as `scoring` or `powerups/laser` [default: list them all]
    name: Option<String>,
    /// The pack to copy it into
    #[arg(long, value_name = "DIR", default_value = ".")]
    into: PathBuf,
    /// Write this version's definitions for lua-language-server into the pack
    #[arg(long, conflicts_with = "name")]
    types: bool,
}

impl StockArgs {
    fn check_folder(&self) -> Result<(), Problem> {
        let refusal = || {
            Problem::new(
                self.into.shown(),
                None,
                "this is not a folder; `hotbrick new DIR --from NAME` copies a built-in game",
            )
        };
        Pack::open(Some(&self.into), &[])?.root().map(drop).ok_or_else(refusal)
    }

    pub fn run(self) -> Exit {
        if self.types {
            self.check_folder()?;
            terminal::print_created(&scaffold::renew_types(&self.into)?);
        } else if let Some(name) = &self.name {
            let (key, source) = scaffold::find_stock(name)?;
            self.check_folder()?;
            scaffold::write_all(&self.into, &vec![(key.clone(), source)])?;
            terminal::print_created(&self.into.join(key));
        } else {
            scaffold::stock_files()
                .iter()
                .for_each(|(key, source)| terminal::print_line(format!("{key:33} {}", summary(source))));
        }
        Ok(ExitCode::SUCCESS)
    }
}
