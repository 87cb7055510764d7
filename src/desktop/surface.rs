//! The window, and how frames get onto it. ggez starts the event loop and the device, but its own window is not used: it
//! takes a frame only through one more pass over every pixel, waits without end while it is hidden, and takes no dropped
//! files on Windows.

use std::fmt::Display;
use std::panic::catch_unwind;
use std::sync::{Arc, OnceLock};

use ggez::conf::{Backend, WindowMode, WindowSetup};
use ggez::winit::dpi::{LogicalSize, PhysicalSize};
use ggez::winit::event_loop::EventLoop;
use ggez::winit::window::Window;
use ggez::{Context, ContextBuilder, GameError};
use wgpu::CurrentSurfaceTexture;
use wgpu::rwh::{HasWindowHandle, RawWindowHandle};

use super::gpu::{Gpu, LONGEST_SIDE, TARGET_USAGE, pixels_of};
use crate::problem::Problem;
use crate::render::Painter;
use crate::world::Vec2;

fn advice(error: &GameError) -> Problem {
    let message = match error {
        GameError::EventLoopError(_) | GameError::WindowCreationError(_) | GameError::WindowError(_) => {
            "cannot open a window, since there is no display. Start it from a desktop, or under `xvfb-run`; `hotbrick run` plays without a window"
        }
        GameError::GraphicsInitializationError | GameError::RequestDeviceError(_) => {
            "cannot draw, since there is no Vulkan driver. On Debian or Ubuntu: `sudo apt install libvulkan1 mesa-vulkan-drivers`; `hotbrick run` plays without one"
        }
        other => return cannot_show(other),
    };
    Problem::new("hotbrick", None, message)
}

/// Weston's software renderer can crash as winit draws the title bar.
pub fn lost_display() -> Problem {
    let is_wayland = std::env::var_os("WAYLAND_DISPLAY").is_some_and(|name| !name.is_empty());
    let cure = "; if that keeps happening, as it can in WSL, use X11: `WAYLAND_DISPLAY= hotbrick`";
    cannot_show(format!("the display has gone{}", if is_wayland { cure } else { "" }))
}

fn cannot_show(reason: impl Display) -> Problem {
    Problem::new("hotbrick", None, format!("cannot show the window: {reason}"))
}

const SMALLEST: PhysicalSize<u32> = PhysicalSize::new(160, 120);

fn start_ggez() -> Result<(Context, EventLoop<()>), Problem> {
    let builder = ContextBuilder::new("hotbrick", "hotbrick")
        .with_conf_file(false)
        .backend(Backend::OnlyPrimary)
        .window_setup(WindowSetup::default().title(""))
        .window_mode(WindowMode::default().dimensions(SMALLEST.width as f32, SMALLEST.height as f32).visible(false));
    // winit loads some system libraries as it starts, and panics if one is missing.
    let loud = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let built = catch_unwind(|| builder.build());
    std::panic::set_hook(loud);
    let missing = "cannot open a window, since a system library is missing. On Debian or Ubuntu: `sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6`";
    built.map_err(|_| Problem::new("hotbrick", None, missing))?.map_err(|error| advice(&error))
}

fn open_window(events: &EventLoop<()>, field: Vec2) -> Result<Window, Problem> {
    let size = (field * (Vec2::new(1200.0, 720.0) / field).min_element()).max(Vec2::splat(360.0)).round();
    let attributes = Window::default_attributes()
        .with_title("Hotbrick")
        .with_inner_size(LogicalSize::new(size.x, size.y))
        .with_min_inner_size(SMALLEST)
        .with_max_inner_size(PhysicalSize::new(LONGEST_SIDE, LONGEST_SIDE))
        .with_visible(false);
    // Wayland reads the same name.
    #[cfg(all(unix, not(target_vendor = "apple")))]
    let attributes = ggez::winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "hotbrick", "hotbrick");
    #[expect(deprecated, reason = "ggez too opens its window before the loop runs")]
    events.create_window(attributes).map_err(cannot_show)
}

pub struct Surface {
    instance: wgpu::Instance,
    window: Arc<Window>,
    /// `None` until the first frame, and once it is lost.
    frames: Option<wgpu::Surface<'static>>,
    /// The size that those have been set up for, while that holds.
    fitted: Option<[u32; 2]>,
    /// As last reported, since asking is a round trip to the display.
    real_size: Vec2,
    has_vsync: bool,
    /// On Wayland, until the first frame is asked for.
    awaits_title_bar: bool,
    pub gpu: Gpu,
    /// The device's first error.
    failure: Arc<OnceLock<String>>,
    is_hidden: bool,
    /// Whether the window may show something other than the last frame.
    pub is_stale: bool,
}

