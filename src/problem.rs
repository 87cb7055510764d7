//! Defines errors and warnings about a user's file, and helpers for wording them.

use std::fmt;

/// An error or warning about a user's file, displayed as `FILE:LINE: message`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Problem(Box<Details>);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Details {
    pub file: String,
    pub line: Option<u32>,
    pub message: String,
    /// The source text of the line at fault.
    pub source: Option<String>,
    /// The script's call stack, innermost call first.
    pub stack: Vec<String>,
    /// The nearest file and line on the stack that are the user's own, and not the stock pack's.
    pub own_place: Option<(String, u32)>,
    pub locals: Locals,
}

/// The locals of the function that failed, each as `name = value`.
#[derive(Clone, Debug, Default)]
pub struct Locals(pub Vec<String>);

/// An error is the same one whatever its locals were, so that it is reported once.
impl PartialEq for Locals {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl std::ops::Deref for Locals {
    type Target = Vec<String>;
    fn deref(&self) -> &Vec<String> {
        &self.0
    }
}

pub trait ShownPath {
    /// Returns a path as messages show it. The paths within a pack have slashes, so on Windows `display` would mix them
    /// with backslashes.
    fn shown(&self) -> String;
}

impl ShownPath for std::path::Path {
    fn shown(&self) -> String {
        self.display().to_string().replace('/', std::path::MAIN_SEPARATOR_STR)
    }
}

impl Problem {
    pub fn new(file: impl fmt::Display, line: Option<u32>, message: impl Into<String>) -> Self {
        Self(Box::new(Details { file: file.to_string(), line, message: message.into(), ..Details::default() }))
    }

    pub fn io(file: &std::path::Path, doing: &str, error: &std::io::Error) -> Self {
        Self::new(file.shown(), None, format!("cannot {doing}: {}", io_reason(error)))
    }

    pub fn as_warning(&self) -> Self {
        Self::new(&self.file, self.line, format!("warning: {}", self.message))
    }

    /// Formats the problem for a terminal, with its source line and call stack.
    pub fn in_full(&self) -> String {
        let mut text = self.to_string();
        if let Some(source) = &self.source {
            text += &format!("\n    {}", printable(&shortened(source.trim(), 160)));
        }
        self.locals.iter().for_each(|local| text += &format!("\n  local {}", printable(local)));
        if self.stack.len() > 1 {
            self.stack.iter().for_each(|frame| text += &format!("\n  at {}", printable(frame)));
        }
        text
    }
}

impl std::ops::Deref for Problem {
    type Target = Details;
    fn deref(&self) -> &Details {
        &self.0
    }
}

impl std::ops::DerefMut for Problem {
    fn deref_mut(&mut self) -> &mut Details {
        &mut self.0
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(f, "{}{line}: {}", printable(&self.file), printable(&self.message))
    }
}

impl std::error::Error for Problem {}

/// Returns the operating system's message for an error, without the error number.
pub fn io_reason(error: &std::io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_lowercase()
}

/// Escapes control characters, so that a user's text cannot control a terminal. Newlines and tabs are kept.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() && c != '\n' && c != '\t' { safe.extend(c.escape_default()) } else { safe.push(c) }
    }
    safe
}

pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Returns the known name that `wrong` was most likely meant to be.
pub fn closest<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let wrong = shortened(wrong, 64).to_lowercase();
    let length = wrong.chars().count();
    let scored = known.into_iter().filter_map(|name| {
        let lower = name.to_lowercase();
        let distance = strsim::osa_distance(&wrong, &lower);
        let is_part = length.min(lower.len()) >= 3 && (lower.contains(&wrong) || wrong.starts_with(&lower));
        let is_spelt_out = ["wid", "hei", "x", "y"].iter().any(|start| wrong.starts_with(start));
        let is_initial = lower.len() == 1 && length > 3 && is_spelt_out && wrong.starts_with(&lower);
        let is_typo = distance <= (length / 3).max(1) && distance < length;
        (is_typo || is_part || is_initial).then_some((!is_typo, distance, name))
    });
    scored.min().map(|(.., name)| name)
}

/// Returns the end of a message about an unknown name: the closest known name, or else a list of up to 32 valid ones.
pub fn suggestion<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    match closest(wrong, known.iter().copied()) {
        Some(name) => format!("; did you mean `{name}`?"),
        None if known.is_empty() || known.len() > 32 => String::new(),
        None => format!("; choose from {}", known.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn suggests_typos_parts_and_initials() {
        let known = ["w", "x", "speed", "color", "on_brick_break", "freq"];
        let pairs = [("sped", "speed"), ("colour", "color"), ("width", "w"), ("on_brick_brake", "on_brick_break")];
        for (wrong, meant) in pairs.into_iter().chain([("frequency", "freq"), ("SPEED", "speed")]) {
            assert_eq!(closest(wrong, known), Some(meant));
        }
        assert_eq!(closest("q", known), None);
        assert_eq!(closest("escape", ["e", "s"]), None);
        assert_eq!(closest("wobble", known), None);
    }

    #[test]
    fn escape_sequences_stay_text() {
        assert_eq!(Problem::new("a\x1b[2J", Some(3), "b\x07").to_string(), "a\\u{1b}[2J:3: b\\u{7}");
    }
}
