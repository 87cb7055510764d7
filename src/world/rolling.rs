//! This module ends the tick of a swept ball that has a body: it rolls, slows down and comes to rest.

use super::arena::Id;
use super::ball::{Ball, Clearance, REST_TICKS};
use super::contact::Contact;
use super::geometry::{Rect, Vec2};
use super::model::World;
use super::sweep_state::Support;
use super::units::{DT, REST_SPEED};

impl World {
    /// Applies a tick of friction, drag and brake. `was_displaced` says whether something has pushed the ball aside.
    pub(super) fn roll(&mut self, id: Id, supports: &[Support], was_displaced: bool) -> Option<()> {
        let ball = self.balls.living(id).filter(|ball| !ball.is_held() && self.modifiers.ball_speed != 0.0)?;
        let (gravity, material, radius) = (ball.body().gravity, ball.body().material, ball.radius(&self.modifiers));
        let ground = supports.iter().rfind(|support| support.normal.y * gravity < 0.0);
        if let Some(&Support { contact, normal, .. }) = ground {
            let load = -gravity * normal.y * ball.mass(&self.modifiers) * DT;
            if matches!(contact, Contact::Brick(_)) && ball.is_free() {
                self.push(contact, -normal * load, Some(self.contact_point(id, normal)));
            }
            self.rub(id, contact, normal, load);
        }

        let ball = self.balls.living(id)?;
        let (mut velocity, mut spin) = (ball.velocity(&self.modifiers), ball.body().spin);
        if material.is_damped() {
            (velocity, spin) = material.damped(velocity, spin, radius);
        }
        // A brake holds a ball on a slope that is too gentle to overcome it, as static friction does.
        let mut moved = ball.position.distance(ball.previous);
        let is_braked = velocity == Vec2::ZERO && moved <= material.brake * DT * DT && !was_displaced;
        moved *= f64::from(!is_braked);
        let is_borne = gravity == 0.0 || ground.is_some() || is_braked;
        let is_slow =
            [moved / DT, velocity.length(), spin.to_radians().abs() * radius].iter().all(|it| *it < REST_SPEED);
        let mut still_ticks = if is_slow && is_borne { (ball.body().still_ticks + 1).min(REST_TICKS) } else { 0 };
        // Only a ball that loses speed anyway is stopped. Any other goes on, however slow it is.
        let is_stopped = still_ticks == REST_TICKS && material.is_lossy() && !was_displaced;
        if is_stopped {
            (velocity, spin) = (Vec2::ZERO, 0.0);
        }
        let goes_back = (is_stopped || is_braked) && ball.position != ball.previous;
        let position = if goes_back && self.is_free_at(ball, ball.previous) { ball.previous } else { ball.position };
        let is_motionless = velocity == Vec2::ZERO && spin == 0.0 && position == ball.previous;
        still_ticks += u8::from(still_ticks == REST_TICKS && is_motionless);
        let is_asleep = still_ticks > REST_TICKS && ball.body().still_ticks > REST_TICKS;

        let (stamp, ball) = (self.bricks.stamp(), self.balls.living_mut(id)?);
        ball.place(position);
        ball.set_velocity(velocity, &self.modifiers);
        if (ball.body().spin, ball.body().still_ticks) != (0.0, still_ticks) {
            let body = &mut ball.traits_mut().body;
            (body.rotation, body.spin, body.still_ticks) = (body.rotation + body.spin * DT, spin, still_ticks);
        }
        if is_asleep {
            ball.clearance = Clearance::asleep(stamp);
        }
        Some(())
    }

    /// Returns whether a ball's tick is known to change nothing, unless another ball hits it.
    #[inline]
    pub(super) fn is_asleep(&self, ball: &Ball) -> bool {
        let stays = |contact: &Contact| contact.object().is_none_or(|object| self.is_alive(object));
        let around = || Rect::around(ball.position, ball.radius(&self.modifiers) + 1.0);
        ball.clearance.stamp == Clearance::asleep(self.bricks.stamp()).stamp
            && ball.body().touching.iter().all(|contact| !matches!(contact, Contact::Paddle(_)) && stays(contact))
            && self.solid_paddles().all(|(_, paddle)| !paddle.meets(&around()))
    }
}
