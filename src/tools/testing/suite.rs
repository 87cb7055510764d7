//! Runs each test file of a pack and reports the result of each test.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use super::testbed::PackTestbed;
use crate::pack::{File, Pack};
use crate::problem::Problem;
use crate::script::Harness;

pub struct TestResult {
    pub file: String,
    /// The test's name. It is empty if the file failed to load.
    pub name: String,
    pub failure: Option<Problem>,
    /// The path of the recording of a failed test's last game, or why it could not be written.
    pub recording: Option<Result<PathBuf, Problem>>,
}

/// Returns the file name for a test's recording. A test's name is untrusted, so only its letters and digits are used.
fn recording_name(key: &str, index: usize, name: &str) -> String {
    let stem = key.trim_start_matches("tests/").trim_end_matches("_test.lua");
    let words = format!("{stem} {} {}", index + 1, name.to_lowercase());
    let words: Vec<&str> = words.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    format!("{}.hbr", words.join("-").chars().take(60).collect::<String>())
}

/// Runs the tests whose name or file name contains `only`. Recordings of failures go into the folder `failed`.
pub fn run_tests(
    mut pack: Pack,
    tests: BTreeMap<String, Arc<File>>,
    only: &str,
    failed: &Path,
    mut report: impl FnMut(TestResult),
) {
    let sources = pack.scan();
    let mut files = sources.files.clone();
    files.extend(tests.clone());
    let bed = Rc::new(PackTestbed::new(pack, sources));
    for (key, file) in tests.iter().filter(|(key, _)| key.ends_with("_test.lua")) {
        let result = |name: &str, failure, recording| TestResult {
            file: file.shown.clone(),
            name: name.into(),
            failure,
            recording,
        };
        bed.finish_test();
        let (harness, names) = match Harness::load(files.clone(), key, bed.clone()) {
            Ok(loaded) => loaded,
            Err(problem) => {
                report(result("", Some(problem), None));
                continue;
            }
        };
        let has_text = |text: &str| text.to_lowercase().contains(&only.to_lowercase());
        let is_file_wanted = has_text(key.trim_start_matches("tests/").trim_end_matches("_test.lua"))
            || only.ends_with(".lua") && has_text(key);
        for (index, name) in names.iter().enumerate().filter(|(_, name)| is_file_wanted || has_text(name)) {
            let (failure, path) = (harness.run(index).err(), failed.join(recording_name(key, index, name)));
            if failure.is_none() {
                // A recording left by an earlier failure would be misleading.
                _ = std::fs::remove_file(&path);
            }
            let log = bed.finish_test().filter(|_| failure.is_some());
            report(result(name, failure, log.map(|log| log.record(&path).map(|()| path))));
            bed.finish_test();
        }
    }
}
