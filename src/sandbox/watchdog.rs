//! Stops scripts that run too long. The limit applies to a stretch of work, such as a tick or a file's load.
//!
//! Scripts run at full speed while a watchdog thread samples them. When two samples find the same stretch, it makes the
//! VM's thread read its CPU clock, so that time spent waiting does not count. Once the time is up, a hook fails every
//! instruction, so `pcall` cannot keep a script going. The web build has no second thread, so there the VM polls the
//! clock itself.
#![allow(unsafe_code)]

use std::ops::Deref;
use std::ptr::null_mut;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicU64};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use cpu_time::ThreadTime;
use mlua::{Lua, ffi};

/// The CPU time that scripts may use for one tick, or for loading one file.
pub const SCRIPT_TIME: Duration = Duration::from_secs(1);
const SAMPLE: Duration = Duration::from_millis(40);
/// On Windows, which has no signals, a hook checks for the watchdog thread's request once per this many instructions.
const POLL_EVERY: i32 = 200;
const IS_SINGLE_THREADED: bool = cfg!(target_os = "emscripten");
/// Without a watchdog thread, the VM reads its clock once per this many polls.
const POLLS_PER_READING: u64 = 64;

/// The state that the VM's thread shares with the watchdog thread. A signal handler also uses it, and touches only the
/// atomics.
#[derive(Default)]
struct Shared {
    /// The current stretch's number, which rises with each stretch of work.
    stretch: AtomicU64,
    /// The VM that is running, or null.
    state: AtomicPtr<ffi::lua_State>,
    allowed_ms: AtomicU64,
    /// The stretch for which the clock was last read. `began_ms` is the thread's CPU time at its first reading.
    timed: AtomicU64,
    began_ms: AtomicU64,
    expired: AtomicBool,
    polls: AtomicBool,
    /// The stretch for which the watchdog thread requests a clock reading. A late request names an older stretch.
    requested: AtomicU64,
    polled: AtomicU64,
    /// Whether the VM's thread has ended. The watchdog thread holds this lock while it sends a signal, so the VM's
    /// thread cannot end in between.
    has_ended: Mutex<bool>,
}

/// A guard that the VM's thread owns, and that sets `has_ended` when that thread ends.
struct ThreadGuard(Arc<Shared>);

impl Drop for ThreadGuard {
    fn drop(&mut self) {
        *self.0.has_ended.lock().unwrap_or_else(PoisonError::into_inner) = true;
    }
}

impl Deref for ThreadGuard {
    type Target = Arc<Shared>;

    fn deref(&self) -> &Arc<Shared> {
        &self.0
    }
}

thread_local! {
    static SHARED: ThreadGuard = ThreadGuard(start());
}

/// Returns whether the current stretch has run out of time. Rust loops that a script can prolong must check it.
#[inline]
pub fn expired() -> bool {
    SHARED.with(|shared| has_expired(shared))
}

// SAFETY: No other symbol has this name, and `hotbrick_polling.h` declares it with this signature.
#[cfg(target_os = "emscripten")]
#[unsafe(no_mangle)]
extern "C" fn hotbrick_poll() {
    expired();
}

/// Returns a faster form of `expired` for hot loops, which avoids the thread-local lookup.
pub fn alarm() -> impl Fn() -> bool {
    let shared = SHARED.with(|shared| Arc::clone(shared));
    move || has_expired(&shared)
}

#[inline(always)]
fn has_expired(shared: &Shared) -> bool {
    let is_own_turn = IS_SINGLE_THREADED && shared.polled.fetch_add(1, Relaxed).is_multiple_of(POLLS_PER_READING);
    let take_request = || shared.requested.swap(0, SeqCst) == shared.stretch.load(Relaxed);
    if is_own_turn || shared.requested.load(Relaxed) != 0 && take_request() {
        read_clock(shared);
    }
    shared.expired.load(Relaxed)
}

/// Returns a number that is different for each stretch of work.
pub fn stretch() -> u64 {
    SHARED.with(|shared| shared.stretch.load(Relaxed))
}

/// Runs one stretch of work, such as a tick or a file's load, under a time limit. In a nested call, the outer limit
/// applies.
pub fn watch<R>(lua: &Lua, allowed: Duration, work: impl FnOnce() -> R) -> R {
    struct Disarm<'a>(&'a Shared, &'a Lua);
    impl Drop for Disarm<'_> {
        fn drop(&mut self) {
            self.0.state.store(null_mut(), SeqCst);
            if self.0.expired.swap(false, SeqCst) || self.0.polls.load(Relaxed) {
                self.1.remove_hook();
            }
        }
    }

    SHARED.with(|shared| {
        if !shared.state.load(Relaxed).is_null() {
            return work();
        }
        shared.allowed_ms.store(allowed.as_millis() as u64, Relaxed);
        shared.stretch.fetch_add(1, SeqCst);
        shared.state.store(lua.state(), SeqCst);
        let _disarm = Disarm(shared, lua);
        if shared.polls.load(Relaxed) {
            set_hook(shared, POLL_EVERY);
        }
        work()
    })
}

