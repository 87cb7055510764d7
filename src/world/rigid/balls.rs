//! This module hands balls from the sweep to the solver and back. The solver moves a ball only while it is slow and lies
//! near a dynamic brick or in a heap. Each of its moves is checked, and a doubtful one is left to the sweep.

use std::rc::Rc;

use rapier2d_f64::prelude::{RigidBodyBuilder, RigidBodyHandle};
use smallvec::SmallVec;

use super::bodies::{BallMotion, BallProxy, BallSetup, BodyEvent, Simulation};
use super::bricks::step_of;
use super::shapes::{self, damping, vec2, vector};
use super::solver::CONTACT_MARGIN;
use crate::world::arena::Id;
use crate::world::ball::{Ball, REST_TICKS};
use crate::world::brick::Brick;
use crate::world::contact::Contact;
use crate::world::geometry::{Rect, Vec2};
use crate::world::grid::Grid;
use crate::world::material::Material;
use crate::world::model::World;
use crate::world::processor::prefetch;
use crate::world::units::{CLEAR, DT, MAX_BODIES, MAX_BODY_SPEED};

/// A ball enters the solver within this many pixels of a body, and leaves it at twice the distance.
const NEAR: f64 = 2.0 * CONTACT_MARGIN;

/// What must change in the solver before its next step.
#[derive(Default)]
pub struct BallChanges {
    leaving: Vec<Id>,
    kicked: Vec<Id>,
    pub entering: Vec<Id>,
}

impl BallChanges {
    pub fn is_empty(&self) -> bool {
        self.leaving.is_empty() && self.kicked.is_empty() && self.entering.is_empty()
    }
}

/// Returns the longest move in a tick with which a ball enters the solver.
fn slow_step(radius: f64) -> f64 {
    CONTACT_MARGIN.min(radius / 2.0)
}

impl BallSetup {
    fn bounds(&self) -> Rect {
        Rect::around(self.position, self.radius)
    }
}

impl Simulation {
    fn kick(&mut self, id: Id, motion: BallMotion, wakes: bool) -> Option<()> {
        let proxy = self.balls.get_mut(id)?;
        let rigid = &mut self.solver.bodies[proxy.handle];
        rigid.set_linvel(vector(motion.velocity), wakes);
        // Without friction nothing would stop the spin, and a heap could never sleep.
        rigid.set_angvel(if proxy.setup.material.friction == 0.0 { 0.0 } else { motion.spin.to_radians() }, wakes);
        if wakes {
            rigid.wake_up(true);
        }
        self.solver.expect_move(proxy.handle, motion.velocity.length() * DT, proxy.setup.radius);
        proxy.motion = motion;
        Some(())
    }
}

impl World {
    fn describe(&self, ball: &Ball) -> (BallSetup, BallMotion) {
        let (body, radius, pierces) = (ball.body(), ball.radius(&self.modifiers), self.modifiers.pierce);
        let (gravity, material, collides) = (body.gravity, body.material, body.collides);
        let (velocity, is_resting) = (ball.velocity(&self.modifiers), body.still_ticks >= REST_TICKS);
        (
            BallSetup { position: ball.position, radius, gravity, material, collides, pierces },
            BallMotion { velocity, spin: body.spin, is_resting },
        )
    }

    fn is_near_body(&self, id: Id, ball: &Ball, margin: f64) -> bool {
        let (at, reach) = (ball.position, ball.radius(&self.modifiers) + margin);
        let by_ball = |grid: &Rc<Grid>| {
            grid.any(Rect::around(at, reach), |it| it.id != id && it.rect.center.distance(at) <= reach + it.rect.half.x)
        };
        let by_brick = |other: Id, brick: &Brick| {
            brick.is_dynamic() && self.stops_ball(other) && brick.solid().overlaps_circle(at, reach + step_of(brick))
        };
        let has_bricks = self.bricks.dynamic_count() > 0 && ball.is_free();
        ball.body().collides && self.bodies.ball_grid.as_ref().is_some_and(by_ball)
            || has_bricks && self.bricks.any(Rect::around(at, reach + MAX_BODY_SPEED * DT), by_brick)
    }

    /// Returns whether the solver may move a ball at all. One that a flipper strikes needs the sweep's exactness.
    fn may_be_rigid(&self, ball: &Ball, longest_glide: f64) -> bool {
        let limit = 1.5 * slow_step(ball.radius(&self.modifiers));
        (ball.is_free() || ball.body().collides)
            && !ball.is_held()
            && self.modifiers.ball_speed != 0.0
            && (longest_glide <= limit || self.push_depth(ball) <= limit)
    }

    fn is_slow(&self, ball: &Ball) -> bool {
        ball.speed(&self.modifiers) * DT <= slow_step(ball.radius(&self.modifiers))
    }

