//! Gives a game its id, and a copy of the data that it stored before it had that id. The old data stays where it is,
//! since another game may have used the same location.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::preferences::Preferences;
use super::profile::{ByPack, Profile, Progress, Score, keep_best};
use super::saved::SavedData;
use super::store::{Document, Store};
use crate::app::host::Storage;
use crate::pack::identity::is_new_game_id;

/// Returns the storage key for an id. The id is quoted, so that it cannot be mistaken for a path, or for another id
/// with a mod.
fn key_of(id: &str) -> String {
    format!("id:{}", serde_json::json!(id))
}

/// Returns the entries that are stored for a game, indexed by the suffix of each key, which names the mods.
fn of_game<T: Clone>(all: &ByPack<T>, game: &str) -> BTreeMap<String, T> {
    let mods = |key: &str| key.strip_prefix(game).filter(|it| it.is_empty() || it.starts_with(" + ")).map(String::from);
    all.packs.iter().filter_map(|(key, stored)| Some((mods(key)?, stored.clone()))).collect()
}

fn peek<T: Clone>(storage: &dyn Storage, document: &str, game: &str) -> BTreeMap<String, T>
where
    ByPack<T>: Document,
{
    of_game(&Store::peek(storage, document).unwrap_or_default(), game)
}

impl Profile {
    /// Switches the profile to the game's id, or to the pack's location if it has none. `in_scripts` is the id that the
    /// scripts give, which an export may have overridden. `also` lists further keys that the game may have been stored
    /// under.
    pub fn identify(&mut self, id: Option<&str>, in_scripts: Option<&str>, also: &[String]) {
        let name = id.map_or(self.place.clone(), key_of);
        let pack = format!("{name}{}", self.mods);
        if self.pack != pack {
            (self.pack, self.saved) = (pack, SavedData::of(&self.storage, &name, &self.mods));
        }
        let (own, place) = (self.storage.clone(), self.place.clone());
        if id.is_some_and(|id| !is_new_game_id(id)) {
            self.inherit(&name, &own, &place, false);
            for storage in [own.clone()].into_iter().chain(own.former_places()) {
                for former in [place.clone()].into_iter().chain(in_scripts.map(key_of)) {
                    self.inherit(&name, &storage, &former, true);
                }
            }
            let settings = |storage: &Rc<dyn Storage>| Store::<Preferences>::peek(&**storage, "settings");
            if let (None, Some(former)) = (settings(&own), own.former_places().iter().find_map(settings)) {
                self.settings.change(move |settings| settings.clone_from(&former));
            }
        }
        also.iter().for_each(|former| self.inherit(&name, &own, former, true));
    }

    /// Copies the data that `storage` has under `former`, only once. If `may_be_shared` is set, a game that has data of
    /// its own skips the copy.
    fn inherit(&mut self, name: &str, storage: &Rc<dyn Storage>, former: &str, may_be_shared: bool) {
        let is_elsewhere = !Rc::ptr_eq(storage, &self.storage);
        let source = if is_elsewhere { format!("formerly {former}") } else { former.to_owned() };
        if source == name || self.saved.has_inherited(&source) {
            return;
        }
        let scores: BTreeMap<String, Vec<Score>> = peek(&**storage, "scores", former);
        let progress: BTreeMap<String, Progress> = peek(&**storage, "progress", former);
        let saved = SavedData::peek(&**storage, former);
        if scores.is_empty() && progress.is_empty() && saved.is_empty() {
            return;
        }
        let has_own = !self.saved.is_empty()
            || !of_game(&self.scores.data, name).is_empty()
            || !of_game(&self.progress.data, name).is_empty();
        if may_be_shared && has_own {
            return self.saved.inherit(source, BTreeMap::new());
        }
        let game = name.to_owned();
        self.scores.change(move |all| {
            for (mods, scores) in &scores {
                let table = all.packs.entry(format!("{game}{mods}")).or_default();
                table.extend(scores.iter().filter(|score| !table.contains(score)).cloned().collect::<Vec<_>>());
                keep_best(table);
            }
        });
        let game = name.to_owned();
        self.progress.change(move |all| {
            for (mods, progress) in &progress {
                all.packs.entry(format!("{game}{mods}")).or_insert_with(|| progress.clone());
            }
        });
        let (game, reached) = (name.to_owned(), peek::<BTreeSet<String>>(&**storage, "reached", former));
        if !reached.is_empty() {
            self.reached.change(move |all| {
                for (mods, levels) in &reached {
                    all.packs.entry(format!("{game}{mods}")).or_default().extend(levels.iter().cloned());
                }
            });
        }
        self.saved.inherit(source, saved);
    }
}
