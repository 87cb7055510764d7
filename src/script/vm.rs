//! Owns one game's Lua state, and takes and restores snapshots of it together with the simulation.

use std::cell::{Cell, Ref, RefCell, RefMut};
use std::rc::Rc;

use mlua::{FromLuaMulti, IntoLuaMulti, Lua, Table, Value};

use super::api::install;
use super::bridge::{Bridge, HandlerCosts, Phase, Scripts};
use super::explain::explain;

use super::file_locals::console_env;
use crate::output::{Drawing, Output};
use crate::pack::Role;
use crate::problem::Problem;
use crate::sandbox::{HeapCopy, Sandbox, watchdog};
use crate::sim::{Hook, Sim};

pub struct Vm {
    pub(super) bridge: Rc<Bridge>,
    /// The globals of the console.
    pub(super) console: Table,

    pub(super) costs: RefCell<Option<HandlerCosts>>,
    pub(super) outdated_timer: Cell<Option<u64>>,
    /// The simulation number decides which fields the hash covers.
    pub(super) simulation: u32,
    pub(super) sandbox: Sandbox,
}

/// A snapshot of a whole game, including the code that was loaded at the time.
pub struct Snapshot {
    sim: Sim,
    scripts: Rc<Scripts>,
    drawings: Vec<Drawing>,
    heap: HeapCopy,
}

impl Snapshot {
    pub fn bytes(&self) -> usize {
        self.heap.bytes + self.sim.bytes() + self.drawings.len() * size_of::<Drawing>() + size_of::<Self>()
    }

    /// Returns how many Lua values the snapshot copied, which measures the cost of taking it.
    pub fn values(&self) -> usize {
        self.heap.values
    }

    pub fn tick(&self) -> u64 {
        self.sim.tick
    }
}

impl Vm {
    pub fn new(sim: Rc<RefCell<Sim>>, simulation: u32) -> Result<Self, Problem> {
        Self::create(sim, simulation)
            .map_err(|error| Problem::new("hotbrick", None, format!("cannot start Lua: {error}")))
    }

    fn create(sim: Rc<RefCell<Sim>>, simulation: u32) -> mlua::Result<Self> {
        let sandbox = Sandbox::new()?;
        let bridge = Rc::new(Bridge::new(&sandbox, sim)?);
        install(&sandbox.lua, &bridge)?;
        sandbox.seal(&bridge)?;
        bridge.sim.borrow_mut().set_saved(sandbox.lua.create_table()?.into());
        let (costs, outdated_timer) = Default::default();
        Ok(Self { console: console_env(&sandbox.lua, &bridge)?, bridge, costs, outdated_timer, simulation, sandbox })
    }

    pub(super) fn lua(&self) -> &Lua {
        &self.sandbox.lua
    }

