//! Tests that a painter with cached quads shows the same frame as a new painter, with less work.

use rand::{RngExt, SeedableRng};

use super::Rig;
use crate::render::scene::Scene;
use crate::render::{Looks, Painter};
use crate::world::{Rng, Vec2};

const WALL: &str = "return Level { rules = {}, width = 2400, height = 1800, view = { w = 800, h = 600 }, build = function()
  for i = 0, 599 do bricks.add { x = 40 + i % 30 * 80, y = 40 + i // 30 * 88, w = 40, h = 20, hp = 9, color = 'red' } end
end, on_start = function() camera.x, camera.y = 400, 300 end }";

fn paint(rig: &Rig, painter: &mut Painter, lag: f64) {
    let sim = rig.session.game.sim();
    let looks = Looks { sources: sim.program.sources(), seconds: sim.seconds(), has_patterns: true };
    let scene = Scene { sim: &sim, looks, lag };
    painter.frame(Vec2::new(800.0, 600.0), |painter| scene.paint(painter, [].iter(), &Default::default()));
}

#[test]
fn kept_bricks_look_as_if_painted_anew() {
    let changes = [
        "b:damage(1)",
        "b:destroy()",
        "b.hp = 9",
        "b.color = 'blue'",
        "b.visible = not b.visible",
        "b.solid = not b.solid",
        "b.x = b.x + 3",
        "b.y = math.random(1800)",
        "b.vx, b.spin = 200, 90",
        "b.vx, b.spin = 0, 0",
        "b.shape = 'circle'",
        "tween(b, 0.1, { alpha = 0.3, y = 50 })",
        "bricks.add { x = b.x + 9, y = b.y + 9, hp = 2 }",
        "camera.x = camera.x + 7",
        "camera.zoom = math.random() + 0.3",
    ];
    let (mut rig, mut caching, rng) = (Rig::level(WALL), Painter::default(), &mut Rng::seed_from_u64(1));
    for step in 0..400 {
        let change = changes[rng.random_range(..changes.len())];
        rig.eval(&format!("local b = bricks.all()[math.random(0, 5) * 30 + math.random(12)] {change}"));
        rig.run(rng.random_range(0..3));
        if step % 50 == 49 {
            rig.session.rewind_to(rig.session.game.tick_count() - 20).and_then(|()| rig.session.end_rewind()).unwrap();
        }
        for lag in [0.75, 0.25] {
            let mut fresh = Painter::default();
            [&mut caching, &mut fresh].into_iter().for_each(|painter| paint(&rig, painter, lag));
            assert!(caching.shown() == fresh.shown(), "step {step}: {change}");
        }
    }
}

#[test]
fn only_what_has_changed_is_handed_to_the_host() {
    let (mut rig, mut painter) = (Rig::level(WALL), Painter::default());
    let mut after = |line: &str| {
        rig.eval(line);
        rig.run(1);
        paint(&rig, &mut painter, 0.0);
        (painter.is_new, painter.brick_cache.changes.drain(..).map(|change| change.len()).sum::<usize>())
    };
    after("");
    assert!(after("camera.x = 401").1 > 100);
    assert_eq!(after(""), (false, 0));
    assert_eq!(after("bricks.all()[2].color = 'blue'"), (true, 2));
    assert_eq!(after("bricks.all()[600].color = 'blue'"), (false, 0));
    assert_eq!(after("sprites.add { x = 99, y = 99 }"), (true, 0));
}
