//! Reads a gettext catalogue, which is a file `locales/CODE.po`.

use std::collections::HashMap;

use poreader::error::Error;
use poreader::unit::Unit;
use poreader::{CatalogueReader, Message, PoParser};

use super::text;
use crate::problem::shortened;

pub const LOCALES: &str = "locales/";
const MOST_FORMS: usize = 16;
/// The plural rule is parsed and evaluated by recursion, so the header that holds it must be short.
const LONGEST_HEADER: usize = 4096;
const MILLION: u64 = 1_000_000;
const RULE_ADVICE: &str =
    "`Plural-Forms` is not a rule of up to 16 forms; write it as `nplurals=2; plural=(n != 1);`, with both semicolons";

/// A line of the file, and what is wrong there.
pub type Damage = (u32, String);

/// Returns the language code of the catalogue at a key. Every layer's catalogue applies, so a key may end in a colon
/// and the layer's number.
pub fn code_of(key: &str) -> Option<&str> {
    key.strip_prefix(LOCALES)?.split(':').next()?.strip_suffix(".po").filter(|code| !code.contains('/'))
}

#[derive(Debug)]
pub struct Entry {
    pub line: u32,
    pub plural: Option<String>,
    /// The translation, or one for each plural form.
    pub forms: Vec<String>,
}

/// The finished translations of one file, by their source texts.
#[derive(Debug, Default)]
pub struct Catalogue {
    pub entries: HashMap<String, Entry>,
    /// The plural form of the counts from 0 to 199, and then that of whole millions. No language tells more apart. The
    /// rule itself cannot be shared between threads.
    form_of_count: Vec<usize>,
}

/// All that a file holds, including unfinished and obsolete entries.
pub struct Document {
    /// The text up to the first entry's `msgid`, which is the header and perhaps that entry's comments.
    pub head: String,
    pub form_count: usize,
    /// Each entry with the line of its `msgid`.
    pub units: Vec<(u32, Unit)>,
}

fn damage(error: Error, rule_line: u32) -> Damage {
    match error {
        // The reader has already counted the line that it could not read.
        Error::Parse(next, line, expected) if expected.is_empty() => {
            (next as u32 - 1, format!("`{}` is not a line of a catalogue; is a quote missing?", shortened(&line, 60)))
        }
        Error::Parse(line, _, expected) => (line as u32, format!("`{expected}` should come here")),
        Error::Unexpected(0, _) | Error::PluralForms(_) => (rule_line, RULE_ADVICE.into()),
        Error::Unexpected(line, _) => (line as u32, "this entry has no `msgid`, or an empty one".into()),
        Error::Io(line, error) => (line as u32, error.to_string()),
    }
}

impl Document {
    pub fn read(bytes: &[u8]) -> Result<Self, Damage> {
        if let Err(error) = std::str::from_utf8(&text::narrowed(bytes)) {
            let line = 1 + text::narrowed(bytes)[..error.valid_up_to()].iter().filter(|byte| **byte == b'\n').count();
            return Err((line as u32, "this line has text in an encoding other than UTF-8; save it as UTF-8".into()));
        }
        let (text, parser) = (text::decode_loosely(bytes), PoParser::new());
        let lines_with = |is_it: fn(&str) -> bool| (1..).zip(text.lines()).filter(move |it| is_it(it.1)).map(|it| it.0);
        let rule_line = lines_with(|line| line.contains("Plural-Forms")).next().unwrap_or(1);
        let id_lines: Vec<u32> = lines_with(|line| {
            let keyword = line.trim_start().trim_start_matches("#~").trim_start().strip_prefix("msgid");
            keyword.is_some_and(|rest| !rest.starts_with('_'))
        })
        .collect();

        // The header is read alone first, since the reader counts up to `nplurals` for each entry.
        let head_lines = id_lines.get(1).map_or(usize::MAX, |line| *line as usize - 1);
        let head: String = text.split_inclusive('\n').take(head_lines).collect();
        let rule = head.find("Plural-Forms").map_or("", |at| &head[at..]);
        if rule.lines().filter(|line| !line.starts_with('#')).map(str::len).sum::<usize>() > LONGEST_HEADER {
            return Err((rule_line, RULE_ADVICE.into()));
        }
        let header = parser.parse(head.as_bytes()).map_err(|error| damage(error, rule_line))?;
        let counted = header.header_properties().get("Plural-Forms").and_then(|rule| {
            let mut settings = rule.split(';').filter_map(|setting| setting.split_once('='));
            settings.rfind(|(name, _)| name.trim() == "nplurals")?.1.trim().parse().ok()
        });
        let form_count = counted.unwrap_or(2);
        if !(1..=MOST_FORMS).contains(&form_count) {
            return Err((rule_line, RULE_ADVICE.into()));
        }

        let units = parser.parse(text.as_bytes()).and_then(Iterator::collect::<Result<Vec<_>, _>>);
        let units = units.map_err(|error| damage(error, rule_line))?;
        let has_header = head.lines().any(|line| line.trim() == "msgid \"\"") && id_lines.len() > units.len();
        if id_lines.len() > units.len() + usize::from(has_header) {
            return Err((id_lines[id_lines.len() - 1], "this entry has no `msgstr`".into()));
        }
        let lines = id_lines.into_iter().skip(has_header.into());
        Ok(Self { head: if has_header { head } else { String::new() }, form_count, units: lines.zip(units).collect() })
    }
}

