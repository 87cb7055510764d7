//! Stores `game.saved` from one game to the next.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use xxhash_rust::xxh3::xxh3_128;

use super::disk::Disk;
use super::merge::merged;
use super::store::Store;
use crate::app::host::Storage;
use crate::play::SavedChange;
use crate::problem::{Problem, ShownPath};

/// The stored form of `game.saved`. Each pack has its own document, so that one game's write never touches another's.
#[derive(Clone, Default, Serialize, Deserialize)]
struct SavedDocument {
    /// The pack's key, which tells a person who reads the file whose data it is.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pack: String,
    /// The saved data for each set of mods that the pack was played with.
    saved: BTreeMap<String, Json>,
    /// The game's former keys whose data has been copied, which must not happen twice.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    inherited: BTreeSet<String>,
}

pub struct SavedData {
    store: Store<SavedDocument>,
    pack: String,
    mods: String,
}

/// Returns the name of a pack's document. The name is a hash, since a pack's key can be any text.
fn document_of(pack: &str) -> String {
    format!("saved-{:032x}", xxh3_128(pack.as_bytes()))
}

impl SavedData {
    pub(super) fn of(storage: &Rc<dyn Storage>, pack: &str, mods: &str) -> Self {
        Self { store: Store::open(storage.clone(), &document_of(pack)), pack: pack.into(), mods: mods.into() }
    }

    /// Returns what a pack has saved with each set of mods.
    pub(super) fn peek(storage: &dyn Storage, pack: &str) -> BTreeMap<String, Json> {
        Store::<SavedDocument>::peek(storage, &document_of(pack)).unwrap_or_default().saved
    }

    pub fn in_file(path: &Path) -> Result<Self, Problem> {
        let disk = Disk::File(path.to_owned());
        let bytes = disk.read("").map_err(|error| Problem::io(path, "read it", &error))?;
        // A mistake such as `--saved levels/1.lua` must not destroy that file.
        if bytes.is_some_and(|bytes| !Store::<SavedDocument>::can_read(&bytes)) {
            let message =
                "this is not saved data that this Hotbrick can read, so it is left as it is; choose another name";
            return Err(Problem::new(path.shown(), None, message));
        }
        Ok(Self { store: Store::open(Rc::new(disk), ""), pack: String::new(), mods: String::new() })
    }

    /// Rereads the saved data and returns it, or null if there is none.
    pub fn read(&mut self) -> Json {
        self.store.reread();
        self.store.data.saved.get(&self.mods).cloned().unwrap_or_default()
    }

    /// Stores what a game has changed. The rest stays as it is, since another window may have changed that.
    pub fn keep(&mut self, SavedChange { before, after }: SavedChange) {
        let is_empty = |data: &Json| data.is_null() || data.as_object().is_some_and(|entries| entries.is_empty());
        if before != after && !(is_empty(&before) && is_empty(&after)) {
            let (pack, mods) = (self.pack.clone(), self.mods.clone());
            self.store.change(move |all| {
                all.pack.clone_from(&pack);
                let stored = all.saved.entry(mods.clone()).or_insert_with(|| before.clone());
                *stored = merged(&before, &after, stored);
            });
        }
    }

    pub fn keep_or_fail(&mut self, change: SavedChange) -> Result<(), Problem> {
        self.keep(change);
        self.take_notices().pop().map_or(Ok(()), Err)
    }

    pub fn retry(&mut self, seconds: f64) {
        self.store.retry(seconds);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.store.data.saved.is_empty()
    }

    pub(super) fn has_inherited(&self, source: &str) -> bool {
        self.store.data.inherited.contains(source)
    }

    /// Marks a source as inherited, and copies its data for each set of mods that has none yet.
    pub(super) fn inherit(&mut self, source: String, saved: BTreeMap<String, Json>) {
        let pack = self.pack.clone();
        self.store.change(move |all| {
            all.pack.clone_from(&pack);
            all.inherited.insert(source.clone());
            for (mods, data) in &saved {
                all.saved.entry(mods.clone()).or_insert_with(|| data.clone());
            }
        });
    }

    pub fn take_notices(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.store.notices)
    }
}
