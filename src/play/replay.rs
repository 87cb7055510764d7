//! Plays a recording's steps on a new game, and compares that game with the recorded hashes.

use std::rc::Rc;
use std::time::Duration;

use super::game::Checkpoint;
use super::history::{Depth, History};
use super::recording::{Recording, Step, decode_ticks};
use super::redo::Mark;
use super::session::Session;
use super::setup::Setup;
use crate::input::Input;
use crate::pack::{Sources, path_of};
use crate::problem::Problem;
use crate::sandbox::with_arithmetic_of;
use crate::world::{SIMULATION, WorkTime};

const FIRST_SPACING: u64 = 60;
const MOST_KEYFRAMES: usize = 400;
const MOST_KEYFRAME_BYTES: usize = 160 << 20;

/// A position in a replay.
#[derive(Clone, Default)]
struct ReplayPosition {
    /// The index of the next step. `ticks_of_step` counts how many of its ticks have been played.
    step: usize,
    ticks_of_step: u32,
    /// The number of ticks played, over all the recording's games.
    played: u64,
    /// The pack's files, as the steps so far have left them.
    files: Sources,
    tick_checksums: Vec<(u64, u8)>,
}

pub struct Replay {
    pub session: Session,
    recording: Rc<Recording>,
    /// A pack to play in place of the recorded files.
    substitute: Option<Sources>,
    depth: Depth,
    at: ReplayPosition,
    /// The position of each game's `Start` step, for the games so far.
    games: Vec<ReplayPosition>,
    /// The current game's keyframes, each with the sources that it had loaded. None are taken while `spacing` is 0.
    keyframes: Vec<(ReplayPosition, Checkpoint, Sources)>,
    spacing: u64,
    /// The first place at which the game diverged from the recording.
    pub difference: Option<Problem>,
    /// The player's last save, console line or rewind, as text for the viewer to show.
    pub remark: Option<String>,
    /// The timeline mark that the last `advance` produced, if any.
    pub mark: Option<Mark>,
}

impl ReplayPosition {
    fn take_files(&mut self, step: &Step) {
        let Step::Files(files) = step else { return };
        for (key, file) in files {
            match file {
                Some(file) => self.files.files.insert(key.clone(), file.to_file(key)),
                None => self.files.files.remove(key),
            };
        }
    }
}

impl Replay {
    #[cfg(test)]
    pub fn start(recording: Recording) -> Result<Self, Problem> {
        Self::start_with(recording.into(), None)
    }

    /// Starts a replay. If `substitute` is given, the recorded inputs are played on it instead of on the recorded
    /// files.
    pub fn start_with(recording: Rc<Recording>, substitute: Option<Sources>) -> Result<Self, Problem> {
        let (steps, mut at) = (&recording.steps, ReplayPosition::default());
        let depth = if steps.iter().any(|step| matches!(step, Step::Rewind(_))) { Depth::Rewind } else { Depth::Undo };
        while let Some(step @ Step::Files(_)) = steps.get(at.step) {
            at.take_files(step);
            at.step += 1;
        }
        let Some(Step::Start(setup)) = steps.get(at.step) else {
            return Err(Problem::new(
                &recording.name,
                None,
                "this recording is damaged: it does not begin with a game",
            ));
        };
        let (sources, setup) = (
            substitute.as_ref().unwrap_or(&at.files).clone(),
            Setup { replays: Some(recording.simulation), ..*setup.clone() },
        );
        let session = with_arithmetic_of(recording.simulation, || Session::start(sources, setup, depth))?;
        let (games, (keyframes, spacing, difference, remark, mark)) = (vec![at.clone()], Default::default());
        at.step += 1;
        Ok(Self { session, recording, substitute, depth, at, games, keyframes, spacing, difference, remark, mark })
    }

    /// Returns a new replay of the same recording, from its start.
    pub fn again(&self) -> Result<Self, Problem> {
        Self::start_with(self.recording.clone(), self.substitute.clone())
    }

    pub fn played(&self) -> u64 {
        self.at.played
    }

    /// Returns the recording's length, in ticks.
    pub fn length(&self) -> u64 {
        self.recording
            .steps
            .iter()
            .map(|step| if let Step::Play(ticks, _) = step { u64::from(*ticks) } else { 0 })
            .sum()
    }

    /// Returns the number of the current game, counted from 1.
    pub fn game_number(&self) -> usize {
        self.games.len()
    }

    /// Advances by one tick. Returns false at the end of the recording.
    pub fn advance(&mut self) -> Result<bool, Problem> {
        self.advance_by(|replay, inputs| replay.session.tick(inputs))
    }

    /// Works like `advance`, but calls `tick` to play the tick.
    pub fn advance_by(
        &mut self,
        tick: impl FnOnce(&mut Self, &[Input]) -> Result<(), Problem>,
    ) -> Result<bool, Problem> {
        let recording = self.recording.clone();
        self.mark = None;
        with_arithmetic_of(recording.simulation, || {
            while let Some(step) = recording.steps.get(self.at.step) {
                // A damaged recording may ask for billions of ticks of a game that is over.
                if let (Step::Play(ticks, inputs), false) = (step, self.session.game.is_over())
                    && self.at.ticks_of_step < *ticks
                {
                    tick(self, if self.at.ticks_of_step == 0 { inputs } else { &[] })?;
                    return self.note_tick().map(|()| true);
                }
                self.take(step)?;
                (self.at.step, self.at.ticks_of_step) = (self.at.step + 1, 0);
            }
            Ok(false)
        })
    }

