//! Knows how language codes are written, and the names and plural rules of common languages.

const ONE_FORM: &str = "nplurals=1; plural=0;";
const ONE_OR_OTHER: &str = "nplurals=2; plural=(n != 1);";
const UP_TO_ONE: &str = "nplurals=2; plural=(n > 1);";
const EAST_SLAVIC: &str =
    "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);";
const POLISH: &str = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);";
const CZECH: &str = "nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);";
const ROMANIAN: &str = "nplurals=3; plural=(n==1 ? 0 : n==0 || n%100>0 && n%100<20 ? 1 : 2);";
const ARABIC: &str =
    "nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5);";

/// Each language's code, its own name for itself, and its plural rule.
const KNOWN: [(&str, &str, &str); 34] = [
    ("ar", "العربية", ARABIC),
    ("bg", "Български", ONE_OR_OTHER),
    ("ca", "Català", ONE_OR_OTHER),
    ("cs", "Čeština", CZECH),
    ("da", "Dansk", ONE_OR_OTHER),
    ("de", "Deutsch", ONE_OR_OTHER),
    ("el", "Ελληνικά", ONE_OR_OTHER),
    ("en", "English", ONE_OR_OTHER),
    ("es", "Español", ONE_OR_OTHER),
    ("fi", "Suomi", ONE_OR_OTHER),
    ("fr", "Français", UP_TO_ONE),
    ("he", "עברית", ONE_OR_OTHER),
    ("hi", "हिन्दी", UP_TO_ONE),
    ("hr", "Hrvatski", EAST_SLAVIC),
    ("hu", "Magyar", ONE_OR_OTHER),
    ("id", "Bahasa Indonesia", ONE_FORM),
    ("it", "Italiano", ONE_OR_OTHER),
    ("ja", "日本語", ONE_FORM),
    ("ko", "한국어", ONE_FORM),
    ("nb", "Norsk bokmål", ONE_OR_OTHER),
    ("nl", "Nederlands", ONE_OR_OTHER),
    ("pl", "Polski", POLISH),
    ("pt", "Português", ONE_OR_OTHER),
    ("pt-BR", "Português (Brasil)", UP_TO_ONE),
    ("ro", "Română", ROMANIAN),
    ("ru", "Русский", EAST_SLAVIC),
    ("sk", "Slovenčina", CZECH),
    ("sr", "Српски", EAST_SLAVIC),
    ("sv", "Svenska", ONE_OR_OTHER),
    ("th", "ไทย", ONE_FORM),
    ("tr", "Türkçe", ONE_OR_OTHER),
    ("uk", "Українська", EAST_SLAVIC),
    ("vi", "Tiếng Việt", ONE_FORM),
    ("zh", "中文", ONE_FORM),
];

/// Returns a code such as `pt_br.UTF-8` in its usual form, `pt-BR`.
pub fn normalized(code: &str) -> String {
    let parts = code.split(['.', '@']).next().unwrap_or_default().split(['-', '_']).enumerate();
    let cased = parts.map(|(index, part)| match part.len() {
        2 if index > 0 => part.to_ascii_uppercase(),
        4 if index > 0 && part.is_ascii() => part[..1].to_ascii_uppercase() + &part[1..].to_ascii_lowercase(),
        _ => part.to_ascii_lowercase(),
    });
    cased.collect::<Vec<_>>().join("-")
}

/// Validates a language code that a user has given, and normalizes it.
pub fn parse_code(text: &str) -> Result<String, String> {
    let code = normalized(text);
    let is_part = |part: &str| (2..=8).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let is_valid = code.len() <= 35 && code.split('-').all(is_part) && code.find('-').unwrap_or(code.len()) <= 3;
    if is_valid { Ok(code) } else { Err("a language is a code such as ko, de or pt-BR".into()) }
}

fn find(code: &str) -> Option<(&'static str, &'static str, &'static str)> {
    let exact = |code: &str| KNOWN.into_iter().find(|(known, ..)| *known == code);
    exact(code).or_else(|| exact(code.split('-').next()?))
}

/// Returns a language's name for itself, or else its code.
pub fn name_of(code: &str) -> String {
    match find(code) {
        Some((known, name, _)) if known == code => name.into(),
        Some((known, name, _)) => format!("{name} ({})", &code[known.len() + 1..]),
        None => code.into(),
    }
}

/// Returns a language's `Plural-Forms`, or else that of English.
pub fn plural_rule_of(code: &str) -> &'static str {
    find(code).map_or(ONE_OR_OTHER, |(.., rule)| rule)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pack::catalogue::Catalogue;

    #[test]
    fn every_rule_reaches_each_of_its_forms() {
        for (code, _, rule) in KNOWN {
            let count = usize::from(rule.as_bytes()[9] - b'0');
            let forms: String = (0..count).map(|form| format!("msgstr[{form}] \"{form}\"\n")).collect();
            let text = format!("msgid \"\"\nmsgstr \"Plural-Forms: {rule}\"\nmsgid \"a\"\nmsgid_plural \"b\"\n{forms}");
            let catalogue = Catalogue::read(text.as_bytes()).unwrap();
            let reached: std::collections::BTreeSet<_> = (0..200).map(|n| catalogue.find("a", Some(n))).collect();
            assert_eq!(reached.len(), count, "{code}");
        }
    }

    #[test]
    fn codes_are_normalized_and_named() {
        assert_eq!(parse_code("ZH_hant_tw").map(|code| name_of(&code)), Ok("中文 (Hant-TW)".into()));
        assert!(["", "../x", "Korean", "k", "ko/kr"].iter().all(|text| parse_code(text).is_err()));
    }
}
