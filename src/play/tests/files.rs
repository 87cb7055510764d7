//! Tests that files from users' editors and tools either load or get a message that names the cause.

use super::{Folder, Rig, STILL, error_in};

const LEVEL: &str = "levels/1.lua";

#[test]
fn a_damaged_asset_is_an_error_only_where_a_script_names_it() {
    let folder = Folder::with(&[(LEVEL, STILL), ("assets/spare.png", "no picture"), ("assets/spare.ttf", "")]);
    folder.write("assets/voice.ogg", [&b"OggS\0\x02"[..], &[0; 22], b"OpusHead\x01\x01"].concat());
    assert_eq!(error_in(&folder), "no error");
    folder.write(LEVEL, "return Level {\n on_start = function() sound.play 'voice' end }");
    let said = error_in(&folder);
    assert!(said.starts_with("levels/1.lua:2: ") && said.contains("is Opus") && said.contains("Vorbis"), "{said}");
}

#[test]
fn what_only_looks_like_lua_is_named() {
    for (source, words) in [
        ("\n<!DOCTYPE html>\n<html lang=\"en\">", "is a web page"),
        ("local x = 3 － 1", "`－` (U+FF0D), which only looks like `-`"),
        ("local x = −1", "only looks like `-`"),
        ("print（1）", "only looks like `(`"),
        ("— a comment", "only looks like `--`"),
        ("local t = { 가 = 1 }", "goes in quotes"),
    ] {
        let said = error_in(&Folder::with(&[(LEVEL, source)]));
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn an_outline_may_repeat_corners() {
    let mut rig = Rig::level(STILL);
    let closed =
        "bricks.add { x = 400, y = 300, vertices = { { 0, -40 }, { 40, 20 }, { 40, 20 }, { -40, 20 }, { 0, -40 } } }";
    assert_eq!(rig.eval(&format!("#{closed}.vertices")), "3");
    let crossed = "bricks.add { x = 1, y = 1, vertices = { { -9, 9 }, { -9, 9 }, { 9, -9 }, { 9, 9 }, { -9, -9 } } }";
    assert!(rig.session.evaluate(crossed).unwrap_err().message.contains("crosses itself after corner 4"));
}
