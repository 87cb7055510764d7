//! One game, and what happens in one tick of it.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::bot::Bot;
use crate::pack::Sources;
use crate::problem::{Problem, closest, shortened};
use crate::script::api::input::{Bindings, Input};
use crate::script::{Difficulty, Event, Hook, Program, Snapshot, Status, Vm};
use crate::world::{Contact, Flight, Id, Object};

/// The `file` of the problem that a level which is asked for does not exist.
pub const LEVEL_FLAG: &str = "--level";

/// All that a game depends on, besides its sources and its inputs.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    /// A number from 1, or a name.
    pub level: Option<String>,
    pub difficulty: Difficulty,
    pub high_score: i64,
    /// The score and lives of a game that is continued.
    pub carried: Option<(i64, i64)>,
    #[serde(default, skip_serializing_if = "Bindings::is_usual")]
    pub bindings: Bindings,
    /// A recording holds the bot's inputs, so that it outlasts this bot.
    #[serde(skip)]
    pub bot: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Summary {
    pub status: &'static str,
    pub tick: u64,
    pub level: String,
    pub score: i64,
    pub lives: i64,
    pub bricks: usize,
    pub balls: usize,
    pub hash: String,
}

pub struct Game {
    pub vm: Vm,
    pub setup: Setup,
    bot: Option<Bot>,
    /// The time that things have spent moving, hit handlers included, while it is being measured.
    pub motion_time: Option<Duration>,
}

pub struct Checkpoint {
    pub snapshot: Snapshot,
    bot: Option<Bot>,
}

pub(super) fn find_level(program: &Program, wanted: &str) -> Result<usize, Problem> {
    let levels = &program.levels;
    let wanted = crate::pack::text::composed(wanted);
    let name = wanted.strip_suffix(".lua").unwrap_or(&wanted).to_lowercase();
    let by_file = || levels.iter().position(|level| level.def.name.to_lowercase() == name);
    let by_number =
        wanted.parse::<usize>().ok().filter(|number| (1..=levels.len()).contains(number)).map(|number| number - 1);
    let by_title = || {
        let unnumbered =
            |file: &str| file.trim_start_matches(|c: char| c.is_ascii_digit() || "_- ".contains(c)).to_lowercase();
        levels.iter().position(|level| level.title.to_lowercase() == name || unnumbered(&level.def.name) == name)
    };
    by_number.or_else(by_file).or_else(by_title).ok_or_else(|| {
        let help = closest(&wanted, levels.iter().map(|level| &*level.def.name));
        let help = help.map_or(format!("the pack has {}", levels.len()), |name| format!("did you mean `{name}`?"));
        Problem::new(LEVEL_FLAG, None, format!("there is no level \"{}\"; {help}", shortened(&wanted, 60)))
    })
}

impl Game {
    /// Loads the scripts. No level has begun.
    pub fn load(sources: Sources, setup: Setup) -> Result<Self, Problem> {
        let game = Self { vm: Vm::new(setup.seed)?, bot: setup.bot.then(Bot::default), setup, motion_time: None };
        game.vm.set_program(game.vm.load(sources, game.setup.seed)?.into());
        Ok(game)
    }

    pub fn begin(&self) -> Result<(), Problem> {
        let program = self.vm.program();
        let index = self.setup.level.as_deref().map_or(Ok(0), |wanted| find_level(&program, wanted))?;
        {
            let sim = &mut *self.vm.sim_mut();
            (sim.score, sim.lives) = self.setup.carried.unwrap_or((0, program.lives));
            (sim.high_score, sim.difficulty) = (self.setup.high_score, self.setup.difficulty);
            sim.controls.bindings = self.setup.bindings;
        }
        self.enter(index, None)?;
        self.vm.reap()
    }

    pub fn tick_count(&self) -> u64 {
        self.vm.sim().tick
    }

    pub fn is_over(&self) -> bool {
        self.vm.sim().status != Status::Playing
    }

    /// Plays a tick, and adds the bot's inputs to the given ones. After an error the game must be restored.
    pub fn tick(&mut self, inputs: &mut Vec<Input>) -> Result<(), Problem> {
        if let Some(bot) = &mut self.bot {
            bot.play(&self.vm, inputs);
        }
        let vm = &self.vm;
        let is_held = {
            let sim = &mut *vm.sim_mut();
            sim.tick += 1;
            sim.world.begin_tick();
            sim.controls.begin_tick();
            sim.tick <= sim.held_until
        };
        if is_held {
            inputs.iter().for_each(|input| _ = vm.sim_mut().controls.apply(*input));
        } else {
            vm.sim_mut().clock += 1;
            let moving = vm.watched(|| {
                self.steer(inputs)?;
                vm.run_clocks()?;
                let started = self.motion_time.map(|_| Instant::now());
                self.move_things().map(|()| started)
            })?;
            self.motion_time = self.motion_time.zip(moving).map(|(total, started)| total + started.elapsed());
        }
        self.settle_outcome()?;
        vm.watched(|| vm.run_draw())?;
        vm.reap()
    }

