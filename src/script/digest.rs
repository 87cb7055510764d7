//! Hashes the simulation's state. Paths, addresses, slots and effects stay out, so equal games hash alike anywhere.

use std::time::Duration;

use mlua::{LuaString, Table, Value};
use rand::RngExt;
use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use super::bridge::Handle;
use super::vm::Vm;
use crate::problem::Problem;
use crate::sandbox::Held;
use crate::sandbox::watchdog;
use crate::schema::Val;
use crate::sim::{Camera, Sim};
use crate::world::{Body, Driver, Image, Object, Rect, Vec2, World};

/// After this many bytes of the scripts' strings, each long one is read only once, however often it is held.
const MOST_BYTES_READ: usize = 1 << 30;
const LONGEST_HASH: Duration = Duration::from_secs(10);

#[derive(Default)]
struct Digest {
    hasher: Xxh3,
    bytes_read: usize,
    /// By address.
    long_strings: FxHashMap<usize, u64>,
}

impl Digest {
    fn whole(&mut self, number: u64) {
        self.hasher.update(&number.to_le_bytes());
    }

    fn numbers(&mut self, numbers: &[f64]) {
        // The sign of a NaN differs between processors.
        numbers.iter().for_each(|number| self.whole(if number.is_nan() { u64::MAX } else { number.to_bits() }));
    }

    /// For fields that older recordings know nothing of, and whose hashes must hold.
    fn unless_usual<const N: usize>(&mut self, numbers: [f64; N], usual: [f64; N]) {
        if numbers != usual {
            self.numbers(&numbers);
        }
    }

    fn flags(&mut self, flags: &[bool]) {
        self.whole(flags.iter().fold(0, |all, &flag| all << 1 | u64::from(flag)));
    }

    fn bytes(&mut self, bytes: &[u8]) {
        self.whole(bytes.len() as u64);
        self.hasher.update(bytes);
    }

    fn string(&mut self, text: &LuaString) {
        let bytes = text.as_bytes();
        self.bytes_read = self.bytes_read.saturating_add(bytes.len());
        if self.bytes_read <= MOST_BYTES_READ || bytes.len() < 1024 {
            return self.bytes(&bytes);
        }
        let hash = *self.long_strings.entry(text.to_pointer().addr()).or_insert_with(|| xxh3_64(&bytes));
        self.whole(hash);
    }

    fn value(&mut self, value: &Value, by_identity: bool) {
        self.bytes(value.type_name().as_bytes());
        match value {
            Value::Boolean(truth) => self.flags(&[*truth]),
            Value::Integer(number) => self.whole(*number as u64),
            Value::Number(number) => self.numbers(&[*number]),
            Value::String(text) => self.string(text),
            _ => self.whole(Handle::of(value).filter(|_| by_identity).map_or(0, Handle::rank) as u64),
        }
    }

    fn texts(&mut self, texts: &[Option<&str>]) {
        texts.iter().for_each(|text| self.bytes(text.map_or(b"\xff", str::as_bytes)));
    }

    fn shape(&mut self, rect: Rect, velocity: Vec2, color: [u8; 4], image: Option<&Image>) {
        self.numbers(&[rect.center.x, rect.center.y, rect.half.x, rect.half.y, velocity.x, velocity.y]);
        self.bytes(&color);
        self.texts(&[image.map(|image| image.path.as_str())]);
    }

    /// Tweens, sequences and choices.
    fn waiting(&mut self, sim: &Sim) {
        for tween in sim.tweens.iter() {
            [tween.began, tween.due, tween.ease.index().into()].into_iter().for_each(|number| self.whole(number));
            for end in tween.trends.iter().flat_map(|trend| [trend.at(Some(0.0)), trend.at(None)]) {
                match end {
                    Val::Color(color) => self.bytes(&color.rgba()),
                    number => self.numbers(&[number.number()]),
                }
            }
        }
        for sequence in sim.sequences.iter() {
            self.texts(&[sequence.name.as_deref()]);
            [sequence.step as u64, sequence.since].into_iter().for_each(|number| self.whole(number));
        }
        for choice in &sim.choices {
            self.texts(&[Some(&choice.title)]);
            choice.cards.iter().for_each(|card| self.texts(&[Some(&card.label)]));
        }
    }

