//! Plays ticks whose inputs are only guessed, for network play.
//!
//! The history, the recording and all that is stored know only confirmed ticks. Whatever reads or changes the game for
//! them first calls `settle`, which takes the predicted ticks back.

use std::time::{Duration, Instant};

use super::cue_filter::CueFilter;
use super::game::Checkpoint;
use super::session::Session;
use crate::input::Input;
use crate::output::Output;
use crate::problem::Problem;
use crate::sim::Sim;

#[derive(Default)]
pub struct Prediction {
    /// The game at its last confirmed tick.
    confirmed: Option<Checkpoint>,
    /// The inputs of each predicted tick.
    inputs: Vec<Vec<Input>>,
    /// Whether the next tick has been found to be one that must not be predicted.
    is_blocked: bool,
    cues: CueFilter,
    /// The latest tick that has been shown.
    shown: u64,
    /// The time spent and the ticks played since the last rollback, until the game was back where it had been.
    cost: RollbackCost,
    costs: RollbackCosts,
}

#[derive(Clone, Copy, Default, serde::Serialize)]
pub struct RollbackCosts {
    worst: RollbackCost,
    total: RollbackCost,
}

#[derive(Clone, Copy, Default, serde::Serialize)]
pub struct RollbackCost {
    pub ms: f64,
    pub ticks: u64,
}

impl Prediction {
    /// Forgets what has been shown, since the ticks after this one will be new ones.
    pub fn rewind_to(&mut self, tick: u64) {
        (self.shown, self.cues) = (tick, CueFilter::default());
    }

    fn spend(&mut self, time: Duration, ticks: u64) {
        for cost in [&mut self.cost, &mut self.costs.total] {
            *cost = RollbackCost { ms: cost.ms + time.as_secs_f64() * 1e3, ticks: cost.ticks + ticks };
        }
        if self.cost.ms > self.costs.worst.ms {
            self.costs.worst = self.cost;
        }
    }
}

impl Session {
    pub fn predicted_ticks(&self) -> usize {
        self.prediction.inputs.len()
    }

    pub fn confirmed_tick(&self) -> u64 {
        self.game.tick_count() - self.predicted_ticks() as u64
    }

    pub fn rollback_costs(&self) -> RollbackCosts {
        self.prediction.costs
    }

    /// Restores the last confirmed tick, and keeps its snapshot for the next prediction.
    pub fn roll_back(&mut self) {
        let (prediction, started) = (&mut self.prediction, Instant::now());
        if let Some(confirmed) = prediction.confirmed.as_ref().filter(|_| !prediction.inputs.is_empty()) {
            let failure = self.game.restore(confirmed).err();
            self.game.vm.add_output(Output { warnings: failure.into_iter().collect(), ..Output::default() });
            prediction.cost = RollbackCost::default();
            prediction.spend(started.elapsed(), 0);
        }
        prediction.inputs.clear();
        prediction.is_blocked = false;
        prediction.cues.roll_back(self.game.tick_count());
    }

    /// Restores the last confirmed tick, so that the game may be read or changed for good.
    pub fn settle(&mut self) {
        if self.prediction.confirmed.is_some() {
            self.roll_back();
            self.prediction.confirmed = None;
        }
    }

    fn show_once(&mut self, started: Instant, show: &mut dyn FnMut(&Sim)) {
        if self.game.tick_count() > self.prediction.shown {
            self.prediction.shown = self.game.tick_count();
            show(&self.game.sim());
        } else {
            self.prediction.spend(started.elapsed(), 1);
        }
    }

    /// Works like `tick`, but leaves out the cues that a prediction has made. `show` gets the tick if it is new.
    pub fn confirm(&mut self, inputs: &[Input], show: &mut dyn FnMut(&Sim)) -> Result<(), Problem> {
        self.settle();
        let (earlier, started) = (self.game.take_output(), Instant::now());
        let played = self.tick(inputs);
        let mut output = self.game.take_output();
        output.cues.retain(|cue| self.prediction.cues.admits_confirmed(cue));
        [earlier, output].into_iter().for_each(|output| self.game.vm.add_output(output));
        self.show_once(started, show);
        played
    }

    /// Plays a tick that may be taken back, and returns whether it could. A tick that fails, ends the game or opens a
    /// choice must wait until it is confirmed, and so must all prints.
    pub fn predict(&mut self, inputs: Vec<Input>, show: &mut dyn FnMut(&Sim)) -> Result<bool, Problem> {
        let is_at_rest = |sim: &Sim| sim.is_over() || sim.choice().is_some();
        if self.prediction.is_blocked || is_at_rest(&self.game.sim()) {
            return Ok(false);
        }
        let started = Instant::now();
        if self.prediction.confirmed.is_none() {
            self.visit.end(&mut self.game)?;
            self.prediction.confirmed = Some(self.game.checkpoint()?);
        }
        let (played, mut cues) = self.game.silently(|game| {
            let played = game.tick(&mut inputs.clone());
            let Output { cues, warnings, .. } = game.take_output();
            // A warning is given only once, so it cannot wait.
            game.vm.add_output(Output { warnings, ..Output::default() });
            (played, cues)
        });
        self.prediction.inputs.push(inputs);
        if played.is_err() || is_at_rest(&self.game.sim()) {
            self.game.vm.take_outdated_timer();
            self.undo_predicted_tick();
            return Ok(false);
        }
        cues.retain(|cue| self.prediction.cues.admits_predicted(cue, self.game.tick_count()));
        self.game.vm.add_output(Output { cues, ..Output::default() });
        self.show_once(started, show);
        Ok(true)
    }

    fn undo_predicted_tick(&mut self) {
        let mut kept = self.prediction.inputs.clone();
        kept.pop();
        self.roll_back();
        self.prediction.inputs.clone_from(&kept);
        if self.game.silently(|game| kept.into_iter().try_for_each(|mut inputs| game.tick(&mut inputs))).is_err() {
            self.roll_back();
        }
        self.prediction.is_blocked = true;
    }
}
