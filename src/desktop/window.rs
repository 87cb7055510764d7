//! The event loop. It hands signals and time to a `Show`, and puts on the screen what that paints. ggez's own loop
//! passes on neither composed text nor how a scroll was made.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use ggez::winit::application::ApplicationHandler;
use ggez::winit::dpi::{PhysicalPosition, PhysicalSize};
use ggez::winit::event::{DeviceEvent, DeviceId, Ime, MouseScrollDelta, WindowEvent};
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow};
use ggez::winit::window::{CustomCursor, Fullscreen, WindowId};

use super::gamepads::Gamepads;
use super::keyboard::Keyboard;
use super::mouse::{Mouse, button_name};
use super::surface::{Surface, lost_display};
use crate::app::host::{Show, Wishes};
use crate::app::signal::{Press, Signal, Wheel};
use crate::problem::Problem;
use crate::render::Painter;
use crate::world::Vec2;
use crate::{files, terminal};

/// Where nothing waits for the display, frames still come no faster than this.
const SHORTEST_FRAME: Duration = Duration::from_millis(4);
const IDLE_FRAME: Duration = Duration::from_millis(16);
/// Once so many frames in a row have been the same, only one in so many is painted to see whether that still holds.
const FRAMES_TO_REST: u32 = 12;
/// After a longer hold-up the game goes on where it was, rather than catching up.
const LONGEST_STEP: f64 = 0.1;
/// With this set, frames are not held back, and their times go to standard error at the end.
const TIMINGS: &str = "HOTBRICK_TIMINGS";

struct EventPump<S> {
    show: S,
    surface: Surface,
    painter: Painter,
    keyboard: Keyboard,
    mouse: Mouse,
    blank_cursor: Option<CustomCursor>,
    wheel: Wheel,
    /// Opened after the first frame.
    gamepads: Option<Gamepads>,
    wishes: Wishes,
    last_frame: Option<Instant>,
    /// How many have passed since the picture changed or anything happened.
    same_frames: u32,
    /// In milliseconds: of each whole frame, and of painting it.
    frame_times: Option<Vec<[f64; 2]>>,
    final_screenshot: Option<PathBuf>,
    failure: Option<Problem>,
    /// Set by the window's button, and by Ctrl+C in the terminal.
    is_closing: Arc<AtomicBool>,
}

/// The first signal closes the window in good order, so that a recording is whole. A second one kills.
fn closing_on_signals() -> Arc<AtomicBool> {
    let is_closing = Arc::new(AtomicBool::new(false));
    for signal in [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM] {
        _ = signal_hook::flag::register_conditional_default(signal, is_closing.clone());
        _ = signal_hook::flag::register(signal, is_closing.clone());
    }
    is_closing
}

/// Runs a show until it is done or the window is closed.
pub fn run(show: impl Show, field: Vec2, final_screenshot: Option<PathBuf>) -> Result<ExitCode, Problem> {
    let frame_times = std::env::var_os(TIMINGS).map(|_| Vec::new());
    let (surface, events) = Surface::open(field, frame_times.is_none())?;
    let blank = CustomCursor::from_rgba(vec![0; 4 * 32 * 32], 32, 32, 0, 0).ok().filter(|_| cfg!(windows));
    let mut pump = EventPump {
        show,
        surface,
        painter: Painter::default(),
        keyboard: Keyboard::default(),
        mouse: Mouse::default(),
        blank_cursor: blank.map(|blank| events.create_custom_cursor(blank)),
        wheel: Wheel::default(),
        gamepads: None,
        wishes: Wishes::default(),
        last_frame: None,
        same_frames: 0,
        frame_times,
        final_screenshot,
        failure: None,
        is_closing: closing_on_signals(),
    };
    events.set_control_flow(ControlFlow::Poll);
    let ran = events.run_app(&mut pump).map_err(|_| lost_display());
    let finished = pump.show.finish();
    ran.and(pump.failure.map_or(finished, Err))
}

