//! These tests check bodies against what mechanics says of them.

use rand::SeedableRng;

use super::BodyEvent;
use crate::world::arena::Id;
use crate::world::ball::Ball;
use crate::world::brick::Brick;
use crate::world::contact::Contact;
use crate::world::form::Form;
use crate::world::geometry::Vec2;
use crate::world::joint::{Anchor, Constraint, Joint, JointType};
use crate::world::model::World;
use crate::world::object::{Object, Origin};
use crate::world::placement_tests::fault;
use crate::world::shape_tests::{add, bar, give, step};
use crate::world::tests::{ball, mirrored, wall};
use crate::world::units::Rng;

pub fn loose(world: &mut World, form: Form) -> Id {
    let id = add(world, form);
    world.bricks.edit(id, |brick| brick.set_dynamic(true));
    id
}

fn crate_at(world: &mut World, x: f64, y: f64, w: f64, h: f64) -> Id {
    loose(world, bar(Vec2::new(x, y), Vec2::new(w, h), 0.0))
}

pub fn body_ball(world: &mut World, at: Vec2, radius: f64) -> Id {
    let id = ball(world, at, 0.0, 0.0, radius);
    give(world, id, 800.0, 0.3, true)
}

pub fn join(world: &mut World, kind: JointType, a: Id, b: Option<Id>, point: Vec2) -> Id {
    let [a, b] = [Some(a), b].map(|id| id.map(|id| (id, brick(world, id))));
    let center =
        |it: Option<(Id, &Brick)>| it.filter(|_| kind.has_length()).map_or(point, |(_, brick)| brick.position());
    let (anchors, length) = ([a, b].map(|it| Anchor::at(center(it), it)), center(a).distance(center(b)));
    let constraint = Constraint { kind, anchors, length, motor: None, limits: None, frequency: 2.0, damping: 0.2 };
    world.joints.arena_mut().add(Joint { constraint, breaks_at: None, color: None, force: 0.0, origin: Origin::Play })
}

fn brick(world: &World, id: Id) -> &Brick {
    world.bricks.arena().get(id).unwrap()
}

/// Plays some ticks, and returns the sweep's contacts and the solver's events.
fn play(world: &mut World, ticks: u32) -> (Vec<Contact>, Vec<BodyEvent>) {
    let (rng, mut contacts, mut events) = (&mut Rng::seed_from_u64(0), Vec::new(), Vec::new());
    for _ in 0..ticks {
        contacts.extend(step(world, rng));
        events.extend(world.bodies.events.drain(..));
        world.reap();
    }
    (contacts, events)
}

fn deepest_overlap(world: &World) -> f64 {
    let balls: Vec<&Ball> = world.balls.iter().map(|(_, ball)| ball).collect();
    let pairs = balls.iter().enumerate().flat_map(|(index, a)| balls[..index].iter().map(move |b| (a, b)));
    pairs.map(|(a, b)| a.base_radius() + b.base_radius() - a.position().distance(b.position())).fold(0.0, f64::max)
}

fn jar(friction: f64) -> World {
    let mut world = mirrored();
    [(300.0, 300.0, 20.0, 600.0), (500.0, 300.0, 20.0, 600.0), (400.0, 590.0, 180.0, 20.0)]
        .into_iter()
        .for_each(|(x, y, w, h)| _ = wall(&mut world, x, y, w, h));
    for index in 0..60 {
        let at = Vec2::new(330.0 + f64::from(index % 6 * 27 + index / 6 % 2 * 5), 550.0 - f64::from(index / 6 * 27));
        let id = body_ball(&mut world, at, 8.0 + f64::from(index % 5));
        world.balls.living_mut(id).unwrap().body_mut().material.friction = friction;
    }
    world
}