impl Surface {
    pub fn open(field: Vec2, has_vsync: bool) -> Result<(Self, EventLoop<()>), Problem> {
        let (ctx, events) = start_ggez()?;
        let (window, graphics) = (Arc::new(open_window(&events, field)?), ctx.gfx.wgpu());
        let failure = Arc::new(OnceLock::new());
        let noted = failure.clone();
        graphics.device.on_uncaptured_error(Arc::new(move |error| _ = noted.set(error.to_string())));
        let gpu =
            Gpu::new(graphics.device.clone(), graphics.queue.clone(), ctx.gfx.surface_format().remove_srgb_suffix());
        window.set_visible(true);
        let (instance, size) = (graphics.instance.clone(), window.inner_size());
        let (frames, fitted, real_size, is_hidden, is_stale) = Default::default();
        let awaits_title_bar =
            window.window_handle().is_ok_and(|it| matches!(it.as_raw(), RawWindowHandle::Wayland(_)));
        let mut surface = Self {
            instance,
            window,
            frames,
            fitted,
            real_size,
            has_vsync,
            awaits_title_bar,
            gpu,
            failure,
            is_hidden,
            is_stale,
        };
        surface.set_size(size);
        Ok((surface, events))
    }

    pub fn window(&self) -> &Window {
        &self.window
    }

    pub fn set_size(&mut self, size: PhysicalSize<u32>) {
        (self.real_size, self.is_stale) = (Vec2::new(size.width.into(), size.height.into()), true);
    }

    pub fn size(&self) -> Vec2 {
        pixels_of(self.real_size).map(f64::from).into()
    }

    pub fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    pub fn set_hidden(&mut self, is_hidden: bool) {
        (self.is_hidden, self.is_stale) = (is_hidden, true);
    }

    /// Brings a window that is larger than any surface back to size.
    fn shrink(&mut self) {
        self.window.set_fullscreen(None);
        self.window.set_maximized(false);
        if let Some(size) = self.window.request_inner_size(PhysicalSize::<u32>::from(pixels_of(self.real_size))) {
            self.set_size(size);
        }
    }

    /// Where to draw the next frame, unless the window cannot take one of that size now.
    fn next_frame(&mut self, size: Vec2) -> Result<Option<wgpu::SurfaceTexture>, Problem> {
        if self.real_size.max_element() > LONGEST_SIDE.into() {
            self.shrink();
        }
        // winit's second drawing of the title bar grows the memory that it shares with the display. Weston's software
        // renderer crashes if the window is up by then, so a resize to the same size has it drawn again first.
        if std::mem::take(&mut self.awaits_title_bar) {
            _ = self.window.request_inner_size(self.window.inner_size());
            return Ok(None);
        }
        if self.is_hidden || self.real_size != size {
            return Ok(None);
        }
        let frames = match &mut self.frames {
            Some(frames) => frames,
            none => none.insert(self.instance.create_surface(self.window.clone()).map_err(cannot_show)?),
        };
        let [width, height] = pixels_of(size);
        if self.fitted.replace([width, height]) != Some([width, height]) {
            let setup = wgpu::SurfaceConfiguration {
                usage: TARGET_USAGE,
                format: self.gpu.format,
                width,
                height,
                present_mode: if self.has_vsync {
                    wgpu::PresentMode::AutoVsync
                } else {
                    wgpu::PresentMode::AutoNoVsync
                },
                desired_maximum_frame_latency: 2,
                alpha_mode: wgpu::CompositeAlphaMode::Auto,
                view_formats: Vec::new(),
            };
            frames.configure(&self.gpu.device, &setup);
        }
        if let Some(reason) = self.failure.get() {
            return Err(cannot_show(reason));
        }
        match frames.get_current_texture() {
            CurrentSurfaceTexture::Success(frame) => return Ok(Some(frame)),
            CurrentSurfaceTexture::Suboptimal(frame) => {
                self.fitted = None;
                return Ok(Some(frame));
            }
            CurrentSurfaceTexture::Outdated => self.fitted = None,
            CurrentSurfaceTexture::Lost => (self.frames, self.fitted) = (None, None),
            // The next frame reports a mistake.
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded | CurrentSurfaceTexture::Validation => {}
        }
        Ok(None)
    }

    /// Takes a painted frame, and shows it unless the window cannot take it now.
    pub fn show(&mut self, painter: &mut Painter) -> Result<(), Problem> {
        self.gpu.upload(painter);
        let frame = self.next_frame(painter.window())?;
        self.is_stale = frame.is_none() || self.fitted.is_none();
        match frame {
            Some(frame) => {
                self.gpu.render(painter, &frame.texture);
                self.window.pre_present_notify();
                frame.present();
            }
            // Uploads would pile up otherwise.
            None => _ = self.gpu.queue.submit([]),
        }
        Ok(())
    }

    /// The frame that `show` has last taken, as a PNG.
    pub fn screenshot(&mut self, painter: &Painter) -> Result<Vec<u8>, Problem> {
        let mut png = std::io::Cursor::new(Vec::new());
        self.gpu
            .picture(painter)
            .map_err(cannot_show)?
            .write_to(&mut png, image::ImageFormat::Png)
            .map_err(cannot_show)?;
        Ok(png.into_inner())
    }
}
