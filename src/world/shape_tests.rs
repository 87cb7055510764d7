//! These tests check the ball's invariants among shapes, slopes and other balls, on seeded random scenes.

use rand::{RngExt, SeedableRng};

use super::arena::Id;
use super::ball::Ball;
use super::brick::Brick;
use super::contact::Contact;
use super::form::{Form, Outline};
use super::geometry::{Rect, Vec2, heading_of};
use super::model::World;
use super::placement_tests::{Check, fault, fault_unless_crushed};
use super::polygon::check_outline;
use super::rigid::soak_tests::play_bodies;
use super::squeeze_tests::play_enclosure;
use super::tests::{FIELD, any_speed, ball, boxed, mirrored, tick};
use super::units::{MAX_BALL_SPEED, Rng};

pub fn add(world: &mut World, form: Form) -> Id {
    let mut brick = Brick::new(form.rect);
    brick.reform(|own| *own = form);
    brick.breakable = false;
    world.bricks.add(brick)
}

pub fn bar(at: Vec2, size: Vec2, angle: f64) -> Form {
    Form { angle, ..Form::upright(Rect::new(at, size)) }
}

pub fn any_form(rng: &mut Rng, at: Vec2) -> Form {
    let size = Vec2::new(rng.random_range(0.5..90.0), rng.random_range(0.5..50.0));
    let mut form = bar(at, size, rng.random_range(-400.0..400.0));
    form.outline = [Outline::Rect, Outline::Circle, Outline::Capsule][rng.random_range(0..3)].clone();
    if rng.random_bool(0.3) {
        let (count, signs) = (rng.random_range(3..=32), if rng.random() { 360.0 } else { -360.0 });
        let corner = |index| heading_of((f64::from(index) + rng.random_range(0.0..0.9)) * signs / f64::from(count));
        let corners: Vec<Vec2> = (0..count).map(corner).collect();
        // Half of the larger polygons are stars.
        let shortest = if count > 5 && rng.random() { 0.2 } else { 1.0 };
        form.set_corners(
            corners.into_iter().map(|corner| corner * size / 2.0 * rng.random_range(shortest..=1.0)).collect(),
        );
    }
    form
}

pub fn any_place(rng: &mut Rng) -> Vec2 {
    Vec2::new(rng.random(), rng.random()) * FIELD
}

pub fn give(world: &mut World, id: Id, gravity: f64, bounciness: f64, collides: bool) -> Id {
    let ball = world.balls.living_mut(id).unwrap();
    let body = &mut ball.traits_mut().body;
    (body.gravity, body.bounciness, body.collides) = (gravity, bounciness, collides);
    id
}

pub fn step(world: &mut World, rng: &mut Rng) -> Vec<Contact> {
    let mut solver_rng = rng.clone();
    tick(world, rng, |world| {
        world.bricks.drive();
        world.bodies.events.clear();
        world.step_bodies(&mut solver_rng).unwrap();
    })
}

fn energy(world: &World) -> f64 {
    let of =
        |ball: &Ball| ball.base_speed() * ball.base_speed() / 2.0 + ball.body().gravity * (FIELD.y - ball.position().y);
    world.balls.iter().map(|(_, ball)| of(ball) * ball.base_radius() * ball.base_radius()).sum()
}

/// Plays a scene with every shape and kind of ball; for odd seeds, some shapes move and turn. Returns the number of
/// ball-ticks simulated.
fn play_scene(seed: u64, ticks: u64, check: Check) -> Result<u64, String> {
    let (rng, mut world) = (&mut Rng::seed_from_u64(seed), boxed());
    for index in 0..rng.random_range(1..50) {
        let at = any_place(rng);
        let id = add(&mut world, any_form(rng, at));
        if seed % 2 == 1 && index % 4 == 0 {
            let (velocity, spin) = (heading_of(rng.random_range(0.0..360.0)) * 90.0, rng.random_range(-900.0..900.0));
            world.bricks.edit(id, |brick| (brick.velocity, brick.spin) = (velocity, spin));
        }
    }
    for index in 0..12 {
        let id = ball(
            &mut world,
            any_place(rng),
            rng.random_range(0.0..360.0),
            any_speed(rng).powf(0.9),
            rng.random_range(0.5..12.0),
        );
        if index % 2 == 0 {
            give(
                &mut world,
                id,
                rng.random_range(-500.0..2000.0),
                rng.random_range(0.0..1.5_f64).min(1.0),
                index % 4 == 0,
            );
        }
    }
    for count in 0..ticks {
        step(&mut world, rng);
        check(&world).map_or(Ok(()), |ball| Err(format!("seed {seed}, tick {count}: {ball}")))?;
    }
    Ok(ticks * 12)
}

