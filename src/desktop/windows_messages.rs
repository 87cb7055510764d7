//! Listens for the Windows messages that do not come through winit. winit passes on neither the end of a session nor
//! a drag of the window, and ggez turns off winit's support for dropped files.
#![allow(unsafe_code)]

use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;

use ggez::winit::window::Window;
use wgpu::rwh::{HasWindowHandle, RawWindowHandle};
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, DragAcceptFiles, DragFinish, DragQueryFileW, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::{WM_DROPFILES, WM_ENDSESSION, WM_ENTERSIZEMOVE, WM_EXITSIZEMOVE};

pub enum Message {
    /// The user's session is ending. Windows may end the program as soon as the listener returns.
    SessionEnds,
    Dropped(PathBuf),
    /// The user has begun (true) or ceased to move or resize the window.
    Dragged(bool),
}

type Listener = Box<dyn Fn(Message)>;

unsafe extern "system" fn receive(window: HWND, id: u32, w: WPARAM, l: LPARAM, _: usize, data: usize) -> LRESULT {
    // SAFETY: `listen` has leaked the listener at `data`, and Windows calls this on the thread that did so. The other
    // calls get the handles that came with the message, and a buffer with its true length.
    unsafe {
        let listener = &*(data as *const Listener);
        match id {
            WM_ENDSESSION if w != 0 => listener(Message::SessionEnds),
            WM_ENTERSIZEMOVE | WM_EXITSIZEMOVE => listener(Message::Dragged(id == WM_ENTERSIZEMOVE)),
            WM_DROPFILES => {
                let mut name = vec![0; 1 << 15];
                let length = DragQueryFileW(w as _, 0, name.as_mut_ptr(), name.len() as u32);
                DragFinish(w as _);
                listener(Message::Dropped(OsString::from_wide(&name[..length as usize]).into()));
                return 0;
            }
            _ => {}
        }
        DefSubclassProc(window, id, w, l)
    }
}

pub fn listen(window: &Window, listener: Listener) {
    let Ok(RawWindowHandle::Win32(handle)) = window.window_handle().map(|handle| handle.as_raw()) else { return };
    let window = handle.hwnd.get() as HWND;
    // SAFETY: The window belongs to this thread, and the listener is never freed.
    unsafe {
        SetWindowSubclass(window, Some(receive), 1, Box::into_raw(Box::new(listener)) as usize);
        DragAcceptFiles(window, 1);
    }
}
