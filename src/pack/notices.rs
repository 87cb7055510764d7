//! Recognises licences, credits and readmes by their names, since an export must include them but no private file.

const TEXT_ENDINGS: [&str; 7] = ["txt", "md", "markdown", "rst", "html", "rtf", "pdf"];
/// A file with one of these words anywhere in its name is a licence, as in `LICENSE-MIT` or `Font license.txt`.
const LICENCE_WORDS: [&str; 8] =
    ["license", "licence", "licenses", "licences", "unlicense", "copying", "copyright", "ofl"];
/// Names that mark a notice only as the whole file name, optionally followed by a language code.
const OTHER_NAMES: [&str; 10] = [
    "readme",
    "read me",
    "credits",
    "notice",
    "notices",
    "authors",
    "contributors",
    "attribution",
    "attributions",
    "third party notices",
];
const PRIVATE_WORDS: [&str; 10] =
    ["key", "keys", "serial", "secret", "password", "passwords", "bak", "backup", "old", "orig"];

fn words_of(name: &str) -> Vec<String> {
    name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// Returns whether a folder's name marks it as a folder of licences.
pub fn is_notice_folder(name: &str) -> bool {
    ["licenses", "licences"].contains(&name.trim_end_matches('/').to_lowercase().as_str())
}

/// Returns whether the file at a path within a pack is a licence, a credits file or a readme.
pub fn is_notice(path: &str) -> bool {
    let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
    let stem = match name.rsplit_once('.') {
        Some((stem, ending)) if TEXT_ENDINGS.contains(&ending.to_lowercase().as_str()) => stem,
        // The part after the dot in `COPYING.LESSER` or `LICENSE-2.0` is not a file extension.
        Some((_, ending)) if ending.contains(char::is_lowercase) => return false,
        _ => name,
    };
    let words = words_of(stem);
    let has = |list: &[&str]| words.iter().any(|word| list.contains(&word.as_str()));
    let name = words.iter().take_while(|word| word.len() > 2 || *word == "me").cloned().collect::<Vec<_>>().join(" ");
    let is_named =
        OTHER_NAMES.contains(&name.as_str()) && words.iter().skip(name.split(' ').count()).all(|it| it.len() <= 2);
    (is_named || has(&LICENCE_WORDS) || folder.split('/').any(is_notice_folder))
        && !has(&PRIVATE_WORDS)
        && !path.ends_with('~')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notices_are_told_from_private_files() {
        let notices = "LICENSE|Licence.txt|LICENSE-APACHE-2.0|COPYING.LESSER|README.md|README.pt-BR.md|Read me.txt|\
            LICENSES/MIT.txt|assets/fonts/OFL.txt|assets/Fira Code OFL.txt|assets/CREDITS.txt|scripts/lib/kit/LICENSE|\
            THIRD_PARTY_NOTICES.md";
        let others = "license.key|LICENSE.KEY|license_key.txt|credits_card.csv|credits_card.txt|README.md.bak|README~|\
            README.old|assets/passwords.txt|notes.md|LICENSES/server.pem|readme-private.txt";
        notices.split('|').for_each(|path| assert!(is_notice(path), "{path}"));
        others.split('|').for_each(|path| assert!(!is_notice(path), "{path}"));
    }
}
