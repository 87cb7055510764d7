//! This module copies bricks into the solver, and the dynamic ones back.

use std::ops::Bound::{Excluded, Unbounded};

use rapier2d_f64::prelude::{RigidBodyBuilder, RigidBodyHandle, RigidBodyType};

use super::bodies::{BodyEvent, BrickProxy, Simulation};
use super::shapes::{self, damping, pose, vec2, vector};
use crate::world::arena::Id;
use crate::world::brick::Brick;
use crate::world::contact::{Contact, Side};
use crate::world::form::Form;
use crate::world::geometry::{Rect, Vec2, degrees_of};
use crate::world::grid::Grid;
use crate::world::material::Material;
use crate::world::model::World;
use crate::world::processor::prefetch;
use crate::world::units::{DT, MAX_BODY_SPEED};

/// Pairs of shapes that may be near each other. A step cannot be interrupted, and this keeps it well under a second.
pub const MOST_PAIRS: usize = 200_000;
/// A body whose centre is in this many others waits until they have made room, since all on one spot would be pairs.
const MOST_ON_A_SPOT: usize = 4;
/// The neighbours that may be looked at in a tick, for new bodies and for those that are waiting.
const MOST_CHECKS: usize = 1_000_000;
const MOST_CHECKS_AGAIN: usize = 20_000;
/// A body may move this many pixels before the still bricks around it are looked for again.
const ROAMING: f64 = 32.0;

/// Returns the farthest that any point of a dynamic brick will move in a tick.
pub fn step_of(brick: &Brick) -> f64 {
    (brick.velocity.length() + brick.spin.to_radians().abs() * brick.rect.half.length()) * DT
}

impl Simulation {
    /// Returns whether a body with these bounds may join those of a grid. `covers` says whether another holds its
    /// centre, and gives `None` for one that the solver does not move.
    pub(super) fn has_room(
        &mut self,
        grid: &Grid,
        bounds: Rect,
        covers: impl Fn(&Self, Id, Rect) -> Option<bool>,
    ) -> bool {
        let (mut covering, mut pairs, mut checks) = (Vec::new(), self.solver.pairs() + self.new_pairs, self.checks);
        let is_crowded = grid.any(bounds, |entry| {
            checks += 1;
            if let Some(is_covered) = covers(self, entry.id, entry.rect) {
                pairs += 1;
                covering.extend((is_covered && !covering.contains(&entry.id)).then_some(entry.id));
            }
            covering.len() >= MOST_ON_A_SPOT || pairs > MOST_PAIRS || checks > MOST_CHECKS
        });
        self.checks = checks;
        if !is_crowded {
            self.new_pairs = pairs - self.solver.pairs();
        }
        !is_crowded
    }

    fn remove_brick(&mut self, id: Id) {
        if let Some(proxy) = self.bricks.remove(&id) {
            self.solver.remove(proxy.handle);
        }
    }

    /// Gives a brick a body at the pose of `form`.
    fn insert_brick(&mut self, id: Id, brick: &Brick, role: RigidBodyType, form: Form) {
        let builder = RigidBodyBuilder::new(role).pose(pose(form.rect.center, form.angle));
        let builder = builder.allow_fast_rotation(role != RigidBodyType::Dynamic);
        let handle = self.solver.insert(Contact::Brick(id), builder, shapes::of_brick(brick));
        let (body, substance, watched) = (*brick.body(), [brick.solid, brick.breakable], Rect::around(Vec2::MAX, 0.0));
        self.bricks.insert(id, BrickProxy { handle, form, body, substance, watched });
        self.has_new_bricks = true;
    }

