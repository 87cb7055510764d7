//! Turns a game into a list of quads that share one texture atlas, and into audio samples. It needs no device.

mod atlas;
pub mod audio;
mod batching;
mod brick_cache;
mod color;
mod controls;
mod effects;
mod filters;
mod fonts;
mod joints;
mod looks;
mod offscreen;
mod painter;
mod passes;
mod phrases;
mod polygons;
pub mod scene;
mod text;
mod theme;
mod view;

pub use color::{faded, mixed};
pub use controls::slider_track;
pub use effects::Effects;
pub use looks::{Looks, softened};
pub use offscreen::Offscreen;
pub use painter::{Painter, Quad, Style, Vertex};
pub use passes::{Batch, Pass, Shader};
pub use text::{LINE_HEIGHT, TextStyle};
pub use theme::{Theme, Viewport};
pub use view::View;
#[cfg(target_os = "emscripten")]
pub use {color::premultiplied, fonts::FontFallback};
