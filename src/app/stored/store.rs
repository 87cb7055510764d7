//! One versioned JSON document. A change is made under a lock, to the newest contents, and
//! replaces it whole, so that neither a crash nor a second game loses anything.

use std::io;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::app::host::Storage;
use crate::pack::text;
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
    name: String,
    /// While false, changes last only until the game is closed.
    is_kept: bool,
    pub data: T,
    /// What the player should be told.
    pub notices: Vec<Problem>,
}

impl<T: Default + Serialize + DeserializeOwned> Store<T> {
    pub fn open(storage: Rc<dyn Storage>, name: &str) -> Self {
        let mut store =
            Self { is_kept: storage.is_there(), storage, name: name.into(), data: T::default(), notices: Vec::new() };
        store.reread();
        store
    }

    /// Whether these bytes are such a document, of a version that can be read.
    pub fn can_read(bytes: &[u8]) -> bool {
        serde_json::from_slice::<Versioned<T>>(&text::narrowed(bytes)).is_ok_and(|stored| stored.version <= VERSION)
    }

    /// Takes up what another game may have written.
    pub fn reread(&mut self) {
        if self.is_kept && !matches!(self.storage.read(&self.name), Ok(None)) {
            let _lock = self.storage.lock(&self.name);
            if let Err(error) = self.refresh() {
                self.notify(format!("cannot read it: {}", io_reason(&error)));
            }
        }
    }

    fn notify(&mut self, message: String) {
        self.notices.push(Problem::new(self.storage.shown(&self.name), None, message));
    }

    fn refresh(&mut self) -> io::Result<()> {
        let Some(bytes) = self.storage.read(&self.name)? else { return Ok(()) };
        let text = text::narrowed(&bytes);
        let version = serde_json::from_slice::<serde_json::Value>(&text).ok().and_then(|all| all["version"].as_u64());
        if version.is_some_and(|version| version > VERSION) {
            self.is_kept = false;
            self.notify("this is from a newer Hotbrick, so it is neither read nor changed".into());
        } else if let Ok(stored) = serde_json::from_slice::<Versioned<T>>(&text) {
            self.data = stored.data;
        } else {
            let aside = self.storage.set_aside(&self.name)?;
            self.notify(format!("this file is damaged; it is set aside as {aside}"));
        }
        Ok(())
    }

    /// Indented for people to read, unless it is large.
    fn bytes(&self) -> serde_json::Result<Vec<u8>> {
        let document = Versioned { version: VERSION, data: &self.data };
        let compact = serde_json::to_vec(&document)?;
        if compact.len() > 64 << 10 { Ok(compact) } else { serde_json::to_vec_pretty(&document) }
    }

    pub fn change(&mut self, change: impl FnOnce(&mut T)) {
        if !self.is_kept {
            return change(&mut self.data);
        }
        let locked = self.storage.lock(&self.name).and_then(|lock| self.refresh().map(|()| lock));
        change(&mut self.data);
        let written = locked.and_then(|_lock| match self.is_kept {
            true => self.storage.write(&self.name, &self.bytes()?),
            false => Ok(()),
        });
        if let Err(error) = written {
            self.notify(format!("cannot save it: {}", io_reason(&error)));
        }
    }
}
