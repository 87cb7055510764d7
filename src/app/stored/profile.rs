//! What is stored for the player: settings, high scores, progress and saved data.

use std::collections::BTreeMap;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::saved::SavedData;
use super::store::Store;
use crate::app::host::Storage;
use crate::input::{ACTIONS, Bindings, Key, player_of_pad};
use crate::pack::Pack;
use crate::problem::Problem;
use crate::sim::{Difficulty, Luggage};

pub const SCORES_KEPT: usize = 10;

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// From 0 to 10, like `music`.
    pub volume: u8,
    pub music: u8,
    pub fullscreen: bool,
    pub reduced_motion: bool,
    pub patterns: bool,
    pub difficulty: Difficulty,
    /// The name that was last entered.
    pub name: String,
    /// The actions that the player has given to keys. An empty one unbinds a key.
    pub keys: BTreeMap<String, String>,
    /// The same for the keyboard and the mouse while several play, with the player that each key is given to.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub shared_keys: BTreeMap<String, (u8, String)>,
}

impl Default for Preferences {
    fn default() -> Self {
        let (difficulty, keys, shared_keys) = Default::default();
        Self {
            volume: 7,
            music: 6,
            fullscreen: false,
            reduced_motion: false,
            patterns: false,
            difficulty,
            name: "Player".into(),
            keys,
            shared_keys,
        }
    }
}

impl Preferences {
    /// The name of the action that a key of any sort is bound to.
    pub fn action_named(&self, key: &str) -> Option<&'static str> {
        Key::named(key).ok().and_then(|key| self.action_of(key)).map(|action| action.0)
    }

    pub fn bindings(&self, players: u8) -> Bindings {
        Bindings::from(players, |key, players| self.use_of(key, 0, players))
    }

    /// Whose a key is among so many players, and its action.
    pub fn use_of(&self, key: Key, pad: u8, players: u8) -> (u8, Option<Key>) {
        match self.shared_keys.get(key.0) {
            _ if players == 1 || key.is_on_pad() => (player_of_pad(pad, players), self.action_of(key)),
            Some((player, chosen)) => (*player, ACTIONS.into_iter().find(|action| action == chosen).map(Key)),
            None => key.usual_use(players),
        }
    }

    pub fn action_of(&self, key: Key) -> Option<Key> {
        match self.keys.get(key.0) {
            Some(chosen) => ACTIONS.into_iter().find(|action| action == chosen).map(Key),
            None => key.usual_action(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub name: String,
    pub score: i64,
    pub level: String,
    pub difficulty: Difficulty,
    /// Milliseconds since 1970.
    pub at: u64,
}

/// How a game stood when its latest level began.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The name of the level's file.
    pub level: String,
    pub score: i64,
    pub lives: i64,
    pub difficulty: Difficulty,
    pub is_fair: bool,
    /// The `at` of the score that this run was given when it was broken off, which a better one of the run replaces.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub listed_at: Option<u64>,
    #[serde(default, skip_serializing_if = "Luggage::is_empty")]
    pub luggage: Luggage,
}

#[derive(Serialize, Deserialize)]
pub struct ByPack<T> {
    pub packs: BTreeMap<String, T>,
}

impl<T> Default for ByPack<T> {
    fn default() -> Self {
        Self { packs: BTreeMap::new() }
    }
}

impl<T> ByPack<T> {
    /// Takes out what a pack has stored, each with the end of its key that names its mods.
    fn take_all(&mut self, pack: &str) -> Vec<(String, T)> {
        let taken = self.packs.extract_if(.., |key, _| mods_in(key, pack).is_some());
        taken.map(|(key, stored)| (key[pack.len()..].to_owned(), stored)).collect()
    }

    fn has_any(&self, pack: &str) -> bool {
        self.packs.keys().any(|key| mods_in(key, pack).is_some())
    }
}

fn mods_in<'a>(key: &'a str, pack: &str) -> Option<&'a str> {
    key.strip_prefix(pack).filter(|mods| mods.is_empty() || mods.starts_with(" + "))
}

pub struct Profile {
    pub settings: Store<Preferences>,
    scores: Store<ByPack<Vec<Score>>>,
    progress: Store<ByPack<Progress>>,
    pub saved: SavedData,
    storage: Rc<dyn Storage>,
    /// Where the pack lies, and after ` + ` each of its mods.
    place: String,
    mods: String,
    /// What tells one game from another: the pack's `id` or else its place, and then its mods.
    pack: String,
}

impl Profile {
    pub fn open(storage: &Rc<dyn Storage>, pack: &Pack) -> Self {
        let place = pack.place();
        let mods: String = pack.mods().iter().map(|layer| format!(" + {}", layer.place())).collect();
        Self {
            settings: Store::open(storage.clone(), "settings"),
            scores: Store::open(storage.clone(), "scores"),
            progress: Store::open(storage.clone(), "progress"),
            saved: SavedData::of(storage, &place, &mods),
            storage: storage.clone(),
            pack: format!("{place}{mods}"),
            place,
            mods,
        }
    }

