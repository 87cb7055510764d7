//! Implements `hotbrick export`, which writes a pack as an archive, a program or a web page.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::error::ErrorKind;

use super::common::{Exit, PackArgs, data_folder};
use crate::pack::archive::{is_archive, write_program, zip};
use crate::pack::{Layer, Pack, built_in_names};
use crate::problem::{Problem, printable};
use crate::tools::export::{ExportedPack, check_out, find_template, read_runtime};
use crate::tools::scaffold::first_playground;
use crate::{files, terminal};

/// An export lists at most this many of the files that it leaves out.
const MOST_LISTED: usize = 40;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum ExportFormat {
    /// One zip file, which Hotbrick plays
    Pack,
    /// One executable
    Program,
    /// One HTML file
    Page,
}

#[derive(clap::Args)]
pub struct ExportArgs {
    #[command(flatten)]
    pack: PackArgs,
    /// What to make
    #[arg(long = "as", value_name = "WHAT")]
    format: ExportFormat,
    /// The file to write [default: named after the pack]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Build the program on this Hotbrick, which may be another system's
    #[arg(long, value_name = "FILE")]
    runtime: Option<PathBuf>,
    /// Put a code editor beside the page's game
    #[arg(long)]
    edit: bool,
}

/// Returns the folders to search for the web players that `make web` builds. By default they are the data folder, for
/// an installed Hotbrick, and the folder in the source tree that this binary was built from.
fn player_folders() -> Vec<PathBuf> {
    if cfg!(target_os = "emscripten") {
        // The playground puts its own players in the current folder.
        return vec![".".into()];
    }
    let beside = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/web/players");
    let chosen = std::env::var_os("HOTBRICK_PLAYERS").map(|folder| vec![folder.into()]);
    chosen.unwrap_or_else(|| data_folder().map(|folder| folder.join("players")).into_iter().chain([beside]).collect())
}

fn starters() -> Result<Vec<(String, ExportedPack)>, Problem> {
    let built_in = built_in_names(false).filter_map(|name| Some((name, Layer::built_in(name)?.into())));
    [("hotbrick", Pack::default())]
        .into_iter()
        .chain(built_in)
        .map(|(name, pack)| Ok((name.into(), ExportedPack::starter(pack)?)))
        .collect()
}

impl ExportArgs {
    fn check_flags(&self) {
        let message = match self.format {
            ExportFormat::Pack | ExportFormat::Program if self.edit => "`--edit` goes with `--as page`\n",
            ExportFormat::Pack | ExportFormat::Page if self.runtime.is_some() => {
                "`--runtime` goes with `--as program`\n"
            }
            ExportFormat::Pack if self.out.as_deref().is_some_and(|out| !is_archive(out)) => {
                "the name of a pack ends in `.hotbrick` or `.zip`\n"
            }
            _ => return,
        };
        clap::Error::raw(ErrorKind::ArgumentConflict, message).exit()
    }

    fn default_out(&self, pack: &Pack) -> PathBuf {
        let name = pack.base().map_or("hotbrick".into(), Layer::name);
        let is_for_windows =
            self.runtime.as_ref().map_or(cfg!(windows), |runtime| runtime.extension().is_some_and(|it| it == "exe"));
        PathBuf::from(match self.format {
            ExportFormat::Pack => name + ".hotbrick",
            ExportFormat::Page => name + ".html",
            // The pack's own folder may have the bare name.
            ExportFormat::Program => name + if is_for_windows { ".exe" } else { "-game" },
        })
    }

    pub fn run(self) -> Exit {
        self.check_flags();
        let mut pack = self.pack.open()?;
        if self.edit && pack.base().is_none() {
            pack = Pack::from(first_playground()).with_mods(pack.mods().into());
        }
        let out = self.out.clone().unwrap_or_else(|| self.default_out(&pack));
        check_out(&out)?;
        let exported = ExportedPack::of(pack)?;
        let written = match self.format {
            ExportFormat::Pack => files::replace_with(&out, |file| zip(&exported.files, file)),
            ExportFormat::Program => {
                let own =
                    || std::env::current_exe().map_err(|error| Problem::io(Path::new("hotbrick"), "find it", &error));
                let runtime = read_runtime(&self.runtime.map_or_else(own, Ok)?)?;
                files::replace_program(&out, |file| write_program(&runtime, &exported.files, file))
            }
            ExportFormat::Page => {
                let template =
                    find_template(if self.edit { "playground.html" } else { "player.html" }, &player_folders())?;
                let starters = if self.edit { starters()? } else { Vec::new() };
                files::replace_with(&out, |file| exported.write_page(&template, &starters, file))
            }
        };
        written.map_err(|error| Problem::io(&out, "write it", &error))?;
        for path in exported.left_out.iter().take(MOST_LISTED) {
            terminal::print_line(format!("left out {}", printable(&path.display().to_string())));
        }
        if exported.left_out.len() > MOST_LISTED {
            terminal::print_line(format!("left out {} more", exported.left_out.len() - MOST_LISTED));
        }
        terminal::print_created(&out);
        Ok(ExitCode::SUCCESS)
    }
}
