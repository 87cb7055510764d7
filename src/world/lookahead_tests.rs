//! These tests check that no fast path changes a result: a world that uses them plays like one that does the full sweep
//! in every tick.

use rand::{RngExt, SeedableRng};

use super::arena::Id;
use super::contact::Contact;
use super::flight::Flight;
use super::geometry::{Vec2, heading_of};
use super::model::{Walls, World};
use super::modifiers::Modifiers;
use super::object::Object;
use super::paddle::{Paddle, Steering};
use super::shape_tests::{add, any_form, any_place, bar};
use super::tests::{FIELD, any_speed, ball, boxed, mirrored};
use super::units::Rng;

fn any_ball(world: &mut World, rng: &mut Rng) {
    // Whole numbers and round angles make balls skim faces and land on seams.
    let angle =
        if rng.random_bool(0.25) { f64::from(rng.random_range(0..8)) * 45.0 } else { rng.random_range(0.0..360.0) };
    let radius = rng.random_range(1.0..13.9_f64).floor();
    ball(world, any_place(rng).round(), angle, any_speed(rng).powf(0.7), radius);
}

fn scene(rng: &mut Rng) -> World {
    let mut world = if rng.random() { boxed() } else { mirrored() };
    let (inset, is_open) = ([0.0, 24.0, -40.0][rng.random_range(0..3)], rng.random_bool(0.3));
    let open = [(); 4].map(|()| is_open && rng.random());
    world.set_field(FIELD, Walls { left: inset, right: FIELD.x - inset, top: inset, bottom: FIELD.y, open });
    let (position, size) = (Vec2::new(400.0, 500.0), Vec2::new(300.0, 16.0));
    *world.own_paddle_mut() = Paddle { present: rng.random(), position, size, speed: 900.0, ..Paddle::absent() };
    let (has_rows, has_shapes, longest) =
        (rng.random_bool(0.3), rng.random(), [8.0, 20.0, 90.0][rng.random_range(0..3)]);
    for index in 0..rng.random_range(10..400) {
        let cell = Vec2::new(f64::from(index % 40) * 20.0 + 10.0, f64::from(index / 40) * 48.0 + 26.0);
        let at = if has_rows { cell } else { any_place(rng) * 1.1 - 30.0 };
        let mut form = if has_shapes { any_form(rng, at) } else { bar(at, Vec2::new(20.0, 12.0), 0.0) };
        (0..2).for_each(|axis| form.resize(axis, form.rect.size()[axis].min(longest)));
        let id = add(&mut world, form);
        world.bricks.edit(id, |brick| {
            (brick.breakable, brick.solid) = (rng.random_bool(0.3), rng.random_bool(0.97));
            brick.bounciness = if rng.random_bool(0.005) { 0.9 } else { 1.0 };
        });
    }
    // With few balls, the lookahead reads the grid instead of the coarse grid.
    (0..[5, 40, 70][rng.random_range(0..3)]).for_each(|_| any_ball(&mut world, rng));
    world
}

/// Does one of the things that a script can do between two contacts.
fn meddle(world: &mut World, rng: &mut Rng) -> Option<()> {
    let mut pick = |ids: Vec<Id>| ids.get(rng.random_range(0..=ids.len())).copied();
    let (id, brick) = (pick(world.balls.ids())?, pick(world.bricks.arena().ids())?);
    let (modifiers, ball, way) =
        (*world.modifiers(), world.balls.living_mut(id)?, heading_of(rng.random_range(0.0..360.0)));
    match rng.random_range(0..13) {
        0 => ball.aim(way),
        1 => ball.place(ball.position() + way * 9.0),
        2 => ball.set_speed([0.0, 300.0, 1500.0][rng.random_range(0..3)], &modifiers),
        3 => ball.set_radius(rng.random_range(1.0..14.0), &modifiers),
        4 => ball.traits_mut().body.gravity = if ball.has_body() || rng.random() { 0.0 } else { 500.0 },
        5 => world.hold(id, rng.random_bool(0.2))?,
        6 => _ = world.end(Object::Ball(id)),
        7 => any_ball(world, rng),
        8 => world.bricks.edit(brick, |brick| brick.reform(|form| form.rect.center += way * 20.0))?,
        9 => _ = add(world, bar(any_place(rng), Vec2::splat(14.0), 0.0)),
        10 => world.own_paddle_mut().position.y = rng.random_range(300.0..560.0),
        11 => {
            let [ball_speed, ball_radius] = [(); 2].map(|()| rng.random_range(0.6..1.4));
            world.set_modifiers(Modifiers { ball_speed, ball_radius, pierce: rng.random(), ..modifiers });
        }
        _ => _ = world.bricks.end(brick),
    }
    Some(())
}

fn play_tick(world: &mut World, rng: &mut Rng, is_searching: bool) -> Vec<(Id, Contact)> {
    world.begin_tick();
    world.steer(Id::first(), Steering::Push(rng.random_range(-1.0..2.0_f64).floor()));
    if is_searching {
        world.bricks.invalidate_clearances();
    }
    let (mut flight, mut met) = (Flight::new(world), Vec::new());
    while let Some((id, contact)) = flight.next(world, rng, || false) {
        met.push((id, contact));
        match contact {
            Contact::Brick(brick) => _ = world.bricks.damage(brick, 0.4),
            Contact::Lost(_) => _ = world.end(Object::Ball(id)),
            _ => {}
        }
        if met.len() < 4 && rng.random_bool(0.1) {
            meddle(world, rng);
        }
    }
    world.reap();
    met
}

#[test]
fn looking_ahead_changes_no_result() {
    let (mut contacts, mut coasting, mut flying) = (0, 0, 0);
    for seed in 0..200 {
        let rng = &mut Rng::seed_from_u64(seed);
        let mut sighted = scene(rng);
        let (mut searching, same_rng) = (sighted.clone(), &mut rng.clone());
        let motion = |world: &World| {
            world.balls.iter().map(|(_, ball)| [ball.previous, ball.position, ball.velocity]).collect::<Vec<_>>()
        };
        for tick in 0..300 {
            let met = play_tick(&mut sighted, rng, false);
            assert_eq!(met, play_tick(&mut searching, same_rng, true), "seed {seed}, tick {tick}");
            assert_eq!(motion(&sighted), motion(&searching), "seed {seed}, tick {tick}");
            assert!(searching.balls.iter().all(|(_, ball)| ball.clearance.stamp == 0));
            contacts += met.len();
            flying += sighted.balls.count();
            coasting += sighted.balls.iter().filter(|(_, ball)| ball.clearance.seconds > 0.0).count();
        }
    }
    assert!(contacts > 100_000 && coasting > flying / 3, "{contacts} contacts; {coasting} of {flying} coasted");
}

#[test]
fn a_ball_keeps_its_heading_at_any_slowness() {
    for speed in [0.0, 1e-300, 1e-160, 1e-99] {
        let mut world = boxed();
        let id = ball(&mut world, FIELD / 2.0, 30.0, 400.0, 4.0);
        let ball = world.balls.living_mut(id).unwrap();
        let mut stopped = ball.clone();
        ball.set_base_speed(speed);
        stopped.set_velocity(heading_of(30.0) * speed, &Modifiers::default());
        for heading in [ball.heading(), stopped.heading()] {
            assert!(heading.distance(heading_of(30.0)) < 1e-3, "{speed}: {heading}");
        }
    }
}
