//! This module turns the world's vectors, shapes and materials into Rapier's.

use rapier2d_f64::parry::transformation::hertel_mehlhorn;
use rapier2d_f64::prelude::*;

use crate::world::brick::Brick;
use crate::world::form::{Form, Outline};
use crate::world::geometry::{Vec2, heading_of};
use crate::world::material::{Inertia, Material};
use crate::world::polygon::{is_concave, triangles};
use crate::world::units::DT;

/// The edges, the paddles and the solid bricks that cannot break.
const HARD: Group = Group::GROUP_1;
/// The solid bricks that can break, which a piercing ball passes through.
const BREAKABLE: Group = Group::GROUP_2;
const COLLIDING_BALL: Group = Group::GROUP_3;
/// Whatever only solid things stop: other balls, and dynamic bricks that are not solid.
const PASSABLE: Group = Group::GROUP_4;

pub fn vector(of: Vec2) -> Vector {
    Vector::new(of.x, of.y)
}

pub fn vec2(of: Vector) -> Vec2 {
    Vec2::new(of.x, of.y)
}

pub fn pose(position: Vec2, degrees: f64) -> Pose {
    let turn = heading_of(degrees);
    Pose::from_parts(vector(position), Rotation::from_cos_sin_unchecked(turn.x, turn.y))
}

/// Returns the damping with which Rapier slows a body as a material's drag does.
pub fn damping(material: &Material) -> f64 {
    libm::expm1(material.drag * DT) / DT
}

fn groups(member: Group, meets: Group) -> InteractionGroups {
    InteractionGroups::new(member, meets, InteractionTestMode::And)
}

fn shape_of(form: &Form) -> SharedShape {
    let (core, radius) = form.core();
    let corners: Vec<Vector> = core.iter().copied().map(vector).collect();
    let found = match corners[..] {
        [_] => Some(SharedShape::ball(radius)),
        [from, to] => Some(SharedShape::capsule(from, to, radius)),
        _ if form.outline == Outline::Rect => None,
        _ if is_concave(&core) => {
            let triangles: Vec<[u32; 3]> = triangles(&core).into_iter().map(|it| it.map(|at| at as u32)).collect();
            let parts = hertel_mehlhorn(&corners, &triangles).into_iter().filter_map(SharedShape::convex_polyline);
            let parts: Vec<_> = parts.map(|part| (Pose::IDENTITY, part)).collect();
            (!parts.is_empty()).then(|| SharedShape::compound(parts))
        }
        _ => SharedShape::convex_polyline(corners),
    };
    // A polygon that is too thin for Rapier is no different from its box.
    found.unwrap_or_else(|| SharedShape::cuboid(form.rect.half.x, form.rect.half.y))
}

fn collider(shape: SharedShape, friction: f64, groups: InteractionGroups) -> ColliderBuilder {
    ColliderBuilder::new(shape)
        .friction(friction)
        .friction_combine_rule(CoefficientCombineRule::Multiply)
        .restitution_combine_rule(CoefficientCombineRule::Max)
        .collision_groups(groups)
}

/// Returns the collider of an edge or a paddle.
pub fn barrier(half: Vec2) -> ColliderBuilder {
    collider(SharedShape::cuboid(half.x, half.y), 1.0, groups(HARD, Group::ALL))
}

/// Returns the collider of a brick, for a body whose origin is the brick's pivot.
pub fn of_brick(brick: &Brick) -> ColliderBuilder {
    let groups = match (brick.solid, brick.is_dynamic()) {
        (true, _) => groups(if brick.breakable { BREAKABLE } else { HARD }, Group::ALL),
        (false, true) => groups(PASSABLE, HARD | BREAKABLE),
        (false, false) => InteractionGroups::none(),
    };
    let (form, mass) = (brick.form(), brick.mass());
    let Inertia { centroid, moment, .. } = Inertia::of(&form);
    collider(shape_of(&form), brick.body().material.friction, groups)
        .translation(vector(-form.pivot))
        .restitution(brick.body().restitution)
        .mass_properties(MassProperties::new(vector(centroid), mass, mass * moment))
}

pub fn of_ball(radius: f64, friction: f64, collides: bool, pierces: bool) -> ColliderBuilder {
    let solids = if pierces { HARD } else { HARD | BREAKABLE };
    let groups = if collides { groups(COLLIDING_BALL, solids | COLLIDING_BALL) } else { groups(PASSABLE, solids) };
    // The engine bounces balls itself. This rule outranks a brick's, and gives a restitution of 0.
    collider(SharedShape::ball(radius), friction, groups)
        .restitution_combine_rule(CoefficientCombineRule::GeometricMean)
}
