//! Turns a game into a list of quads that share one texture atlas, and into audio samples. It needs no device.

mod atlas;
pub mod audio;
mod brick_cache;
mod color;
mod effects;
mod fonts;
mod looks;
mod painter;
mod polygons;
pub mod scene;
mod text;
mod theme;

pub use color::{faded, mixed};
pub use effects::Effects;
pub use looks::{Looks, softened};
pub use painter::{BACKDROP_QUADS, Painter, Quad, Style, Vertex, View};
pub use text::{LINE_HEIGHT, TextStyle};
pub use theme::{Theme, Viewport};
#[cfg(target_os = "emscripten")]
pub use {color::premultiplied, fonts::FontFallback};
