//! Begins and ends games and levels.

use std::collections::BTreeMap;
use std::rc::Rc;

use rand::{RngExt, SeedableRng};

use super::actor::{Actor, Owner};
use super::continue_state::ContinueState;
use super::def::Def;
use super::level::Level;
use super::map::Place;
use super::options::Chosen;
use super::program::Program;
use super::stage::{LevelEntry, Stage};
use super::state::{Sim, SimState};
use super::status::{Difficulty, Outcome, Status};
use crate::input::Bindings;
use crate::problem::Problem;
use crate::sandbox::Held;
use crate::schema::Val;
use crate::world::{Id, MAX_PLAYERS, Object, Origin, Rng};

/// The state that `begin_build` saves for `end_build` while a level's `build` runs.
pub struct BuildScope {
    game_rng: Rng,
    balls_before: usize,
}

impl Sim {
    pub fn set_program(&mut self, program: Rc<Program>) {
        self.state.program = program;
    }

    pub fn set_saved(&mut self, saved: Held) {
        self.state.saved = saved;
    }

    /// Makes the game come out as it did in a simulation of this number.
    pub fn set_simulation(&mut self, simulation: u32) {
        self.state.world.thins_crowds = simulation >= 3;
    }

    pub fn set_date(&mut self, date: &str) {
        self.state.date = date.into();
    }

    pub fn set_options(&mut self, chosen: &Chosen) {
        self.state.options = self.program.options.values(chosen).into();
    }

    /// Returns the value of each option. One that an edit has added since the game began has its default.
    pub fn options(&self) -> BTreeMap<String, Val> {
        self.program.options.values(&Chosen::new()).into_iter().chain(BTreeMap::clone(&self.options)).collect()
    }

    /// Sets up a game. If the game is being continued, `carried` is its score and lives.
    pub fn begin_game(
        &mut self,
        carried: Option<(i64, i64)>,
        high_score: i64,
        difficulty: Difficulty,
        bindings: Bindings,
        players: Option<u8>,
    ) {
        let state = &mut self.state;
        (state.score, state.lives) = carried.unwrap_or((0, state.program.lives));
        (state.high_score, state.difficulty, state.controls.bindings) = (high_score, difficulty, bindings);
        state.controls.players = players.unwrap_or(state.program.players).clamp(1, MAX_PLAYERS);
    }

    /// Requests an outcome, which takes effect at the end of the tick. Only the first request in a tick counts.
    pub fn end_with(&mut self, outcome: Outcome, headline: Option<Rc<str>>) {
        if self.outcome.is_none() && !self.is_over() {
            self.state.headline = headline;
        }
        self.state.outcome.get_or_insert(outcome);
    }

    /// Takes this tick's outcome. In a level that an edit has emptied, every outcome but `Lose` is ignored.
    pub fn take_outcome(&mut self) -> Option<Outcome> {
        self.state.stage.emptied &= self.world.bricks.remaining() == 0;
        self.state.outcome.take().filter(|outcome| !self.stage.emptied || *outcome == Outcome::Lose)
    }

    pub fn finish(&mut self, status: Status) {
        self.state.status = status;
    }

    /// Stops the power-ups that do not carry over to the next level, or all of them if the game is over.
    pub fn stop_level_powerups(&mut self) {
        let is_over = self.is_over();
        self.stop_powerups(|active| is_over || !active.outlasts_level());
    }

    /// Ends whatever an `on_stop` has started, so that no effect outlives its level. The caller must cancel the timers.
    pub fn drop_effects(&mut self) {
        self.stop_level_powerups();
        let SimState { sequences, powerups, .. } = &mut self.state;
        sequences.retain(|it| powerups.iter().any(|active| it.owner == Owner::Actor(active.actor.id)));
        self.state.events.clear();
        self.state.loops.clear();
        self.state.outcome = None;
    }

    /// Returns the rules of a level that have not run in this game yet.
    pub fn new_rules(&self, level: &Level) -> Vec<Rc<Def>> {
        level.rules.iter().filter(|rule| !self.rules.contains_key(&rule.name)).cloned().collect()
    }

    pub fn init_rule(&mut self, actor: Actor) {
        self.state.rules.insert(actor.def.name.clone(), actor);
        self.state.actors_version += 1;
    }

