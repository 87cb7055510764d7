//! Stops scripts that run too long. They run with no hook, at full speed, until a second thread sees that time is up
//! and has one set. The hook then fails every instruction, so `pcall` cannot outlast it.
#![allow(unsafe_code)]

use std::ptr::null_mut;
use std::sync::Arc;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicU64};
use std::time::Duration;

use mlua::{Lua, ffi};

const SAMPLE: Duration = Duration::from_millis(50);
/// Samples are counted, rather than a clock read, so that a suspended machine does not wake to an error.
const SAMPLES_ALLOWED: u32 = 20;

#[derive(Default)]
struct Shared {
    /// Rises with each stretch of work.
    stretch: AtomicU64,
    /// The VM at work, or null.
    state: AtomicPtr<ffi::lua_State>,
    /// The stretch that ran out of time.
    overdue: AtomicU64,
    expired: AtomicBool,
}

thread_local! {
    static SHARED: Arc<Shared> = start();
}

/// Whether the work under way has run out of time. Loops in Rust that a script can prolong must check it.
pub fn expired() -> bool {
    SHARED.with(|shared| shared.expired.load(Relaxed))
}

/// Runs one stretch of work, such as a tick or a file's load, under the limit.
pub fn watch<R>(lua: &Lua, work: impl FnOnce() -> R) -> R {
    struct Disarm<'a>(&'a Shared, &'a Lua);
    impl Drop for Disarm<'_> {
        fn drop(&mut self) {
            self.0.state.store(null_mut(), SeqCst);
            if self.0.expired.swap(false, SeqCst) {
                self.1.remove_hook();
            }
        }
    }
    SHARED.with(|shared| {
        if !shared.state.load(Relaxed).is_null() {
            return work();
        }
        shared.stretch.fetch_add(1, SeqCst);
        shared.state.store(lua.state(), SeqCst);
        let _disarm = Disarm(shared, lua);
        work()
    })
}

fn start() -> Arc<Shared> {
    let shared = Arc::new(Shared::default());
    let (watched, interrupt) = (Arc::downgrade(&shared), interrupter());
    std::thread::spawn(move || {
        let (mut stretch, mut samples) = (0, 0);
        while let Some(shared) = watched.upgrade() {
            let now = shared.stretch.load(SeqCst);
            samples = if now == stretch && !shared.state.load(SeqCst).is_null() { samples + 1 } else { 0 };
            stretch = now;
            if samples >= SAMPLES_ALLOWED {
                shared.overdue.store(stretch, SeqCst);
                interrupt(&shared);
            }
            drop(shared);
            std::thread::sleep(SAMPLE);
        }
    });
    shared
}

fn set_hook(shared: &Shared) {
    unsafe extern "C-unwind" fn fail(state: *mut ffi::lua_State, _: *mut ffi::lua_Debug) {
        // SAFETY: a count hook may raise an error, and this frame owns nothing that the jump would skip.
        unsafe { ffi::luaL_error(state, c"out of time".as_ptr()) };
    }
    let state = shared.state.load(SeqCst);
    if !state.is_null() && shared.overdue.load(SeqCst) == shared.stretch.load(SeqCst) {
        shared.expired.store(true, SeqCst);
        // SAFETY: the pointer is set only while `watch` borrows the VM, and Lua allows this call at any moment.
        unsafe { ffi::lua_sethook(state, Some(fail), ffi::LUA_MASKCOUNT, 1) };
    }
}

/// Setting a hook walks the VM's stack, so a signal has the VM's own thread do it, as `lua` does on Ctrl-C.
#[cfg(unix)]
fn interrupter() -> impl Fn(&Shared) + Send {
    extern "C" fn on_signal(_: libc::c_int) {
        if IS_WATCHED.get() {
            _ = SHARED.try_with(|shared| set_hook(shared));
        }
    }
    thread_local!(static IS_WATCHED: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });
    // SAFETY: the handler touches only atomics and `lua_sethook`, which is made for signal handlers.
    let thread = unsafe {
        libc::signal(libc::SIGURG, on_signal as *const () as libc::sighandler_t);
        libc::pthread_self() as usize
    };
    IS_WATCHED.set(true);
    // SAFETY: the thread lives, since it has been inside `watch` for the last second.
    move |_| _ = unsafe { libc::pthread_kill(thread as libc::pthread_t, libc::SIGURG) }
}

#[cfg(not(unix))]
fn interrupter() -> impl Fn(&Shared) + Send {
    set_hook
}
