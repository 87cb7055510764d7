//! Games that a released binary recorded. `tests/recordings/README.md` says what is in them, and when they may change.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::Folder;
use super::recordings::verify;

fn kept(name: &str) -> PathBuf {
    Path::new("tests/recordings").join(name).with_extension("hbr")
}

fn assert_ends_at(path: &Path, tick: u64) {
    assert_eq!(verify(path).map(|summary| summary.tick), Ok(tick), "{path:?}");
}

/// Verifies a copy of a recording in which the embedded scripts are this version's. Its packs and levels stay.
fn assert_ends_on_present_scripts(name: &str, tick: u64) {
    let mut text = String::new();
    flate2::read::MultiGzDecoder::new(std::fs::File::open(kept(name)).unwrap()).read_to_string(&mut text).unwrap();
    let mut steps: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let present = crate::pack::Pack::default().scan();
    for (index, files) in steps.iter_mut().filter_map(|step| step.get_mut("files")?.as_object_mut()).enumerate() {
        for (key, file) in present.files.iter().filter(|(key, _)| key.starts_with("scripts/")) {
            if files.get(key).map_or(index == 0, |recorded| recorded["stock"] == true) {
                let source = file.text().unwrap();
                files.insert(key.clone(), json!({ "stock": true, "added_by_mod": false, "text": source }));
            }
        }
    }
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    steps.iter().for_each(|step| writeln!(encoder, "{step}").unwrap());
    let folder = Folder::with(&[]);
    folder.write(name, encoder.finish().unwrap());
    assert_ends_at(&folder.path(name), tick);
}

#[test]
fn a_campaign_and_an_edited_game_still_play() {
    assert_ends_at(&kept("format-1-campaign"), 30_000);
    assert_ends_at(&kept("format-1-edited"), 1410);
}

#[test]
fn every_stock_level_example_and_mod_still_plays() {
    assert_ends_at(&kept("release-1-stock"), 1227);
    assert_ends_at(&kept("release-1-examples"), 4800);
}

#[test]
fn released_packs_come_out_the_same_on_the_present_stock_scripts() {
    assert_ends_on_present_scripts("release-1-stock", 1227);
    assert_ends_on_present_scripts("release-1-examples", 4800);
}

#[test]
fn a_pack_may_have_its_own_globals_by_names_that_came_later() {
    for made in [
        "camera, paddles = {}, {}",
        "rules = rules or {} tween = tween or {} camera, paddles = rules, tween",
        "camera = camera or {} if not paddles then paddles = {} end",
    ] {
        let source = format!("{made} return Level {{ on_tick = function() camera.shake, paddles[1] = 1, 2 end }}");
        assert_eq!(super::error_in(&Folder::with(&[("levels/1.lua", &source)])), "no error");
    }
}
