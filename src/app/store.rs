//! One versioned JSON file in the player's data folder. A change is made under a lock, to the newest contents, and
//! replaces the file whole, so that neither a crash nor a second game loses anything.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::files;
use crate::problem::{Problem, io_reason};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    data: T,
}

pub struct Store<T> {
    /// `None` where nothing can be stored; changes then last until the game is closed.
    path: Option<PathBuf>,
    pub data: T,
    /// What the player should be told.
    pub notices: Vec<Problem>,
}

fn lock(path: &Path) -> io::Result<fs::File> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let file = fs::File::create(path.with_extension("lock"))?;
    // A game that hangs with the lock must not hang this one.
    for _ in 0..1000 {
        match file.try_lock() {
            Err(fs::TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(3)),
            _ => return Ok(file),
        }
    }
    Err(io::Error::other("another game has locked it"))
}

impl<T: Default + Serialize + DeserializeOwned> Store<T> {
    pub fn open(path: Option<PathBuf>) -> Self {
        let mut store = Self { path, data: T::default(), notices: Vec::new() };
        if let Some(path) = store.path.clone().filter(|path| path.exists()) {
            let _lock = lock(&path);
            if let Err(error) = store.refresh(&path) {
                store.notices.push(Problem::io(&path, "read it", &error));
            }
        }
        store
    }

    fn refresh(&mut self, path: &Path) -> io::Result<()> {
        let bytes = match files::read(path, 64 << 20) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
            read => read?,
        };
        let text = crate::pack::text::narrowed(&bytes);
        let version = serde_json::from_slice::<serde_json::Value>(&text).ok().and_then(|all| all["version"].as_u64());
        if version.is_some_and(|version| version > VERSION) {
            self.path = None;
            self.notices.push(Problem::new(
                path.display(),
                None,
                "this is from a newer Hotbrick, so it is neither read nor changed",
            ));
        } else if let Ok(stored) = serde_json::from_slice::<Versioned<T>>(&text) {
            self.data = stored.data;
        } else {
            let aside = (1..)
                .map(|number| path.with_extension(format!("damaged-{number}.json")))
                .find(|aside| !aside.exists())
                .unwrap_or_default();
            fs::rename(path, &aside)?;
            self.notices.push(Problem::new(
                path.display(),
                None,
                format!("this file is damaged; it is set aside as {}", aside.display()),
            ));
        }
        Ok(())
    }

    pub fn change(&mut self, change: impl FnOnce(&mut T)) {
        let Some(path) = self.path.clone() else { return change(&mut self.data) };
        let locked = lock(&path).and_then(|lock| self.refresh(&path).map(|()| lock));
        change(&mut self.data);
        let written = locked.and_then(|_lock| match self.path {
            Some(_) => {
                files::replace(&path, &serde_json::to_vec_pretty(&Versioned { version: VERSION, data: &self.data })?)
            }
            None => Ok(()),
        });
        self.notices.extend(
            written
                .err()
                .map(|error| Problem::new(path.display(), None, format!("cannot save it: {}", io_reason(&error)))),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Default, Serialize, Deserialize)]
    struct Numbers {
        all: Vec<u32>,
    }

    #[test]
    fn games_that_write_at_once_lose_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/numbers.json");
        std::thread::scope(|scope| {
            for game in 0..4 {
                let mut store = Store::<Numbers>::open(Some(path.clone()));
                scope.spawn(move || {
                    (0..10).for_each(|number| store.change(|numbers| numbers.all.push(game * 10 + number)))
                });
            }
        });
        let mut stored = Store::<Numbers>::open(Some(path)).data.all;
        stored.sort_unstable();
        assert_eq!(stored, (0..40).collect::<Vec<_>>());
    }

    #[test]
    fn each_damaged_file_is_set_aside() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("numbers.json");
        for (number, damaged) in [(1, "{\"version\":1,\"all\":[1,"), (2, "")] {
            fs::write(&path, damaged).unwrap();
            let mut store = Store::<Numbers>::open(Some(path.clone()));
            store.change(|numbers| numbers.all.push(7));
            assert!(store.notices[0].message.contains("set aside"));
            assert_eq!(
                fs::read_to_string(folder.path().join(format!("numbers.damaged-{number}.json"))).unwrap(),
                damaged
            );
            assert_eq!(Store::<Numbers>::open(Some(path.clone())).data.all, [7]);
        }
    }

    #[test]
    fn a_newer_file_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("numbers.json");
        let mut store = Store::<Numbers>::open(Some(path.clone()));
        fs::write(&path, "{\"version\":2}").unwrap();
        store.change(|numbers| numbers.all.push(7));
        assert!(store.notices[0].message.contains("newer"));
        assert_eq!(fs::read_to_string(path).unwrap(), "{\"version\":2}");
    }
}
