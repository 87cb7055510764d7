//! This module keeps the field's closed edges and the paddles in the solver.

use rapier2d_f64::prelude::RigidBodyBuilder;

use super::bodies::Simulation;
use super::shapes::{barrier, pose};
use crate::world::contact::{Contact, Side};
use crate::world::geometry::{Rect, Vec2};
use crate::world::model::World;
use crate::world::units::MAX_SWEPT_MOVE;

/// Half the side of the square that stands for an edge, in pixels.
const EDGE_REACH: f64 = 100_000.0;

impl World {
    fn barriers(&self) -> impl Iterator<Item = (Contact, Rect)> {
        let edge = |side: Side| {
            let (mut center, axis) = (Vec2::ZERO, 1 - side.along());
            center[axis] = self.walls.face(side) + side.field(Vec2::Y)[axis] * EDGE_REACH;
            (Contact::Wall(side), Rect::around(center, EDGE_REACH))
        };
        let edges = Side::ALL.into_iter().filter(|side| !self.is_open(*side)).map(edge);
        edges.chain(self.solid_paddles().map(|(id, rect)| (Contact::Paddle(id), rect)))
    }

    pub(super) fn have_barriers_changed(&self, simulation: &Simulation) -> bool {
        !self.barriers().eq(simulation.barriers.iter().map(|(owner, rect, _)| (*owner, *rect)))
    }

    pub(super) fn send_barriers(&self, simulation: &mut Simulation) {
        let (Simulation { solver, barriers, .. }, mut known) = (&mut *simulation, Vec::new());
        std::mem::swap(barriers, &mut known);
        for (owner, rect) in self.barriers() {
            let (is_paddle, place) = (matches!(owner, Contact::Paddle(_)), pose(rect.center, 0.0));
            let is_it = |(other, before, _): &(Contact, Rect, _)| {
                let has_glided = is_paddle && (rect.center - before.center).abs().max_element() <= MAX_SWEPT_MOVE;
                *other == owner && (*before == rect || has_glided)
            };
            let handle = match known.iter().position(is_it).map(|at| known.remove(at)) {
                Some((_, before, handle)) => {
                    if before.half != rect.half {
                        solver.collider_mut(handle).set_shape(barrier(rect.half).shape);
                    }
                    if before.center != rect.center {
                        solver.bodies[handle].set_next_kinematic_position(place);
                    }
                    handle
                }
                None => {
                    let body = if is_paddle {
                        RigidBodyBuilder::kinematic_position_based()
                    } else {
                        RigidBodyBuilder::fixed()
                    };
                    solver.insert(owner, body.pose(place), barrier(rect.half))
                }
            };
            barriers.push((owner, rect, handle));
        }
        known.into_iter().for_each(|(.., handle)| solver.remove(handle));
    }
}
