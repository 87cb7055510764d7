//! A session is a game with its history and its recording. Every change to a game goes through it.

use std::time::Instant;

use super::changes::Change;
use super::game::Game;
use super::history::{Costs, Depth, History};
use super::prediction::Prediction;
use super::recorder::Recorder;
use super::recording::Step;
use super::redo::{Mark, Marks, RedoInputs};
use super::screens::{SavedChange, ScreenVisit};
use super::setup::Setup;
use super::summary::Summary;
use crate::input::Input;
use crate::pack::{Sources, path_of};
use crate::problem::Problem;
use crate::script::screen::{ScreenFrame, ScreenInput};

/// The most faulty files that one reload skips before it gives up on the rest.
const MOST_LEFT_OUT: usize = 8;

pub struct Session {
    pub game: Game,
    pub(super) history: History,
    /// The inputs that a rewind undid. They are kept until a tick is played with other inputs.
    pub(super) redo: Option<RedoInputs>,
    pub marks: Marks,
    pub recorder: Option<Recorder>,
    /// The newest sources that have loaded. A rewind does not revert them.
    pub(super) sources: Sources,
    /// The tick at which a rewind that is under way began.
    rewound_from: Option<u64>,
    /// Whether only a player's inputs have affected the game, so that it may set a high score.
    pub is_fair: bool,
    /// The inputs of the last tick, the bot's included.
    played: Vec<Input>,
    /// Whether the last tick that was tried has failed, with the inputs in `played`.
    has_failed_tick: bool,
    pub visit: ScreenVisit,
    /// The value of `game.saved` when it was last read or stored.
    known_saved: serde_json::Value,
    pub(super) prediction: Prediction,
    /// The changes that have not been taken yet, if they are being listed.
    pub(super) changes: Option<Vec<Change>>,
}

/// The result of reloading saved files.
#[derive(Debug, Default)]
pub struct Reloaded {
    /// The keys of the files that took effect.
    pub applied: Vec<String>,
    /// The problems that kept other files from taking effect.
    pub problems: Vec<Problem>,
}

impl Session {
    /// Loads and begins a game. An error loses what the scripts have printed; to keep that, begin the game yourself and
    /// call `of`.
    pub fn start(sources: Sources, setup: Setup, depth: Depth) -> Result<Self, Problem> {
        let game = Game::load(sources, setup)?;
        game.begin()?;
        Self::of(game, depth)
    }

    /// Creates a session for a game that has just begun.
    pub fn of(game: Game, depth: Depth) -> Result<Self, Problem> {
        let mut history = History::new(depth);
        history.mark(&game)?;
        let (sources, is_fair) = (game.program().sources().clone(), !game.setup.bot);
        Ok(Self {
            known_saved: game.setup.saved.clone(),
            game,
            history,
            redo: None,
            marks: Marks::new(),
            recorder: None,
            sources,
            rewound_from: None,
            is_fair,
            played: Vec::new(),
            has_failed_tick: false,
            visit: ScreenVisit::default(),
            prediction: Prediction::default(),
            changes: None,
        })
    }

    /// Starts recording. It must be called before the first tick.
    pub fn record_with(&mut self, mut recorder: Recorder) {
        recorder.files(&self.sources);
        recorder.put(&Step::Start(self.game.setup.clone().into()));
        self.recorder = Some(recorder);
    }

    /// Ends this game's part of the recording.
    pub fn take_recorder(&mut self) -> Option<Recorder> {
        self.record_hash();
        self.recorder.take()
    }

    /// Brings the recording's file up to date. Call it on a pause, during which the program may be killed.
    pub fn flush_recording(&mut self) {
        self.record_hash();
        if let Some(recorder) = &mut self.recorder {
            recorder.flush();
        }
    }

    /// Records the hash of the ticks so far. It must run before anything other than a tick changes the game.
    fn record_hash(&mut self) {
        self.settle();
        if let Some(recorder) = &mut self.recorder {
            recorder.check(&self.game);
        }
    }

    /// Words a problem for others. A path would reveal details of this machine.
    pub fn without_path(&self, problem: &Problem) -> String {
        let key = self.sources.files.iter().find(|(_, file)| file.shown == problem.file).map(|(key, _)| path_of(key));
        Problem::new(key.unwrap_or("the game"), problem.line, &problem.message).to_string()
    }

    pub fn recording_so_far(&mut self) -> Option<Vec<u8>> {
        self.flush_recording();
        self.recorder.as_mut()?.copy([]).ok()
    }

