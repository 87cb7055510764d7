//! Tests that all that players read is translated, and that catalogues reload.

use super::test_app::{LEVEL, TestApp};
use crate::app::launch::{Edition, Launch};
use crate::language::engine_texts;

const CHOOSING: &str = "return Level { name = '1', rules = {}, on_key = function(self)
  if self.has_chosen then game.score = 1 game.lose() return end
  self.has_chosen = true game.choose { options = { '1', '2' }, on_pick = function() end } end }";
/// These keys lead through the engine's screens.
const TOUR: [&str; 15] = [
    "j",
    "up up return",
    "up up return",
    "escape up up up return",
    "escape escape down down return",
    "escape down down down return",
    "escape return escape",
    "down return",
    "return j",
    "1",
    "j",
    "return",
    "return",
    "escape",
    "j",
];

fn in_language(code: &str, files: &[(&str, &str)]) -> TestApp {
    let launch =
        Launch { edition: Edition::Program, lacks_tools: true, system_language: code.into(), ..Launch::default() };
    TestApp::new(&[&[(LEVEL, CHOOSING), ("scripts/game.lua", "return Game { title = '1' }")], files].concat(), launch)
}

#[test]
fn every_screen_is_in_korean() {
    let (mut test, mut screens) = (in_language("ko_KR.UTF-8", &[]), std::collections::BTreeSet::new());
    for keys in TOUR {
        test.tap(keys);
        test.frames(40);
        screens.insert(test.screen());
        // The names of keys and the default name stay as they are.
        let is_name = |text: &str| ["Esc", "Player", "Hotbrick", "pad"].iter().any(|name| text.contains(name));
        let is_english = |text: &&str| text.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_lowercase));
        assert_eq!(test.texts().into_iter().filter(|text| !is_name(text)).find(is_english), None, "after {keys}");
    }
    assert_eq!(screens.len(), 10, "{screens:?}");
}

#[test]
fn longer_translations_stay_on_the_screen_and_apart() {
    let entry = |text: &&str| {
        format!("msgid {text:?}\nmsgstr {:?}\n", format!("{text} {}", "wort ".repeat(text.len().div_ceil(8))).trim())
    };
    let catalogue: String = engine_texts().iter().map(entry).collect();
    let mut test = in_language("de", &[("locales/de.po", &catalogue)]);
    test.window = [360.0, 620.0].into();
    for keys in TOUR {
        test.tap(keys);
        test.frames(40);
        for (index, (text, area, _)) in test.painter.texts.iter().enumerate() {
            assert!(area.min().min_element() >= 0.0 && area.max().cmple(test.window).all(), "`{text}` sticks out");
            let below =
                test.painter.texts[..index].iter().find(|(other, below, _)| other != text && below.overlaps(area));
            assert_eq!(below.map(|(other, ..)| other), None, "`{text}` overlaps");
        }
    }
}

#[test]
fn a_catalogue_reloads_and_the_chosen_language_is_stored() {
    let mut test =
        TestApp::new(&[(LEVEL, CHOOSING), ("locales/de.po", "msgid \"New game\"\nmsgstr \"Los\"")], Launch::default());
    test.tap("up up return up up up up left");
    let mut test = test.reopen();
    test.frames(1);
    assert!(test.shows("Los"));
    test.save("locales/de.po", "msgid \"New game\"\nmsgstr \"Neu\"");
    assert!(test.shows("Neu"));
    test.save("locales/de.po", "msgid \"New game\"\nmsgstr \"Anders");
    assert!(test.shows("Neu") && test.app.ctx.status.rejections[0].to_string().contains("de.po:2:"));
}
