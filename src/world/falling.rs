//! This module moves the balls that have a body, such as those under gravity. An arc is swept as a straight line to the
//! end of the tick, which is less than 0.01 px off at a gravity of 800. The speed at a contact is computed from the
//! height fallen, so that energy is conserved.

use rand::Rng;

use super::arena::Id;
use super::ball::Ball;
use super::contact::Contact;
use super::geometry::{Impact, Vec2};
use super::model::World;
use super::rebound::{ContactResponse, restitution_threshold};
use super::search::SweepResult;
use super::solid::Solid;
use super::sweep_state::{MOST_CONTACTS, Support, SweepState};
use super::units::MAX_BALL_SPEED;

/// A resting contact ends once the ball is more than this many pixels from the surface.
const LEFT_BEHIND: f64 = 0.5;

/// A ball's motion over the rest of the tick, if it hits nothing.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Trajectory {
    pub from: Vec2,
    pub step: Vec2,
    pub pull: Vec2,
}

impl World {
    pub(super) fn trajectory(&self, ball: &Ball, sweep_state: &SweepState) -> Trajectory {
        if sweep_state.contacts >= MOST_CONTACTS || self.modifiers.ball_speed == 0.0 || ball.is_held() {
            return Trajectory { from: ball.position, ..Trajectory::default() };
        }
        let pull = sweep_state.allowed(Vec2::Y * ball.body().gravity);
        let flown = (ball.velocity(&self.modifiers) + pull * (sweep_state.seconds / 2.0)) * sweep_state.seconds;
        Trajectory { from: ball.position, step: sweep_state.allowed(flown + sweep_state.owed), pull }
    }

    pub(super) fn sweep_along(&self, ball: &Ball, trajectory: &Trajectory, sweep_state: &SweepState) -> SweepResult {
        let radius = ball.radius(&self.modifiers);
        let paddle = self.paddle_ahead(trajectory.from, trajectory.step, radius, sweep_state.wedged);
        let first = paddle.or_sooner(self.statics_ahead(ball, trajectory.step, radius, sweep_state.wedged));
        if ball.body().collides {
            first.or_sooner(self.rigid_ball_ahead(trajectory.from, trajectory.step, radius))
        } else {
            first
        }
    }

    /// Moves a ball along its trajectory by the fraction `share`, and updates its velocity and remaining time.
    pub(super) fn advance(
        &mut self,
        id: Id,
        trajectory: &Trajectory,
        share: f64,
        sweep_state: &mut SweepState,
    ) -> Option<()> {
        let (ball, moved) = (self.balls.living_mut(id)?, trajectory.step * share);
        let before = ball.velocity(&self.modifiers);
        let mut velocity = before + trajectory.pull * (sweep_state.seconds * share);
        let is_on_arc = share == 1.0 && sweep_state.supports.is_empty();
        let work = 2.0 * ball.body().gravity * moved.y;
        if !is_on_arc && sweep_state.owed == Vec2::ZERO && sweep_state.supports.iter().all(|support| support.is_still) {
            let speed = (before.length_squared() + work).max(0.0).sqrt();
            velocity = if work == 0.0 && velocity == before { before } else { velocity.normalize_or_zero() * speed };
        }
        ball.set_velocity(velocity.clamp_length_max(MAX_BALL_SPEED), &self.modifiers);
        ball.place(trajectory.from + moved);
        (sweep_state.seconds, sweep_state.owed) =
            (sweep_state.seconds * (1.0 - share), sweep_state.owed * (1.0 - share));
        Some(())
    }

    /// Moves a ball to the result of its sweep and resolves it. Returns the contact, unless the ball was already
    /// resting on that surface.
    pub(super) fn follow(
        &mut self,
        id: Id,
        trajectory: &Trajectory,
        ahead: SweepResult,
        sweep_state: &mut SweepState,
        rng: &mut impl Rng,
    ) -> Option<Contact> {
        sweep_state.contacts += 1;
        match ahead {
            SweepResult::Nothing => {
                let was_displaced = sweep_state.owed != Vec2::ZERO || sweep_state.pushed.is_some();
                self.advance(id, trajectory, 1.0, sweep_state);
                sweep_state.contacts = MOST_CONTACTS;
                self.forget_left(id);
                self.roll(id, &sweep_state.supports, was_displaced);
                self.finish_move(id)
            }
            SweepResult::Hit(contact, Impact { at, normal, .. }) => {
                self.advance(id, trajectory, at, sweep_state);
                let ContactResponse { is_hit, rests } = self.respond(id, contact, normal, rng)?;
                let ball = self.balls.living(id)?;
                let velocity = ball.velocity(&self.modifiers);
                let least = restitution_threshold(ball.body().gravity.abs()) / 4.0;
                sweep_state.supports.retain(|support| rests && velocity.dot(support.normal) <= least);
                let is_still = self.surface_velocity(ball, contact) == Vec2::ZERO;
                sweep_state.supports.extend(rests.then_some(Support { contact, normal, is_still }));
                is_hit.then_some(contact)
            }
            SweepResult::Penetrating => self.escape(id, sweep_state, rng),
        }
    }

    pub(super) fn fall(&mut self, id: Id, sweep_state: &mut SweepState, rng: &mut impl Rng) -> Option<Contact> {
        while sweep_state.contacts < MOST_CONTACTS {
            let ball = self.balls.living(id).filter(|ball| !ball.is_held())?;
            let trajectory = self.trajectory(ball, sweep_state);
            if let Some(contact) =
                self.follow(id, &trajectory, self.sweep_along(ball, &trajectory, sweep_state), sweep_state, rng)
            {
                return Some(contact);
            }
        }
        None
    }

    /// Returns the distance from a point to a contact's surface, or `None` if that object is gone.
    fn distance_to(&self, contact: Contact, point: Vec2) -> Option<f64> {
        Some(match contact {
            Contact::Wall(side) | Contact::Lost(side) => (self.walls.face(side) - point[1 - side.along()]).abs(),
            Contact::Paddle(id) => Solid::Upright(self.paddle_rect(self.paddle_of(id)?)).distance(point),
            Contact::Brick(id) => self.bricks.arena().living(id)?.solid().distance(point),
            Contact::Ball(id) => {
                self.balls.living(id).map(|other| other.position.distance(point) - other.radius(&self.modifiers))?
            }
        })
    }

    fn forget_left(&mut self, id: Id) -> Option<()> {
        let ball = self.balls.living(id)?;
        let (mut touching, reach) = (ball.body().touching.clone(), ball.radius(&self.modifiers) + LEFT_BEHIND);
        touching.retain(|contact| self.distance_to(*contact, ball.position).is_some_and(|distance| distance <= reach));
        if touching.len() < ball.body().touching.len() {
            self.balls.living_mut(id)?.traits_mut().body.touching = touching;
        }
        Some(())
    }
}
