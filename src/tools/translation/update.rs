//! Brings a catalogue up to date with a pack's texts. It edits lines, so that all that a translator wrote stays.

use std::collections::{BTreeMap, BTreeSet};

use super::texts::{Text, Texts};
use crate::language::{Translator, built_in_catalogues, engine_texts, plural_rule_of};
use crate::pack::catalogue::Document;
use crate::pack::{File, Sources, text};
use crate::problem::Problem;

/// A text lists at most this many of its places.
const MOST_PLACES: usize = 8;

pub struct Update {
    pub text: String,
    pub added: usize,
    /// The number of texts that have no translation yet.
    pub missing: usize,
}

fn quoted(text: &str) -> String {
    let escapes = [("\\", "\\\\"), ("\"", "\\\""), ("\n", "\\n"), ("\r", "\\r"), ("\t", "\\t")];
    format!("\"{}\"", escapes.into_iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to)))
}

fn header(code: &str) -> String {
    let rule = plural_rule_of(code);
    let lines =
        [&format!("Language: {code}"), "Content-Type: text/plain; charset=UTF-8", &format!("Plural-Forms: {rule}")];
    format!("msgid \"\"\nmsgstr \"\"\n{}", lines.map(|line| quoted(&format!("{line}\n")) + "\n").concat())
}

fn references(text: &Text) -> Vec<String> {
    let all =
        text.places.iter().map(|place| format!("#: {}:{}", place.path.replace(char::is_control, " "), place.line));
    let mut lines: Vec<String> = all.collect();
    lines.dedup();
    lines.truncate(MOST_PLACES);
    lines
}

/// Returns a file's lines with new references. An obsolete entry whose text is back in use is revived.
fn renewed_lines(source: &str, document: &Document, texts: &Texts) -> Vec<String> {
    let mut lines: Vec<String> = source.lines().map(String::from).collect();
    let starts = |line: &str, words: &[&str]| words.iter().any(|word| line.trim_start().starts_with(word));
    let live: BTreeSet<&str> =
        document.units.iter().filter(|(_, it)| !it.is_obsolete()).map(|(_, it)| it.message().get_id()).collect();
    let (mut inserted, mut revived) = (BTreeMap::new(), BTreeSet::new());
    for (line, unit) in document.units.iter().filter(|(_, unit)| unit.context().is_none()) {
        let (at, id) = (*line as usize - 1, unit.message().get_id());
        let Some(text) = texts.all.get(id) else { continue };
        if unit.is_obsolete() {
            if live.contains(id) || !revived.insert(id) {
                continue;
            }
            for (index, line) in lines.iter_mut().enumerate().skip(at) {
                match line.trim_start().strip_prefix("#~").map(str::trim_start) {
                    Some(rest) if index == at || starts(rest, &["\"", "msgstr", "msgid_"]) => *line = rest.into(),
                    _ => break,
                }
            }
        }
        let flags = lines[..at].iter().rev().take_while(|line| starts(line, &["#,", "#|"])).count();
        inserted.insert(at - flags, references(text));
    }
    let with_references = |(index, line): (usize, String)| {
        inserted.remove(&index).unwrap_or_default().into_iter().chain((!starts(&line, &["#:"])).then_some(line))
    };
    lines.into_iter().enumerate().flat_map(with_references).collect()
}

/// Returns the catalogue for a normalized language code. `known` is its present file, if it has one.
pub fn updated_catalogue(
    known: Option<&File>,
    code: &str,
    texts: &Texts,
    sources: &Sources,
) -> Result<Update, Problem> {
    let blame =
        |(line, message): (u32, String)| Problem::new(known.map_or(code, |file| &file.shown), Some(line), message);
    let mut source = known.map(File::bytes).transpose()?.map(text::decode_loosely).unwrap_or_default().to_string();
    let is_crlf =
        known.and_then(|file| file.bytes().ok()).is_some_and(|bytes| bytes.windows(2).any(|it| it == b"\r\n"));
    if Document::read(source.as_bytes()).map_err(blame)?.head.is_empty() {
        source = format!("{}\n{source}", header(code));
    }
    let document = Document::read(source.as_bytes()).map_err(blame)?;
    let mut lines = renewed_lines(source.trim_end(), &document, texts);

    let built_in = built_in_catalogues(code.split('-').next().unwrap_or(code));
    let (of_engine, translator) = (Text::default(), Translator::new(sources, code));
    let engine = engine_texts().into_iter().filter(|id| !code.starts_with("en") && !texts.all.contains_key(*id));
    let own = texts.in_order().into_iter().map(|(id, text)| (id.as_str(), text));
    let wanted = own.chain(engine.map(|id| (id, &of_engine)));
    let present: BTreeSet<&str> =
        document.units.iter().filter(|(_, it)| it.context().is_none()).map(|(_, it)| it.message().get_id()).collect();
    let (mut added, mut missing) = (0, 0);
    for (id, text) in wanted.filter(|(id, _)| built_in.iter().all(|it| !it.entries.contains_key(*id))) {
        missing += usize::from(translator.find(id, None).is_none());
        if present.contains(id) {
            continue;
        }
        added += 1;
        lines.push(String::new());
        lines.extend(if text.places.is_empty() {
            vec!["#. The engine shows this text.".into()]
        } else {
            references(text)
        });
        lines.push(format!("msgid {}", quoted(id)));
        match &text.plural {
            None => lines.push("msgstr \"\"".into()),
            Some(plural) => {
                lines.push(format!("msgid_plural {}", quoted(plural)));
                lines.extend((0..document.form_count).map(|form| format!("msgstr[{form}] \"\"")));
            }
        }
    }
    let end = if is_crlf { "\r\n" } else { "\n" };
    Ok(Update { text: lines.join(end) + end, added, missing })
}
