//! This module computes a ball's response to a contact: it bounces, comes to rest, passes through or is caught.

use rand::{Rng, RngExt};

use super::arena::Id;
use super::ball::Ball;
use super::bricks::Glide;
use super::contact::{Contact, Side};
use super::geometry::{Vec2, heading_of};
use super::model::{Bounce, World};
use super::paddle::Paddle;
use super::rigid::BodyEvent;
use super::units::{DT, MAX_BALL_SPEED};

/// The outcome of resolving a contact.
#[derive(Clone, Copy)]
pub struct ContactResponse {
    /// Whether the contact is reported as a hit. It is not if the ball was already resting on the surface, or the two
    /// were separating.
    pub is_hit: bool,
    /// Whether the ball stays on the surface.
    pub rests: bool,
}

/// Returns the restitution threshold, in pixels per second, under the acceleration `pull`. A slower bounce would end
/// within a few ticks, so the ball rests instead.
pub fn restitution_threshold(pull: f64) -> f64 {
    2.0 * DT * pull.max(0.0) + 1e-9
}

impl World {
    /// Returns the velocity of a contact's surface at the ball's position. It is zero for a ball that is not free.
    pub(super) fn surface_velocity(&self, ball: &Ball, contact: Contact) -> Vec2 {
        let step = match contact {
            _ if self.trades_momentum(ball, contact) => return self.motion_of(contact).velocity_at(ball.position),
            _ if !ball.is_free() => None,
            Contact::Brick(id) => self.bricks.arena().get(id).map(|brick| {
                let Glide { step, turn } = self.bricks.glide(brick);
                step + (ball.position - brick.position()).perp() * turn.to_radians()
            }),
            Contact::Paddle(id) => self.paddle_of(id).map(Paddle::glide),
            _ => None,
        };
        step.unwrap_or_default() / DT
    }

    #[inline]
    pub(super) fn bounciness(&self, ball: &Ball, contact: Contact) -> f64 {
        ball.body().bounciness
            * match contact {
                Contact::Brick(id) => self.bricks.bounciness(id),
                Contact::Ball(id) => self.balls.get(id).map_or(1.0, |other| other.body().bounciness),
                _ => 1.0,
            }
    }

    /// Returns whether a ball and what it touches both yield to each other by their masses.
    #[inline]
    pub(super) fn trades_momentum(&self, ball: &Ball, contact: Contact) -> bool {
        self.yields(contact) && !matches!(contact, Contact::Brick(id) if !ball.is_free() || !self.stops_ball(id))
    }

    /// Tells the scripts that a ball has begun to touch a brick, if that is dynamic.
    pub(super) fn note_impact(&mut self, id: Id, contact: Contact, speed: f64) {
        if let Contact::Brick(brick) = contact
            && self.yields(contact)
        {
            self.bodies.events.push_back(BodyEvent::Impact { brick, other: Contact::Ball(id), speed });
        }
    }

    /// Resolves a ball's contact with a dynamic brick, or with a ball that the sweep does not move. That keeps its place
    /// until the next tick, so the ball may have to wait behind it.
    fn trade_momentum(&mut self, id: Id, contact: Contact, normal: Vec2) -> Option<ContactResponse> {
        let (ball, (parting, give)) = (self.balls.living(id)?, self.parting(id, contact, normal, normal));
        let (approach, least) = (-parting, restitution_threshold(-ball.body().gravity * normal.y));
        if approach < -least {
            return Some(ContactResponse { is_hit: false, rests: true });
        }
        let (is_hit, bounce) = (!ball.body().touching.contains(&contact), approach * self.bounciness(ball, contact));
        let impulse = (approach + if bounce > least { bounce } else { 0.0 }).max(0.0) / give;
        self.push_apart(id, contact, normal, impulse);
        self.rub(id, contact, normal, impulse);
        if is_hit {
            self.note_impact(id, contact, approach.max(0.0));
        }
        let ball = self.balls.living_mut(id)?;
        // A heavy ball follows what it has hit, and to catch up with that is no second hit.
        let rests = bounce <= least || ball.velocity.dot(normal) <= 0.0;
        if rests {
            ball.touch(contact);
        }
        Some(ContactResponse { is_hit, rests })
    }

    /// Gives a dynamic brick the impulse of a ball that is not free, as if the ball's own speed could change too.
    #[inline(never)]
    fn knock(&mut self, id: Id, contact: Contact, normal: Vec2, bounciness: f64) {
        let (parting, give) = self.parting(id, contact, normal, normal);
        let approach = (-parting).max(0.0);
        self.push(contact, -normal * (approach * (1.0 + bounciness) / give), Some(self.contact_point(id, normal)));
        self.note_impact(id, contact, approach);
    }

    /// Bounces a ball that has a body, or puts it in resting contact if it is too slow to bounce.
    pub(super) fn respond(
        &mut self,
        id: Id,
        contact: Contact,
        normal: Vec2,
        rng: &mut impl Rng,
    ) -> Option<ContactResponse> {
        let (ball, modifiers) = (self.balls.living(id)?, self.modifiers);
        if self.trades_momentum(ball, contact) {
            return self.trade_momentum(id, contact, normal);
        }
        let (velocity, surface) = (ball.velocity(&modifiers), self.surface_velocity(ball, contact));
        let (approach, least) =
            ((surface - velocity).dot(normal), restitution_threshold(-ball.body().gravity * normal.y));
        let is_new = !ball.body().touching.contains(&contact);
        let passes = matches!(contact, Contact::Brick(brick) if !self.stops_ball(brick));
        if passes || approach * self.bounciness(ball, contact) > least || self.catches(contact, normal) {
            self.rebound(id, contact, normal, rng);
            return Some(ContactResponse { is_hit: is_new, rests: false });
        } else if approach < -least {
            return Some(ContactResponse { is_hit: false, rests: true });
        }
        let mut sliding = velocity + normal * approach;
        if surface == Vec2::ZERO && approach <= least && sliding.length() > 4.0 * approach.abs() {
            // A ball follows a curve in short hops, which must not cost it speed.
            sliding *= velocity.length() / sliding.length();
        }
        let ball = self.balls.living_mut(id)?;
        ball.set_velocity(sliding.clamp_length_max(MAX_BALL_SPEED), &modifiers);
        ball.touch(contact);
        let load = approach * ball.mass(&modifiers);
        self.rub(id, contact, normal, load);
        Some(ContactResponse { is_hit: is_new, rests: true })
    }

