//! Drawing. A frame is one list of quads over one atlas, so it takes two draw calls however much is in it.

mod atlas;
mod fonts;
mod painter;
mod text;

use atlas::premultiplied;
pub use painter::{BACKDROP_QUADS, Painter, Style, Vertex, View, faded, mixed};
pub use text::Type;
