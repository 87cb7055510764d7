//! Tests a game's `options` in the menus, in the high scores and in recordings.

use super::test_app::{LEVEL, TestApp};
use crate::app::host::Scene;
use crate::app::launch::Launch;
use crate::play::tests::Folder;
use crate::play::tests::recordings::verify;

const GAME: &str = "return Game { options = { { name = 'pace', label = 'Pace', values = { 'calm', 'wild' } } } }";
const SCORING: &str = "return Level { rules = {}, on_key = function(_, key)
  game.score = game.options.pace == 'wild' and 20 or 10
  if key == 'n' then game.next_level() else game.lose() end end }";
const FILES: [(&str, &str); 3] = [(LEVEL, SCORING), ("levels/2.lua", SCORING), ("scripts/game.lua", GAME)];

#[test]
fn each_choice_is_stored_and_has_its_own_scores() {
    let mut test = TestApp::new(&FILES, Launch::default());
    test.tap("down down right up up return j");
    let mut test = test.reopen();
    test.frames(1);
    assert!(test.shows("wild") && test.scores() == [("Player".into(), 20)]);
    test.tap_on("Pace");
    assert!(test.shows("calm") && test.scores().is_empty());
}

#[test]
fn a_run_keeps_its_options_through_continue_and_in_its_recording() {
    let mut test = TestApp::new(&FILES, Launch::default());
    test.tap("return n");
    test.app.finish().unwrap();
    let (path, TestApp { folder, app, .. }) = (test.folder.path("r.hbr"), test);
    let mut test = TestApp::with_storage(folder, Launch::default(), app.ctx.persistence.storage);
    test.frames(1);
    test.tap_on("Pace");
    test.tap_on("Continue");
    assert_eq!(test.eval("game.options.pace"), "\"calm\"");

    let (folder, storage): (Folder, _) = (test.folder, test.app.ctx.persistence.storage);
    let mut test = TestApp::with_storage(folder, Launch { record: Some(path.clone()), ..Launch::default() }, storage);
    test.tap("down return j");
    test.app.finish().unwrap();
    assert_eq!(verify(&path).map(|summary| summary.score), Ok(20));
}
