//! One game's Lua state, with the guards around it and the means to save and restore it.

use std::cell::{Cell, Ref, RefMut};
use std::rc::Rc;

use mlua::{FromLuaMulti, IntoLuaMulti, Lua, LuaOptions, StdLib, Table, Value};

use super::host::Host;
use super::output::{Drawing, Output};
use super::schema::Fields;
use super::{Actor, Def, Level, Phase, Profile, Program, Sim, api, stdlib, watchdog};
use crate::problem::Problem;
use crate::world::{Id, Object, Origin};

const MEMORY_LIMIT: usize = 256 << 20;

pub struct Vm {
    pub(super) host: Rc<Host>,
    /// The globals of the console.
    pub(super) console: Table,
    /// The bytes that live snapshots hold in Lua's heap, which do not count against the scripts.
    history: Rc<Cell<usize>>,
    pub(super) lua: Lua,
}

/// A whole game at one moment, with the code that it ran then.
pub struct Snapshot {
    sim: Sim,
    program: Rc<Program>,
    drawings: Vec<Drawing>,
    heap: Table,
    heap_bytes: usize,
    /// How many values it copied, which is what taking it costs.
    pub values: usize,
    history: Rc<Cell<usize>>,
}

impl Snapshot {
    pub fn bytes(&self) -> usize {
        self.heap_bytes + self.world_bytes()
    }

    pub fn world_bytes(&self) -> usize {
        let lists = self.sim.tickers.len() + self.sim.timers.len();
        self.sim.world.bytes() + self.drawings.len() * size_of::<Drawing>() + lists * 32 + size_of::<Self>()
    }

    pub fn tick(&self) -> u64 {
        self.sim.tick
    }
}

impl Drop for Snapshot {
    fn drop(&mut self) {
        self.history.set(self.history.get() - self.heap_bytes);
    }
}

impl Vm {
    pub fn new(seed: u64) -> Result<Self, Problem> {
        Self::create(seed).map_err(|error| Problem::new("hotbrick", None, format!("cannot start Lua: {error}")))
    }

    fn create(seed: u64) -> mlua::Result<Self> {
        let libraries = StdLib::MATH | StdLib::STRING | StdLib::TABLE | StdLib::UTF8 | StdLib::DEBUG;
        #[allow(unsafe_code)]
        // SAFETY: mlua holds `debug` to be unsafe. Only the engine's own Lua sees it; scripts get other globals.
        let lua = unsafe { Lua::unsafe_new_with(libraries, LuaOptions::new()) };
        let host = Rc::new(Host::new(&lua, seed)?);
        api::install(&lua, &host)?;
        stdlib::install(&lua, &host)?;
        lua.set_memory_limit(MEMORY_LIMIT)?;
        Ok(Self { console: host.helper("new_env", true)?, host, history: Rc::default(), lua })
    }

