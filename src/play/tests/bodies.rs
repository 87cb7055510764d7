//! Tests that rewinding, saving and recording work in a game with bodies.

use super::{Folder, Rig, error_in};

const WORKSHOP: &str = include_str!("../../../tests/workshop.lua");

const SWING: &str = "return Level { rules = {}, paddle = false, floor = true,
  bricks = {
    { x = 500, y = 100, w = 20, h = 20, dynamic = true, color = 'red' },
    { x = 200, y = 100, w = 20, h = 20, dynamic = true },
  },
  joints = {
    { type = 'rod', a = 1, x = 400, y = 100 },
    { type = 'rod', a = 2, x = 200, y = 50, breaks_at = 1 },
  },
}";

#[test]
fn a_rewound_game_of_bodies_comes_out_the_same() {
    let (mut straight, mut rewound) = (Rig::level(WORKSHOP), Rig::level(WORKSHOP));
    for back in [7, 130, 61, 200, 1, 99] {
        straight.run(260);
        rewound.run(260);
        let tick = rewound.session.game.tick_count();
        rewound.session.rewind_to(tick - back).unwrap();
        rewound.session.end_rewind().unwrap();
        rewound.run(back);
        assert_eq!(straight.hash(), rewound.hash(), "at tick {tick}");
    }
}

#[test]
fn a_save_leaves_bodies_in_motion_and_makes_only_changed_joints_anew() {
    let (mut edited, mut untouched) = (Rig::level(SWING), Rig::level(SWING));
    let place = "('%.9f %.9f %d'):format(bricks.all()[1].x, bricks.all()[1].y, #joints.all())";
    [&mut edited, &mut untouched].into_iter().for_each(|rig| rig.run(40));
    edited.edit("levels/1.lua", "'red'", "'blue'");
    [&mut edited, &mut untouched].into_iter().for_each(|rig| rig.run(40));
    assert_eq!(edited.eval(place), untouched.eval(place));
    assert_eq!(edited.eval("#joints.all()"), "1");

    edited.edit("levels/1.lua", "x = 400, y = 100 }", "x = 400, y = 100, length = 150 }");
    edited.run(60);
    let length = edited.eval("math.floor(((bricks.all()[1].x - 400) ^ 2 + (bricks.all()[1].y - 100) ^ 2) ^ 0.5 + 0.5)");
    assert_eq!((length, edited.eval("#joints.all()")), ("150".into(), "1".into()));
    edited.edit("levels/1.lua", "{ type = 'rod', a = 1, x = 400, y = 100, length = 150 },", "");
    assert_eq!(edited.eval("#joints.all()"), "0");
}

#[test]
fn a_wrong_entry_of_joints_is_an_error_at_its_line() {
    let said = error_in(&Folder::with(&[("levels/1.lua", &SWING.replace("a = 2", "a = 3"))]));
    assert!(said.contains("1.lua:8: in entry 2 of `joints`, `a` is 3, but `bricks` has 2 entries"), "{said}");
}

#[test]
fn a_thousand_balls_on_one_spot_come_apart_and_still_stop_another() {
    let mut rig = Rig::level(
        "return Level { rules = {}, paddle = false, floor = true, ball = { collides = true, bounciness = 0.1, speed = 0 },
          on_start = function(self)
            for _ = 1, 1000 do balls.add { x = 400, y = 550, gravity = 800 } end
            self.bullet = balls.add { x = 380, y = 550, vx = 600, vy = 0 }
          end }",
    );
    rig.run(3);
    assert_eq!(rig.eval("level.bullet.vx < 400"), "true");
    rig.run(240);
    let width = "local low, high = math.huge, 0
        for _, ball in ipairs(balls.all()) do
          assert(ball.x > 0 and ball.x < 800 and ball.y < 600)
          if ball ~= level.bullet then low, high = math.min(low, ball.x), math.max(high, ball.x) end
        end
        return high - low > 150, balls.count()";
    assert_eq!(rig.eval(width), "true  1001");
}