    fn object(&mut self, world: &World, object: Object) -> Option<()> {
        match object {
            Object::Paddle(id) => {
                let paddle = world.paddle_of(id)?;
                self.shape(
                    world.paddle_rect(paddle),
                    Vec2::X * paddle.speed,
                    paddle.color.rgba(),
                    paddle.image.as_deref(),
                );
                self.flags(&[paddle.present, paddle.solid]);
                let driver = match paddle.driver {
                    Driver::Player(player) => f64::from(player),
                    Driver::Bot => 0.0,
                    Driver::Script => -1.0,
                };
                self.unless_usual([paddle.side as u8, paddle.skill as u8].map(f64::from), [3.0; 2]);
                self.unless_usual([driver, paddle.push], [1.0, 0.0]);
            }
            Object::Ball(id) => {
                let (ball, modifiers) = (world.balls.get(id)?, world.modifiers());
                let rect = Rect::around(world.ball_position(ball), ball.radius(modifiers));
                self.shape(rect, ball.velocity(modifiers), ball.traits().color.rgba(), ball.traits().image.as_deref());
                self.numbers(&ball.heading().to_array());
                self.flags(&[ball.is_held()]);
                let Body { gravity, bounciness, collides, ref touching, .. } = *ball.body();
                let body = [gravity, bounciness, collides.into(), ball.is_free().into(), touching.len() as f64];
                self.unless_usual(body, [0.0, 1.0, 0.0, 0.0, 0.0]);
                let added = ball.traits().paddle.and_then(|id| world.added_paddles.life(id));
                self.unless_usual([added.is_some().into()], [0.0]);
            }
            Object::Brick(id) => {
                let brick = world.bricks.arena().get(id)?;
                self.shape(brick.rect, Vec2::ZERO, brick.color.rgba(), brick.image.as_deref());
                self.numbers(&[brick.hp, brick.max_hp, brick.points, brick.alpha]);
                self.unless_usual(
                    [brick.velocity.x, brick.velocity.y, brick.spin, brick.bounciness],
                    [0.0, 0.0, 0.0, 1.0],
                );
                let form = brick.form();
                if !form.is_upright() {
                    let (corners, radius) = form.core();
                    corners.iter().chain([&form.pivot, &form.rect.center]).for_each(|at| self.numbers(&at.to_array()));
                    self.numbers(&[radius, form.angle]);
                }
                self.numbers(&[brick.row, brick.col].map(|index| index.map_or(f64::NAN, f64::from)));
                self.flags(&[brick.breakable, brick.is_required(), brick.visible, brick.solid, brick.drops.is_some()]);
                self.texts(&[
                    brick.kind.as_deref(),
                    brick.label.as_deref(),
                    brick.drops.as_ref().and_then(Option::as_deref),
                ]);
            }
            Object::Sprite(id) => {
                let sprite = world.sprites.arena().get(id)?;
                self.shape(sprite.rect, sprite.velocity, sprite.color.rgba(), sprite.image.as_deref());
                self.numbers(&[
                    sprite.gravity,
                    sprite.angle,
                    sprite.alpha,
                    sprite.scale,
                    sprite.layer,
                    sprite.frame.map_or(0.0, f64::from),
                ]);
                self.flags(&[sprite.flip, sprite.visible]);
                self.whole(sprite.shape as u64);
                self.texts(&[sprite.kind.as_deref(), sprite.label.as_deref(), sprite.powerup.as_deref()]);
            }
        }
        Some(())
    }
}

