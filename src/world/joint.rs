//! A joint holds a brick to another, or to the field. This is its plain data; `rigid/joints.rs` makes it act.

use std::rc::Rc;

use super::arena::{Arena, Id};
use super::brick::Brick;
use super::bricks::Bricks;
use super::geometry::{Vec2, heading_of};
use super::look::Color;
use super::object::Origin;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JointType {
    Hinge,
    Weld,
    Rod,
    Rope,
    Spring,
}

impl JointType {
    pub const ALL: [Self; 5] = [Self::Hinge, Self::Weld, Self::Rod, Self::Rope, Self::Spring];
    pub const NAMES: [&str; 5] = ["hinge", "weld", "rod", "rope", "spring"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn named(name: &str) -> Self {
        Self::ALL.into_iter().find(|it| it.name() == name).unwrap_or(Self::Hinge)
    }

    /// Returns whether the joint keeps two points apart, rather than on one spot.
    pub fn has_length(self) -> bool {
        !matches!(self, Self::Hinge | Self::Weld)
    }
}

/// One end of a joint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Anchor {
    /// The brick that holds this end. With `None`, the field does.
    pub brick: Option<Id>,
    /// The end's position in the brick's own coordinates, or in the field's.
    pub local: Vec2,
    /// The brick's angle when the joint was made, from which a hinge's angle counts.
    pub angle: f64,
}

impl Anchor {
    /// Creates the anchor that lies at a point of the field now.
    pub fn at(point: Vec2, brick: Option<(Id, &Brick)>) -> Self {
        let (origin, angle) = brick.map_or((Vec2::ZERO, 0.0), |(_, brick)| (brick.position(), brick.angle()));
        Self { brick: brick.map(|(id, _)| id), local: heading_of(-angle).rotate(point - origin), angle }
    }

    /// Returns the anchor's position in the field, if it were on this brick.
    pub fn on(&self, brick: &Brick) -> Vec2 {
        brick.position() + heading_of(brick.angle()).rotate(self.local)
    }

    /// Returns the anchor's position in the field, `lag` ticks ago.
    pub fn position(&self, bricks: &Bricks, lag: f64) -> Vec2 {
        self.brick.and_then(|id| bricks.arena().get(id)).map_or(self.local, |brick| {
            let glide = bricks.glide(brick);
            brick.position() - glide.step * lag + heading_of(brick.angle() - glide.turn * lag).rotate(self.local)
        })
    }
}

/// The part of a joint that the solver needs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Constraint {
    pub kind: JointType,
    /// The ends that scripts know as `a` and `b`.
    pub anchors: [Anchor; 2],
    pub length: f64,
    /// A hinge's speed, in degrees per second.
    pub motor: Option<f64>,
    /// A hinge's lowest and highest angle, in degrees.
    pub limits: Option<[f64; 2]>,
    /// A spring's frequency in hertz, and its damping ratio.
    pub frequency: f64,
    pub damping: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Joint {
    pub constraint: Constraint,
    pub breaks_at: Option<f64>,
    pub color: Option<Color>,
    /// The force that the joint bore when its bricks last moved, in units of mass times pixels per second squared.
    pub force: f64,
    pub origin: Origin,
}

impl Joint {
    /// Returns whether the joint's bricks are alive.
    pub fn is_held(&self, bricks: &Bricks) -> bool {
        self.constraint.anchors.iter().filter_map(|anchor| anchor.brick).all(|id| bricks.arena().living(id).is_some())
    }

    pub fn ends(&self, bricks: &Bricks, lag: f64) -> [Vec2; 2] {
        self.constraint.anchors.map(|anchor| anchor.position(bricks, lag))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Joints {
    /// The joints, which are shared with snapshots until one changes.
    pub(super) arena: Rc<Arena<Joint>>,
    /// Whether there is a change that the rigid-body solver has yet to take over.
    pub(super) is_changed: bool,
}

impl Joints {
    pub fn arena(&self) -> &Arena<Joint> {
        &self.arena
    }

    pub fn arena_mut(&mut self) -> &mut Arena<Joint> {
        self.is_changed = true;
        Rc::make_mut(&mut self.arena)
    }

    /// Ends the joints of bricks that have ended, and drops all joints that have.
    pub(super) fn reap(&mut self, bricks: &Bricks, gone: impl FnMut(Id)) {
        if self.arena.count() > 0 && bricks.arena().has_ended() {
            let loose: Vec<Id> = self.arena.iter().filter(|(_, it)| !it.is_held(bricks)).map(|(id, _)| id).collect();
            loose.into_iter().for_each(|id| _ = self.arena_mut().end(id));
        }
        if self.arena.has_ended() {
            self.arena_mut().reap(gone);
        }
    }
}