    pub(super) fn ball_changes(&mut self, simulation: &Simulation) -> BallChanges {
        let mut changes = BallChanges { entering: std::mem::take(&mut self.bodies.entering), ..BallChanges::default() };
        let paddles = self.paddles().map(|(_, paddle)| paddle.glide().length());
        let longest_glide = paddles.fold(self.bricks.longest_glide(), f64::max);
        for (id, proxy) in &simulation.balls {
            let Some(ball) = self.balls.living(id).filter(|ball| self.may_be_rigid(ball, longest_glide)) else {
                changes.leaving.push(id);
                continue;
            };
            let (setup, motion) = self.describe(ball);
            let is_kicked = motion != proxy.motion;
            // A kick may yet spread through the heap, so only one that could carry the ball through another ends its stay.
            let longest_step = if is_kicked { CLEAR * setup.radius } else { 1.5 * slow_step(setup.radius) };
            let is_loose = || motion.velocity.length() * DT > longest_step || !self.is_near_body(id, ball, 2.0 * NEAR);
            if setup != proxy.setup {
                changes.leaving.push(id);
                changes.entering.push(id);
            } else if (is_kicked || !motion.is_resting) && is_loose() && self.eased_position(ball).is_some() {
                changes.leaving.push(id);
            } else if is_kicked {
                changes.kicked.push(id);
            }
        }
        let is_pinched = |ball: &Ball| self.eased_position(ball).is_none();
        let may_enter =
            |ball: &Ball| self.may_be_rigid(ball, longest_glide) && (self.is_slow(ball) || is_pinched(ball));
        changes.entering.retain(|id| self.balls.living(*id).is_some_and(may_enter));
        if self.balls.count() > simulation.balls.len() - changes.leaving.len() {
            let is_calm = simulation.solver.islands.num_active_bodies() == 0;
            let enters = |(id, ball): &(Id, &Ball)| {
                !ball.body().is_rigid
                    && self.is_slow(ball)
                    && !(is_calm && self.is_asleep(ball))
                    && self.is_near_body(*id, ball, NEAR)
                    && self.may_be_rigid(ball, longest_glide)
            };
            changes.entering.extend(self.balls.iter().filter(enters).map(|(id, _)| id));
        }
        changes
    }

    pub(super) fn send_balls(&mut self, simulation: &mut Simulation, changes: BallChanges) {
        changes.leaving.into_iter().for_each(|id| _ = self.remove_ball(simulation, id));
        for id in changes.kicked {
            self.balls.living(id).and_then(|ball| simulation.kick(id, self.describe(ball).1, true));
        }
        changes.entering.into_iter().for_each(|id| _ = self.insert_ball(simulation, id));
    }

    fn ball_grid_mut(&mut self) -> &mut Grid {
        Rc::make_mut(self.bodies.ball_grid.get_or_insert_with(|| Grid::new(self.size).into()))
    }

    /// Moves a ball out of the shapes that it slightly overlaps, if there is room.
    fn ease(&mut self, id: Id) -> Option<()> {
        let spot = self.eased_position(self.balls.living(id).filter(|ball| !ball.is_held())?)?;
        self.balls.living_mut(id).map(|ball| ball.place(spot))
    }

    fn insert_ball(&mut self, simulation: &mut Simulation, id: Id) -> Option<()> {
        let ball = self.balls.living(id).filter(|ball| !ball.body().is_rigid && simulation.balls.len() < MAX_BODIES)?;
        let (setup, _) = self.describe(ball);
        let covers = |_: &Simulation, _, other: Rect| Some(other.center.distance(setup.position) <= other.half.x);
        if setup.collides && !simulation.has_room(self.ball_grid_mut(), setup.bounds(), covers) {
            return None;
        }
        self.ease(id);
        self.balls.living_mut(id)?.body_mut().is_rigid = true;
        let ball = self.balls.living(id)?;
        let (setup @ BallSetup { position, radius, gravity, material, collides, pierces }, motion) =
            self.describe(ball);
        let body = RigidBodyBuilder::dynamic().translation(vector(position)).gravity_scale(gravity);
        let body =
            body.linear_damping(damping(&material)).angular_damping(damping(&material)).allow_fast_rotation(true);
        let collider = shapes::of_ball(radius, material.friction, collides, pierces).mass(ball.mass(&self.modifiers));
        let handle = simulation.solver.insert(Contact::Ball(id), body, collider);
        let watched = self.watch(simulation, setup.bounds(), Rect::around(Vec2::MAX, 0.0));
        simulation.balls.insert(id, BallProxy { handle, setup, motion, watched });
        if collides {
            self.ball_grid_mut().insert(id, setup.bounds());
        }
        simulation.kick(id, motion, true)
    }

