//! The profile holds the player's stored data: settings, high scores, progress and saved data.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::interim::InterimScore;
use super::preferences::Preferences;
use super::saved::SavedData;
use super::store::Store;
use crate::app::host::Storage;
use crate::pack::Pack;
use crate::problem::Problem;
use crate::sim::{Chosen, ContinueState, Difficulty};

pub const SCORES_KEPT: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub name: String,
    pub score: i64,
    pub level: String,
    pub difficulty: Difficulty,
    /// The time at which the score was set, in milliseconds since 1970.
    pub at: u64,
}

/// Sorts a table with the best first, and of equal scores the earliest. Drops the entries that do not fit.
pub(super) fn keep_best(table: &mut Vec<Score>) {
    table.sort_by_key(|score| (std::cmp::Reverse(score.score), score.at));
    table.truncate(SCORES_KEPT);
}

/// The state of a run at the start of its latest level or at its last checkpoint, from which Continue resumes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The name of the level's file.
    pub level: String,
    pub score: i64,
    pub lives: i64,
    pub difficulty: Difficulty,
    #[serde(default, skip_serializing_if = "Chosen::is_empty")]
    pub options: Chosen,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub players: Option<u8>,
    pub is_fair: bool,
    /// The `at` of the score that was entered when this run was interrupted. A better score of the run replaces it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub listed_at: Option<u64>,
    #[serde(default, rename = "luggage", skip_serializing_if = "ContinueState::is_empty")]
    pub continue_state: ContinueState,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct ByPack<T> {
    pub packs: BTreeMap<String, T>,
}

impl<T> Default for ByPack<T> {
    fn default() -> Self {
        Self { packs: BTreeMap::new() }
    }
}

pub struct Profile {
    pub settings: Store<Preferences>,
    pub(super) scores: Store<ByPack<Vec<Score>>>,
    pub(super) progress: Store<ByPack<Progress>>,
    /// The names of the levels that the player has begun.
    pub(super) reached: Store<ByPack<BTreeSet<String>>>,
    pub saved: SavedData,
    pub(super) interim: Option<InterimScore>,
    pub(super) storage: Rc<dyn Storage>,
    /// The pack's location.
    pub(super) place: String,
    /// The key's suffix for the mods, which has ` + ` and a location for each mod.
    pub(super) mods: String,
    /// The key that the game's data is stored under: the pack's id or else its location, followed by `mods`.
    pub(super) pack: String,
}

impl Profile {
    pub fn open(storage: &Rc<dyn Storage>, pack: &Pack) -> Self {
        let place = pack.place();
        let mods: String = pack.mods().iter().map(|layer| format!(" + {}", layer.place())).collect();
        Self {
            settings: Store::open(storage.clone(), "settings"),
            scores: Store::open(storage.clone(), "scores"),
            progress: Store::open(storage.clone(), "progress"),
            reached: Store::open(storage.clone(), "reached"),
            saved: SavedData::of(storage, &place, &mods),
            interim: None,
            storage: storage.clone(),
            pack: format!("{place}{mods}"),
            place,
            mods,
        }
    }

    /// Advances the retry timers, and retries the failed writes that are due.
    pub fn retry(&mut self, seconds: f64) {
        self.settings.retry(seconds);
        self.scores.retry(seconds);
        self.progress.retry(seconds);
        self.reached.retry(seconds);
        self.saved.retry(seconds);
    }

    pub fn take_notices(&mut self) -> Vec<Problem> {
        let notices = [
            &mut self.settings.notices,
            &mut self.scores.notices,
            &mut self.progress.notices,
            &mut self.reached.notices,
        ];
        notices.into_iter().flat_map(std::mem::take).chain(self.saved.take_notices()).collect()
    }

    /// Returns the key of a table of high scores. `options` holds the values that are not defaults.
    pub(super) fn table_key(&self, options: &Chosen) -> String {
        if options.is_empty() { self.pack.clone() } else { format!("{} + {}", self.pack, serde_json::json!(options)) }
    }

    /// Returns the game's high scores with these options, best first.
    pub fn scores(&self, options: &Chosen) -> &[Score] {
        self.scores.data.packs.get(&self.table_key(options)).map_or(&[], Vec::as_slice)
    }

    /// Adds a score, and returns whether it made the table. If the run already has an entry at `listed_at`, only the
    /// better of the two stays.
    pub fn add_score(&mut self, score: &Score, options: &Chosen, listed_at: Option<u64>) -> bool {
        let (pack, entry) = (self.table_key(options), score.clone());
        self.scores.change(move |all| {
            let (table, score) = (all.packs.entry(pack.clone()).or_default(), &entry);
            table.retain(|other| Some(other.at) != listed_at || other.score > score.score);
            if table.iter().all(|other| Some(other.at) != listed_at) {
                table.insert(table.partition_point(|other| other.score >= score.score), score.clone());
            }
            table.truncate(SCORES_KEPT);
        });
        self.scores(options).contains(score)
    }

    pub fn rename_score(&mut self, score: &mut Score, name: &str) {
        let before = score.clone();
        score.name = name.into();
        let (after, name) = (score.clone(), score.name.clone());
        self.scores.change(move |all| {
            for entry in all.packs.values_mut().flatten().filter(|entry| **entry == before) {
                entry.clone_from(&after);
            }
        });
        self.settings.change(move |settings| settings.name.clone_from(&name));
    }

    pub fn options(&self) -> Chosen {
        self.settings.data.options.get(&self.pack).cloned().unwrap_or_default()
    }

    pub fn set_option(&mut self, name: String, value: String) {
        let pack = self.pack.clone();
        self.settings
            .change(move |it| _ = it.options.entry(pack.clone()).or_default().insert(name.clone(), value.clone()));
    }

    pub fn has_reached(&self, level: &str) -> bool {
        self.reached.data.packs.get(&self.pack).is_some_and(|levels| levels.contains(level))
    }

    pub fn reach(&mut self, level: &str) {
        if !self.has_reached(level) {
            let (pack, level) = (self.pack.clone(), level.to_owned());
            self.reached.change(move |all| _ = all.packs.entry(pack.clone()).or_default().insert(level.clone()));
        }
    }

    pub fn progress(&self) -> Option<&Progress> {
        self.progress.data.packs.get(&self.pack)
    }

    pub fn set_progress(&mut self, progress: Option<Progress>) {
        if progress.as_ref() != self.progress() {
            let pack = self.pack.clone();
            self.progress.change(move |all| match &progress {
                Some(progress) => _ = all.packs.insert(pack.clone(), progress.clone()),
                None => _ = all.packs.remove(&pack),
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::stored::memory::Memory;
    use crate::input::Key;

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
        assert_eq!((profile.scores(&Chosen::new())[0].score, profile.progress().unwrap().lives), (90, 2));
    }
}
