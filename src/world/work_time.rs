//! `WorkTime` is the clock of the engine's budgets and time limits. It stands still while a busy machine keeps a thread
//! waiting, and goes on while the thread waits for work that it has handed to others.

use std::cell::Cell;
use std::time::Duration;

use cpu_time::ThreadTime;

thread_local!(static DELEGATED: Cell<Duration> = const { Cell::new(Duration::ZERO) });

/// A reading of the clock, which means something only on the thread that took it.
#[derive(Clone, Copy)]
pub struct WorkTime {
    own: ThreadTime,
    delegated: Duration,
}

impl WorkTime {
    pub fn now() -> Self {
        Self { own: ThreadTime::now(), delegated: DELEGATED.get() }
    }

    pub fn elapsed(&self) -> Duration {
        self.own.elapsed() + (DELEGATED.get() - self.delegated)
    }

    /// Runs `work` in a pool, and adds the time of the thread that leads it to this thread's clock.
    #[cfg(not(target_os = "emscripten"))]
    pub(super) fn delegate(pool: &rayon::ThreadPool, work: impl FnOnce() + Send) {
        let spent = pool.install(|| {
            let started = Self::now();
            work();
            started.elapsed()
        });
        DELEGATED.set(DELEGATED.get() + spent);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_in_a_pool_uses_up_the_budget_of_the_thread_that_waits() {
        let (pool, work) = (rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap(), Duration::from_millis(30));
        let started = WorkTime::now();
        WorkTime::delegate(&pool, || {
            let began = ThreadTime::now();
            while began.elapsed() < work {}
        });
        assert!(started.elapsed() >= work);
    }
}
