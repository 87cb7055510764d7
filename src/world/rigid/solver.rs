//! `Solver` owns Rapier's sets and steps them. Each body carries the `Contact` that names its object.

use std::sync::mpsc::channel;

use rapier2d_f64::prelude::*;
use slotmap::{Key, KeyData};

use crate::world::contact::{Contact, Side};
use crate::world::units::{DT, MAX_BODY_SPEED, REST_SPEED};

/// The pixels that Rapier takes for a metre, which scales the tolerances that are not set below.
const LENGTH_UNIT: f64 = 30.0;
/// Rapier makes a contact of two shapes that are this many pixels apart, so one that moves less never sinks in.
pub const CONTACT_MARGIN: f64 = 2.0;
pub const SUBSTEPS: usize = 4;

/// A step's iterations times its awake bodies come to about this, so that a small scene is solved more exactly.
const ITERATION_BUDGET: usize = 400;

fn parameters(awake: usize) -> IntegrationParameters {
    let iterations = (ITERATION_BUDGET / awake.max(1)).clamp(1, 4);
    IntegrationParameters {
        num_internal_pgs_iterations: iterations,
        num_internal_stabilization_iterations: iterations.div_ceil(2),
        dt: DT,
        length_unit: LENGTH_UNIT,
        num_solver_iterations: SUBSTEPS,
        // Gravity in pixels is strong for the size of a crate, so the contacts are twice as stiff as Rapier's own.
        contact_softness: SpringCoefficients::new(60.0, 10.0),
        static_contact_softness: SpringCoefficients::new(120.0, 10.0),
        normalized_allowed_linear_error: 0.1 / LENGTH_UNIT,
        normalized_prediction_distance: CONTACT_MARGIN / LENGTH_UNIT,
        normalized_contact_recycle_distance: 0.25 / LENGTH_UNIT,
        normalized_max_corrective_velocity: 300.0 / LENGTH_UNIT,
        normalized_max_linear_velocity: MAX_BODY_SPEED / LENGTH_UNIT,
        warmstart_joints: true,
        ..IntegrationParameters::default()
    }
}

/// Rapier's buffers and caches. They describe one state's past, so a clone starts without them.
#[derive(Default)]
struct Workspace(PhysicsPipeline);

impl Clone for Workspace {
    fn clone(&self) -> Self {
        Self::default()
    }
}

#[derive(Clone, Default)]
pub struct Solver {
    pub bodies: RigidBodySet,
    pub colliders: ColliderSet,
    pub joints: ImpulseJointSet,
    pub islands: IslandManager,
    pub narrow_phase: NarrowPhase,
    broad_phase: BroadPhaseBvh,
    multibody_joints: MultibodyJointSet,
    soft_bodies: SoftBodySet,
    ccd: CCDSolver,
    workspace: Workspace,
}

fn packed(owner: Contact) -> u128 {
    let (tag, number) = match owner {
        Contact::Wall(side) | Contact::Lost(side) => (0, side as u64),
        Contact::Paddle(id) => (1, id.data().as_ffi()),
        Contact::Brick(id) => (2, id.data().as_ffi()),
        Contact::Ball(id) => (3, id.data().as_ffi()),
    };
    tag << 64 | u128::from(number)
}

/// Returns the object that a body's or a collider's `user_data` names.
pub fn owner_of(user_data: u128) -> Contact {
    let id = KeyData::from_ffi(user_data as u64).into();
    match user_data >> 64 {
        0 => Contact::Wall(Side::ALL[user_data as usize]),
        1 => Contact::Paddle(id),
        2 => Contact::Brick(id),
        _ => Contact::Ball(id),
    }
}

impl Solver {
    pub fn insert(&mut self, owner: Contact, body: RigidBodyBuilder, collider: ColliderBuilder) -> RigidBodyHandle {
        let mut body = body.user_data(packed(owner)).build();
        // Rapier compares half of a body's speed with the threshold.
        body.activation_mut().normalized_linear_threshold = REST_SPEED / 2.0 / LENGTH_UNIT;
        let events = if body.is_dynamic() { ActiveEvents::COLLISION_EVENTS } else { ActiveEvents::empty() };
        let handle = self.bodies.insert(body);
        let collider = collider.user_data(packed(owner)).active_events(events);
        self.colliders.insert_with_parent(collider, handle, &mut self.bodies);
        handle
    }

    /// Removes a body with its joints, and wakes what it has touched.
    pub fn remove(&mut self, handle: RigidBodyHandle) {
        let Self { bodies, colliders, joints, islands, multibody_joints, soft_bodies, .. } = self;
        bodies.remove(handle, islands, colliders, joints, multibody_joints, soft_bodies, true);
    }

    pub fn collider_mut(&mut self, handle: RigidBodyHandle) -> &mut Collider {
        &mut self.colliders[self.bodies[handle].colliders()[0]]
    }

    /// Prepares a body for a move of `step` pixels in a tick. One that moves beyond the contact margin looks further
    /// ahead. One that could pass through its like is also swept, though Rapier lets two such bodies miss each other.
    pub fn expect_move(&mut self, handle: RigidBodyHandle, step: f64, half_thickness: f64) {
        let lookahead = if step > CONTACT_MARGIN { MAX_BODY_SPEED * DT } else { 0.0 };
        let (body, is_swept) = (&self.bodies[handle], step > half_thickness / 2.0);
        if (body.soft_ccd_prediction(), body.is_ccd_enabled()) != (lookahead, is_swept) {
            let body = &mut self.bodies[handle];
            body.set_soft_ccd_prediction(lookahead);
            body.enable_ccd(is_swept);
        }
    }

    /// Returns the number of pairs of shapes that are near each other.
    pub fn pairs(&self) -> usize {
        self.narrow_phase.contact_graph().raw_graph().raw_edges().len()
    }

    /// Simulates a tick, and returns the contacts that have begun or ended. A body's `gravity_scale` is its gravity.
    pub fn step(&mut self) -> Vec<CollisionEvent> {
        // Rapier keeps the joints' order of solving in its workspace, which a restored game would not have.
        if !self.joints.is_empty() {
            self.workspace = Workspace::default();
        }
        let (sender, events) = channel();
        let collector = ChannelEventCollector::new(sender, channel().0, channel().0);
        #[cfg(not(target_os = "emscripten"))]
        super::threads::run(self.islands.num_active_bodies(), || self.run_pipeline(&collector));
        #[cfg(target_os = "emscripten")]
        self.run_pipeline(&collector);
        events.try_iter().collect()
    }

    fn run_pipeline(&mut self, collector: &ChannelEventCollector) {
        self.workspace.0.step(
            Vector::Y,
            &parameters(self.islands.num_active_bodies()),
            &mut self.islands,
            &mut self.broad_phase,
            &mut self.narrow_phase,
            &mut self.bodies,
            &mut self.colliders,
            &mut self.joints,
            &mut self.multibody_joints,
            &mut self.soft_bodies,
            &mut self.ccd,
            &(),
            collector,
        );
    }

    /// Estimates the memory that a clone takes, in bytes.
    pub fn bytes(&self) -> usize {
        let of_pair = size_of::<ContactPair>() + size_of::<ContactManifold>();
        self.bodies.len() * (size_of::<(RigidBody, Collider)>() + 256)
            + self.pairs() * of_pair
            + self.joints.len() * size_of::<ImpulseJoint>()
    }
}
