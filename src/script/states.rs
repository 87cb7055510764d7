//! Keeps the Lua state tables of actors and objects in sync with the simulation.

use std::rc::Rc;

use super::explain::explain;
use super::vm::Vm;
use crate::problem::Problem;
use crate::schema::Fields;
use crate::sim::fields::object::STATE;
use crate::sim::map::Place;
use crate::sim::{Actor, Def, Level, Program};
use crate::world::{Id, Object, Origin};

impl Vm {
    /// Creates an actor with a fresh copy of its definition's `state`.
    pub fn new_actor(&self, def: &Rc<Def>) -> Result<Actor, Problem> {
        self.bridge.new_actor(self.lua(), def).map_err(|error| explain(&self.bridge, &error, &def.file, None))
    }

    /// Gives an actor's state the defaults that are new since its `former` definition.
    pub fn renew_actor_state(&self, actor: &Actor, former: &Def) -> Result<(), Problem> {
        self.helper("add_defaults", (&actor.data, former.state.as_ref(), actor.def.state.as_ref()))
    }

    /// Adds to a living object's state the defaults that its entry in `key`, or its kind, has gained since the `old`
    /// program.
    pub fn renew_state(&self, object: Object, old: &Program, entries: [&Fields; 2]) -> Result<(), Problem> {
        if !self.sim().world.is_alive(object) {
            return Ok(());
        }
        let kind = self.sim().kind_of(object).cloned();
        let kinds = [kind.as_ref().and_then(|kind| old.def(kind.role, &kind.name)), kind.as_ref()];
        let defaults = [entries.map(|entry| entry.get(STATE.name).held()), kinds.map(|kind| kind?.state.as_ref())];
        for [before, after] in defaults.into_iter().filter(|[before, after]| after.is_some() && before != after) {
            let state = self.internal(self.bridge.objects.state(self.lua(), object))?;
            self.helper::<()>("add_defaults", (state, before, after))?;
        }
        Ok(())
    }

    /// Copies into an actor's state the values that `build` wrote into the state of `fresh`.
    pub fn adopt_built_state(&self, actor: &Actor, fresh: &Actor) -> Result<(), Problem> {
        self.helper("adopt", (&actor.data, &fresh.data, fresh.def.state.as_ref()))
    }

    /// Adds the brick that a cell of the level's map stands for, with its state.
    pub fn add_map_brick(&self, level: &Level, cell: &str, (row, col): Place) -> Result<Id, Problem> {
        let (rect, place) = (level.layout.rect(row as f64, col as f64), (row as i32 + 1, col as i32 + 1));
        let added = self.sim_mut().add_brick(level.entry(cell), rect, Some(place), Origin::Map);
        let id = added.map_err(|reason| level.problem_in_row(row, reason))?;
        self.internal(self.bridge.give_state(Object::Brick(id), level.entry(cell), Origin::Map)).map(|()| id)
    }

    /// Adds the brick for an entry of the level's `bricks` list. `index` counts from 0.
    pub fn add_listed_brick(&self, level: &Level, index: usize) -> Result<Id, Problem> {
        let entry = level.listed.list()[index].record();
        let added = level.place_of(entry).and_then(|place| self.sim_mut().add_brick(entry, place, None, Origin::Map));
        let id = added.map_err(|reason| level.problem_in_entry(index, reason))?;
        self.internal(self.bridge.give_state(Object::Brick(id), entry, Origin::Map)).map(|()| id)
    }

    /// Clears the paddle's `state`, which is empty at the start of each level.
    pub fn clear_paddle_state(&self) -> Result<(), Problem> {
        self.internal(self.bridge.objects.set_state(Object::own_paddle(), None))
    }

    /// Drops the objects that have ended, with their handles and states.
    pub fn reap(&self) -> Result<(), Problem> {
        let gone = self.sim_mut().reap();
        self.internal(gone.into_iter().try_for_each(|object| self.bridge.objects.forget(object)))
    }
}
