//! Moves sprites by their own fields, so that most need no handler.

use super::arena::Id;
use super::geometry::Vec2;
use super::model::World;
use super::object::Object;
use super::sprite::{Edges, Sprite, Target};
use super::units::DT;

/// A lifetime of whole ticks ends in its last one, although their sum is not exact.
const LEAST_LIFETIME: f64 = 1e-9;

impl Sprite {
    /// Moves the sprite by a tick, and returns whether it is to be removed. `target` is where its `toward` is.
    #[inline]
    fn drift(&mut self, target: Option<Vec2>, field: Vec2) -> bool {
        let motion = &mut self.motion;
        if let Some(offset) = target.map(|target| target - self.rect.center).filter(|it| it.length_squared() > 1e-18) {
            self.velocity += offset * (motion.pull * DT / offset.length());
        }
        self.velocity *= motion.kept;
        self.step = (self.velocity + Vec2::Y * (self.gravity * DT / 2.0)) * DT;
        self.velocity.y += self.gravity * DT;
        if motion.max_speed.is_finite() {
            self.step = self.step.clamp_length_max(motion.max_speed * DT);
            self.velocity = self.velocity.clamp_length_max(motion.max_speed);
        }
        self.rect.center += self.step;
        if motion.spin != 0.0 {
            motion.spin *= motion.kept;
            self.angle += motion.spin * DT;
        }
        self.shown_for += DT;
        motion.lifetime = (motion.lifetime - DT).max(0.0);
        let (has_expired, is_bounded) = (motion.lifetime < LEAST_LIFETIME, motion.edges != Edges::Pass);
        let is_at_edge = is_bounded && (self.rect.min().cmplt(Vec2::ZERO) | self.rect.max().cmpgt(field)).any();
        has_expired | (is_at_edge && self.meet_edge(0, field.x) | self.meet_edge(1, field.y))
    }

    /// Acts at the edge that the sprite is heading for on an axis, and returns whether it has left for good. One that
    /// begins outside can thus fly in.
    #[inline(never)]
    fn meet_edge(&mut self, axis: usize, length: f64) -> bool {
        let (way, half) = (self.step[axis].signum(), self.rect.half[axis]);
        let overshoot = (self.rect.center[axis] - length / 2.0) * way + half - length / 2.0;
        let gravity = if axis == 1 { self.gravity * way } else { 0.0 };
        match self.motion.edges {
            _ if overshoot <= 0.0 || self.step[axis] == 0.0 => {}
            Edges::Remove => return overshoot >= 2.0 * half && gravity >= 0.0,
            Edges::Bounce => {
                let back = if overshoot <= self.step[axis].abs() { 2.0 * overshoot } else { self.step[axis].abs() };
                // Its speed follows from its new height, so that it bounces no higher than it fell.
                let speed = (self.velocity[axis].powi(2) - 2.0 * gravity * back).max(0.0).sqrt();
                self.velocity[axis] = -way * speed;
                self.rect.center[axis] -= way * back;
                self.step[axis] -= way * back;
            }
            Edges::Wrap if overshoot >= 2.0 * half => {
                self.rect.center[axis] -= way * (length + 2.0 * half);
                self.previous[axis] -= way * (length + 2.0 * half);
            }
            Edges::Wrap | Edges::Pass => {}
        }
        false
    }
}

/// The sprites that need more work after their move, in order of creation.
#[derive(Default)]
pub struct Drifted {
    /// Those that have a kind, and so may have a handler for touches.
    pub with_kind: Vec<Id>,
    /// Those whose lifetime is over, or that have left the field.
    pub expired: Vec<Id>,
}

impl World {
    /// Returns where a target is, unless it has ended.
    pub fn position_of(&self, target: Target) -> Option<Vec2> {
        match target {
            Target::Point(point) => Some(point),
            Target::Object(object) if !self.is_alive(object) => None,
            Target::Object(Object::Paddle(id)) => Some(self.paddle_of(id)?.position),
            Target::Object(Object::Ball(id)) => Some(self.balls.get(id)?.position()),
            Target::Object(Object::Brick(id)) => Some(self.bricks.arena().get(id)?.position()),
            Target::Object(Object::Sprite(id)) => Some(self.sprites.arena().get(id)?.rect.center),
            Target::Object(Object::Joint(id)) => Some(self.joints.arena().get(id)?.ends(&self.bricks, 0.0)[0]),
        }
    }

    pub fn drift_sprites(&mut self) -> Drifted {
        // A swarm shares its target, so the last look-up is kept.
        let (mut drifted, mut last, field) = (Drifted::default(), (None, None), self.size);
        for index in 0..self.sprites.arena().order().len() {
            let id = self.sprites.arena().order()[index];
            let Some(sprite) = self.sprites.arena().living(id) else { continue };
            if sprite.motion.toward != last.0 {
                last = (sprite.motion.toward, sprite.motion.toward.and_then(|target| self.position_of(target)));
            }
            if sprite.kind.is_some() {
                drifted.with_kind.push(id);
            }
            if self.sprites.edit(id, |sprite| sprite.drift(last.1, field)) == Some(true) {
                drifted.expired.push(id);
            }
        }
        drifted
    }
}
