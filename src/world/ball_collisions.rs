//! This module moves the balls that collide with each other, resolving their contacts in order of time of impact. A
//! ball's next contact is recomputed when its turn comes, since a script or another ball may have changed it.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rand::Rng;
use smallvec::SmallVec;

use super::arena::Id;
use super::ball::Ball;
use super::contact::Contact;
use super::falling::Trajectory;
use super::fitted_grid::fit_grid;
use super::geometry::{Rect, SLOP, Vec2, heading_of};
use super::grid::Grid;
use super::hull::meet_circle;
use super::model::World;
use super::rebound::{ContactResponse, restitution_threshold};
use super::search::SweepResult;
use super::sweep_state::{MOST_CONTACTS, Support, SweepState};
use super::units::{DT, MAX_BALL_SPEED};

/// A collision between balls counts as this many contacts toward `MOST_CONTACTS`, so that a pile soon stops for the
/// rest of the tick.
const PAIR_COST: u32 = 8;
/// The most that depenetration moves a ball out of other balls, in pixels per tick.
const NUDGE: f64 = 0.5;
/// A ball under gravity that is slower than this, in pixels per second, is taken to lie on something.
const LYING_SPEED: f64 = 10.0;
/// A ball whose centre lies in this many others is in a crowd, since all on one spot would be pairs.
const MOST_ON_A_SPOT: usize = 8;

struct MovingBall {
    id: Id,
    sweep_state: SweepState,
    trajectory: Trajectory,
    radius: f64,
    /// The ball's swept box in the broad phase, in grid coordinates.
    area: Rect,
    /// The number of the ball's latest queue entry. Entries with any other number are stale.
    generation: u32,
    /// Whether the ball only drifts out of a crowd, and looks for no collisions. Other balls still bounce off it.
    is_crowded: bool,
}

impl MovingBall {
    /// Returns the ball's position when `left` seconds of the tick remain, and its displacement from then on.
    fn path_from(&self, left: f64) -> (Vec2, Vec2) {
        let rest = self.trajectory.step * (left / self.sweep_state.seconds);
        (self.trajectory.from + self.trajectory.step - rest, rest)
    }
}

#[derive(Default)]
pub struct BallCollisions {
    movers: Vec<MovingBall>,
    /// The broad phase fitted to these balls, with its origin on the field and its scale. It is `None` until the balls
    /// start moving. An entry has `Id::nth` of its index in `movers`.
    grid: Option<(Grid, Vec2, f64)>,
    /// The pending contacts, earliest first. An entry holds the bits of the seconds left (which sort as the floats do),
    /// an index into `movers`, and that ball's ticket.
    queue: BinaryHeap<(u64, Reverse<usize>, u32)>,
}

impl BallCollisions {
    pub fn join(&mut self, id: Id, sweep_state: SweepState) {
        let area = Rect::around(Vec2::ZERO, 0.0);
        self.movers.push(MovingBall {
            id,
            sweep_state,
            trajectory: Trajectory::default(),
            radius: 0.0,
            area,
            generation: 0,
            is_crowded: false,
        });
    }

    fn enqueue(&mut self, index: usize, left: f64) {
        self.movers[index].generation += 1;
        self.queue.push((left.to_bits(), Reverse(index), self.movers[index].generation));
    }

    /// Recomputes a ball's trajectory, and returns whether it has changed.
    fn plan(&mut self, world: &World, index: usize) -> bool {
        let (mover, Some((grid, corner, scale))) = (&mut self.movers[index], &mut self.grid) else { return false };
        let Some(ball) = world.balls.living(mover.id) else {
            return std::mem::take(&mut mover.sweep_state.seconds) > 0.0;
        };
        let (trajectory, radius) = (world.trajectory(ball, &mover.sweep_state), ball.radius(&world.modifiers));
        if (trajectory, radius) == (mover.trajectory, mover.radius) {
            return false;
        }
        let area = Rect::around((trajectory.from - *corner) * *scale, (radius + SLOP) * *scale)
            .swept(trajectory.step * *scale);
        grid.relocate(Id::nth(index), mover.area, area);
        (mover.trajectory, mover.radius, mover.area) = (trajectory, radius, area);
        true
    }

    /// Returns the ball of a grid entry with its index, if it is another one that still moves.
    #[inline(always)]
    fn other_than(&self, index: usize, entry: Id) -> Option<(usize, &MovingBall)> {
        let other = entry.slot() as usize - 1;
        Some((other, &self.movers[other])).filter(|(_, mover)| other != index && mover.sweep_state.seconds > 0.0)
    }