#[test]
fn a_heap_sleeps_and_makes_room_for_a_ball_that_grows() {
    for (friction, grown) in [(0.0, 0), (0.0, 20), (0.7, 0), (0.7, 20)] {
        let mut world = jar(friction);
        play(&mut world, 1200);
        assert!(world.balls.iter().all(|(_, ball)| ball.is_resting() && ball.base_speed() == 0.0), "{friction}");
        assert_eq!(play(&mut world, 10), (Vec::new(), Vec::new()));
        let id = world.balls.order()[grown];
        let before = world.balls.get(id).unwrap().position();
        world.balls.living_mut(id).unwrap().set_base_radius(28.0);
        play(&mut world, 1);
        assert!(world.balls.get(id).unwrap().position().distance(before) < 32.0, "it has jumped");
        play(&mut world, 120);
        assert!(deepest_overlap(&world) < 0.5, "{friction}, {grown}: {}", deepest_overlap(&world));
        assert_eq!(fault(&world), None);
        assert!(world.balls.iter().all(|(_, ball)| (310.0..490.0).contains(&ball.position().x)));
    }
}

#[test]
fn no_ball_passes_through_a_loose_plank_and_momentum_is_kept() {
    for speed in [30.0, 200.0, 300.0, 2000.0, 5000.0, 90_000.0] {
        let mut world = mirrored();
        let plank = crate_at(&mut world, 300.0, 300.0, 1.0, 200.0);
        world.bricks.edit(plank, |brick| brick.body_mut().gravity = 0.0);
        let id = ball(&mut world, Vec2::new(280.0, 300.0), 0.0, speed, 5.0);
        world.balls.living_mut(id).unwrap().body_mut().free = Some(true);
        let mut hits = 0;
        while hits == 0 {
            let (contacts, events) = play(&mut world, 1);
            hits += contacts.iter().filter(|it| **it == Contact::Brick(plank)).count();
            hits += events.iter().filter(|it| matches!(it, BodyEvent::Hit(..))).count();
        }
        let (ball, plank) = (world.balls.get(id).unwrap(), brick(&world, plank));
        assert!(ball.position().x <= plank.position().x - 5.4, "{speed}: {ball:?}");
        let (mass, velocity) = (ball.mass(world.modifiers()), ball.velocity(world.modifiers()).x);
        if speed <= 5000.0 {
            assert!(
                hits == 1 && (mass * (speed - velocity) - plank.mass() * plank.velocity.x).abs() < 1e-6 * speed,
                "{speed}"
            );
            assert!(
                (plank.velocity.x - velocity - speed).abs() < 1e-3 * speed,
                "{speed}: {velocity}, {}",
                plank.velocity
            );
        }
    }
}

#[test]
fn a_ball_that_is_not_free_keeps_its_speed_and_pushes() {
    let mut world = mirrored();
    let target = crate_at(&mut world, 400.0, 300.0, 40.0, 40.0);
    world.bricks.edit(target, |brick| brick.body_mut().gravity = 0.0);
    let id = ball(&mut world, Vec2::new(300.0, 290.0), 0.0, 360.0, 7.0);
    let (contacts, _) = play(&mut world, 60);
    assert_eq!(
        (contacts, world.balls.get(id).unwrap().velocity(world.modifiers())),
        (vec![Contact::Brick(target)], Vec2::X * -360.0)
    );
    assert!(brick(&world, target).velocity.x > 50.0 && brick(&world, target).spin > 50.0);
}

#[test]
fn two_balls_bear_a_plank_that_falls_on_them() {
    let mut world = mirrored();
    for x in [350.0, 450.0] {
        let id = body_ball(&mut world, Vec2::new(x, 590.0), 10.0);
        world.balls.living_mut(id).unwrap().body_mut().material.friction = 1.0;
    }
    let plank = crate_at(&mut world, 400.0, 200.0, 200.0, 20.0);
    play(&mut world, 600);
    assert!(brick(&world, plank).position().distance(Vec2::new(400.0, 570.0)) < 1.0, "{:?}", brick(&world, plank));
    assert!(brick(&world, plank).is_resting());
}

#[test]
fn a_crate_lands_with_one_impact_at_the_speed_of_its_fall() {
    let mut world = mirrored();
    crate_at(&mut world, 400.0, 180.0, 40.0, 40.0);
    let [BodyEvent::Impact { other: Contact::Wall(_), speed, .. }] = play(&mut world, 400).1[..] else { panic!() };
    assert!((speed - 800.0).abs() < 12.0, "{speed}");
}

