//! These tests check the ball's invariants on seeded random scenes.

use rand::{RngExt, SeedableRng};

use super::arena::Id;
use super::ball::Ball;
use super::brick::Brick;
use super::contact::Contact;
use super::flight::Flight;
use super::geometry::{Rect, Vec2, heading_of};
use super::model::{Bounce, Walls, World};
use super::modifiers::Modifiers;
use super::paddle::{Paddle, Steering};
use super::solid::Solid;
use super::units::{MAX_BALL_SPEED, MAX_BRICKS, Rng};

pub const FIELD: Vec2 = Vec2::new(800.0, 600.0);

pub fn boxed() -> World {
    let mut world = World::new(FIELD);
    world.set_field(FIELD, Walls { open: [false; 4], ..world.walls() });
    world.bounce = Bounce { paddle_angle: Some(60.0), min_angle: 15.0, jitter: 1.0 };
    world
}

pub fn mirrored() -> World {
    World { bounce: Bounce { paddle_angle: None, min_angle: 0.0, jitter: 0.0 }, ..boxed() }
}

pub fn wall(world: &mut World, x: f64, y: f64, w: f64, h: f64) -> Id {
    let mut brick = Brick::new(Rect::new(Vec2::new(x, y), Vec2::new(w, h)));
    brick.breakable = false;
    world.bricks.add(brick)
}

pub fn ball(world: &mut World, position: Vec2, degrees: f64, speed: f64, radius: f64) -> Id {
    let mut ball = Ball::new(position, speed, radius);
    ball.aim(heading_of(degrees));
    world.balls.add(ball)
}

pub fn tick(world: &mut World, rng: &mut Rng, before: impl FnOnce(&mut World)) -> Vec<Contact> {
    world.begin_tick();
    before(world);
    let mut flight = Flight::new(world);
    std::iter::from_fn(|| flight.next(world, rng, || false)).map(|(_, contact)| contact).collect()
}

pub fn any_speed(rng: &mut Rng) -> f64 {
    10f64.powf(rng.random_range(1.5..=5.0))
}

fn scatter(rng: &mut Rng, mut world: World) -> World {
    for _ in 0..rng.random_range(1..60) {
        let size = Vec2::new(rng.random_range(0.5..70.0), rng.random_range(0.5..40.0));
        wall(&mut world, rng.random_range(0.0..800.0), rng.random_range(0.0..600.0), size.x, size.y);
    }
    for _ in 0..6 {
        let position = Vec2::new(rng.random_range(0.0..800.0), rng.random_range(0.0..600.0));
        ball(&mut world, position, rng.random_range(0.0..360.0), any_speed(rng), rng.random_range(0.5..14.0));
    }
    world
}

pub fn assert_free(world: &World, seed: u64) {
    for (_, ball) in world.balls.iter() {
        let (at, radius) = (ball.position(), ball.base_radius() - 1e-4);
        assert!(at.cmpge(Vec2::splat(radius)).all() && at.cmple(FIELD - radius).all(), "seed {seed}: outside at {at}");
        let boxes = world
            .bricks
            .arena()
            .iter()
            .map(|(_, brick)| brick.solid())
            .chain(world.solid_paddles().map(|(_, rect)| Solid::Upright(rect)));
        for rect in boxes {
            assert!(!rect.overlaps_circle(at, radius), "seed {seed}: {at} is in {rect:?}");
        }
    }
}

#[test]
pub fn balls_stay_outside_everything_and_keep_their_speed() {
    for seed in 0..150 {
        let rng = &mut Rng::seed_from_u64(seed);
        let mut world = scatter(rng, boxed());
        *world.own_paddle_mut() = Paddle {
            present: true,
            position: Vec2::new(400.0, 560.0),
            size: Vec2::new(100.0, 16.0),
            speed: 900.0,
            mouse_factor: 6.0,
            ..Paddle::absent()
        };
        let speeds: Vec<f64> = world.balls.iter().map(|(_, ball)| ball.base_speed()).collect();
        let movers = world.bricks.arena().ids();
        for count in 0..120 {
            let (glide, pointer) = (heading_of(f64::from(count) * 4.0) * 3.0, rng.random_range(0.0..800.0));
            tick(&mut world, rng, |world| {
                world.steer(Id::first(), Steering::Follow(pointer));
                for &id in movers.iter().step_by(3).filter(|_| seed % 2 == 0) {
                    world.bricks.edit(id, |brick| brick.rect.center += glide);
                }
            });
            assert_free(&world, seed);
        }
        for ((_, ball), speed) in world.balls.iter().zip(speeds) {
            assert!((ball.velocity(world.modifiers()).length() / speed - 1.0).abs() < 1e-12, "seed {seed}");
        }
    }
}

