//! Puts a pack into an executable, and finds it there.
//!
//! The archive is appended to the executable, and followed by a trailer with its length. A signature covers all of
//! that, but is itself appended. So the archive's place and checksum are also written into the executable's own data,
//! where they are still found after signing, or after a download that was cut short.

use std::fs::File;
use std::hint::black_box;
use std::io;
use std::io::{Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::Path;

use memchr::memmem;
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use super::archive::{MOST_ARCHIVE_BYTES, zip};
use super::bundle::Bundle;
use crate::files;

/// The last bytes of the trailer. They follow the archive's length, which takes 8 bytes.
const TRAILER_MARK: &[u8; 16] = b"hotbrick program";
/// An archive is a little larger than its contents if they do not compress.
const LARGEST_ARCHIVE: u64 = MOST_ARCHIVE_BYTES + (16 << 20);

/// A mark, and then the archive's offset, length and checksum, which an export fills in. It is always read through
/// `black_box`, so that the compiler neither assumes the zeros nor makes a second copy of the mark.
static LOCATOR: [[u8; 8]; 5] = [*b"hotbrick", *b"locate/1", [0; 8], [0; 8], [0; 8]];

/// The key in a macOS app's `Info.plist` that marks it as an exported game, and the place of its pack in `Contents`.
pub const APP_KEY: &str = "<key>HotbrickPack</key>";
pub const APP_PACK: &str = "Resources/game.hotbrick";

#[derive(Clone, Copy, PartialEq)]
pub enum System {
    Linux,
    Windows,
    MacOs,
}

impl System {
    pub const NAMES: [&str; 3] = ["linux", "windows", "macos"];

    pub fn named(name: &str) -> Option<Self> {
        [Self::Linux, Self::Windows, Self::MacOs].into_iter().find(|system| system.name() == name)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// Returns the system that an executable is for.
    pub fn of(program: &[u8]) -> Option<Self> {
        match program {
            [0x7f, b'E', b'L', b'F', ..] => Some(Self::Linux),
            [b'M', b'Z', ..] => Some(Self::Windows),
            [0xcf, 0xfa, 0xed, 0xfe, ..] | [0xca, 0xfe, 0xba, 0xbe, ..] => Some(Self::MacOs),
            _ => None,
        }
    }
}

/// Returns whether an executable is a Hotbrick that looks for a pack in itself.
pub fn can_carry(program: &[u8]) -> bool {
    memmem::find(program, black_box(TRAILER_MARK)).is_some()
}

/// Returns the range of the archive in a program that ends with a trailer.
pub fn range_by_trailer(mut program: impl Read + Seek) -> Option<Range<u64>> {
    let (end, mut length, mut mark) = (program.seek(SeekFrom::End(-24)).ok()?, [0; 8], [0; 16]);
    program.read_exact(&mut length).and_then(|()| program.read_exact(&mut mark)).ok()?;
    (mark == *TRAILER_MARK).then(|| end.saturating_sub(u64::from_le_bytes(length).min(LARGEST_ARCHIVE))..end)
}

/// Writes an executable that has no pack yet, with these files as its pack.
pub fn write_program(runtime: &[u8], bundle: &Bundle, out: &mut File) -> io::Result<()> {
    out.write_all(runtime)?;
    zip(bundle, &mut *out)?;
    let (start, mut checksum) = (runtime.len() as u64, Xxh3::new());
    out.seek(SeekFrom::Start(start))?;
    let length = io::copy(out, &mut checksum)?;
    out.write_all(&[&length.to_le_bytes()[..], TRAILER_MARK].concat())?;
    let mark = black_box(&LOCATOR)[..2].as_flattened();
    // macOS refuses to run an executable whose own data has changed since it was linked.
    if let Some(at) = memmem::find(runtime, mark).filter(|_| System::of(runtime) != Some(System::MacOs)) {
        out.seek(SeekFrom::Start((at + mark.len()) as u64))?;
        out.write_all([start, length, checksum.digest()].map(u64::to_le_bytes).as_flattened())?;
    }
    Ok(())
}

fn read_range(path: &Path, range: Range<u64>) -> io::Result<Vec<u8>> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    file.seek(SeekFrom::Start(range.start))?;
    file.take(range.end - range.start).read_to_end(&mut bytes).map(|_| bytes)
}

/// Returns the archive of the running executable, which is at `path`, or `None` if it is no exported game.
pub fn own_archive(path: &Path) -> Option<io::Result<Vec<u8>>> {
    let [_, _, start, length, checksum] = black_box(&LOCATOR).map(u64::from_le_bytes);
    if start > 0 {
        let intact = |bytes: Vec<u8>| match xxh3_64(&bytes) == checksum {
            true => Ok(bytes),
            false => Err(io::ErrorKind::InvalidData.into()),
        };
        return Some(read_range(path, start..start.saturating_add(length.min(LARGEST_ARCHIVE))).and_then(intact));
    } else if let Some(range) = File::open(path).ok().and_then(range_by_trailer) {
        return Some(read_range(path, range));
    }
    let contents = path.parent().filter(|folder| folder.ends_with("Contents/MacOS"))?.parent()?;
    let info = files::read(&contents.join("Info.plist"), 1 << 20).ok()?;
    memmem::find(&info, APP_KEY.as_bytes()).map(|_| files::read(&contents.join(APP_PACK), LARGEST_ARCHIVE))
}
