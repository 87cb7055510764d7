//! One versioned JSON document. A change is made under a lock, to the newest contents, and
//! replaces it whole, so that neither a crash nor a second game loses anything.

use std::io;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::app::host::Storage;
use crate::problem::{Problem, io_reason};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    data: T,
}

pub struct Store<T> {
    storage: Rc<dyn Storage>,
    name: &'static str,
    /// While false, changes last only until the game is closed.
    is_kept: bool,
    pub data: T,
    /// What the player should be told.
    pub notices: Vec<Problem>,
}

impl<T: Default + Serialize + DeserializeOwned> Store<T> {
    pub fn open(storage: Rc<dyn Storage>, name: &'static str) -> Self {
        let mut store = Self { is_kept: storage.is_there(), storage, name, data: T::default(), notices: Vec::new() };
        if store.is_kept && !matches!(store.storage.read(name), Ok(None)) {
            let _lock = store.storage.lock(name);
            if let Err(error) = store.refresh() {
                store.notify(format!("cannot read it: {}", io_reason(&error)));
            }
        }
        store
    }

    fn notify(&mut self, message: String) {
        self.notices.push(Problem::new(self.storage.shown(self.name), None, message));
    }

    fn refresh(&mut self) -> io::Result<()> {
        let Some(bytes) = self.storage.read(self.name)? else { return Ok(()) };
        let text = crate::pack::text::narrowed(&bytes);
        let version = serde_json::from_slice::<serde_json::Value>(&text).ok().and_then(|all| all["version"].as_u64());
        if version.is_some_and(|version| version > VERSION) {
            self.is_kept = false;
            self.notify("this is from a newer Hotbrick, so it is neither read nor changed".into());
        } else if let Ok(stored) = serde_json::from_slice::<Versioned<T>>(&text) {
            self.data = stored.data;
        } else {
            let aside = self.storage.set_aside(self.name)?;
            self.notify(format!("this file is damaged; it is set aside as {aside}"));
        }
        Ok(())
    }

    pub fn change(&mut self, change: impl FnOnce(&mut T)) {
        if !self.is_kept {
            return change(&mut self.data);
        }
        let locked = self.storage.lock(self.name).and_then(|lock| self.refresh().map(|()| lock));
        change(&mut self.data);
        let written = locked.and_then(|_lock| match self.is_kept {
            true => self
                .storage
                .write(self.name, &serde_json::to_vec_pretty(&Versioned { version: VERSION, data: &self.data })?),
            false => Ok(()),
        });
        if let Err(error) = written {
            self.notify(format!("cannot save it: {}", io_reason(&error)));
        }
    }
}
