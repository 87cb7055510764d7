//! `hotbrick stock`.

use std::path::PathBuf;
use std::process::ExitCode;

use super::common::Exit;
use crate::pack::{Pack, stock_files};
use crate::terminal;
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

/// The first sentence of the comment that a script opens with.
fn summary(source: &[u8]) -> String {
    let source = String::from_utf8_lossy(source);
    let comment = source.lines().map_while(|line| line.strip_prefix("-- ")).collect::<Vec<_>>().join(" ");
    comment.split_inclusive(". ").next().unwrap_or_default().trim_end().to_owned()
}

impl StockArgs {
    pub fn run(self) -> Exit {
        if self.types {
            Pack::open(Some(&self.into), &[])?;
            terminal::say_made(&scaffold::renew_types(&self.into)?);
        } else if let Some(name) = &self.name {
            let (key, source) = scaffold::find_stock(name)?;
            Pack::open(Some(&self.into), &[])?;
            scaffold::write_all(&self.into, &vec![(key.clone(), source.to_vec())])?;
            terminal::say_made(&self.into.join(key));
        } else {
            stock_files().iter().for_each(|(key, source)| terminal::say(format!("{key:33} {}", summary(source))));
        }
        Ok(ExitCode::SUCCESS)
    }
}
