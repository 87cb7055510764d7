//! Translates the text that is shown. A game never learns the language, so no result depends on it.

mod known;
mod phrase;
mod translator;

pub use known::{name_of, normalized, parse_code, plural_rule_of};
pub use phrase::{Phrase, Value, placeholders};
pub use translator::{Translator, built_in_catalogues, engine_texts, offered};
