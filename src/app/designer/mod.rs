//! The designer's tools.

mod console;
pub mod editor;
mod inspector;
mod rewind;
mod save_status;

pub use console::{CARET, Console, ConsoleRequest};
pub use inspector::Inspector;
pub use rewind::{Rewind, paint_timeline};
pub use save_status::SaveStatus;
