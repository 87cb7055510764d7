//! A player. It works out where the balls will land, tries the shots that it has from there, and steers with a stick.

use crate::input::{Input, Key};
use crate::pack::Role;
use crate::sim::fields::powerup::PowerupTraits;
use crate::sim::{Program, Sim};
use crate::world::{Ball, Contact, DT, Id, Vec2, World, heading_of};

const FIRE: Key = Key("space");
/// Ticks between two looks at the field.
const REACTION: u64 = 6;
const MOST_BALLS_WATCHED: usize = 6;
/// The shots to try on each side of straight up.
const SHOTS: i32 = 8;
/// The share of the paddle's half width that it dares to use.
const RIM: f64 = 0.8;

#[derive(Clone, Default)]
pub struct Bot {
    goal: Option<f64>,
    /// The ball and the landing place that it has chosen a shot for, and where on the paddle that must land.
    shot: Option<(Id, f64, f64)>,
}

#[derive(Clone, Copy)]
struct Landing {
    ball: Id,
    x: f64,
    seconds: f64,
}

/// Follows a ball as mirrors would, until it comes down to `floor`. Returns that place and the distance flown.
fn trace(
    world: &World,
    ball: &Ball,
    floor: f64,
    bounces: u32,
    mut on_brick: impl FnMut(Id, u32) -> bool,
) -> Option<(Vec2, f64)> {
    let (mut ghost, mut flown) = (ball.clone(), 0.0);
    for bounce in 0..bounces {
        let (from, heading) = (ghost.position(), ghost.heading());
        let to_floor = if heading.y > 1e-6 { ((floor - from.y) / heading.y).max(0.0) } else { f64::INFINITY };
        let reach = to_floor.min(world.size().length());
        let Some((contact, at, normal)) = world.probe(&ghost, heading * reach) else {
            return (reach == to_floor).then(|| (from + heading * reach, flown + reach));
        };
        flown += at.distance(from);
        ghost.place(at);
        match contact {
            Contact::Brick(brick) if on_brick(brick, bounce) => return None,
            Contact::Brick(brick) if !world.stops_ball(brick) => ghost.pass(brick),
            _ => ghost.aim(heading.reflect(normal)),
        }
    }
    None
}

fn landings(world: &World) -> Vec<Landing> {
    let (top, modifiers) = (world.paddle_rect().min().y, world.modifiers());
    let mut balls: Vec<(f64, Id, &Ball)> = Vec::new();
    for (id, ball) in world.balls.iter().filter(|(_, ball)| ball.held.is_none() && ball.position().y < top) {
        let (y, vy) = (ball.position().y, ball.velocity(modifiers).y);
        balls.push((if vy > 0.0 { (top - y) / vy } else { (top + y) / vy.abs().max(1e-3) }, id, ball));
    }
    balls.sort_by(|a, b| a.0.total_cmp(&b.0));
    let found = balls.into_iter().take(MOST_BALLS_WATCHED).map(|(guess, id, ball)| {
        match trace(world, ball, top - ball.radius(modifiers), 8, |_, _| false) {
            Some((at, distance)) => Landing { ball: id, x: at.x, seconds: distance / ball.speed(modifiers).max(1e-3) },
            None => Landing { ball: id, x: ball.position().x, seconds: guess + 1.0 },
        }
    });
    let mut found: Vec<Landing> = found.collect();
    found.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    found
}

/// A number in 0..1 that is the same for the same game, and takes nothing from the game's generator.
fn whim(sim: &Sim, about: i32) -> f64 {
    let seed = sim.stage.entry.seed ^ sim.tick;
    (xxhash_rust::xxh3::xxh3_64_with_seed(&about.to_le_bytes(), seed) >> 11) as f64 / (1u64 << 53) as f64
}

