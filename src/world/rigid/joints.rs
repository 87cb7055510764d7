//! This module copies joints into the solver, and reads back the forces that they bear.

use std::f64::consts::TAU;
use std::rc::Rc;

use glam::DVec4;
use rapier2d_f64::prelude::{GenericJoint, GenericJointBuilder, JointAxesMask, JointAxis, RigidBodyHandle};

use super::bodies::{BodyEvent, Simulation};
use super::shapes::pose;
use super::solver::SUBSTEPS;
use crate::world::contact::Contact;
use crate::world::geometry::{Vec2, heading_of};
use crate::world::impulse::Motion;
use crate::world::joint::{Anchor, Constraint, JointType};
use crate::world::model::World;
use crate::world::units::DT;

/// Rapier has no joint of a fixed length, so a rod is a spring of this frequency, in hertz.
const ROD_FREQUENCY: f64 = 120.0;
/// A motor can give the far end of its bricks this acceleration, which is a hundred times the usual gravity.
const MOTOR_STRENGTH: f64 = 80_000.0;

impl World {
    fn rapier_joint(&self, constraint: &Constraint) -> GenericJoint {
        let &Constraint { kind, anchors: [a, b], length, motor, limits, frequency, damping } = constraint;
        let linked = || GenericJointBuilder::new(JointAxesMask::empty()).coupled_axes(JointAxesMask::LIN_AXES);
        let spring = |frequency: f64, damping: f64| {
            let rate = TAU * frequency;
            linked().motor_position(JointAxis::LinX, length, rate * rate, 2.0 * damping * rate)
        };
        // The coupled limit on a locked axis does nothing but keep Rapier to the order of rows that `force_of` assumes.
        let pinned = |axes| {
            let joint = GenericJointBuilder::new(axes).contacts_enabled(false);
            joint.coupled_axes(JointAxesMask::LIN_X).limits(JointAxis::LinX, [0.0; 2])
        };
        let mut joint = match kind {
            JointType::Hinge => pinned(JointAxesMask::LOCKED_REVOLUTE_AXES),
            JointType::Weld => pinned(JointAxesMask::LOCKED_FIXED_AXES),
            JointType::Rod => spring(ROD_FREQUENCY, 1.0),
            JointType::Rope => linked().limits(JointAxis::LinX, [0.0, length]),
            JointType::Spring => spring(frequency, damping),
        };
        if let Some(limits) = limits.filter(|_| kind == JointType::Hinge) {
            joint = joint.limits(JointAxis::AngX, limits.map(f64::to_radians));
        }
        if let Some(speed) = motor.filter(|_| kind == JointType::Hinge) {
            let bricks = [a, b].into_iter().filter_map(|anchor| Some((anchor, self.bricks.dynamic(anchor.brick?)?)));
            let levers =
                bricks.map(|(anchor, brick)| brick.mass() * (anchor.local.length() + brick.form().rect.half.length()));
            joint = joint.motor_velocity(JointAxis::AngX, speed.to_radians(), 1e6);
            joint = joint.motor_max_force(JointAxis::AngX, MOTOR_STRENGTH * levers.sum::<f64>());
        }
        // Rapier measures the second body's angle from the first's.
        joint.local_frame1(pose(b.local, -b.angle)).local_frame2(pose(a.local, -a.angle)).build()
    }

    fn body_at(&self, simulation: &mut Simulation, anchor: Anchor) -> Option<RigidBodyHandle> {
        let Some(id) = anchor.brick else { return Some(simulation.ground) };
        if !simulation.bricks.contains_key(&id) && !simulation.waiting.contains(&id) {
            self.send_brick(simulation, id);
        }
        simulation.bricks.get(&id).map(|proxy| proxy.handle)
    }

