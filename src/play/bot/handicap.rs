//! Defines the bot's delays and errors at each skill below `perfect`. The numbers are a model, not measured on people.

use crate::world::Skill;

pub struct Handicap {
    /// The bot's reaction time, in ticks.
    pub delay: u64,
    /// The largest error in judging a ball of ordinary speed, in pixels. Each bounce to come adds `error_per_bounce`.
    error: f64,
    error_per_bounce: f64,
    /// The spare time that the bot allows for getting from a drop back to the ball, in seconds.
    pub margin: f64,
    pub takes_bad_drops: bool,
}

const ORDINARY_SPEED: f64 = 400.0;

impl Handicap {
    pub fn of(skill: Skill) -> Self {
        let (delay, error, error_per_bounce, margin) = match skill {
            Skill::Novice => (30, 38.0, 45.0, -0.2),
            Skill::Average => (24, 34.0, 38.0, -0.1),
            Skill::Expert => (18, 23.0, 20.0, 0.1),
            Skill::Perfect => (0, 0.0, 0.0, 0.25),
        };
        Self { delay, error, error_per_bounce, margin, takes_bad_drops: skill == Skill::Novice }
    }

    /// Returns the error in a predicted landing place, in pixels. `error_factor` runs from -1 to 1.
    pub fn misjudged(&self, bounces: u32, speed: f64, error_factor: f64) -> f64 {
        error_factor * (self.error + self.error_per_bounce * f64::from(bounces)) * speed / ORDINARY_SPEED
    }
}
