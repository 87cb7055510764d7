//! The ggez window. It hands signals and time to a `Show`, and puts on the screen what that paints.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use ggez::conf::{Backend, WindowMode, WindowSetup};
use ggez::event::EventHandler;
use ggez::input::keyboard::KeyInput;
use ggez::winit::dpi::{LogicalSize, PhysicalPosition};
use ggez::winit::event::MouseButton;
use ggez::winit::keyboard::PhysicalKey;
use ggez::winit::window::{CursorGrabMode, Fullscreen};
use ggez::{Context, ContextBuilder, GameError, GameResult};
use rustc_hash::FxHashSet;

use super::devices::{self, Gamepads, Press, Signal};
use super::gfx::{Gpu, Painter};
use crate::problem::Problem;
use crate::world::Vec2;
use crate::{files, terminal};

/// Where nothing waits for the display, frames still come no faster than this.
const SHORTEST_FRAME: Duration = Duration::from_millis(4);
const IDLE_FRAME: Duration = Duration::from_millis(16);
/// After a longer hold-up the game goes on where it was, rather than catching up.
const LONGEST_STEP: f64 = 0.1;
/// With this set, frames are not held back, and their times go to standard error at the end.
const TIMINGS: &str = "HOTBRICK_TIMINGS";

/// What a show wants of its window.
#[derive(Clone, Default, PartialEq)]
pub struct Wishes {
    pub title: String,
    pub is_fullscreen: bool,
    pub holds_mouse: bool,
    pub is_idle: bool,
    pub is_done: bool,
    /// Asked for once, like `screenshot`.
    pub pointer_at: Option<Vec2>,
    pub screenshot: bool,
}

pub trait Show {
    fn signal(&mut self, signal: Signal);
    fn update(&mut self, seconds: f64, window: Vec2) -> Wishes;
    fn paint(&mut self, painter: &mut Painter);
    fn tell(&mut self, text: String);
    /// Whether the window may close now.
    fn may_close(&mut self) -> bool {
        true
    }
    /// Its own figures for a benchmark.
    fn timings(&self) -> serde_json::Value {
        serde_json::Value::Null
    }
    fn finish(&mut self) -> Result<ExitCode, Problem>;
}

struct Host<S> {
    show: Rc<RefCell<S>>,
    painter: Painter,
    gpu: Gpu,
    /// Opened after the first frame.
    gamepads: Option<Gamepads>,
    keys_down: FxHashSet<PhysicalKey>,
    wishes: Wishes,
    last_frame: Instant,
    frame_times: Option<Vec<f64>>,
    final_screenshot: Option<PathBuf>,
    failure: Rc<RefCell<Option<Problem>>>,
    /// Set by the window's button, and by Ctrl+C in the terminal.
    is_closing: Arc<AtomicBool>,
}

fn window_size(ctx: &Context) -> Vec2 {
    let (width, height) = ctx.gfx.drawable_size();
    Vec2::new(width.into(), height.into()).max(Vec2::ONE)
}

fn advice(error: &GameError) -> Problem {
    let message = match error {
        GameError::EventLoopError(_) | GameError::WindowCreationError(_) | GameError::WindowError(_) => {
            "cannot open a window, since there is no display. Start it from a desktop, or under `xvfb-run`; `hotbrick run` plays without a window".into()
        }
        GameError::GraphicsInitializationError | GameError::RequestDeviceError(_) => {
            "cannot draw, since there is no Vulkan driver. On Debian or Ubuntu: `sudo apt install libvulkan1 mesa-vulkan-drivers`; `hotbrick run` plays without one".into()
        }
        other => format!("cannot show the window: {other}"),
    };
    Problem::new("hotbrick", None, message)
}

