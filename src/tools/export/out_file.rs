//! Keeps an export from overwriting a file that is no export.

use std::io::Read;
use std::path::Path;

use super::page::PAGE_MARK;
use crate::pack::MANIFEST;
use crate::pack::program::{APP_PACK, range_by_trailer};
use crate::problem::{Problem, ShownPath};

/// Fails if `path` is an existing file that is neither empty nor an earlier export. A mistake such as `--out
/// levels/1.lua` must not destroy a file.
pub fn check_out(path: &Path) -> Result<(), Problem> {
    let is_export = |mut file: std::fs::File| {
        let mut start = Vec::new();
        _ = (&mut file).take(1000).read_to_end(&mut start);
        let is_page = String::from_utf8_lossy(&start).contains(PAGE_MARK);
        start.is_empty()
            || is_page
            || range_by_trailer(&mut file).is_some()
            || zip::ZipArchive::new(file)
                .is_ok_and(|zip| zip.file_names().any(|name| name == MANIFEST || name.ends_with(APP_PACK)))
    };
    if path.is_file() && !std::fs::File::open(path).is_ok_and(is_export) {
        return Err(Problem::new(
            path.shown(),
            None,
            "no export has made this file, so it is not overwritten; choose another name",
        ));
    }
    Ok(())
}
