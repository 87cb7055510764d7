//! Animates particles, pop-ups, trails, screen shake and the fade between levels. These effects have their own random
//! generator, and never affect the simulation.

use std::collections::VecDeque;
use std::rc::Rc;

use rand::{RngExt, SeedableRng};
use rustc_hash::FxHashMap;

use super::color::{faded, mixed};
use super::looks::softened;
use super::painter::{Painter, Style};
use super::text::TextStyle;
use crate::language::Phrase;
use crate::output::{Burst, Cue};
use crate::pack::Sources;
use crate::sim::{Filter, Sim};
use crate::world::{Blend, DT, Id, Image, Rect, Rgba, Rng, Vec2, heading_of};

const MOST_PARTICLES: usize = 3000;
/// If there are more balls than this, they are drawn without a glow or a trail.
pub const MOST_GLOWING: usize = 64;
const TRAIL_TICKS: usize = 18;
const STRONGEST_SHAKE: f64 = 16.0;
/// With reduced motion, no amount of a filter changes faster than this in a second, so that nothing flashes.
const CALM_FILTER_RATE: f64 = 1.0;
const CURTAIN_SECONDS: f64 = 0.45;

enum ParticleKind {
    Chip { spin: f64 },
    Spark,
    Ring,
    Picture { image: Rc<Image>, spin: f64 },
    Text(Phrase),
}

struct Particle {
    form: ParticleKind,
    at: Vec2,
    velocity: Vec2,
    gravity: f64,
    size: f64,
    color: Rgba,
    fade_to: Option<Rgba>,
    blend: Blend,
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
    /// With reduced motion, the filter that is shown, and the time that has passed since it followed the game's.
    calm_filter: Option<(Filter, f64)>,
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
            calm_filter: None,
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
            fade_to: None,
            blend: Blend::Alpha,
            age: 0.0,
            life,
        };
        match cue {
            Cue::Burst(burst) => self.burst(burst),
            Cue::Ring { at, radius, color } => self.add(still(ParticleKind::Ring, *at, *radius, *color, 0.4)),
            Cue::Text { at, text, color, size } => {
                let life = (0.6 + 0.06 * text.template.chars().count() as f64).min(2.5);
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
        let (share, (angle, spread)) = (if self.reduces_motion { 0.25 } else { 1.0 }, burst.cone);
        let tone = |color| if burst.image.is_some() { color } else { softened(color) };
        let fastest_spin = burst.spin.unwrap_or(if burst.image.is_some() { 0.0 } else { 700.0 });
        let room = if self.particles.len() == MOST_PARTICLES { 8 } else { MOST_PARTICLES };
        for _ in 0..((f64::from(burst.count) * share).ceil() as usize).min(room) {
            let [x, y, heading, speed, size, life, spin]: [f64; 7] = self.rng.random();
            let spin = (spin - 0.5) * 2.0 * fastest_spin * share;
            let heading = if spread < 360.0 { angle + (heading - 0.5) * spread } else { heading * 360.0 };
            self.add(Particle {
                form: match burst.image.clone() {
                    Some(image) => ParticleKind::Picture { image, spin },
                    None if burst.glow => ParticleKind::Spark,
                    None => ParticleKind::Chip { spin },
                },
                at: burst.at + burst.area * (Vec2::new(x, y) - 0.5),
                velocity: heading_of(heading) * burst.speed * (0.2 + 0.8 * speed) * share,
                gravity: burst.gravity * share,
                size: burst.size * (0.45 + 0.55 * size),
                color: tone(burst.color),
                fade_to: burst.fade_to.map(tone),
                blend: burst.blend,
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

    #[cfg(test)]
    pub fn count(&self) -> usize {
        self.particles.len()
    }

    pub fn advance(&mut self, seconds: f64) {
        self.clock += seconds;
        self.calm_filter.iter_mut().for_each(|(_, passed)| *passed += seconds);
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
        (self.shake, self.wipe, self.calm_filter) = (0.0, 0.0, None);
    }

    /// Notes the game's filter once in each frame.
    pub fn follow_filter(&mut self, sim: &Sim) {
        self.calm_filter = self.reduces_motion.then(|| (self.filter(sim), 0.0));
    }

    /// Returns the filter to show.
    pub fn filter(&self, sim: &Sim) -> Filter {
        if !self.reduces_motion {
            return sim.filter();
        }
        let wanted = Filter { curve: 0.0, aberration: 0.0, ..sim.filter() };
        self.calm_filter.map_or(wanted, |(shown, passed)| {
            let most = passed * CALM_FILTER_RATE;
            shown.combined(wanted, |from, to| to.clamp(from - most, from + most))
        })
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

    pub fn paint(&self, painter: &mut Painter, sources: &Sources) {
        for particle in &self.particles {
            let Particle { at, size, color, age, .. } = *particle;
            let left = 1.0 - age / particle.life;
            let color = particle.fade_to.map_or(color, |end| mixed(end, color, left));
            painter.set_state(particle.blend, None);
            match &particle.form {
                ParticleKind::Picture { image, spin } => {
                    let Some(natural) = sources.frame_size(image) else { continue };
                    let aged = image.first + ((1.0 - left) * f64::from(image.last - image.first + 1)) as u32;
                    let frame = if image.fps > 0.0 { image.frame_at(None, age) } else { aged.min(image.last) };
                    let (rect, style) =
                        (Rect::new(at, natural * size / natural.max_element()), Style::flat(faded(color, 2.5 * left)));
                    painter.picture(sources, image, frame, rect, style.angle(spin * (age + 0.1)));
                }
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
                    let (text, TextStyle { size, .. }) =
                        painter.laid_out(text, TextStyle::new(size, color), None, f64::MAX);
                    painter.text(at + 1.0, &text, TextStyle::new(size, faded([0, 0, 0, 150], 3.0 * left)));
                    painter.text(at, &text, TextStyle::new(size, faded(color, 3.0 * left)));
                }
            }
        }
        painter.reset_state();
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
