//! Holds what calls into Lua and calls from Lua share: handles, value checks and the loaded files.

mod adjust;
mod entries;
mod handle;
mod listeners;
mod mistake;
mod objects;
mod points;
mod read;
pub mod screen;
mod shared;
mod tag;
mod text_pool;
mod units;
mod write;

pub use handle::Handle;
pub use listeners::{Cost, HandlerCosts, Listener};
pub use mistake::ValidationError;
pub use objects::slot;
pub use read::Reader;
pub use shared::{Bridge, Phase};
pub use tag::unpack;
pub use units::{Loading, Running, Scripts, Unit, chunk_name};
