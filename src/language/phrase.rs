//! A phrase is a text to show. Its template is kept apart from the values that fill it, so that it can be translated.

use std::fmt::Display;
use std::rc::Rc;

/// What takes the place of a `{name}`.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// It is shown as it is, as a player's name must be.
    Verbatim(String),
    Translated(Rc<str>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Details {
    pub values: Vec<(String, Value)>,
    /// The template for any count but 1, and the count.
    pub plural: Option<(Rc<str>, f64)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub template: Rc<str>,
    /// Most phrases have none, and a game may draw thousands in a tick.
    pub(super) details: Option<Rc<Details>>,
}

/// Splits a template into pieces of plain text, each with the name of the placeholder that follows it, if one does.
pub(super) fn pieces(template: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    template.split_inclusive('}').map(|piece| {
        let split = piece.strip_suffix('}').and_then(|open| open.rsplit_once('{'));
        let is_name = |name: &str| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
        split.filter(|(_, name)| is_name(name)).map_or((piece, None), |(text, name)| (text, Some(name)))
    })
}

/// Returns the names in a template's braces.
pub fn placeholders(template: &str) -> impl Iterator<Item = &str> {
    pieces(template).filter_map(|(_, name)| name)
}

impl Phrase {
    /// Returns a phrase that is only a value, such as a player's name or a number.
    pub fn verbatim(text: impl Display) -> Self {
        Self::from("{text}").with("text", text)
    }

    fn details_mut(&mut self) -> &mut Details {
        Rc::make_mut(self.details.get_or_insert_default())
    }

    pub fn with_value(mut self, name: &str, value: Value) -> Self {
        self.details_mut().values.push((name.into(), value));
        self
    }

    pub fn with(self, name: &str, value: impl Display) -> Self {
        self.with_value(name, Value::Verbatim(value.to_string()))
    }

    pub fn with_plural(mut self, plural: Rc<str>, count: f64) -> Self {
        self.details_mut().plural = Some((plural, count));
        self
    }

    /// Returns the values that are translated too.
    pub fn inner_texts(&self) -> impl Iterator<Item = &Rc<str>> {
        let values = self.details.iter().flat_map(|details| &details.values);
        values.filter_map(|(_, value)| if let Value::Translated(text) = value { Some(text) } else { None })
    }
}

impl From<Rc<str>> for Phrase {
    fn from(template: Rc<str>) -> Self {
        Self { template, details: None }
    }
}

impl From<&str> for Phrase {
    fn from(template: &str) -> Self {
        Rc::<str>::from(template).into()
    }
}
