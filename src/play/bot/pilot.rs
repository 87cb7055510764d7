//! Decides where one paddle should be.

use std::collections::VecDeque;

use super::forecast::{Landing, Lane};
use super::handicap::Handicap;
use crate::pack::Role;
use crate::sim::Sim;
use crate::sim::fields::powerup::PowerupTraits;
use crate::world::{DT, Id, Paddle, Skill, Vec2, heading_of};

/// The number of ticks between two choices of a goal.
const TICKS_PER_DECISION: u64 = 6;
/// The number of shots to try on each side of straight ahead.
const SHOTS: i32 = 8;
/// The share of the paddle's half length that the bot uses for aiming.
const RIM: f64 = 0.8;

#[derive(Clone, Default)]
pub struct Pilot {
    goal: Option<f64>,
    /// The goals that wait for the reaction time to pass, each with the tick at which it takes effect.
    seen: VecDeque<(u64, Option<f64>)>,
    /// The chosen shot: the ball, its landing place, and the offset on the paddle at which it must hit.
    shot: Option<(Id, f64, f64)>,
    /// A ball, its bounces to come, and the error in judging it, from -1 to 1. The error is kept until the ball or its
    /// number of bounces changes.
    error_factor: Option<(Id, u32, f64)>,
}

/// Returns a deterministic random number in 0..1, without advancing the game's random generator.
pub fn stable_random(sim: &Sim, about: i32) -> f64 {
    let seed = sim.stage.entry.seed ^ sim.tick;
    (xxhash_rust::xxh3::xxh3_64_with_seed(&about.to_le_bytes(), seed) >> 11) as f64 / (1u64 << 53) as f64
}

/// Returns the best place on the paddle, from -1 to 1, at which to hit a landing ball.
fn best_shot(sim: &Sim, lane: Lane, landing: Landing) -> f64 {
    let Lane { world, side, paddle, .. } = lane;
    let (Some(widest), Some(ball)) = (world.bounce.paddle_angle, world.balls.get(landing.ball)) else { return 0.0 };
    let start = Vec2::new(landing.x, paddle.min().y - ball.radius(world.modifiers()));
    let worth = |step: i32| {
        let offset = (f64::from(step) + stable_random(sim, 99) - 0.5) / (f64::from(SHOTS) + 0.5) * RIM;
        let center = landing.x - offset * paddle.half.x;
        let is_possible = lane.confine(center) == center;
        let (mut ghost, mut worth) =
            (ball.clone(), stable_random(sim, step) * 0.3 + if is_possible { 0.0 } else { -10.0 });
        ghost.place(side.field(start));
        ghost.aim(side.field(heading_of(offset * widest - 90.0)));
        let mut hit = smallvec::SmallVec::<[Id; 8]>::new();
        lane.trace(&ghost, start.y, 7, |id, bounce| {
            let Some(brick) = world.bricks.arena().get(id).filter(|_| !hit.contains(&id)) else { return };
            hit.push(id);
            // A brick that has a kind may do something when it is hit, even if it cannot break.
            let value = if brick.breakable && brick.is_required() {
                1.0
            } else if brick.breakable {
                0.5
            } else {
                0.1 * f64::from(brick.kind.is_some())
            };
            worth += value / (1.0 + 0.3 * f64::from(bounce));
        });
        (worth, offset)
    };
    (-SHOTS..=SHOTS).map(worth).max_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |(_, offset)| offset)
}

/// Returns the x of the next drop that seems to leave time to get back to the ball.
fn drop_to_catch(sim: &Sim, lane: Lane, handicap: &Handicap, landing: Option<Landing>) -> Option<f64> {
    let (paddle, speed) = (lane.paddle, lane.speed.max(1.0));
    let reachable = sim.world.sprites.iter().take(200).filter_map(|(_, sprite)| {
        let def = sim.program.def(Role::Powerup, sprite.powerup.as_ref()?)?;
        let (at, fall) = (lane.side.local(sprite.rect().center), lane.side.local(sprite.velocity()).y);
        let (x, seconds) = (at.x, (paddle.center.y - at.y) / fall.max(1.0));
        let is_wanted = fall >= 0.0 && (handicap.takes_bad_drops || !PowerupTraits::of(&def.fields).bad);
        let is_in_time = seconds > 0.0 && ((x - paddle.center.x).abs() - paddle.half.x) / speed < seconds;
        let leaves_time =
            landing.is_none_or(|landing| seconds + (landing.x - x).abs() / speed + handicap.margin < landing.seconds);
        (is_wanted && is_in_time && leaves_time).then_some((seconds, x))
    });
    reachable.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, x)| x)
}

impl Pilot {
    /// Returns the stick's position for the coming tick, from -1 to 1.
    pub fn push(&mut self, sim: &Sim, paddle: &Paddle, skill: Skill) -> f64 {
        let (lane, handicap) = (Lane::of(&sim.world, paddle), Handicap::of(skill));
        if sim.tick.is_multiple_of(TICKS_PER_DECISION) {
            let goal = self.choose_goal(sim, lane, &handicap);
            self.seen.push_back((sim.tick + handicap.delay, goal));
        }
        while let Some(&(_, goal)) = self.seen.front().filter(|(due, _)| *due <= sim.tick) {
            self.goal = goal;
            self.seen.pop_front();
        }
        let way = self.goal.map_or(0.0, |goal| goal - lane.paddle.center.x) / (sim.world.paddle_speed(paddle) * DT);
        // The position is quantized to eighths, so that a recording stays small.
        if way.is_finite() { (way.clamp(-1.0, 1.0) * 8.0).trunc() / 8.0 + 0.0 } else { 0.0 }
    }

    fn misjudge(&mut self, sim: &Sim, handicap: &Handicap, landing: Landing) -> Landing {
        let kept = self
            .error_factor
            .filter(|error_factor| (error_factor.0, error_factor.1) == (landing.ball, landing.bounces));
        let (.., error_factor) = *self.error_factor.insert(kept.unwrap_or((
            landing.ball,
            landing.bounces,
            stable_random(sim, 97) - stable_random(sim, 98),
        )));
        Landing { x: landing.x + handicap.misjudged(landing.bounces, landing.speed, error_factor), ..landing }
    }

    fn choose_goal(&mut self, sim: &Sim, lane: Lane, handicap: &Handicap) -> Option<f64> {
        let (all, paddle) = (lane.landings(), lane.paddle);
        let spare = |landing: &Landing| landing.seconds * lane.speed - (landing.x - paddle.center.x).abs();
        let landing = all.iter().find(|landing| spare(landing) + paddle.half.x > 0.0).or(all.first());
        let landing = landing.map(|landing| self.misjudge(sim, handicap, *landing));
        let goal = drop_to_catch(sim, lane, handicap, landing).or_else(|| {
            let landing = landing?;
            if landing.seconds > 0.7 {
                self.shot = None;
                return Some(landing.x);
            }
            let chosen = self.shot.filter(|(ball, x, _)| *ball == landing.ball && (x - landing.x).abs() < 4.0);
            let (.., offset) =
                *self.shot.insert(chosen.unwrap_or_else(|| (landing.ball, landing.x, best_shot(sim, lane, landing))));
            Some(landing.x - offset * paddle.half.x)
        });
        goal.map(|x| lane.confine(x))
    }
}
