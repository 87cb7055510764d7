//! The level editor.

mod canvas;
mod paint;
mod tools;

pub use tools::{Editor, EditorRequest};
