//! Adds joints, and passes what the rigid-body solver has found on to the scripts.

use std::collections::BTreeMap;

use super::event::Event;
use super::fields::joint;
use super::state::Sim;
use crate::schema::Fields;
use crate::world::{BodyEvent, Contact, Id, Joint, MAX_JOINTS, Object, Origin, Vec2};

impl Sim {
    pub fn add_joint(&mut self, fields: &Fields, origin: Origin) -> Result<Id, String> {
        if self.world.joints.arena().count() >= MAX_JOINTS {
            return Err("there would be more joints than the limit, 20,000".into());
        }
        let brick = |name: &str| {
            let find =
                |id| Ok((id, self.world.bricks.arena().get(id).ok_or(format!("`{name}` ended in an earlier tick"))?));
            fields.get(name).id().map(find).transpose()
        };
        let made = brick("a").and_then(|a| joint::from_fields(fields, a.ok_or("`a` is missing")?, brick("b")?, origin));
        let joint = made.map_err(|reason: String| format!("in `joints.add`, {reason}"))?;
        Ok(self.put_joint(joint))
    }

    /// Adds a joint, which ends at once if one of its bricks has.
    fn put_joint(&mut self, joint: Joint) -> Id {
        let (is_held, joints) = (joint.is_held(&self.world.bricks), self.state.world.joints.arena_mut());
        let id = joints.add(joint);
        if !is_held {
            joints.end(id);
        }
        id
    }

    /// Makes the world's joints those of the level's `joints`. One that an edit has not changed is kept as it is, even
    /// if it has broken.
    pub(super) fn lay_joints(&mut self) {
        let key = |joint: &Joint| joint.constraint.anchors.map(|anchor| anchor.brick);
        let mut former: BTreeMap<_, Vec<&(Joint, Id)>> = BTreeMap::new();
        let (before, level) = (self.stage.joints.clone(), self.level().clone());
        before.iter().for_each(|laid| former.entry(key(&laid.0)).or_default().push(laid));
        let wanted = self.program.joints_of(&level, |index| self.stage.listed[index]).unwrap_or_default();
        let lay = |joint: Joint| {
            let same =
                former.get_mut(&key(&joint)).and_then(|all| Some(all.remove(all.iter().position(|it| it.0 == joint)?)));
            same.cloned().unwrap_or_else(|| (joint.clone(), self.put_joint(joint)))
        };
        self.state.stage.joints = wanted.into_iter().map(lay).collect();
        former.into_values().flatten().for_each(|(_, id)| self.remove(Object::Joint(*id)));
    }

    /// Gives a ball or a dynamic brick an impulse, and wakes it.
    pub fn push(&mut self, body: Contact, impulse: Vec2, point: Option<Vec2>) {
        self.state.world.push(body, impulse, point);
        if let Contact::Ball(id) = body {
            self.state.world.balls.living_mut(id).into_iter().for_each(|ball| ball.wake());
        }
    }

    pub fn step_bodies(&mut self) -> Result<(), &'static str> {
        self.state.world.step_bodies(&mut self.state.rng)
    }

    /// Carries out the next thing that the solver has found, unless a handler has removed its objects meanwhile. Returns
    /// whether there was one.
    pub fn take_body_event(&mut self) -> bool {
        let Some(event) = self.state.world.bodies.events.pop_front() else { return false };
        let is_alive = |contact: Contact| contact.object().is_none_or(|object| self.world.is_alive(object));
        match event {
            BodyEvent::Hit(ball, other) if is_alive(Contact::Ball(ball)) && is_alive(other) => {
                self.post_contact(ball, other)
            }
            // A brick that the other one of the pair has just broken was still struck.
            BodyEvent::Impact { brick, other, speed }
                if is_alive(Contact::Brick(brick)) || other.object().is_some_and(|_| is_alive(other)) =>
            {
                self.post(Event::Impact(brick, other.object(), speed))
            }
            BodyEvent::Left(brick) => self.remove(Object::Brick(brick)),
            BodyEvent::Overloaded(id) if self.world.is_alive(Object::Joint(id)) => {
                self.remove(Object::Joint(id));
                self.post(Event::JointBreak(id));
            }
            _ => {}
        }
        true
    }
}