    pub fn sim(&self) -> Ref<'_, Sim> {
        self.host.sim.borrow()
    }

    pub fn sim_mut(&self) -> RefMut<'_, Sim> {
        self.host.sim.borrow_mut()
    }

    pub fn program(&self) -> Rc<Program> {
        self.host.program()
    }

    pub fn set_program(&self, program: Rc<Program>) {
        self.sim_mut().title = program.title.clone();
        self.host.program.replace(program);
        self.host.phase.set(Phase::Play);
    }

    /// To be called after a change to the level, the rules or the power-ups.
    pub fn actors_changed(&self) {
        self.host.actors_changed();
    }

    pub fn drawings(&self) -> RefMut<'_, Vec<Drawing>> {
        self.host.drawings.borrow_mut()
    }

    pub fn take_output(&self) -> Output {
        self.host.output.take()
    }

    /// Drops what has come out since `earlier` was taken, but for warnings.
    pub fn put_output_back(&self, mut earlier: Output) {
        earlier.warnings.append(&mut self.take_output().warnings);
        self.host.output.replace(earlier);
    }

    /// Returns what has been measured, and goes on measuring or not.
    pub fn take_profile(&self, go_on: bool) -> Profile {
        self.host.profile.replace(go_on.then(Profile::default)).unwrap_or_default()
    }

    pub fn used_memory(&self) -> usize {
        self.lua.used_memory()
    }

    #[cfg(test)]
    pub fn collect_garbage(&self) {
        // Twice, since a userdata is freed in the cycle after its finalizer.
        (0..2).for_each(|_| self.lua.gc_collect().unwrap());
    }

    /// Runs work under the time limit.
    pub fn watched<R>(&self, work: impl FnOnce() -> R) -> R {
        watchdog::watch(&self.lua, watchdog::SCRIPT_TIME, work)
    }

    pub fn out_of_time() -> bool {
        watchdog::expired()
    }

    pub fn in_phase<R>(&self, phase: Phase, work: impl FnOnce() -> R) -> R {
        let before = self.host.phase.replace(phase);
        let result = work();
        self.host.phase.set(before);
        result
    }

    /// Blames the level for a failure, such as a lack of memory, in the engine's own use of Lua.
    pub(super) fn internal<R>(&self, result: mlua::Result<R>) -> Result<R, Problem> {
        result.map_err(|error| self.host.explain(&error, &self.sim().level().def.file, None))
    }

    /// Runs the engine's own bookkeeping, which must work however much memory the scripts hold.
    pub(super) fn unlimited<R>(&self, work: impl FnOnce() -> mlua::Result<R>) -> Result<R, Problem> {
        _ = self.lua.set_memory_limit(0);
        let result = work();
        _ = self.lua.set_memory_limit(MEMORY_LIMIT + self.history.get());
        self.internal(result)
    }

    pub(super) fn helper<R: FromLuaMulti>(&self, name: &str, args: impl IntoLuaMulti) -> Result<R, Problem> {
        self.unlimited(|| self.host.helper(name, args))
    }

    /// Everything from which a script can reach a table or a local.
    pub(super) fn roots(&self, program: &Program) -> Result<Table, Problem> {
        let (host, sim) = (&self.host, self.sim());
        let own =
            [&host.handles, &host.states, &host.timers, &host.globals, &self.console].into_iter().chain(&host.markers);
        let actors = [&sim.stage.actor].into_iter().chain(sim.rules.values());
        let actors = actors.chain(sim.powerups.iter().map(|active| &active.actor));
        let tables = own.chain(actors.map(|actor| &actor.data)).cloned().map(Value::Table);
        let units = program.units.values().chain(program.retired.values());
        let units = units
            .flat_map(|unit| [unit.env.clone().map_or(Value::Nil, Value::Table), unit.value.clone()])
            .filter(|value| !value.is_nil());
        let roots: Vec<Value> = tables.chain(units).collect();
        drop(sim);
        self.unlimited(|| self.lua.create_sequence_from(roots))
    }

    pub fn snapshot(&self) -> Result<Snapshot, Problem> {
        let program = self.program();
        let roots = self.roots(&program)?;
        let (heap, values, heap_bytes) = self.unlimited(|| {
            let (heap, values, bytes): (Table, usize, usize) = self.host.helper("snapshot", roots)?;
            self.history.set(self.history.get() + bytes);
            Ok((heap, values, bytes))
        })?;
        let (sim, drawings) = (self.sim().clone(), self.drawings().clone());
        Ok(Snapshot { sim, program, drawings, heap, heap_bytes, values, history: self.history.clone() })
    }

    /// Puts every table and local back in place, so that references to them stay good.
    pub fn restore(&self, snapshot: &Snapshot) -> Result<(), Problem> {
        self.host.sim.replace(snapshot.sim.clone());
        self.set_program(snapshot.program.clone());
        self.host.drawings.replace(snapshot.drawings.clone());
        self.host.queue.take();
        self.host.outdated_timer.take();
        self.actors_changed();
        let own = [&self.host.handles, &self.host.states, &self.host.timers].map(|table| (table, true));
        let own = self.unlimited(|| self.lua.create_table_from(own))?;
        if !self.helper::<bool>("restore", (&snapshot.heap, own))? {
            let message = "a list with nil in the middle has another length `#` after going back in time, so the game may \
                go on differently; take entries out with `table.remove`";
            self.host.warn_once(self.sim().level().def.file.problem(None, message));
        }
        // Lua does not collect before it refuses room for a long string, and a runaway leaves the heap full of garbage.
        if self.used_memory() > MEMORY_LIMIT / 2 + snapshot.bytes() + self.history.get() {
            self.internal(self.lua.gc_collect())?;
        }
        Ok(())
    }

    /// An actor with a fresh copy of its definition's `state`.
    pub fn new_actor(&self, def: &Rc<Def>) -> Result<Actor, Problem> {
        self.host.new_actor(&self.lua, def).map_err(|error| self.host.explain(&error, &def.file, None))
    }

    /// Gives an actor its newest definition, and its state the defaults that are new in it.
    pub fn renew_actor(&self, actor: &mut Actor, def: &Rc<Def>) -> Result<(), Problem> {
        let before = std::mem::replace(&mut actor.def, def.clone());
        if Rc::ptr_eq(&before, def) {
            Ok(())
        } else {
            self.helper("add_defaults", (&actor.data, before.state.as_ref(), def.state.as_ref()))
        }
    }

    /// Gives an object's state the defaults that its kind, or its entry in `key`, has gained.
    pub fn renew_state(
        &self,
        object: Object,
        kinds: [Option<&Rc<Def>>; 2],
        entries: [&Fields; 2],
    ) -> Result<(), Problem> {
        let [own, kind] = [entries.map(|entry| entry.get("state").table()), kinds.map(|kind| kind?.state.as_ref())];
        for [before, after] in [own, kind].into_iter().filter(|[before, after]| after.is_some() && before != after) {
            let state = self.internal(self.host.state(&self.lua, object))?;
            self.helper::<()>("add_defaults", (state, before, after))?;
        }
        Ok(())
    }

    /// Copies into an actor's state what `build` has written into a fresh one.
    pub fn adopt_built_state(&self, actor: &Actor, fresh: &Actor) -> Result<(), Problem> {
        self.helper("adopt", (&actor.data, &fresh.data, fresh.def.state.as_ref()))
    }

    /// Rows and columns count from 0 here.
    pub fn add_map_brick(&self, level: &Level, cell: &str, row: usize, col: usize) -> Result<Id, Problem> {
        let (rect, place) = (level.layout.rect(row as f64, col as f64), (row as i32 + 1, col as i32 + 1));
        self.internal(self.host.add_brick(level.entry(cell), rect, Some(place), Origin::Map))
    }

    pub fn kind_of(&self, object: Object) -> Option<Rc<Def>> {
        self.host.kind_of(object)
    }

    /// Ends an object silently, but for its `on_stop`.
    pub fn remove(&self, object: Object) {
        self.host.remove(object);
    }

    /// Ends every object, and queues their `on_stop`.
    pub fn remove_all(&self) {
        let objects: Vec<Object> = self.sim().world.objects().collect();
        self.sim_mut().world.end_all();
        objects.into_iter().for_each(|object| self.host.post_stop(object));
    }

    pub fn stop_powerups(&self, which: impl Fn(&Def) -> bool) {
        self.host.stop_powerups(|active| which(&active.actor.def));
    }

    /// The serial of the timer that failed the last tick, if its file has been saved since it began.
    pub fn take_outdated_timer(&self) -> Option<u64> {
        self.host.outdated_timer.take()
    }

    /// Chooses them by serial and origin.
    pub fn cancel_timers(&self, which: impl Fn(u64, Origin) -> bool) -> Result<(), Problem> {
        let cancelled: Vec<_> =
            self.sim_mut().timers.extract_if(.., |(_, serial), origin| which(*serial, *origin)).collect();
        self.internal(cancelled.iter().try_for_each(|((_, serial), _)| self.host.timers.raw_set(*serial, Value::Nil)))
    }

    pub fn drop_events(&self) {
        self.host.queue.take();
    }

    /// Whether the work looked any brick up.
    pub fn sees_bricks(&self, work: impl FnOnce() -> Result<(), Problem>) -> Result<bool, Problem> {
        self.host.saw_bricks.set(false);
        work().map(|()| self.host.saw_bricks.get())
    }

    /// Drops the objects that have ended.
    pub fn reap(&self) -> Result<(), Problem> {
        let gone = self.sim_mut().world.reap();
        if !gone.is_empty() {
            let sim = &mut *self.sim_mut();
            sim.tickers.retain(|ticker| sim.world.is_alive(ticker.object));
        }
        self.internal(gone.into_iter().try_for_each(|object| self.host.forget(object)))
    }
}

impl Host {
    pub fn new_actor(&self, lua: &Lua, def: &Rc<Def>) -> mlua::Result<Actor> {
        let data = match &def.state {
            Some(defaults) => self.helper("copy", defaults)?,
            None => lua.create_table()?,
        };
        Ok(Actor { def: def.clone(), data, clock: Default::default() })
    }

    /// Gives a new object its kind's defaults, and over them its own: a copy of a map's, the very values of a script's.
    pub fn give_state(&self, object: Object, own: &Fields, origin: Origin) -> mlua::Result<()> {
        let kind = self.kind_of(object);
        let (defaults, own) = (kind.as_ref().and_then(|kind| kind.state.as_ref()), own.get("state").table());
        if defaults.is_none() && own.is_none() {
            return Ok(());
        }
        self.set_state(object, Some(&self.helper("new_state", (defaults, own, origin == Origin::Map))?))
    }
}
