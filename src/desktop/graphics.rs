//! Owns ggez's `Context`, which has the window and begins and presents each frame.

use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use ggez::conf::{Backend, WindowMode, WindowSetup};
use ggez::graphics::Image;
use ggez::winit::dpi::{LogicalSize, PhysicalSize};
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::EventLoop;
use ggez::winit::window::Window;
use ggez::{Context, ContextBuilder, GameError};
use wgpu::rwh::{HasWindowHandle, RawWindowHandle};

use super::advice::{NO_DISPLAY, NO_DRIVER, NO_LIBRARY};
use super::gpu::{Gpu, LONGEST_SIDE, pixels_of};
use super::pipelines::FORMAT;
use crate::problem::Problem;
use crate::render::Painter;
use crate::world::Vec2;

const LOST_DEVICE: &str = "the graphics card has stopped answering, as it can after a change of driver or a sleep. \
    Scores, saved data and any recording are stored; start the game again";
const LAST_POLL: Duration = Duration::from_secs(2);

fn advice(error: &GameError) -> Problem {
    let message = match error {
        GameError::EventLoopError(_) | GameError::WindowCreationError(_) | GameError::WindowError(_) => NO_DISPLAY,
        GameError::GraphicsInitializationError | GameError::RequestDeviceError(_) => NO_DRIVER,
        other => return cannot_show(other),
    };
    Problem::new("hotbrick", None, message)
}

/// Returns the error for a lost display. On Wayland it suggests X11, because Weston's software renderer can crash as
/// winit draws the title bar.
pub fn lost_display() -> Problem {
    let is_wayland = std::env::var_os("WAYLAND_DISPLAY").is_some_and(|name| !name.is_empty());
    let cure = "; if that keeps happening, as it can in WSL, use X11: `WAYLAND_DISPLAY= hotbrick`";
    cannot_show(format!("the display has gone{}", if is_wayland { cure } else { "" }))
}

fn cannot_show(reason: impl Display) -> Problem {
    Problem::new("hotbrick", None, format!("cannot show the window: {reason}"))
}

/// Runs `work`, and returns `None` if it panics. The panic's message is not printed.
fn without_panic<R>(work: impl FnOnce() -> R) -> Option<R> {
    let hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let result = catch_unwind(AssertUnwindSafe(work));
    std::panic::set_hook(hook);
    result.ok()
}

fn start_ggez(field: Vec2, has_vsync: bool) -> Result<(Context, EventLoop<()>), Problem> {
    let size = (field * (Vec2::new(1200.0, 720.0) / field).min_element()).max(Vec2::splat(360.0)).round();
    let mode = WindowMode { logical_size: Some(LogicalSize::new(size.x as f32, size.y as f32)), ..Default::default() };
    let mode = mode.min_dimensions(160.0, 120.0).max_dimensions(LONGEST_SIDE as f32, LONGEST_SIDE as f32);
    // Linux desktops show the window's class as the program's name, so an exported game must have its own.
    let program = std::env::current_exe().unwrap_or_default();
    let class = program.file_stem().map_or("game".into(), |name| name.to_string_lossy());
    // ggez's OpenGL back end cannot present, since it makes its wgpu instance without a display.
    let builder = ContextBuilder::new(&class, "hotbrick")
        .with_conf_file(false)
        .backend(Backend::OnlyPrimary)
        .window_setup(WindowSetup::default().title("").vsync(has_vsync))
        .window_mode(mode.resizable(true).visible(false));
    // winit loads some system libraries as it starts, and panics if one is missing.
    let built = without_panic(|| builder.build()).ok_or_else(|| Problem::new("hotbrick", None, NO_LIBRARY))?;
    built.map_err(|error| advice(&error))
}

/// Whether a Wayland compositor will accept a frame. Wayland does not report a hidden window, and only stops asking for
/// frames.
#[derive(PartialEq)]
enum Compositor {
    /// The system is not Wayland.
    Absent,
    AwaitsTitleBar,
    Ready,
    Busy,
}

pub struct Graphics {
    pub ctx: Context,
    pub gpu: Gpu,
    /// The image that ggez presents. ggez's own frame image is sRGB and cannot be copied into, while our colours blend
    /// without gamma conversion.
    frame: Option<Image>,
    /// The window's last reported size, in pixels. It is cached because a query is a round trip to the display.
    real_size: Vec2,
    compositor: Compositor,
    /// The reason why the device can no longer draw, once it has failed.
    failure: Arc<OnceLock<Problem>>,
    is_hidden: bool,
    /// Whether the window may show something other than the last frame.
    pub is_stale: bool,
}

impl Graphics {
    pub fn open(field: Vec2, has_vsync: bool) -> Result<(Self, EventLoop<()>), Problem> {
        let (ctx, events) = start_ggez(field, has_vsync)?;
        let (window, device) = (ctx.gfx.window(), &ctx.gfx.wgpu().device);
        let failure = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (failure.clone(), failure.clone());
        device.on_uncaptured_error(Arc::new(move |error| _ = on_error.set(cannot_show(error))));
        device.set_device_lost_callback(move |_, _| _ = on_loss.set(cannot_show(LOST_DEVICE)));
        let gpu = Gpu::new(device.clone(), ctx.gfx.wgpu().queue.clone());
        window.set_visible(true);
        let is_wayland = window.window_handle().is_ok_and(|it| matches!(it.as_raw(), RawWindowHandle::Wayland(_)));
        let compositor = if is_wayland { Compositor::AwaitsTitleBar } else { Compositor::Absent };
        let real_size = Vec2::from(<[f64; 2]>::from(window.inner_size()));
        Ok((Self { ctx, gpu, frame: None, real_size, compositor, failure, is_hidden: false, is_stale: true }, events))
    }