    fn update_brick(&mut self, id: Id, brick: &Brick, form: Form) -> Option<()> {
        let (proxy, body, substance) = (self.bricks.get_mut(&id)?, *brick.body(), [brick.solid, brick.breakable]);
        let (handle, before) = (proxy.handle, &proxy.form);
        let is_reshaped =
            (before.rect.half, &before.outline, before.pivot) != (form.rect.half, &form.outline, form.pivot);
        let is_altered = is_reshaped || (proxy.body, proxy.substance) != (body, substance);
        if is_altered {
            // A new shape makes Rapier look at the contacts again, which a new material alone would not.
            let (collider, new) = (self.solver.collider_mut(handle), shapes::of_brick(brick).build());
            collider.set_shape(new.shared_shape().clone());
            collider.set_position_wrt_parent(*new.position());
            collider.set_mass_properties(new.mass_properties());
            collider.set_friction(new.friction());
            collider.set_restitution(new.restitution());
            collider.set_collision_groups(new.collision_groups());
        }
        if (before.rect.center, before.angle) != (form.rect.center, form.angle) {
            let (rigid, place) = (&mut self.solver.bodies[handle], pose(form.rect.center, form.angle));
            match rigid.is_kinematic() && brick.moved.is_swept {
                true => rigid.set_next_kinematic_position(place),
                false => rigid.set_position(place, true),
            }
        }
        if body.is_dynamic {
            let rigid = &mut self.solver.bodies[handle];
            rigid.set_gravity_scale(body.gravity, true);
            rigid.set_linear_damping(damping(&body.material));
            rigid.set_angular_damping(damping(&body.material));
            let is_pushed = (vec2(rigid.linvel()), rigid.angvel().to_degrees()) != (brick.velocity, brick.spin);
            // A body that is about to fall asleep must start its wait again too.
            if is_altered || is_pushed || *before != form || rigid.is_sleeping() && !brick.is_asleep {
                rigid.set_linvel(vector(brick.velocity.clamp_length_max(MAX_BODY_SPEED)), true);
                rigid.set_angvel(brick.spin.to_radians(), true);
                rigid.wake_up(true);
            }
            self.solver.expect_move(handle, step_of(brick), form.rect.half.min_element());
        }
        (proxy.form, proxy.body, proxy.substance) = (form, body, substance);
        Some(())
    }
}

impl World {
    /// Brings the solver up to date with a brick, which may be new or may have ended.
    pub(super) fn send_brick(&self, simulation: &mut Simulation, id: Id) {
        simulation.waiting.remove(&id);
        let Some(brick) = self.bricks.arena().living(id) else { return simulation.remove_brick(id) };
        let role = match brick.is_dynamic() {
            true => RigidBodyType::Dynamic,
            false if brick.moved.tick > 0 || brick.is_driven() => RigidBodyType::KinematicPositionBased,
            false => RigidBodyType::Fixed,
        };
        let (form, known) = (brick.form(), simulation.bricks.get(&id));
        let (before, has_role) = (
            known.map(|proxy| proxy.form.clone()),
            known.is_some_and(|proxy| simulation.solver.bodies[proxy.handle].body_type() == role),
        );
        let covers = |simulation: &Simulation, other: Id, _| {
            let other = self.bricks.dynamic(other).filter(|_| other != id && simulation.bricks.contains_key(&other))?;
            Some(other.solid().distance(brick.rect.center) == 0.0)
        };
        let is_in_place = has_role && before.as_ref() == Some(&form);
        if brick.is_dynamic() && !is_in_place && !simulation.has_room(self.bricks.grid(), brick.rect, covers) {
            simulation.remove_brick(id);
            simulation.waiting.insert(id);
            return;
        } else if !has_role {
            // A brick that begins to move starts from its former pose, so that its first step pushes too.
            simulation.remove_brick(id);
            simulation.insert_brick(id, brick, role, before.unwrap_or(form.clone()));
        }
        simulation.update_brick(id, brick, form);
        self.watch_brick(simulation, id, brick);
    }

    /// Tries the waiting bricks again, as many as a tick can afford.
    pub(super) fn send_waiting_bricks(&self, simulation: &mut Simulation) {
        let limit = simulation.checks + MOST_CHECKS_AGAIN;
        for _ in 0..simulation.waiting.len() {
            let Simulation { waiting, last_tried, checks, .. } = &*simulation;
            let next = waiting.range((Excluded(last_tried), Unbounded)).chain(waiting).next();
            let Some(&id) = next.filter(|_| *checks < limit) else { return };
            simulation.last_tried = id;
            self.send_brick(simulation, id);
        }
    }

