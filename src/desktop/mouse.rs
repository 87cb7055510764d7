//! Keeps the pointer in the window while the mouse steers. Each system allows different ways to grab and move it.

use ggez::winit::dpi::PhysicalPosition;
use ggez::winit::event::MouseButton;
use ggez::winit::window::{Cursor, CursorGrabMode, CustomCursor, Window};

use crate::world::Vec2;

pub fn button_name(button: MouseButton) -> &'static str {
    match button {
        MouseButton::Left => "mouse_left",
        MouseButton::Right => "mouse_right",
        MouseButton::Middle => "mouse_middle",
        _ => "",
    }
}

/// The system's mouse pointer. The calls that the system may refuse return whether they succeeded.
pub trait Pointer {
    fn grab(&self, mode: CursorGrabMode) -> bool;
    fn place(&self, at: Vec2) -> bool;
    fn hide(&self, is_hidden: bool);
}

/// On Windows, a blank cursor hides the pointer, because winit pins one that is both confined and hidden to the
/// window's centre.
impl Pointer for (&Window, &Option<CustomCursor>) {
    fn grab(&self, mode: CursorGrabMode) -> bool {
        self.0.set_cursor_grab(mode).is_ok()
    }

    fn place(&self, at: Vec2) -> bool {
        self.0.set_cursor_position(PhysicalPosition::new(at.x, at.y)).is_ok()
    }

    fn hide(&self, is_hidden: bool) {
        match self.1 {
            Some(blank) => self.0.set_cursor(if is_hidden { blank.clone().into() } else { Cursor::default() }),
            None => self.0.set_cursor_visible(!is_hidden),
        }
    }
}

#[derive(Default)]
pub struct Mouse {
    /// Whether the pointer is grabbed, or `None` when the grab must be applied again.
    is_held: Option<bool>,
    /// Whether the pointer is locked in place, as on macOS, which cannot confine it. Its position is then the sum of
    /// the mouse's relative moves.
    is_locked: bool,
    at: Vec2,
}

impl Mouse {
    /// Grabs or releases the pointer, and moves it to `wanted_at`. It must be called every frame.
    pub fn follow(&mut self, pointer: &impl Pointer, should_hold: bool, wanted_at: Option<Vec2>) {
        if let Some(at) = wanted_at {
            self.at = at;
            // Wayland moves only a locked pointer, and does so when it is released after the next frame.
            if !self.is_locked && !pointer.place(at) && pointer.grab(CursorGrabMode::Locked) {
                pointer.place(at);
                self.is_held = None;
                return;
            }
        }
        if self.is_held.replace(should_hold) == Some(should_hold) {
            return;
        }
        let is_granted = pointer.grab(if should_hold { CursorGrabMode::Confined } else { CursorGrabMode::None });
        let is_locked = should_hold && !is_granted && pointer.grab(CursorGrabMode::Locked);
        if std::mem::replace(&mut self.is_locked, is_locked) && !is_locked {
            pointer.place(self.at);
        }
        pointer.hide(should_hold);
    }

    /// Records the position that the system reports, and returns it. Returns `None` while the pointer is locked.
    pub fn moved_to(&mut self, at: Vec2) -> Option<Vec2> {
        (!self.is_locked).then_some(at).inspect(|at| self.at = *at)
    }

    /// Applies a relative mouse move, and returns the new position. Returns `None` unless the pointer is locked.
    pub fn moved_by(&mut self, step: Vec2, window: Vec2) -> Option<Vec2> {
        self.is_locked.then(|| (self.at + step).clamp(Vec2::ZERO, window)).inspect(|at| self.at = *at)
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    /// A fake pointer that refuses the same calls as winit does on the named system.
    struct System {
        name: &'static str,
        grab: Cell<CursorGrabMode>,
        at: Cell<Vec2>,
    }

    impl Pointer for System {
        fn grab(&self, mode: CursorGrabMode) -> bool {
            let is_refused =
                matches!((self.name, mode), ("macOS", CursorGrabMode::Confined) | ("X11", CursorGrabMode::Locked));
            (!is_refused).then(|| self.grab.set(mode)).is_some()
        }

        fn place(&self, at: Vec2) -> bool {
            if self.name == "macOS" {
                self.grab.set(CursorGrabMode::None);
            }
            (self.name != "Wayland" || self.grab.get() == CursorGrabMode::Locked).then(|| self.at.set(at)).is_some()
        }

        fn hide(&self, _: bool) {}
    }

    #[test]
    fn the_pointer_is_placed_held_and_steers_on_each_system() {
        for name in ["X11", "Wayland", "macOS"] {
            let system = System { name, grab: CursorGrabMode::None.into(), at: Vec2::ZERO.into() };
            let (mut mouse, paddle, step) = (Mouse::default(), Vec2::new(400.0, 560.0), Vec2::X * 30.0);
            for _ in 0..2 {
                mouse.follow(&system, true, Some(paddle));
                mouse.follow(&system, true, None);
                assert_ne!(system.grab.get(), CursorGrabMode::None, "{name}");
                if system.grab.get() != CursorGrabMode::Locked {
                    system.at.set(system.at.get() + step);
                }
                let seen = [mouse.moved_by(step, Vec2::splat(800.0)), mouse.moved_to(system.at.get())];
                assert_eq!(seen.into_iter().flatten().collect::<Vec<_>>(), [paddle + step], "{name}");
            }
            mouse.follow(&system, false, None);
            assert_eq!((system.grab.get(), system.at.get()), (CursorGrabMode::None, paddle + step), "{name}");
        }
    }
}
