//! Stores documents as JSON files.

use std::any::Any;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;
use std::{fs, io};

use crate::app::host::Storage;
use crate::files;
use crate::problem::ShownPath;

pub enum Disk {
    Folder(PathBuf),
    /// An exported program's own folder, and the folders that it may have used before.
    Program(PathBuf, Vec<PathBuf>),
    /// A single file, which holds the document whatever name is asked for.
    File(PathBuf),
    /// No storage, for a user without a home folder.
    Nowhere,
}

impl Disk {
    fn path(&self, name: &str) -> PathBuf {
        match self {
            Self::Folder(folder) | Self::Program(folder, _) => folder.join(name).with_extension("json"),
            Self::File(path) => path.clone(),
            Self::Nowhere => name.into(),
        }
    }
}

fn lock(path: &Path) -> io::Result<fs::File> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let file = fs::File::create(path)?;
    // The wait is limited, so that a process that hangs with the lock does not hang this one.
    for _ in 0..1000 {
        match file.try_lock() {
            Err(fs::TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(3)),
            _ => return Ok(file),
        }
    }
    Err(io::Error::other("another game has locked it"))
}

impl Storage for Disk {
    fn is_there(&self) -> bool {
        !matches!(self, Self::Nowhere)
    }

    fn folder(&self) -> Option<&Path> {
        if let Self::Folder(folder) = self { Some(folder) } else { None }
    }

    fn former_places(&self) -> Vec<Rc<dyn Storage>> {
        let Self::Program(_, former) = self else { return Vec::new() };
        former.iter().map(|folder| Rc::new(Self::Folder(folder.clone())) as _).collect()
    }

    fn shown(&self, name: &str) -> String {
        self.path(name).shown()
    }

    fn lock(&self, name: &str) -> io::Result<Box<dyn Any>> {
        let path = self.path(name);
        // The lock file is hidden when it lies among the user's own files.
        let hidden = path.with_file_name(format!(".{}.lock", path.file_name().unwrap_or_default().display()));
        Ok(Box::new(lock(&if let Self::File(_) = self { hidden } else { path.with_extension("lock") })?))
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match files::read(&self.path(name), 64 << 20) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
            Ok(bytes) if bytes.is_empty() && matches!(self, Self::File(_)) => Ok(None),
            read => read.map(Some),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        files::replace(&self.path(name), bytes)
    }

    fn write_file(&self, name: &str, bytes: &[u8]) -> Option<String> {
        let (Self::Folder(folder) | Self::Program(folder, _)) = self else { return None };
        let path = folder.join(name);
        fs::create_dir_all(folder).and_then(|()| files::replace(&path, bytes)).ok().map(|()| path.shown())
    }

    fn set_aside(&self, name: &str) -> io::Result<String> {
        let path = self.path(name);
        let places = (1..).map(|number| path.with_extension(format!("damaged-{number}.json")));
        let aside = places.into_iter().find(|aside| !aside.exists()).unwrap_or_default();
        fs::rename(path, &aside).map(|()| aside.shown())
    }
}

#[cfg(test)]
mod tests {
    use serde::{Deserialize, Serialize};

    use super::*;
    use crate::app::stored::store::Store;

    #[derive(Clone, Default, Serialize, Deserialize)]
    struct Numbers {
        all: Vec<u32>,
    }

    fn storage(file: &Path) -> Rc<dyn Storage> {
        Rc::new(Disk::Folder(file.parent().unwrap().to_owned()))
    }

    #[test]
    fn games_that_write_at_once_lose_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/numbers.json");
        std::thread::scope(|scope| {
            for game in 0..4 {
                let path = &path;
                scope.spawn(move || {
                    let mut store = Store::<Numbers>::open(storage(path), "numbers");
                    (0..10).for_each(|number| store.change(move |numbers| numbers.all.push(game * 10 + number)))
                });
            }
        });
        let mut stored = Store::<Numbers>::open(storage(&path), "numbers").data.all.clone();
        stored.sort_unstable();
        assert_eq!(stored, (0..40).collect::<Vec<_>>());
    }

    #[test]
    fn each_damaged_file_is_set_aside() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("numbers.json");
        for (number, damaged) in [(1, "{\"version\":1,\"all\":[1,"), (2, "")] {
            fs::write(&path, damaged).unwrap();
            let mut store = Store::<Numbers>::open(storage(&path), "numbers");
            store.change(|numbers| numbers.all.push(7));
            assert!(store.notices[0].message.contains("set aside"));
            assert_eq!(
                fs::read_to_string(folder.path().join(format!("numbers.damaged-{number}.json"))).unwrap(),
                damaged
            );
            assert_eq!(Store::<Numbers>::open(storage(&path), "numbers").data.all, [7]);
        }
    }

    #[test]
    fn a_write_that_failed_is_tried_again_on_what_is_there_by_then() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("data/numbers.json");
        fs::write(folder.path().join("data"), "in the way").unwrap();
        let mut store = Store::<Numbers>::open(storage(&path), "numbers");
        store.change(|numbers| numbers.all.push(1));
        store.change(|numbers| numbers.all.push(2));
        store.retry(100.0);
        assert_eq!((&store.data.all[..], store.notices.len()), (&[1, 2][..], 1));
        fs::remove_file(folder.path().join("data")).unwrap();
        Store::<Numbers>::open(storage(&path), "numbers").change(|numbers| numbers.all.push(9));
        store.retry(100.0);
        assert_eq!(Store::<Numbers>::open(storage(&path), "numbers").data.all, [9, 1, 2]);
    }

    #[test]
    fn a_newer_file_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("numbers.json");
        let mut store = Store::<Numbers>::open(storage(&path), "numbers");
        fs::write(&path, "{\"version\":2}").unwrap();
        store.change(|numbers| numbers.all.push(7));
        assert!(store.notices[0].message.contains("newer"));
        assert_eq!(fs::read_to_string(path).unwrap(), "{\"version\":2}");
    }
}
