//! Keeps a run's progress and its score.

use std::time::SystemTime;

use super::state::Sitting;
use crate::app::stored::{Progress, Score};
use crate::play::Setup;
use crate::problem::Problem;
use crate::sim::Status;

impl Sitting<'_> {
    /// To be called after each tick. It stores the progress when a level begins, and when the game ends.
    pub fn keep_progress(&mut self) {
        let (sim, profile) = (self.run.session.game.sim(), &mut self.desk.profile);
        let has_just_begun = sim.stage.entry.tick == sim.tick;
        if self.desk.launch.is_directed() || !has_just_begun && !sim.is_over() {
            return;
        }
        let (is_fair, listed_at) = (self.run.session.is_fair, self.run.listed_at);
        let (level, score, lives, difficulty) =
            (sim.level().def.name.to_string(), sim.score, sim.lives, sim.difficulty);
        let now = Progress { level, score, lives, difficulty, is_fair, listed_at };
        if has_just_begun {
            profile.set_progress(Some(now.clone()));
        }
        if sim.is_over() && profile.progress().is_some_and(|stored| stored.level == now.level) {
            // A lost game can be continued at its level, but with its score and lives begun afresh.
            let again = Progress { score: 0, lives: sim.program.lives, is_fair: true, listed_at: None, ..now };
            profile.set_progress((sim.status == Status::Lost).then_some(again));
        }
    }

    /// Enters the game's score under the last name, and returns the entry if it made the table.
    pub fn list_score(&mut self) -> Option<Score> {
        let sim = self.run.session.game.sim();
        let entry = Score {
            name: self.desk.profile.settings.data.name.clone(),
            score: sim.score,
            level: sim.level().title.to_string(),
            difficulty: sim.difficulty,
            at: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64,
        };
        (self.run.session.is_fair && entry.score > 0 && self.desk.profile.add_score(&entry, self.run.listed_at))
            .then_some(entry)
    }

    /// A run that is left before its end keeps its place in the table, until Continue betters it.
    pub fn list_broken_off_run(&mut self) {
        if self.run.game().is_over() {
            return;
        }
        let (Some(entry), Some(progress)) = (self.list_score(), self.desk.profile.progress().cloned()) else { return };
        let stage = &self.run.game().sim().stage;
        if *progress.level == *stage.level.def.name && progress.score == stage.entry.score && progress.score > 0 {
            self.desk.profile.set_progress(Some(Progress { listed_at: Some(entry.at), ..progress }));
        }
    }

    pub fn continue_run(&mut self) -> Result<(), Problem> {
        let (Some(progress), Some(index)) = (self.desk.profile.progress().cloned(), self.situation().continued_level())
        else {
            return Ok(());
        };
        let (difficulty, carried) = (progress.difficulty, Some((progress.score, progress.lives)));
        self.start(Setup { difficulty, carried, ..self.desk.new_setup(Some((index + 1).to_string())) })?;
        self.run.session.is_fair &= progress.is_fair;
        self.run.listed_at = progress.listed_at;
        Ok(())
    }
}
