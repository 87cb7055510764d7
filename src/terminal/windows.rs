//! Lets an exported Windows game, which opens no console, print to the terminal that has started it.
#![allow(unsafe_code)]

use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_DISK, FILE_TYPE_PIPE, FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};

use crate::problem::{Problem, printable};

/// Joins the console of the parent process, if it has one. Output that goes to a file or a pipe still goes there.
pub fn attach_to_parent() {
    // SAFETY: These calls take no pointers, and accept a handle that is null or invalid.
    unsafe {
        let before = [STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|stream| (stream, GetStdHandle(stream)));
        let redirected =
            before.map(|it| Some(it).filter(|_| [FILE_TYPE_DISK, FILE_TYPE_PIPE].contains(&GetFileType(it.1))));
        if AttachConsole(ATTACH_PARENT_PROCESS) != 0 {
            for (stream, handle) in redirected.into_iter().flatten() {
                SetStdHandle(stream, handle);
            }
        }
    }
}

/// Shows an error in a message box if there is no standard error, as after a double click.
pub fn show_if_unseen(problem: &Problem) {
    let wide = |text: &str| printable(text).encode_utf16().chain([0]).collect::<Vec<_>>();
    let (text, caption) = (wide(&problem.message), wide(&problem.file));
    // SAFETY: Both strings end with a zero, and outlive the call.
    unsafe {
        if GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN {
            MessageBoxW(std::ptr::null_mut(), text.as_ptr(), caption.as_ptr(), MB_ICONERROR);
        }
    }
}
