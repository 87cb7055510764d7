//! Tests the catalogues that `translate` writes, and what `check` says of them.

use indicatif::ProgressBar;

use super::{Texts, updated_catalogue};
use crate::pack::catalogue::Catalogue;
use crate::play::tests::Folder;
use crate::play::{Game, Setup};
use crate::tools::check::{Report, TrialOptions, check};

const LEVEL: &str = r##"local WARES = { { name = "Long sword", icon = "sword" }, { name = "Shield", icon = "shield" } }
local colors = { text = "#eeffee" } return Level { name = "The \"Gate\"", rules = {}, paddle = false, on_start = function() after(1, function() game.win "Well done" end) end,
  on_draw = function()
    draw.text { x = 1, y = 1, text = game.level.name == "no text" and "Never" or "Always", color = "gold" }
    draw.text { x = 1, y = 1, text = "{count} ball", plural = "{count} balls", values = { count = 2 } }
    draw.text { x = 1, y = 1, text = WARES[1].name }
    draw.text { x = 1, y = 1, text = "Time " .. game.tick }
    draw.text { x = 1, y = 1, text = "{score}", values = { score = 1 } }
  end }"##;

fn checked(folder: &Folder) -> Report {
    check(folder.pack().scan(), &TrialOptions { seeds: 1, ..TrialOptions::default() }, &ProgressBar::hidden())
}

fn updated(folder: &Folder, code: &str) -> String {
    let sources = folder.pack().scan();
    let texts = Texts::of(&Game::load(sources.clone(), Setup::default()).unwrap(), &checked(folder).shown);
    updated_catalogue(sources.catalogues().next().map(|(_, file)| &**file), code, &texts, &sources).unwrap().text
}

#[test]
fn a_new_catalogue_has_each_text_with_its_line() {
    let folder = Folder::with(&[("levels/1.lua", LEVEL)]);
    let korean = updated(&folder, "ko");
    let ids: Vec<&str> = korean.lines().filter_map(|line| line.strip_prefix("msgid \"")?.strip_suffix('"')).collect();
    assert_eq!(ids, ["", "Long sword", "Shield", r#"The \"Gate\""#, "Well done", "Always", "Never", "{count} ball"]);

    let polish = updated(&folder, "pl");
    let counted = "#: levels/1.lua:5\nmsgid \"{count} ball\"\nmsgid_plural \"{count} balls\"\nmsgstr[0] \"\"\nmsgstr[1] \"\"\nmsgstr[2]";
    assert!(polish.contains(counted) && polish.contains("msgid \"New game\""), "{polish}");
    folder.write("locales/pl.po", &polish);
    assert_eq!(updated(&folder, "pl"), polish);
}

#[test]
fn an_update_loses_nothing() {
    let before = "# Mine\r\n#: old.lua:1\r\n#, fuzzy\r\nmsgid \"Never\"\r\nmsgstr \"Nie\"\r\n\r\n#: old.lua:2\r\nmsgid \"Gone\"\r\n\
        msgstr \"Weg\"\r\n\r\n#~ msgid \"Always\"\r\n#~ msgstr \"\"\r\n#~ \"Immer\"\r\n#~ msgid \"Old\"\r\n#~ msgstr \"Alt\"";
    let after = updated(&Folder::with(&[("levels/1.lua", LEVEL), ("locales/de.po", before)]), "de");
    for kept in ["# Mine\r\n#: levels/1.lua:4\r\n#, fuzzy\r\nmsgid \"Never\"\r\nmsgstr \"Nie\"", "#~ msgstr \"Alt\""] {
        assert!(after.contains(kept) && !after.contains("old.lua"), "{after}");
    }
    let catalogue = Catalogue::read(after.as_bytes()).unwrap();
    assert_eq!(["Gone", "Always"].map(|text| catalogue.find(text, None)), [Some("Weg"), Some("Immer")]);
}

#[test]
fn check_names_missing_texts_and_wrong_placeholders() {
    let translated = ["Long sword", "Shield", "The \"Gate\"", "Well done", "Always"]
        .map(|id| format!("msgid {id:?}\nmsgstr \"가\"\n"));
    let korean =
        format!("msgid \"{{a}} b\"\nmsgstr \"{{c}}\"\nmsgid \"{{d}} e\"\nmsgstr \"f\"\n{}", translated.concat());
    let folder = Folder::with(&[("levels/1.lua", LEVEL), ("locales/ko.po", &korean)]);
    let report = checked(&folder);
    let found: Vec<String> =
        report.errors.iter().chain(&report.warnings).map(|problem| folder.shown(problem)).collect();
    let expected = [
        "locales/ko.po:1: the translation has `{c}`",
        "levels/1.lua:4: \"Never\" has no translation",
        "levels/1.lua:5: \"{count} ball\" has no translation",
        "locales/ko.po: scripts put these texts together, so they have no entry: \"Time 1",
        "locales/ko.po:3: the translation of \"{d} e\" leaves out `{d}`",
    ];
    assert!(
        found.len() == 5 && found.iter().zip(expected).all(|(found, start)| found.starts_with(start)),
        "{found:#?}"
    );
}
