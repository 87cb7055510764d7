//! Writes to standard output and standard error, without panicking on a closed pipe.

use std::fmt::Display;
use std::io::Write;

use crate::output::Output;
use crate::problem::Problem;

pub fn say(line: impl Display) {
    _ = writeln!(std::io::stdout(), "{line}");
}

pub fn complain(line: impl Display) {
    // The test runner captures only the macro's output.
    if cfg!(test) { eprintln!("{line}") } else { _ = writeln!(std::io::stderr(), "{line}") }
}

pub fn warn(warning: &Problem) {
    complain(warning.as_warning());
}

/// Writes the scripts' printed text to standard output, and their warnings to standard error.
pub fn print_output(output: &Output) {
    if !output.printed.is_empty() {
        _ = std::io::stdout().write_all(&output.printed);
    }
    output.warnings.iter().for_each(warn);
}

pub fn say_json(value: &impl serde::Serialize) {
    // JSON leaves some control characters as they are, and a terminal would obey them.
    let text = serde_json::to_string(value).unwrap_or_default();
    say(text
        .chars()
        .map(|c| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.into() })
        .collect::<String>());
}

pub fn say_made(path: &std::path::Path) {
    say(format!("wrote {}", crate::problem::printable(&path.display().to_string())));
}
