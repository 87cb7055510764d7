//! Implements `hotbrick translate`, which writes or updates a pack's catalogue for a language.

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use clap::error::ErrorKind;

use super::common::{Exit, counted, games_bar};
use crate::language::{normalized, parse_code};
use crate::pack::Pack;
use crate::pack::catalogue::LOCALES;
use crate::play::{Game, Setup};
use crate::problem::Problem;
use crate::tools::check::{TrialOptions, check};
use crate::tools::translation::{Texts, updated_catalogue};
use crate::{files, terminal};

#[derive(clap::Args)]
#[command(override_usage = "hotbrick translate [PATH] <CODE>")]
pub struct TranslateArgs {
    /// A pack's folder, unless it is the current one, and a language's code such as `de` or `pt-BR`
    #[arg(value_name = "[PATH] CODE", required = true, num_args = 1..=2)]
    words: Vec<OsString>,
}

impl TranslateArgs {
    pub fn run(mut self) -> Exit {
        let code = parse_code(&self.words.pop().unwrap_or_default().to_string_lossy());
        let code = code.unwrap_or_else(|reason| clap::Error::raw(ErrorKind::InvalidValue, reason + "\n").exit());
        let mut pack = Pack::open(self.words.first().map(Path::new), &[])?;
        let refusal = "a catalogue goes into a pack's folder; name one, or make one with `hotbrick new`";
        let root = pack.root().filter(|_| pack.single_level().is_none()).map(Path::to_owned);
        let root = root.ok_or_else(|| Problem::new(pack.place(), None, refusal))?;

        let sources = pack.scan();
        let game = Game::load(sources.clone(), Setup::default())?;
        // Only play shows which of the strings in a script's own tables are texts.
        let report = check(sources.clone(), &TrialOptions { seeds: 1, ..TrialOptions::default() }, &games_bar());
        let known = sources.catalogues().find(|(known, _)| normalized(known) == code).map(|(_, file)| &**file);
        let update = updated_catalogue(known, &code, &Texts::of(&game, &report.shown), &sources)?;

        let path = known.and_then(|file| file.path.clone()).unwrap_or_else(|| root.join(format!("{LOCALES}{code}.po")));
        let written =
            std::fs::create_dir_all(root.join(LOCALES)).and_then(|()| files::replace(&path, update.text.as_bytes()));
        written.map_err(|error| Problem::io(&path, "write it", &error))?;
        terminal::print_line(format!("{}, {} to translate", counted(update.added, "new text"), update.missing));
        terminal::print_created(&path);
        Ok(ExitCode::SUCCESS)
    }
}
