//! Tests that rewinding and playing on gives the same game.

use rand::{RngExt, SeedableRng};

use super::{Folder, Rig};
use crate::play::setup::Setup;
use crate::world::Rng;

fn bot_game(seed: u64) -> Rig {
    let restless = [("levels/1.lua", include_str!("../../../tests/restless.lua"))];
    let is_stock = !seed.is_multiple_of(4);
    let setup = Setup { seed, bot: true, level: is_stock.then(|| (seed % 21 + 1).to_string()), ..Setup::default() };
    Rig::in_folder(Folder::with(if is_stock { &[] } else { &restless }), setup)
}

#[test]
fn a_game_restored_at_any_tick_runs_on_as_it_did() {
    for seed in 0..24 {
        let (mut rig, rng) = (bot_game(seed), &mut Rng::seed_from_u64(seed));
        rig.run(2000);
        let (end, straight) = (rig.session.game.tick_count(), rig.hash());
        for _ in 0..2 {
            let tick = rng.random_range(0..end);
            rig.session.rewind_to(tick).unwrap();
            assert_ne!(rig.hash(), straight);
            rig.session.end_rewind().unwrap();
            rig.run(end - tick);
            assert_eq!(rig.hash(), straight, "seed {seed}, from tick {tick}");
        }
        assert_eq!(rig.session.game.take_output().warnings, [], "seed {seed}");
    }
}

#[test]
fn a_rewind_goes_back_through_a_game_over() {
    let mut rig = Rig::level("return Level { map = '#9999#' }");
    let inputs: String = (1..100).map(|turn| format!("{0}0 press fire\n{0}5 release fire\n", turn * 12)).collect();
    let inputs = inputs + "1 press left";
    rig.play(&inputs, 12_000);
    assert_eq!(rig.session.game.summary().unwrap().status, "lost");
    let (end, lost) = (rig.session.game.tick_count(), rig.hash());
    rig.session.rewind_to(130).unwrap();
    rig.session.end_rewind().unwrap();
    assert_eq!((rig.session.game.sim().lives, rig.session.game.is_over(), rig.session.is_fair), (3, false, false));
    rig.play(&inputs, end);
    assert_eq!(rig.hash(), lost);
}

#[test]
fn history_keeps_a_minute_and_does_not_grow() {
    let mut rig = Rig::level(super::STILL);
    rig.run(120 * 100);
    let bytes = rig.session.history_costs().most_bytes;
    rig.run(120 * 200);
    let (first, last) = rig.session.span();
    assert!((120 * 60..120 * 100).contains(&(last - first)));
    assert_eq!(rig.session.history_costs().most_bytes, bytes);
}
