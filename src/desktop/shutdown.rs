//! Notices when the terminal asks the program to end, so that the window can close cleanly and store its data.
#![allow(unsafe_code)]

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

/// Returns a flag that is set when the program is asked to end. A second Ctrl+C kills the program.
pub fn watch() -> Arc<AtomicBool> {
    let is_asked = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        _ = flag::register_conditional_default(signal, is_asked.clone());
        _ = flag::register(signal, is_asked.clone());
    }
    on_closed_terminal(is_asked.clone());
    is_asked
}

/// Sets the flag on SIGHUP. Both the shell and the kernel send that signal, so a second one must not kill the program.
#[cfg(unix)]
fn on_closed_terminal(is_asked: Arc<AtomicBool>) {
    // SAFETY: This installs no handler. It returns the former one, which `nohup` has set to ignore the signal.
    if unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) } != libc::SIG_IGN {
        _ = flag::register(libc::SIGHUP, is_asked);
    }
}

#[cfg(windows)]
fn on_closed_terminal(is_asked: Arc<AtomicBool>) {
    use windows_sys::Win32::System::Console::{CTRL_CLOSE_EVENT, SetConsoleCtrlHandler};

    static IS_ASKED: std::sync::OnceLock<Arc<AtomicBool>> = std::sync::OnceLock::new();
    extern "system" fn handler(event: u32) -> windows_sys::core::BOOL {
        if let (CTRL_CLOSE_EVENT, Some(is_asked)) = (event, IS_ASKED.get()) {
            is_asked.store(true, std::sync::atomic::Ordering::Relaxed);
            // Windows ends the program when this thread returns, so it waits for the main one.
            std::thread::sleep(std::time::Duration::from_secs(5));
        }
        0
    }
    _ = IS_ASKED.set(is_asked);
    // SAFETY: The handler has the right signature, and touches only an atomic.
    unsafe { SetConsoleCtrlHandler(Some(handler), 1) };
}
