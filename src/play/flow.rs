//! How levels begin and end.

use std::collections::BTreeMap;
use std::rc::Rc;

use rand::{RngExt, SeedableRng};

use super::Game;
use crate::problem::Problem;
use crate::script::schema::Fields;
use crate::script::{Actor, Def, Entry, Hook, Level, Outcome, Phase, Rng, Stage, Status};
use crate::world::{Object, Origin, Paddle};

impl Game {
    /// Lets this tick's `win`, `lose` or `next_level` take effect.
    pub(super) fn settle_outcome(&self) -> Result<(), Problem> {
        let (outcome, next, count) = {
            let sim = &mut *self.vm.sim_mut();
            let (is_bare, outcome) = (sim.world.bricks.remaining() == 0, sim.outcome.take());
            let stage = &mut sim.stage;
            stage.emptied &= is_bare;
            (outcome.filter(|outcome| !stage.emptied || *outcome == Outcome::Lose), stage.next(), stage.count)
        };
        let status = match outcome {
            None => return Ok(()),
            Some(Outcome::NextLevel) if next < count => return self.enter(next, None),
            Some(Outcome::NextLevel | Outcome::Win) => Status::Won,
            Some(Outcome::Lose) => Status::Lost,
        };
        self.vm.sim_mut().status = status;
        self.stop_actors()
    }

    /// Leaves the level for another. Going to the same one restarts it with the score and lives that it began with.
    pub fn go_to(&self, index: usize) -> Result<(), Problem> {
        let again = Some(&self.vm.sim().stage)
            .filter(|stage| stage.index == index && !stage.is_orphan)
            .map(|stage| stage.entry);
        self.enter(index.min(self.vm.program().levels.len() - 1), again)?;
        self.vm.reap()
    }

    fn stop_actors(&self) -> Result<(), Problem> {
        let vm = &self.vm;
        vm.watched(|| {
            vm.stop_powerups(|_| true);
            vm.drain()?;
            vm.call_each(Hook::Stop, &[])
        })?;
        self.drop_effects()
    }

    /// Ends whatever an `on_stop` has started, so that no effect outlives its level.
    pub(super) fn drop_effects(&self) -> Result<(), Problem> {
        self.vm.stop_powerups(|_| true);
        self.vm.drop_events();
        self.vm.sim_mut().outcome = None;
        self.vm.cancel_timers(|_, _| true)
    }

    pub(super) fn enter(&self, index: usize, again: Option<Entry>) -> Result<(), Problem> {
        let vm = &self.vm;
        if !self.is_over() {
            self.stop_actors()?;
        }
        vm.remove_all();
        vm.watched(|| vm.drain())?;
        vm.remove_all();
        self.drop_effects()?;
        let program = vm.program();
        let level = program.levels[index].clone();
        let actor = vm.new_actor(&level.def)?;
        self.hire_rules(&level)?;
        {
            let sim = &mut *vm.sim_mut();
            let was_lost = std::mem::replace(&mut sim.status, Status::Playing) == Status::Lost;
            let entry = again.unwrap_or_else(|| {
                let lives = if was_lost { program.lives } else { sim.lives };
                Entry { score: sim.score, lives, seed: sim.rng.random(), ..Entry::default() }
            });
            (sim.score, sim.lives, sim.held_until) = (entry.score, entry.lives, 0);
            let entry = Entry { tick: sim.tick, clock: sim.clock, ..entry };
            sim.stage = Stage::new(level, actor.clone(), index, program.levels.len(), entry);
        }
        vm.actors_changed();
        self.furnish(&actor)?;
        vm.watched(|| vm.drain().and_then(|()| vm.call_each(Hook::Start, &[])))
    }

    /// Gives each of a level's rules its state, unless it has run before in this game.
    pub(super) fn hire_rules(&self, level: &Level) -> Result<(), Problem> {
        let is_new = |rule: &&Rc<Def>| !self.vm.sim().rules.contains_key(&rule.name);
        for rule in level.rules.iter().filter(is_new) {
            let actor = self.vm.new_actor(rule)?;
            self.vm.sim_mut().rules.insert(rule.name.clone(), actor);
        }
        Ok(())
    }

    /// Fills an empty world with the level: its settings, its map and what `build` makes.
    pub(super) fn furnish(&self, actor: &Actor) -> Result<(), Problem> {
        let vm = &self.vm;
        let level = vm.sim().level().clone();
        {
            let (sim, settings) = (&mut *vm.sim_mut(), &level.settings);
            sim.world.set_field(settings.size, settings.walls, settings.floor);
            sim.world.bounce = settings.bounce;
            sim.world.paddle = Paddle { present: settings.has_paddle, ..Paddle::absent() };
            sim.tune_paddle(&Fields::default(), &settings.paddle);
            sim.world.paddle.previous = sim.world.paddle.position;
        }
        self.lay_map(&level)?;
        self.build(actor)?;
        let sim = vm.sim();
        let stage = &sim.stage;
        let is_built = |object: &Object| match *object {
            Object::Brick(id) => {
                stage.build_saw_map
                    || sim.world.bricks.arena().get(id).is_some_and(|brick| brick.origin == Origin::Build)
            }
            _ => true,
        };
        let built: Vec<Object> = sim.world.objects().filter(is_built).collect();
        drop(sim);
        let fingerprint = vm.fingerprint(&built)?;
        vm.sim_mut().stage.built = fingerprint;
        Ok(())
    }

    pub(super) fn lay_map(&self, level: &Level) -> Result<(), Problem> {
        let laid =
            level.map.cells().map(|(row, col, cell)| Ok(((row, col), self.vm.add_map_brick(level, cell, row, col)?)));
        let cells: BTreeMap<_, _> = laid.collect::<Result<_, Problem>>()?;
        self.vm.sim_mut().stage.cells = Rc::new(cells);
        Ok(())
    }

    /// Runs `build` on a generator of its own, so that it makes the same each time.
    pub(super) fn build(&self, actor: &Actor) -> Result<(), Problem> {
        let vm = &self.vm;
        let (own_rng, balls_before) =
            (Rng::seed_from_u64(vm.sim().stage.entry.seed), vm.sim().world.balls.order().len());
        let game_rng = std::mem::replace(&mut vm.sim_mut().rng, own_rng);
        let saw_map =
            vm.sees_bricks(|| vm.watched(|| vm.in_phase(Phase::Build, || vm.call_actor(actor, Hook::Build))))?;
        let sim = &mut *vm.sim_mut();
        sim.rng = game_rng;
        let balls = sim.world.balls.order()[balls_before..].to_vec();
        let stage = &mut sim.stage;
        (stage.build_saw_map, stage.built_balls) = (saw_map && !stage.cells.is_empty(), balls);
        Ok(())
    }
}