    /// Returns the move that would take a ball out of those that it overlaps, and whether it is in a crowd.
    fn nudge(&self, index: usize, may_be_crowded: bool) -> (Vec2, bool) {
        let (mover, Some((grid, ..))) = (&self.movers[index], &self.grid) else { return (Vec2::ZERO, false) };
        let (mut nudge, mut covering) = (Vec2::ZERO, SmallVec::<[Id; MOST_ON_A_SPOT]>::new());
        let own_way = LazyCell::new(|| heading_of(137.5 * index as f64));
        let is_crowded = grid.any(mover.area, |entry| {
            let Some((_, other)) = self.other_than(index, entry.id) else { return false };
            let offset = mover.trajectory.from - other.trajectory.from;
            let overlap = mover.radius + other.radius - offset.length();
            if overlap > 1e-3 {
                nudge += offset.try_normalize().unwrap_or_else(|| *own_way) * overlap / 2.0;
            }
            if overlap > mover.radius && may_be_crowded && !covering.contains(&entry.id) {
                covering.push(entry.id);
            }
            covering.len() == MOST_ON_A_SPOT
        });
        (nudge, is_crowded)
    }

    fn start_moving(&mut self, world: &mut World, give_up: impl Fn() -> bool) {
        let place = |mover: &MovingBall| world.balls.get(mover.id).map_or(Vec2::ZERO, Ball::position);
        let reach = |ball: &Ball| ball.radius(&world.modifiers) + ball.speed(&world.modifiers) * DT;
        let reaches = self.movers.iter().filter_map(|mover| world.balls.get(mover.id).map(reach));
        let (bounds, scale) = fit_grid(&self.movers.iter().map(place).collect::<Vec<_>>(), reaches);
        let mut grid = Grid::new(bounds.size() * scale);
        for (index, mover) in self.movers.iter_mut().enumerate() {
            mover.area.center = (place(mover) - bounds.min()) * scale;
            grid.insert(Id::nth(index), mover.area);
        }
        self.grid = Some((grid, bounds.min(), scale));
        let all = (0..self.movers.len()).take_while(|_| !give_up());
        all.clone().for_each(|index| _ = self.plan(world, index));
        for index in all {
            let (mover, (nudge, is_crowded)) = (&self.movers[index], self.nudge(index, world.thins_crowds));
            // A lying ball that grows into another is left to the solver, which reports the hit and parts the two.
            let is_lying = |ball: &Ball| ball.body().gravity != 0.0 && ball.speed(&world.modifiers) < LYING_SPEED;
            if nudge != Vec2::ZERO && world.balls.living(mover.id).is_some_and(is_lying) {
                world.bodies.entering.push(mover.id);
            }
            self.movers[index].is_crowded = is_crowded;
            self.movers[index].sweep_state.owed += nudge.clamp_length_max(NUDGE);
            self.plan(world, index);
            self.enqueue(index, DT);
        }
    }

    /// Finds a ball's first collision with another ball. Returns the seconds left at that time, the other ball's index
    /// and the normal.
    fn first_pair(&self, index: usize) -> Option<(f64, usize, Vec2)> {
        let (mover, mut first) = (&self.movers[index], None::<(f64, usize, Vec2)>);
        let (grid, ..) = self.grid.as_ref().filter(|_| !mover.is_crowded)?;
        grid.visit(mover.area, |entry| {
            let Some((place, other)) = self.other_than(index, entry.id) else { return };
            let left = mover.sweep_state.seconds.min(other.sweep_state.seconds);
            let ((from, step), (other_from, other_step)) = (mover.path_from(left), other.path_from(left));
            if let Some((at, normal)) = meet_circle(from - other_from, step - other_step, mover.radius + other.radius)
                && first.is_none_or(|(known, ..)| left * (1.0 - at) > known)
            {
                first = Some((left * (1.0 - at), place, normal));
            }
        });
        first
    }

    /// Sweeps a ball against everything but other balls. Returns the seconds left at the impact, and the sweep's
    /// result.
    fn first_obstacle(&self, world: &World, index: usize) -> (f64, SweepResult) {
        let MovingBall { id, sweep_state, trajectory, .. } = &self.movers[index];
        let flying = world.balls.living(*id).filter(|ball| !ball.is_held() && sweep_state.contacts < MOST_CONTACTS);
        let ahead = flying.map_or(SweepResult::Nothing, |ball| world.sweep_along(ball, trajectory, sweep_state));
        (sweep_state.seconds * (1.0 - ahead.at().clamp(0.0, 1.0)), ahead)
    }