#[test]
fn a_moving_brick_wakes_and_carries_what_lies_on_it_however_many_bricks_there_are() {
    for far_bricks in [0, 1500] {
        let mut world = mirrored();
        (0..far_bricks).for_each(|index| _ = wall(&mut world, f64::from(index % 50), f64::from(index / 50), 0.5, 0.5));
        let (lift, load) = (wall(&mut world, 400.0, 500.0, 200.0, 4.0), crate_at(&mut world, 400.0, 50.0, 20.0, 20.0));
        play(&mut world, 400);
        assert!(brick(&world, load).is_resting() && (brick(&world, load).position().y - 488.0).abs() < 0.2);
        world.bricks.edit(lift, |brick| brick.velocity = Vec2::new(30.0, -30.0));
        play(&mut world, 240);
        assert!(
            brick(&world, load).position().distance(Vec2::new(460.0, 428.0)) < 2.0,
            "{}",
            brick(&world, load).position()
        );
        assert!(world.bodies.simulation.as_ref().unwrap().bricks.len() < 10);
    }
}

#[test]
fn a_joint_bears_the_weight_that_hangs_on_it() {
    for kind in JointType::ALL {
        let mut world = mirrored();
        // The brick is turned, so that the joint is off both of its axes, and a weld holds it from the side.
        let load = loose(&mut world, bar(Vec2::new(400.0, 300.0), Vec2::new(50.0, 20.0), 30.0));
        let point = if kind == JointType::Weld { Vec2::new(340.0, 270.0) } else { Vec2::new(400.0, 250.0) };
        let id = join(&mut world, kind, load, None, point);
        play(&mut world, 900);
        let force = world.joints.arena().get(id).unwrap().force;
        assert!((force / 8000.0 - 1.0).abs() < 0.02 && brick(&world, load).is_resting(), "{kind:?}: {force}");
        world.end(Object::Brick(load));
        assert!(!world.is_alive(Object::Joint(id)) && world.reap().contains(&Object::Joint(id)));
    }
}

#[test]
fn a_beam_on_a_hinge_and_a_prop_loads_each_with_half_its_weight() {
    let mut world = mirrored();
    let beam = crate_at(&mut world, 400.0, 300.0, 200.0, 10.0);
    wall(&mut world, 490.0, 315.0, 0.1, 20.0);
    world.bricks.edit(beam, |brick| brick.body_mut().material.friction = 0.0);
    let id = join(&mut world, JointType::Hinge, beam, None, Vec2::new(310.0, 260.0));
    play(&mut world, 300);
    let force = world.joints.arena().get(id).unwrap().force;
    assert!((force / 8000.0 - 1.0).abs() < 0.03, "{force}");
}

#[test]
fn a_motor_turns_its_brick_until_the_limit() {
    let mut world = mirrored();
    let arm = crate_at(&mut world, 450.0, 300.0, 100.0, 10.0);
    let id = join(&mut world, JointType::Hinge, arm, None, Vec2::new(400.0, 300.0));
    let constraint = &mut world.joints.arena_mut().living_mut(id).unwrap().constraint;
    (constraint.motor, constraint.limits) = (Some(-90.0), Some([-135.0, 0.0]));
    play(&mut world, 120);
    assert!((brick(&world, arm).angle() + 90.0).abs() < 1.5, "{}", brick(&world, arm).angle());
    play(&mut world, 240);
    assert!((brick(&world, arm).angle() + 135.0).abs() < 1.5, "{}", brick(&world, arm).angle());
}

#[test]
fn a_thousand_bodies_on_one_spot_come_apart_a_few_at_a_time() {
    let mut world = mirrored();
    (0..1000).for_each(|_| _ = crate_at(&mut world, 200.0, 500.0, 10.0, 10.0));
    (0..200).for_each(|_| _ = body_ball(&mut world, Vec2::new(600.0, 590.0), 6.0));
    play(&mut world, 120);
    let simulation = world.bodies.simulation.as_ref().unwrap();
    assert!((500..990).contains(&simulation.waiting.len()), "{}", simulation.waiting.len());
    assert!(simulation.solver.pairs() < 10_000, "{}", simulation.solver.pairs());
    assert!(world.bricks.arena().iter().all(|(_, brick)| brick.position().is_finite()));
    assert!(world.balls.iter().all(|(_, ball)| ball.position().is_finite()));
}
