//! Keeps the score of a run in the table while its page is hidden, since a phone ends such a page without warning.
//! If the run goes on, the entry is withdrawn, so that hiding the page does not change the table in the end.

use super::profile::{Profile, Progress, Score, keep_best};
use crate::sim::Chosen;

/// An entry that can still be withdrawn.
pub struct InterimScore {
    table_key: String,
    entry: Score,
    /// The entries that it has replaced or pushed out of the table.
    displaced: Vec<Score>,
    /// What `Progress::listed_at` was before.
    listed_at: Option<u64>,
}

impl Profile {
    /// Does what `add_score` does, in such a way that `withdraw_interim_score` can undo it.
    pub fn add_interim_score(&mut self, score: &Score, options: &Chosen, listed_at: Option<u64>) -> bool {
        self.scores.reread();
        let mut displaced = self.scores(options).to_vec();
        let is_listed = self.add_score(score, options, listed_at);
        displaced.retain(|other| !self.scores(options).contains(other));
        let (table_key, entry) = (self.table_key(options), score.clone());
        self.interim = is_listed.then_some(InterimScore { table_key, entry, displaced, listed_at });
        is_listed
    }

    pub fn withdraw_interim_score(&mut self) {
        let Some(InterimScore { table_key, entry, displaced, listed_at }) = self.interim.take() else { return };
        if let Some(progress) = self.progress().filter(|progress| progress.listed_at == Some(entry.at)).cloned() {
            self.set_progress(Some(Progress { listed_at, ..progress }));
        }
        self.scores.change(move |all| {
            let table = all.packs.entry(table_key.clone()).or_default();
            // Another tab may have continued the run, and replaced the entry.
            let Some(place) = table.iter().position(|other| *other == entry) else { return };
            table.remove(place);
            table.extend(displaced.iter().cloned());
            keep_best(table);
        });
    }
}
