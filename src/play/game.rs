//! Defines `Game`, which holds one game's state, scripts and bot.

use std::cell::{Ref, RefCell, RefMut};
use std::rc::Rc;
use std::time::Duration;

use super::bot::Bot;
use super::setup::{LEVEL_FLAG, OPTION_FLAG, Setup};
use super::summary::Summary;
use crate::input::Device;
use crate::output::{Drawing, Output};
use crate::pack::Sources;
use crate::problem::Problem;
use crate::script::{Snapshot, Vm};
use crate::sim::{Chosen, Program, Sim};
use crate::world::{Id, SIMULATION, Skill};

pub struct Game {
    /// The simulation, which is shared with the scripts' bindings.
    pub(super) sim: Rc<RefCell<Sim>>,
    pub(super) vm: Vm,
    pub setup: Setup,
    pub(super) bot: Bot,
    pub(super) lives_before_tick: i64,
    /// The time spent on moving objects, hit handlers included. It is `None` unless it is being measured.
    pub motion_time: Option<Duration>,
}

pub struct Checkpoint {
    pub snapshot: Snapshot,
    bot: Bot,
}

impl Game {
    /// Loads the scripts, without beginning a level.
    pub fn load(sources: Sources, setup: Setup) -> Result<Self, Problem> {
        let sim = Rc::new(RefCell::new(Sim::new(setup.seed)));
        let simulation = setup.replays.unwrap_or(SIMULATION);
        sim.borrow_mut().set_simulation(simulation);
        let vm = Vm::new(sim.clone(), simulation)?;
        let (scripts, program) = vm.load(sources, setup.seed)?;
        vm.set_scripts(scripts);
        sim.borrow_mut().set_program(program);
        Ok(Self {
            sim,
            vm,
            bot: Bot::new(setup.bot.then_some(setup.skill)),
            lives_before_tick: 0,
            setup,
            motion_time: None,
        })
    }

    pub fn begin(&self) -> Result<(), Problem> {
        let Setup { carried, high_score, difficulty, bindings, players, ref level, ref options, .. } = self.setup;
        let index = level.as_deref().map_or(Ok(0), |wanted| self.program().find_level(wanted));
        let index = index.map_err(|reason| Problem::new(LEVEL_FLAG, None, reason))?;
        self.program().options.check(options).map_err(|reason| Problem::new(OPTION_FLAG, None, reason))?;
        self.sim_mut().begin_game(carried, high_score, difficulty, bindings, players);
        self.set_options(options);
        self.sim_mut().set_online(self.setup.is_online);
        self.sim_mut().set_display(self.setup.device, self.setup.is_upright);
        if let Some(date) = &self.setup.date {
            self.sim_mut().set_date(date);
        }
        self.vm.set_saved(&self.setup.saved)?;
        self.vm.restore_continue_state(&self.setup.continue_state)?;
        self.enter(index, None)?;
        self.vm.reap()
    }

    pub fn sim(&self) -> Ref<'_, Sim> {
        self.sim.borrow()
    }

    pub(super) fn sim_mut(&self) -> RefMut<'_, Sim> {
        self.sim.borrow_mut()
    }

    /// Changes the display outside any tick. Only the game behind the title may do that, since nothing records it.
    pub fn set_display(&self, device: Device, is_upright: bool) {
        self.sim_mut().set_display(device, is_upright);
    }

    /// Changes the options outside any tick, which again only the game behind the title may do.
    pub fn set_options(&self, options: &Chosen) {
        self.sim_mut().set_options(options);
    }

    pub fn program(&self) -> Rc<Program> {
        self.sim().program.clone()
    }

    /// Speeds up a game that nobody will see. Its drawings are checked but not kept, and a tick now and then is long.
    pub fn go_unseen(&self) {
        self.vm.go_unseen();
    }

    /// Returns the drawings of the last `on_draw`.
    pub fn drawings(&self) -> impl std::ops::Deref<Target = Vec<Drawing>> {
        self.vm.drawings()
    }

    /// Returns the prints, cues and warnings since the last call.
    pub fn take_output(&self) -> Output {
        self.vm.take_output()
    }

    /// Runs a console line. After an error the game must be restored.
    pub fn evaluate(&self, line: &str) -> Result<String, Problem> {
        let text = self.vm.watched(|| self.vm.evaluate(line))?;
        self.vm.reap().map(|()| text)
    }

    /// Makes a ball hit a brick, wherever the two are.
    pub fn strike(&self, brick: Id, ball: Id, damage: f64) -> Result<(), Problem> {
        self.sim_mut().hit_brick(brick, Some(ball), damage);
        self.vm.watched(|| self.vm.drain())
    }

    /// Returns whether progress should be stored after the last tick. That is so when a level begins, at a checkpoint,
    /// at the game's end, and with `permadeath` when a life is lost.
    pub fn is_at_milestone(&self) -> bool {
        let sim = self.sim();
        let has_lost_life = sim.program.has_permadeath && sim.lives < self.lives_before_tick;
        sim.stage.entry.tick == sim.tick || sim.stage.checkpoint == Some(sim.tick) || sim.is_over() || has_lost_life
    }

    /// Returns `game.saved` as the JSON that is stored.
    pub fn saved(&self) -> Result<serde_json::Value, Problem> {
        self.vm.saved()
    }

    /// Fails if `game.saved` or the continue state holds a value that cannot be stored.
    pub fn check_storable(&self) -> Result<(), Problem> {
        let continue_state = self.sim().stage.continue_state.clone();
        self.saved().and(continue_state).map(drop)
    }

    pub fn players(&self) -> u8 {
        self.sim().controls.players
    }

    /// Returns the skill of the bot that plays for a player, if one does.
    pub fn stand_in(&self, player: u8) -> Option<Skill> {
        self.bot.stand_ins[usize::from(player - 1)]
    }

    pub fn tick_count(&self) -> u64 {
        self.sim().tick
    }

    pub fn is_over(&self) -> bool {
        self.sim().is_over()
    }

    pub fn checkpoint(&self) -> Result<Checkpoint, Problem> {
        Ok(Checkpoint { snapshot: self.vm.snapshot()?, bot: self.bot.clone() })
    }

    pub fn restore(&mut self, checkpoint: &Checkpoint) -> Result<(), Problem> {
        self.bot.clone_from(&checkpoint.bot);
        self.vm.restore(&checkpoint.snapshot)
    }

    /// Runs `work`, and rolls the game back if it fails.
    pub fn attempt<R>(&mut self, work: impl FnOnce(&mut Self) -> Result<R, Problem>) -> Result<R, Problem> {
        let before = self.checkpoint()?;
        work(self).or_else(|problem| self.restore(&before).and(Err(problem)))
    }

    /// Runs `work`, drops its output, and rolls the game back.
    pub fn dry_run<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> Result<R, Problem> {
        let before = self.checkpoint()?;
        let result = self.silently(work);
        self.restore(&before).map(|()| result)
    }

    /// Runs `work`, and drops its prints, cues and warnings.
    pub fn silently<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> R {
        let earlier = self.take_output();
        let result = work(self);
        self.vm.put_output_back(earlier);
        result
    }

    pub fn summary(&self) -> Result<Summary, Problem> {
        let hash = format!("{:016x}", self.vm.hash()?);
        let sim = self.sim();
        Ok(Summary {
            status: sim.status.name(),
            tick: sim.tick,
            level: sim.level().title.to_string(),
            score: sim.score,
            lives: sim.lives,
            bricks: sim.world.bricks.arena().count(),
            balls: sim.world.balls.count(),
            hash,
        })
    }
}
