//! Plays a recording's steps on a game of its own, and compares.

use std::collections::VecDeque;

use super::history::Depth;
use super::recording::{Recording, SIMULATION, Step, decode_ticks};
use super::session::Session;
use super::setup::Setup;
use crate::pack::{Sources, path_of};
use crate::problem::Problem;
use crate::sandbox::with_system_power;

pub struct Replay {
    pub session: Session,
    name: String,
    simulation: u32,
    steps: VecDeque<Step>,
    sources: Sources,
    depth: Depth,
    tick_marks: Vec<(u64, u8)>,
    /// Ticks played and ticks in all.
    pub progress: (u64, u64),
    /// Where the game first went another way than it was recorded.
    pub difference: Option<Problem>,
    /// What the player did last besides playing, for the viewer to show.
    pub remark: Option<String>,
}

fn apply_files(sources: &mut Sources, step: Step) -> Option<Step> {
    let Step::Files(files) = step else { return Some(step) };
    for (key, file) in files {
        match file {
            Some(file) => sources.files.insert(key.clone(), file.into_file(&key)),
            None => sources.files.remove(&key),
        };
    }
    None
}

fn in_arithmetic_of<R>(simulation: u32, work: impl FnOnce() -> R) -> R {
    if simulation < 2 { with_system_power(work) } else { work() }
}

impl Replay {
    pub fn start(recording: Recording) -> Result<Self, Problem> {
        in_arithmetic_of(recording.simulation, || Self::begin(recording))
    }

    fn begin(recording: Recording) -> Result<Self, Problem> {
        let Recording { name, simulation, steps, .. } = recording;
        let ticks = steps.iter().map(|step| if let Step::Play(ticks, _) = step { u64::from(*ticks) } else { 0 }).sum();
        let depth = if steps.iter().any(|step| matches!(step, Step::Rewind(_))) { Depth::Rewind } else { Depth::Undo };
        let (mut steps, mut sources) = (VecDeque::from(steps), Sources::default());
        let Some(Step::Start(setup)) =
            std::iter::from_fn(|| steps.pop_front()).find_map(|step| apply_files(&mut sources, step))
        else {
            return Err(Problem::new(name, None, "this recording is damaged: it does not begin with a game"));
        };
        let session = Session::start(sources.clone(), Setup { is_replayed: true, ..*setup }, depth)?;
        Ok(Self {
            session,
            name,
            simulation,
            steps,
            sources,
            depth,
            tick_marks: Vec::new(),
            progress: (0, ticks),
            difference: None,
            remark: None,
        })
    }

    /// Goes on by one tick. False at the end.
    pub fn advance(&mut self) -> Result<bool, Problem> {
        in_arithmetic_of(self.simulation, || self.take_steps())
    }

    fn take_steps(&mut self) -> Result<bool, Problem> {
        while let Some(step) = self.steps.pop_front() {
            match apply_files(&mut self.sources, step) {
                Some(Step::Play(ticks @ 1.., inputs)) => {
                    self.steps.push_front(Step::Play(ticks - 1, Vec::new()));
                    let (tick, was_over) = (self.session.game.tick_count() + 1, self.session.game.is_over());
                    self.session.tick(&inputs)?;
                    self.tick_marks.push((tick, self.session.game.vm.tick_mark()));
                    self.progress.0 += 1;
                    if was_over {
                        self.steps.pop_front();
                    }
                    return Ok(true);
                }
                Some(step) => self.take(step)?,
                None => {}
            }
        }
        Ok(false)
    }

    fn take(&mut self, step: Step) -> Result<(), Problem> {
        let session = &mut self.session;
        match step {
            Step::Start(setup) => {
                *session = Session::start(self.sources.clone(), Setup { is_replayed: true, ..*setup }, self.depth)?
            }
            Step::Reload => {
                let reloaded = session.reload(self.sources.clone());
                self.remark = Some(format!(
                    "Saved {}",
                    reloaded.applied.iter().map(|key| path_of(key)).collect::<Vec<_>>().join(", ")
                ));
                reloaded.problems.into_iter().next().map_or(Ok(()), Err)?;
            }
            Step::Console(line) => self.remark = Some(session.evaluate(&line).map(|_| format!("> {line}"))?),
            Step::Rewind(tick) => {
                session.rewind_to(tick)?;
                // Where the newest code did not fit the past, it did not when this was recorded either.
                _ = session.end_rewind();
                self.remark = Some(format!("Rewound to tick {tick}"));
            }
            Step::Cancel(serial) => session.cancel_timer(serial)?,
            Step::Level(index) => session.go_to(index)?,
            Step::Check { hash, ticks } => self.compare(&hash, &decode_ticks(&ticks))?,
            Step::Files(_) | Step::Play(..) | Step::End => {}
        }
        Ok(())
    }

    fn compare(&mut self, hash: &str, recorded: &[u8]) -> Result<(), Problem> {
        let (marks, game) = (std::mem::take(&mut self.tick_marks), &self.session.game);
        let first_wrong = marks.iter().zip(recorded).find(|((_, mark), recorded)| mark != *recorded);
        let place = match (first_wrong, marks.first()) {
            _ if self.difference.is_some() => return Ok(()),
            (Some(((tick, _), _)), _) => format!("from tick {tick} on"),
            (None, Some((first, _))) if format!("{:016x}", game.hash()?) != hash => {
                format!("at tick {}, in data that changed from tick {first} on", game.tick_count())
            }
            _ => return Ok(()),
        };
        let cause = match self.simulation {
            SIMULATION => String::new(),
            other => format!("; it was made with simulation {other}, and this is simulation {SIMULATION}"),
        };
        self.difference =
            Some(Problem::new(&self.name, None, format!("the game differs from the recording {place}{cause}")));
        Ok(())
    }
}
