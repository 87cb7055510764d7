//! Runs the window's event loop. It passes input and time to a `Scene`, and shows what the scene paints.
//!
//! It replaces `ggez::event::run`, which does not pass on composed text, dropped files or the unit of a scroll. That
//! function also presents a frame on every iteration, but a hidden window must get none and a static one needs none.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use ggez::winit::application::ApplicationHandler;
use ggez::winit::dpi::{PhysicalPosition, PhysicalSize};
use ggez::winit::event as winit_event;
use ggez::winit::event::{DeviceEvent, DeviceId, Ime, MouseScrollDelta, Touch, WindowEvent};
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow};
use ggez::winit::window::{CustomCursor, Fullscreen, Icon, WindowId};

use super::clipboard::Clipboard;
use super::gamepads::Gamepads;
use super::graphics::{Graphics, lost_display};
use super::keyboard::Keyboard;
use super::mouse::{Mouse, button_name};
use super::shutdown;
use super::video::ClipSaver;
use crate::app::host::{Scene, WindowRequests};
use crate::app::input_event::{InputEvent, Press, TouchPhase, Wheel};
use crate::language::Phrase;
use crate::pack::picture;
use crate::problem::{Problem, ShownPath};
use crate::render::Painter;
use crate::world::Vec2;
use crate::{files, terminal};

/// The shortest time between frames, which limits the frame rate where vsync does not.
const SHORTEST_FRAME: Duration = Duration::from_millis(4);
const ICON_SIDE: u32 = 128;
const IDLE_FRAME: Duration = Duration::from_millis(16);
/// After this many identical frames in a row, only one frame in this many is painted, to check for a change.
const FRAMES_UNTIL_IDLE: u32 = 12;
/// The longest time step, in seconds. After a longer stall, the game resumes where it was and does not catch up.
pub(super) const LONGEST_STEP: f64 = 0.1;
/// If this environment variable is set, the frame rate is not limited, and frame times go to standard error at exit.
/// With the value `own`, frames are drawn but not presented.
pub(super) const TIMINGS: &str = "HOTBRICK_TIMINGS";
/// If this environment variable is set in a debug build, F12 destroys the graphics device. A test has no other way to
/// lose the device.
const LOSE_DEVICE: &str = "HOTBRICK_LOSE_DEVICE";

struct EventPump<S> {
    scene: S,
    graphics: Graphics,
    painter: Painter,
    keyboard: Keyboard,
    mouse: Mouse,
    blank_cursor: Option<CustomCursor>,
    wheel: Wheel,
    /// The gamepads, which are not opened until after the first frame.
    gamepads: Option<Gamepads>,
    requests: WindowRequests,
    last_frame: Option<Instant>,
    /// The number of frames since the picture last changed or an input event arrived.
    same_frames: u32,
    /// Each frame's total time and painting time, in milliseconds. They are recorded only if `TIMINGS` is set.
    frame_times: Option<Vec<[f64; 2]>>,
    presents: bool,
    /// Whether Windows is moving or resizing the window. It runs an event loop of its own for that, in which winit never
    /// calls `about_to_wait`, so each frame asks for a redraw that runs the next.
    is_dragged: bool,
    clips: ClipSaver,
    clipboard: Clipboard,
    final_screenshot: Option<PathBuf>,
    failure: Option<Problem>,
    /// The result of `Scene::finish`, once it has run.
    outcome: Option<Result<ExitCode, Problem>>,
    /// Whether the window is closing. Its close button sets this flag, and so does Ctrl+C in the terminal.
    is_closing: Arc<AtomicBool>,
}