#[test]
fn balls_stay_outside_every_shape() {
    (0..300).for_each(|seed| _ = play_scene(seed, 200, fault).unwrap());
}

/// Plays the soak's scene of a number.
fn play_any(seed: u64) -> Result<u64, String> {
    match seed % 20 {
        8 => play_bodies(seed, 1000, fault_unless_crushed),
        9 | 19 => play_enclosure(seed, 1000, fault_unless_crushed),
        _ => play_scene(seed, 1000, fault_unless_crushed),
    }
}

#[test]
fn the_rarest_squeezes_of_the_soak_end_well() {
    // A bar that is barely faster than its drum pinches a ball, two balls begin in still and moving bricks at once, and
    // two are crushed in pockets.
    [27289, 48845, 77267, 6065, 22668].into_iter().for_each(|seed| _ = play_any(seed).unwrap());
}

#[test]
#[ignore = "takes minutes; `make soak` runs it"]
fn a_billion_ball_ticks() {
    const SCENES: u64 = 83_334;
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let share = |first| (first..SCENES).step_by(threads).map(play_any).collect::<Vec<_>>();
    let all: Vec<_> = std::thread::scope(|scope| {
        let started: Vec<_> = (0..threads as u64).map(|first| scope.spawn(move || share(first))).collect();
        started.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    let faults: Vec<&String> = all.iter().filter_map(|scene| scene.as_ref().err()).collect();
    println!(
        "{} ball-ticks in sound scenes, and {} scenes with a fault",
        all.iter().flatten().sum::<u64>(),
        faults.len()
    );
    assert!(faults.is_empty(), "{:#?}", &faults[..faults.len().min(20)]);
}

/// Lays thin bricks end to end across the field, and returns the slope's upward normal.
fn slope(world: &mut World, pieces: u32, thickness: f64, angle: f64, outline: usize) -> Vec2 {
    let length = 1200.0 / f64::from(pieces);
    for piece in 0..pieces {
        let at = FIELD / 2.0 + heading_of(angle) * ((f64::from(piece) + 0.5) * length - 600.0);
        let mut form = bar(at, Vec2::new(length, thickness), angle);
        match outline {
            0 => form.set_corners(form.core().0[..].into()),
            1 => form = Form { outline: Outline::Capsule, ..bar(at, Vec2::new(length + thickness, thickness), angle) },
            _ => {}
        }
        add(world, form);
    }
    heading_of(angle - 90.0)
}

#[test]
fn no_ball_crosses_a_thin_slope_or_feels_its_seams() {
    for seed in 0..240 {
        let rng = &mut Rng::seed_from_u64(seed);
        let (pieces, thickness, angle) =
            (rng.random_range(2..80), rng.random_range(0.01..3.0), rng.random_range(-30.0..30.0));
        let (heading, speed, radius) = (rng.random_range(0.0..360.0), any_speed(rng), rng.random_range(0.1..20.0));
        let (gravity, bounciness) = [(0.0, 1.0), (900.0, 0.3)][seed as usize % 2];
        let ends = [pieces, 1].map(|pieces| {
            let mut world = mirrored();
            let up = slope(&mut world, pieces, thickness, angle, seed as usize % 3);
            let id = ball(&mut world, FIELD / 2.0 + up * 40.0, heading, speed, radius);
            give(&mut world, id, gravity, bounciness, false);
            let heights = (0..if speed > 3000.0 { 4 } else { 150 }).map(|_| {
                step(&mut world, rng);
                (world.balls.get(id).unwrap().position() - FIELD / 2.0).dot(up)
            });
            assert!(heights.fold(f64::MAX, f64::min) > radius + thickness / 2.0 - 1e-5, "seed {seed}");
            world.balls.get(id).unwrap().position()
        });
        assert!(ends[0].distance(ends[1]) < 0.05, "seed {seed}: {ends:?}");
    }
}

#[test]
fn a_thin_bar_at_any_speed_or_spin_takes_the_ball_along() {
    for seed in 0..300 {
        let (rng, mut world) = (&mut Rng::seed_from_u64(seed), mirrored());
        world.set_field(Vec2::splat(4000.0), World::new(Vec2::splat(4000.0)).walls());
        let (hub, angle, is_turning) = (Vec2::splat(2000.0), rng.random_range(0.0..360.0), seed % 2 == 0);
        let id = add(&mut world, bar(hub, Vec2::new(400.0, 0.2), angle));
        let (velocity, spin) = match is_turning {
            true => (Vec2::ZERO, rng.random_range(600.0..=6000.0)),
            false => (heading_of(angle + 90.0) * rng.random_range(2000.0..=MAX_BALL_SPEED), 0.0),
        };
        world.bricks.edit(id, |brick| (brick.velocity, brick.spin) = (velocity, spin));
        let at = hub + heading_of(angle).rotate(Vec2::new(rng.random_range(30.0..100.0), 2.2));
        let waiting = ball(&mut world, at, 0.0, 0.0, 2.0);
        give(&mut world, waiting, if seed % 4 < 2 { 0.0 } else { 500.0 }, 1.0, false);
        step(&mut world, rng);
        let (brick, ball) = (world.bricks.arena().get(id).unwrap(), world.balls.get(waiting).unwrap());
        let ahead = (ball.position() - brick.position()).dot(heading_of(brick.angle() + 90.0));
        assert!(ahead > 2.1 - 1e-5, "seed {seed}: {ahead}");
    }
}

#[test]
fn elastic_balls_keep_their_energy() {
    for seed in 0..60 {
        let (rng, mut world) = (&mut Rng::seed_from_u64(seed), boxed());
        for _ in 0..20 {
            let at = any_place(rng).max(Vec2::Y * 150.0);
            add(&mut world, any_form(rng, at));
        }
        for index in 0..6 {
            let id = ball(
                &mut world,
                Vec2::new(100.0 + 100.0 * f64::from(index), 40.0),
                rng.random_range(0.0..360.0),
                200.0,
                rng.random_range(3.0..14.0),
            );
            give(&mut world, id, 800.0, 1.0, seed % 2 == 0);
        }
        let before = energy(&world);
        (0..2400).for_each(|_| _ = step(&mut world, rng));
        let kept = energy(&world) / before;
        // A graze too slow to bounce may cost a little energy, and nothing may add any.
        assert!((0.998..1.0 + 1e-9).contains(&kept), "seed {seed}: {kept}");
    }
}

#[test]
fn a_ball_slides_down_a_slope_without_friction_and_hits_it_once() {
    let (rng, mut world) = (&mut Rng::seed_from_u64(0), boxed());
    let up = slope(&mut world, 1, 10.0, 30.0, 2);
    let id = ball(&mut world, FIELD / 2.0 + up * 13.0, 0.0, 0.0, 8.0);
    give(&mut world, id, 800.0, 0.2, false);
    let hits: usize = (0..120).map(|_| step(&mut world, rng).len()).sum();
    let ball = world.balls.get(id).unwrap();
    let went = ball.position() - FIELD / 2.0 - up * 13.0;
    assert!(
        hits == 1 && went.distance(heading_of(30.0) * 200.0) < 1e-6 && (ball.base_speed() - 400.0).abs() < 1e-6,
        "{hits} {went}"
    );
}

#[test]
fn a_ball_rides_a_lift_without_hitting_it_again() {
    for speed in [-200.0, 150.0] {
        let (rng, mut world) = (&mut Rng::seed_from_u64(0), boxed());
        let lift = add(&mut world, bar(FIELD / 2.0, Vec2::new(200.0, 20.0), 0.0));
        world.bricks.edit(lift, |brick| brick.velocity.y = speed);
        let id = ball(&mut world, FIELD / 2.0 - Vec2::Y * 18.0, 90.0 * speed.signum(), speed.abs(), 8.0);
        give(&mut world, id, 800.0, 0.3, false);
        let hits: usize = (0..120).map(|_| step(&mut world, rng).len()).sum();
        let ball = world.balls.get(id).unwrap();
        assert!(hits == 1 && (ball.position().y - 282.0 - speed).abs() < 0.01, "{speed}: {hits} hits, {ball:?}");
    }
}

#[test]
fn a_heap_comes_to_rest_with_no_ball_in_another() {
    let (rng, mut world) = (&mut Rng::seed_from_u64(1), boxed());
    for (x, angle) in [(250.0, 50.0), (550.0, -50.0)] {
        add(&mut world, bar(Vec2::new(x, 420.0), Vec2::new(520.0, 8.0), angle));
    }
    for index in 0..120 {
        let at = Vec2::new(230.0 + 18.0 * f64::from(index % 20), 30.0 + 20.0 * f64::from(index / 20));
        let id = ball(&mut world, at, rng.random_range(0.0..360.0), 20.0, rng.random_range(5.0..8.5));
        give(&mut world, id, 800.0, 0.5, true);
    }
    (0..1800).for_each(|_| _ = step(&mut world, rng));
    assert_eq!(fault(&world), None);
    for (id, ball) in world.balls.iter() {
        let gap = |other: &Ball| ball.position().distance(other.position()) - ball.base_radius() - other.base_radius();
        assert!(world.balls.iter().all(|(other_id, other)| other_id == id || gap(other) > -0.3));
        assert!(ball.is_resting() && ball.base_speed() == 0.0, "{ball:?}");
    }
}

#[test]
fn a_fast_ball_hits_a_row_of_balls_in_order() {
    let (rng, mut world) = (&mut Rng::seed_from_u64(0), mirrored());
    // The last ball is added first, so that the arena's order is not the order of impact.
    let ids = [700.0, 500.0, 300.0, 100.0].map(|x| {
        let id = ball(&mut world, Vec2::new(x, 300.0), 0.0, if x == 100.0 { 72_000.0 } else { 0.0 }, 5.0);
        give(&mut world, id, 0.0, 1.0, true)
    });
    assert_eq!(step(&mut world, rng).len(), 3);
    assert_eq!(ids.map(|id| world.balls.get(id).unwrap().position().x.round()), [730.0, 690.0, 490.0, 290.0]);
}

#[test]
fn an_outline_is_refused_for_what_is_wrong_with_it() {
    let said = |corners: &[[f64; 2]]| {
        check_outline(&corners.iter().map(|&it| it.into()).collect::<Vec<_>>(), |index| index + 1)
            .err()
            .unwrap_or_default()
    };
    assert_eq!(said(&[[0.0, 0.0], [5.0, 0.0], [9.0, 0.0], [0.0, 9.0]]), "");
    assert_eq!(said(&[[-9.0, 9.0], [0.0, 5.0], [9.0, 9.0], [0.0, -9.0]]), "");
    assert!(
        said(&[[-9.0, 9.0], [9.0, -9.0], [9.0, 9.0], [-9.0, -9.0]])
            .starts_with("crosses itself after corner 3, { 9, 9 }")
    );
    assert!(said(&[[0.0, 0.0], [9.0, 0.0], [5.0, 0.0], [5.0, 5.0]]).starts_with("crosses itself"));
    assert!(said(&[[0.0, 0.0], [1.0, 1.0], [3.0, 3.0]]).starts_with("is flat"));
    assert!(
        said(&[0.0, 144.0, 288.0, 72.0, 216.0].map(|angle| heading_of(angle).to_array())).starts_with("crosses itself")
    );
}
