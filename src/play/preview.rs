//! Previews what the current code would do, without changing the game.

use std::time::Duration;

use super::game::Game;
use crate::input::{Input, InputKind};
use crate::problem::Problem;
use crate::world::{Brick, Form, Id, MAX_PLAYERS, Origin, Rgba, TICKS_PER_SECOND, Vec2, WorkTime};

const TICKS_AHEAD: u64 = 3 * TICKS_PER_SECOND;
const MOST_PATHS: usize = 100;

#[derive(Clone)]
pub struct BallPath {
    /// The tick of the first point. The path has one point for each tick.
    pub first_tick: u64,
    pub points: Vec<Vec2>,
    pub radius: f64,
}

impl Game {
    /// Predicts each ball's path over the next seconds if the players released every input. It stops after `budget` of
    /// CPU time.
    pub fn paths(&mut self, budget: Duration) -> Result<Vec<BallPath>, Problem> {
        let mut inputs: Vec<Input> = self.sim().controls.releases().collect();
        let sticks = (1..=MAX_PLAYERS).flat_map(|player| [0, 1].map(|axis| InputKind::Stick(axis, 0.0).by(player)));
        inputs.extend(sticks.filter(|_| !self.setup.bot));
        self.paths_on(self.tick_count() + TICKS_AHEAD, budget, |game| {
            game.sim_mut().release_mouse();
            std::mem::take(&mut inputs)
        })
    }

    /// Predicts each ball's path up to the tick `until` or the level's end. `inputs` supplies the inputs of each tick.
    pub(super) fn paths_on(
        &mut self,
        until: u64,
        budget: Duration,
        mut inputs: impl FnMut(&Self) -> Vec<Input>,
    ) -> Result<Vec<BallPath>, Problem> {
        let started = WorkTime::now();
        self.dry_run(|game| {
            let (level, mut paths) = (game.sim().stage.entry.tick, Vec::<(Id, BallPath)>::new());
            while game.sim().stage.entry.tick == level {
                let sim = game.sim();
                for (id, ball) in sim.world.balls.iter().take(MOST_PATHS) {
                    let at = paths.iter().position(|(known, _)| *known == id).unwrap_or(paths.len());
                    let radius = ball.radius(sim.world.modifiers());
                    paths.extend(
                        (at == paths.len())
                            .then(|| (id, BallPath { first_tick: sim.tick, points: Vec::new(), radius })),
                    );
                    paths[at].1.points.push(sim.world.ball_position(ball));
                }
                drop(sim);
                let mut inputs = inputs(game);
                if game.is_over()
                    || game.tick_count() >= until
                    || started.elapsed() > budget
                    || game.tick(&mut inputs).is_err()
                {
                    break;
                }
            }
            paths.into_iter().map(|(_, path)| path).collect()
        })
    }

    /// Runs `on_draw` again to refill the list of drawings, and undoes any change that it makes to the scripts' state.
    pub fn redraw(&mut self) -> Result<(), Problem> {
        let drawings =
            self.dry_run(|game| game.vm.watched(|| game.vm.run_draw()).map(|()| game.drawings().clone()))??;
        *self.vm.drawings() = drawings;
        Ok(())
    }

    /// Returns the visible bricks with which a level begins. After an error, it returns the bricks made so far.
    pub fn bricks_of(&mut self, index: usize, most: usize) -> Vec<(Form, Rgba)> {
        let look = |game: &mut Self| {
            _ = game.enter(index, None);
            let sim = game.sim();
            let visible = sim.world.bricks.arena().iter().filter(|(_, brick)| brick.visible);
            visible.take(most).map(|(_, brick)| (brick.form(), brick.color.rgba())).collect()
        };
        self.dry_run(look).unwrap_or_default()
    }

    /// Returns the bricks that a level's `build` makes.
    pub fn built_bricks_of(&mut self, index: usize, most: usize) -> Vec<Brick> {
        let entry = self.sim().stage.entry;
        let look = |game: &mut Self| {
            _ = game.enter(index, Some(entry));
            let sim = game.sim();
            let bricks = sim.world.bricks.arena().iter().map(|(_, brick)| brick);
            bricks.filter(|brick| brick.origin == Origin::Build).take(most).cloned().collect()
        };
        self.dry_run(look).unwrap_or_default()
    }
}
