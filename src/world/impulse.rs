//! This module passes momentum between a ball and what it touches: the push along the normal, and friction across it.

use super::arena::Id;
use super::ball::Ball;
use super::brick::Brick;
use super::contact::Contact;
use super::geometry::{Vec2, heading_of};
use super::material::{DENSITY, Inertia};
use super::model::World;
use super::paddle::Paddle;
use super::units::{DT, MAX_BALL_SPEED, MAX_BODY_SPEED, MAX_SPIN};

/// How a body moves, and how it yields to an impulse. One that nothing can move has inverses of 0.
#[derive(Clone, Copy, Default)]
pub struct Motion {
    /// The centre of mass.
    pub center: Vec2,
    pub velocity: Vec2,
    /// The angular velocity, in radians per second.
    pub spin: f64,
    pub inverse_mass: f64,
    pub inverse_inertia: f64,
}

impl Motion {
    fn of_dynamic(brick: &Brick) -> Self {
        let form = brick.form();
        let Inertia { area, centroid, moment } = Inertia::of(&form);
        let mass = brick.body().material.mass.unwrap_or(area * DENSITY);
        let center = form.rect.center + heading_of(form.angle).rotate(centroid - form.pivot);
        let (velocity, spin) = (brick.velocity, brick.spin.to_radians());
        Self { center, velocity, spin, inverse_mass: 1.0 / mass, inverse_inertia: 1.0 / (mass * moment) }
    }

    pub fn velocity_at(&self, point: Vec2) -> Vec2 {
        self.velocity + (point - self.center).perp() * self.spin
    }

    /// Returns the speed that a point gains along the unit vector `way` from an impulse of 1.
    fn give(&self, point: Vec2, way: Vec2) -> f64 {
        let lever = (point - self.center).perp_dot(way);
        self.inverse_mass + self.inverse_inertia * lever * lever
    }
}

impl World {
    /// Returns whether a ball can move what it touches.
    #[inline]
    pub(super) fn yields(&self, contact: Contact) -> bool {
        match contact {
            Contact::Brick(id) => self.bricks.dynamic(id).is_some() && !self.is_forecast,
            Contact::Ball(_) => true,
            _ => false,
        }
    }

    pub(super) fn motion_of(&self, contact: Contact) -> Motion {
        let of_ball = |id: Id, ball: &Ball| {
            let (mass, radius) = (ball.mass(&self.modifiers), ball.radius(&self.modifiers));
            let still = Motion { center: ball.position, ..Motion::default() };
            let (inverse_mass, inverse_inertia) = (1.0 / mass, 2.0 / (mass * radius * radius));
            let (velocity, spin) = (ball.velocity(&self.modifiers), ball.body().spin.to_radians());
            // In a forecast the other balls are still, and one with weight lies firm on whatever bears it.
            match self.is_forecast && self.balls.living(id).is_none() {
                true if ball.body().gravity != 0.0 => still,
                true => Motion { inverse_mass, inverse_inertia, ..still },
                false => Motion { velocity, spin, inverse_mass, inverse_inertia, ..still },
            }
        };
        let of_kinematic = |brick: &Brick| {
            let glide = self.bricks.glide(brick);
            let (velocity, spin) = (glide.step / DT, glide.turn.to_radians() / DT);
            Motion { center: brick.position(), velocity, spin, ..Motion::default() }
        };
        let found = match contact {
            Contact::Ball(id) => self.balls.get(id).map(|ball| of_ball(id, ball)),
            Contact::Brick(id) if self.yields(contact) => self.bricks.dynamic(id).map(Motion::of_dynamic),
            Contact::Brick(id) => self.bricks.arena().get(id).map(of_kinematic),
            Contact::Paddle(id) => {
                self.paddle_of(id).map(Paddle::glide).map(|step| Motion { velocity: step / DT, ..Motion::default() })
            }
            Contact::Wall(_) | Contact::Lost(_) => None,
        };
        found.unwrap_or_default()
    }

    /// Gives a ball or a dynamic brick an impulse at a point, or else at its centre of mass. Nothing else is moved.
    pub fn push(&mut self, body: Contact, impulse: Vec2, point: Option<Vec2>) {
        if impulse == Vec2::ZERO || !self.yields(body) {
            return;
        }
        let motion = self.motion_of(body);
        let velocity = motion.velocity + impulse * motion.inverse_mass;
        let torque = point.map_or(0.0, |point| (point - motion.center).perp_dot(impulse));
        let turn = (torque * motion.inverse_inertia).to_degrees();
        if let Contact::Brick(id) = body {
            self.bricks.edit(id, |brick| {
                brick.velocity = velocity.clamp_length_max(MAX_BODY_SPEED);
                brick.spin = (brick.spin + turn).clamp(-MAX_SPIN, MAX_SPIN);
            });
        } else if let Contact::Ball(id) = body
            && let Some(ball) = self.balls.living_mut(id)
        {
            ball.set_velocity(velocity.clamp_length_max(MAX_BALL_SPEED), &self.modifiers);
            ball.traits_mut().body.spin = (ball.body().spin + turn).clamp(-1e9, 1e9);
        }
    }

    /// Returns the point at which a ball touches a surface with this normal.
    pub(super) fn contact_point(&self, id: Id, normal: Vec2) -> Vec2 {
        self.balls.get(id).map_or(Vec2::ZERO, |ball| ball.position - normal * ball.radius(&self.modifiers))
    }

    /// Returns the speed along `way` at which a ball and what it touches part, and what an impulse of 1 adds to it.
    pub(super) fn parting(&self, id: Id, contact: Contact, normal: Vec2, way: Vec2) -> (f64, f64) {
        let (point, [own, other]) =
            (self.contact_point(id, normal), [Contact::Ball(id), contact].map(|it| self.motion_of(it)));
        ((own.velocity_at(point) - other.velocity_at(point)).dot(way), own.give(point, way) + other.give(point, way))
    }

    /// Pushes a ball and what it touches apart along the normal.
    pub(super) fn push_apart(&mut self, id: Id, contact: Contact, normal: Vec2, impulse: f64) {
        let point = matches!(contact, Contact::Brick(_)).then(|| self.contact_point(id, normal));
        self.push(Contact::Ball(id), normal * impulse, None);
        self.push(contact, -normal * impulse, point);
    }

    /// Applies the friction of a contact that has borne the impulse `load` along its normal.
    pub(super) fn rub(&mut self, id: Id, contact: Contact, normal: Vec2, load: f64) -> Option<()> {
        let ball = self.balls.living(id).filter(|ball| ball.body().material.friction != 0.0 && ball.is_free())?;
        let other = match contact {
            Contact::Brick(id) => self.bricks.arena().get(id)?.body().material.friction,
            Contact::Ball(id) => self.balls.get(id)?.body().material.friction,
            _ => 1.0,
        };
        let grip = ball.body().material.friction * other * load.max(0.0);
        let (point, (slip, give)) = (self.contact_point(id, normal), self.parting(id, contact, normal, normal.perp()));
        let impulse = normal.perp() * (-slip / give).clamp(-grip, grip);
        self.push(Contact::Ball(id), impulse, Some(point));
        self.push(contact, -impulse, Some(point));
        Some(())
    }
}
