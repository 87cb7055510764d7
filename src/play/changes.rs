//! Lists the changes to one session, so that another can repeat them and stay the same game.

use super::recording::Step;
use super::session::Session;
use crate::input::Input;
use crate::pack::Sources;
use crate::problem::Problem;
use crate::world::TICKS_PER_SECOND;

pub enum Change {
    /// The files of the `Start` or the `Reload` that follows.
    Files(Sources),
    Step(Step),
}

impl Session {
    /// Begins the list of changes. It must be called before the first tick.
    pub fn list_changes(&mut self) {
        let start = Step::Start(self.game.setup.clone().into());
        self.changes = Some(vec![Change::Files(self.sources.clone()), Change::Step(start)]);
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        self.changes.as_mut().map(std::mem::take).unwrap_or_default()
    }

    pub(super) fn list_tick(&mut self, inputs: &[Input]) {
        let Some(changes) = &mut self.changes else { return };
        changes.push(Change::Step(Step::Play(1, inputs.into())));
        let is_due = self.game.tick_count().is_multiple_of(TICKS_PER_SECOND) || self.game.is_over();
        if let Some(Ok(hash)) = is_due.then(|| self.game.hash()) {
            changes.push(Change::Step(Step::Check { hash: format!("{hash:016x}"), ticks: String::new() }));
        }
    }

    pub(super) fn list_intervention(&mut self, step: &Step) {
        if let Step::Rewind(tick) = step {
            self.prediction.rewind_to(*tick);
        }
        let Some(changes) = &mut self.changes else { return };
        changes.extend(matches!(step, Step::Reload).then(|| Change::Files(self.sources.clone())));
        changes.push(Change::Step(step.clone()));
    }

    /// Repeats another session's step that is not a tick. It fails if the result is not the same.
    pub fn repeat(&mut self, step: &Step, sources: &Sources) -> Result<(), Problem> {
        self.leave_screen()?;
        match step {
            Step::Reload => self.reload(sources.clone()).problems.into_iter().next().map_or(Ok(()), Err),
            Step::Console(line) => self.evaluate(line).map(drop),
            // If the newest code fails to load at that tick, it has failed in the other session too.
            Step::Rewind(tick) => self.rewind_to(*tick).map(|()| _ = self.end_rewind()),
            Step::Level(index) => self.go_to(*index),
            Step::Cancel(serial) => self.cancel_timer(*serial),
            Step::Check { hash, .. } => {
                let message = format!("the hash differs at tick {}", self.game.tick_count());
                if format!("{:016x}", self.game.hash()?) == *hash {
                    Ok(())
                } else {
                    Err(Problem::new("host", None, message))
                }
            }
            Step::Files(_) | Step::Start(_) | Step::Play(..) | Step::Failure(_) | Step::End => Ok(()),
        }
    }
}
