//! Animates particles, pop-ups, trails, screen shake and the fade between levels. These effects have their own random
//! generator, and never affect the simulation.

use std::collections::VecDeque;
use std::rc::Rc;

use rand::{RngExt, SeedableRng};
use rustc_hash::FxHashMap;

use super::color::faded;
use super::looks::softened;
use super::painter::{Painter, Style};
use super::text::TextStyle;
use crate::output::{Burst, Cue};
use crate::sim::Sim;
use crate::world::{DT, Id, Rect, Rgba, Rng, Vec2, heading_of};

const MOST_PARTICLES: usize = 3000;
/// If there are more balls than this, they are drawn without a glow or a trail.
pub const MOST_GLOWING: usize = 64;
const TRAIL_TICKS: usize = 18;
const STRONGEST_SHAKE: f64 = 16.0;
const CURTAIN_SECONDS: f64 = 0.45;

enum ParticleKind {
    Chip { spin: f64 },
    Spark,
    Ring,
    Text(Rc<str>),
}

struct Particle {
    form: ParticleKind,
    at: Vec2,
    velocity: Vec2,
    gravity: f64,
    size: f64,
    color: Rgba,
    age: f64,
    life: f64,
}

pub struct Effects {
    rng: Rng,
    particles: VecDeque<Particle>,
    trails: FxHashMap<Id, VecDeque<Vec2>>,
    shake: f64,
    clock: f64,
    wipe: f64,
    /// Whether reduced motion is on. It turns off shake and trails, and makes particles fewer and slower.
    pub reduces_motion: bool,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            rng: Rng::seed_from_u64(0),
            particles: VecDeque::new(),
            trails: FxHashMap::default(),
            shake: 0.0,
            clock: 0.0,
            wipe: 0.0,
            reduces_motion: false,
        }
    }
}

impl Effects {
    pub fn clear(&mut self) {
        *self = Self { reduces_motion: self.reduces_motion, ..Self::default() };
    }

    pub fn take(&mut self, cue: &Cue) {
        let still = |form, at, size, color, life| Particle {
            form,
            at,
            velocity: Vec2::ZERO,
            gravity: 0.0,
            size,
            color,
            age: 0.0,
            life,
        };
        match cue {
            Cue::Burst(burst) => self.burst(burst),
            Cue::Ring { at, radius, color } => self.add(still(ParticleKind::Ring, *at, *radius, *color, 0.4)),
            Cue::Text { at, text, color, size } => {
                let life = (0.6 + 0.06 * text.chars().count() as f64).min(2.5);
                let velocity = if self.reduces_motion { Vec2::ZERO } else { Vec2::NEG_Y * 30.0 / life };
                self.add(Particle { velocity, ..still(ParticleKind::Text(text.clone()), *at, *size, *color, life) });
            }
            Cue::Shake(amount) if !self.reduces_motion => self.shake = self.shake.max(amount.min(STRONGEST_SHAKE)),
            _ => {}
        }
    }

    fn add(&mut self, particle: Particle) {
        if self.particles.len() == MOST_PARTICLES {
            self.particles.pop_front();
        }
        self.particles.push_back(particle);
    }

    fn burst(&mut self, burst: &Burst) {
        let (share, color) = (if self.reduces_motion { 0.25 } else { 1.0 }, softened(burst.color));
        let room = if self.particles.len() == MOST_PARTICLES { 8 } else { MOST_PARTICLES };
        for _ in 0..((f64::from(burst.count) * share).ceil() as usize).min(room) {
            let [x, y, heading, speed, size, life, spin]: [f64; 7] = self.rng.random();
            self.add(Particle {
                form: if burst.glow {
                    ParticleKind::Spark
                } else {
                    ParticleKind::Chip { spin: (spin - 0.5) * 1400.0 * share }
                },
                at: burst.at + burst.area * (Vec2::new(x, y) - 0.5),
                velocity: heading_of(heading * 360.0) * burst.speed * (0.2 + 0.8 * speed) * share,
                gravity: burst.gravity * share,
                size: burst.size * (0.45 + 0.55 * size),
                color,
                age: 0.0,
                life: burst.life * (0.6 + 0.4 * life),
            });
        }
    }

