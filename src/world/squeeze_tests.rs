//! These tests check that a squeezed ball stays on its own side of every wall.

use rand::{RngExt, SeedableRng};

use super::form::{Form, Outline};
use super::geometry::{Vec2, heading_of};
use super::placement_tests::{Check, fault};
use super::shape_tests::{add, bar, give, step};
use super::tests::{FIELD, ball, boxed};
use super::units::Rng;

/// Plays twelve balls and a rotating bar in a closed drum that turns, drifts or stands still. Returns the number of
/// ball-ticks simulated.
pub fn play_enclosure(seed: u64, ticks: u64, check: Check) -> Result<u64, String> {
    let (rng, mut world) = (&mut Rng::seed_from_u64(seed), boxed());
    let (pieces, inner) = (rng.random_range(5..24), rng.random_range(110.0..200.0));
    let (thickness, radius) = ([0.5, 4.0, 30.0][rng.random_range(0..3)], rng.random_range(4.0..11.0));
    let spin = [0.0, 0.01, -1.0, 60.0, -200.0][rng.random_range(0..5)];
    let drift = [Vec2::ZERO, Vec2::X * 3.0][rng.random_range(0..2)];
    // Some drums are cages, with gaps that are too narrow for a ball.
    let gap = [-thickness, 0.0, radius][rng.random_range(0..3)];
    let side = 2.0 * inner * (180.0 / f64::from(pieces)).to_radians().tan();
    let walls: Vec<_> = (0..pieces)
        .map(|piece| {
            let form = bar(FIELD / 2.0, Vec2::new(side - gap, thickness), f64::from(piece) * 360.0 / f64::from(pieces));
            let id = add(&mut world, Form { pivot: Vec2::Y * (inner + thickness / 2.0), ..form });
            world.bricks.edit(id, |brick| (brick.spin, brick.velocity) = (spin, drift));
            id
        })
        .collect();
    let length = 2.0 * (inner - rng.random_range(0.0..2.0 * radius));
    let outline = [Outline::Rect, Outline::Capsule][rng.random_range(0..2)].clone();
    let stirrer =
        add(&mut world, Form { outline, ..bar(FIELD / 2.0, Vec2::new(length, rng.random_range(2.0..20.0)), 0.0) });
    let stir = rng.random_range(30.0..400.0) * [1.0, -1.0][rng.random_range(0..2)];
    world.bricks.edit(stirrer, |brick| (brick.spin, brick.velocity) = (stir, drift));
    let (gravity, collides) = ([0.0, 800.0, 800.0][rng.random_range(0..3)], rng.random());
    for index in 0..12 {
        let at = FIELD / 2.0 + heading_of(f64::from(index) * 30.0 + 15.0) * (inner - 15.0);
        let id = ball(&mut world, at, rng.random_range(0.0..360.0), rng.random_range(0.0..600.0), radius);
        give(&mut world, id, gravity, if gravity == 0.0 { 1.0 } else { 0.5 }, collides);
    }
    for count in 0..ticks {
        step(&mut world, rng);
        let is_beyond = |at: Vec2, id| {
            let wall = world.bricks.arena().get(id).unwrap();
            (at - wall.position()).dot(heading_of(wall.angle() - 90.0)) > inner + thickness / 2.0
        };
        let out = world.balls.iter().find(|(_, ball)| walls.iter().any(|id| is_beyond(ball.position(), *id)));
        let wrong = out.map(|(_, ball)| format!("outside, {ball:?}")).or_else(|| check(&world));
        wrong.map_or(Ok(()), |ball| Err(format!("enclosure {seed}, tick {count}: {ball}")))?;
    }
    Ok(ticks * 12)
}

#[test]
fn no_ball_leaves_a_drum_that_a_bar_stirs() {
    let faults: Vec<String> = (0..150).filter_map(|seed| play_enclosure(seed, 400, fault).err()).collect();
    assert!(faults.is_empty(), "{} faults: {:#?}", faults.len(), &faults[..faults.len().min(8)]);
}

#[test]
fn a_piston_in_a_drifting_cylinder_passes_over_the_ball_and_the_walls_do_not() {
    for angle in [0.0, 17.0, 90.0, 200.0] {
        let (rng, mut world) = (&mut Rng::seed_from_u64(0), boxed());
        let (along, drift) = (heading_of(angle), Vec2::new(2.0, 1.0));
        let mut put = |at: Vec2, size: Vec2, velocity: Vec2| {
            let id = add(&mut world, bar(FIELD / 2.0 + along.rotate(at), size, angle));
            world.bricks.edit(id, |brick| brick.velocity = velocity);
        };
        for sign in [-1.0, 1.0] {
            put(Vec2::Y * 31.0 * sign, Vec2::new(204.0, 2.0), drift);
            put(Vec2::X * 101.0 * sign, Vec2::new(2.0, 64.0), drift);
        }
        put(Vec2::ZERO, Vec2::new(30.0, 59.0), drift + along * 80.0);
        let id = ball(&mut world, FIELD / 2.0 + along * 60.0, angle, 0.0, 8.0);
        let mut seen = Vec2::ZERO;
        for tick in 1..=120 {
            step(&mut world, rng);
            let center = FIELD / 2.0 + drift * f64::from(tick) / 120.0;
            seen = heading_of(-angle).rotate(world.balls.get(id).unwrap().position() - center);
            assert!(seen.abs().cmplt(Vec2::new(92.01, 22.01)).all(), "{angle}°, tick {tick}: {seen}");
        }
        assert!(seen.x < 65.0, "{angle}°: {seen}");
    }
}