    pub fn window(&self) -> &Window {
        self.ctx.gfx.window()
    }

    pub fn size(&self) -> Vec2 {
        pixels_of(self.real_size).map(f64::from).into()
    }

    pub fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    /// Handles the window events that affect drawing.
    pub fn handle(&mut self, event: &WindowEvent) {
        match *event {
            WindowEvent::Resized(size) => self.resize(size),
            WindowEvent::Occluded(is_hidden) => (self.is_hidden, self.is_stale) = (is_hidden, true),
            WindowEvent::RedrawRequested if self.compositor == Compositor::Busy => self.compositor = Compositor::Ready,
            WindowEvent::RedrawRequested => self.is_stale = true,
            _ => {}
        }
    }

    fn resize(&mut self, size: PhysicalSize<u32>) {
        (self.real_size, self.is_stale) = (<[f64; 2]>::from(size).into(), true);
        // ggez would make textures of a size that no device has.
        if self.real_size == self.size() && self.failure.get().is_none() {
            let mut window = self.window().id();
            ggez::event::process_window_event(&mut self.ctx, &mut window, &mut WindowEvent::Resized(size));
        }
    }

    /// Returns whether the window can accept a frame of this size now. ggez would block forever on one that cannot.
    fn is_ready(&mut self, size: Vec2) -> bool {
        if self.real_size.max_element() > LONGEST_SIDE.into() {
            self.window().set_fullscreen(None);
            self.window().set_maximized(false);
            let largest = PhysicalSize::<u32>::from(pixels_of(self.real_size));
            if let Some(size) = self.window().request_inner_size(largest) {
                self.resize(size);
            }
        }
        // winit's second drawing of the title bar grows the memory that it shares with the display. Weston's software
        // renderer crashes if the window is visible by then, so a resize to the same size forces that redraw first.
        if self.compositor == Compositor::AwaitsTitleBar {
            self.compositor = Compositor::Ready;
            _ = self.window().request_inner_size(self.window().inner_size());
            return false;
        }
        !self.is_hidden && self.real_size == size && self.compositor != Compositor::Busy
    }

    fn frame_of_size(&mut self, [width, height]: [u32; 2]) -> Image {
        let gfx = &self.ctx.gfx;
        self.frame.take_if(|frame| [frame.width(), frame.height()] != [width, height]);
        // An sRGB image undoes the encoding that an sRGB surface adds.
        let format = if gfx.surface_format().is_srgb() { FORMAT.add_srgb_suffix() } else { FORMAT };
        let blank = || Image::from_pixels(gfx, &vec![0; 4 * width as usize * height as usize], format, width, height);
        self.frame.get_or_insert_with(blank).clone()
    }

    fn present(&mut self, painter: &Painter) -> Result<(), GameError> {
        let frame = self.frame_of_size(pixels_of(painter.window()));
        self.ctx.gfx.begin_frame()?;
        if let Some(commands) = self.ctx.gfx.commands() {
            self.gpu.render_into(commands, painter, frame.wgpu().texture());
        }
        self.ctx.gfx.present(&frame)?;
        self.ctx.gfx.end_frame()?;
        if self.compositor == Compositor::Ready {
            self.compositor = Compositor::Busy;
            self.window().request_redraw();
        }
        Ok(())
    }

    /// Runs GPU work, and turns a lost device into an error. wgpu panics in some calls once the device is lost.
    fn guarded<R>(&mut self, work: impl FnOnce(&mut Self) -> Result<R, Problem>) -> Result<R, Problem> {
        let result = self.failure.get().is_none().then(|| without_panic(|| work(self))).flatten();
        if !matches!(result, Some(Ok(_))) {
            // ggez sees a lost device as a validation error, and wgpu names the cause only when it is polled.
            without_panic(|| {
                self.gpu.device.poll(wgpu::PollType::Wait { submission_index: None, timeout: Some(LAST_POLL) })
            });
        }
        match self.failure.get() {
            Some(failure) => Err(failure.clone()),
            None => result.unwrap_or_else(|| Err(cannot_show(LOST_DEVICE))),
        }
    }

    /// Uploads a painted frame, and presents it unless the window cannot accept it now.
    pub fn show(&mut self, painter: &mut Painter) -> Result<(), Problem> {
        self.guarded(|this| {
            this.gpu.upload(painter);
            this.is_stale = !this.is_ready(painter.window());
            if this.is_stale {
                // Uploads would pile up otherwise.
                this.gpu.queue.submit([]);
                return Ok(());
            }
            this.present(painter).map_err(cannot_show)
        })
    }

    /// Renders like `show` without presenting, and waits for the GPU. The benchmarks use it to time Hotbrick's own
    /// share of a frame, without ggez's.
    pub fn render_offscreen(&mut self, painter: &mut Painter) -> Result<(), Problem> {
        self.guarded(|this| {
            let frame = this.frame_of_size(pixels_of(painter.window()));
            let mut commands = this.gpu.device.create_command_encoder(&Default::default());
            this.gpu.upload(painter);
            this.gpu.render_into(&mut commands, painter, frame.wgpu().texture());
            this.gpu.queue.submit([commands.finish()]);
            this.gpu.device.poll(wgpu::PollType::wait_indefinitely()).map(drop).map_err(cannot_show)
        })
    }

    /// Returns the frame that was last passed to `show`, as a PNG.
    pub fn screenshot(&mut self, painter: &Painter) -> Result<Vec<u8>, Problem> {
        let picture = self.guarded(|this| this.gpu.picture(painter).map_err(cannot_show))?;
        let mut png = std::io::Cursor::new(Vec::new());
        picture.write_to(&mut png, image::ImageFormat::Png).map_err(cannot_show)?;
        Ok(png.into_inner())
    }
}
