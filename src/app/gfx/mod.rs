//! Drawing. A frame is one list of quads over one atlas, so it takes two draw calls however much is in it.

mod atlas;
mod fonts;
mod gpu;
mod painter;
mod text;

pub use gpu::Gpu;
pub use painter::{Painter, Style, View, faded, mixed};
pub use text::Type;