    /// Makes the level at `index`, counted from 0, the current one. On a restart, `again` is the state it began with.
    pub fn enter_level(
        &mut self,
        index: usize,
        actor: Actor,
        again: Option<LevelEntry>,
        continue_state: Result<Rc<ContinueState>, Problem>,
    ) {
        let state = &mut self.state;
        let was_lost = std::mem::replace(&mut state.status, Status::Playing) == Status::Lost;
        let entry = again.unwrap_or_else(|| {
            let lives = if was_lost { state.program.lives } else { state.lives };
            LevelEntry { score: state.score, lives, seed: state.rng.random(), ..LevelEntry::default() }
        });
        (state.score, state.lives, state.held_until, state.speed) = (entry.score, entry.lives, 0, 1.0);
        let (levels, entry) = (&state.program.levels, LevelEntry { tick: state.tick, clock: state.clock, ..entry });
        state.stage = Stage { continue_state, ..Stage::new(levels[index].clone(), actor, index, levels.len(), entry) };
        state.filter_change = None;
        state.actors_version += 1;
    }

    /// Requests a call of `take_checkpoint` at the end of the tick.
    pub fn ask_for_checkpoint(&mut self) {
        self.state.stage.checkpoint = Some(self.tick);
    }

    /// Makes the level begin with the current score, lives and continue state when it is continued or restarted.
    pub fn take_checkpoint(&mut self, continue_state: Result<Rc<ContinueState>, Problem>) {
        let SimState { stage, score, lives, .. } = &mut self.state;
        (stage.entry.score, stage.entry.lives, stage.continue_state) = (*score, *lives, continue_state);
    }

    /// Returns the score and lives that Continue restores. With `permadeath`, quitting does not bring lost lives back.
    pub fn continued_score_and_lives(&self) -> (i64, i64) {
        let LevelEntry { score, lives, .. } = self.stage.entry;
        (score, if self.program.has_permadeath { lives.min(self.lives) } else { lives })
    }

    /// Begins the `start` sequences of the level and its rules.
    pub fn begin_level_sequences(&mut self) {
        let ids: Vec<u64> = self.actors().filter(|(_, powerup)| powerup.is_none()).map(|(actor, _)| actor.id).collect();
        ids.into_iter().for_each(|id| self.begin_sequence(Owner::Actor(id)));
    }

    /// Applies the level's field, paddle and camera settings.
    pub fn apply_level_settings(&mut self) {
        let (world, settings) = (&mut self.state.world, &self.state.stage.level.settings);
        world.set_field(settings.size, settings.walls);
        (world.bounce, *world.own_paddle_mut()) = (settings.bounce, settings.paddle.clone());
        (self.state.camera, self.state.last_camera) =
            (settings.camera(self.state.controls.is_upright), settings.camera(self.state.controls.is_upright));
        self.apply_modifiers();
        let paddle = self.state.world.own_paddle_mut();
        paddle.previous = paddle.position;
    }

    pub fn set_placed_bricks(&mut self, cells: BTreeMap<Place, Id>, listed: Vec<Id>) {
        (self.state.stage.cells, self.state.stage.listed) = (Rc::new(cells), listed.into());
        self.lay_joints();
    }

    /// Swaps in a separate random generator for `build`, so that `build` gives the same result each time it runs.
    pub fn begin_build(&mut self) -> BuildScope {
        let own_rng = Rng::seed_from_u64(self.stage.entry.seed);
        BuildScope {
            game_rng: std::mem::replace(&mut self.state.rng, own_rng),
            balls_before: self.world.balls.order().len(),
        }
    }

    pub fn end_build(&mut self, building: BuildScope, saw_bricks: bool) {
        let SimState { rng, stage, world, .. } = &mut self.state;
        *rng = building.game_rng;
        stage.built_balls = world.balls.order()[building.balls_before..].to_vec();
        stage.build_saw_map = saw_bricks && !(stage.cells.is_empty() && stage.listed.is_empty());
    }

    /// Returns whether the level's `build` created an object.
    pub fn is_built(&self, object: Object) -> bool {
        match object {
            Object::Brick(id) => self.world.bricks.arena().get(id).is_some_and(|brick| brick.origin == Origin::Build),
            Object::Sprite(id) => {
                self.world.sprites.arena().get(id).is_some_and(|sprite| sprite.origin == Origin::Build)
            }
            Object::Joint(id) => self.world.joints.arena().get(id).is_some_and(|joint| joint.origin == Origin::Build),
            Object::Ball(id) => self.stage.built_balls.contains(&id),
            Object::Paddle(id) => self.world.paddles.get(id).is_some_and(|paddle| paddle.origin == Origin::Build),
        }
    }

    /// Stores a hash of what `build` created.
    pub fn note_built(&mut self, fingerprint: u64) {
        self.state.stage.built = fingerprint;
    }
}
