//! Reports how the value of an expression changes during a recording.

use std::collections::BTreeSet;

use super::replay::Replay;
use crate::problem::Problem;
use crate::script::{Change, Reading, Watch};

/// Plays a replay to its end. `is_traced` and `report` both receive the number of ticks played so far, and `is_traced`
/// picks the ticks to trace line by line.
fn follow(
    replay: &mut Replay,
    expression: &str,
    is_traced: impl Fn(u64) -> bool,
    mut report: impl FnMut(u64, u64, Change),
) -> Result<(), Problem> {
    // The watch is stored with the number of the game that it belongs to.
    let (mut watch, mut last) = (None::<(usize, Watch)>, None::<Reading>);
    let mut tick = |replay: &mut Replay, inputs: &[_]| {
        let (played, number, session) = (replay.played(), replay.game_number(), &mut replay.session);
        watch.take_if(|(known, _)| *known != number);
        let (_, watch) = match &watch {
            Some(known) => known,
            None => watch.insert((number, session.game.vm.watch(expression, None)?)),
        };
        let mut note = |tick, change: Change| {
            if last.replace(change.0.clone()).is_some_and(|last| last != change.0) {
                report(played, tick, change);
            }
        };
        let next = session.game.tick_count() + 1;
        note(next - 1, (session.game.vm.read(watch)?, Vec::new()));
        let (result, changes) = match is_traced(played) {
            true => session.game.vm.tracer(watch)(|| session.tick(inputs)),
            false => (session.tick(inputs), vec![(session.game.vm.read(watch)?, Vec::new())]),
        };
        changes.into_iter().for_each(|change| note(next, change));
        session.game.take_output();
        result
    };
    while replay.advance_by(&mut tick)? {}
    Ok(())
}

/// Reports each change with its tick. A first pass finds the ticks that make a change, and only those are traced line
/// by line.
pub fn watch_replay(replay: &mut Replay, expression: &str, mut report: impl FnMut(u64, Change)) -> Result<(), Problem> {
    let (mut first_pass, mut changing) = (replay.again()?, BTreeSet::new());
    // The second pass meets any error again, after it has reported the earlier changes.
    _ = follow(&mut first_pass, expression, |_| false, |played, _, _| _ = changing.insert(played));
    if changing.is_empty() {
        let vm = &first_pass.session.game.vm;
        vm.read_strictly(&vm.watch(expression, None)?)?;
    }
    follow(replay, expression, |played| changing.contains(&played), |_, tick, change| report(tick, change))
}