    pub(super) fn sim(&self) -> Ref<'_, Sim> {
        self.bridge.sim.borrow()
    }

    pub(super) fn sim_mut(&self) -> RefMut<'_, Sim> {
        self.bridge.sim.borrow_mut()
    }

    /// Activates loaded scripts, and returns the previous ones.
    pub fn set_scripts(&self, scripts: Rc<Scripts>) -> Rc<Scripts> {
        self.bridge.phase.set(Phase::Play);
        self.bridge.scripts.replace(scripts)
    }

    /// Returns the errors in libraries that nothing has required yet.
    pub fn deferred_errors(&self) -> Vec<Problem> {
        self.bridge.scripts().units.values().filter_map(|unit| unit.failure.clone()).collect()
    }

    pub fn drawings(&self) -> RefMut<'_, Vec<Drawing>> {
        self.bridge.drawings.borrow_mut()
    }

    pub fn take_output(&self) -> Output {
        self.bridge.output.take()
    }

    /// Adds output after what has not been taken yet.
    pub fn add_output(&self, Output { printed, cues, warnings }: Output) {
        let output = &mut *self.bridge.output.borrow_mut();
        output.printed.extend(printed);
        output.cues.extend(cues);
        output.warnings.extend(warnings);
    }

    /// Restores the `earlier` output and discards all output since then, except warnings.
    pub fn put_output_back(&self, mut earlier: Output) {
        earlier.warnings.extend(self.take_output().warnings);
        self.bridge.output.replace(earlier);
    }

    /// Returns the handler costs measured so far. Profiling continues only if `go_on` is true.
    pub fn take_costs(&self, go_on: bool) -> HandlerCosts {
        self.costs.replace(go_on.then(HandlerCosts::default)).unwrap_or_default()
    }

    pub fn go_unseen(&self) {
        self.bridge.unseen_drawings.set(Some(0));
        self.sandbox.prefer_throughput();
    }

    pub fn used_memory(&self) -> usize {
        self.lua().used_memory()
    }

    #[cfg(test)]
    pub fn collect_garbage(&self) {
        // Two cycles are needed, since a userdata is freed in the cycle after its finalizer runs.
        (0..2).for_each(|_| self.lua().gc_collect().unwrap());
    }

    /// Runs `work` under the scripts' time limit.
    pub fn watched<R>(&self, work: impl FnOnce() -> R) -> R {
        watchdog::watch(self.lua(), watchdog::SCRIPT_TIME, work)
    }

    /// Reports a failure in the engine's own use of Lua, such as running out of memory, against the level's file.
    pub(super) fn internal<R>(&self, result: mlua::Result<R>) -> Result<R, Problem> {
        result.map_err(|error| explain(&self.bridge, &error, &self.sim().level().def.file, None))
    }

    /// Runs the engine's own bookkeeping, which must work however much memory the scripts hold.
    pub(super) fn unlimited<R>(&self, work: impl FnOnce() -> mlua::Result<R>) -> Result<R, Problem> {
        self.internal(self.sandbox.unlimited(work))
    }

    pub(super) fn helper<R: FromLuaMulti>(&self, name: &str, args: impl IntoLuaMulti) -> Result<R, Problem> {
        self.unlimited(|| self.bridge.helpers.call(name, args))
    }

    fn own_tables(&self) -> [&Table; 5] {
        let Bridge { objects, timers, picks, tweened, .. } = &*self.bridge;
        [&objects.handles, &objects.states, timers, picks, tweened]
    }

    /// Returns the roots from which scripts can reach any table or local.
    pub(super) fn roots(&self) -> Result<Table, Problem> {
        let (bridge, scripts) = (&self.bridge, self.bridge.scripts());
        let own = self.own_tables().into_iter().chain([&bridge.globals, &self.console]).chain(&bridge.markers);
        let mut actors: Vec<Value> = self.sim().all_actors().map(|actor| actor.data.value().clone()).collect();
        actors.push(self.sim().saved.value().clone());
        let units = scripts.units.values().chain(scripts.retired.values());
        let units = units.flat_map(|unit| unit.roots.iter().cloned());
        let roots = own.cloned().map(Value::Table).chain(actors).chain(units).filter(|value| !value.is_nil());
        self.unlimited(|| self.lua().create_sequence_from(roots.collect::<Vec<_>>()))
    }

    /// Returns the roots that the running actors' `hook` handlers can reach, directly or through the API, as long as no
    /// event is delivered.
    fn roots_of(&self, hook: Hook) -> Result<Table, Problem> {
        let (sim, scripts) = (self.sim(), self.bridge.scripts());
        let own = self.own_tables().into_iter().chain([&self.bridge.globals]).cloned().map(Value::Table);
        let handlers =
            sim.actors().filter_map(|(actor, _)| Some(&actor.def.handlers[hook as usize].as_ref()?.function));
        let defs = [Role::Powerup, Role::Brick, Role::Sprite].into_iter().flat_map(|role| sim.program.all(role));
        let given =
            defs.chain([&sim.level().def]).flat_map(|def| def.fields.get("data").held().into_iter().chain(&def.state));
        let held = sim.all_actors().map(|actor| &actor.data).chain([&sim.saved]).chain(handlers).chain(given);
        let libraries = scripts.units.iter().filter(|(key, _)| key.starts_with(Role::Lib.folder()));
        let roots =
            own.chain(held.map(|held| held.value().clone())).chain(libraries.map(|(_, unit)| unit.value.clone()));
        let roots: Vec<Value> = roots.filter(|value| !value.is_nil()).collect();
        self.unlimited(|| self.lua().create_sequence_from(roots))
    }

    pub fn snapshot(&self) -> Result<Snapshot, Problem> {
        self.snapshot_from(self.roots()?)
    }

    /// Takes a partial snapshot, which is cheaper and is enough to undo the calls of the `hook` handlers.
    pub fn snapshot_for(&self, hook: Hook) -> Result<Snapshot, Problem> {
        self.snapshot_from(self.roots_of(hook)?)
    }

    fn snapshot_from(&self, roots: Table) -> Result<Snapshot, Problem> {
        let heap = self.internal(self.sandbox.copy_heap(roots))?;
        Ok(Snapshot {
            sim: self.sim().clone(),
            scripts: self.bridge.scripts(),
            drawings: self.drawings().clone(),
            heap,
        })
    }

    pub fn restore(&self, snapshot: &Snapshot) -> Result<(), Problem> {
        self.bridge.sim.replace(snapshot.sim.clone());
        self.set_scripts(snapshot.scripts.clone());
        self.bridge.drawings.replace(snapshot.drawings.clone());
        self.outdated_timer.take();
        self.bridge.known_listeners.take();
        self.internal(self.sandbox.restore_heap(&snapshot.heap))
    }
}
