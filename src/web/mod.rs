//! The page's host, as far as it is Rust. The rest is TypeScript, in `web/` at the top of the repository.

mod app;
pub mod launcher;
mod page;