    /// Goes by a pack's `id` from now on. What was stored under its place comes along.
    pub fn identify(&mut self, id: Option<&str>) {
        // In quotes, so that it cannot pass for a place, or for another id with a mod.
        let name = id.map_or(self.place.clone(), |id| format!("id:{}", serde_json::json!(id)));
        if self.pack == format!("{name}{}", self.mods) {
            return;
        }
        (self.pack, self.saved) = (format!("{name}{}", self.mods), SavedData::of(&self.storage, &name, &self.mods));
        if id.is_none() {
            return;
        }
        self.saved.inherit(&SavedData::of(&self.storage, &self.place, &self.mods));
        if self.scores.data.has_any(&self.place) {
            self.scores.change(|all| {
                for (mods, scores) in all.take_all(&self.place) {
                    let table = all.packs.entry(format!("{name}{mods}")).or_default();
                    table.extend(scores);
                    table.sort_by_key(|score| (std::cmp::Reverse(score.score), score.at));
                    table.truncate(SCORES_KEPT);
                }
            });
        }
        if self.progress.data.has_any(&self.place) {
            self.progress.change(|all| {
                for (mods, progress) in all.take_all(&self.place) {
                    all.packs.entry(format!("{name}{mods}")).or_insert(progress);
                }
            });
        }
    }

    pub fn take_notices(&mut self) -> Vec<Problem> {
        let notices = [&mut self.settings.notices, &mut self.scores.notices, &mut self.progress.notices];
        notices.into_iter().flat_map(std::mem::take).chain(self.saved.take_notices()).collect()
    }

    /// Best first.
    pub fn scores(&self) -> &[Score] {
        self.scores.data.packs.get(&self.pack).map_or(&[], Vec::as_slice)
    }

    /// Returns whether it made the table. Of it and the run's entry at `listed_at`, only the better stays.
    pub fn add_score(&mut self, score: &Score, listed_at: Option<u64>) -> bool {
        self.scores.change(|all| {
            let table = all.packs.entry(self.pack.clone()).or_default();
            table.retain(|other| Some(other.at) != listed_at || other.score > score.score);
            if table.iter().all(|other| Some(other.at) != listed_at) {
                table.insert(table.partition_point(|other| other.score >= score.score), score.clone());
            }
            table.truncate(SCORES_KEPT);
        });
        self.scores().contains(score)
    }

    pub fn rename_score(&mut self, score: &mut Score, name: &str) {
        self.scores.change(|all| {
            all.packs
                .get_mut(&self.pack)
                .into_iter()
                .flatten()
                .filter(|other| *other == score)
                .for_each(|other| other.name = name.into());
        });
        score.name = name.into();
        self.settings.change(|settings| settings.name = name.into());
    }

    pub fn progress(&self) -> Option<&Progress> {
        self.progress.data.packs.get(&self.pack)
    }

    pub fn set_progress(&mut self, progress: Option<Progress>) {
        if progress.as_ref() != self.progress() {
            self.progress.change(|all| match progress {
                Some(progress) => _ = all.packs.insert(self.pack.clone(), progress),
                None => _ = all.packs.remove(&self.pack),
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::app::stored::memory::Memory;

    #[test]
    fn files_of_format_1_open_whole() {
        let storage: Rc<dyn Storage> = Rc::new(Memory::default());
        let files = [
            (
                "settings",
                r#"{"version":1,"volume":3,"music":2,"fullscreen":true,"reduced_motion":true,"patterns":true,"difficulty":"hard","name":"가","keys":{"j":"left","a":""}}"#,
            ),
            (
                "scores",
                r#"{"version":1,"packs":{"stock":[{"name":"A","score":90,"level":"Sunrise","difficulty":"easy","at":5}]}}"#,
            ),
            (
                "progress",
                r#"{"version":1,"packs":{"stock":{"level":"02_x","score":40,"lives":2,"difficulty":"normal","is_fair":true}}}"#,
            ),
        ];
        files.iter().for_each(|(name, text)| storage.write(name, text.as_bytes()).unwrap());
        let mut profile = Profile::open(&storage, &Pack::default());
        profile.settings.change(|_| {});
        profile.scores.change(|_| {});
        profile.progress.change(|_| {});
        assert_eq!(profile.take_notices(), []);
        for (name, text) in files {
            let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
            assert_eq!(json(&String::from_utf8(storage.read(name).unwrap().unwrap()).unwrap()), json(text));
        }
        assert_eq!(
            [Key("j"), Key("a"), Key("left")].map(|key| profile.settings.data.action_of(key)),
            [Some(Key("left")), None, Some(Key("left"))]
        );
        assert_eq!((profile.scores()[0].score, profile.progress().unwrap().lives), (90, 2));
    }
}
