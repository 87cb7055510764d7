//! Opens ggez's window and puts frames on it, around what ggez cannot take: a window that is hidden or too large.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;

use ggez::conf::{Backend, WindowMode, WindowSetup};
use ggez::winit::dpi::PhysicalSize;
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::EventLoop;
use ggez::winit::window::Window;
use ggez::{Context, ContextBuilder, GameError, GameResult};

use super::gpu::{Gpu, LONGEST_SIDE};
use crate::problem::Problem;
use crate::render::Painter;
use crate::world::Vec2;

pub fn advice(error: &GameError) -> Problem {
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

fn drawable(size: Vec2) -> PhysicalSize<u32> {
    size.round().min(Vec2::splat(LONGEST_SIDE.into())).as_uvec2().to_array().into()
}

pub struct Surface {
    ctx: Context,
    pub gpu: Gpu,
    /// ggez waits without end for a frame of a hidden window on macOS, where a new one is hidden too.
    is_hidden: bool,
    /// The size that ggez has last been told of.
    fitted: Vec2,
    /// Whether the window may show something other than the last frame.
    pub is_stale: bool,
}

impl Surface {
    pub fn open(field: Vec2, has_vsync: bool) -> Result<(Self, EventLoop<()>), Problem> {
        let size = (field * (Vec2::new(1200.0, 720.0) / field).min_element()).max(Vec2::splat(360.0)).round();
        let mode = WindowMode::default()
            .dimensions(size.x as f32, size.y as f32)
            .min_dimensions(160.0, 120.0)
            .max_dimensions(LONGEST_SIDE as f32, LONGEST_SIDE as f32)
            .resizable(true)
            .visible(false);
        let builder = ContextBuilder::new("hotbrick", "hotbrick")
            .with_conf_file(false)
            .backend(Backend::OnlyPrimary)
            .window_setup(WindowSetup::default().title("Hotbrick").vsync(has_vsync))
            .window_mode(mode);
        // winit loads some system libraries as it starts, and panics if one is missing.
        let loud = std::panic::take_hook();
        std::panic::set_hook(Box::new(|_| {}));
        let built = catch_unwind(|| builder.build());
        std::panic::set_hook(loud);
        let missing = "cannot open a window, since a system library is missing. On Debian or Ubuntu: `sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6`";
        let (ctx, events) =
            built.map_err(|_| Problem::new("hotbrick", None, missing))?.map_err(|error| advice(&error))?;

        let gpu = Gpu::new(&ctx.gfx);
        // Returning would leave ggez trying the same thing again for good.
        ctx.gfx.wgpu().device.on_uncaptured_error(Arc::new(|error| resume_unwind(Box::new(error.to_string()))));
        let surface = Self { ctx, gpu, is_hidden: cfg!(target_os = "macos"), fitted: Vec2::ZERO, is_stale: true };
        let window = surface.window();
        _ = window.request_inner_size(drawable(size * window.scale_factor()));
        window.set_visible(true);
        Ok((surface, events))
    }

    pub fn window(&self) -> &Window {
        self.ctx.gfx.window()
    }

    fn real_size(&self) -> Vec2 {
        let size = self.window().inner_size();
        Vec2::new(size.width.into(), size.height.into())
    }

    pub fn size(&self) -> Vec2 {
        self.real_size().clamp(Vec2::ONE, Vec2::splat(LONGEST_SIDE.into()))
    }

    pub fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    pub fn set_hidden(&mut self, is_hidden: bool) {
        (self.is_hidden, self.is_stale) = (is_hidden, true);
    }

    /// Brings a window that is larger than any surface back to size. Returns whether it was.
    fn shrink(&self) -> bool {
        let size = self.real_size();
        let is_too_large = size.max_element() > LONGEST_SIDE.into();
        if is_too_large {
            self.window().set_fullscreen(None);
            self.window().set_maximized(false);
            _ = self.window().request_inner_size(drawable(size));
        }
        is_too_large
    }

    /// Renders a frame, and shows it unless the window cannot take it now.
    pub fn show(&mut self, painter: &mut Painter) -> Result<(), Problem> {
        self.is_stale = true;
        let shown = catch_unwind(AssertUnwindSafe(|| {
            self.gpu.render(&self.ctx.gfx, painter);
            if self.is_hidden || self.shrink() { Ok(()) } else { self.present() }
        }));
        let shown = shown.or_else(|failure| match failure.downcast::<String>() {
            // It has grown in the middle of the frame.
            Ok(_) if self.shrink() => Ok(Ok(())),
            Ok(reason) => Err(GameError::RenderError(*reason)),
            Err(panic) => resume_unwind(panic),
        });
        shown.flatten().map_err(|error| advice(&error))
    }

    fn present(&mut self) -> GameResult {
        let (size, mut id) = (self.real_size(), self.window().id());
        if size.min_element() < 1.0 {
            return Ok(());
        } else if size != self.fitted {
            ggez::event::process_window_event(&mut self.ctx, &mut id, &mut WindowEvent::Resized(drawable(size)));
            self.fitted = size;
        }
        let gfx = &mut self.ctx.gfx;
        gfx.begin_frame()?;
        self.gpu.present(gfx)?;
        gfx.end_frame().map(|()| self.is_stale = false)
    }

    /// The last frame as a PNG.
    pub fn screenshot(&self) -> Result<Vec<u8>, Problem> {
        self.gpu.screenshot(&self.ctx.gfx).map_err(|error| advice(&error))
    }
}
