//! Keeps a run's progress, its score and its saved data.

use std::time::SystemTime;

use super::state::Sitting;
use crate::app::stored::{Progress, Score};
use crate::play::Setup;
use crate::problem::Problem;
use crate::sim::{Luggage, Status};

impl Sitting<'_> {
    /// To be called after each tick. It stores things at the game's milestones.
    pub fn keep_books(&mut self) {
        if self.run.game().is_at_milestone() {
            self.keep_saved();
            if !self.desk.launch.is_directed() {
                self.keep_progress().unwrap_or_else(|problem| self.desk.presenter.warn(&problem));
            }
        }
    }

    /// What cannot be stored is told of, and the game goes on.
    pub fn keep_saved(&mut self) {
        if !self.run.screen.is_front() {
            match self.run.session.take_saved_change() {
                Ok(change) => _ = self.desk.saved_data().map(|saved| saved.keep(change)),
                Err(problem) => self.desk.presenter.warn(&problem),
            }
        }
    }

    fn keep_progress(&mut self) -> Result<(), Problem> {
        let (sim, profile) = (self.run.session.game.sim(), &mut self.desk.profile);
        let afresh = Progress {
            level: sim.level().def.name.to_string(),
            score: 0,
            lives: sim.program.lives,
            difficulty: sim.difficulty,
            is_fair: true,
            listed_at: None,
            luggage: Luggage::default(),
        };
        let has_just_begun = sim.stage.entry.tick == sim.tick;
        if !sim.is_over() {
            let ((score, lives), luggage) =
                (sim.continued_score_and_lives(), Luggage::clone(&*sim.stage.luggage.clone()?));
            let (is_fair, listed_at) = (self.run.session.is_fair, self.run.listed_at);
            profile.set_progress(Some(Progress { score, lives, is_fair, listed_at, luggage, ..afresh }));
        } else if has_just_begun
            || sim.program.has_permadeath
            || profile.progress().is_some_and(|stored| stored.level == afresh.level)
        {
            // A lost game can be continued at its level, but with nothing of the run.
            profile.set_progress((sim.status == Status::Lost && !sim.program.has_permadeath).then_some(afresh));
        }
        Ok(())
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
        self.start(Setup {
            difficulty,
            carried,
            luggage: progress.luggage,
            ..self.desk.new_setup(Some((index + 1).to_string()))
        })?;
        self.run.session.is_fair &= progress.is_fair;
        self.run.listed_at = progress.listed_at;
        Ok(())
    }
}