fn open(field: Vec2) -> Result<(Context, ggez::winit::event_loop::EventLoop<()>), Problem> {
    let size = (field * (Vec2::new(1200.0, 720.0) / field).min_element()).max(Vec2::splat(360.0)).round();
    let logical_size = Some(LogicalSize::new(size.x as f32, size.y as f32));
    let builder = ContextBuilder::new("hotbrick", "hotbrick")
        .with_conf_file(false)
        .backend(Backend::OnlyPrimary)
        .window_setup(WindowSetup::default().title("Hotbrick").vsync(std::env::var_os(TIMINGS).is_none()))
        .window_mode(WindowMode {
            logical_size,
            resize_on_scale_factor_change: true,
            ..WindowMode::default().resizable(true).min_dimensions(160.0, 120.0)
        });
    // winit loads some system libraries as it starts, and panics if one is missing.
    let loud = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let built = std::panic::catch_unwind(|| builder.build());
    std::panic::set_hook(loud);
    let missing = "cannot open a window, since a system library is missing. On Debian or Ubuntu: `sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6`";
    built.map_err(|_| Problem::new("hotbrick", None, missing))?.map_err(|error| advice(&error))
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
pub fn run(show: impl Show + 'static, field: Vec2, final_screenshot: Option<PathBuf>) -> Result<ExitCode, Problem> {
    let (ctx, events) = open(field)?;
    let (show, failure) = (Rc::new(RefCell::new(show)), Rc::new(RefCell::new(None)));
    let host = Host {
        show: show.clone(),
        painter: Painter::default(),
        gpu: Gpu::new(&ctx.gfx),
        gamepads: None,
        keys_down: FxHashSet::default(),
        wishes: Wishes::default(),
        last_frame: Instant::now(),
        frame_times: std::env::var_os(TIMINGS).map(|_| Vec::new()),
        final_screenshot,
        failure: failure.clone(),
        is_closing: closing_on_signals(),
    };
    let ran = ggez::event::run(ctx, events, host).map_err(|error| advice(&error));
    let finished = show.borrow_mut().finish();
    ran.and(failure.take().map_or(finished, Err))
}

impl<S: Show> Host<S> {
    fn send(&self, signal: Signal) -> GameResult {
        self.show.borrow_mut().signal(signal);
        Ok(())
    }

    fn grant(&mut self, ctx: &Context, wishes: Wishes) {
        let (window, before) = (ctx.gfx.window(), &self.wishes);
        if wishes.title != before.title {
            window.set_title(&wishes.title);
        }
        if wishes.is_fullscreen != before.is_fullscreen {
            window.set_fullscreen(wishes.is_fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        if wishes.holds_mouse != before.holds_mouse {
            _ = window.set_cursor_grab(if wishes.holds_mouse {
                CursorGrabMode::Confined
            } else {
                CursorGrabMode::None
            });
            window.set_cursor_visible(!wishes.holds_mouse);
        }
        if let Some(at) = wishes.pointer_at {
            _ = window.set_cursor_position(PhysicalPosition::new(at.x, at.y));
        }
        self.wishes = wishes;
    }

    fn save_screenshot(&self, ctx: &Context, path: &Path) -> Result<(), Problem> {
        let png = self.gpu.screenshot(&ctx.gfx).map_err(|error| advice(&error))?;
        files::replace(path, &png).map_err(|error| Problem::io(path, "write it", &error))
    }

    fn close(&mut self, ctx: &mut Context) {
        if let Some(path) = self.final_screenshot.take() {
            self.failure.replace(self.save_screenshot(ctx, &path).err());
        }
        if let Some(mut times) = self.frame_times.take() {
            times.sort_by(f64::total_cmp);
            let (median, own) = (times.get(times.len() / 2), self.show.borrow().timings());
            let (draw_calls, quads) = (self.gpu.draw_calls, self.painter.quads.len());
            terminal::complain(
                serde_json::json!({ "frame_ms": median, "draw_calls": draw_calls, "quads": quads, "game": own }),
            );
        }
        ctx.fields.continuing = false;
    }
}

impl<S: Show> EventHandler for Host<S> {
    fn update(&mut self, ctx: &mut Context) -> GameResult {
        if self.frame_times.is_none() {
            let shortest = if self.wishes.is_idle { IDLE_FRAME } else { SHORTEST_FRAME };
            std::thread::sleep(shortest.saturating_sub(self.last_frame.elapsed()));
        }
        let seconds = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed().as_secs_f64();
        self.frame_times.iter_mut().for_each(|times| times.push(seconds * 1e3));
        if ctx.time.ticks() > 1 {
            self.gamepads
                .get_or_insert_with(Gamepads::open)
                .poll()
                .into_iter()
                .try_for_each(|signal| self.send(signal))?;
        }
        let wishes = self.show.borrow_mut().update(seconds.min(LONGEST_STEP), window_size(ctx));
        self.grant(ctx, wishes);
        Ok(())
    }

    fn draw(&mut self, ctx: &mut Context) -> GameResult {
        self.painter.frame(window_size(ctx), |painter| self.show.borrow_mut().paint(painter));
        self.gpu.show(&mut ctx.gfx, &mut self.painter)?;
        if let Some(advice) = self.painter.take_font_advice() {
            terminal::complain(advice);
            self.show.borrow_mut().tell(advice.into());
        }
        if self.wishes.screenshot {
            let path = (1..)
                .map(|number| PathBuf::from(format!("hotbrick-{number}.png")))
                .find(|path| !path.exists())
                .unwrap_or_default();
            let saved = self.save_screenshot(ctx, &path);
            self.show
                .borrow_mut()
                .tell(saved.map_or_else(|problem| problem.to_string(), |()| format!("Saved {}", path.display())));
        }
        if self.wishes.is_done || self.is_closing.load(Relaxed) {
            self.close(ctx);
        }
        Ok(())
    }

    fn key_down_event(&mut self, _: &mut Context, input: KeyInput, is_repeat: bool) -> GameResult {
        // A key that goes down as the window gains the focus is reported twice.
        let is_new = self.keys_down.insert(input.event.physical_key);
        self.send(Signal::Down(devices::press(&input, is_repeat || !is_new)))
    }

    fn key_up_event(&mut self, _: &mut Context, input: KeyInput) -> GameResult {
        self.keys_down.remove(&input.event.physical_key);
        self.send(Signal::Up(devices::key_name(&input)))
    }

    fn mouse_button_down_event(&mut self, _: &mut Context, button: MouseButton, _: f32, _: f32) -> GameResult {
        self.send(Signal::Down(Press::of(devices::button_name(button))))
    }

    fn mouse_button_up_event(&mut self, _: &mut Context, button: MouseButton, _: f32, _: f32) -> GameResult {
        self.send(Signal::Up(devices::button_name(button)))
    }

    fn mouse_motion_event(&mut self, _: &mut Context, x: f32, y: f32, _: f32, _: f32) -> GameResult {
        self.send(Signal::Pointer(Vec2::new(x.into(), y.into())))
    }

    fn mouse_wheel_event(&mut self, _: &mut Context, _: f32, y: f32) -> GameResult {
        self.send(Signal::Wheel(y.into()))
    }

    fn focus_event(&mut self, _: &mut Context, has_focus: bool) -> GameResult {
        self.keys_down.retain(|_| has_focus);
        self.send(Signal::Focus(has_focus))
    }

    /// The window closes after one more frame, which is where its last screenshot is taken.
    fn quit_event(&mut self, _: &mut Context) -> GameResult<bool> {
        self.is_closing.fetch_or(self.show.borrow_mut().may_close(), Relaxed);
        Ok(true)
    }
}
