//! Reads and writes users' files. Reads have a size limit, and writes are atomic: they go to a temporary file, which is
//! then renamed.

use std::collections::BTreeSet;
use std::fs::{File, Metadata};
use std::io;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use tempfile::NamedTempFile;

/// The prefix of a temporary file's name, and the number of random letters and digits that follow it.
const TEMPORARY: (&str, usize) = (".hotbrick", 6);

/// Reads a file, and gives up on one that is larger than `most` bytes or has no end.
pub fn read(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most {
        Err(io::Error::other(format!("it is larger than the limit, {} MiB", most >> 20)))
    } else {
        Ok(bytes)
    }
}

/// Returns the absolute path with links resolved, or the path unchanged if it does not exist.
pub fn whole(path: &Path) -> PathBuf {
    Path::new(".").join(path).canonicalize().unwrap_or(path.to_owned())
}

/// Returns the first of `stem-1.ending`, `stem-2.ending` and so on that the current folder does not have.
pub fn unused_name(stem: &str, ending: &str) -> PathBuf {
    (1..)
        .map(|number| PathBuf::from(format!("{stem}-{number}.{ending}")))
        .find(|path| !path.exists())
        .unwrap_or_default()
}

/// Removes the temporary files of writes that were killed. A write that is under way holds a lock on its file.
fn remove_leftovers(folder: &Path) {
    let is_temporary = |name: &str| {
        let rest = name.strip_prefix(TEMPORARY.0).unwrap_or_default();
        rest.len() == TEMPORARY.1 && rest.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    // A recent empty file is kept, because its writer may be about to lock it.
    let is_settled = |about: Metadata| {
        let age = about.modified().ok().and_then(|time| time.elapsed().ok()).unwrap_or_default();
        about.is_file() && (about.len() > 0 || age > Duration::from_secs(60))
    };
    for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_temporary)
            && entry.metadata().is_ok_and(is_settled)
            && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok())
        {
            _ = std::fs::remove_file(entry.path());
        }
    }
}

fn staged(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<NamedTempFile> {
    static CLEANED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    if CLEANED.lock().is_ok_and(|mut cleaned| cleaned.insert(folder.to_owned())) {
        remove_leftovers(folder);
    }
    // The file is opened plainly, because a temporary file's usual mode would hide the result from other users.
    let mut builder = tempfile::Builder::new();
    let mut file =
        builder.prefix(TEMPORARY.0).rand_bytes(TEMPORARY.1).make_in(folder, |path| File::create_new(path))?;
    _ = file.as_file().try_lock();
    write(file.as_file_mut())?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// Returns the path with links resolved, and the file's metadata if it exists. Fails unless it is a regular file.
fn target(path: &Path) -> io::Result<(PathBuf, Option<Metadata>)> {
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    match std::fs::metadata(&path).ok() {
        Some(known) if !known.is_file() => Err(io::Error::other("it is not a plain file")),
        known => Ok((path, known)),
    }
}

/// Fails where `replace` would, and leaves the file as it is.
pub fn check_replaceable(path: &Path) -> io::Result<()> {
    staged(&target(path)?.0, |_| Ok(())).map(drop)
}

/// Replaces or creates a file atomically. A link is followed, and the file keeps its permissions.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_with(path, |file| file.write_all(bytes))
}

/// Works like `replace`, for contents that are too large to hold in memory.
pub fn replace_with(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    let (path, known) = target(path)?;
    let file = staged(&path, write)?;
    if let Some(known) = known {
        file.as_file().set_permissions(known.permissions())?;
    }
    file.persist(&path).map(drop).map_err(|failure| failure.error)
}

/// Works like `replace_with`, and makes the file executable by everyone who can read it.
pub fn replace_program(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    let (path, _) = target(path)?;
    let file = staged(&path, write)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let mode = file.as_file().metadata()?.permissions().mode();
        file.as_file().set_permissions(PermissionsExt::from_mode(mode | (mode & 0o444) >> 2))?;
    }
    file.persist(&path).map(drop).map_err(|failure| failure.error)
}

/// Creates a file, and fails if it already exists.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // The browser's file system lacks the hard links that `persist_noclobber` needs, and no other process can race with
    // this one there.
    if cfg!(target_os = "emscripten") {
        return if path.exists() { Err(io::ErrorKind::AlreadyExists.into()) } else { replace(path, bytes) };
    }
    staged(path, |file| file.write_all(bytes))?.persist_noclobber(path).map(drop).map_err(|failure| failure.error)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_removes_what_a_killed_one_left_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let names = [".hotbrickKi11ed", ".hotbrickBusy12", ".hotbrick-notes", "mine"];
        names.iter().for_each(|name| std::fs::write(folder.path().join(name), "x").unwrap());
        let busy = File::open(folder.path().join(names[1])).unwrap();
        busy.lock().unwrap();
        replace(&folder.path().join("new"), b"y").unwrap();
        assert_eq!(names.map(|name| folder.path().join(name).exists()), [false, true, true, true]);
    }
}
