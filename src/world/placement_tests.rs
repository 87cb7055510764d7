//! This module checks that every ball is where it may be, without any of the sweep's code.

use rand::SeedableRng;

use super::ball::Ball;
use super::brick::Brick;
use super::geometry::{Rect, Vec2, heading_of};
use super::model::World;
use super::polygon::edges_of;
use super::shape_tests::{add, bar, step};
use super::tests::{FIELD, ball, boxed};
use super::units::Rng;

/// Returns the distance from a point to a brick, which is 0 inside it.
fn distance_to(brick: &Brick, at: Vec2) -> f64 {
    let form = brick.form();
    let ((core, round), at) = (form.core(), heading_of(-form.angle).rotate(at - form.to_field(Vec2::ZERO)));
    let edges = core.iter().zip(core.iter().cycle().skip(1)).map(|(a, b)| (at - a, b - a));
    let near = |(to, edge): (Vec2, Vec2)| {
        to.distance(edge * (to.dot(edge) / edge.length_squared().max(1e-30)).clamp(0.0, 1.0))
    };
    let turns: f64 = edges_of(&core).map(|[a, b]| (a - at).angle_to(b - at)).sum();
    if turns.abs() > 3.0 { 0.0 } else { (edges.map(near).fold(f64::INFINITY, f64::min) - round).max(0.0) }
}

/// Returns whether a circle is within the field, and clear of the bricks that count.
fn is_clear(world: &World, at: Vec2, radius: f64, counts: impl Fn(&Brick) -> bool) -> bool {
    let is_in = |_, brick: &Brick| counts(brick) && distance_to(brick, at) < radius;
    at.cmpge(Vec2::splat(radius)).all()
        && at.cmple(FIELD - radius).all()
        && !world.bricks.any(Rect::around(at, radius), is_in)
}

fn is_clear_of_still(world: &World, at: Vec2, radius: f64) -> bool {
    is_clear(world, at, radius, |brick| !world.bricks.has_moved(brick))
}

/// Returns whether a ball has a straight way to a free spot, on which it enters no still brick, and no moving one more
/// deeply than it has.
fn has_room(world: &World, ball: &Ball) -> bool {
    let (from, radius) = (ball.position(), ball.base_radius() - 1e-4);
    let nearest = world.bricks.arena().iter().map(|(_, brick)| distance_to(brick, from)).fold(radius, f64::min);
    let is_open = |at: &Vec2| is_clear(world, *at, nearest - 1e-4, |_| true) && is_clear_of_still(world, *at, radius);
    (0..360).map(|degrees| heading_of(f64::from(degrees))).any(|way| {
        let spots = (1..).map(|count| from + way * (f64::from(count) / 4.0));
        spots.take_while(is_open).any(|spot| is_clear(world, spot, radius, |_| true))
    })
}

pub type Check = fn(&World) -> Option<String>;

/// Describes the first ball that is in a shape.
pub fn fault(world: &World) -> Option<String> {
    first_fault(world, false)
}

/// Likewise, but a moving brick may pass over a ball that has no room. Only the soak meets such scenes.
pub fn fault_unless_crushed(world: &World) -> Option<String> {
    first_fault(world, true)
}

fn first_fault(world: &World, may_crush: bool) -> Option<String> {
    world.balls.iter().find_map(|(_, ball)| {
        // A ball in a heap or under a crate lies on springy contacts.
        let is_pressed =
            ball.body().is_rigid || world.bodies.has_solver() && world.bricks.dynamic_count() > 0 && ball.is_free();
        let (at, radius) = (ball.position(), ball.base_radius() * if is_pressed { 0.75 } else { 1.0 } - 1e-4);
        let is_crushed = || may_crush && is_clear_of_still(world, at, radius) && !has_room(world, ball);
        (!is_clear(world, at, radius, |_| true) && !is_crushed()).then(|| format!("{ball:?}"))
    })
}

#[test]
fn only_a_ball_without_room_may_be_in_a_brick_and_only_in_a_moving_one() {
    // A piston comes down a shaft in the corner. The last ball is so deep in it that it should have come out above.
    for (shaft, speed, y, is_fault) in
        [(20.0, 10.0, 590.0, false), (20.0, 0.0, 590.0, true), (60.0, 10.0, 590.0, true), (20.0, 10.0, 575.0, true)]
    {
        let mut world = boxed();
        add(&mut world, bar(Vec2::new(shaft + 5.0, 300.0), Vec2::new(10.0, 600.0), 0.0));
        let piston = add(&mut world, bar(Vec2::new(10.0, 572.0), Vec2::splat(20.0), 0.0));
        world.bricks.edit(piston, |brick| brick.velocity = Vec2::Y * speed);
        step(&mut world, &mut Rng::seed_from_u64(0));
        ball(&mut world, Vec2::new(10.0, y), 0.0, 0.0, 10.0);
        assert!(fault(&world).is_some());
        assert_eq!(fault_unless_crushed(&world).is_some(), is_fault, "{shaft}, {speed}, {y}");
    }
}
