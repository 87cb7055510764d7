//! Tests the scores of a page that is hidden, and then either comes back or ends without warning.

use std::rc::Rc;

use super::test_app::{LEVEL, QUICK_WIN, TestApp};
use crate::app::host::{Scene, Storage};
use crate::app::launch::Launch;
use crate::app::stored::Score;
use crate::app::stored::memory::Memory;
use crate::play::tests::Folder;
use crate::sim::{Chosen, Difficulty};

const SCORING: &str = "return Level { map = 'r', on_key = function(_, key)
  game.score = game.score + (({ x = 7, z = -20 })[key] or 0)
  if key == 'w' then game.win() end
end }";

fn open(storage: &Rc<dyn Storage>) -> TestApp {
    let files = [(LEVEL, QUICK_WIN), ("levels/2.lua", SCORING), ("scripts/game.lua", "return Game { id = 'one' }")];
    TestApp::with_storage(Folder::with(&files), Launch::default(), storage.clone())
}

fn stored_scores(storage: &Rc<dyn Storage>) -> Vec<i64> {
    open(storage).scores().into_iter().map(|(_, score)| score).collect()
}

/// Plays into the second level, and hides the page at 64 points.
fn hidden_run(storage: &Rc<dyn Storage>) -> TestApp {
    let mut test = open(storage);
    test.tap("return space x x");
    test.app.store_now();
    test
}

#[test]
fn a_run_whose_page_never_comes_back_is_listed_once_and_continue_updates_it() {
    let storage: Rc<dyn Storage> = Rc::new(Memory::default());
    let mut test = hidden_run(&storage);
    test.app.store_now();
    assert_eq!(stored_scores(&storage), [64]);
    let mut next = open(&storage);
    next.tap("return x x x w");
    assert_eq!(stored_scores(&storage), [71]);
    next.frames(40);
    next.type_with("", "김");
    next.app.store_now();
    assert_eq!(open(&storage).scores(), [("김".into(), 71)]);
}

#[test]
fn hiding_a_page_does_not_change_the_table_once_the_run_has_ended() {
    let full: Vec<i64> = (51..=60).rev().collect();
    let with_71 = [&[71], &full[..9]].concat();
    // The run ends higher, ends lower, or forfeits its place by a restart of the level.
    for (keys, expected) in [("x w", &with_71), ("z w", &full), ("x f5", &full)] {
        let storage: Rc<dyn Storage> = Rc::new(Memory::default());
        for &score in &full {
            let (name, level, difficulty) = (String::new(), String::new(), Difficulty::default());
            let entry = Score { name, score, level, difficulty, at: score as u64 };
            open(&storage).app.ctx.persistence.profile.add_score(&entry, &Chosen::new(), None);
        }
        let mut test = hidden_run(&storage);
        assert_eq!(stored_scores(&storage), [&[64], &full[..9]].concat());
        test.tap(keys);
        test.app.finish().unwrap();
        assert_eq!(stored_scores(&storage), *expected, "{keys}");
    }
}

#[test]
fn a_continued_run_gets_its_earlier_entry_back() {
    let storage: Rc<dyn Storage> = Rc::new(Memory::default());
    hidden_run(&storage).app.finish().unwrap();
    let mut test = open(&storage);
    test.tap("return x x x");
    test.app.store_now();
    assert_eq!(stored_scores(&storage), [71]);
    test.tap("z");
    test.app.finish().unwrap();
    assert_eq!(stored_scores(&storage), [64]);
    open(&storage).tap("return x x x x w");
    assert_eq!(stored_scores(&storage), [78]);
}
