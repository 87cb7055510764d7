//! Holds what calls into Lua and calls from Lua share: handles, value checks and the loaded files.

mod adjust;
mod handle;
mod listeners;
mod mistake;
mod objects;
mod points;
mod raw;
mod read;
mod read_raw;
pub mod screen;
mod shared;
mod text_pool;
mod units;
mod write;
mod write_raw;

pub use handle::Handle;
pub use listeners::{Cost, HandlerCosts, Listener};
pub use mistake::ValidationError;
pub use objects::slot;
pub use raw::{Arguments, Raw};
pub use read::{Reader, SHORT_TEXT};
pub use shared::{Bridge, Phase};
pub use units::{Loading, Running, Scripts, Unit, chunk_name};
