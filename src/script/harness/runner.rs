//! Loads one file of tests and runs them.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use mlua::{Error, Function, LuaString, Table};

use super::driven::{Testbed, start};
use super::library::TestLibrary;
use crate::pack::File;
use crate::problem::{Problem, shortened};
use crate::sandbox::{Sandbox, known_problem, located, unwrapped, watchdog};

/// The longest that a test's own Lua code may run between two calls into its games.
const LONGEST_STRETCH: Duration = Duration::from_secs(5);
const MOST_TESTS: usize = 10_000;

pub struct Harness {
    file: Arc<File>,
    library: Rc<TestLibrary>,
    /// The list of tests. Each entry holds a name and a function.
    tests: Table,
    sandbox: Sandbox,
}

impl Harness {
    /// Runs the file at `key`, and returns the harness and the names of the file's tests.
    pub fn load(
        files: BTreeMap<String, Arc<File>>,
        key: &str,
        testbed: Rc<dyn Testbed>,
    ) -> Result<(Self, Vec<String>), Problem> {
        let file = files[key].clone();
        let made = Self::new(files, file.clone(), testbed);
        let harness = made.map_err(|error| file.problem(None, format!("cannot start Lua: {error}")))?;
        harness.watched(None, || harness.library.run(key).map(drop))?;
        let names = harness.tests.sequence_values::<Table>().flatten().flat_map(|test| test.raw_get::<LuaString>(1));
        let names: Vec<String> =
            names.take(MOST_TESTS + 1).map(|name| shortened(&name.to_string_lossy(), 200)).collect();
        match names.len() {
            0 => Err(file.problem(Some(1), "this file has no test; write `test(\"name\", function() ... end)`")),
            1..=MOST_TESTS => Ok((harness, names)),
            _ => Err(file.problem(Some(1), "this file has more tests than the limit, 10,000")),
        }
    }

    fn new(files: BTreeMap<String, Arc<File>>, file: Arc<File>, testbed: Rc<dyn Testbed>) -> mlua::Result<Self> {
        let sandbox = Sandbox::new()?;
        let (Sandbox { lua, globals, helpers, .. }, tests) = (&sandbox, sandbox.lua.create_table()?);
        let library = Rc::new(TestLibrary::new(files, helpers.clone()));
        globals.raw_set("start", start(lua, testbed, helpers.clone())?)?;
        sandbox.seal(&library)?;
        helpers.compile(include_str!("checks.lua"), "hotbrick", globals)?.call::<()>((globals, &tests))?;
        Ok(Self { file, library, tests, sandbox })
    }

    /// Runs the test at `index`, which counts from 0.
    pub fn run(&self, index: usize) -> Result<(), Problem> {
        let body = self.tests.raw_get(index + 1).and_then(|test: Table| test.raw_get::<Function>(2));
        let line = body.as_ref().ok().and_then(|body| Some(body.info().line_defined? as u32));
        self.watched(line, || body?.call(()))
    }

    fn watched(&self, line: Option<u32>, work: impl FnOnce() -> mlua::Result<()>) -> Result<(), Problem> {
        watchdog::watch(&self.sandbox.lua, LONGEST_STRETCH, || work().map_err(|error| self.explain(&error, line)))
    }

    /// Reports an error at the test's line, even if it arose inside a game. `line` is used if the error has no
    /// location.
    fn explain(&self, error: &Error, line: Option<u32>) -> Problem {
        let (text, traceback) = unwrapped(error);
        let place_in = |text| {
            let (chunk, line, rest) = located(text)?;
            Some((self.library.file_of_chunk(chunk)?, line, rest))
        };
        let frames = traceback.lines().filter_map(|frame| place_in(frame.trim_start()));
        let places: Vec<_> = place_in(&text).into_iter().chain(frames).collect();
        let message = match known_problem(error) {
            _ if watchdog::expired() => {
                "the test ran for over 5 seconds by itself; is there a loop without end?".into()
            }
            Some(problem) if problem.file.is_empty() || problem.file == "console" => problem.message.clone(),
            Some(problem) => problem.to_string(),
            None => located(&text).map_or(&*text, |(.., rest)| rest).replace("GameHandle", "game"),
        };
        let (file, line) = places.first().map_or((&self.file, line), |(file, line, _)| (*file, Some(*line)));
        let mut problem = file.problem(line.or(Some(1)), message);
        problem.stack = places.iter().map(|(file, line, _)| format!("{}:{line}", file.shown)).collect();
        problem.stack.dedup();
        problem.stack.truncate(12);
        problem
    }
}
