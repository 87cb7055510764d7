//! A pack as one zip, by itself or at the end of a program.

use std::collections::BTreeSet;
use std::io::{Cursor, Read, Seek, SeekFrom, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipArchive, ZipWriter};

use super::bundle::{Bundle, is_debris};
use super::text;
use crate::problem::shortened;

/// Of an archive, and of what it unpacks to.
pub const MOST_ARCHIVE_BYTES: u64 = 512 << 20;
const MOST_FILES: usize = 20_000;
/// A program ends with its archive, that one's length in 8 bytes, and this.
pub const PROGRAM_MARK: &[u8; 16] = b"hotbrick program";

pub fn is_archive(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("hotbrick") || it.eq_ignore_ascii_case("zip"))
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

/// The folder that the pack lies in, which is the shallowest one with `levels` or `scripts`.
fn top_folder(bundle: &Bundle) -> Result<String, String> {
    let top_of = |path: &String| {
        let parts: Vec<&str> = path.split('/').collect();
        let depth = parts[..parts.len() - 1].iter().position(|part| ["levels", "scripts", "assets"].contains(part))?;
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

pub fn unzip(bytes: &[u8]) -> Result<Bundle, String> {
    let damaged = |error: &dyn std::fmt::Display| format!("cannot read this zip archive: {error}");
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(&error))?;
    check_size(zip.len(), 0)?;
    let sizes = (0..zip.len()).map(|index| zip.by_index_raw(index).map_or(0, |entry| u128::from(entry.size()))).sum();
    check_size(0, sizes)?;
    let mut bundle = Bundle::default();
    for index in 0..zip.len() {
        let entry = zip.by_index(index).map_err(|error| damaged(&error))?;
        let name = text::composed(&entry.name().replace('\\', "/"));
        let parts: Vec<&str> = name.split('/').filter(|part| !["", "."].contains(part)).collect();
        if name.starts_with('/') || name.get(1..2) == Some(":") || parts.contains(&"..") {
            return Err(format!("\"{}\" in this archive leads out of it", shortened(&name, 80)));
        } else if name.ends_with('/') || parts.iter().any(|part| *part == "__MACOSX" || is_debris(Path::new(part))) {
            continue;
        } else if entry.is_symlink() {
            return Err(format!("\"{}\" in this archive is a link; zip the file itself", shortened(&name, 80)));
        }
        let (size, mut content) = (entry.size(), Vec::new());
        entry.take(size + 1).read_to_end(&mut content).map_err(|error| damaged(&error))?;
        if content.len() as u64 != size {
            return Err(damaged(&format!("\"{}\" is not as large as it claims", shortened(&name, 80))));
        }
        bundle.0.insert(parts.join("/"), content.into());
    }
    Ok(bundle.take_folder(&top_folder(&bundle)?))
}

/// The same files give the same bytes, at any time and on any system.
pub fn zip(bundle: &Bundle) -> Result<Vec<u8>, String> {
    check_size(bundle.0.len(), bundle.0.values().map(|bytes| bytes.len() as u128).sum())?;
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    let options = options.last_modified_time(DateTime::DEFAULT).system(System::Unix).unix_permissions(0o644);
    let write = || -> zip::result::ZipResult<_> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in &bundle.0 {
            zip.start_file(path, options)?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    write().map_err(|error| error.to_string())
}

/// Where the archive at the end of a program lies. `None` for one that carries none.
pub fn carried_range(mut program: impl Read + Seek) -> Option<std::ops::Range<u64>> {
    let (end, mut length, mut mark) = (program.seek(SeekFrom::End(-24)).ok()?, [0; 8], [0; 16]);
    program.read_exact(&mut length).and_then(|()| program.read_exact(&mut mark)).ok()?;
    (mark == *PROGRAM_MARK).then(|| end.saturating_sub(u64::from_le_bytes(length).min(MOST_ARCHIVE_BYTES))..end)
}

/// Any archive that the program had gives way.
pub fn append_to_program(mut program: Vec<u8>, archive: &[u8]) -> Vec<u8> {
    program.truncate(carried_range(Cursor::new(&program)).map_or(usize::MAX, |range| range.start as usize));
    [&program, archive, &(archive.len() as u64).to_le_bytes(), PROGRAM_MARK].concat()
}