/// Where on the paddle, from -1 to 1, a landing ball should be met.
fn best_shot(sim: &Sim, landing: Landing) -> f64 {
    let (world, paddle) = (&sim.world, sim.world.paddle_rect());
    let (Some(widest), Some(ball)) = (world.bounce.paddle_angle, world.balls.get(landing.ball)) else { return 0.0 };
    let start = Vec2::new(landing.x, paddle.min().y - ball.radius(world.modifiers()));
    let worth = |step: i32| {
        let offset = (f64::from(step) + whim(sim, 99) - 0.5) / (f64::from(SHOTS) + 0.5) * RIM;
        let center = landing.x - offset * paddle.half.x;
        let is_possible = world.walls().confine(center, paddle.half.x) == center;
        let (mut ghost, mut worth) = (ball.clone(), whim(sim, step) * 0.3 + if is_possible { 0.0 } else { -10.0 });
        ghost.place(start);
        ghost.aim(heading_of(offset * widest - 90.0));
        let mut hit = smallvec::SmallVec::<[Id; 8]>::new();
        trace(world, &ghost, start.y, 7, |id, bounce| {
            let Some(brick) = world.bricks.arena().get(id).filter(|_| !hit.contains(&id)) else { return false };
            hit.push(id);
            // A brick of some kind may do something when it is hit, even if it cannot break.
            let value = if brick.breakable && brick.is_required() {
                1.0
            } else if brick.breakable {
                0.5
            } else {
                0.1 * f64::from(brick.kind.is_some())
            };
            worth += value / (1.0 + 0.3 * f64::from(bounce));
            false
        });
        (worth, offset)
    };
    (-SHOTS..=SHOTS).map(worth).max_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |(_, offset)| offset)
}

/// The next good capsule that leaves time to get back to the ball.
fn treat(program: &Program, world: &World, landing: Option<Landing>) -> Option<f64> {
    let (paddle, speed) = (world.paddle_rect(), world.paddle_speed().abs().max(1.0));
    let reachable = world.sprites.arena().iter().take(200).filter_map(|(_, sprite)| {
        program.def(Role::Powerup, sprite.powerup.as_ref()?).filter(|def| !PowerupTraits::of(&def.fields).bad)?;
        let (x, seconds) =
            (sprite.rect.center.x, (paddle.center.y - sprite.rect.center.y) / sprite.velocity.y.max(1.0));
        let is_in_time = seconds > 0.0 && ((x - paddle.center.x).abs() - paddle.half.x) / speed < seconds;
        let leaves_time =
            landing.is_none_or(|landing| seconds + (landing.x - x).abs() / speed + 0.25 < landing.seconds);
        (is_in_time && leaves_time).then_some((seconds, x))
    });
    reachable.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, x)| x)
}

impl Bot {
    /// Adds what it does in the coming tick.
    pub fn play(&mut self, sim: &Sim, inputs: &mut Vec<Input>) {
        match sim.tick % 60 {
            30 => inputs.push(Input::Press(FIRE, FIRE.usual_action())),
            24 if sim.tick > 30 => inputs.push(Input::Release(FIRE)),
            _ => {}
        }
        let world = &sim.world;
        if world.paddle.present && sim.tick.is_multiple_of(REACTION) {
            self.goal = self.choose_goal(sim);
        }
        let way = self.goal.map_or(0.0, |goal| goal - world.paddle.position.x) / (world.paddle_speed() * DT);
        // Coarse, so that a recording stays small.
        let axis = if way.is_finite() && world.paddle.present {
            (way.clamp(-1.0, 1.0) * 8.0).trunc() / 8.0 + 0.0
        } else {
            0.0
        };
        if axis != sim.controls.axis {
            inputs.push(Input::Axis(axis));
        }
    }

    fn choose_goal(&mut self, sim: &Sim) -> Option<f64> {
        let (world, paddle) = (&sim.world, sim.world.paddle_rect());
        let all = landings(world);
        let spare =
            |landing: &Landing| landing.seconds * world.paddle_speed().abs() - (landing.x - paddle.center.x).abs();
        let landing = all.iter().find(|landing| spare(landing) + paddle.half.x > 0.0).or(all.first()).copied();
        let goal = treat(&sim.program, world, landing).or_else(|| {
            let landing = landing?;
            if landing.seconds > 0.7 {
                self.shot = None;
                return Some(landing.x);
            }
            let chosen = self.shot.filter(|(ball, x, _)| *ball == landing.ball && (x - landing.x).abs() < 4.0);
            let (.., offset) =
                *self.shot.insert(chosen.unwrap_or_else(|| (landing.ball, landing.x, best_shot(sim, landing))));
            Some(landing.x - offset * paddle.half.x)
        });
        goal.map(|x| world.walls().confine(x, paddle.half.x))
    }
}
