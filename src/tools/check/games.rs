//! Starts the bot's games, and spreads them over the CPU cores.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};

use indicatif::ProgressBar;

use crate::pack::Sources;
use crate::play::{Game, Setup};
use crate::problem::Problem;
use crate::sim::Difficulty;
use crate::world::Skill;

/// A worker's stack is as large as the main thread's, since scripts may nest their calls as deeply on a worker.
const STACK_BYTES: usize = 8 << 20;

/// Runs the jobs on all cores, and returns their results in the order of the jobs.
pub fn in_parallel<J: Sync, R: Send>(jobs: &[J], bar: &ProgressBar, work: impl Fn(&J) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let worker = || {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let done = taken.map_while(|at| Some((at, work(jobs.get(at)?))));
        done.inspect(|_| bar.inc(1)).collect::<Vec<_>>()
    };
    let done: BTreeMap<usize, R> = std::thread::scope(|scope| {
        let spawn = |_| std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, worker).ok();
        let others: Vec<_> =
            (1..std::thread::available_parallelism().map_or(1, usize::from)).filter_map(spawn).collect();
        let joined =
            others.into_iter().flat_map(|other| other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        worker().into_iter().chain(joined).collect()
    });
    done.into_values().collect()
}

/// The options for how the bot plays the levels.
#[derive(Clone, Default)]
pub struct TrialOptions {
    pub seeds: u64,
    pub skill: Skill,
    pub difficulty: Difficulty,
    /// The number or name of the only level to play. `None` plays all levels.
    pub level: Option<String>,
}

/// Loads and starts a game for the bot to play. `level` is counted from 0.
pub fn begin(
    sources: &Sources,
    level: usize,
    seed: u64,
    &TrialOptions { skill, difficulty, .. }: &TrialOptions,
) -> Result<Game, Problem> {
    let setup = Setup { seed, level: Some((level + 1).to_string()), bot: true, skill, difficulty, ..Setup::default() };
    let game = Game::load(sources.clone(), setup)?;
    game.begin().map(|()| game)
}
