//! This module holds the solver's state: Rapier's own, and a proxy for each object that says what Rapier was last told.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::rc::Rc;

use rapier2d_f64::prelude::{ColliderHandle, ImpulseJointHandle, RigidBodyHandle};
use rustc_hash::FxHashMap;
use slotmap::SecondaryMap;

use super::solver::Solver;
use crate::world::arena::Id;
use crate::world::brick::BrickBody;
use crate::world::contact::Contact;
use crate::world::form::Form;
use crate::world::geometry::{Rect, Vec2};
use crate::world::grid::Grid;
use crate::world::joint::Constraint;
use crate::world::material::Material;

/// Something that the solver has found, and that scripts must hear of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BodyEvent {
    /// A dynamic brick has begun to touch something, at a speed along the normal.
    Impact { brick: Id, other: Contact, speed: f64 },
    /// A ball that the solver moves has made a contact that counts as a hit.
    Hit(Id, Contact),
    /// A dynamic brick lies beyond an open edge.
    Left(Id),
    /// A joint bears more than it can.
    Overloaded(Id),
}

#[derive(Clone)]
pub struct BrickProxy {
    pub handle: RigidBodyHandle,
    pub form: Form,
    pub body: BrickBody,
    /// Whether the brick is solid, and whether it is breakable.
    pub substance: [bool; 2],
    /// The bounds that the brick had when the still bricks around it were last looked for.
    pub watched: Rect,
}

/// The values of a ball for which Rapier needs a new body.
#[derive(Clone, Copy, PartialEq)]
pub struct BallSetup {
    pub position: Vec2,
    pub radius: f64,
    pub gravity: f64,
    pub material: Material,
    pub collides: bool,
    pub pierces: bool,
}

/// The values of a ball that can change in its body.
#[derive(Clone, Copy, PartialEq)]
pub struct BallMotion {
    pub velocity: Vec2,
    pub spin: f64,
    pub is_resting: bool,
}

#[derive(Clone)]
pub struct BallProxy {
    pub handle: RigidBodyHandle,
    pub setup: BallSetup,
    pub motion: BallMotion,
    pub watched: Rect,
}

#[derive(Clone, Default)]
pub struct Simulation {
    pub solver: Solver,
    /// The body that stands for the field at the end of a joint.
    pub ground: RigidBodyHandle,
    /// This map is never iterated, since its order differs between systems.
    pub bricks: FxHashMap<Id, BrickProxy>,
    pub balls: SecondaryMap<Id, BallProxy>,
    pub joints: BTreeMap<Id, (ImpulseJointHandle, Constraint)>,
    /// The closed edges and the solid paddles.
    pub barriers: Vec<(Contact, Rect, RigidBodyHandle)>,
    /// Whether a still brick gets its body only once something comes near it.
    pub is_lazy: bool,
    /// Whether a brick has got a new body, which lacks its joints.
    pub has_new_bricks: bool,
    /// The dynamic bricks that stay where they are until there is room for them, and the last one that was tried.
    pub waiting: BTreeSet<Id>,
    pub last_tried: Id,
    /// The neighbours that this tick's new bodies have been checked against, and the pairs that they will add.
    pub checks: usize,
    pub new_pairs: usize,
    /// The pairs that are within the contact margin, but have not touched yet. The first of each is dynamic. With each
    /// goes the index that it last had among Rapier's pairs, which spares the search for it.
    pub approaching: Vec<([ColliderHandle; 2], usize)>,
}

#[derive(Clone, Default)]
pub struct Bodies {
    /// The solver's state, which is shared with snapshots while everything sleeps.
    pub(super) simulation: Option<Rc<Simulation>>,
    /// The colliding balls that the sweep does not move, and treats as obstacles.
    pub(in crate::world) ball_grid: Option<Rc<Grid>>,
    /// The balls that the sweep has found it cannot move rightly.
    pub(in crate::world) entering: Vec<Id>,
    pub events: VecDeque<BodyEvent>,
}

impl std::fmt::Debug for Bodies {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_struct("Bodies").field("events", &self.events).finish_non_exhaustive()
    }
}

impl Bodies {
    #[inline]
    pub fn has_solver(&self) -> bool {
        self.simulation.is_some()
    }

    /// Estimates the memory that a clone takes once it shares nothing, in bytes.
    pub fn bytes(&self) -> usize {
        let of = |it: &Rc<Simulation>| {
            it.solver.bytes() + it.bricks.len() * size_of::<BrickProxy>() + it.balls.len() * size_of::<BallProxy>()
        };
        self.simulation.as_ref().map_or(0, of) + self.ball_grid.as_ref().map_or(0, |grid| grid.bytes())
    }
}
