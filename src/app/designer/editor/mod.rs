//! The level editor. `canvas` holds the map that is painted, and `board` the bricks that lie freely.

mod board;
mod brushes;
mod canvas;
mod paint;
mod panel;
mod piece;
mod shapes;
mod shapes_paint;
mod tools;
mod undo;

pub use tools::{Editor, EditorRequest};
