//! Replays games that a released binary recorded. `tests/recordings/README.md` says what is in them, and when they may
//! change.

use std::path::{Path, PathBuf};

use super::recordings::verify;

fn kept(name: &str) -> PathBuf {
    Path::new("tests/recordings").join(name).with_extension("hbr")
}

fn assert_ends_at(path: &Path, tick: u64) {
    assert_eq!(verify(path).map(|summary| summary.tick), Ok(tick), "{path:?}");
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
fn larger_games_and_every_kind_of_input_of_format_2_still_play() {
    for game in ["pong", "rogue", "pegs"] {
        assert_ends_at(&kept(&format!("format-2-{game}")), 2400);
    }
    assert_ends_at(&kept("format-2-inputs"), 900);
}