/// Suspends the current stretch for work on another VM, which has its own limits. The stretch's timer then restarts.
pub fn set_aside<R>(work: impl FnOnce() -> R) -> R {
    SHARED.with(|shared| {
        let (state, allowed_ms) = (shared.state.swap(null_mut(), SeqCst), shared.allowed_ms.load(Relaxed));
        let result = work();
        shared.allowed_ms.store(allowed_ms, Relaxed);
        shared.stretch.fetch_add(1, SeqCst);
        shared.state.store(state, SeqCst);
        result
    })
}

fn start() -> Arc<Shared> {
    let shared = Arc::new(Shared { polls: cfg!(not(unix)).into(), ..Shared::default() });
    if IS_SINGLE_THREADED {
        return shared;
    }
    let (watched, signal) = (shared.clone(), signaller());
    std::thread::spawn(move || {
        let mut before = 0;
        while let Some(has_ended) = watched.has_ended.lock().ok().filter(|has_ended| !**has_ended) {
            let now = watched.stretch.load(SeqCst);
            if std::mem::replace(&mut before, now) == now && !watched.state.load(SeqCst).is_null() {
                if watched.polls.load(Relaxed) { watched.requested.store(now, SeqCst) } else { signal(&has_ended) }
            }
            drop(has_ended);
            std::thread::sleep(SAMPLE);
        }
    });
    shared
}

/// Reads the thread's CPU time, and sets the failing hook if the stretch's time is up. It must run on the VM's own
/// thread, since setting a hook walks the VM's stack.
#[cold]
fn read_clock(shared: &Shared) {
    let Ok(now) = ThreadTime::try_now().map(|now| now.as_duration().as_millis() as u64) else { return };
    let stretch = shared.stretch.load(SeqCst);
    if shared.timed.swap(stretch, SeqCst) != stretch {
        shared.began_ms.store(now, SeqCst);
    } else if now.saturating_sub(shared.began_ms.load(SeqCst)) >= shared.allowed_ms.load(Relaxed) {
        // Only the end of the stretch clears the flag, since that is what removes the hook.
        shared.expired.fetch_or(set_hook(shared, 1), SeqCst);
    }
}

/// Sets the count hook on the running VM, and returns whether there is one.
fn set_hook(shared: &Shared, instructions: i32) -> bool {
    unsafe extern "C-unwind" fn hook(state: *mut ffi::lua_State, _: *mut ffi::lua_Debug) {
        if expired() {
            // SAFETY: a count hook may raise an error, and this frame owns nothing that the jump would skip.
            unsafe { ffi::luaL_error(state, c"out of time".as_ptr()) };
        }
    }

    let state = shared.state.load(SeqCst);
    if !state.is_null() {
        // SAFETY: the pointer is set only while `watch` borrows the VM, whose thread may make this call at any moment.
        unsafe { ffi::lua_sethook(state, Some(hook), ffi::LUA_MASKCOUNT, instructions) };
    }
    !state.is_null()
}

/// Returns a function that interrupts the calling thread with a signal, as Ctrl-C does in `lua`. Scripts then need no
/// hook until their time is up.
#[cfg(unix)]
fn signaller() -> impl Fn(&MutexGuard<bool>) + Send {
    extern "C" fn on_signal(_: libc::c_int) {
        if IS_WATCHED.get() {
            _ = SHARED.try_with(|shared| read_clock(shared));
        }
    }
    thread_local!(static IS_WATCHED: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });

    // SAFETY: the handler touches only atomics, `clock_gettime` and `lua_sethook`, which are made for signal handlers.
    let thread = unsafe {
        libc::signal(libc::SIGURG, on_signal as *const () as libc::sighandler_t);
        libc::pthread_self() as usize
    };
    IS_WATCHED.set(true);
    // SAFETY: the caller holds the lock on `has_ended` and has found it false, and the thread takes that lock to end.
    move |_| _ = unsafe { libc::pthread_kill(thread as libc::pthread_t, libc::SIGURG) }
}

#[cfg(not(unix))]
fn signaller() -> impl Fn(&MutexGuard<bool>) + Send {
    |_| {}
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_is_stopped_and_waiting_is_not_by_signal_or_by_polling() {
        for polls in [cfg!(not(unix)), true] {
            SHARED.with(|shared| shared.polls.store(polls, Relaxed));
            let lua = Lua::new();
            let wait = lua.create_function(|_, ()| {
                std::thread::sleep(SAMPLE);
                Ok(())
            });
            lua.globals().set("wait", wait.unwrap()).unwrap();
            let run = |code: &str| watch(&lua, 3 * SAMPLE, || lua.load(code).exec().map_err(|error| error.to_string()));
            assert!(run("while true do pcall(function() while true do end end) end").unwrap_err().contains("of time"));
            assert_eq!(run("for _ = 1, 12 do wait() for _ = 1, 1000 do end end"), Ok(()));
        }
    }

    #[test]
    fn a_request_that_comes_late_does_not_touch_the_next_stretch() {
        let lua = Lua::new();
        let earlier = watch(&lua, Duration::ZERO, stretch);
        watch(&lua, Duration::ZERO, || {
            for _ in 0..3 {
                SHARED.with(|shared| shared.requested.store(earlier, SeqCst));
                assert!(!expired());
            }
        });
    }
}
