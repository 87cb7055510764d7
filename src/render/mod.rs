//! Turns a game into a list of quads over one atlas, and into samples. It needs no device.

mod atlas;
pub mod audio;
mod color;
mod effects;
mod fonts;
mod kept;
mod looks;
mod painter;
mod polygons;
pub mod scene;
mod text;

pub use color::{faded, mixed};
pub use effects::Effects;
pub use looks::{Looks, glazed};
pub use painter::{BACKDROP_QUADS, Painter, Quad, Style, Vertex, View};
pub use text::{LINE_HEIGHT, Lettering};
#[cfg(target_os = "emscripten")]
pub use {color::premultiplied, fonts::Lender};