    fn remove_ball(&mut self, simulation: &mut Simulation, id: Id) -> Option<()> {
        let BallProxy { handle, setup, .. } = simulation.balls.remove(id)?;
        simulation.solver.remove(handle);
        if setup.collides {
            self.ball_grid_mut().remove(id, setup.bounds());
        }
        let body = self.balls.living_mut(id)?.body_mut();
        body.is_rigid = false;
        // The sweep forgets the ball's own contacts as it leaves them, but not those of the balls that stay.
        for contact in body.touching.clone() {
            if let Contact::Ball(other) = contact {
                self.balls.living_mut(other).into_iter().for_each(|other| other.forget_contact(Contact::Ball(id)));
            }
        }
        self.ease(id)
    }

    /// Checks a move that the solver has found. Returns the bricks that the ball enters without being stopped, or `None`
    /// if the move leads too deep into a solid shape, or through one.
    fn check_move(&self, ball: &Ball, to: Vec2) -> Option<SmallVec<[Id; 2]>> {
        let (from, radius, mut entered) = (ball.position, ball.radius(&self.modifiers), SmallVec::new());
        let blocks = |id: Id, brick: &Brick| {
            let (solid, stops) = (brick.solid(), brick.hit_data().stops_ball(&self.modifiers));
            if !stops && !ball.is_passing(id) && !entered.contains(&id) && solid.overlaps_circle(to, radius) {
                entered.push(id);
            }
            let is_crossed =
                || from.distance(to) > radius / 2.0 && solid.distance(from) > 0.0 && solid.is_crossed(from, to - from);
            stops && (solid.overlaps_circle(to, CLEAR * radius) || is_crossed())
        };
        let is_blocked = self.bricks.any(Rect::around(from, radius).swept(to - from), blocks)
            || self.is_in_wall(to, CLEAR * radius)
            || self.solid_paddles().any(|(_, paddle)| paddle.overlaps_circle(to, CLEAR * radius));
        (!is_blocked).then_some(entered)
    }

    /// Starts loading what `fetch_ball` will read for two later balls, since a large heap does not fit the cache.
    pub(super) fn prefetch_balls(&self, simulation: &Simulation, later: &[(Id, RigidBodyHandle)]) {
        if let Some(&(id, handle)) = later.get(8) {
            simulation.balls.get(id).into_iter().for_each(prefetch);
            self.balls.get(id).into_iter().for_each(prefetch);
            prefetch(&simulation.solver.bodies[handle]);
        }
        later.get(4).and_then(|(id, _)| self.balls.get(*id)).into_iter().for_each(|ball| prefetch(&*ball.traits));
    }

    /// Gives a ball the position and the velocity of its body. The bricks must have theirs already.
    pub(super) fn fetch_ball(&mut self, simulation: &mut Simulation, id: Id, handle: RigidBodyHandle) -> Option<()> {
        let (rigid, before) = (&simulation.solver.bodies[handle], simulation.balls.get(id)?.clone());
        let (to, is_asleep, BallSetup { material, radius, .. }) =
            (vec2(rigid.translation()), rigid.is_sleeping(), before.setup);
        let entered = self.check_move(self.balls.living(id)?, to);
        let ball = self.balls.living_mut(id)?;
        let (mut velocity, mut spin) = (vec2(rigid.linvel()) + 0.0, rigid.angvel().to_degrees() + 0.0);
        if material.friction == 0.0 && !is_asleep {
            spin = Material { brake: 0.0, ..material }.damped(Vec2::ZERO, ball.body().spin, radius).1;
        }
        if material.brake != 0.0 {
            (velocity, spin) = Material { drag: 0.0, ..material }.damped(velocity, spin, radius);
        }
        ball.set_velocity(velocity, &self.modifiers);
        let body = &mut ball.traits_mut().body;
        (body.spin, body.still_ticks) = (spin, if is_asleep { REST_TICKS } else { 0 });
        let Some(entered) = entered else { return self.remove_ball(simulation, id) };

        body.rotation += spin * DT;
        (ball.previous, ball.position) = (ball.position, to);
        for brick in entered {
            ball.pass(brick);
            self.bodies.events.push_back(BodyEvent::Hit(id, Contact::Brick(brick)));
        }
        if let Some(lost) = self.finish_move(id) {
            self.bodies.events.push_back(BodyEvent::Hit(id, lost));
        }
        let (setup, motion) = self.describe(self.balls.living(id)?);
        if setup.collides {
            self.ball_grid_mut().relocate(id, before.setup.bounds(), setup.bounds());
        }
        let watched = self.watch(simulation, setup.bounds(), before.watched);
        *simulation.balls.get_mut(id)? = BallProxy { handle, setup, motion, watched };
        simulation.solver.expect_move(handle, velocity.length() * DT, radius);
        if material.brake != 0.0 && !is_asleep { simulation.kick(id, motion, false) } else { Some(()) }
    }
}
