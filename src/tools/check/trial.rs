//! The bot plays one level on one seed.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use super::games::{TrialOptions, begin};
use super::layout;
use super::layout::{BrickOrigin, OutsideBricks, RuledOut};
use super::reach::UnreachableBricks;
use super::screens::Tour;
use crate::input::{ACTIONS, Input, InputKind, Key};
use crate::pack::Sources;
use crate::play::Game;
use crate::problem::Problem;
use crate::script::HandlerCosts;
use crate::sim::{HANDLERS, Stage, Status};
use crate::tools::translation::ShownTexts;
use crate::world::{TICKS_PER_SECOND, WorkTime};

const LONGEST_TICKS: u64 = 600 * TICKS_PER_SECOND;
/// A game times out after this many ticks without progress, or if the level has nothing to clear.
const IDLE_TICKS: u64 = 90 * TICKS_PER_SECOND;
/// The most time that a handler may take in a frame: a quarter of a frame at 60 frames a second.
const FRAME_SHARE: Duration = Duration::from_micros(4167);
const RESTART_GRACE_TICKS: u64 = TICKS_PER_SECOND / 2;
const TICKS_PER_LOOK: u64 = TICKS_PER_SECOND / 4;
const PROFILE_TICKS: u64 = 2 * TICKS_PER_SECOND;
/// A game is abandoned once its CPU time exceeds this duration plus a tenth of the game time played.
const CPU_TIME_ALLOWANCE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Default, PartialEq)]
pub enum TrialEnd {
    Cleared,
    Lost,
    TimedOut,
    /// An error, a slow handler or the CPU time limit stopped the game, so it says nothing about the level's design.
    #[default]
    Stopped,
}

#[derive(Default)]
pub struct Trial {
    pub ending: TrialEnd,
    pub ticks: u64,
    pub score: i64,
    pub lives_lost: u64,
    /// Whether there was ever a required brick.
    pub has_goal: bool,
    pub bricks_left: usize,
    /// The kinds of brick that the level began with.
    pub kinds: BTreeSet<String>,
    pub error: Option<Problem>,
    pub warnings: Vec<Problem>,
    pub slow: Vec<Problem>,
    /// Whether the game was abandoned for taking too much CPU time.
    pub is_heavy: bool,
    suspected_slow: Vec<Problem>,
    pub outside: RuledOut,
    pub walled_in: RuledOut,
    pub overlapping: Vec<BrickOrigin>,
    pub shown: ShownTexts,
    /// The serial of the last choice that was open.
    last_choice: Option<u64>,
}

/// Returns random arrow key inputs for a game that has no paddle and gives the bot no advice, since the bot can only
/// steer a paddle.
fn random_inputs(game: &Game) -> Vec<Input> {
    let sim = game.sim();
    let turn = xxhash_rust::xxh3::xxh3_64_with_seed(&(sim.tick / 48).to_le_bytes(), game.setup.seed);
    let key = Key(ACTIONS[turn as usize % 4]);
    match sim.tick % 48 {
        _ if sim.world.paddles().next().is_some() || game.is_advised() => Vec::new(),
        0 => vec![InputKind::Press(key, Some(key)).by(1)],
        47 => vec![InputKind::Release(key).by(1)],
        _ => Vec::new(),
    }
}

fn is_too_heavy(started: &WorkTime, ticks: u64) -> bool {
    started.elapsed() > CPU_TIME_ALLOWANCE + Duration::from_secs(ticks / TICKS_PER_SECOND) / 10
}

/// Measures how long a busy machine has kept this thread waiting: wall-clock time minus CPU time.
struct Stopwatch(Instant, WorkTime);

impl Stopwatch {
    fn start() -> Self {
        Self(Instant::now(), WorkTime::now())
    }

    fn take_waiting(&mut self) -> Duration {
        let Self(wall, own) = std::mem::replace(self, Self::start());
        wall.elapsed().saturating_sub(own.elapsed())
    }
}

/// Reports the handlers that took too much of a frame, even after all of the thread's waiting time is subtracted.
fn slow_handlers(profile: HandlerCosts, waiting: Duration) -> Vec<Problem> {
    let slow = profile.into_iter().filter_map(|((file, hook), cost)| {
        let per_frame = cost.time.saturating_sub(waiting) / (PROFILE_TICKS / 2).min(cost.calls).max(1) as u32;
        let (name, ms) = (HANDLERS[hook as usize].name, per_frame.as_secs_f64() * 1e3);
        let message = format!("`{name}` takes {ms:.0} ms of a frame, and a whole frame has 16 ms");
        (per_frame > FRAME_SHARE).then(|| Problem::new(file, cost.line, message))
    });
    slow.collect()
}

impl Trial {
    pub fn play(sources: &Sources, level: usize, seed: u64, options: &TrialOptions) -> Self {
        let mut trial = Self::default();
        trial.error = begin(sources, level, seed, options).and_then(|mut game| trial.run(&mut game)).err();
        trial
    }

