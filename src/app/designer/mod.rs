//! The designer's tools are the console, the level editor, the inspector, rewind and the status of hot reloads.

mod console;
pub mod editor;
mod inspector;
mod rewind;
mod save_status;

pub use console::{Console, ConsoleRequest};
pub use inspector::{Inspector, InspectorClick};
pub use rewind::{Loop, Rewind, SCRUB_BUDGET, paint_timeline};
pub use save_status::SaveStatus;