impl Vm {
    pub fn hash(&self) -> Result<u64, Problem> {
        let mut digest = Digest::default();
        let (objects, tables) = {
            let sim = self.sim();
            let stage = &sim.stage;
            let counts = [
                sim.tick,
                sim.clock,
                sim.held_until,
                sim.status as u64,
                sim.score as u64,
                sim.lives as u64,
                stage.index as u64,
                sim.rng.clone().random(),
            ];
            counts.into_iter().chain(sim.timers.keys().map(|(due, _)| *due)).for_each(|count| digest.whole(count));
            for active in &sim.powerups {
                digest.texts(&[Some(&active.actor.def.name)]);
                digest.numbers(&[active.ticks_left]);
                active.actor.paddle.into_iter().for_each(|id| digest.whole(sim.paddle_serial(id)));
            }
            let (Camera { center, zoom, .. }, middle) = (sim.camera, sim.world.size() / 2.0);
            digest
                .unless_usual([center.x, center.y, zoom, sim.controls.players.into()], [middle.x, middle.y, 1.0, 1.0]);
            let objects: Vec<Object> = sim.world.objects().chain([Object::own_paddle()]).collect();
            digest.unless_usual([sim.speed], [1.0]);
            digest.waiting(&sim);
            let saved =
                Some(&sim.saved).filter(|saved| saved.value().as_table().is_some_and(|table| !table.is_empty()));
            (objects, sim.all_actors().map(|actor| &actor.data).chain(saved).cloned().collect::<Vec<_>>())
        };
        let baselines: Vec<Table> =
            self.bridge.scripts().units.values().filter_map(|unit| unit.baseline.clone()).collect();
        self.digest(digest, &objects, &tables, baselines, true)
    }

    /// One byte that is cheap enough for every tick, and that most differences change at once.
    pub fn tick_mark(&self) -> u8 {
        let (mut digest, sim) = (Digest::default(), self.sim());
        let world = &sim.world;
        let counts =
            [sim.score as u64, sim.lives as u64, world.bricks.arena().count() as u64, sim.powerups.len() as u64];
        counts.into_iter().chain([sim.rng.clone().random()]).for_each(|count| digest.whole(count));
        let balls = world.balls.iter().map(|(_, ball)| ball.position());
        let sprites = world.sprites.arena().iter().map(|(_, sprite)| sprite.rect.center);
        balls.chain(sprites).chain([world.paddle.position]).for_each(|at| digest.numbers(&at.to_array()));
        digest.hasher.digest() as u8
    }

    /// A digest of some objects, whichever handles they happen to have.
    pub fn fingerprint(&self, objects: &[Object]) -> Result<u64, Problem> {
        self.digest(Digest::default(), objects, &[], Vec::new(), false)
    }

    fn digest(
        &self,
        mut digest: Digest,
        objects: &[Object],
        tables: &[Held],
        baselines: Vec<Table>,
        by_identity: bool,
    ) -> Result<u64, Problem> {
        objects.iter().for_each(|&object| _ = digest.object(&self.sim().world, object));
        let read_all = || {
            let roots = self.lua().create_sequence_from(tables)?;
            for (index, &object) in objects.iter().enumerate() {
                // Merely reading `state` makes an empty one, and that changes nothing.
                if let Some(state) = self.bridge.objects.existing_state(object)?.filter(|state| !state.is_empty()) {
                    roots.raw_push(index)?;
                    roots.raw_push(state)?;
                }
            }
            self.lua().scope(|scope| {
                let take = scope.create_function_mut(|_, (values, count): (Table, usize)| {
                    (1..=count).try_for_each(|at| values.raw_get(at).map(|value| digest.value(&value, by_identity)))
                })?;
                self.bridge.helpers.call::<()>("flatten", (roots, baselines, take))
            })
        };
        watchdog::watch(self.lua(), LONGEST_HASH, || match self.unlimited(read_all) {
            Err(_) if watchdog::expired() => {
                let message = "the scripts' data takes over 10 seconds to go through, which is the limit";
                Err(self.sim().level().def.problem(&[], message))
            }
            read => read,
        })?;
        Ok(digest.hasher.digest())
    }
}
