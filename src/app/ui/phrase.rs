//! A text of the engine's screens. Its template is kept apart from the values that fill it.

use std::fmt::Display;

#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    template: String,
    values: Vec<(&'static str, String)>,
}

impl Phrase {
    /// Returns a phrase that is only a value, such as a player's name or a number.
    pub fn verbatim(text: impl Display) -> Self {
        Self::from("{text}").with("text", text)
    }

    /// Gives the value that takes the place of `{name}`.
    pub fn with(mut self, name: &'static str, value: impl Display) -> Self {
        self.values.push((name, value.to_string()));
        self
    }

    /// Fills the template in one pass, so that a value which looks like a placeholder stays as it is.
    pub fn words(&self) -> String {
        let fill = |piece: &str| {
            let filled = self.values.iter().find_map(|(name, value)| {
                Some(format!("{}{value}", piece.strip_suffix('}')?.strip_suffix(name)?.strip_suffix('{')?))
            });
            filled.unwrap_or_else(|| piece.to_owned())
        };
        self.template.split_inclusive('}').map(fill).collect()
    }
}

impl From<&str> for Phrase {
    fn from(template: &str) -> Self {
        Self { template: template.into(), values: Vec::new() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_stays_text() {
        let phrase = Phrase::from("{name} has {score} {left}").with("name", "{score}").with("score", 5);
        assert_eq!(phrase.words(), "{score} has 5 {left}");
    }
}
