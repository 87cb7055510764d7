//! The level editor paints a level's map (`canvas`) and arranges its freely placed bricks (`board`).

mod board;
mod brushes;
mod canvas;
mod joining;
mod link;
mod paint;
mod panel;
mod piece;
mod shapes;
mod shapes_paint;
mod tools;
mod undo;

pub use tools::{Editor, EditorRequest};