/// Runs a scene until it is done or the window is closed.
pub fn run(
    mut scene: impl Scene + 'static,
    field: Vec2,
    final_screenshot: Option<PathBuf>,
) -> Result<ExitCode, Problem> {
    let timings = std::env::var_os(TIMINGS);
    let (graphics, events) = Graphics::open(field, timings.is_none())?;
    scene.input_event(InputEvent::Display { density: graphics.window().scale_factor(), is_touch: false });
    let blank = CustomCursor::from_rgba(vec![0; 4 * 32 * 32], 32, 32, 0, 0).ok().filter(|_| cfg!(windows));
    let pump = Rc::new(RefCell::new(EventPump {
        scene,
        graphics,
        painter: Painter::default(),
        keyboard: Keyboard::default(),
        mouse: Mouse::default(),
        blank_cursor: blank.map(|blank| events.create_custom_cursor(blank)),
        wheel: Wheel::default(),
        gamepads: None,
        requests: WindowRequests::default(),
        last_frame: None,
        same_frames: 0,
        frame_times: timings.as_ref().map(|_| Vec::new()),
        presents: timings.is_none_or(|value| value != "own"),
        is_dragged: false,
        clips: ClipSaver::default(),
        clipboard: Clipboard::default(),
        final_screenshot,
        failure: None,
        outcome: None,
        is_closing: shutdown::watch(),
    }));
    #[cfg(windows)]
    listen_to_windows(&pump);
    events.set_control_flow(ControlFlow::Poll);
    let ran = events.run_app(&mut Handler(pump.clone())).map_err(|_| lost_display());
    let finished = pump.borrow_mut().finish();
    let failure = pump.borrow_mut().failure.take();
    if failure.is_none() {
        pump.borrow().graphics.window().set_visible(false);
    }
    if let Some(Err(problem)) = pump.borrow_mut().clips.wait() {
        terminal::print_error(problem);
    }
    if failure.is_some() {
        // wgpu may panic as it drops what belongs to a lost device.
        std::mem::forget(pump);
    }
    ran.and(failure.map_or(finished, Err))
}

#[cfg(windows)]
fn listen_to_windows(pump: &Rc<RefCell<EventPump<impl Scene + 'static>>>) {
    use super::windows_messages::{Message, listen};

    let weak = Rc::downgrade(pump);
    let listener = move |message| {
        let Some(pump) = weak.upgrade() else { return };
        match (pump.try_borrow_mut(), message) {
            (Ok(mut pump), Message::SessionEnds) => _ = pump.finish(),
            (Ok(mut pump), Message::Dropped(path)) => pump.input_event(InputEvent::Dropped(path)),
            (Ok(mut pump), Message::Dragged(is_dragged)) => {
                pump.is_dragged = is_dragged;
                pump.graphics.window().request_redraw();
            }
            (Err(_), _) => {}
        }
    };
    listen(pump.borrow().graphics.window(), Box::new(listener));
}

impl<S: Scene> EventPump<S> {
    /// Finishes the scene, which stores the game's data. Later calls only return the first result.
    fn finish(&mut self) -> Result<ExitCode, Problem> {
        self.is_closing.store(true, Relaxed);
        self.outcome.get_or_insert_with(|| self.scene.finish()).clone()
    }