    /// Sends the still bricks that a body could reach before it has moved on from `watched`. Returns what is watched now.
    pub(super) fn watch(&self, simulation: &mut Simulation, bounds: Rect, watched: Rect) -> Rect {
        let shift = (bounds.center - watched.center).abs() + (bounds.half - watched.half).abs();
        if !simulation.is_lazy || shift.max_element() <= ROAMING {
            return watched;
        }
        let area = Rect { half: bounds.half + MAX_BODY_SPEED * DT + 2.0 * ROAMING, ..bounds };
        for id in self.bricks.find(area, |brick| !brick.is_dynamic()) {
            if !simulation.bricks.contains_key(&id) {
                self.send_brick(simulation, id);
            }
        }
        bounds
    }

    fn watch_brick(&self, simulation: &mut Simulation, id: Id, brick: &Brick) -> Option<()> {
        let before = simulation.bricks.get(&id).filter(|_| simulation.is_lazy && brick.is_dynamic())?.watched;
        let watched = self.watch(simulation, brick.rect, before);
        simulation.bricks.get_mut(&id).map(|proxy| proxy.watched = watched)
    }

    /// Starts loading what `fetch_brick` will read for two later bricks, since a large pile does not fit the cache.
    pub(super) fn prefetch_bricks(&self, simulation: &Simulation, later: &[(Id, RigidBodyHandle)]) {
        if let Some(&(id, handle)) = later.get(8) {
            simulation.bricks.get(&id).into_iter().for_each(prefetch);
            self.bricks.arena().get(id).into_iter().for_each(prefetch);
            prefetch(&simulation.solver.bodies[handle]);
        }
        if let Some(brick) = later.get(4).and_then(|(id, _)| self.bricks.arena().get(*id)) {
            brick.shape.as_deref().into_iter().for_each(prefetch);
            prefetch(brick.body());
        }
    }

    /// Gives a dynamic brick the pose and the velocity of its body.
    pub(super) fn fetch_brick(&mut self, simulation: &mut Simulation, id: Id, handle: RigidBodyHandle) -> Option<()> {
        let rigid = &simulation.solver.bodies[handle];
        let (turn, is_asleep) = (rigid.rotation(), rigid.is_sleeping());
        self.bricks.follow_solver(id, |brick| {
            // Rapier's rotation wraps, and a brick's angle does not.
            let turned =
                (degrees_of(Vec2::new(turn.cos(), turn.sin())) - brick.angle() + 180.0).rem_euclid(360.0) - 180.0;
            brick.reform(|form| (form.rect.center, form.angle) = (vec2(rigid.translation()), form.angle + turned));
            (brick.velocity, brick.spin) = (vec2(rigid.linvel()) + 0.0, rigid.angvel().to_degrees() + 0.0);
            if brick.body().material.brake != 0.0 {
                (brick.velocity, brick.spin) = brick.damped_by(Material { drag: 0.0, ..brick.body().material });
            }
            brick.is_asleep = is_asleep;
        });
        let brick = self.bricks.arena().living(id)?;
        if brick.body().material.brake != 0.0 && !is_asleep {
            let rigid = &mut simulation.solver.bodies[handle];
            rigid.set_linvel(vector(brick.velocity), false);
            rigid.set_angvel(brick.spin.to_radians(), false);
        }
        let form = brick.form();
        simulation.solver.expect_move(handle, step_of(brick), form.rect.half.min_element());
        simulation.bricks.get_mut(&id)?.form = form;
        self.watch_brick(simulation, id, brick);
        if self.has_left(brick.rect) {
            self.bodies.events.push_back(BodyEvent::Left(id));
        }
        Some(())
    }

    fn has_left(&self, bounds: Rect) -> bool {
        let is_beyond = |side: Side| side.beyond(bounds.center, self.size) > bounds.half[1 - side.along()];
        Side::ALL.into_iter().any(|side| self.is_open(side) && is_beyond(side))
    }
}
