//! Looks phrases up in the catalogues of one language, and fills them in.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use super::known::normalized;
use super::phrase::{Phrase, Value, pieces};
use crate::pack::Sources;
use crate::pack::catalogue::Catalogue;

/// A filled phrase is cut off here, since a template may name one long value many times.
const LONGEST_TEXT: usize = 16 << 10;

static ENGINE_KOREAN: LazyLock<Arc<Catalogue>> = LazyLock::new(|| embedded(include_bytes!("engine.ko.po")));
static STOCK_KOREAN: LazyLock<Arc<Catalogue>> = LazyLock::new(|| embedded(include_bytes!("stock.ko.po")));

fn embedded(bytes: &[u8]) -> Arc<Catalogue> {
    Catalogue::read(bytes).unwrap_or_default().into()
}

/// Returns the catalogues that the engine brings for a normalized language code.
pub fn built_in_catalogues(code: &str) -> Vec<Arc<Catalogue>> {
    if code == "ko" { vec![ENGINE_KOREAN.clone(), STOCK_KOREAN.clone()] } else { Vec::new() }
}

/// Returns the texts that the engine shows to players, in the order of its own catalogue.
pub fn engine_texts() -> Vec<&'static str> {
    let mut texts: Vec<_> = ENGINE_KOREAN.entries.iter().collect();
    texts.sort_by_key(|(_, entry)| entry.line);
    texts.into_iter().map(|(text, _)| text.as_str()).collect()
}

/// Returns the normalized codes of the languages that a player can choose.
pub fn offered(sources: &Sources) -> BTreeSet<String> {
    sources.catalogues().map(|(code, _)| code).chain(["en", "ko"]).map(normalized).collect()
}

#[derive(Debug)]
pub struct Translator {
    /// The offered language that is nearest to the one that was asked for.
    pub code: String,
    /// The first catalogue that has a text wins.
    catalogues: Vec<Arc<Catalogue>>,
}

impl Default for Translator {
    fn default() -> Self {
        Self { code: "en".into(), catalogues: Vec::new() }
    }
}

impl Translator {
    /// A regional code such as `pt-BR` falls back to `pt`, and then to the text as written.
    pub fn new(sources: &Sources, wanted: &str) -> Self {
        let (wanted, offered) = (normalized(wanted), offered(sources));
        let ends = [wanted.len()].into_iter().chain(wanted.rmatch_indices('-').map(|(at, _)| at));
        let codes: Vec<&str> = ends.map(|end| &wanted[..end]).filter(|code| offered.contains(*code)).collect();
        let of_code = |code: &&str| {
            let own = sources.catalogues().rev().filter(|(own, _)| normalized(own) == *code);
            own.filter_map(|(_, file)| file.catalogue().ok()).chain(built_in_catalogues(code)).collect::<Vec<_>>()
        };
        Self {
            code: codes.first().copied().unwrap_or("en").into(),
            catalogues: codes.iter().flat_map(of_code).collect(),
        }
    }

    pub fn find(&self, text: &str, count: Option<u64>) -> Option<&str> {
        self.catalogues.iter().find_map(|catalogue| catalogue.find(text, count))
    }

    pub fn text<'a>(&'a self, text: &'a str) -> &'a str {
        self.find(text, None).unwrap_or(text)
    }

    /// Returns a phrase as it is shown. It is filled in one pass, so a value that looks like a placeholder stays.
    pub fn words<'a>(&'a self, phrase: &'a Phrase) -> Cow<'a, str> {
        let Some(details) = &phrase.details else { return self.text(&phrase.template).into() };
        let template = match &details.plural {
            Some((plural, count)) => {
                // Gettext's rules know only whole numbers, and most languages treat a fraction as they treat 2.
                let count = if count.fract() == 0.0 { count.abs() as u64 } else { 2 };
                self.find(&phrase.template, Some(count)).unwrap_or(if count == 1 { &phrase.template } else { plural })
            }
            None => self.text(&phrase.template),
        };
        let mut words = String::new();
        for (text, name) in pieces(template) {
            words += text;
            match name.map(|name| details.values.iter().find(|(known, _)| known == name).ok_or(name)) {
                _ if words.len() > LONGEST_TEXT => break,
                Some(Ok((_, Value::Verbatim(value)))) => words += value,
                Some(Ok((_, Value::Translated(value)))) => words += self.text(value),
                Some(Err(name)) => words.extend(["{", name, "}"]),
                None => {}
            }
        }
        words.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::placeholders;
    use crate::pack::File;

    fn sources(files: &[(&str, &[(&str, &str)])]) -> Sources {
        let file = |&(key, entries): &(&str, &[(&str, &str)])| {
            let text: String = entries.iter().map(|(from, to)| format!("msgid {from:?}\nmsgstr {to:?}\n")).collect();
            (key.to_owned(), Arc::new(File::new(key.into(), None, Ok(text.into()), false)))
        };
        Sources { files: files.iter().map(file).collect(), ..Sources::default() }
    }

    #[test]
    fn a_value_stays_text() {
        let phrase = Phrase::from("{name} has {score} {left} { }").with("name", "{score}").with("score", 5);
        assert_eq!(Translator::default().words(&phrase), "{score} has 5 {left} { }");
        let korean = Translator::new(&Sources::default(), "ko_KR.UTF-8");
        let phrase = Phrase::from("{a} {b}").with("a", "Back").with_value("b", Value::Translated("Back".into()));
        assert_eq!(korean.words(&phrase), "Back 뒤로");
    }

    #[test]
    fn a_region_falls_back_to_its_language_and_a_mod_wins_over_its_pack() {
        let sources = sources(&[
            ("locales/pt.po:01", &[("a", "pt"), ("b", "pt"), ("c", "pt")]),
            ("locales/pt.po:02", &[("b", "mod")]),
            ("locales/pt_BR.po:01", &[("a", "br")]),
        ]);
        for (wanted, code, expected) in
            [("pt-br", "pt-BR", "br mod pt d"), ("pt-PT", "pt", "pt mod pt d"), ("fi", "en", "a b c d")]
        {
            let translator = Translator::new(&sources, wanted);
            let texts = ["a", "b", "c", "d"].map(|text| translator.text(text)).join(" ");
            assert_eq!((&*translator.code, &*texts), (code, expected));
        }
    }

    #[test]
    fn the_built_in_translations_keep_their_placeholders() {
        for catalogue in built_in_catalogues("ko") {
            assert!(catalogue.entries.len() > 20);
            for (text, entry) in &catalogue.entries {
                let [own, translated] = [text, &entry.forms[0]].map(|it| placeholders(it).collect::<BTreeSet<_>>());
                assert_eq!(own, translated, "{text}");
            }
        }
    }
}
