//! Reads and writes a pack as a zip archive.

use std::collections::BTreeSet;
use std::io;
use std::io::{Read, Seek, Write};
use std::path::Path;

use zip::read::{ArchiveOffset, Config};
use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipArchive, ZipWriter};

use super::bundle::{Bundle, is_temp_file};
use super::text;
use crate::problem::shortened;

/// The size limit for an archive, and also for its unpacked contents.
pub const MOST_ARCHIVE_BYTES: u64 = 512 << 20;
/// The top-level folders of a pack that a game reads.
pub const PARTS: [&str; 4] = ["levels", "scripts", "assets", "locales"];
const MOST_FILES: usize = 20_000;

pub fn is_archive(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("hotbrick") || it.eq_ignore_ascii_case("zip"))
}

/// Returns advice for the user if a file's first bytes show an archive format other than zip, whatever its name.
pub fn foreign_format(start: &[u8]) -> Option<String> {
    let marks: [(&[u8], &str); 4] =
        [(b"7z\xbc\xaf", "7-Zip"), (b"Rar!", "RAR"), (b"\x1f\x8b", "gzip"), (b"\xfd7zXZ", "xz")];
    let (_, format) = marks.into_iter().find(|(mark, _)| start.starts_with(mark))?;
    Some(format!("this is a {format} archive, and only zips are read; unpack it and open the folder, or zip that"))
}

fn check_size(files: usize, bytes: u128) -> Result<(), String> {
    if files > MOST_FILES {
        Err("this pack has more files than the limit for an archive, 20,000".into())
    } else if bytes > MOST_ARCHIVE_BYTES.into() {
        Err("unpacked, this pack is larger than the limit for an archive, 512 MiB".into())
    } else {
        Ok(())
    }
}

/// Returns the pack's folder within an archive, which is the shallowest one with `levels`, `scripts` or `assets`.
fn top_folder(bundle: &Bundle) -> Result<String, String> {
    let top_of = |path: &String| {
        let parts: Vec<&str> = path.split('/').collect();
        let depth = parts[..parts.len() - 1].iter().position(|part| PARTS.contains(part))?;
        Some((depth, parts[..depth].iter().map(|part| format!("{part}/")).collect::<String>()))
    };
    let tops: BTreeSet<_> = bundle.0.keys().filter_map(top_of).collect();
    match tops.iter().take(2).collect::<Vec<_>>()[..] {
        [] => Err("this archive is not a pack: it has no `levels` or `scripts` folder".into()),
        [(depth, first), (other, second)] if depth == other => Err(format!(
            "this archive holds several packs, {} and {}; zip one alone",
            shortened(first, 60),
            shortened(second, 60)
        )),
        _ => Ok(tops.into_iter().next().unwrap_or_default().1),
    }
}

/// Unpacks an archive. `start` is its offset within a program, in whose code a search could take other bytes for it.
pub fn unzip(archive: impl Read + Seek, start: Option<u64>) -> Result<Bundle, String> {
    let damaged = |error: &dyn std::fmt::Display| format!("cannot read this zip archive: {error}");
    let unreadable = |error: ZipError| match error {
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => format!(
            "this zip has a password or an unusual compression ({error}); unpack it and open the folder, or zip that \
             with Deflate"
        ),
        other => damaged(&other),
    };
    let archive_offset = start.map_or(ArchiveOffset::Detect, ArchiveOffset::Known);
    let mut zip = ZipArchive::with_config(Config { archive_offset }, archive).map_err(|error| damaged(&error))?;
    check_size(zip.len(), 0)?;
    let sizes = (0..zip.len()).map(|index| zip.by_index_raw(index).map_or(0, |entry| u128::from(entry.size()))).sum();
    check_size(0, sizes)?;
    let mut bundle = Bundle::default();
    for index in 0..zip.len() {
        let entry = zip.by_index(index).map_err(unreadable)?;
        // macOS writes UTF-8 without the flag that says so. Nothing tells which encoding any other name has.
        let name = text::composed(&String::from_utf8_lossy(entry.name_raw()).replace('\\', "/"));
        let parts: Vec<&str> = name.split('/').filter(|part| !["", "."].contains(part)).collect();
        if name.starts_with('/') || name.get(1..2) == Some(":") || parts.contains(&"..") {
            return Err(format!("\"{}\" in this archive leads out of it", shortened(&name, 80)));
        } else if name.ends_with('/') || parts.iter().any(|part| *part == "__MACOSX" || is_temp_file(Path::new(part))) {
            continue;
        } else if std::str::from_utf8(entry.name_raw()).is_err() && parts.iter().any(|part| PARTS.contains(part)) {
            let inside = parts.iter().skip_while(|part| !PARTS.contains(part));
            if inside.into_iter().any(|part| part.contains(char::REPLACEMENT_CHARACTER)) {
                return Err(format!(
                    "the name \"{}\" in this archive is not UTF-8; unpack it and open the folder, or zip it again with \
                     UTF-8 names, as `hotbrick export` does",
                    shortened(&name, 80)
                ));
            }
        }
        if entry.is_symlink() {
            return Err(format!("\"{}\" in this archive is a link; zip the file itself", shortened(&name, 80)));
        }
        let (size, mut content) = (entry.size(), Vec::with_capacity(entry.size() as usize + 1));
        entry.take(size + 1).read_to_end(&mut content).map_err(|error| damaged(&error))?;
        if content.len() as u64 != size {
            return Err(damaged(&format!("\"{}\" is not as large as it claims", shortened(&name, 80))));
        }
        bundle.0.insert(parts.join("/"), content.into());
    }
    Ok(bundle.take_folder(&top_folder(&bundle)?))
}

/// Fails if the files exceed an archive's limit on their number or their total size.
pub fn check_fit(bundle: &Bundle) -> Result<(), String> {
    check_size(bundle.0.len(), bundle.0.values().map(|bytes| bytes.len() as u128).sum())
}

/// Writes the files as a zip archive. The same files give the same bytes, at any time and on any system.
pub fn zip(bundle: &Bundle, out: impl Write) -> io::Result<()> {
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    let options = options.last_modified_time(DateTime::DEFAULT).system(System::Unix).unix_permissions(0o644);
    let mut zip = ZipWriter::new_stream(io::BufWriter::new(out));
    for (path, bytes) in &bundle.0 {
        zip.start_file(path, options)?;
        zip.write_all(bytes)?;
    }
    zip.finish()?.flush()
}