    /// Returns a recording of the game so far that ends in a failure, for the game's author.
    pub fn failure_recording(&mut self, problem: &Problem) -> std::io::Result<Vec<u8>> {
        self.record_hash();
        let failure = Step::Failure(self.without_path(problem));
        let tick = self.has_failed_tick.then(|| Step::Play(1, self.played.clone()));
        match &mut self.recorder {
            Some(recorder) => recorder.copy(tick.into_iter().chain([failure])),
            None => {
                self.record_with(Recorder::in_memory());
                self.recorder.take().map_or(Ok(Vec::new()), |mut recorder| recorder.copy([failure]))
            }
        }
    }

    /// Runs a pack's `on_screen`. If that begins a visit, `stored` is asked for what `ScreenVisit::begin` takes.
    pub fn screen(
        &mut self,
        (name, seconds): (&str, f64),
        input: ScreenInput,
        stored: impl FnOnce(&mut Self) -> Option<serde_json::Value>,
    ) -> Result<ScreenFrame, Problem> {
        if !self.visit.has_begun() {
            self.record_hash();
            let stored = stored(self);
            self.visit.begin(&self.game, stored)?;
        }
        self.visit.frame(&mut self.game, name, seconds, input)
    }

    pub fn leave_screen(&mut self) -> Result<(), Problem> {
        self.settle();
        self.visit.end(&mut self.game)
    }

    /// Returns the change to `game.saved` since the last call. Changes made by `on_screen` do not count.
    pub fn take_saved_change(&mut self) -> Result<SavedChange, Problem> {
        self.leave_screen()?;
        let after = self.game.saved()?;
        Ok(SavedChange { before: std::mem::replace(&mut self.known_saved, after.clone()), after })
    }

    pub fn summary(&mut self) -> Result<Summary, Problem> {
        self.leave_screen()?;
        self.game.summary()
    }

    /// Records a change that no input has made. The game can then set no high score.
    fn note_intervention(&mut self, step: &Step) -> Result<(), Problem> {
        (self.is_fair, self.has_failed_tick) = (false, false);
        if let Some(recorder) = &mut self.recorder {
            recorder.files(&self.sources);
            recorder.put(step);
        }
        self.list_intervention(step);
        self.history.mark(&self.game)
    }

    /// Plays a tick, unless the game is over. A tick that fails is undone, but its prints are kept.
    pub fn tick(&mut self, inputs: &[Input]) -> Result<(), Problem> {
        self.settle();
        if self.redo.take().is_some() {
            self.marks.split_off(&(self.game.tick_count() + 1));
        }
        self.play(inputs)
    }

    fn mark_tick(&mut self, lives_lost_before: u64) {
        let sim = self.game.sim();
        let mark =
            [(sim.stage.entry.tick == sim.tick, Mark::Level), (sim.lives_lost > lives_lost_before, Mark::LostLife)];
        match mark.into_iter().find(|(has_happened, _)| *has_happened) {
            Some((_, mark)) => {
                self.marks = self.marks.split_off(&self.history.oldest());
                self.marks.insert(sim.tick, mark)
            }
            None => self.marks.remove(&sim.tick),
        };
    }

    pub(super) fn play(&mut self, inputs: &[Input]) -> Result<(), Problem> {
        while !self.game.is_over() {
            self.leave_screen()?;
            let (before, lives_lost) = (self.game.tick_count(), self.game.sim().lives_lost);
            self.played.clear();
            self.played.extend(inputs);
            let played = self.game.tick(&mut self.played);
            self.has_failed_tick = played.is_err();
            let Err(problem) = played else {
                if let Some(recorder) = &mut self.recorder {
                    recorder.tick(&self.game, &self.played);
                }
                self.mark_tick(lives_lost);
                self.list_tick(inputs);
                self.is_fair &= !self.game.bot.stands_in();
                return self.history.note(&self.game, inputs);
            };
            let outdated_timer = self.game.vm.take_outdated_timer();
            let mut output = self.game.take_output();
            output.cues.clear();
            if outdated_timer.is_some() {
                let message =
                    "a timer or a choice that began before this file was saved failed in its old code, and is dropped";
                output.printed.clear();
                output.warnings.push(Problem::new(&problem.file, None, message));
            }
            self.game.vm.put_output_back(output);
            self.history.seek_safely(&mut self.game, before)?;
            if self.game.tick_count() != before {
                self.note_intervention(&Step::Rewind(self.game.tick_count()))?;
            }
            // No save can update the code of a pending timer, so a failing one would block the game forever.
            self.cancel_timer(outdated_timer.ok_or(problem)?)?;
        }
        Ok(())
    }

