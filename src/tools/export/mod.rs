//! Exports a pack as a single file: an archive, a program or a web page.

mod exported_pack;
mod markup;
mod out_file;
mod page;
#[cfg(not(target_os = "emscripten"))]
pub mod program;

pub use exported_pack::ExportedPack;
pub use out_file::check_out;
pub use page::{Addresses, find_template, guest_page};
