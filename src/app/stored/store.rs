//! Stores one versioned JSON document. A change is applied to the newest contents under a lock, and the document is
//! replaced atomically, so that neither a crash nor a second process loses anything. A change that cannot be written is
//! kept and retried.

use std::io;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::app::host::Storage;
use crate::pack::text;
use crate::problem::{Problem, io_reason};

const VERSION: u64 = 1;
/// The first and the longest wait between two attempts to write, in seconds.
const RETRY_WAITS: (f64, f64) = (2.0, 60.0);

pub trait Document: Clone + Default + Serialize + DeserializeOwned {}
impl<T: Clone + Default + Serialize + DeserializeOwned> Document for T {}

type Change<T> = Box<dyn Fn(&mut T)>;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    data: T,
}

pub struct Store<T: Document> {
    storage: Rc<dyn Storage>,
    name: String,
    /// Whether changes are written to storage. If not, they last only until the game is closed.
    is_persistent: bool,
    /// The contents that the storage held when it was last read or written.
    stored: T,
    unwritten: Vec<Change<T>>,
    /// After a failed write, the time until the next attempt and the full length of that wait, in seconds.
    retry: Option<(f64, f64)>,
    /// The current contents, which are `stored` with the unwritten changes applied.
    pub data: T,
    /// The warnings to show to the player.
    pub notices: Vec<Problem>,
}

impl<T: Document> Drop for Store<T> {
    fn drop(&mut self) {
        self.retry(f64::INFINITY);
    }
}

impl<T: Document> Store<T> {
    pub fn open(storage: Rc<dyn Storage>, name: &str) -> Self {
        let (is_persistent, (stored, unwritten, retry, data, notices)) = (storage.is_there(), Default::default());
        let mut store = Self { storage, name: name.into(), is_persistent, stored, unwritten, retry, data, notices };
        store.reread();
        store
    }

    /// Reads a document without locking it or setting it aside. Returns `None` if it is missing or invalid.
    pub fn peek(storage: &dyn Storage, name: &str) -> Option<T> {
        storage.is_there().then(|| Self::parse(&storage.read(name).ok()??))?
    }

    fn parse(bytes: &[u8]) -> Option<T> {
        let stored = serde_json::from_slice::<Versioned<T>>(&text::narrowed(bytes)).ok()?;
        (stored.version <= VERSION).then_some(stored.data)
    }

    /// Whether these bytes are a valid document, of a version that can be read.
    pub fn can_read(bytes: &[u8]) -> bool {
        Self::parse(bytes).is_some()
    }

    /// Reads the document again, since another process may have written it.
    pub fn reread(&mut self) {
        if self.is_persistent && !matches!(self.storage.read(&self.name), Ok(None)) {
            let _lock = self.storage.lock(&self.name);
            if let Err(error) = self.refresh() {
                self.notify(format!("cannot read it: {}", io_reason(&error)));
            }
            self.apply_unwritten();
        }
    }

    fn apply_unwritten(&mut self) {
        self.data.clone_from(&self.stored);
        self.unwritten.iter().for_each(|change| change(&mut self.data));
    }

    fn notify(&mut self, message: String) {
        self.notices.push(Problem::new(self.storage.shown(&self.name), None, message));
    }

    fn refresh(&mut self) -> io::Result<()> {
        let Some(bytes) = self.storage.read(&self.name)? else { return Ok(()) };
        let text = text::narrowed(&bytes);
        let version = serde_json::from_slice::<serde_json::Value>(&text).ok().and_then(|all| all["version"].as_u64());
        if version.is_some_and(|version| version > VERSION) {
            self.is_persistent = false;
            self.notify("this is from a newer Hotbrick, so it is neither read nor changed".into());
        } else if let Ok(stored) = serde_json::from_slice::<Versioned<T>>(&text) {
            self.stored = stored.data;
        } else {
            let aside = self.storage.set_aside(&self.name)?;
            self.notify(format!("this file is damaged; it is set aside as {aside}"));
        }
        Ok(())
    }

    /// Serializes the document. It is indented for people to read, unless it is large.
    fn bytes(&self) -> serde_json::Result<Vec<u8>> {
        let document = Versioned { version: VERSION, data: &self.data };
        let compact = serde_json::to_vec(&document)?;
        if compact.len() > 64 << 10 { Ok(compact) } else { serde_json::to_vec_pretty(&document) }
    }

    /// Applies a change and writes the document. Until a write succeeds, `change` may run again on newer contents.
    pub fn change(&mut self, change: impl Fn(&mut T) + 'static) {
        if !self.is_persistent {
            return change(&mut self.data);
        }
        self.unwritten.push(Box::new(change));
        self.write();
    }

    /// Advances the retry timer, and retries a failed write once that is due.
    pub fn retry(&mut self, seconds: f64) {
        if let Some((left, _)) = &mut self.retry {
            *left -= seconds;
            if *left <= 0.0 {
                self.write();
            }
        }
    }

    fn write(&mut self) {
        let locked = self.storage.lock(&self.name).and_then(|lock| self.refresh().map(|()| lock));
        self.apply_unwritten();
        let written = locked.and_then(|_lock| match self.is_persistent {
            true => self.storage.write(&self.name, &self.bytes()?),
            false => Ok(()),
        });
        match (written, self.retry.take()) {
            (Ok(()), _) => (self.stored, self.unwritten) = (self.data.clone(), Vec::new()),
            (Err(_), Some((_, wait))) => self.retry = Some([RETRY_WAITS.1.min(2.0 * wait); 2].into()),
            (Err(error), None) => {
                self.retry = Some([RETRY_WAITS.0; 2].into());
                self.notify(format!("cannot save it: {}", io_reason(&error)));
            }
        }
    }
}
