//! Begins and ends levels.

use super::game::Game;
use crate::problem::Problem;
use crate::sim::{Actor, Hook, Level, LevelEntry, Outcome, Status};
use crate::world::Object;

impl Game {
    /// Lets this tick's `win`, `lose` or `next_level` take effect.
    pub(super) fn settle_outcome(&self) -> Result<(), Problem> {
        let outcome = self.sim_mut().take_outcome();
        let (next, count) = (self.sim().stage.next(), self.sim().stage.count);
        let status = match outcome {
            None => return Ok(()),
            Some(Outcome::NextLevel) if next < count => return self.enter(next, None),
            Some(Outcome::GoTo(index)) => return self.enter(index.min(count - 1), None),
            Some(Outcome::NextLevel | Outcome::Win) => Status::Won,
            Some(Outcome::Lose) => Status::Lost,
        };
        self.sim_mut().finish(status);
        self.stop_actors()?;
        self.vm.cancel_choices(|_, _| true)
    }

    /// Lets this tick's `game.checkpoint` take effect.
    pub(super) fn settle_checkpoint(&self) {
        if self.sim().stage.checkpoint == Some(self.tick_count()) {
            let continue_state = self.vm.capture_continue_state();
            self.sim_mut().take_checkpoint(continue_state);
        }
    }

    /// Leaves the level for another. Going to the same one restarts it with the score and lives that it began with.
    pub fn go_to(&self, index: usize) -> Result<(), Problem> {
        let again =
            Some(&self.sim().stage).filter(|stage| stage.index == index && !stage.is_orphan).map(|stage| stage.entry);
        self.vm.cancel_choices(|_, _| true)?;
        self.enter(index.min(self.program().levels.len() - 1), again)?;
        self.vm.reap()
    }

    fn stop_actors(&self) -> Result<(), Problem> {
        let vm = &self.vm;
        vm.watched(|| {
            self.sim_mut().stop_level_powerups();
            vm.drain()?;
            vm.call_each(Hook::Stop, &[])
        })?;
        self.drop_effects()
    }

    pub(super) fn drop_effects(&self) -> Result<(), Problem> {
        self.sim_mut().drop_effects();
        self.vm.cancel_timers(|_, _| true)
    }

    pub(super) fn enter(&self, index: usize, again: Option<LevelEntry>) -> Result<(), Problem> {
        let vm = &self.vm;
        if !self.is_over() {
            self.stop_actors()?;
        }
        self.sim_mut().remove_all();
        vm.watched(|| vm.drain())?;
        self.sim_mut().remove_all();
        self.drop_effects()?;
        let level = self.program().levels[index].clone();
        let actor = vm.new_actor(&level.def)?;
        let continue_state = vm.capture_continue_state();
        self.init_rules(&level)?;
        self.sim_mut().enter_level(index, actor.clone(), again, continue_state);
        self.populate_level(&actor)?;
        self.sim_mut().begin_level_sequences();
        vm.watched(|| vm.drain().and_then(|()| vm.call_each(Hook::Start, &[])))?;
        self.settle_checkpoint();
        Ok(())
    }

    /// Creates the state of each of a level's rules, unless the rule has run before in this game.
    pub(super) fn init_rules(&self, level: &Level) -> Result<(), Problem> {
        let rules = self.sim().new_rules(level);
        rules.iter().try_for_each(|rule| self.vm.new_actor(rule).map(|actor| self.sim_mut().init_rule(actor)))
    }

    /// Fills an empty world with the level: its settings, its map and what `build` makes.
    pub(super) fn populate_level(&self, actor: &Actor) -> Result<(), Problem> {
        let level = self.sim().level().clone();
        self.sim_mut().apply_level_settings();
        self.vm.clear_paddle_state()?;
        self.lay_map(&level)?;
        self.build(actor)?;
        let built: Vec<Object> = {
            let sim = self.sim();
            let counts = |object: &Object| {
                !matches!(object, Object::Brick(_) | Object::Joint(_))
                    || sim.stage.build_saw_map
                    || sim.is_built(*object)
            };
            sim.world.objects().filter(counts).collect()
        };
        let fingerprint = self.vm.fingerprint(&built)?;
        self.sim_mut().note_built(fingerprint);
        Ok(())
    }

    pub(super) fn lay_map(&self, level: &Level) -> Result<(), Problem> {
        let laid =
            level.map.cells().map(|(row, col, cell)| Ok(((row, col), self.vm.add_map_brick(level, cell, (row, col))?)));
        let cells = laid.collect::<Result<_, Problem>>()?;
        let listed = (0..level.listed.list().len()).map(|index| self.vm.add_listed_brick(level, index));
        let listed = listed.collect::<Result<_, _>>()?;
        self.sim_mut().set_placed_bricks(cells, listed);
        Ok(())
    }

    pub(super) fn build(&self, actor: &Actor) -> Result<(), Problem> {
        let building = self.sim_mut().begin_build();
        let saw_bricks = self.vm.watched(|| self.vm.call_build(actor))?;
        self.sim_mut().end_build(building, saw_bricks);
        Ok(())
    }
}
