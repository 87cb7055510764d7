//! `game.saved` between two games.

use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use xxhash_rust::xxh3::xxh3_128;

use super::disk::Disk;
use super::store::Store;
use crate::app::host::Storage;
use crate::problem::Problem;

/// One document for each pack, so that no game's data is written for another's sake.
#[derive(Default, Serialize, Deserialize)]
struct Keepsakes {
    /// Tells a reader whose it is.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pack: String,
    /// By the mods that it was played with.
    saved: BTreeMap<String, Json>,
}

pub struct SavedData {
    store: Store<Keepsakes>,
    pack: String,
    mods: String,
}

impl SavedData {
    /// The pack's name is anyone's text, so the document is named by its hash.
    pub(super) fn of(storage: &Rc<dyn Storage>, pack: &str, mods: &str) -> Self {
        let store = Store::open(storage.clone(), &format!("saved-{:032x}", xxh3_128(pack.as_bytes())));
        Self { store, pack: pack.into(), mods: mods.into() }
    }

    pub fn in_file(path: &Path) -> Result<Self, Problem> {
        let disk = Disk::File(path.to_owned());
        let bytes = disk.read("").map_err(|error| Problem::io(path, "read it", &error))?;
        // A slip such as `--saved levels/1.lua` must not cost a file.
        if bytes.is_some_and(|bytes| !Store::<Keepsakes>::can_read(&bytes)) {
            let message =
                "this is not saved data that this Hotbrick can read, so it is left as it is; choose another name";
            return Err(Problem::new(path.display(), None, message));
        }
        Ok(Self { store: Store::open(Rc::new(disk), ""), pack: String::new(), mods: String::new() })
    }

    /// Null if there is none.
    pub fn read(&mut self) -> Json {
        self.store.reread();
        self.store.data.saved.get(&self.mods).cloned().unwrap_or_default()
    }

    /// Data that this game has not changed is not written, and so cannot undo another's.
    pub fn keep(&mut self, data: Json) {
        let is_empty = data.as_object().is_some_and(|entries| entries.is_empty());
        if self.store.data.saved.get(&self.mods).map_or(!is_empty, |known| *known != data) {
            self.store.change(|all| {
                all.pack.clone_from(&self.pack);
                all.saved.insert(self.mods.clone(), data);
            });
        }
    }

    pub fn keep_or_fail(&mut self, data: Json) -> Result<(), Problem> {
        self.keep(data);
        self.take_notices().pop().map_or(Ok(()), Err)
    }

    /// Takes over what the same pack has stored under another name, where it has nothing itself.
    pub(super) fn inherit(&mut self, former: &Self) {
        if former.store.data.saved.keys().any(|mods| !self.store.data.saved.contains_key(mods)) {
            self.store.change(|all| {
                all.pack.clone_from(&self.pack);
                for (mods, data) in &former.store.data.saved {
                    all.saved.entry(mods.clone()).or_insert_with(|| data.clone());
                }
            });
        }
    }

    pub fn take_notices(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.store.notices)
    }
}
