//! Users' files: bounded reads, and writes that no crash leaves half done.

use std::fs::Metadata;
use std::io;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// Reads a file, and gives up on one that is larger than `most` bytes or has no end.
pub fn read(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(most + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most {
        Err(io::Error::other(format!("it is larger than the limit, {} MiB", most >> 20)))
    } else {
        Ok(bytes)
    }
}

/// From the root and through any links, where it exists.
pub fn whole(path: &Path) -> PathBuf {
    Path::new(".").join(path).canonicalize().unwrap_or(path.to_owned())
}

fn staged(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    // Opened plainly, because a temporary file's usual mode would hide the result from other users.
    let mut file =
        tempfile::Builder::new().prefix(".hotbrick").make_in(folder, |path| std::fs::File::create_new(path))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// The file that a path leads to, and what is known of it if it exists.
fn target(path: &Path) -> io::Result<(PathBuf, Option<Metadata>)> {
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    match std::fs::metadata(&path).ok() {
        Some(known) if !known.is_file() => Err(io::Error::other("it is not a plain file")),
        known => Ok((path, known)),
    }
}

/// Fails where `replace` would, and leaves the file as it is.
pub fn check_replaceable(path: &Path) -> io::Result<()> {
    staged(&target(path)?.0, &[]).map(drop)
}

/// Replaces a file or makes it. A link is followed, and the file's permissions stay.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let (path, known) = target(path)?;
    let file = staged(&path, bytes)?;
    if let Some(known) = known {
        file.as_file().set_permissions(known.permissions())?;
    }
    file.persist(&path).map(drop).map_err(|failure| failure.error)
}

/// Like `replace`, for a file that anyone who can read it may run.
pub fn replace_program(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let (path, _) = target(path)?;
    let file = staged(&path, bytes)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let mode = file.as_file().metadata()?.permissions().mode();
        file.as_file().set_permissions(PermissionsExt::from_mode(mode | (mode & 0o444) >> 2))?;
    }
    file.persist(&path).map(drop).map_err(|failure| failure.error)
}

/// Makes a file, and fails if there is one.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A page's files have no links, which that takes, and no other program to race with.
    if cfg!(target_os = "emscripten") {
        return if path.exists() { Err(io::ErrorKind::AlreadyExists.into()) } else { replace(path, bytes) };
    }
    staged(path, bytes)?.persist_noclobber(path).map(drop).map_err(|failure| failure.error)
}