#[test]
fn no_ball_crosses_a_wall_of_thin_flush_bricks() {
    for seed in 0..100 {
        let rng = &mut Rng::seed_from_u64(seed);
        let mut world = boxed();
        let (pieces, thickness) = (rng.random_range(1..80), rng.random_range(0.01..3.0));
        let width = 800.0 / f64::from(pieces);
        for piece in 0..pieces {
            wall(&mut world, (f64::from(piece) + 0.5) * width, 300.0, width, thickness);
        }
        let id = ball(
            &mut world,
            Vec2::new(400.0, 450.0),
            rng.random_range(0.0..360.0),
            any_speed(rng),
            rng.random_range(0.1..20.0),
        );
        for _ in 0..200 {
            tick(&mut world, rng, |_| {});
            assert!(world.balls.get(id).unwrap().position().y > 300.0, "seed {seed}");
        }
    }
}

#[test]
fn seams_are_invisible() {
    for seed in 0..200 {
        let rng = &mut Rng::seed_from_u64(seed);
        let (mut tiled, mut whole) = (mirrored(), mirrored());
        (0..20).for_each(|piece| _ = wall(&mut tiled, 20.0 + 40.0 * f64::from(piece), 100.0, 40.0, 20.0));
        wall(&mut whole, 400.0, 100.0, 800.0, 20.0);
        // Whole numbers and round angles make balls land on the seams exactly.
        let (x, angle) = (f64::from(rng.random_range(1..40) * 20), f64::from(rng.random_range(1..12) * -15));
        let speed = any_speed(rng);
        let ends = [&mut tiled, &mut whole].map(|world| {
            let id = ball(world, Vec2::new(x, 156.0), angle, speed, 6.0);
            let contacts: usize = (0..100).map(|_| tick(world, rng, |_| {}).len()).sum();
            (world.balls.get(id).unwrap().position(), contacts)
        });
        assert!(ends[0].0.distance(ends[1].0) < 1e-3 && ends[0].1 == ends[1].1, "seed {seed}: {ends:?}");
    }
}

#[test]
fn a_bounce_leaves_at_the_minimum_angle_or_steeper() {
    for seed in 0..60 {
        let rng = &mut Rng::seed_from_u64(seed);
        let mut world = scatter(rng, boxed());
        for _ in 0..60 {
            world.begin_tick();
            let mut flight = Flight::new(&world);
            while let Some((id, _)) = flight.next(&mut world, rng, || false) {
                let heading = world.balls.get(id).unwrap().heading();
                assert!(heading.y.abs() >= heading_of(15.0).y - 1e-9, "seed {seed}: {heading}");
            }
        }
    }
}

#[test]
fn a_thin_fast_brick_pushes_the_ball_ahead_of_it() {
    let (mut world, rng) = (mirrored(), &mut Rng::seed_from_u64(0));
    let pusher = wall(&mut world, 100.0, 300.0, 1.0, 200.0);
    let id = ball(&mut world, Vec2::new(200.0, 300.0), 90.0, 0.0, 3.0);
    for _ in 0..12 {
        tick(&mut world, rng, |world| _ = world.bricks.edit(pusher, |brick| brick.rect.center.x += 45.0));
    }
    assert!((world.balls.get(id).unwrap().position().x - 643.5).abs() < 1e-6);
}

#[test]
fn a_ball_centred_on_a_gap_comes_straight_back() {
    let (mut world, rng) = (mirrored(), &mut Rng::seed_from_u64(0));
    wall(&mut world, 378.0, 100.0, 40.0, 20.0);
    wall(&mut world, 422.0, 100.0, 40.0, 20.0);
    let id = ball(&mut world, Vec2::new(400.0, 150.0), -90.0, 300.0, 7.0);
    (0..30).for_each(|_| _ = tick(&mut world, rng, |_| {}));
    assert!(world.balls.get(id).unwrap().heading().distance(Vec2::Y) < 1e-9);
}

#[test]
fn a_piercing_ball_hits_each_breakable_brick_once_and_bounces_off_the_rest() {
    let (mut world, rng) = (mirrored(), &mut Rng::seed_from_u64(0));
    world.set_modifiers(Modifiers { pierce: true, ..Modifiers::default() });
    let soft = world.bricks.add(Brick::new(Rect::new(Vec2::new(400.0, 300.0), Vec2::new(40.0, 60.0))));
    let hard = wall(&mut world, 400.0, 200.0, 40.0, 20.0);
    ball(&mut world, Vec2::new(400.0, 400.0), -90.0, 300.0, 6.0);
    let contacts: Vec<Contact> = (0..150).flat_map(|_| tick(&mut world, rng, |_| {})).collect();
    assert_eq!(contacts, [soft, hard, soft].map(Contact::Brick));
}

