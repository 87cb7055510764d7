//! Hashes the simulation's state. Paths, addresses, slots and effects are left out, so equal games have equal hashes on
//! any machine.

use std::time::Duration;

use mlua::{LuaString, Table, Value};
use rand::RngExt;
use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64;

use super::bridge::Handle;
use super::vm::Vm;
use crate::problem::Problem;
use crate::sandbox::Held;
use crate::sandbox::watchdog;
use crate::world::{Digest, Object};

/// After this many bytes of the scripts' strings, each long string is hashed only once, however many references it has.
const MOST_BYTES_READ: usize = 1 << 30;
const LONGEST_HASH: Duration = Duration::from_secs(10);

/// Feeds the scripts' values into a digest.
struct ValueHasher {
    digest: Digest,
    /// Whether the hash depends on which object a handle refers to.
    by_identity: bool,
    bytes_read: usize,
    /// The hashes of long strings, by address.
    long_strings: FxHashMap<usize, u64>,
}

impl ValueHasher {
    fn string(&mut self, text: &LuaString) {
        let bytes = text.as_bytes();
        self.bytes_read = self.bytes_read.saturating_add(bytes.len());
        if self.bytes_read <= MOST_BYTES_READ || bytes.len() < 1024 {
            return self.digest.bytes(&bytes);
        }
        let hash = *self.long_strings.entry(text.to_pointer().addr()).or_insert_with(|| xxh3_64(&bytes));
        self.digest.whole(hash);
    }

    fn value(&mut self, value: &Value) {
        self.digest.bytes(value.type_name().as_bytes());
        match value {
            Value::Boolean(truth) => self.digest.flags(&[*truth]),
            Value::Integer(number) => self.digest.whole(*number as u64),
            Value::Number(number) => self.digest.numbers(&[*number]),
            Value::String(text) => self.string(text),
            _ => self.digest.whole(Handle::of(value).filter(|_| self.by_identity).map_or(0, Handle::rank) as u64),
        }
    }
}

impl Vm {
    pub fn hash(&self) -> Result<u64, Problem> {
        let mut digest = Digest::new(self.simulation);
        let (objects, tables) = {
            let sim = self.sim();
            sim.digest(&mut digest);
            let objects: Vec<Object> = sim.world.objects().chain([Object::own_paddle()]).collect();
            let saved =
                Some(&sim.saved).filter(|saved| saved.value().as_table().is_some_and(|table| !table.is_empty()));
            (objects, sim.all_actors().map(|actor| &actor.data).chain(saved).cloned().collect::<Vec<_>>())
        };
        let baselines: Vec<Table> =
            self.bridge.scripts().units.values().filter_map(|unit| unit.baseline.clone()).collect();
        self.digest(digest, &objects, &tables, baselines, true)
    }

    /// Returns a one-byte checksum that is cheap enough for every tick. Most divergences change it at once.
    pub fn tick_checksum(&self) -> u8 {
        let (mut digest, sim) = (Digest::new(self.simulation), self.sim());
        let world = &sim.world;
        let counts =
            [sim.score as u64, sim.lives as u64, world.bricks.arena().count() as u64, sim.powerups.len() as u64];
        counts.into_iter().chain([sim.rng.clone().random()]).for_each(|count| digest.whole(count));
        let balls = world.balls.iter().map(|(_, ball)| ball.position());
        let sprites = world.sprites.iter().map(|(_, sprite)| sprite.rect().center);
        balls.chain(sprites).chain([world.own_paddle().position]).for_each(|at| digest.numbers(&at.to_array()));
        digest.finish() as u8
    }

    /// Returns a hash of some objects that does not depend on their handles.
    pub fn fingerprint(&self, objects: &[Object]) -> Result<u64, Problem> {
        self.digest(Digest::new(self.simulation), objects, &[], Vec::new(), false)
    }

    fn digest(
        &self,
        mut digest: Digest,
        objects: &[Object],
        tables: &[Held],
        baselines: Vec<Table>,
        by_identity: bool,
    ) -> Result<u64, Problem> {
        objects.iter().for_each(|&object| _ = self.sim().world.digest_object(object, &mut digest));
        let mut values = ValueHasher { digest, by_identity, bytes_read: 0, long_strings: FxHashMap::default() };
        let read_all = || {
            let roots = self.lua().create_sequence_from(tables)?;
            for (index, &object) in objects.iter().enumerate() {
                // Reading `state` creates an empty table, which must not change the hash.
                if let Some(state) = self.bridge.objects.existing_state(object)?.filter(|state| !state.is_empty()) {
                    roots.raw_push(index)?;
                    roots.raw_push(state)?;
                }
            }
            self.lua().scope(|scope| {
                let take = scope.create_function_mut(|_, (batch, count): (Table, usize)| {
                    (1..=count).try_for_each(|at| batch.raw_get(at).map(|value| values.value(&value)))
                })?;
                self.bridge.helpers.call::<()>("flatten", (roots, baselines, take, self.simulation >= 3))
            })
        };
        watchdog::watch(self.lua(), LONGEST_HASH, || match self.unlimited(read_all) {
            Err(_) if watchdog::expired() => {
                let message = "the scripts' data takes over 10 seconds to go through, which is the limit";
                Err(self.sim().level().def.problem(&[], message))
            }
            read => read,
        })?;
        Ok(values.digest.finish())
    }
}
