//! This module chooses the threads on which Rapier steps. Their number changes no result, and a page has only one.

use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::world::work_time::WorkTime;

/// So many awake bodies take about half of a tick on one core. A smaller step stays on the game's thread, since the
/// others spin between its stages, and it is late whenever one of them has lost its core.
const FEWEST_SHARED: usize = 2000;
/// A step goes at the pace of its slowest thread, and many processors have only this many fast cores.
const MOST_THREADS: usize = 4;

static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    let threads = std::thread::available_parallelism().ok()?.get().min(MOST_THREADS);
    (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build().ok())?
});

thread_local! {
    /// Rapier uses the pool that its thread belongs to, or else every core. A thread that has a pool keeps it.
    static ALONE: Option<ThreadPool> = ThreadPoolBuilder::new().num_threads(1).use_current_thread().build().ok();
}

pub fn run(awake: usize, step: impl FnOnce() + Send) {
    match (awake >= FEWEST_SHARED).then(|| POOL.as_ref()).flatten() {
        Some(pool) => WorkTime::delegate(pool, step),
        None => ALONE.with(|_| step()),
    }
}
