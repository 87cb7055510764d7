//! Moves a session along its timeline, and searches its history. Both work by re-running ticks, so they add no cost to
//! ordinary play.

use std::time::Duration;

use super::preview::BallPath;
use super::session::Session;
use crate::problem::Problem;
use crate::script::{Reading, Watch};
use crate::world::{Object, WorkTime};

const LONGEST_SEARCH: Duration = Duration::from_secs(10);

/// A change that `why` has found.
pub struct Cause {
    pub tick: u64,
    pub from: String,
    pub to: String,
    pub culprit: Culprit,
}

pub enum Culprit {
    /// The `FILE:LINE` that made the change, and then those of its callers.
    Script(Vec<String>),
    Engine,
    /// A save, the console or a change of level made the change between two ticks.
    Designer,
}

fn check_time(started: WorkTime, tick: u64) -> Result<(), Problem> {
    let message = || format!("nothing found in 10 seconds, which is the limit; the search got to tick {tick}");
    if started.elapsed() > LONGEST_SEARCH { Err(Problem::new("console", None, message())) } else { Ok(()) }
}

impl Session {
    /// Returns whether there are redo inputs left to play.
    pub fn can_redo(&self) -> bool {
        self.redo.as_ref().is_some_and(|redo| redo.until > self.game.tick_count()) && !self.game.is_over()
    }

    /// Plays a tick with the redo inputs.
    pub fn tick_again(&mut self) -> Result<(), Problem> {
        self.end_rewind()?;
        let inputs = self.redo.as_ref().map(|redo| redo.at(self.game.tick_count() + 1));
        self.play(&inputs.unwrap_or_default())
    }

    /// Goes to any tick within `span`, or as near as it can get within `budget`. `end_rewind` must follow.
    pub fn scrub_to(&mut self, tick: u64, budget: Duration) -> Result<(), Problem> {
        let started = WorkTime::now();
        if tick.min(self.present()) != self.game.tick_count() {
            self.rewind_to(tick)?;
        }
        while self.game.tick_count() < tick && self.can_redo() && started.elapsed() < budget {
            let earlier = self.game.take_output();
            let played = self.tick_again();
            self.game.vm.put_output_back(earlier);
            played?;
        }
        Ok(())
    }

    /// Predicts the balls' paths under the redo inputs.
    pub fn paths_ahead(&mut self, budget: Duration) -> Result<Vec<BallPath>, Problem> {
        let redo = self.redo.clone().unwrap_or_default();
        self.game.paths_on(redo.until, budget, |game| redo.at(game.tick_count() + 1))
    }

    /// Runs a search that may leave the game at any tick, and then goes to the tick that it found. If it finds none,
    /// the game returns to the present.
    fn search<T>(
        &mut self,
        look: impl FnOnce(&mut Self) -> Result<Option<(u64, T)>, Problem>,
    ) -> Result<Option<T>, Problem> {
        self.rewind_to(self.game.tick_count())?;
        let (earlier, found) = (self.game.take_output(), look(self));
        self.game.vm.put_output_back(earlier);
        self.return_to_present()?;
        let Some((tick, answer)) = found? else { return Ok(None) };
        self.scrub_to(tick, LONGEST_SEARCH).and_then(|()| self.end_rewind()).map(|()| Some(answer))
    }

    /// Returns the watched value at the checkpoint `start`, and its last change up to the tick `end`. `after` is the
    /// value at the next checkpoint, if that checkpoint is at `end`.
    fn last_change(
        &mut self,
        watch: &Watch,
        [start, end]: [u64; 2],
        after: Option<&Reading>,
    ) -> Result<(Reading, Option<Cause>), Problem> {
        self.history.seek(&mut self.game, start)?;
        let first = self.game.vm.read(watch)?;
        let (mut last, mut found) = (first.clone(), None);
        let cause = |tick, from: &Reading, to: &Reading, culprit| {
            Some(Cause { tick, from: from.shown.clone(), to: to.shown.clone(), culprit })
        };
        for tick in start + 1..=end {
            self.history.step(&mut self.game)?;
            let now = self.game.vm.read(watch)?;
            if now != last {
                found = cause(tick, &std::mem::replace(&mut last, now), &last, Culprit::Engine);
            }
        }
        Ok((
            first,
            after.filter(|after| **after != last).map_or(found, |after| cause(end, &last, after, Culprit::Designer)),
        ))
    }

    /// Goes back to the last tick, up to `latest`, at which an expression changed.
    pub fn why(&mut self, expression: &str, subject: Option<Object>, latest: u64) -> Result<Option<Cause>, Problem> {
        self.end_rewind()?;
        let (watch, started) = (self.game.vm.watch(expression, subject)?, WorkTime::now());
        let now = self.game.attempt(|game| game.vm.read_strictly(&watch));
        let found = self.search(|session| {
            let (mut end, mut after) = (latest, None);
            for start in session.history.ticks().into_iter().rev().filter(|start| *start <= latest) {
                check_time(started, end)?;
                let (first, found) = session.last_change(&watch, [start, end], after.as_ref())?;
                let Some(mut cause) = found else {
                    (end, after) = (start, Some(first));
                    continue;
                };
                if let Culprit::Engine = cause.culprit {
                    session.history.seek(&mut session.game, cause.tick - 1)?;
                    let (played, changes) = session.game.vm.tracer(&watch)(|| session.history.step(&mut session.game));
                    cause.culprit = played
                        .map(|()| {
                            changes.into_iter().next_back().map(|(_, stack)| stack).filter(|stack| !stack.is_empty())
                        })?
                        .map_or(Culprit::Engine, Culprit::Script);
                }
                return Ok(Some((cause.tick, cause)));
            }
            Ok(None)
        })?;
        // An expression that never changed and cannot be evaluated is probably a typo, so its error is reported.
        if found.is_none() { now.map(|_| None) } else { Ok(found) }
    }

    /// Goes to the first tick at which a condition held, or will hold under the redo inputs, and returns that tick.
    pub fn when(&mut self, condition: &str) -> Result<Option<u64>, Problem> {
        self.end_rewind()?;
        let (watch, started) = (self.game.vm.watch(condition, None)?, WorkTime::now());
        let now = self.game.attempt(|game| game.vm.read_strictly(&watch));
        let found = self.search(|session| {
            let (checkpoints, present, (first, last)) = (session.history.ticks(), session.present(), session.span());
            for tick in first..=last {
                check_time(started, tick)?;
                match &session.redo {
                    _ if checkpoints.binary_search(&tick).is_ok() => session.history.seek(&mut session.game, tick)?,
                    _ if session.game.is_over() => continue,
                    Some(redo) if tick > present => session.game.silently(|game| game.tick(&mut redo.at(tick)))?,
                    _ => session.history.step(&mut session.game)?,
                }
                if session.game.vm.read(&watch)?.is_true {
                    return Ok(Some((tick, tick)));
                }
            }
            Ok(None)
        })?;
        if found.is_none() { now.map(|_| None) } else { Ok(found) }
    }
}
