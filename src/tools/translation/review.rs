//! Finds what is missing or wrong in a pack's translations.

use std::collections::BTreeSet;

use super::texts::Texts;
use crate::language::{Translator, engine_texts, normalized, placeholders};
use crate::pack::catalogue::Entry;
use crate::pack::{File, Sources};
use crate::problem::{Problem, shortened};

const MOST_NAMED: usize = 5;

fn quoted(text: &str) -> String {
    format!("\"{}\"", shortened(text, 60).replace('\n', "\\n"))
}

fn some_of(texts: &[&str]) -> String {
    let more = texts.len().checked_sub(MOST_NAMED + 1).map(|more| format!(" and {} more", more + 1));
    texts.iter().take(MOST_NAMED).map(|text| quoted(text)).collect::<Vec<_>>().join(", ") + &more.unwrap_or_default()
}

fn review_placeholders(
    file: &File,
    (source, entry): (&String, &Entry),
    errors: &mut Vec<Problem>,
    warnings: &mut Vec<Problem>,
) {
    let known: BTreeSet<&str> = [source].into_iter().chain(&entry.plural).flat_map(|text| placeholders(text)).collect();
    for form in entry.forms.iter().filter(|form| !form.is_empty()) {
        let (used, at) =
            (placeholders(form).collect::<BTreeSet<_>>(), |message| file.problem(Some(entry.line), message));
        // A plural form may spell its count out, or name it although the source does not.
        let counts = |name: &&&str| entry.plural.is_none() || **name != "count";
        if let Some(name) = used.difference(&known).find(counts) {
            errors.push(at(format!("the translation has `{{{name}}}`, which {} does not", quoted(source))));
        } else if let Some(name) = known.difference(&used).find(counts) {
            warnings.push(at(format!("the translation of {} leaves out `{{{name}}}`", quoted(source))));
        }
    }
}

pub fn review(sources: &Sources, texts: &Texts, errors: &mut Vec<Problem>, warnings: &mut Vec<Problem>) {
    let (engine, mut codes) = (engine_texts(), BTreeSet::new());
    for (code, file) in sources.catalogues().rev() {
        let Ok(catalogue) = file.catalogue() else { continue };
        for (source, entry) in &catalogue.entries {
            review_placeholders(file, (source, entry), errors, warnings);
            if entry.plural.is_none() && texts.all.get(source).is_some_and(|text| text.plural.is_some()) {
                let message = format!("{} has a `plural`, so it needs a `msgid_plural` here", quoted(source));
                warnings.push(file.problem(Some(entry.line), message));
            }
        }
        if !codes.insert(normalized(code)) {
            continue;
        }

        let translator = Translator::new(sources, code);
        let is_missing = |text: &&str| translator.find(text, None).is_none();
        for (text, place) in texts.all.iter().filter_map(|(text, it)| Some((text.as_str(), it.places.first()?))) {
            let message = || format!("{} has no translation in {}", quoted(text), file.shown);
            warnings.extend(is_missing(&text).then(|| place.file.problem(Some(place.line), message())));
        }
        let of_engine: Vec<&str> = engine.iter().copied().filter(is_missing).collect();
        if !of_engine.is_empty() && !translator.code.starts_with("en") {
            let message = format!("these texts of the engine have no translation: {}", some_of(&of_engine));
            warnings.push(file.problem(None, message));
        }
        // A counter makes one text for each number.
        let mut shapes = BTreeSet::new();
        let joined = texts.joined.iter().map(String::as_str).filter(|text| is_missing(text) && !engine.contains(text));
        let joined: Vec<&str> = joined.filter(|text| shapes.insert(text.replace(char::is_numeric, ""))).collect();
        if !joined.is_empty() {
            let advice = "write each as one string with `values`, or add it here by hand";
            let message =
                format!("scripts put these texts together, so they have no entry: {}; {advice}", some_of(&joined));
            warnings.push(file.problem(None, message));
        }
    }
}
