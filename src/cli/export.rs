//! Implements `hotbrick export`, which writes a pack as an archive, a program or a web page.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::error::ErrorKind;

use super::common::{Exit, PackArgs, player_folders};
use crate::net::Relay;
use crate::pack::archive::{is_archive, zip};
use crate::pack::program::System;
use crate::pack::{Layer, Pack, built_in_names};
use crate::problem::{Problem, ShownPath, printable};
#[cfg(not(target_os = "emscripten"))]
use crate::tools::export::program::{Runtime, write_app};
use crate::tools::export::{Addresses, ExportedPack, check_out, find_template};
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
    /// Make the program for this system. For macOS it is a zipped app
    #[arg(long = "for", value_name = "SYSTEM", value_parser = System::NAMES)]
    system: Option<String>,
    /// Build the program on this Hotbrick, which may be another system's
    #[arg(long, value_name = "FILE")]
    runtime: Option<PathBuf>,
    /// Put a code editor beside the page's game
    #[arg(long)]
    edit: bool,
    /// The address at which the page will be published. Its link preview then gets a picture, in a file beside it
    #[arg(long, value_name = "ADDRESS", value_parser = parse_url)]
    url: Option<String>,
    /// Give the game Play online, through the `hotbrick relay` at this address
    #[arg(long, value_name = "URL", conflicts_with = "edit")]
    relay: Option<Relay>,
}

fn parse_url(text: &str) -> Result<String, &'static str> {
    let rest = text.strip_prefix("https://").or(text.strip_prefix("http://"));
    match rest.filter(|rest| !rest.is_empty() && !rest.contains(['?', '#', ' '])) {
        Some(rest) => Ok(format!("{text}{}", if rest.contains('/') { "" } else { "/" })),
        None => Err("write it as in `--url https://example.com/mygame/`"),
    }
}

/// Returns the path of a page's preview picture, which lies beside the page. Its name depends on its contents, since
/// chats keep a preview's picture by its address.
fn preview_path(page: &Path, png: &[u8]) -> PathBuf {
    page.with_file_name(format!("preview-{:08x}.png", xxhash_rust::xxh3::xxh3_64(png) as u32))
}

/// Returns the address of a file that lies beside a page. An address whose last part has no dot names a folder.
fn beside(page: &str, file: &Path) -> String {
    let folder =
        page.rsplit_once('/').filter(|(_, last)| last.is_empty() || last.contains('.')).map_or(page, |it| it.0);
    format!("{folder}/{}", file.file_name().unwrap_or_default().display())
}

fn unwritten(path: &Path, error: std::io::Error) -> Problem {
    Problem::io(path, "write it", &error)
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
            ExportFormat::Pack | ExportFormat::Page if self.system.is_some() => "`--for` goes with `--as program`\n",
            ExportFormat::Pack | ExportFormat::Program if self.url.is_some() => "`--url` goes with `--as page`\n",
            ExportFormat::Pack if self.out.as_deref().is_some_and(|out| !is_archive(out)) => {
                "the name of a pack ends in `.hotbrick` or `.zip`\n"
            }
            _ => return,
        };
        clap::Error::raw(ErrorKind::ArgumentConflict, message).exit()
    }

    /// Checks the output file, and loads the pack. `ending` follows the pack's name in the file's default name.
    fn prepare(&self, ending: &str) -> Result<(PathBuf, ExportedPack), Problem> {
        let mut pack = self.pack.open()?;
        if self.edit && pack.base().is_none() {
            pack = Pack::from(first_playground()).with_mods(pack.mods().into());
        }
        let out =
            self.out.clone().unwrap_or_else(|| (pack.base().map_or("hotbrick".into(), Layer::name) + ending).into());
        check_out(&out)?;
        Ok((out, ExportedPack::of(pack, self.relay.as_ref().map(Relay::to_string))?))
    }

    fn write_pack(&self) -> Result<(PathBuf, ExportedPack), Problem> {
        let (out, exported) = self.prepare(".hotbrick")?;
        files::replace_with(&out, |file| zip(&exported.files, file)).map_err(|error| unwritten(&out, error))?;
        Ok((out, exported))
    }

    #[cfg(target_os = "emscripten")]
    fn write_program(&self) -> Result<(PathBuf, ExportedPack), Problem> {
        Err(Problem::new("hotbrick", None, "a page cannot export a program"))
    }

    #[cfg(not(target_os = "emscripten"))]
    fn write_program(&self) -> Result<(PathBuf, ExportedPack), Problem> {
        let wanted = self.system.as_deref().and_then(System::named);
        let runtime = match (&self.runtime, wanted) {
            (Some(path), _) => Runtime::read(path, wanted)?,
            (None, Some(system)) => Runtime::of_system(system)?,
            (None, None) => Runtime::own()?,
        };
        let is_app = wanted == Some(System::MacOs);
        let (out, exported) = self.prepare(match runtime.system {
            _ if is_app => "-macos.zip",
            System::Windows => ".exe",
            // The pack's own folder may have the bare name.
            _ => "-game",
        })?;
        let written = match is_app {
            true => files::replace_with(&out, |file| write_app(&runtime, &exported, file)),
            false => files::replace_program(&out, |file| runtime.write_with(&exported, file)),
        };
        written.map_err(|error| unwritten(&out, error))?;
        Ok((out, exported))
    }

    fn write_page(&self) -> Result<(PathBuf, ExportedPack), Problem> {
        let (out, exported) = self.prepare(".html")?;
        let template = find_template(if self.edit { "playground.html" } else { "player.html" }, &player_folders())?;
        let starters = if self.edit { starters()? } else { Vec::new() };
        let mut addresses = self.url.clone().map(|page| Addresses { page, picture: None });
        if let Some(addresses) = &mut addresses
            && let Some(png) = exported.preview_picture()
        {
            let path = preview_path(&out, &png);
            files::replace(&path, &png).map_err(|error| unwritten(&path, error))?;
            terminal::print_created(&path);
            addresses.picture = Some(beside(&addresses.page, &path));
        }
        files::replace_with(&out, |file| exported.write_page(&template, &starters, addresses.as_ref(), file))
            .map_err(|error| unwritten(&out, error))?;
        Ok((out, exported))
    }

    pub fn run(self) -> Exit {
        self.check_flags();
        let (out, exported) = match self.format {
            ExportFormat::Pack => self.write_pack()?,
            ExportFormat::Program => self.write_program()?,
            ExportFormat::Page => self.write_page()?,
        };
        for path in exported.left_out.iter().take(MOST_LISTED) {
            terminal::print_line(format!("left out {}", printable(&path.shown())));
        }
        if exported.left_out.len() > MOST_LISTED {
            terminal::print_line(format!("left out {} more", exported.left_out.len() - MOST_LISTED));
        }
        terminal::print_created(&out);
        Ok(ExitCode::SUCCESS)
    }
}
