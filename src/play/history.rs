//! Keeps the recent past as periodic checkpoints and the inputs between them. Both a rewind and the undoing of a failed
//! tick restore a checkpoint and re-run the ticks silently. How far a rewind can reach never depends on the wall clock,
//! so a replay keeps the same history.

use std::collections::VecDeque;
use std::time::Instant;

use super::game::{Checkpoint, Game};
use crate::input::Input;
use crate::problem::Problem;
use crate::world::TICKS_PER_SECOND;

const BUDGET: usize = 160 << 20;
const KEPT_TICKS: u64 = 90 * TICKS_PER_SECOND;
const UNDO_TICKS: u64 = 30 * TICKS_PER_SECOND;
const MOST_CHECKPOINTS: usize = 400;
/// The next checkpoint waits one tick for every this many values that the last one copied, which keeps checkpoints a
/// small share of the running time.
const VALUES_PER_TICK: usize = 400;

#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    /// Keeps only enough history to undo a failed tick, which costs almost nothing.
    Undo,
    Rewind,
    /// Reaches further back than `Rewind` does on any machine, so that it can repeat that machine's rewinds.
    Follow,
}

/// The time and memory that checkpoints and rewinds have cost so far.
#[derive(Clone, Copy, Default, serde::Serialize)]
pub struct Costs {
    pub total_ms: f64,
    pub longest_ms: f64,
    pub most_bytes: usize,
    pub jumps: u32,
    pub jumping_ms: f64,
    pub longest_jump_ms: f64,
}

impl Costs {
    pub fn note_jump(&mut self, started: Instant) {
        let spent = started.elapsed().as_secs_f64() * 1e3;
        self.jumps += 1;
        self.jumping_ms += spent;
        self.longest_jump_ms = self.longest_jump_ms.max(spent);
    }
}

pub struct History {
    pub costs: Costs,
    depth: Depth,
    checkpoints: VecDeque<Checkpoint>,
    /// The inputs since the oldest checkpoint, each with the tick in which it was played.
    inputs: VecDeque<(u64, Input)>,
    next_due: u64,
    /// The earliest time for the next checkpoint at `Depth::Undo`. Any checkpoint gives the same result at that depth,
    /// so the wall clock may space them out.
    affordable_at: Instant,
}

impl History {
    pub fn new(depth: Depth) -> Self {
        Self {
            costs: Costs::default(),
            depth,
            checkpoints: VecDeque::new(),
            inputs: VecDeque::new(),
            next_due: 0,
            affordable_at: Instant::now(),
        }
    }

    pub fn oldest(&self) -> u64 {
        self.checkpoints.front().map_or(0, |checkpoint| checkpoint.snapshot.tick())
    }

    fn bytes(&self) -> usize {
        self.checkpoints.iter().map(|checkpoint| checkpoint.snapshot.bytes()).sum()
    }

    /// Stores the inputs of the tick that has just been played, and takes a checkpoint if one is due.
    pub fn note(&mut self, game: &Game, inputs: &[Input]) -> Result<(), Problem> {
        let tick = game.tick_count();
        self.inputs.extend(inputs.iter().map(|input| (tick, *input)));
        if tick < self.next_due {
            Ok(())
        } else if self.depth == Depth::Undo && Instant::now() < self.affordable_at {
            self.next_due = tick + UNDO_TICKS;
            Ok(())
        } else {
            self.mark(game)
        }
    }

    /// Takes a checkpoint, and drops any later history. Call it after each change to the game that no input has made.
    pub fn mark(&mut self, game: &Game) -> Result<(), Problem> {
        let started = Instant::now();
        let (tick, checkpoint) = (game.tick_count(), game.checkpoint()?);
        self.checkpoints.retain(|earlier| earlier.snapshot.tick() < tick && self.depth != Depth::Undo);
        self.inputs.truncate(self.inputs.partition_point(|(at, _)| *at <= tick));
        let kept_ticks = if self.depth == Depth::Follow { 2 * KEPT_TICKS } else { KEPT_TICKS };
        let to_fit = checkpoint.snapshot.bytes() as u64 * kept_ticks / BUDGET as u64;
        let interval = to_fit.max((checkpoint.snapshot.values() / VALUES_PER_TICK) as u64).max(TICKS_PER_SECOND / 2);
        self.next_due = tick + if self.depth == Depth::Undo { interval.max(UNDO_TICKS) } else { interval };
        self.checkpoints.push_back(checkpoint);
        while self.checkpoints.get(1).is_some_and(|second| {
            second.snapshot.tick() + kept_ticks <= tick
                || self.checkpoints.len() > MOST_CHECKPOINTS
                || self.bytes() > BUDGET
        }) {
            self.checkpoints.pop_front();
        }
        let oldest = self.oldest();
        self.inputs.drain(..self.inputs.partition_point(|(at, _)| *at <= oldest));
        self.affordable_at = Instant::now() + 100 * started.elapsed();
        let (spent, Costs { total_ms, longest_ms, most_bytes, .. }) =
            (started.elapsed().as_secs_f64() * 1e3, self.costs);
        self.costs = Costs {
            total_ms: total_ms + spent,
            longest_ms: longest_ms.max(spent),
            most_bytes: most_bytes.max(self.bytes()),
            ..self.costs
        };
        Ok(())
    }

    /// Returns the ticks of the checkpoints, oldest first.
    pub fn ticks(&self) -> Vec<u64> {
        self.checkpoints.iter().map(|checkpoint| checkpoint.snapshot.tick()).collect()
    }

    pub fn inputs_after(&self, tick: u64) -> impl Iterator<Item = &(u64, Input)> {
        self.inputs.range(self.inputs.partition_point(|(at, _)| *at <= tick)..)
    }

    /// Plays the game's next tick again from the stored inputs, and drops its output.
    pub fn step(&self, game: &mut Game) -> Result<(), Problem> {
        let tick = game.tick_count();
        let inputs = self.inputs_after(tick).take_while(|(at, _)| *at == tick + 1).map(|(_, input)| *input);
        game.silently(|game| game.tick(&mut inputs.collect()))
    }

    /// Restores the game to the end of `tick`, with the code that it ran then. It goes no further back than the oldest
    /// checkpoint.
    pub fn seek(&self, game: &mut Game, tick: u64) -> Result<(), Problem> {
        let after = self.checkpoints.partition_point(|checkpoint| checkpoint.snapshot.tick() <= tick);
        game.restore(&self.checkpoints[after.saturating_sub(1)])?;
        (game.tick_count()..tick).try_for_each(|_| self.step(game))
    }

    /// Works like `seek`, but stays at the checkpoint if the re-run fails, as a tick near the time limit may.
    pub fn seek_safely(&self, game: &mut Game, tick: u64) -> Result<(), Problem> {
        self.seek(game, tick).or_else(|_| {
            let ticks = self.checkpoints.iter().map(|checkpoint| checkpoint.snapshot.tick());
            self.seek(game, ticks.take_while(|at| *at <= tick).last().unwrap_or(0))
        })
    }
}
