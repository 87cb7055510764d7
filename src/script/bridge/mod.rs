//! What both directions of the binding share: handles, checks of values, and the files that have run.

mod adjust;
mod handle;
mod listeners;
mod mistake;
mod objects;
mod points;
mod read;
mod shared;
mod tag;
mod text_pool;
mod units;
mod write;

pub use handle::Handle;
pub use listeners::{Cost, HandlerCosts, Listener};
pub use mistake::Mistake;
pub use read::Reader;
pub use shared::{Bridge, Phase};
pub use tag::unpack;
pub use units::{Loading, Running, Scripts, Unit, chunk_name};