    /// Advances the colliding balls to their next contact. The contract is that of `Flight::next`.
    pub fn next(&mut self, world: &mut World, rng: &mut impl Rng, give_up: impl Fn() -> bool) -> Option<(Id, Contact)> {
        let is_awake = |mover: &MovingBall| world.balls.living(mover.id).is_some_and(|ball| !world.is_asleep(ball));
        if self.grid.is_none() && self.movers.iter().any(is_awake) {
            self.start_moving(world, &give_up);
        }
        while let Some((_, Reverse(mut index), generation)) = self.queue.pop().filter(|_| !give_up()) {
            self.plan(world, index);
            if generation != self.movers[index].generation || self.movers[index].sweep_state.seconds == 0.0 {
                continue;
            }
            let (left, mut ahead) = self.first_obstacle(world, index);
            let pair = self.first_pair(index).filter(|pair| pair.0 > left);
            let due = pair.map_or(left, |pair| pair.0);
            self.enqueue(index, due);
            if self.queue.peek().is_some_and(|first| first.0 > due.to_bits()) {
                continue;
            } else if let Some((_, other, normal)) = pair {
                if self.plan(world, other) {
                    self.enqueue(other, self.movers[other].sweep_state.seconds);
                    continue;
                }
                let (other_left, other_ahead) = self.first_obstacle(world, other);
                if other_left <= due {
                    match self.collide(world, [index, other], due, normal) {
                        Some(true) => return Some((self.movers[index].id, Contact::Ball(self.movers[other].id))),
                        _ => continue,
                    }
                }
                (index, ahead) = (other, other_ahead);
            }
            let MovingBall { id, sweep_state, trajectory, .. } = &mut self.movers[index];
            let (id, contact) = (*id, world.follow(*id, trajectory, ahead, sweep_state, rng));
            self.plan(world, index);
            self.enqueue(index, self.movers[index].sweep_state.seconds);
            if let Some(contact) = contact {
                return Some((id, contact));
            }
        }
        None
    }

    /// Advances two balls to their time of impact and resolves the collision, whose normal points at the first ball.
    /// Returns whether it counts as a hit.
    fn collide(&mut self, world: &mut World, pair: [usize; 2], left: f64, normal: Vec2) -> Option<bool> {
        for index in pair {
            let MovingBall { id, sweep_state, trajectory, .. } = &mut self.movers[index];
            world.advance(*id, trajectory, 1.0 - left / sweep_state.seconds, sweep_state);
            (sweep_state.seconds, sweep_state.contacts) = (left, sweep_state.contacts + PAIR_COST);
        }
        let ContactResponse { is_hit, rests } = world.apply_impulse(pair.map(|index| self.movers[index].id), normal)?;
        for index in pair {
            self.movers[index].sweep_state.supports.retain(|_| rests);
            self.plan(world, index);
        }
        // If gravity still presses the balls together, each becomes a support for the other.
        let closing = -(self.movers[pair[0]].trajectory.step - self.movers[pair[1]].trajectory.step).dot(normal);
        let ids = pair.map(|index| self.movers[index].id);
        // The sweep cannot pass weight on from ball to ball, so a ball that lies on another is left to the solver.
        let pulls = pair.map(|index| self.movers[index].trajectory.pull);
        if rests && closing > 1e-9 && (pulls[1] - pulls[0]).dot(normal) > 1e-6 {
            world.bodies.entering.extend(ids);
        }
        for ((index, normal), other) in pair.into_iter().zip([normal, -normal]).zip([ids[1], ids[0]]) {
            let support = Support { contact: Contact::Ball(other), normal, is_still: true };
            self.movers[index].sweep_state.supports.extend((closing > 0.0).then_some(support));
            self.plan(world, index);
            self.enqueue(index, left);
        }
        Some(is_hit)
    }
}

impl World {
    /// Applies the collision impulse to two balls that touch.
    fn apply_impulse(&mut self, ids: [Id; 2], normal: Vec2) -> Option<ContactResponse> {
        let (modifiers, a, b) = (self.modifiers, self.balls.living(ids[0])?, self.balls.living(ids[1])?);
        let approach = (b.velocity(&modifiers) - a.velocity(&modifiers)).dot(normal).max(0.0);
        let parting = approach * a.body().bounciness * b.body().bounciness;
        let rests = parting <= restitution_threshold(a.body().gravity.abs().max(b.body().gravity.abs()));
        let is_hit = !a.body().touching.contains(&Contact::Ball(ids[1]));
        // Only the masses' ratio counts. Squares of radii round as they did in games that were recorded without `mass`.
        let masses = match a.body().material.mass.or(b.body().material.mass) {
            Some(_) => [a, b].map(|ball| ball.mass(&modifiers)),
            None => [a, b].map(|ball| ball.radius(&modifiers) * ball.radius(&modifiers)),
        };
        let mass = a.mass(&modifiers);
        let change = normal * ((approach + if rests { 0.0 } else { parting }) / (masses[0] + masses[1]));
        for (own, share) in [(0, masses[1]), (1, -masses[0])] {
            let ball = self.balls.living_mut(ids[own])?;
            ball.set_velocity(
                (ball.velocity(&modifiers) + change * share).clamp_length_max(MAX_BALL_SPEED),
                &modifiers,
            );
            if rests {
                ball.touch(Contact::Ball(ids[1 - own]));
            }
        }
        self.rub(ids[0], Contact::Ball(ids[1]), normal, mass * masses[1] * change.dot(normal));
        Some(ContactResponse { is_hit, rests })
    }
}