    /// Extends the balls' trails after a tick, and starts the fade if a level has just begun.
    pub fn follow(&mut self, sim: &Sim) {
        let world = &sim.world;
        if sim.stage.entry.tick == sim.tick {
            self.wipe = 1.0;
        }
        self.trails.retain(|id, _| world.balls.living(*id).is_some_and(|ball| !ball.is_held()));
        for (id, ball) in
            world.balls.iter().take(MOST_GLOWING).filter(|(_, ball)| !ball.is_held() && !self.reduces_motion)
        {
            let trail = self.trails.entry(id).or_default();
            let has_jumped = ball.previous.distance(ball.position()) > 8.0 + ball.speed(world.modifiers()) * DT
                || trail
                    .front()
                    .is_some_and(|last| last.distance(ball.previous) > 8.0 + ball.speed(world.modifiers()) * DT);
            trail.truncate(if has_jumped { 0 } else { TRAIL_TICKS - 1 });
            if !has_jumped {
                trail.push_front(ball.previous);
            }
        }
    }

    pub fn advance(&mut self, seconds: f64) {
        self.clock += seconds;
        self.shake = (self.shake - seconds * 22.0).max(0.0);
        self.wipe = (self.wipe - seconds / CURTAIN_SECONDS).max(0.0);
        self.particles.retain_mut(|particle| {
            particle.velocity.y += particle.gravity * seconds;
            particle.at += particle.velocity * seconds;
            particle.age += seconds;
            particle.age < particle.life
        });
    }

    /// Ends the shake and the fade, which must not stay frozen over a paused game.
    pub fn settle(&mut self) {
        (self.shake, self.wipe) = (0.0, 0.0);
    }

    pub fn shake(&self) -> Vec2 {
        Vec2::new((self.clock * 83.0).sin(), (self.clock * 67.0).cos()) * self.shake * 0.6
    }

    pub fn paint_trail(&self, painter: &mut Painter, ball: Id, head: Vec2, radius: f64, color: Rgba) {
        let mut from = head;
        for (age, &to) in self.trails.get(&ball).into_iter().flatten().enumerate() {
            let left = 1.0 - age as f64 / TRAIL_TICKS as f64;
            painter.line(from, to, radius * 3.2 * (0.3 + 0.7 * left), Style::glow(faded(color, 0.3 * left)));
            from = to;
        }
    }

    pub fn paint(&self, painter: &mut Painter) {
        for particle in &self.particles {
            let Particle { at, size, color, age, .. } = *particle;
            let left = 1.0 - age / particle.life;
            match &particle.form {
                ParticleKind::Chip { spin } => {
                    let chip = Rect::new(at, Vec2::new(1.0, 0.65) * size * (0.4 + 0.6 * left));
                    painter.rect(chip, Style::flat(faded(color, 2.5 * left)).angle(spin * (age + 0.1)));
                }
                ParticleKind::Spark => {
                    painter.circle(at, size * 1.6, Style::glow(faded(color, 1.5 * left)));
                    painter.circle(at, size * 0.25, Style::flat(faded(color, 1.5 * left)));
                }
                ParticleKind::Ring => painter.circle(
                    at,
                    size * (1.0 - left.powi(3)),
                    Style::flat(faded(color, left)).outline(1.0 + 3.0 * left),
                ),
                ParticleKind::Text(text) => {
                    painter.text(at + 1.0, text, TextStyle::new(size, faded([0, 0, 0, 150], 3.0 * left)));
                    painter.text(at, text, TextStyle::new(size, faded(color, 3.0 * left)));
                }
            }
        }
    }

    /// Paints the fade that uncovers a new level from the top down.
    pub fn paint_wipe(&self, painter: &mut Painter, field: Vec2) {
        if self.wipe > 0.0 {
            let dark = |share: f64| faded([6, 6, 18, 255], share);
            painter.rect(
                Rect::new(field / 2.0, field),
                Style::flat(dark(self.wipe * 2.0 - 1.0)).fade_to(dark(self.wipe * 0.7)),
            );
        }
    }
}