impl Catalogue {
    pub fn read(bytes: &[u8]) -> Result<Self, Damage> {
        let mut catalogue = Self::default();
        let is_used = |(_, unit): &(u32, Unit)| unit.is_translated() && !unit.is_obsolete() && unit.context().is_none();
        for (line, unit) in Document::read(bytes)?.units.into_iter().filter(is_used) {
            let (source, plural, forms) = match unit.message() {
                Message::Simple { id, text } => (id.as_str(), None, text.iter().cloned().collect()),
                Message::Plural(it) => {
                    if let Some(rule) = it.get_forms().filter(|_| catalogue.form_of_count.is_empty()) {
                        let counts = (0..200).chain([MILLION as usize]);
                        catalogue.form_of_count = counts.map(|count| rule.get_value(count).unwrap_or(0)).collect();
                    }
                    (it.singular(), Some(it.plural().to_owned()), it.values().clone())
                }
            };
            if let Some(first) = catalogue.entries.insert(source.into(), Entry { line, plural, forms }) {
                return Err((line, format!("this text is translated at line {} already; keep one", first.line)));
            }
        }
        Ok(catalogue)
    }

    /// Returns a text's translation, in the plural form of `count` if there is one.
    pub fn find(&self, source: &str, count: Option<u64>) -> Option<&str> {
        let entry = self.entries.get(source)?;
        let form = count.filter(|_| entry.plural.is_some()).map_or(0, |count| {
            let place = match count {
                ..200 => count,
                _ if count.is_multiple_of(MILLION) => 200,
                _ => 100 + count % 100,
            };
            self.form_of_count.get(place as usize).copied().unwrap_or((count != 1).into())
        });
        entry.forms.get(form).map(String::as_str).filter(|text| !text.is_empty())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_rule(rule: &str, entries: &str) -> String {
        format!("msgid \"\"\nmsgstr \"\"\n\"Plural-Forms: {rule}\\n\"\n\n{entries}")
    }

    const BALLS: &str = "msgid \"ball\"\nmsgid_plural \"balls\"\nmsgstr[0] \"a\"\nmsgstr[1] \"b\"\nmsgstr[2] \"c\"\n";

    #[test]
    fn large_counts_get_the_form_that_the_rule_gives() {
        let polish = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);";
        let french = "nplurals=3; plural=(n == 0 || n == 1) ? 0 : n != 0 && n % 1000000 == 0 ? 1 : 2;";
        for (rule, expected) in [(polish, "cabcbcbc"), (french, "aacccccb")] {
            let catalogue = Catalogue::read(with_rule(rule, BALLS).as_bytes()).unwrap();
            let forms = [0, 1, 2, 12, 22, 1001, 5_000_003, 2_000_000].map(|count| catalogue.find("ball", Some(count)));
            assert_eq!(forms.map(Option::unwrap).concat(), expected);
        }
    }

    #[test]
    fn unfinished_entries_are_not_used() {
        let text = "#, fuzzy\nmsgid \"a\"\nmsgstr \"x\"\n\nmsgid \"b\"\nmsgstr \"\"\n\n#~ msgid \"c\"\n#~ msgstr \"x\"\n\n\
                    msgid \"\"\n\"d\\n\"\n\"e\"\nmsgstr \"\\\"x\\\"\"";
        let catalogue = Catalogue::read(text.as_bytes()).unwrap();
        assert_eq!(["a", "b", "c", "d\ne"].map(|it| catalogue.find(it, None)), [None, None, None, Some("\"x\"")]);
        assert_eq!(catalogue.entries["d\ne"].line, 11);
    }

    #[test]
    fn a_catalogue_reads_alike_however_it_was_saved() {
        let text = with_rule("nplurals=1; plural=0;", "msgid \"Play\"\nmsgstr \"시작\"\n");
        let wide: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [format!("\u{feff}{text}").into(), text.replace('\n', "\r\n").into(), text.trim().into(), wide] {
            assert_eq!(Catalogue::read(&bytes).unwrap().find("Play", None), Some("시작"));
        }
        assert!(Catalogue::read(b"").unwrap().entries.is_empty());
    }

    #[test]
    fn damage_is_named_with_its_line() {
        let usual = |entries| with_rule("nplurals=2; plural=(n != 1);", entries).into_bytes();
        let deep = format!("nplurals=2; plural={}n;", "!".repeat(1 << 20));
        for (bytes, line, words) in [
            (usual("msgid \"a\"\nmsgstr \"b\n"), 6, "quote"),
            (usual("msgid \"a\"\n\nmsgid \"b\"\nmsgstr \"c\""), 7, "`msgstr`"),
            (usual("msgid \"a\"\nmsgstr \"b\"\nmsgid \"c\""), 7, "no `msgstr`"),
            (usual("msgid \"a\"\nmsgstr \"b\"\nmsgid \"a\"\nmsgstr \"c\""), 7, "line 5"),
            (usual(BALLS), 9, "`msgid`"),
            ([&usual("msgid \"a\"\nmsgstr \"")[..], b"\xe9\""].concat(), 6, "UTF-8"),
            (with_rule("nplurals=2; plural=(n != 1)", "").into(), 3, "semicolons"),
            (with_rule("nplurals=99999999999; plural=0;", BALLS).into(), 3, "16 forms"),
            (with_rule(&deep, BALLS).into(), 3, "Plural-Forms"),
        ] {
            let (at, message) = Catalogue::read(&bytes).unwrap_err();
            assert!(at == line && message.contains(words), "{words}: {at}: {message}");
        }
    }
}