    pub(super) fn cancel_timer(&mut self, serial: u64) -> Result<(), Problem> {
        self.record_hash();
        self.game.vm.cancel_timers(|other, _| other == serial)?;
        self.game.vm.cancel_choices(|other, _| other == serial)?;
        self.note_intervention(&Step::Cancel(serial))
    }

    /// Reloads as many of the changed files as will load. A faulty file keeps its old code, and does not block the
    /// others.
    pub fn reload(&mut self, mut wanted: Sources) -> Reloaded {
        let mut outcome = Reloaded::default();
        outcome.problems.extend(self.end_rewind().err());
        self.record_hash();
        while outcome.problems.len() < MOST_LEFT_OUT {
            let changed = wanted.changed_since(&self.sources);
            if changed.is_empty() {
                break;
            }
            let Err(problem) = self.game.reload(wanted.clone()) else {
                (self.sources, outcome.applied) = (wanted, changed);
                self.marks.insert(self.game.tick_count(), Mark::Save);
                outcome.problems.extend(self.note_intervention(&Step::Reload).err());
                break;
            };
            let culprit =
                changed.into_iter().find(|key| wanted.files.get(key).is_some_and(|file| file.shown == problem.file));
            outcome.problems.push(problem);
            let Some(key) = culprit else { break };
            match self.sources.files.get(&key) {
                Some(former) => wanted.files.insert(key, former.clone()),
                None => wanted.files.remove(&key),
            };
        }
        outcome
    }

    /// Evaluates a line of Lua. A line that fails is rolled back.
    pub fn evaluate(&mut self, line: &str) -> Result<String, Problem> {
        self.end_rewind()?;
        self.record_hash();
        let text = self.game.attempt(|game| game.evaluate(line))?;
        self.note_intervention(&Step::Console(line.to_owned())).map(|()| text)
    }

    /// Goes to a level, counted from 0, or restarts the one in play.
    pub fn go_to(&mut self, index: usize) -> Result<(), Problem> {
        self.end_rewind()?;
        self.record_hash();
        self.game.attempt(|game| game.go_to(index))?;
        self.redo = None;
        self.marks.split_off(&self.game.tick_count());
        self.marks.insert(self.game.tick_count(), Mark::Level);
        self.note_intervention(&Step::Level(index))
    }

    /// Returns the last tick that has been played, even while a rewind shows an earlier one.
    pub fn present(&self) -> u64 {
        self.rewound_from.unwrap_or(self.game.tick_count())
    }

    /// Returns the first tick that a rewind can show, and the last tick that the redo inputs lead to.
    pub fn span(&self) -> (u64, u64) {
        (self.history.oldest(), self.redo.as_ref().map_or(0, |redo| redo.until).max(self.present()))
    }

    pub fn history_costs(&self) -> Costs {
        self.history.costs
    }

    /// Shows an earlier tick. `end_rewind` must follow before the game goes on.
    pub fn rewind_to(&mut self, tick: u64) -> Result<(), Problem> {
        self.record_hash();
        self.leave_screen()?;
        let latest = *self.rewound_from.get_or_insert(self.game.tick_count());
        let started = Instant::now();
        self.history.seek_safely(&mut self.game, tick.min(latest)).map(|()| self.history.costs.note_jump(started))
    }

    /// Makes the shown tick the present, under the newest code. The inputs that came after it become the redo inputs.
    pub fn end_rewind(&mut self) -> Result<(), Problem> {
        self.leave_screen()?;
        let Some(present) = self.rewound_from.take() else { return Ok(()) };
        let RedoInputs { inputs: later, until } = self.redo.take().unwrap_or_default();
        let undone = self.history.inputs_after(self.game.tick_count()).copied();
        let inputs = undone.chain(later.into_iter().filter(|(at, _)| *at > present)).collect();
        self.redo = Some(RedoInputs { inputs, until: until.max(present) });
        let is_outdated = !self.sources.changed_since(self.game.program().sources()).is_empty();
        let sources = self.sources.clone();
        let renewed = if is_outdated { self.game.silently(|game| game.reload(sources)) } else { Ok(()) };
        self.note_intervention(&Step::Rewind(self.game.tick_count())).and(renewed)
    }

    /// Abandons a search, and restores the game to the present without recording a rewind.
    pub(super) fn return_to_present(&mut self) -> Result<(), Problem> {
        self.rewound_from.take().map_or(Ok(()), |present| self.history.seek_safely(&mut self.game, present))
    }

    pub fn sources(&self) -> &Sources {
        &self.sources
    }
}
