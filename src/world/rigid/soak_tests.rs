//! These tests play seeded random scenes of dynamic bricks, joints and balls.

use rand::{RngExt, SeedableRng};

use super::tests::{body_ball, join, loose};
use crate::world::digest::Digest;
use crate::world::geometry::{Vec2, heading_of};
use crate::world::joint::JointType;
use crate::world::model::World;
use crate::world::object::Object;
use crate::world::placement_tests::{Check, fault};
use crate::world::shape_tests::{add, any_form, bar, step};
use crate::world::tests::{FIELD, any_speed, boxed};
use crate::world::units::{Rng, SIMULATION};

/// Builds a scene on the left half of the field, which a wall of one pixel closes off.
fn scene(rng: &mut Rng) -> World {
    let mut world = boxed();
    add(&mut world, bar(FIELD / 2.0, Vec2::new(1.0, 2000.0), 0.0));
    let place = |rng: &mut Rng| Vec2::new(rng.random_range(55.0..345.0), rng.random_range(55.0..545.0));
    let mut last = None;
    for index in 0..rng.random_range(3..24) {
        let at = place(rng);
        let mut form = any_form(rng, at);
        (0..2).for_each(|axis| form.resize(axis, form.rect.size()[axis].max(6.0)));
        if index % 6 == 5 {
            let (id, spin) = (add(&mut world, form), [0.0, 90.0][index % 12 / 6]);
            world.bricks.edit(id, |brick| brick.spin = spin);
            continue;
        }
        let id = loose(&mut world, form);
        if rng.random_bool(0.25) {
            join(&mut world, JointType::ALL[rng.random_range(0..5)], id, last.filter(|_| rng.random()), at - 20.0);
        }
        last = Some(id);
    }
    for index in 0..12 {
        let (at, radius) = (place(rng), rng.random_range(4.0..14.0));
        let id = body_ball(&mut world, at, radius);
        let ball = world.balls.living_mut(id).unwrap();
        ball.set_base_speed(any_speed(rng).powf(0.8));
        ball.aim(heading_of(rng.random_range(0.0..360.0)));
        let body = ball.body_mut();
        (body.collides, body.material.friction) = (index % 3 > 0, f64::from(index % 2));
        if index == 0 {
            (body.gravity, body.bounciness) = (0.0, 1.0);
            ball.set_base_speed(400.0);
        }
    }
    world
}

/// Plays a tick, and now and then removes a brick or kicks a ball.
fn disturbed_step(world: &mut World, rng: &mut Rng) {
    if rng.random_bool(0.01) {
        let bricks = world.bricks.arena().ids();
        bricks[1..].get(rng.random_range(0..40)).map(|id| world.end(Object::Brick(*id)));
        let (id, modifiers) = (world.balls.order()[rng.random_range(1..12)], *world.modifiers());
        let velocity = heading_of(rng.random_range(0.0..360.0)) * any_speed(rng).powf(0.8);
        world.balls.living_mut(id).unwrap().set_velocity(velocity, &modifiers);
    }
    step(world, rng);
    world.reap();
}

/// Plays a scene, and checks that no ball is in a shape or behind the wall. Returns the number of ball-ticks simulated.
pub fn play_bodies(seed: u64, ticks: u64, check: Check) -> Result<u64, String> {
    let rng = &mut Rng::seed_from_u64(seed);
    let mut world = scene(rng);
    for count in 0..ticks {
        disturbed_step(&mut world, rng);
        let out = world
            .balls
            .iter()
            .find(|(_, ball)| ball.position().x > FIELD.x / 2.0)
            .map(|(_, it)| format!("out, {it:?}"));
        let broken = world.bricks.arena().iter().find(|(_, brick)| !(brick.rect.center + brick.velocity).is_finite());
        let wrong = out.or(broken.map(|(_, brick)| format!("{brick:?}"))).or_else(|| check(&world));
        wrong.map_or(Ok(()), |what| Err(format!("bodies {seed}, tick {count}: {what}")))?;
    }
    Ok(ticks * 12)
}

#[test]
fn balls_among_bodies_stay_outside_every_shape_and_on_their_side_of_a_thin_wall() {
    let faults: Vec<String> = (0..60).filter_map(|seed| play_bodies(seed, 500, fault).err()).collect();
    assert!(faults.is_empty(), "{} faults: {:#?}", faults.len(), &faults[..faults.len().min(8)]);
}

fn hash(world: &World) -> u64 {
    let mut digest = Digest::new(SIMULATION);
    world.objects().for_each(|object| _ = world.digest_object(object, &mut digest));
    digest.finish()
}

#[test]
fn a_snapshot_at_any_tick_goes_on_as_the_original_does() {
    for seed in 0..8 {
        let [rng, twin_rng] = &mut [(); 2].map(|()| Rng::seed_from_u64(seed));
        let (mut world, mut twin) = (scene(rng), scene(twin_rng));
        for count in 0..900 {
            disturbed_step(&mut world, rng);
            // The twin plays on for a while, is restored, and plays the tick again.
            let snapshot = twin.clone();
            (0..count % 3).for_each(|_| disturbed_step(&mut twin, &mut Rng::seed_from_u64(count)));
            twin = snapshot.clone();
            disturbed_step(&mut twin, twin_rng);
            assert_eq!(hash(&world), hash(&twin), "seed {seed}, tick {count}");
        }
    }
}

#[test]
fn the_number_of_threads_changes_no_result() {
    let play = || {
        let rng = &mut Rng::seed_from_u64(1);
        let (mut world, mut last) = (scene(rng), None);
        // Rapier divides the work among so many, and the solver still leaves them in the test's own pool.
        for index in 0..1400 {
            let at = Vec2::new(410.0 + f64::from(index % 35) * 11.0, 590.0 - f64::from(index / 35) * 11.0);
            let id = loose(&mut world, bar(at, Vec2::new(9.0, 7.0), rng.random_range(-20.0..20.0)));
            if index % 35 % 3 == 1 {
                join(&mut world, JointType::ALL[rng.random_range(0..5)], id, last, at);
            }
            last = Some(id);
        }
        let mut events = Vec::new();
        for _ in 0..90 {
            disturbed_step(&mut world, rng);
            events.extend(world.bodies.events.drain(..));
        }
        (hash(&world), events)
    };
    let [one, others @ ..] =
        [1, 2, 4].map(|threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(play));
    assert!(one.1.len() > 1400, "only {} impacts", one.1.len());
    assert!(others.iter().all(|other| *other == one));
}
