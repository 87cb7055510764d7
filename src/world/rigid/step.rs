//! This module runs the solver's part of a tick.

use std::rc::Rc;

use rand::Rng;
use rapier2d_f64::prelude::{RigidBodyBuilder, RigidBodyHandle};

use super::bodies::Simulation;
use super::bricks::MOST_PAIRS;
use super::solver::owner_of;
use crate::world::contact::Contact;
use crate::world::model::World;
use crate::world::units::MAX_BODIES;

/// With more still bricks than this, each gets its body only once something comes near it.
const MOST_EAGER_BRICKS: usize = 1000;

pub const TOO_MANY_BODIES: &str = "there would be more dynamic bricks than the limit, 20,000";

impl World {
    /// Moves the dynamic bricks and the balls that lie against bodies by a tick. The other bricks and the paddles must
    /// have moved already. What scripts should hear is left in `Bodies::events`.
    #[inline]
    pub fn step_bodies(&mut self, rng: &mut impl Rng) -> Result<(), &'static str> {
        let is_needed = self.bodies.has_solver() || self.bricks.dynamic_count() > 0 || !self.bodies.entering.is_empty();
        if is_needed { self.run_solver(rng) } else { Ok(()) }
    }

    #[inline(never)]
    fn run_solver(&mut self, rng: &mut impl Rng) -> Result<(), &'static str> {
        if self.bricks.dynamic_count() > MAX_BODIES {
            return Err(TOO_MANY_BODIES);
        }
        let mut shared = self.bodies.simulation.take().unwrap_or_else(|| self.new_simulation().into());
        let balls = self.ball_changes(&shared);
        let has_work = shared.solver.islands.num_active_bodies() > 0
            || shared.has_new_bricks
            || !shared.waiting.is_empty()
            || !balls.is_empty()
            || self.bricks.has_changes()
            || self.joints.is_changed
            || self.have_barriers_changed(&shared);
        if has_work {
            let simulation = Rc::make_mut(&mut shared);
            (simulation.checks, simulation.new_pairs) = (0, 0);
            self.send_barriers(simulation);
            self.bricks.take_changes(true).into_iter().for_each(|id| self.send_brick(simulation, id));
            self.send_waiting_bricks(simulation);
            self.send_balls(simulation, balls);
            if std::mem::take(&mut self.joints.is_changed) || simulation.has_new_bricks {
                self.send_joints(simulation);
                simulation.has_new_bricks = false;
            }
            self.step_and_fetch(simulation, rng);
        }
        let pairs = shared.solver.pairs();
        if self.bricks.dynamic_count() > 0 || !shared.balls.is_empty() {
            self.bodies.simulation = Some(shared);
        } else {
            self.bodies.ball_grid = None;
            self.bricks.take_changes(false);
        }
        match pairs > 2 * MOST_PAIRS {
            true => Err("bodies touch in more places than the limit, 400,000; use fewer or spread them out"),
            false => Ok(()),
        }
    }

    fn new_simulation(&mut self) -> Simulation {
        let is_lazy = self.bricks.arena().count() - self.bricks.dynamic_count() > MOST_EAGER_BRICKS;
        let mut simulation = Simulation { is_lazy, has_new_bricks: true, ..Simulation::default() };
        simulation.ground = simulation.solver.bodies.insert(RigidBodyBuilder::fixed());
        self.bricks.take_changes(true);
        for (id, _) in self.bricks.arena().iter().filter(|(_, brick)| !is_lazy || brick.is_dynamic()) {
            self.send_brick(&mut simulation, id);
        }
        simulation
    }

    fn step_and_fetch(&mut self, simulation: &mut Simulation, rng: &mut impl Rng) {
        let were_awake: Vec<RigidBodyHandle> = simulation.solver.islands.active_bodies().collect();
        let events = simulation.solver.step();
        let impacts = self.find_impacts(simulation, events);
        let (mut bricks, mut balls) = (Vec::new(), Vec::new());
        let (bodies, awake) = (&simulation.solver.bodies, Vec::from_iter(simulation.solver.islands.active_bodies()));
        let changed = if were_awake == awake { &[][..] } else { &were_awake };
        let fallen_asleep = changed.iter().filter(|handle| bodies[**handle].is_sleeping());
        for &handle in fallen_asleep.chain(&awake).filter(|handle| bodies[**handle].is_dynamic()) {
            match owner_of(bodies[handle].user_data) {
                Contact::Brick(id) => bricks.push((id, handle)),
                Contact::Ball(id) => balls.push((id, handle)),
                _ => {}
            }
        }
        for (index, &(id, handle)) in bricks.iter().enumerate() {
            self.prefetch_bricks(simulation, &bricks[index..]);
            self.fetch_brick(simulation, id, handle);
        }
        for (index, &(id, handle)) in balls.iter().enumerate() {
            self.prefetch_balls(simulation, &balls[index..]);
            self.fetch_ball(simulation, id, handle);
        }
        impacts.into_iter().for_each(|impact| self.resolve_impact(impact, rng));
        self.fetch_forces(simulation);
    }
}
