//! Shows that the quick ways to move a box have the results of the general ones.

use rand::{RngExt, SeedableRng};

use super::brick::{Brick, Mover};
use super::bricks::Bricks;
use super::geometry::{Rect, Vec2};
use super::processor::truncated;
use super::units::Rng;

#[test]
fn a_brick_slides_as_it_would_be_edited_or_tweened() {
    let (rng, field) = (&mut Rng::seed_from_u64(1), Vec2::splat(300.0));
    let (mut slid, mut edited) = (Bricks::new(field), Bricks::new(field));
    for number in 0..40 {
        let mut brick =
            Brick::new(Rect::around(field * rng.random::<f64>(), rng.random_range(1.0..[12.0, 60.0][number % 2])));
        brick.reform(|form| form.angle = if number % 8 == 0 { 30.0 } else { 0.0 });
        assert_eq!(slid.add(brick.clone()), edited.add(brick));
    }
    let state = |it: &Bricks| {
        let mut found = Vec::new();
        it.grid().visit(Rect::around(field / 2.0, 60.0), |entry| found.push(*entry));
        for step in [Vec2::X, Vec2::Y, Vec2::ONE, Vec2::ZERO] {
            it.grid().visit_along(field / 4.0, step * 150.0, 9.0, |entry| found.push(*entry));
        }
        it.grid().any(Rect::around(field / 3.0, 50.0), |entry| {
            found.push(*entry);
            false
        });
        format!("{:?}", (it.arena(), found, it.stamp(), it.longest_glide()))
    };
    for tick in 0..60 {
        [&mut slid, &mut edited].into_iter().for_each(Bricks::begin_tick);
        for id in slid.arena().ids().repeat(2) {
            let step = (Vec2::new(rng.random(), rng.random()) - 0.5) * [0.0, 4.0, 150.0][rng.random_range(0..3)];
            let change = |brick: &mut Brick| brick.reform(|form| form.rect.center += step);
            let mover = if rng.random() { Mover::Tween } else { Mover::Script };
            assert!(slid.slide(id, mover, |at| at + step));
            if mover == Mover::Tween { edited.tween(id, change) } else { edited.edit(id, change) }.unwrap();
        }
        assert!(state(&slid) == state(&edited), "in tick {tick}");
    }
}

#[test]
fn any_number_is_truncated_as_a_cast_would() {
    for number in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, -1e300, -0.5, -0.0, 0.99, 1.0, 6.99, 7.0, 7.5, 3e9] {
        assert_eq!(truncated(number, 7), (number as i32).clamp(0, 7) as usize, "{number}");
    }
}
