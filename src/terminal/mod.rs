//! Writes to standard output and standard error, without panicking on a closed pipe.

#[cfg(windows)]
pub mod windows;

use std::fmt::Display;
use std::io::Write;

use crate::output::Output;
use crate::problem::{Problem, ShownPath};

pub fn print_line(line: impl Display) {
    _ = writeln!(std::io::stdout(), "{line}");
}

pub fn print_error(line: impl Display) {
    // The test runner captures only the macro's output.
    if cfg!(test) { eprintln!("{line}") } else { _ = writeln!(std::io::stderr(), "{line}") }
}

pub fn warn(warning: &Problem) {
    print_error(warning.as_warning());
}

/// Writes the scripts' printed text to standard output, and their warnings to standard error.
pub fn print_output(output: &Output) {
    if !output.printed.is_empty() {
        _ = std::io::stdout().write_all(&output.printed);
    }
    output.warnings.iter().for_each(warn);
}

pub fn print_json(value: &impl serde::Serialize) {
    // JSON leaves some control characters as they are, and a terminal would obey them.
    let text = serde_json::to_string(value).unwrap_or_default();
    print_line(
        text.chars()
            .map(|c| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.into() })
            .collect::<String>(),
    );
}

pub fn print_created(path: &std::path::Path) {
    print_line(format!("wrote {}", crate::problem::printable(&path.shown())));
}