    fn steer(&self, inputs: &[Input]) -> Result<(), Problem> {
        let vm = &self.vm;
        for input in inputs {
            let event = vm.sim_mut().controls.apply(*input);
            event.map_or(Ok(()), |event| vm.fire(event))?;
        }
        let sim = &mut *vm.sim_mut();
        sim.world.steer(sim.controls.steering());
        Ok(())
    }

    fn move_things(&self) -> Result<(), Problem> {
        let vm = &self.vm;
        let mut sprites = vm.sim().world.sprites.arena().ids();
        sprites.iter().for_each(|&id| vm.sim_mut().world.sprites.drift(id));
        self.fly_balls()?;
        sprites.retain(|&id| vm.kind_of(Object::Sprite(id)).is_some_and(|kind| kind.has(Hook::Touch)));
        self.touch(&sprites)?;
        if Vm::out_of_time() {
            let message =
                "moving everything took over a second, which is the limit for a tick; use fewer or slower objects";
            return Err(vm.sim().level().def.problem(&[], message));
        }
        Ok(())
    }

    fn fly_balls(&self) -> Result<(), Problem> {
        let vm = &self.vm;
        let mut flight = Flight::new(&vm.sim().world);
        loop {
            let mut borrowed = vm.sim_mut();
            let sim = &mut *borrowed;
            let Some((ball, contact)) = flight.next(&mut sim.world, &mut sim.rng, Vm::out_of_time) else {
                return Ok(());
            };
            let broke = match contact {
                Contact::Brick(brick) => {
                    let damage = sim.world.modifiers().damage;
                    sim.world.bricks.damage(brick, damage)
                }
                Contact::Lost => sim.world.end(Object::Ball(ball)),
                _ => false,
            };
            drop(borrowed);
            match contact {
                Contact::Brick(brick) => vm.fire_hit(brick, ball, broke),
                Contact::Wall(side) => vm.fire(Event::Wall(ball, side)),
                Contact::Paddle => vm.fire(Event::Ball(Hook::PaddleHit, ball)),
                Contact::Lost => vm.fire(Event::Ball(Hook::BallLost, ball)),
            }?;
        }
    }

    fn touch(&self, sprites: &[Id]) -> Result<(), Problem> {
        if sprites.is_empty() {
            return Ok(());
        }
        let vm = &self.vm;
        let too_many = "balls overlap sprites in more places than the limit, 4,000,000; use fewer or spread them out";
        let by_balls = vm.sim().world.ball_touches(Vm::out_of_time);
        let by_balls = by_balls.ok_or_else(|| vm.sim().level().def.problem(&[], too_many))?;
        for &sprite in sprites.iter().take_while(|_| !Vm::out_of_time()) {
            let touches = vm.sim_mut().world.new_touches(sprite, &by_balls);
            for other in touches {
                if [Object::Sprite(sprite), other].iter().all(|&object| vm.sim().world.is_alive(object)) {
                    vm.fire(Event::Touch(sprite, other))?;
                }
            }
        }
        Ok(())
    }

    pub fn checkpoint(&self) -> Result<Checkpoint, Problem> {
        Ok(Checkpoint { snapshot: self.vm.snapshot()?, bot: self.bot.clone() })
    }

    pub fn restore(&mut self, checkpoint: &Checkpoint) -> Result<(), Problem> {
        self.bot.clone_from(&checkpoint.bot);
        self.vm.restore(&checkpoint.snapshot)
    }

    /// Does work that either succeeds whole or leaves no trace.
    pub fn attempt<R>(&mut self, work: impl FnOnce(&mut Self) -> Result<R, Problem>) -> Result<R, Problem> {
        let before = self.checkpoint()?;
        work(self).or_else(|problem| self.restore(&before).and(Err(problem)))
    }

    /// Does work in silence and undoes it.
    pub fn imagine<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> Result<R, Problem> {
        let before = self.checkpoint()?;
        let result = self.silently(work);
        self.restore(&before).map(|()| result)
    }

    /// Does work whose prints and cues are dropped.
    pub fn silently<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> R {
        let earlier = self.vm.take_output();
        let result = work(self);
        self.vm.put_output_back(earlier);
        result
    }

    pub fn summary(&self) -> Result<Summary, Problem> {
        let hash = format!("{:016x}", self.vm.hash()?);
        let sim = self.vm.sim();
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
