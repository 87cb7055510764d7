//! Declares the fields that fill in a text, wherever one is shown.

use std::rc::Rc;

use crate::language::{Phrase, Value};
use crate::schema::{Fields, Ty, Val, fields, of};

fields! {
    pub struct Wording {
        values: Val = of(
            Ty::Named(&Ty::Scalar),
            "What takes the place of each `{name}` in the text, after it is translated. Strings are translated too.",
        ),
        plural: Option<Rc<str>> = of(Ty::Text, "The text for any `values.count` but 1."),
    }
}

impl Wording {
    /// Reads the wording among some fields, and fails if its parts do not fit together.
    pub fn checked(fields: &Fields) -> Result<Self, &'static str> {
        let wording = Self::of(fields);
        let lacks_count = wording.plural.is_some() && wording.count().is_none();
        if lacks_count { Err("`plural` needs a number in `values.count`") } else { Ok(wording) }
    }

    fn count(&self) -> Option<f64> {
        self.values.named().find(|(name, _)| *name == "count")?.1.as_number()
    }

    /// Returns a text with the values, but without the plural.
    pub fn filled(&self, text: Rc<str>) -> Phrase {
        self.values.named().fold(text.into(), |phrase: Phrase, (name, value)| match value.text() {
            Some(text) => phrase.with_value(name, Value::Translated(text)),
            None => phrase.with_value(name, Value::Verbatim(value.spelled())),
        })
    }

    pub fn phrase(&self, text: Rc<str>) -> Phrase {
        match self.plural.clone().zip(self.count()) {
            Some((plural, count)) => self.filled(text).with_plural(plural, count),
            None => self.filled(text),
        }
    }
}