    /// Returns the paddle if the contact is with its front face, which aims the ball.
    fn struck_face(&self, contact: Contact, normal: Vec2) -> Option<&Paddle> {
        let Contact::Paddle(id) = contact else { return None };
        self.paddle_of(id).filter(|paddle| paddle.side.local(normal).y < 0.0)
    }

    pub(super) fn catches(&self, contact: Contact, normal: Vec2) -> bool {
        self.struck_face(contact, normal).is_some_and(|paddle| self.modifiers.sticky || paddle.modifiers.sticky)
    }

    /// Bounces a ball off a contact, or lets it through a brick that does not stop it.
    pub(super) fn rebound(&mut self, id: Id, contact: Contact, normal: Vec2, rng: &mut impl Rng) -> Option<()> {
        if let Contact::Brick(brick) = contact
            && !self.stops_ball(brick)
        {
            return self.balls.living_mut(id).map(|ball| ball.pass(brick));
        }
        let (ball, face) = (self.balls.living(id)?, self.struck_face(contact, normal));
        let deflection = face.and_then(|paddle| self.deflection(paddle, ball.position));
        let held = face.filter(|_| self.catches(contact, normal)).map(|paddle| paddle.offset_of(ball.position));
        let (bounciness, surface) = (self.bounciness(ball, contact), self.surface_velocity(ball, contact));
        let (bounce, modifiers, frame) = (self.bounce, self.modifiers, self.first_side());
        let approach = (surface - ball.velocity(&modifiers)).dot(normal);
        if self.yields(contact) {
            self.knock(id, contact, normal, bounciness);
        }
        let ball = self.balls.living_mut(id)?;
        if bounciness == 1.0 && surface == Vec2::ZERO {
            mirror(ball, normal);
        } else {
            let velocity = ball.velocity(&modifiers);
            let thrown = velocity + normal * ((1.0 + bounciness) * (surface - velocity).dot(normal));
            ball.set_velocity(thrown.clamp_length_max(MAX_BALL_SPEED), &modifiers);
        }
        if ball.body().material.friction != 0.0 {
            let load = approach * (1.0 + bounciness) * ball.mass(&modifiers);
            self.rub(id, contact, normal, load);
        }
        let ball = self.balls.living_mut(id)?;
        match deflection {
            Some(heading) => ball.aim(heading),
            None => restore_speed(ball, normal),
        }
        if let Contact::Paddle(paddle) = contact {
            let traits = ball.traits_mut();
            (traits.paddle, traits.held) = (Some(paddle), held);
        }
        if !ball.is_free() {
            let jitter = if matches!(contact, Contact::Paddle(_)) { 0.0 } else { bounce.jitter };
            vary_heading(ball, normal, Bounce { jitter, ..bounce }, frame, rng);
        }
        Some(())
    }

    /// Places a ball against a surface and resolves the contact. Returns the contact only if it counts as a hit.
    pub(super) fn settle(
        &mut self,
        id: Id,
        at: Vec2,
        contact: Contact,
        normal: Vec2,
        rng: &mut impl Rng,
    ) -> Option<Contact> {
        let ball = self.balls.living_mut(id)?;
        ball.place(at);
        if ball.has_body() {
            return self.respond(id, contact, normal, rng)?.is_hit.then_some(contact);
        }
        (ball.velocity.dot(normal) < 0.0).then(|| self.rebound(id, contact, normal, rng)).map(|_| contact)
    }
}

#[inline(always)]
pub fn mirror(ball: &mut Ball, normal: Vec2) {
    ball.velocity -= normal * (2.0 * ball.velocity.dot(normal));
    ball.forget_clearance();
}

/// Corrects the rounding error in a ball's speed after a bounce off a slope.
#[inline(always)]
pub fn restore_speed(ball: &mut Ball, normal: Vec2) {
    if normal.x != 0.0 && normal.y != 0.0 {
        ball.aim(ball.heading());
    }
}

/// Applies the jitter and the minimum angle, which keep a ball from repeating its path and from running parallel to the
/// side that the first paddle guards.
pub fn vary_heading(ball: &mut Ball, normal: Vec2, bounce: Bounce, guarded: Side, rng: &mut impl Rng) {
    // Neither adjustment may send the ball back into what it has just left.
    let leaves = |heading: &Vec2| heading.dot(normal) > 1e-3;
    if bounce.jitter > 0.0 {
        let turned = heading_of(rng.random_range(-bounce.jitter..=bounce.jitter)).rotate(ball.heading());
        if leaves(&turned) {
            ball.aim(turned);
        }
    }
    if bounce.min_angle > 0.0 {
        let (heading, flattest) = (guarded.local(ball.heading()), heading_of(bounce.min_angle));
        if heading.y.abs() < flattest.y {
            let raised = flattest.copysign(heading);
            let choices = [raised, Vec2::new(raised.x, -raised.y), Vec2::new(-raised.x, raised.y)];
            ball.aim(choices.into_iter().map(|choice| guarded.field(choice)).find(leaves).unwrap_or(ball.heading()));
        }
    }
}