    pub(super) fn send_joints(&self, simulation: &mut Simulation) {
        let Simulation { joints, solver, .. } = simulation;
        joints.retain(|id, (handle, _)| {
            if self.joints.arena().living(*id).is_none() {
                solver.joints.remove(*handle, true);
            }
            solver.joints.contains(*handle)
        });
        for (id, joint) in self.joints() {
            let constraint = joint.constraint;
            if let Some((handle, sent)) = simulation.joints.get_mut(&id) {
                if std::mem::replace(sent, constraint) != constraint
                    && let Some(known) = simulation.solver.joints.get_mut(*handle, true)
                {
                    known.data = self.rapier_joint(&constraint);
                }
            } else if let [Some(a), Some(b)] = constraint.anchors.map(|anchor| self.body_at(simulation, anchor)) {
                let handle = simulation.solver.joints.insert(b, a, self.rapier_joint(&constraint), true);
                simulation.joints.insert(id, (handle, constraint));
            }
        }
    }

    /// Returns the impulse that a hinge or a weld has passed on. Rapier solves for rows that it has made orthogonal, and
    /// reports their impulses, so the same rows are built here: along x and y, and about each body's centre of mass.
    fn force_of(&self, constraint: &Constraint, impulses: [f64; 3], at_limit: f64) -> f64 {
        let [a, b] = constraint.anchors;
        let [first, second] =
            [b, a].map(|it| it.brick.map_or(Motion::default(), |id| self.motion_of(Contact::Brick(id))));
        let inverse_mass = first.inverse_mass + second.inverse_mass;
        let weights = DVec4::new(inverse_mass, inverse_mass, first.inverse_inertia, second.inverse_inertia);
        let turned = b.brick.and_then(|id| self.bricks.arena().get(id)).map_or(0.0, |brick| brick.angle() - b.angle);
        let (point, x) = (a.position(&self.bricks, 0.0), heading_of(turned));
        let along = |way: Vec2| {
            DVec4::new(way.x, way.y, (point - first.center).perp_dot(way), (point - second.center).perp_dot(way))
        };
        let mut rows =
            [(along(x), impulses[0]), (along(x.perp()), impulses[1]), (DVec4::new(0.0, 0.0, 1.0, 1.0), at_limit)];
        if constraint.kind == JointType::Weld {
            rows = [(rows[2].0, impulses[2]), rows[0], rows[1]];
        }
        for (earlier, later) in [(0, 1), (0, 2), (1, 2)] {
            let (row, weighted) = (rows[earlier].0, rows[earlier].0 * weights);
            rows[later].0 -= row * (rows[later].0.dot(weighted) / row.dot(weighted).max(f64::MIN_POSITIVE));
        }
        rows.iter().map(|(row, impulse)| Vec2::new(row.x, row.y) * *impulse).sum::<Vec2>().length()
    }

    pub(super) fn fetch_forces(&mut self, simulation: &Simulation) {
        let solver = &simulation.solver;
        for (&id, (handle, constraint)) in &simulation.joints {
            let is_awake =
                |handle: RigidBodyHandle| solver.bodies[handle].is_dynamic() && !solver.bodies[handle].is_sleeping();
            let Some(rigid) = solver.joints.get(*handle).filter(|it| is_awake(it.body1()) || is_awake(it.body2()))
            else {
                continue;
            };
            let (data, angle) = (&rigid.data, JointAxis::AngX as usize);
            let impulse = match constraint.kind {
                JointType::Hinge | JointType::Weld => {
                    self.force_of(constraint, rigid.impulses.into(), data.limits[angle].impulse)
                }
                JointType::Rod | JointType::Spring => data.motors[0].impulse.abs(),
                JointType::Rope => data.limits[0].impulse.abs(),
            };
            let Some(joint) = Rc::make_mut(&mut self.joints.arena).living_mut(id) else { continue };
            joint.force = impulse * SUBSTEPS as f64 / DT;
        }
        let overloaded = self.joints.arena().iter().filter(|(_, it)| it.breaks_at.is_some_and(|most| it.force > most));
        self.bodies.events.extend(overloaded.map(|(id, _)| BodyEvent::Overloaded(id)));
    }
}
