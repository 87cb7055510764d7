//! Holds the Rust part of the web host. The rest is TypeScript, in `web/` at the top of the repository.

mod app;
pub mod launcher;
mod page;
mod sockets;
