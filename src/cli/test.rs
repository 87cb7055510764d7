//! Implements `hotbrick test`, which runs a pack's Lua tests.

use std::path::Path;
use std::process::ExitCode;

use super::common::{Exit, PackArgs, as_argument};
use crate::problem::{Problem, ShownPath, printable};
use crate::terminal;
use crate::tools::testing::{TestResult, run_tests};

#[derive(clap::Args)]
pub struct TestArgs {
    #[command(flatten)]
    pack: PackArgs,
    /// Run only the tests whose name or file has this text
    #[arg(long, value_name = "TEXT")]
    only: Option<String>,
}

fn tell(TestResult { file, name, failure, recording }: &TestResult) {
    let verdict = if failure.is_some() { "FAIL" } else { "ok  " };
    terminal::print_line(printable(&format!("{verdict} {file}: {name}")).trim_end_matches(": "));
    if let Some(failure) = &failure {
        terminal::print_error(failure.in_full());
    }
    match recording {
        Some(Ok(path)) => terminal::print_error(format!("  To watch it: hotbrick replay {}", as_argument(path))),
        Some(Err(problem)) => terminal::warn(problem),
        None => {}
    }
}

impl TestArgs {
    pub fn run(self) -> Exit {
        let mut pack = self.pack.open()?;
        let (tests, folder) = (pack.tests_in("tests/"), pack.root().unwrap_or(Path::new("")).join("tests"));
        let (mut passed, mut failed) = (0, 0);
        run_tests(pack, tests, self.only.as_deref().unwrap_or_default(), &folder.join("failed"), |result| {
            tell(&result);
            *if result.failure.is_some() { &mut failed } else { &mut passed } += 1;
        });
        if passed + failed == 0 {
            let message = match &self.only {
                Some(text) => format!("no test has \"{text}\" in its name"),
                None => "there is no test here; a file of tests has a name such as `score_test.lua`".into(),
            };
            terminal::print_error(Problem::new(folder.shown(), None, message));
        }
        terminal::print_line(format!("{passed} passed, {failed} failed"));
        Ok(ExitCode::from(u8::from(failed > 0 || passed == 0)))
    }
}