#[test]
fn a_ball_with_no_room_ends_its_tick() {
    let (mut world, rng) = (boxed(), &mut Rng::seed_from_u64(0));
    wall(&mut world, 400.0, 300.0, 900.0, 700.0);
    let buried = ball(&mut world, Vec2::new(400.0, 300.0), 30.0, MAX_BALL_SPEED, 6.0);
    ball(&mut world, Vec2::new(400.0, 300.0), 30.0, MAX_BALL_SPEED, 5000.0);
    assert!(tick(&mut world, rng, |_| {}).len() <= 512);
    assert!(world.balls.get(buried).unwrap().position().is_finite());
}

#[test]
fn no_ram_presses_a_ball_through_a_wall() {
    for seed in 0..400 {
        let (mut world, rng) = (boxed(), &mut Rng::seed_from_u64(seed));
        let radius = rng.random_range(1.0..14.0);
        // The wall is in pieces, with gaps that the ball does not fit through.
        let (pieces, thickness) = (rng.random_range(1..30), rng.random_range(0.1..12.0));
        let (pitch, gap) = (600.0 / f64::from(pieces), if seed % 3 == 0 { radius } else { 0.0 });
        (0..pieces).for_each(|at| _ = wall(&mut world, 500.0, (f64::from(at) + 0.5) * pitch, thickness, pitch - gap));
        let (width, height) = (rng.random_range(2.0..120.0), rng.random_range(40.0..700.0));
        let layers = 0..rng.random_range(1..4);
        let ram: Vec<Id> =
            layers.map(|at| wall(&mut world, 300.0 - f64::from(at) * width, 300.0, width, height)).collect();
        let id = ball(
            &mut world,
            Vec2::new(450.0, 300.0),
            rng.random_range(0.0..360.0),
            rng.random_range(0.0..400.0),
            radius,
        );
        let pace = rng.random_range(1.0..64.0);
        for _ in 0..(700.0 / pace) as u32 {
            tick(&mut world, rng, |world| {
                ram.iter().for_each(|&id| _ = world.bricks.edit(id, |brick| brick.rect.center.x += pace))
            });
            assert!(world.balls.get(id).unwrap().position().x < 500.0, "seed {seed}");
        }
    }
}

#[test]
fn a_brick_that_appears_on_a_ball_does_not_lift_it_over_a_wall() {
    let (mut world, rng) = (mirrored(), &mut Rng::seed_from_u64(0));
    wall(&mut world, 500.0, 300.0, 2.0, 600.0);
    wall(&mut world, 450.0, 300.0, 110.0, 200.0);
    let id = ball(&mut world, Vec2::new(490.0, 300.0), 0.0, 0.0, 6.0);
    tick(&mut world, rng, |_| {});
    assert_eq!(world.balls.get(id).unwrap().position(), Vec2::new(389.0, 300.0));
}

#[test]
fn many_large_bricks_take_little_memory_and_are_all_found() {
    let (mut world, rng) = (World::new(Vec2::splat(16_000.0)), &mut Rng::seed_from_u64(0));
    let place = |rng: &mut Rng| Vec2::new(rng.random_range(-500.0..16_500.0), rng.random_range(-500.0..16_500.0));
    for size in [470.0, 470.0, 600.0, 30.0].into_iter().cycle().take(MAX_BRICKS) {
        let at = place(rng);
        wall(&mut world, at.x, at.y, size, size);
    }
    assert!(world.bytes() < 160 << 20, "{} MiB", world.bytes() >> 20);
    for (count, id) in world.bricks.arena().ids().into_iter().step_by(50).enumerate() {
        let to = place(rng);
        world.bricks.edit(id, |brick| brick.rect.center = if count % 3 == 0 { to } else { brick.rect.center + 1.0 });
        _ = count % 5 == 0 && world.bricks.end(id);
    }
    for _ in 0..20 {
        let area = Rect::around(place(rng), 40.0);
        let meeting = world.bricks.arena().iter().filter(|(_, brick)| brick.rect.meets(&area));
        assert_eq!(world.bricks.find(area, |_| true), meeting.map(|(id, _)| id).collect::<Vec<_>>());
    }
}