impl<S: Show> EventPump<S> {
    fn grant(&mut self, wishes: Wishes) {
        let (window, before) = (self.surface.window(), &self.wishes);
        if wishes.title != before.title {
            window.set_title(&wishes.title);
        }
        if wishes.is_fullscreen != before.is_fullscreen {
            window.set_fullscreen(wishes.is_fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        if wishes.typing_at.is_some() != before.typing_at.is_some() {
            window.set_ime_allowed(wishes.typing_at.is_some());
            // The key that opens the console is a dead one on some layouts.
            window.reset_dead_keys();
            self.keyboard.forget_held();
        }
        if let Some(at) = wishes.typing_at.filter(|_| wishes.typing_at != before.typing_at) {
            window.set_ime_cursor_area(PhysicalPosition::new(at.x, at.y), PhysicalSize::new(1, 1));
        }
        self.mouse.follow(&(window, &self.blank_cursor), wishes.holds_mouse, wishes.pointer_at);
        self.wishes = wishes;
    }

    fn save_screenshot(&mut self, path: &Path) -> Result<(), Problem> {
        files::replace(path, &self.surface.screenshot(&self.painter)?)
            .map_err(|error| Problem::io(path, "write it", &error))
    }

    fn signal(&mut self, signal: Signal) {
        self.same_frames = 0;
        self.show.signal(signal);
    }

    fn update(&mut self) {
        let is_idle = self.wishes.is_idle || self.surface.is_hidden() || self.same_frames > FRAMES_TO_REST;
        if let Some(last) = self.last_frame {
            let shortest = if is_idle { IDLE_FRAME } else { SHORTEST_FRAME };
            if self.frame_times.is_none() {
                std::thread::sleep(shortest.saturating_sub(last.elapsed()));
            }
            let signals = self.gamepads.get_or_insert_with(Gamepads::open).poll();
            signals.into_iter().for_each(|signal| self.signal(signal));
        }
        let seconds = self.last_frame.replace(Instant::now()).map_or(0.0, |last| last.elapsed().as_secs_f64());
        self.frame_times.iter_mut().for_each(|times| times.push([seconds * 1e3, 0.0]));
        let wishes = self.show.update(seconds.min(LONGEST_STEP), self.surface.size());
        self.grant(wishes);
    }

    fn draw(&mut self, is_last: bool) -> Result<(), Problem> {
        self.same_frames = self.same_frames.wrapping_add(1);
        let is_resting = self.wishes.is_idle && self.same_frames > FRAMES_TO_REST && !self.surface.is_stale;
        let is_demanded = is_last || self.wishes.screenshot || self.frame_times.is_some();
        if !is_demanded && (self.surface.is_hidden() || is_resting && !self.same_frames.is_multiple_of(FRAMES_TO_REST))
        {
            return Ok(());
        }
        let (size, started) = (self.surface.size(), Instant::now());
        self.painter.frame(size, |painter| self.show.paint(painter));
        self.frame_times
            .iter_mut()
            .flat_map(|all| all.last_mut())
            .for_each(|it| it[1] = started.elapsed().as_secs_f64() * 1e3);
        if self.painter.is_new || self.surface.is_stale || is_demanded {
            self.same_frames = 0;
            self.surface.show(&mut self.painter)?;
        }
        for notice in self.painter.take_notices() {
            terminal::complain(&notice);
            self.show.tell(notice);
        }
        if self.wishes.screenshot {
            let names = (1..).map(|number| PathBuf::from(format!("hotbrick-{number}.png")));
            let path = names.into_iter().find(|path| !path.exists()).unwrap_or_default();
            let saved = self.save_screenshot(&path);
            self.show.tell(saved.map_or_else(|problem| problem.to_string(), |()| format!("Saved {}", path.display())));
        }
        Ok(())
    }

    fn close(&mut self) -> Result<(), Problem> {
        if let Some(mut times) = self.frame_times.take() {
            let [frame, paint] = [0, 1].map(|part| {
                times.sort_by(|a, b| a[part].total_cmp(&b[part]));
                times.get(times.len() / 2).map(|median| median[part])
            });
            let own = self.show.timings();
            let (draw_calls, quads) = (self.surface.gpu.draw_calls, self.painter.parts().concat().len());
            terminal::complain(
                serde_json::json!({ "frame_ms": frame, "paint_ms": paint, "draw_calls": draw_calls, "quads": quads, "game": own }),
            );
        }
        self.final_screenshot.take().map_or(Ok(()), |path| self.save_screenshot(&path))
    }

    /// Returns what the show should hear of it.
    fn take(&mut self, event: WindowEvent) -> Option<Signal> {
        match event {
            WindowEvent::KeyboardInput { event, .. } => return Some(self.keyboard.take(&event)),
            WindowEvent::Ime(Ime::Preedit(text, _)) => return Some(Signal::Composing(text)),
            WindowEvent::Ime(Ime::Commit(text)) => {
                return Some(Signal::Down(Press { text: text.replace(char::is_control, ""), ..Press::default() }));
            }
            WindowEvent::MouseInput { state, button, .. } => {
                let name = button_name(button);
                return Some(if state.is_pressed() { Signal::Down(Press::of(name)) } else { Signal::Up(name) });
            }
            WindowEvent::CursorMoved { position, .. } => {
                return self.mouse.moved_to(Vec2::new(position.x, position.y)).map(Signal::Pointer);
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(x, y), .. } => {
                return self.wheel.turn(Vec2::new(x.into(), y.into()));
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::PixelDelta(by), .. } => {
                return self.wheel.turn(Vec2::new(by.x, by.y) / (Wheel::NOTCH * self.surface.window().scale_factor()));
            }
            WindowEvent::Focused(has_focus) => {
                if !has_focus {
                    self.keyboard.forget_held();
                }
                return Some(Signal::Focus(has_focus));
            }
            WindowEvent::DroppedFile(path) => return Some(Signal::Dropped(path)),
            WindowEvent::ModifiersChanged(modifiers) => self.keyboard.modifiers = modifiers.state(),
            WindowEvent::RedrawRequested => self.surface.is_stale = true,
            WindowEvent::Resized(size) => self.surface.set_size(size),
            WindowEvent::Occluded(is_hidden) => self.surface.set_hidden(is_hidden),
            // The window closes after one more frame, which is where its last screenshot is taken.
            WindowEvent::CloseRequested => _ = self.is_closing.fetch_or(self.show.may_close(), Relaxed),
            _ => {}
        }
        None
    }
}

impl<S: Show> ApplicationHandler for EventPump<S> {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, _: &ActiveEventLoop, window: WindowId, event: WindowEvent) {
        if window == self.surface.window().id() {
            self.take(event).into_iter().for_each(|signal| self.signal(signal));
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        let DeviceEvent::MouseMotion { delta } = event else { return };
        let step = Vec2::from(delta) * self.surface.window().scale_factor();
        if let Some(at) = self.mouse.moved_by(step, self.painter.window()) {
            self.signal(Signal::Pointer(at));
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if events.exiting() {
            return;
        }
        self.update();
        let is_last = self.wishes.is_done || self.is_closing.load(Relaxed);
        let drawn = self.draw(is_last);
        if drawn.is_err() || is_last {
            self.failure = drawn.and_then(|()| self.close()).err();
            events.exit();
        }
    }
}