    fn run(&mut self, game: &mut Game) -> Result<(), Problem> {
        let (mut suspects, mut outsiders) = {
            let sim = game.sim();
            self.overlapping = layout::overlapping(&sim.world);
            self.kinds =
                sim.world.bricks.arena().iter().filter_map(|(_, brick)| Some(brick.kind.as_deref()?.into())).collect();
            (UnreachableBricks::new(&sim), OutsideBricks::new(&sim.world))
        };
        let (mut last_progress, mut stopwatch, started) = (0, Stopwatch::start(), WorkTime::now());
        let Stage { index, entry, .. } = game.sim().stage;
        self.tour_menus(game)?;
        game.take_costs(true);
        self.ending = loop {
            game.tick(&mut random_inputs(game))?;
            let output = game.take_output();
            self.warnings.extend(output.warnings);
            self.shown.add_cues(&output.cues);
            self.look(game)?;
            let sim = game.sim();
            let remaining = sim.world.bricks.remaining();
            if remaining != self.bricks_left || remaining > 0 && sim.score != self.score {
                last_progress = sim.tick;
            }
            (self.ticks, self.score, self.lives_lost) = (sim.tick, sim.score, sim.lives_lost);
            let has_entered = sim.stage.entry.tick > entry.tick;
            // A level that restarts before play has begun, as it may after a choice of mode, does not count as cleared.
            if has_entered
                && sim.stage.index == index
                && sim.clock < RESTART_GRACE_TICKS
                && sim.tick < 10 * RESTART_GRACE_TICKS
                && !sim.is_over()
            {
                drop(sim);
                return self.run(game);
            } else if sim.status == Status::Won || has_entered {
                suspects.judge_remaining(sim.tick);
                break TrialEnd::Cleared;
            }
            (self.bricks_left, self.has_goal) = (remaining, self.has_goal || remaining > 0);
            suspects.watch(&sim);
            outsiders.watch(&sim.world);
            if sim.status == Status::Lost {
                outsiders.rule_out_moving(&sim.world);
                break TrialEnd::Lost;
            } else if sim.tick >= LONGEST_TICKS.min(last_progress + IDLE_TICKS) {
                break TrialEnd::TimedOut;
            } else if sim.tick.is_multiple_of(PROFILE_TICKS) && self.is_slow(game, stopwatch.take_waiting()) {
                outsiders.rule_out_moving(&sim.world);
                break TrialEnd::Stopped;
            } else if sim.tick.is_multiple_of(12) && is_too_heavy(&started, sim.tick) {
                outsiders.rule_out_moving(&sim.world);
                self.is_heavy = true;
                break TrialEnd::Stopped;
            }
        };
        game.check_storable()?;
        if self.ending != TrialEnd::Stopped {
            let mut tour = Tour::new(game, &mut self.shown, true);
            ["title", "won", "lost"].into_iter().try_for_each(|name| tour.visit(game, name))?;
        }
        (self.outside, self.walled_in) = (outsiders.1, suspects.ruled_out);
        Ok(())
    }

    /// Visits the screens that a player can reach as a game begins.
    fn tour_menus(&mut self, game: &mut Game) -> Result<(), Problem> {
        let mut tour = Tour::new(game, &mut self.shown, game.setup.seed.is_multiple_of(2));
        ["title", "pause", "settings", "scores", "levels"].into_iter().try_for_each(|name| tour.visit(game, name))?;
        // No button has led to the rest, so they may lack what their opener would have set.
        for name in game.program().screens.iter().filter(|name| !["choice", "won", "lost"].contains(&&***name)) {
            if let Err(mut problem) = tour.visit(game, name) {
                problem.message += &format!("; the screen `{name}` was opened without a button that leads to it");
                self.warnings.push(problem);
            }
        }
        Ok(())
    }

    /// Notes the texts that are on show, and visits the screen of a choice that has just opened.
    fn look(&mut self, game: &mut Game) -> Result<(), Problem> {
        if game.tick_count() % TICKS_PER_LOOK == 1 {
            self.shown.add_drawings(&game.drawings());
        }
        let Some(choice) = game.sim().choice().filter(|it| Some(it.serial) != self.last_choice).cloned() else {
            return Ok(());
        };
        self.last_choice = Some(choice.serial);
        self.shown.add_choice(&choice);
        // A tour's many calls would pass for one slow frame.
        game.take_costs(false);
        let visited = Tour::new(game, &mut self.shown, false).visit(game, "choice");
        game.take_costs(true);
        visited
    }

    /// Returns whether a handler has been slow twice. Once is not enough, since garbage collection can delay any
    /// handler.
    fn is_slow(&mut self, game: &Game, waiting: Duration) -> bool {
        for now in slow_handlers(game.take_costs(true), waiting) {
            let is_again =
                self.suspected_slow.iter().any(|before| (&before.file, before.line) == (&now.file, now.line));
            if is_again { &mut self.slow } else { &mut self.suspected_slow }.push(now);
        }
        !self.slow.is_empty()
    }
}