    fn apply_requests(&mut self, requests: WindowRequests) {
        let (window, before) = (self.graphics.window(), &self.requests);
        if requests.title != before.title {
            self.graphics.ctx.gfx.set_window_title(&requests.title);
        }
        if requests.icon != before.icon {
            let pixels = requests.icon.as_ref().and_then(|icon| picture::icon(icon.0.bytes().ok()?, ICON_SIDE));
            window.set_window_icon(
                pixels.and_then(|pixels| Icon::from_rgba(pixels.into_raw(), ICON_SIDE, ICON_SIDE).ok()),
            );
        }
        if requests.is_fullscreen != before.is_fullscreen {
            window.set_fullscreen(requests.is_fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        if requests.typing_at.is_some() != before.typing_at.is_some() {
            window.set_ime_allowed(requests.typing_at.is_some());
            // The key that opens the console is a dead key on some layouts.
            window.reset_dead_keys();
            self.keyboard.forget_held();
        }
        if let Some(at) = requests.typing_at.filter(|_| requests.typing_at != before.typing_at) {
            window.set_ime_cursor_area(PhysicalPosition::new(at.x, at.y), PhysicalSize::new(1, 1));
        }
        self.mouse.follow(&(window, &self.blank_cursor), requests.holds_mouse, requests.pointer_at);
        self.requests = requests;
    }

    fn save_screenshot(&mut self, path: &Path) -> Result<(), Problem> {
        files::replace(path, &self.graphics.screenshot(&self.painter)?)
            .map_err(|error| Problem::io(path, "write it", &error))
    }

    fn tell_of(&mut self, saved: Result<PathBuf, Problem>) {
        self.scene
            .tell(saved.map_or_else(Phrase::verbatim, |path| Phrase::from("Saved {file}").with("file", path.shown())));
    }

    fn input_event(&mut self, input_event: InputEvent) {
        self.same_frames = 0;
        self.scene.input_event(input_event);
    }

    fn update(&mut self) {
        let is_idle = self.requests.is_idle || self.graphics.is_hidden() || self.same_frames > FRAMES_UNTIL_IDLE;
        if let Some(last) = self.last_frame {
            let shortest = if is_idle { IDLE_FRAME } else { SHORTEST_FRAME };
            if self.frame_times.is_none() {
                std::thread::sleep(shortest.saturating_sub(last.elapsed()));
            }
            let input_events = self.gamepads.get_or_insert_with(Gamepads::open).poll();
            input_events.into_iter().for_each(|input_event| self.input_event(input_event));
        }
        let seconds = self.last_frame.replace(Instant::now()).map_or(0.0, |last| last.elapsed().as_secs_f64());
        if let Some(times) = &mut self.frame_times {
            times.push([seconds * 1e3, 0.0]);
        }
        let requests = self.scene.update(seconds.min(LONGEST_STEP), self.graphics.size());
        self.apply_requests(requests);
        if self.requests.clip {
            let path = files::unused_name(if self.requests.has_tools { "hotbrick" } else { "clip" }, "gif");
            let notice = self.clips.start(|| self.scene.last_seconds(), path);
            self.scene.tell(notice);
        }
        if let Some(text) = self.requests.copies.take() {
            self.scene.tell(self.clipboard.copy(text));
        } else if self.requests.pastes {
            self.scene.input_event(InputEvent::Pasted(self.clipboard.paste()));
        }
        if let Some(saved) = self.clips.poll() {
            self.tell_of(saved);
        }
    }

    fn draw(&mut self, is_last: bool) -> Result<(), Problem> {
        self.same_frames = self.same_frames.wrapping_add(1);
        let is_resting = self.requests.is_idle && self.same_frames > FRAMES_UNTIL_IDLE && !self.graphics.is_stale;
        let is_demanded = is_last || self.requests.screenshot || self.frame_times.is_some();
        if !is_demanded
            && (self.graphics.is_hidden() || is_resting && !self.same_frames.is_multiple_of(FRAMES_UNTIL_IDLE))
        {
            return Ok(());
        }
        let (size, started) = (self.graphics.size(), Instant::now());
        self.painter.frame(size, |painter| self.scene.paint(painter));
        if let Some([_, painting]) = self.frame_times.as_mut().and_then(|times| times.last_mut()) {
            *painting = started.elapsed().as_secs_f64() * 1e3;
        }
        if cfg!(debug_assertions) && self.requests.screenshot && std::env::var_os(LOSE_DEVICE).is_some() {
            self.graphics.gpu.device.destroy();
        }
        if self.painter.is_new || self.graphics.is_stale || is_demanded {
            self.same_frames = 0;
            let show = if self.presents { Graphics::show } else { Graphics::render_offscreen };
            show(&mut self.graphics, &mut self.painter)?;
        }
        for notice in self.painter.take_notices() {
            terminal::print_error(&notice);
            self.scene.tell(Phrase::verbatim(notice));
        }
        if self.requests.screenshot {
            let path = files::unused_name(if self.requests.has_tools { "hotbrick" } else { "screenshot" }, "png");
            let saved = self.save_screenshot(&path).map(|()| path);
            self.tell_of(saved);
        }
        Ok(())
    }

    fn run_frame(&mut self, events: &ActiveEventLoop) {
        if events.exiting() || self.outcome.is_some() {
            return events.exit();
        }
        self.update();
        let is_last = self.requests.is_done || self.is_closing.load(Relaxed);
        let drawn = self.draw(is_last);
        if drawn.is_err() || is_last {
            self.failure = drawn.and_then(|()| self.close()).err();
            events.exit();
        }
    }

    fn close(&mut self) -> Result<(), Problem> {
        if let Some(mut times) = self.frame_times.take() {
            let [frame, paint] = [0, 1].map(|part| {
                times.sort_by(|a, b| a[part].total_cmp(&b[part]));
                times.get(times.len() / 2).map(|median| median[part])
            });
            let own = self.scene.timings();
            let (draw_calls, quads) = (self.graphics.gpu.draw_calls, self.painter.parts().concat().len());
            terminal::print_error(
                serde_json::json!({ "frame_ms": frame, "paint_ms": paint, "draw_calls": draw_calls, "quads": quads, "game": own }),
            );
        }
        self.final_screenshot.take().map_or(Ok(()), |path| self.save_screenshot(&path))
    }

    /// Handles a window event, and returns the input event that the scene should receive, if any.
    fn take(&mut self, event: WindowEvent) -> Option<InputEvent> {
        match event {
            WindowEvent::KeyboardInput { event, .. } => return self.keyboard.take(&event),
            WindowEvent::Ime(Ime::Preedit(text, _)) => return Some(InputEvent::Composing(text)),
            WindowEvent::Ime(Ime::Commit(text)) => {
                return Some(InputEvent::Down(Press { text: text.replace(char::is_control, ""), ..Press::default() }));
            }
            WindowEvent::MouseInput { state, button, .. } => {
                let name = button_name(button);
                return Some(if state.is_pressed() { InputEvent::Down(Press::of(name)) } else { InputEvent::Up(name) });
            }
            WindowEvent::CursorMoved { position, .. } => {
                return self.mouse.moved_to(Vec2::new(position.x, position.y)).map(InputEvent::Pointer);
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(x, y), .. } => {
                return self.wheel.turn(Vec2::new(x.into(), y.into()));
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::PixelDelta(by), .. } => {
                return self.wheel.turn(Vec2::new(by.x, by.y) / (Wheel::NOTCH * self.graphics.window().scale_factor()));
            }
            WindowEvent::Focused(has_focus) => {
                if !has_focus {
                    self.keyboard.forget_held();
                }
                return Some(InputEvent::Focus(has_focus));
            }
            WindowEvent::Touch(Touch { id, phase, location, .. }) => {
                let phase = match phase {
                    winit_event::TouchPhase::Started => TouchPhase::Start,
                    winit_event::TouchPhase::Moved => TouchPhase::Move,
                    winit_event::TouchPhase::Ended => TouchPhase::End,
                    winit_event::TouchPhase::Cancelled => TouchPhase::Cancel,
                };
                return Some(InputEvent::Touch { id: id as i64, phase, at: Vec2::new(location.x, location.y) });
            }
            WindowEvent::ScaleFactorChanged { scale_factor, .. } => {
                return Some(InputEvent::Display { density: scale_factor, is_touch: false });
            }
            WindowEvent::DroppedFile(path) => return Some(InputEvent::Dropped(path)),
            WindowEvent::ModifiersChanged(modifiers) => self.keyboard.modifiers = modifiers.state(),
            // The window closes after one more frame, which is where its last screenshot is taken.
            WindowEvent::CloseRequested => _ = self.is_closing.fetch_or(self.scene.may_close(), Relaxed),
            other => self.graphics.handle(&other),
        }
        None
    }
}

/// winit's event handler. It shares the event pump, since on Windows some messages reach the pump without winit.
struct Handler<S>(Rc<RefCell<EventPump<S>>>);

impl<S: Scene> ApplicationHandler for Handler<S> {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let pump = &mut *self.0.borrow_mut();
        let is_frame_due = pump.is_dragged && event == WindowEvent::RedrawRequested;
        if let Some(input_event) = pump.take(event) {
            pump.input_event(input_event);
        }
        if is_frame_due {
            pump.run_frame(events);
            pump.graphics.window().request_redraw();
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        let (DeviceEvent::MouseMotion { delta }, pump) = (event, &mut *self.0.borrow_mut()) else { return };
        let step = Vec2::from(delta) * pump.graphics.window().scale_factor();
        if let Some(at) = pump.mouse.moved_by(step, pump.painter.window()) {
            pump.input_event(InputEvent::Pointer(at));
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        self.0.borrow_mut().run_frame(events);
    }

    /// Finishes the scene here, because after Quit on macOS the program ends without returning from the event loop.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        _ = self.0.borrow_mut().finish();
    }
}
