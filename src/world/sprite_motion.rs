//! Moves sprites by their own fields, so that most need no handler.

use std::mem::discriminant;

use super::arena::Id;
use super::geometry::Vec2;
use super::model::World;
use super::object::Object;
use super::sprite::{Edges, Sprite, Sprites, Target};
use super::units::DT;

/// A lifetime of whole ticks ends in its last one, although their sum is not exact.
const LEAST_LIFETIME: f64 = 1e-9;

impl Sprite {
    #[inline(always)]
    fn pull_to(&mut self, target: Vec2) {
        let offset = target - self.rect.center;
        if offset.length_squared() > 1e-18 {
            self.velocity += offset * (self.motion.pull * DT / offset.length());
        }
    }

    /// Moves the sprite by a tick, and returns whether it is to be removed.
    #[inline(always)]
    fn drift(&mut self, field: Vec2) -> bool {
        let (velocity, motion) = (self.velocity * self.motion.kept, &mut self.motion);
        self.step = (velocity + Vec2::Y * (self.gravity * DT / 2.0)) * DT;
        self.velocity = Vec2::new(velocity.x, velocity.y + self.gravity * DT);
        if motion.max_speed < f64::INFINITY {
            self.step = self.step.clamp_length_max(motion.max_speed * DT);
            self.velocity = self.velocity.clamp_length_max(motion.max_speed);
        }
        self.rect.center += self.step;
        if motion.spin != 0.0 {
            motion.spin *= motion.kept;
            self.angle += motion.spin * DT;
        }
        self.shown_for += DT;
        let has_expired = motion.lifetime < f64::INFINITY && {
            motion.lifetime = (motion.lifetime - DT).max(0.0);
            motion.lifetime < LEAST_LIFETIME
        };
        let reach = (self.rect.center - field / 2.0).abs() + self.rect.half;
        let is_at_edge = motion.edges != Edges::Pass && reach.cmpgt(field / 2.0).any();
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
    /// Returns where an object is, unless it has ended.
    pub(super) fn position_of(&self, object: Object) -> Option<Vec2> {
        match object {
            _ if !self.is_alive(object) => None,
            Object::Paddle(id) => Some(self.paddle_of(id)?.position),
            Object::Ball(id) => Some(self.balls.get(id)?.position()),
            Object::Brick(id) => Some(self.bricks.arena().get(id)?.position()),
            Object::Sprite(id) => Some(self.sprites.arena().get(id)?.rect.center),
            Object::Joint(id) => Some(self.joints.arena().get(id)?.ends(&self.bricks, 0.0)[0]),
        }
    }

    /// Pulls all sprites before any moves. Two short loops also run faster than one, which would wait for each root.
    pub fn drift_sprites(&mut self) -> Drifted {
        let (are_still, mut known, mut next) = (std::mem::take(&mut self.sprites.are_still), None, 0);
        // A swarm shares its target, so the loop stops for a look-up only where that changes.
        while let Some(stop) = self.sprites.pull(next, known, are_still) {
            let arena = self.sprites.arena();
            let Some(Target::Object(object)) = arena.get(arena.order()[stop]).and_then(|it| it.motion.toward) else {
                break;
            };
            (known, next) = (Some((object, self.position_of(object))), stop);
        }
        self.sprites.drift(self.size)
    }
}

impl Sprites {
    /// Pulls the sprites from a place in their order on, and returns that of the first whose target is not known.
    #[inline(never)]
    fn pull(&mut self, first: usize, known: Option<(Object, Option<Vec2>)>, notes_positions: bool) -> Option<usize> {
        let key = |object: Object| (discriminant(&object), object.id());
        let (known_key, position) = (known.map(|(object, _)| key(object)), known.and_then(|(_, position)| position));
        self.arena.visit_mut_from(first, |_, sprite| {
            if notes_positions {
                sprite.previous = sprite.rect.center;
            }
            match sprite.motion.toward {
                Some(Target::Object(object)) if Some(key(object)) != known_key => return false,
                Some(Target::Object(_)) => position.into_iter().for_each(|position| sprite.pull_to(position)),
                Some(Target::Point(point)) => sprite.pull_to(point),
                None => {}
            }
            true
        })
    }

    #[inline(never)]
    fn drift(&mut self, field: Vec2) -> Drifted {
        let (mut drifted, mut grid) = (Drifted::default(), self.grid.get_mut());
        self.arena.visit_mut_from(0, |id, sprite| {
            let rect = sprite.rect;
            if sprite.drift(field) {
                drifted.expired.push(id);
            }
            if sprite.kind.is_some() {
                drifted.with_kind.push(id);
            }
            if let Some(grid) = grid.as_mut().filter(|_| sprite.rect != rect) {
                grid.relocate(id, rect, sprite.rect);
            }
            true
        });
        drifted
    }
}