    fn note_tick(&mut self) -> Result<(), Problem> {
        let (at, tick) = (&mut self.at, self.session.game.tick_count());
        at.tick_checksums.push((tick, self.session.game.vm.tick_checksum()));
        (at.ticks_of_step, at.played) = (at.ticks_of_step + 1, at.played + 1);
        self.mark = self.session.marks.get(&tick).copied().or(self.mark);
        let is_due = self.spacing > 0 && at.played.is_multiple_of(self.spacing);
        // A keyframe has no history, so no later rewind may reach behind it.
        let rest = self.recording.steps[at.step..].iter().take_while(|step| !matches!(step, Step::Start(_)));
        let is_passed = || rest.into_iter().any(|step| matches!(step, Step::Rewind(to) if *to < tick));
        if is_due && self.keyframes.last().is_none_or(|last| last.0.played < at.played) && !is_passed() {
            self.keyframes.push((at.clone(), self.session.game.checkpoint()?, self.session.sources.clone()));
            let bytes: usize = self.keyframes.iter().map(|(_, checkpoint, _)| checkpoint.snapshot.bytes()).sum();
            if self.keyframes.len() > MOST_KEYFRAMES || bytes > MOST_KEYFRAME_BYTES {
                self.spacing *= 2;
                self.keyframes.retain(|(at, ..)| at.played.is_multiple_of(self.spacing));
            }
        }
        Ok(())
    }

    /// Starts taking keyframes, which make `seek` fast.
    pub fn keep_keyframes(&mut self) {
        self.spacing = self.spacing.max(FIRST_SPACING);
    }

    /// Goes to the position after `played` ticks, or as near as it can get within `budget`. The scripts' output is
    /// dropped.
    pub fn seek(&mut self, played: u64, budget: Duration) -> Result<(), Problem> {
        let (started, now) = (WorkTime::now(), self.at.played);
        let keyframe = self.keyframes.iter().rfind(|(at, ..)| at.played <= played);
        if let Some((at, checkpoint, sources)) = keyframe.filter(|(at, ..)| played < now || at.played > now) {
            let session = &mut self.session;
            session.game.restore(checkpoint)?;
            (session.history, session.sources, self.at) = (History::new(self.depth), sources.clone(), at.clone());
            session.history.mark(&session.game)?;
        } else if played < now {
            self.games.truncate(self.games.partition_point(|start| start.played < played).max(1));
            self.at = self.games.pop().unwrap_or_default();
            let recording = self.recording.clone();
            with_arithmetic_of(recording.simulation, || self.take(&recording.steps[self.at.step]))?;
            self.at.step += 1;
        }
        while self.at.played < played && started.elapsed() < budget && self.advance()? {
            self.session.game.take_output();
        }
        self.remark = None;
        Ok(())
    }

    fn take(&mut self, step: &Step) -> Result<(), Problem> {
        let (session, is_substituted) = (&mut self.session, self.substitute.is_some());
        match step {
            Step::Files(_) => self.at.take_files(step),
            Step::Start(setup) => {
                let sources = self.substitute.as_ref().unwrap_or(&self.at.files).clone();
                self.keyframes.clear();
                *session = Session::start(
                    sources,
                    Setup { replays: Some(self.recording.simulation), ..*setup.clone() },
                    self.depth,
                )?;
                self.games.push(self.at.clone());
                self.mark = Some(Mark::Level);
            }
            Step::Reload | Step::Cancel(_) | Step::Failure(_) if is_substituted => {}
            Step::Failure(message) => {
                return Err(Problem::new(
                    &self.recording.name,
                    None,
                    format!("the player met an error here: {message}"),
                ));
            }
            Step::Reload => {
                let reloaded = session.reload(self.at.files.clone());
                let names: Vec<&str> = reloaded.applied.iter().map(|key| path_of(key)).collect();
                (self.remark, self.mark) = (Some(format!("Saved {}", names.join(", "))), Some(Mark::Save));
                reloaded.problems.into_iter().next().map_or(Ok(()), Err)?;
            }
            Step::Console(line) if is_substituted => _ = session.evaluate(line),
            Step::Console(line) => self.remark = Some(session.evaluate(line).map(|_| format!("> {line}"))?),
            Step::Rewind(tick) => {
                session.rewind_to(*tick)?;
                // If the newest code fails to load at that tick, it also failed when the recording was made.
                _ = session.end_rewind();
                self.remark = Some(format!("Rewound to tick {tick}"));
            }
            Step::Cancel(serial) => session.cancel_timer(*serial)?,
            Step::Level(index) => self.mark = session.go_to(*index).map(|()| Some(Mark::Level))?,
            Step::Check { hash, ticks } => self.compare(hash, &decode_ticks(ticks))?,
            Step::Play(..) | Step::End => {}
        }
        Ok(())
    }

    fn compare(&mut self, hash: &str, recorded: &[u8]) -> Result<(), Problem> {
        let (marks, game) = (std::mem::take(&mut self.at.tick_checksums), &self.session.game);
        let first_wrong = marks.iter().zip(recorded).find(|((_, mark), recorded)| mark != *recorded);
        let place = match (first_wrong, marks.first()) {
            _ if self.difference.is_some() => return Ok(()),
            (Some(((tick, _), _)), _) => format!("from tick {tick} on"),
            _ if marks.len() < recorded.len() => format!("from tick {} on, where it is over", game.tick_count()),
            (None, Some((first, _))) if format!("{:016x}", game.hash()?) != hash => {
                format!("at tick {}, in data that changed from tick {first} on", game.tick_count())
            }
            _ => return Ok(()),
        };
        let cause = match self.recording.simulation {
            SIMULATION => String::new(),
            other => format!("; it was made with simulation {other}, and this is simulation {SIMULATION}"),
        };
        self.difference = Some(Problem::new(
            &self.recording.name,
            None,
            format!("the game differs from the recording {place}{cause}"),
        ));
        Ok(())
    }
}
