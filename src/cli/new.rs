//! Implements `hotbrick new`, which creates a starter pack or copies a built-in one.

use std::path::PathBuf;
use std::process::ExitCode;

use super::common::{Exit, as_argument};
use crate::terminal;
use crate::tools::scaffold;

#[derive(clap::Args)]
pub struct NewArgs {
    /// The folder to make. Nothing in it is overwritten
    dir: PathBuf,
    /// Copy this built-in game or mod, such as `pong`
    #[arg(long, value_name = "NAME")]
    from: Option<String>,
}

impl NewArgs {
    pub fn run(self) -> Exit {
        let made = self
            .from
            .as_ref()
            .map_or_else(|| scaffold::new_pack(&self.dir), |name| scaffold::copy_built_in(name, &self.dir));
        made?.iter().for_each(|(key, _)| terminal::print_created(&self.dir.join(key)));
        terminal::print_line(format!(
            "\nPlay it, and save any file to see the change:\n  hotbrick {}",
            as_argument(&self.dir)
        ));
        Ok(ExitCode::SUCCESS)
    }
}
